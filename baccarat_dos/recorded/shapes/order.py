"""Which way the rows run, and in which shoe each hand belongs."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from operator import itemgetter

from ...core import Side
from ...core.messages import shortened
from .. import cells
from ..names import HAND, SHOE, TABLE, TIME
from ..recording import Recording, ShoeSoFar
from ..refusal import BadRowError
from .hand import Hand
from .layout import Columns, Layout

OLDEST_FIRST = 1
NEWEST_FIRST = -1
NO_ORDER = 0
_MOST_STEPS_BACK = 2  # running, in time. One is midnight, or a clock that was put back.

_TIME = re.compile(r"\d[-:/.]\d|\d{9}")

_CellOf = Callable[[Sequence[str]], str]


def direction_by(role: str, layout: Layout, columns: Columns) -> int | None:
    """Which way the first rows run by their hand numbers, or by their times. None if those do not say."""
    steps = _steps(role, layout, columns)
    forward = steps[OLDEST_FIRST]
    backward = steps[NEWEST_FIRST]
    if not forward and not backward:
        return None
    if min(forward, backward) > max(1, steps.total() / 5):
        return NO_ORDER
    if backward <= forward:
        return OLDEST_FIRST
    # The newest day may come first, and each day's hands still be in their own order.
    return NO_ORDER if steps[0] > backward else NEWEST_FIRST


def _steps(role: str, layout: Layout, columns: Columns) -> Counter[int | None]:
    steps: Counter[int | None] = Counter()
    latest: dict[tuple[str, str], str] = {}
    table_of, shoe_of, value_of = (cell_of(each, columns) for each in (TABLE, SHOE, role))
    for row in layout.body:
        padded = row.cells + [""] * len(layout.places)
        place = table_of(padded), shoe_of(padded)
        old = latest.get(place, "")
        new = latest[place] = value_of(padded)
        may_be_a_new_shoe = not place[1] and not {old, new}.isdisjoint(("0", "1"))
        if old and new and not may_be_a_new_shoe:
            steps[cells.step(old, new)] += 1
    return steps


def cell_of(role: str, columns: Columns) -> _CellOf:
    """Reads a role from a row: a date and a time together, or else the first column that is filled."""
    places = columns.get(role, [])
    if len(places) == 1:
        return itemgetter(places[0])
    if role == TIME:
        return lambda row: " ".join(row[at] for at in places)
    return lambda row: next((row[at] for at in places if not _is_no_name(row[at])), "")


def sorts_on(old: str, new: str, direction: int) -> bool:
    """Whether a time runs on in that direction even as text. Nearly all do, and need not be parsed."""
    return len(new) == len(old) and (new >= old if direction == OLDEST_FIRST else new <= old)


@dataclass(slots=True)
class Latest:
    """The last row of one table."""

    shoe: ShoeSoFar | None = None  # None until a hand is played from it
    shoe_name: str = ""
    number: int | None = None
    hand: Hand | None = None
    time: str = ""
    times_back: int = 0  # how many rows running were earlier than the one before
    went_back: bool = False  # whether its number did
    is_broken_off: bool = False  # by a repeated header, or the end of a list
    names_every_hand: bool = False  # whether a shoe's name has stood on two rows
    last_numbers: dict[str, int | None] = field(default_factory=dict)  # of the shoes before, by name


class Shoes:
    """Puts each hand in its shoe, and holds every row to the direction of the first ones."""

    def __init__(self, columns: Columns, direction: int, recording: Recording) -> None:
        self.direction = direction
        self._recording = recording
        self._table_of = cell_of(TABLE, columns) if TABLE in columns else None
        self._shoe_of = cell_of(SHOE, columns) if SHOE in columns else None
        self._number_of = cell_of(HAND, columns) if HAND in columns else None
        self._time_of = cell_of(TIME, columns) if TIME in columns else None
        self._naming_places = [*columns.get(TABLE, ()), *columns.get(SHOE, ())]
        self._passed_over: Sequence[str] = ()
        self._table = ""
        self.latest = Latest()
        self._tables = {self._table: self.latest}

    def is_surely_a_hand(self, row: Sequence[str]) -> bool:
        """Whether its number follows that of the row above, or it has a time."""
        last = self.latest.number
        if self._number_of and last is not None and self._number_of(row) == str(last + self.direction):
            return True
        return bool(self._time_of and _TIME.search(self._time_of(row)))

    def is_in_the_same_shoe(self, row: Sequence[str]) -> bool:
        """Whether it names the shoe of the row above."""
        name = self._shoe_of(row) if self._shoe_of else ""
        return bool(name) and name == self.latest.shoe_name

    def has_a_place(self, row: Sequence[str]) -> bool:
        """Whether it has a number or a time, or is in the shoe of the row above, as only a hand would be."""
        number = self._number_of(row) if self._number_of else ""
        return cells.number(number) is not None or self.is_in_the_same_shoe(row) or self.is_surely_a_hand(row)

    def end(self, row: Sequence[str] = ()) -> None:
        """Ends the shoe of the row's table, or every shoe if it names none."""
        table = self._table_of(row) if row and self._table_of else ""
        for latest in [self._tables[table]] if table and table in self._tables else self._tables.values():
            latest.shoe = None
            latest.number = None

    def break_off(self) -> None:
        """Ends every shoe, unless its next hand carries on its numbers, as after a page break."""
        for latest in self._tables.values():
            latest.is_broken_off = True

    def pass_over(self, row: Sequence[str]) -> None:
        """Notes a row that is not played. A shoe may start at its number, or be named only there."""
        if self._number_of and cells.number(self._number_of(row)) is not None:
            with suppress(BadRowError):
                self._go_to(row, None)
        elif any(row[at] for at in self._naming_places):
            self._passed_over = row

    def add(self, row: Sequence[str], line: int, hand: Hand) -> None:
        """Raises BadRowError if the hand has no sure place."""
        if self._passed_over:
            row = list(row)
            for at in self._naming_places:
                row[at] = row[at] or self._passed_over[at]
            self._passed_over = ()
        latest = self._go_to(row, hand)
        if latest.shoe is None:
            latest.shoe = self._recording.new_shoe(line)
        self._recording.add_hand(latest.shoe, line, *hand)

    def _go_to(self, row: Sequence[str], hand: Hand | None) -> Latest:
        """Moves on to a row, ending its table's shoe if it starts another."""
        if self._table_of and (table := self._table_of(row)) != self._table:
            self._change_table(table)
        latest = self.latest
        name = self._shoe_of(row) if self._shoe_of else ""
        is_another_shoe = name != latest.shoe_name and self._is_another_shoe(name)
        number = latest.number
        starts_again = latest.is_broken_off
        if self._number_of:
            text = self._number_of(row)
            number = int(text) if text.isdecimal() and len(text) < 19 else cells.number(text)
            if number is not None and number - self.direction == latest.number:
                starts_again = latest.went_back = False
                if is_another_shoe:
                    _check_both_are_numbers_or_neither(latest.shoe_name, name)
            else:
                starts_again |= self._starts_again(text, number, hand, is_another_shoe)
        if self._time_of:
            self._check_time(self._time_of(row), is_another_shoe or starts_again)
        if is_another_shoe:
            self._leave_shoe_for(name, number)
        elif self._shoe_of and hand and number is None:
            self._check_shoe_name(name)
        if is_another_shoe or starts_again:
            latest.shoe = None
        if name != latest.shoe_name and not _is_no_name(name):  # only its first row may name a shoe
            latest.shoe_name = name
        if number is not None:
            latest.number = number
        latest.hand = hand
        latest.is_broken_off = False
        return latest

    def _leave_shoe_for(self, name: str, number: int | None) -> None:
        """A name may come back for another day's shoe. But that starts afresh, and after a real shoe."""
        latest = self.latest
        if name in latest.last_numbers:
            before = None if number is None else number - self.direction
            carries_on = before is not None and before == latest.last_numbers[name] != latest.number
            if carries_on or (latest.shoe and len(latest.shoe.winners) == 1):
                why = (
                    f'shoe "{shortened(name)}" comes back here, so the shoes\' rows are mixed up. Sort them.'
                )
                raise BadRowError(why, can_skip=False)
        latest.last_numbers[latest.shoe_name] = latest.number

    def _check_shoe_name(self, name: str) -> None:
        """Either every row names its shoe, or only each shoe's first."""
        latest = self.latest
        if _is_no_name(name) and latest.names_every_hand:
            raise BadRowError("it has no shoe number, unlike the rows above it.")
        latest.names_every_hand |= bool(latest.shoe_name) and not _is_no_name(name)

    def _change_table(self, table: str) -> None:
        _check_mark(table, TABLE)
        if not _is_no_name(table):  # only its first row may name a table
            self._table = table
            self.latest = self._tables.setdefault(table, Latest())

    def _is_another_shoe(self, name: str) -> bool:
        _check_mark(name, SHOE)
        old = self.latest.shoe_name
        if _is_no_name(name) or not old:
            return False
        is_the_same_number = cells.number(name) is not None and cells.number(name) == cells.number(old)
        return not is_the_same_number and name.lower() != old.lower()

    def _starts_again(self, text: str, new: int | None, hand: Hand | None, is_another_shoe: bool) -> bool:
        """Whether a hand number that is not the next one starts a shoe."""
        _check_mark(text, HAND)
        latest = self.latest
        old = latest.number
        if old is None or is_another_shoe:
            return False
        if new is None:
            may_go_unnumbered = text or latest.shoe_name or not hand or hand[0] is Side.TIE
            if not may_go_unnumbered:
                raise BadRowError("it has no hand number.")
            return False
        if new == old:
            return self._repeats(new, hand)
        goes_back = (new - old) * self.direction < 0
        is_in_mid_shoe = goes_back and min(old, new) > 1
        if is_in_mid_shoe and (latest.shoe_name or latest.went_back):
            raise BadRowError(f"hand {new} comes after hand {old} of the same shoe.")
        latest.went_back = is_in_mid_shoe
        return goes_back

    def _repeats(self, number: int, hand: Hand | None) -> bool:
        """A number may stand twice if a tie or a void hand did not count, or a shoe had one hand."""
        last = self.latest.hand
        if self.latest.is_broken_off or not hand or not last:
            return False
        if hand == last:
            raise BadRowError(f"hand {number} is given twice.")
        if number == 1:
            return True
        if Side.TIE not in (hand[0], last[0]):
            raise BadRowError(f"hand {number} is given twice, with different results.")
        return False

    def _check_time(self, time: str, starts_a_shoe: bool) -> None:
        latest = self.latest
        if sorts_on(latest.time, time, self.direction):
            latest.time = time
            latest.times_back = 0
            return
        _check_mark(time, TIME)
        if not time.strip():
            return
        if not self._number_of and not starts_a_shoe:  # numbers are surer
            goes_back = latest.time and cells.step(latest.time, time) == -self.direction
            latest.times_back = latest.times_back + 1 if goes_back else 0
            if latest.times_back > _MOST_STEPS_BACK:
                raise BadRowError("the times change direction here. Sort the rows.", can_skip=False)
        latest.time = time


def _check_both_are_numbers_or_neither(*shoes: str) -> None:
    """Of two shoes whose hands are numbered as one."""
    words = [shoe for shoe in shoes if cells.number(shoe) is None]
    if len(words) == 1:
        raise BadRowError(
            f'"{shortened(words[0])}" is not a shoe number, and the hand numbers do not restart.'
        )


def _is_no_name(cell: str) -> bool:
    """A table or a shoe may be called X, though among cards that means none."""
    return cells.is_nothing(cell) and cell.lower() != "x"


def _check_mark(cell: str, role: str) -> None:
    if cell.startswith(("#", "E", "e")) and cells.is_error(cell):
        raise BadRowError(f'"{cell}" is a spreadsheet\'s error, so the hand cannot be placed.')
