"""Rows that say of themselves that they are no hands: void, cancelled, predicted, or not yet played."""

from collections.abc import Sequence

from .. import names
from ..names import CARDS, STATUS, WINNER
from .table import VOID_MARKS, Columns, Table, places_in

# In a log of events, where some are called results, those that are called bets are no hands.
_KINDS_OF_RESULT = {"result", "outcome", "hand", "round", "deal"}
_KINDS_OF_BET = {"bet", "wager", "advice", "pick", "signal"}
# Totals alone cannot show that a hand is unfinished, as its cards would.
_NOT_YET_PLAYED = {"dealing", "betting", "inprogress", "pending"}


class Voids:
    """Looks for the marks only in the columns that are read. A cancelled bet is no cancelled hand."""

    def __init__(self, table: Table, columns: Columns) -> None:
        self._statuses = {at: table.name_at(at) for at in columns.get(STATUS, ())}
        self._used = places_in(columns)
        self._marks = set(VOID_MARKS)
        kinds = {cell.lower() for at in self._statuses for cell in table.filled(at)}
        if kinds & _KINDS_OF_RESULT:
            self._marks |= _KINDS_OF_BET
        if columns.keys().isdisjoint((WINNER, *CARDS)):
            self._marks |= _NOT_YET_PLAYED

    def is_void(self, cells: Sequence[str]) -> bool:
        for at, name in self._statuses.items():
            if names.key_of(cells[at]) in self._marks or names.voids_the_hand(name, cells[at]):
                return True
        if VOID_MARKS.isdisjoint(cells):
            return False
        return any(cells[at] in VOID_MARKS and not names.is_advice(cells[at]) for at in self._used)
