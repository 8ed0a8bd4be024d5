"""Plays a run of ordinary rows in one tight loop, for speed.

Its plain twin is `HandRows`, which takes every row that is at all out of the ordinary.
"""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from ..formats.sheet import Row
from ..names import HAND, SHOE, STATUS, TABLE, TIME
from ..recording import Recording
from ..refusal import BadRowError
from . import tallies
from .hand import HandReader
from .layout import VOID_MARKS, Columns
from .order import Shoes, cell_of, sorts_on


class EndOfRun(NamedTuple):
    last_played: Row
    not_ordinary: Row | None  # the row that ended the run, which has still to be taken


class OrdinaryRows:
    """A row is ordinary if it is a good hand, shaped like the one above it, and the next in the same shoe."""

    def __init__(self, columns: Columns, hands: HandReader, shoes: Shoes, recording: Recording) -> None:
        self._hands = hands
        self._shoes = shoes
        self._recording = recording
        unchanging = [at for role in (SHOE, TABLE, STATUS) for at in columns.get(role, ())]
        self._unchanging_of = itemgetter(*unchanging) if unchanging else None
        self._shoe_of = cell_of(SHOE, columns) if SHOE in columns else None
        self._number_of = cell_of(HAND, columns) if HAND in columns else None
        self._time_of = cell_of(TIME, columns) if TIME in columns else None

    def play_on(self, above: Row, rows: Iterator[Row]) -> EndOfRun:
        """Plays those that follow a hand which had a cell for each column, and none beside them."""
        latest = self._shoes.latest
        direction = self._shoes.direction
        unchanging_of, number_of, time_of = self._unchanging_of, self._number_of, self._time_of
        unchanging = unchanging_of and unchanging_of(above.cells)
        width = len(above.cells)
        assert latest.shoe is not None
        if self._shoe_of and not number_of and self._shoe_of(above.cells) and not latest.names_every_hand:
            return EndOfRun(above, None)  # the next row will show whether they do
        for row in rows:
            cells = row.cells
            if row.is_after_a_gap or row.starts_a_list or row.may_be_cut or row.damage or len(cells) != width:
                break
            if unchanging_of and unchanging_of(cells) != unchanging:
                break
            if cells[0].startswith("#") or not VOID_MARKS.isdisjoint(cells):
                break
            if number_of and (latest.number is None or number_of(cells) != str(latest.number + direction)):
                break
            if time_of and not sorts_on(latest.time, time_of(cells), direction):
                break
            try:
                hand = self._hands.read(cells)
            except BadRowError:
                break
            winner, count_move = hand
            could_be_a_tally = not number_of and not time_of and count_move is None and width > 1
            if could_be_a_tally and tallies.may_start_at(row, above, self._recording.wins[winner]):
                break
            if number_of and latest.number is not None:
                latest.number += direction
                latest.went_back = False
            if time_of:
                latest.time = time_of(cells)
                latest.times_back = 0
            latest.hand = hand
            self._recording.add_hand(latest.shoe, row.line, winner, count_move)
            above = row
        else:
            return EndOfRun(above, None)
        return EndOfRun(above, row)
