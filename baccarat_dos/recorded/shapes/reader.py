"""What the readers of all shapes share: going through the rows, and accounting for each."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, tee

from ...core import Side
from ..cells import UNSAVED
from ..formats.sheet import NEVER_CLOSED, ZERO_BYTES, Row
from ..recording import Recording
from ..refusal import UNSAVED_FORMULAS, BadRowError, Idea, RefusalError
from . import tallies
from .table import Columns, Table, names_a_shoe, places_in
from .tally_finder import TallyFinder


class Reader:
    """Reads a sheet in one way. `how` says which, and `columns` are those that it uses, if it uses any."""

    how = ""
    reads_whole_shoes = False
    is_a_guess = False  # if so, and it fails, it has declined

    def __init__(self, table: Table, columns: Columns | None = None) -> None:
        self.table = table
        self.words = table.words
        self.columns = columns or {}
        self.used = places_in(self.columns)
        self.recording = Recording(table.sheet.unit)
        self._tallies = TallyFinder(self.words, self.recording, self.used, must_agree=table.sheet.is_json)
        self._skip_bad = False
        self._rows: Iterator[Row] = iter(())

    def read(self, rows: Iterator[Row], *, skip_bad: bool) -> Recording:
        """Raises RefusalError. A reader reads only once."""
        self._skip_bad = skip_bad
        self._start()
        self._rows = tee(rows, 1)[0]  # which can be copied, to look ahead
        for row in islice(self._rows, len(self.table.heading)):
            self._take_heading(row)
        for row in self._rows:
            self._take(row)
        self._finish()
        self.recording.how = self.how
        return self.recording

    def _start(self) -> None:
        """Settles whatever the first rows must show."""

    def _take(self, row: Row) -> None:
        raise NotImplementedError

    def _finish(self) -> None:
        """Checks whatever only the whole sheet can show."""

    def _take_heading(self, row: Row) -> None:
        header = self.table.header
        if (header and row.line == header.line) or names_a_shoe(row, self.words):
            self.recording.use_row()
        elif row.looks_like_a_remark:
            self._leave_out_remark(row)
        else:
            self.recording.leave_out_row(row.line, "of heading")

    def _rows_below(self) -> Iterator[Row]:
        """The rows that are still to come. Looking at them does not take them."""
        return tee(self._rows, 2)[1]

    def _leave_out_remark(self, row: Row) -> None:
        self.recording.leave_out_row(row.line, "of remarks or ruling")

    def _leave_out_cut_row(self, row: Row) -> None:
        self.recording.leave_out_row(row.line, "that is cut short", "row")

    def _leave_out_what_is_beside(self, row: Row) -> None:
        self.recording.leave_out("group", "of cells beside the hands", f"{self.recording.unit} {row.line}")

    def _take_damaged(self, row: Row, noun: str) -> None:
        if row.damage == ZERO_BYTES:
            self.recording.leave_out_row(row.line, "of zero bytes, as a power cut leaves")
        elif row.may_be_cut:
            self._leave_out_cut_row(row)
        elif row.looks_like_a_remark:
            self._leave_out_remark(row)
        else:
            self._reject(row, BadRowError(row.damage, passes_if_named=row.damage == NEVER_CLOSED), noun)

    def _took_a_tally(self, row: Row, *, has_failed: bool = False) -> bool:
        """Leaves out the tally that starts at that row, if one does."""
        found = self._tallies.rows_at(row, self._rows_below(), has_failed=has_failed)
        for each in found:
            self.recording.leave_out_row(each.line, "of totals")
        for _ in found[1:]:
            next(self._rows)
        return bool(found)

    def _took_part_of_a_tally(self, row: Row) -> bool:
        """Leaves out a row that is no hand if it is a tally, a tally's heading, or a total."""
        if self._took_a_tally(row, has_failed=True):
            return True
        below = self._rows_below()
        following = next(below, None)
        is_a_heading = False
        if following and tallies.is_a_heading(row, self.words):
            was_after_a_gap = following.is_after_a_gap
            following.is_after_a_gap = True  # a heading sets a tally apart
            is_a_heading = bool(self._tallies.rows_at(following, below, has_failed=True))
            following.is_after_a_gap = was_after_a_gap or is_a_heading
        if is_a_heading or tallies.is_a_total(row):
            self.recording.leave_out_row(row.line, "of totals")
            return True
        return False

    def _reject(self, row: Row, fault: BadRowError, noun: str, side: Side | None = None) -> None:
        """Refuses the sheet for a row that fails a check, or with --skip-bad leaves the row out."""
        if not self._skip_bad or not fault.can_skip:
            ideas = self._ideas_for(row, fault)
            strange = Counter(fault.strange)
            raise RefusalError(fault.why, row.line, ideas=ideas, strange=strange, can_skip=fault.can_skip)
        self.recording.leave_out_row(row.line, "that failed the checks", noun)
        self.recording.skipped[side] += 1
        if len(self.recording.strange) < 100:
            self.recording.strange.update(fault.strange)

    def _ideas_for(self, row: Row, fault: BadRowError) -> Sequence[Idea]:
        """Other columns with which the row might pass."""
        return ()


def refuse_if_unsaved(row: Row, places: Iterable[int]) -> None:
    if UNSAVED in row.cells and any(row.cell(at) == UNSAVED for at in places):
        raise RefusalError(UNSAVED_FORMULAS, row.line)
