"""What one cell may hold. Each reader takes a tidied cell, and raises ValueError for anything else."""

import re
from functools import lru_cache

from ...core import Card, Side
from ...core.cards import RANKS

_SIDES = {
    **dict.fromkeys(("b", "bank", "banker", "banco"), Side.BANKER),
    **dict.fromkeys(("p", "player", "punto"), Side.PLAYER),
    **dict.fromkeys(("t", "tie", "tied", "draw", "push", "egalite"), Side.TIE),
}
NOTHING = {"", "x", "na", "n/a", "#n/a", "nan", "none", "null", "-", "--", "-1"}
_CARD = re.compile(r"(1[0-3]|[0-9atjqk])(?:\.0+|[shdc♠♥♦♣♤♡♢♧])?")
_VALUES = (
    {rank.lower(): Card(rank, "S").value for rank in RANKS}
    | {"1": 1}
    | dict.fromkeys(("0", "t", "11", "12", "13"), 0)
)
_CARD_IN_A_LIST = re.compile(r"[^\s,;/|+\[\]()'\"-]+")
_WHOLE = re.compile(r"([0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,12})(?:\.0+)?")


def side_named(word: str) -> Side | None:
    return _SIDES.get(word)


@lru_cache(maxsize=256)
def winner(cell: str) -> Side:
    word = re.sub(r"[ _-]?(wins?|won)$", "", cell)
    if word not in _SIDES:
        raise ValueError("a winner, such as B, Player or tie")
    return _SIDES[word]


@lru_cache(maxsize=512)
def card(cell: str) -> int | None:
    """Its value, or None where a side drew no card."""
    if cell in NOTHING:
        return None
    if match := _CARD.fullmatch(cell):
        return _VALUES[match[1]]
    raise ValueError("a card, such as KS, 10 or 0")


def cards(cell: str) -> list[int | None]:
    """One side's cards in one cell, which may be empty."""
    return list(map(card, _CARD_IN_A_LIST.findall(cell)))


def whole(cell: str) -> int:
    if match := _WHOLE.fullmatch(cell):
        return int(match[1].replace(",", ""))
    raise ValueError("a whole number")


@lru_cache(maxsize=64)
def total(cell: str) -> int:
    if not _WHOLE.fullmatch(cell) or whole(cell) > 9:
        raise ValueError("a total from 0 to 9")
    return whole(cell)
