"""Reads the cards of a stacked shoe."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..core import Card, InputError
from ..core.cards import SUIT_SYMBOLS, SUITS
from ..core.messages import shortened
from ..core.shoe import SHOE_SIZE
from ..core.shortcuts.draw_tree import follows_the_rules
from .textfile import INVISIBLE, SEPARATOR_HINT, read_text

_SUIT_LETTERS = str.maketrans(
    {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()} | dict(zip("♤♡♢♧❤", "SHDCH", strict=True))
)
_WORD = re.compile(r"""[^\s,;"'“”‘’]+""")
_CARD = re.compile(r"(10|[2-9ATJQK])([SHDC])?")
_CELL_BREAK = re.compile(r"[,;\t]")
_NUMBERED_COLUMN = re.compile(r"\b(card|column)\s*\d+", re.IGNORECASE)
_REAL_WORD = re.compile(r"[^\W\d_]{4,}")
_HANDS_THAT_ARE_NO_ACCIDENT = 6
_MEANT_AS_CARDS = re.compile(
    r"[\dATJQKSHDC]+|(ACE|TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT|NINE|TEN|JACK|QUEEN|KING|JOKER)S?"
)


class StackedCards(NamedTuple):
    cards: list[Card]
    last_heading_line: int | None


def read_shoe(path: Path) -> StackedCards:
    return parse_shoe(read_text(path), str(path))


def parse_shoe(text: str, name: str) -> StackedCards:
    lines = list(_content_lines(text))
    start = _heading_length([line for _, line in lines])
    _check_rows(name, lines[start:])
    if start:
        _check_columns(name, *lines[start - 1], first_row=lines[start][1])
    cards: list[Card] = []
    for number, line in lines[start:]:
        for word in _WORD.findall(line):
            card = _card(word, len(cards))
            if card is None:
                raise InputError(f"{name}, line {number}: {_not_a_card(word)}")
            if len(cards) == SHOE_SIZE:
                raise InputError(f"{name}, line {number}: too many cards. A shoe holds {SHOE_SIZE}.")
            cards.append(card)
    if not cards:
        raise InputError(f"{name} has no cards in it.")
    return StackedCards(cards, lines[start - 1][0] if start else None)


def _content_lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(INVISIBLE.sub("", text).splitlines(), 1):
        content = line.partition("#")[0]
        if _WORD.search(content) and not SEPARATOR_HINT.fullmatch(content):
            yield number, content


def _tidy(word: str) -> str:
    return unicodedata.normalize("NFKC", word).translate(_SUIT_LETTERS).upper()


def _card(word: str, position: int) -> Card | None:
    match = _CARD.fullmatch(_tidy(word))
    if not match:
        return None
    rank, suit = match.groups()
    return Card("10" if rank == "T" else rank, suit or SUITS[position % len(SUITS)])


def _not_a_card(word: str) -> str:
    advice = "Write cards as KS, 10h, Td or 7, and put # before a title or note."
    return f'"{shortened(word)}" is not a card. {advice}'


def _heading_length(lines: list[str]) -> int:
    for index, line in enumerate(lines):
        # Below a header that says "card" comes a card, however badly it is written.
        if not _is_heading(line) or (index and _kinds(lines[index - 1]) in ({"card"}, {"cards"})):
            return index
    return 0  # with nothing below them, words are a mistake and not a heading


def _is_heading(line: str) -> bool:
    """Whether it has real words, and nothing that is a card or might be meant as one."""
    words = [_tidy(word) for word in _WORD.findall(_NUMBERED_COLUMN.sub(r"\1", line))]
    long_words = _REAL_WORD.findall(" ".join(words))
    return (
        bool(long_words)
        and not any(map(_CARD.fullmatch, words))
        and not any(map(_MEANT_AS_CARDS.fullmatch, long_words))
    )


def _cells(line: str) -> list[str]:
    return [cell for cell in _CELL_BREAK.split(line) if _WORD.search(cell)]


def _kinds(header: str) -> set[str]:
    return {re.sub(r"[\W\d_]", "", heading).lower() for heading in _cells(header)}


def _check_columns(name: str, number: int, header: str, first_row: str) -> None:
    """Refuses columns such as Card and Count, or Player and Banker, which are not cards in dealing order."""
    numbers = [int(digits) for digits in re.findall(r"[0-9]{1,9}", header)]
    in_order = len(_kinds(header)) == 1 and numbers == sorted(numbers)
    if not in_order and len(_cells(header)) == len(_cells(first_row)) > 1:
        raise InputError(
            f"{name}, line {number}: this header's columns may not be cards in dealing order. "
            "If they are, read across each row, put # before the header. "
            "If each row is a whole hand, use --recorded."
        )


def _check_rows(name: str, lines: list[tuple[int, str]]) -> None:
    """Refuses rows of Player's three cards and then Banker's, which are not in dealing order."""
    rows = [[_card(cell.strip(" \"'"), 0) for cell in _CELL_BREAK.split(line)] for _, line in lines]
    hands = [
        [[card.value for card in side if card] for side in (row[:3], row[3:6])]
        for row in rows
        if not any(row[6:])
    ]
    with_a_gap = [
        row for row in rows if len(row) > 4 and not row[2] and all(row[:2] + row[3:5]) and not any(row[6:])
    ]
    lawful = sum(follows_the_rules(*hand) for hand in hands)
    as_dealt = all(
        follows_the_rules([p[0], p[2], *b[1:2]], [p[1], b[0], *b[2:]]) for p, b in hands if len(p + b) == 6
    )
    if (with_a_gap and 2 * lawful > len(rows)) or (
        lawful == len(rows) >= _HANDS_THAT_ARE_NO_ACCIDENT and not as_dealt
    ):
        raise InputError(
            f"{name}, line {lines[0][0]}: these rows are whole hands in columns, not cards in dealing order. "
            "Play them with simulate --recorded or compare --recorded."
        )
