"""A shoe a line, with a header or without."""

import re
from collections.abc import Iterator, Sequence

from .. import names
from ..cells import is_figure, is_nothing
from ..formats.sheet import Row
from ..names import STATUS, WINNER
from ..recording import ShoeSoFar
from ..refusal import BadRowError, Idea, RefusalError, unknown_words
from ..words import END_OF_FILE, END_OF_SHOE, TIE_OR_END, Line
from . import lines, tallies
from .last_row import starts_a_whole_word
from .reader import Reader, refuse_if_unsaved
from .table import VOID_MARKS, Columns, Table, names_a_shoe


class ShoeLines(Reader):
    """Many results to a line. If shoes have end marks or numbered names, one may run over several lines."""

    reads_whole_shoes = True

    def __init__(self, table: Table, columns: Columns | None = None, *, given: bool = False) -> None:
        """If the columns are `given` by a flag, no other column is looked at."""
        super().__init__(table, columns)
        self._is_given = given
        self._has_names = not columns and lines.have_names(table)
        self.first_lines = [line.letters for line in map(self._line_of, table.body) if not line.strange]
        self._has_runs = lines.are_runs(self.first_lines)
        self._has_end_marks = END_OF_SHOE in self.words.given.values() or lines.have_end_marks(
            self.first_lines
        )
        self._are_named = any(_starts_a_named_shoe(row, table) for row in table.sheet.sample)
        self._shoe: ShoeSoFar | None = None
        self._has_ended = False
        self._lines_of_one_hand = 0
        if self._has_end_marks:
            self.how = "shoes with end marks"
        else:
            self.how = "a shoe to each name" if self._are_named else "a shoe a line"

    def _line_of(self, row: Row) -> Line:
        if not self.columns:
            return lines.line_of(row, self.table, has_names=self._has_names)
        found = [row.cell(at) for at in self.columns[WINNER]]
        while found and is_nothing(found[-1]) and not self.words.is_result(found[-1]):
            found.pop()  # where a shoe is shorter than the longest
        if self.columns[WINNER][0] in self.table.shoe_columns:  # one key takes over from another
            found = [cell for cell in found if cell != "null"]
        return self.words.line(" ".join(filter(None, found)))

    def _take(self, row: Row) -> None:
        if row.damage:
            self._take_damaged(row, "line")
            return
        line = self._line_of(row)
        if self._took_as_no_shoe(row, line):
            return
        try:
            letters = self._letters_of(row, line)
        except BadRowError as fault:
            self._take_what_is_no_shoe(row, line, fault)
            return
        if self._starts_a_shoe(line):
            self._shoe = None
        self._play(row, letters)
        if not self.columns and lines.end_of_shoe(row, self.table) < row.width:
            self._leave_out_what_is_beside(row)

    def _starts_a_shoe(self, line: Line) -> bool:
        """Where shoes run over several lines, a name starts one, but a line's own number does not."""
        if not self._has_end_marks and not self._are_named:
            return True
        return bool(line.label) and not is_figure(line.label.strip(" ,.:)"))

    def _took_as_no_shoe(self, row: Row, line: Line) -> bool:
        """Takes a row that is a shoe's name, a remark, void, or a tally that could pass for a shoe."""
        is_short = len(line.letters) < 12
        if self.table.repeats_the_header(row) or (is_short and self._names_a_shoe(row, line)):
            self._shoe = None
            self.recording.use_row()
        elif row.looks_like_a_remark and (not self.columns or 0 in self.columns[WINNER] or not line.hands):
            self._leave_out_remark(row)
        elif any(row.cell(at) in VOID_MARKS for at in self.columns.get(STATUS, ())):
            self.recording.leave_out_row(row.line, "marked as void or as no result")
        elif is_short and not line.strange:
            return line.hands > 0 and self._took_a_tally(row)
        else:
            return False
        return True

    def _names_a_shoe(self, row: Row, line: Line) -> bool:
        return not self.columns and not line.hands and names_a_shoe(row, self.words)

    def _letters_of(self, row: Row, line: Line) -> str:
        """A line's results and end marks, with its runs written out."""
        if line.strange:
            is_like_a_tally = len(tallies.figures_in(row, self.words)) > 1
            raise BadRowError(unknown_words(line.strange)) if is_like_a_tally else lines.unknown(line.strange)
        self._check_merged_cells(row, line)
        letters = line.letters
        if not letters:
            raise BadRowError("it has no results.")
        if not letters.isalpha() and re.search("[0-9]", letters):
            runs = lines.written_out(letters) if self._has_runs else None
            if runs is None:
                raise self._unknown_figures(row)
            letters = runs
        if TIE_OR_END in letters and not self._has_end_marks:
            raise BadRowError("E may be a tie (empate) or the end of a shoe.", strange=["E"], can_skip=False)
        letters, end_mark, after = letters.replace(TIE_OR_END, END_OF_SHOE).partition(END_OF_FILE)
        if after or (self._has_ended and letters):
            raise BadRowError("there are results after END.", can_skip=False)
        self._has_ended |= bool(end_mark)
        return letters

    def _unknown_figures(self, row: Row) -> BadRowError:
        """Where every result has one figure, B7 may be a win with a total of 7. Else it is no result."""
        found = [word for word in self.words.split(row.text) if re.search(r"\D[0-9]", word)]
        are_totals = all(re.fullmatch("([bpt][0-9])*", line) for line in self.first_lines)
        return BadRowError(unknown_words(found), strange=found if are_totals and not self._has_runs else ())

    def _check_merged_cells(self, row: Row, line: Line) -> None:
        for at, name in row.merged:
            if line.hands > 1 and self.words.is_result(row.cell(at)):
                why = f"cells {name} are merged, and may be one hand or several. Unmerge them, and fill each."
                raise BadRowError(why, can_skip=False)

    def _play(self, row: Row, letters: str) -> None:
        for place, piece in enumerate(letters.split(END_OF_SHOE)):
            if place:
                self._shoe = None
            if piece:
                self._shoe = self._shoe or self.recording.new_shoe(row.line)
                self.recording.add_winners(self._shoe, row.line, lines.as_winners(piece))
        self._lines_of_one_hand += len(letters) == 1
        self._tallies.learn(row)
        self.recording.use_row()

    def _take_what_is_no_shoe(self, row: Row, line: Line, fault: BadRowError) -> None:
        is_empty = not line.letters and not line.strange
        last_word = self.words.split(row.text)[-1:]
        ends_in_half_a_word = line.strange and line.strange == last_word and starts_a_whole_word(last_word[0])
        if row.may_be_cut and ends_in_half_a_word:
            self._leave_out_cut_row(row)
        elif fault.can_skip and self._took_part_of_a_tally(row):
            return
        elif is_empty and (strays := self._stray_shoes(row)):
            why = f"its results seem to be under {self.table.to_type(strays[0])}, unlike those above it."
            self._reject(row, BadRowError(why), "line")
        elif is_empty and (self.columns or len(row.filled) == 1):
            self._shoe = None
            self.recording.leave_out_row(row.line, "with no result")
        else:
            refuse_if_unsaved(row, self.used or range(len(row.cells)))
            self._reject(row, fault, "line")

    def _stray_shoes(self, row: Row) -> list[int]:
        if not self.columns or self._is_given:
            return []
        others = [at for at in range(len(row.cells)) if at not in self.columns[WINNER]]
        holding = [at for at in others if self.words.line(row.cell(at)).hands > 1]
        return [at for at in holding if not names.is_beside_the_hand(self.table.name_at(at))]

    def _finish(self) -> None:
        is_a_shoe_a_line = not (self._has_end_marks or self._are_named or self.columns)
        if is_a_shoe_a_line and 2 * self._lines_of_one_hand > self.recording.shoe_count + 1:
            raise RefusalError("it starts with a shoe a line, but most of its lines are one hand.")

    def _ideas_for(self, row: Row, fault: BadRowError) -> Sequence[Idea]:
        return [Idea(self.table.headings_of(columns)) for columns in self._other_columns_for(row)]

    def _other_columns_for(self, row: Row) -> Iterator[Columns]:
        for at in self._stray_shoes(row):
            yield self.columns | {WINNER: [*self.columns[WINNER], at]}
        if not self.columns and len(self.table.shoe_columns) == 1 and not self.table.result_columns:
            line = self.words.line(row.cell(self.table.shoe_columns[0]))
            if line.hands and not line.strange and not names.is_advice(row.cells[0]):
                yield {WINNER: self.table.shoe_columns}  # the rest are notes


def _starts_a_named_shoe(row: Row, table: Table) -> bool:
    is_numbered = names.NUMBERED_SHOE.match(row.text) and not row.looks_like_a_remark
    return bool(is_numbered) and names_a_shoe(row, table.words)
