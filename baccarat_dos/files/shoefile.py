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

_OTHER_SYMBOLS = {"♤": "S", "♡": "H", "♢": "D", "♧": "C", "❤": "H"}
_SUIT_LETTERS = str.maketrans({symbol: suit for suit, symbol in SUIT_SYMBOLS.items()} | _OTHER_SYMBOLS)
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
    """A file's cards in dealing order, and the last line that was passed over as its heading, if any."""

    cards: list[Card]
    last_heading_line: int | None


def read_shoe(path: Path) -> StackedCards:
    return parse_shoe(read_text(path), str(path))


def parse_shoe(text: str, name: str) -> StackedCards:
    """Reads cards such as KS, 10h or 7, below any heading. `name` is the file's, for messages."""
    lines = list(_content_lines(text))
    start = _heading_length([line for _, line in lines])
    _check_rows(name, lines[start:])
    last_heading_line = None
    if start:
        last_heading_line, header = lines[start - 1]
        _, first_row = lines[start]
        _check_columns(name, last_heading_line, header, first_row)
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
    return StackedCards(cards, last_heading_line)


def _content_lines(text: str) -> Iterator[tuple[int, str]]:
    """The number and text of each line that has words, without its comment."""
    for number, line in enumerate(INVISIBLE.sub("", text).splitlines(), 1):
        content = line.partition("#")[0]
        if _WORD.search(content) and not SEPARATOR_HINT.fullmatch(content):
            yield number, content


def _tidy(word: str) -> str:
    return unicodedata.normalize("NFKC", word).translate(_SUIT_LETTERS).upper()


def _card(word: str, position: int) -> Card | None:
    """The card that a word names, if any. One with no suit is given one by its position."""
    match = _CARD.fullmatch(_tidy(word))
    if not match:
        return None
    rank, suit = match.groups()
    return Card("10" if rank == "T" else rank, suit or SUITS[position % len(SUITS)])


def _not_a_card(word: str) -> str:
    advice = "Write cards as KS, 10h, Td or 7, and put # before a title or note."
    return f'"{shortened(word)}" is not a card. {advice}'


def _heading_length(lines: list[str]) -> int:
    """How many lines come before the cards."""
    for index, line in enumerate(lines):
        # Below a header that says "card" comes a card, however badly it is written.
        is_below_card = index > 0 and _kinds(lines[index - 1]) in ({"card"}, {"cards"})
        if is_below_card or not _is_heading(line):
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
    """The names of a header's columns, without their numbers: "Card 1, Card 2" has only "card"."""
    return {re.sub(r"[\W\d_]", "", heading).lower() for heading in _cells(header)}


def _check_columns(name: str, number: int, header: str, first_row: str) -> None:
    """Refuses columns such as Card and Count, or Player and Banker, which are not cards in dealing order."""
    numbers = [int(digits) for digits in re.findall(r"[0-9]{1,9}", header)]
    in_order = len(_kinds(header)) == 1 and numbers == sorted(numbers)
    columns = len(_cells(header))
    if not in_order and columns > 1 and columns == len(_cells(first_row)):
        raise InputError(
            f"{name}, line {number}: this header's columns may not be cards in dealing order. "
            "If they are, read across each row, put # before the header. "
            "If each row is a whole hand, use --recorded."
        )


def _check_rows(name: str, lines: list[tuple[int, str]]) -> None:
    """Refuses rows of Player's three cards and then Banker's, which are not in dealing order."""
    rows = [[_card(cell.strip(" \"'"), 0) for cell in _CELL_BREAK.split(line)] for _, line in lines]
    short_rows = [row for row in rows if not any(row[6:])]  # a hand has six cards at most
    hands = [(_values(row[:3]), _values(row[3:6])) for row in short_rows]
    lawful = sum(follows_the_rules(player, banker) for player, banker in hands)
    if any(map(_lacks_only_players_third, short_rows)) and lawful > len(rows) / 2:
        are_hands = True
    elif lawful == len(rows) and lawful >= _HANDS_THAT_ARE_NO_ACCIDENT:
        full_rows = [player + banker for player, banker in hands if len(player + banker) == 6]
        are_hands = not all(map(_is_a_hand_as_dealt, full_rows))
    else:
        are_hands = False
    if are_hands:
        first_line, _ = lines[0]
        raise InputError(
            f"{name}, line {first_line}: these rows are whole hands in columns, not cards in dealing order. "
            "Play them with simulate --recorded or compare --recorded."
        )


def _values(cells: list[Card | None]) -> list[int]:
    return [card.value for card in cells if card]


def _lacks_only_players_third(row: list[Card | None]) -> bool:
    """Whether a row starts with two cards, a gap, and two more."""
    return [bool(card) for card in row[:5]] == [True, True, False, True, True]


def _is_a_hand_as_dealt(values: list[int]) -> bool:
    """Whether six cards make a lawful hand when they go to Player and Banker in turn."""
    return follows_the_rules(values[::2], values[1::2])
