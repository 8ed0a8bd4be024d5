"""The columns of a hand a row with no header. Every one must be accounted for."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise, permutations, product

from .. import cells
from ..formats.sheet import MOST_COLUMNS
from ..names import CARDS, HAND, SHOE, TOTALS, WINNER
from ..refusal import BadRowError
from .hand import HandReader
from .layout import Columns, Layout

_EMPTY = ""  # the role of a margin
_SIX_CARDS = [CARDS[0]] * 3 + [CARDS[1]] * 3

_Arrangement = list[str]  # a role for each column


def columns_of(layout: Layout) -> Columns:
    """Those in which most rows agree with themselves, if half of the rows do."""
    rows = [row.cells[:MOST_COLUMNS] for row in layout.body if any(row.cells[:MOST_COLUMNS])]
    if layout.names or not rows:
        return {}
    widths = sorted(max(at for at, cell in enumerate(row, 1) if cell) for row in rows)
    usual_widths = {widths[len(widths) // 2], widths[len(widths) * 3 // 4]}
    fitting = [each for each in _arrangements(layout, rows) if _widths_of(each) & usual_widths]
    best = max(fitting, key=lambda each: _count_agreeing(each, rows, layout), default=[])
    if not best or 2 * _count_agreeing(best, rows, layout) < len(rows):
        return {}
    return _as_columns(best)


def _widths_of(arrangement: _Arrangement) -> set[int]:
    """A row may lack a third card at its end."""
    full = len(arrangement)
    return {full, full - 1} if arrangement[-1] in CARDS else {full}


def _as_columns(arrangement: _Arrangement) -> Columns:
    columns: Columns = {}
    for at, role in enumerate(arrangement):
        if role != _EMPTY:
            columns.setdefault(role, []).append(at)
    return columns


def _count_agreeing(arrangement: _Arrangement, rows: list[list[str]], layout: Layout) -> int:
    reader = HandReader(_as_columns(arrangement), layout.words)
    agreeing = 0
    for row in rows:
        with suppress(BadRowError):
            reader.read(row + [""] * len(arrangement))
            agreeing += 1
    return agreeing


def _arrangements(layout: Layout, rows: list[list[str]]) -> Iterator[_Arrangement]:
    """A winner, with totals or cards or both, in any order; or else cards alone, with Player's first."""
    could_be_cards = len({cell for row in rows for cell in row}) > 3  # rather than digits for results
    kinds_of_totals = [[], list(TOTALS), list(reversed(TOTALS))]
    kinds_of_cards = [[], _SIX_CARDS, _SIX_CARDS[::-1]]
    for start in _starts(layout, len(rows)):
        if could_be_cards:
            yield start + _SIX_CARDS
        for totals, cards in product(kinds_of_totals, kinds_of_cards):
            for blocks in permutations(filter(None, ([WINNER], totals, cards))):
                arrangement = start + [role for block in blocks for role in block]
                if arrangement.index(WINNER) in layout.result_columns:
                    yield arrangement


def _starts(layout: Layout, rows: int) -> list[_Arrangement]:
    """The roles that the first columns may have, the fullest first: shoes repeat, and hands count up."""
    margin = next(at for at in layout.places if layout.filled(at))
    start = [_EMPTY] * margin
    starts = [start]
    for at in (margin, margin + 1):
        numbers = [number for cell in layout.filled(at) if (number := cells.number(cell)) is not None]
        pairs = list(pairwise(numbers))
        if 2 * len(numbers) <= rows:
            break
        if SHOE not in start and {new - old for old, new in pairs} in ({0}, {0, 1}):
            start = [*start, SHOE]
        elif HAND not in start and all(new in (0, 1, old + 1) for old, new in pairs):
            start = [*start, HAND]
        else:
            break
        starts.insert(0, start)
    return starts
