"""What the readers of all shapes share: going through the rows, and accounting for each."""

from collections.abc import Iterator
from itertools import islice, pairwise, tee

from ...core import Side
from ...core.messages import counted
from ..formats.sheet import Row
from ..recording import SHOE_LENGTHS, Recording
from ..refusal import BadRowError, RefusalError
from . import tallies, titles
from .layout import Columns, Layout, names_a_shoe, places_in

_MOST_FAILURES = 1000  # that are counted for a refusal
_MOST_STRANGE_WORDS = 100
TITLE_OR_RESULTS = BadRowError("this could be a title or results. If it is a title, remove it.")
_AMONG_THE_HANDS = BadRowError("it is not a hand, and there are hands above and below it.")
_HANDS_OR_A_TALLY = BadRowError(
    "these rows could be hands or totals. Remove them if totals, or else the empty line above."
)


class Reader:
    """Reads a sheet in one way. `how` says which, and `columns` are those that it uses, if it uses any."""

    how = ""
    is_a_guess = False  # if so, and it fails, it has declined

    def __init__(self, layout: Layout, columns: Columns | None = None) -> None:
        self.layout = layout
        self.words = layout.words
        self.columns = columns or {}
        self.used = places_in(self.columns)
        self.recording = Recording(layout.sheet.unit)
        self._skip_bad = False
        self._rows: Iterator[Row] = iter(())
        self._above: Row | None = None  # the last row that was played
        self._held: list[int] = []  # the lines below that one which are plainly not hands
        self._gaps: dict[int, int] = {}  # the line below each gap, by the count of hands above it
        self._refusal: RefusalError | None = None  # for the first row that failed

    def read(self, rows: Iterator[Row], *, skip_bad: bool) -> Recording:
        """Raises RefusalError. A reader reads only once."""
        self._skip_bad = skip_bad
        self._start()
        self._rows = tee(rows, 1)[0]  # which can be copied, to look ahead
        try:
            for row in islice(self._rows, len(self.layout.heading)):
                self._take_heading(row)
            for row in self._rows:
                self._take(row)
        except RefusalError as refusal:
            raise self._refusal or refusal from None
        if self._refusal:
            raise self._refusal
        for line in self._held:
            self.recording.leave_out_row(line, "below the last hand")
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
        header = self.layout.header
        if (header and row.line == header.line) or names_a_shoe(row, self.words):
            self.recording.use_row()
        elif row.looks_like_a_remark:
            self._leave_out_remark(row)
        elif not header and not row.damage and titles.is_in_doubt(row, self.layout):
            self._reject(row.line, TITLE_OR_RESULTS)
        else:
            self._hold(row)

    def _leave_out_remark(self, row: Row) -> None:
        self.recording.leave_out_row(row.line, "of comments or dividers")

    def _leave_out_cut_row(self, row: Row) -> None:
        self.recording.leave_out_row(row.line, "that is cut short", "row")

    # Rows that are plainly not hands may stand only above the first hand and below the last

    def _hold(self, row: Row) -> None:
        if self._above:
            self._held.append(row.line)
        else:
            self.recording.leave_out_row(row.line, "above the first hand")

    def _played(self, row: Row) -> None:
        """Notes that a row had hands, and so fails any that were held above it."""
        self._above = row
        for line in self._held:
            self._reject(line, _AMONG_THE_HANDS)
        self._held.clear()

    def _take_damaged(self, row: Row) -> None:
        if next(self._rows_below(), None):
            self._reject(row.line, BadRowError(row.damage))
        else:
            self._leave_out_cut_row(row)

    def _is_a_total_or_prose(self, row: Row, *, lacks_results: bool) -> bool:
        """`lacks_results` if its cells for them are empty. One unknown word could be a slip for a result."""
        if tallies.is_a_total(row):
            return True
        if titles.holds_results(row, self.words):
            return False
        prose = titles.prose_in(row, self.words)
        is_set_apart = row.is_after_a_gap or bool(self._held)
        is_one_cell = len(row.filled) == 1 or self.layout.sheet.is_split_at_spaces
        has_enough_words = (
            len(prose) > 1 if is_one_cell and not is_set_apart else bool(prose) and is_set_apart
        )
        return lacks_results or (has_enough_words and len(set(prose)) == len(prose))

    def _took_a_tally(self, row: Row, *, reads_as_hands: bool) -> bool:
        """Takes any tally that starts at that row. Hands with their stakes have the same form."""
        block = tallies.block_at(row, self._rows_below(), self.words) if self._above else None
        if not block or not self._above or not block.ends_a_section(self.words):
            return False
        is_right = block.counts(self.recording.wins)
        is_set_apart = row.is_after_a_gap or bool(self._held)
        is_set_apart |= (
            len(block.rows) > 1 and block.has_every_side and tallies.fills_a_new_column(row, self._above)
        )
        could_be_chance = reads_as_hands and not block.has_every_side
        if not is_set_apart and (not is_right or could_be_chance):
            return False
        is_plain = not reads_as_hands or (is_set_apart and is_right) or tallies.is_only_sides(row, self.words)
        for each in block.rows:
            if is_plain:
                self._hold(each)
            else:
                self._reject(each.line, _HANDS_OR_A_TALLY)
        for _ in block.rows[1:]:
            next(self._rows)
        return True

    def _rows_below(self) -> Iterator[Row]:
        """The rows that are still to come. Looking at them does not take them."""
        return tee(self._rows, 2)[1]

    def _reject(self, line: int, fault: BadRowError, side: Side | None = None) -> None:
        """Leaves out a row that fails. Without --skip-bad, reading goes on only to count unknown words."""
        recording = self.recording
        if not fault.can_skip or not self._skip_bad:
            if not self._refusal or line < self._refusal.line:
                self._refusal = RefusalError(fault.why, line, can_skip=fault.can_skip)
                self._refusal.strange = recording.strange
                self._refusal.can_name_columns = len(self.layout.places) > 1 and self._columns_may_help(fault)
            if recording.skipped.total() >= _MOST_FAILURES:
                raise self._refusal
        recording.leave_out_row(line, "that failed the checks")
        recording.skipped[side] += 1
        if len(recording.strange) < _MOST_STRANGE_WORDS:
            recording.strange.update(fault.strange)

    def _columns_may_help(self, fault: BadRowError) -> bool:
        is_no_hand = fault in (TITLE_OR_RESULTS, _AMONG_THE_HANDS, _HANDS_OR_A_TALLY)
        return bool(self.columns) and not fault.strange and not is_no_hand

    # Gaps: empty lines, and ruled ones

    def _note_any_gap(self, row: Row) -> None:
        if row.is_after_a_gap or (row.looks_like_a_remark and not any(map(str.isalnum, row.text))):
            self._note_a_gap_at(row)

    def _note_a_gap_at(self, row: Row) -> None:
        if self.recording.hands:
            self._gaps.setdefault(self.recording.hands, row.line)

    def _end_shoes_at_gaps(self) -> bool:
        """Does so if each block but the last is about a shoe long. Call it if nothing else marks shoes."""
        self._gaps.pop(self.recording.hands, None)
        if not self._gaps:
            return False
        *lengths, last = [end - start for start, end in pairwise([0, *self._gaps, self.recording.hands])]
        lines = list(self._gaps.values())
        odd = [(length, "above", line) for length, line in zip(lengths, lines, strict=True)]
        odd = [block for block in odd if block[0] not in SHOE_LENGTHS]
        if 2 * len(odd) >= len(lengths):
            return False
        if last >= SHOE_LENGTHS.stop:
            odd.append((last, "from", lines[-1]))
        for length, where, line in odd:
            why = f"gaps seem to end the shoes, but the block {where} here has {counted(length)}."
            raise RefusalError(f'{why} Start each shoe with a line such as "Shoe 2".', line)
        self.recording.start_shoes_at(list(self._gaps))
        return True

    def _check_shoes_of_one_hand(self) -> None:
        """A record may start and end with a scrap of a shoe, but is not made of them."""
        scraps = sum(len(shoe) == 1 for shoe in self.recording.winners())
        if scraps > 2 and 2 * scraps > self.recording.shoe_count:
            why = "most of its shoes would have only one hand."
            raise RefusalError(why, can_name_columns=True)
