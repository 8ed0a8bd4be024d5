"""Rows that say of themselves that they are no hands: void, cancelled, predicted, or not yet played."""

from collections.abc import Sequence

from .. import names
from ..names import CARDS, STATUS, WINNER
from ..refusal import BadRowError
from .layout import VOID_MARKS, Columns, Layout, places_in

# In a log of events, where some are called results, those that are called bets are no hands.
_KINDS_OF_RESULT = {"result", "outcome", "hand", "round", "deal"}
_KINDS_OF_BET = {"bet", "wager", "advice", "pick", "signal"}
# Totals alone cannot show that a hand is unfinished, as its cards would.
_NOT_YET_PLAYED = {"dealing", "betting", "inprogress", "pending"}


class Voids:
    """Looks for the marks only in the columns that are read. A cancelled bet is no cancelled hand."""

    def __init__(self, layout: Layout, columns: Columns) -> None:
        self._layout = layout
        self._statuses = {at: layout.name_at(at) for at in columns.get(STATUS, ())}
        self._used = places_in(columns)
        self._marks = set(VOID_MARKS)
        kinds = {cell.lower() for at in self._statuses for cell in layout.filled(at)}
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

    def check_other_columns(self, cells: Sequence[str]) -> None:
        """Raises BadRowError if one that is not read says `void` or the like, and is not about bets."""
        for at, cell in enumerate(cells):
            if cell in VOID_MARKS and at not in self._used and not self._layout.is_of_bets(at):
                mark = f'"{cell}", in column {self._layout.to_type(at)},'
                raise BadRowError(f"{mark} may or may not mean that the hand does not count.")
