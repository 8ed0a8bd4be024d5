"""The roads: the score card of today's casinos."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..core import InputError, Side

ROWS = 6


class Roads(NamedTuple):
    """A shoe's big road, and the three roads that are derived from it.

    `columns` are the big road's, a run each. `ties` has the ties that mark each of its cells, in order.
    """

    columns: tuple[tuple[Side, ...], ...]
    big_eye: str
    small: str
    cockroach: str
    ties: tuple[int, ...]


def roads(winners: Iterable[Side]) -> Roads:
    """The roads of one shoe. A derived road is a string of r for red and b for blue."""
    decided: list[Side] = []
    ties = [0]
    for winner in winners:
        if winner not in tuple(Side):
            raise InputError("Give each winner as a Side.")
        if winner == Side.TIE:
            ties[-1] += 1
        else:
            if decided:  # the first cell has its count already, since ties before it mark it
                ties.append(0)
            decided.append(Side(winner))
    columns = tuple(tuple(run) for _, run in groupby(decided))
    lengths = [len(column) for column in columns]
    return Roads(
        columns,
        big_eye="".join(_marks(lengths, back=1)),
        small="".join(_marks(lengths, back=2)),
        cockroach="".join(_marks(lengths, back=3)),
        ties=tuple(ties[: len(decided)]),
    )


def _marks(lengths: list[int], back: int) -> Iterator[str]:
    """A derived road: red where the big road does as it did `back` columns before, and blue where not."""
    for column in range(back, len(lengths)):
        if column > back:
            yield "r" if lengths[column - 1] == lengths[column - 1 - back] else "b"
        for row in range(1, lengths[column]):
            yield "b" if lengths[column - back] == row else "r"


def cells_of(marks: Sequence[object]) -> list[tuple[int, int]]:
    """Each mark's row and column. A run goes down, and turns right at the bottom or at a full cell."""
    cells: list[tuple[int, int]] = []
    start = 0
    for _, run in groupby(marks):
        while (0, start) in cells:
            start += 1
        row = 0
        column = start
        for _ in run:
            cells.append((row, column))
            if column == start and row + 1 < ROWS and (row + 1, column) not in cells:
                row += 1
            else:
                column += 1
    return cells
