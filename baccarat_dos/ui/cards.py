"""Draws a playing card, small or large: face up, face down, or part of the way through being turned."""

from functools import cache
from typing import NamedTuple

from ..core import Card
from ..core.cards import SUIT_SYMBOLS
from ..textmode.screen import Screen
from ..textmode.widgets import headline
from . import card_art
from .theme import Theme

FACE_DOWN = 0.0
FACE_UP = 1.0
_RED_SUITS = ("H", "D")


class Size(NamedTuple):
    """Of a card's face, in cells."""

    width: int
    height: int


SMALL = Size(5, 5)
LARGE = Size(11, 8)


class Face(NamedTuple):
    rows: tuple[str, ...]
    is_red: bool


@cache
def face_of(card: Card, size: Size) -> Face:
    """The rank, above the pips, the Ace or the figure."""
    rows = _small_face(card) if size == SMALL else _large_face(card)
    suit = SUIT_SYMBOLS[card.suit]
    return Face(tuple(row.center(size.width).replace("*", suit) for row in rows), card.suit in _RED_SUITS)


def _small_face(card: Card) -> tuple[str, ...]:
    """The rank is in two corners. It has no suit beside it where that would be counted as a pip."""
    if card.rank in card_art.PIPS:
        corner, picture = card.rank, card_art.PIPS[card.rank]
    elif card.rank == "A":
        corner, picture = "A*", card_art.SMALL_ACES[card.suit]
    else:
        corner, picture = f"{card.rank}*", card_art.SMALL_FIGURES[card.rank]
    return (corner.ljust(SMALL.width), *picture, card.rank.rjust(SMALL.width))


def _large_face(card: Card) -> tuple[str, ...]:
    rank = card_art.LARGE_TEN if card.rank == "10" else headline(card.rank, lowered=True)
    if card.rank in card_art.PIPS:
        return (*rank, "", *(" ".join(row) for row in card_art.PIPS[card.rank]))
    if card.rank == "A":
        return (*rank, *card_art.LARGE_ACES[card.suit])
    return (*rank, *card_art.LARGE_FIGURES[card.rank])


def draw_card(screen: Screen, theme: Theme, top: int, left: int, face: Face, turned: float = FACE_UP) -> None:
    """Draws a card that is `turned` from FACE_DOWN to FACE_UP. On the way it narrows, and widens again."""
    width = len(face.rows[0])
    if turned < 0.5:
        rows, attribute = _back(Size(width, len(face.rows))), theme.card_back
    else:
        rows, attribute = face.rows, theme.red_card if face.is_red else theme.black_card
    margin = min(round(width * min(turned, 1 - turned)), (width - 1) // 2)
    seen = width - 2 * margin
    columns = [(2 * column + 1) * width // (2 * seen) for column in range(seen)]
    for row, text in enumerate(rows, top):
        screen.put(row, left + margin, "".join(text[column] for column in columns), attribute)


@cache
def _back(size: Size) -> tuple[str, ...]:
    inside = size.width - 2
    return (f"┌{'─' * inside}┐", *[f"│{'▒' * inside}│"] * (size.height - 2), f"└{'─' * inside}┘")
