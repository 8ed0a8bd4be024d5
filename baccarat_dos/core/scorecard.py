"""The score card of one shoe."""

from typing import NamedTuple

from .dealing.rules import Side


class Mark(NamedTuple):
    winner: Side
    wins_in_shoe: int


def score_card(winners: bytes, marked: bytearray) -> list[Mark | None]:
    """A row for each hand dealt. An unmarked hand's row is blank, though its win counts."""
    return [
        Mark(Side(winners[row]), winners.count(winners[row], 0, row + 1)) if is_marked else None
        for row, is_marked in enumerate(marked)
    ]
