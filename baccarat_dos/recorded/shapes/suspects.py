"""Columns with no known name that look as if they say where a hand belongs. None is trusted."""

import re
from collections import Counter
from itertools import groupby, pairwise

from ...core import Side
from .. import cells, names
from ..names import HAND, SHOE, TABLE, TIME, WINNER
from .layout import Columns, Layout, places_in
from .roles import clocks, steps_of

_SOUNDS_LIKE_A_SHOE = re.compile("shoe|sabot|boot|deck|pack|session", re.IGNORECASE)
_DATE_OR_EPOCH = re.compile(r"\d{4}-\d\d-\d\d|\d{10}")
_COUNTS_SOMETHING_ELSE = re.compile(
    r"bank|player|tie|streak|run|step|level|count|wins|loss|lost|total|score|seat|left|remain|row|col"
)


def with_suspects(layout: Layout, columns: Columns) -> Columns:
    """Those columns and the suspects."""
    columns = dict(columns)
    for role, is_suspect in ((TABLE, _may_be_tables), (SHOE, _may_be_shoes), (HAND, _may_be_hands)):
        free = _free_places(layout, columns)
        if role not in columns and (found := [at for at in free if is_suspect(layout, at, columns)]):
            # Of two that suit, the one that tells more rows apart.
            columns[role] = [max(found, key=lambda at: _runs_in(layout.filled(at)))]
    if TIME not in columns:
        free = _free_places(layout, columns)
        dated = [
            at for at in free if layout.mostly(_DATE_OR_EPOCH.match, at) and 0 not in steps_of(layout, at)
        ]
        if found := [at for at in clocks(layout) if at in free] or dated:
            columns[TIME] = found[:1]
    return columns


def _free_places(layout: Layout, columns: Columns) -> list[int]:
    taken = places_in(columns)
    free = [at for at in layout.places if at not in taken and not names.is_money(layout.name_at(at))]
    return [at for at in free if not _COUNTS_SOMETHING_ELSE.search(layout.name_at(at).lower())]


def _runs_in(filled: list[str]) -> int:
    return len(list(groupby(filled)))


def _numbers_in(layout: Layout, at: int) -> list[int]:
    """A column's whole numbers, if nearly every row has one."""
    whole_rows = [row for row in layout.body if not row.may_be_cut or len(row.cells) > at + 1]
    numbers = [number for row in whole_rows if (number := cells.number(row.cell(at))) is not None]
    return numbers if 3 * len(numbers) >= 2 * len(whole_rows) else []


def _may_be_tables(layout: Layout, at: int, columns: Columns) -> bool:
    return "table" in layout.name_at(at).lower() and 1 < len(set(layout.filled(at))) <= len(layout.body) / 2


def _may_be_shoes(layout: Layout, at: int, columns: Columns) -> bool:
    """It keeps each value for a run of rows, and then goes on to the next."""
    hands = layout.rows_with_results(columns)
    beside_hands = [row.cell(at) for row in hands if row.cell(at) not in ("", "null")]
    times = Counter(beside_hands)
    filled = [cell for cell in beside_hands if times[cell] > 1 or cells.is_figure(cell)]  # not remarks
    runs = _runs_in(filled)
    if not 1 < runs <= len(filled) / 2 or runs != len(set(filled)):
        return False
    if _SOUNDS_LIKE_A_SHOE.search(layout.name_at(at)):
        return True
    if len(set(map(cells.form_of, filled))) > 1 or 3 * len(filled) < 2 * len(hands):
        return False
    figures = [re.findall("[0-9]+", cell) for cell in filled]  # as in 2, s2 or shoe=2
    numbers = [int(found[0][:18]) for found in figures if found[1:] in ([], ["0"]) and found]
    steps = {new - old for old, new in pairwise(numbers)}
    return steps in ({0, 1}, {0, -1})


def _may_be_hands(layout: Layout, at: int, columns: Columns) -> bool:
    """It counts up or down by one, and starts again at 0 or 1, but not as a streak does."""
    numbers = _numbers_in(layout, at)
    pairs = list(pairwise(numbers))
    ups = sum(new == old + 1 for old, new in pairs)
    downs = sum(new == old - 1 for old, new in pairs)
    counts_down = downs > ups
    if counts_down:
        pairs = [(new, old) for old, new in pairs]
    restarts = [new for old, new in pairs if new <= old]
    if 2 * max(ups, downs) <= len(pairs) or any(new > 2 for new in restarts):  # the first hand may be void
        return False
    parts_shoes = restarts and SHOE not in columns
    gives_the_order = counts_down and TIME not in columns
    return bool(parts_shoes or gives_the_order) and not _counts_streaks(layout, at, columns)


def _counts_streaks(layout: Layout, at: int, columns: Columns) -> bool:
    winner = columns.get(WINNER, [at])[0]
    marked = [(layout.words.side(row.cell(winner)), row.cell(at)) for row in layout.body]
    wins = [(side, cell) for side, cell in marked if side not in (None, Side.TIE)]
    changes = [cell for (old, _), (new, cell) in pairwise(wins) if new != old]
    return len(changes) > 1 and set(changes) == {"1"}
