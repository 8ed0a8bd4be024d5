"""A shoe a line, with a header or without."""

import re

from .. import names
from ..cells import is_figure, is_nothing
from ..formats.sheet import Row
from ..names import STATUS, WINNER
from ..recording import SHOE_LENGTHS, ShoeSoFar
from ..refusal import BadRowError, unknown_words
from ..words import END_OF_FILE, END_OF_SHOE, TIE_OR_END, SpelledLine
from . import lines
from .last_row import starts_a_whole_word
from .layout import VOID_MARKS, Columns, Layout, names_a_shoe
from .reader import TITLE_OR_RESULTS, Reader


class ShoeLines(Reader):
    """Many results to a line. If shoes have end marks or numbered names, one may run over several lines."""

    def __init__(self, layout: Layout, columns: Columns | None = None) -> None:
        super().__init__(layout, columns)
        self._has_names = not columns and lines.have_names(layout)
        self.first_lines = [line.letters for line in map(self._line_of, layout.body) if not line.strange]
        self._has_runs = lines.are_runs(self.first_lines)
        self._has_end_marks = END_OF_SHOE in self.words.given.values() or lines.have_end_marks(
            self.first_lines
        )
        self._are_named = any(_starts_a_named_shoe(row, layout) for row in layout.sheet.sample)
        self._shoe: ShoeSoFar | None = None
        self._has_ended = False
        self._has_labels = self._has_names
        if self._has_end_marks:
            self.how = "shoes with end marks"
        else:
            self.how = "one shoe under each name" if self._are_named else "one shoe per line"

    def _line_of(self, row: Row) -> SpelledLine:
        if not self.columns:
            return lines.line_of(row, self.layout, has_names=self._has_names)
        found = [row.cell(at) for at in self.columns[WINNER]]
        while found and is_nothing(found[-1]) and not self.words.is_result(found[-1]):
            found.pop()  # where a shoe is shorter than the longest
        if self.columns[WINNER][0] in self.layout.shoe_columns:  # one key takes over from another
            found = [cell for cell in found if cell != "null"]
        return self.words.line(" ".join(filter(None, found)))

    def _take(self, row: Row) -> None:
        self._note_any_gap(row)
        if row.damage:
            self._take_damaged(row)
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
        self._has_labels |= bool(line.label)
        self._play(row, letters)

    def _starts_a_shoe(self, line: SpelledLine) -> bool:
        """Where shoes run over several lines, a name starts one, but a line's own number does not."""
        if not self._has_end_marks and not self._are_named:
            return True
        return bool(line.label) and not is_figure(line.label.strip(" ,.:)"))

    def _took_as_no_shoe(self, row: Row, line: SpelledLine) -> bool:
        """Takes a row that is a shoe's name, a remark, void, or a tally that could pass for a shoe."""
        is_short = len(line.letters) < 12
        if self.layout.repeats_the_header(row) or (is_short and self._names_a_shoe(row, line)):
            self._shoe = None
            self._note_a_gap_at(row)
            self.recording.use_row()
        elif row.looks_like_a_remark and (not self.columns or 0 in self.columns[WINNER] or not line.hands):
            self._leave_out_remark(row)
        elif any(row.cell(at) in VOID_MARKS for at in self.columns.get(STATUS, ())):
            self.recording.leave_out_row(row.line, "marked as void or as no result")
        elif is_short and not line.strange:
            return line.hands > 0 and self._took_a_tally(
                row, reads_as_hands=self._has_runs or line.letters.isalpha()
            )
        else:
            return False
        return True

    def _names_a_shoe(self, row: Row, line: SpelledLine) -> bool:
        return not self.columns and not line.hands and names_a_shoe(row, self.words)

    def _letters_of(self, row: Row, line: SpelledLine) -> str:
        """A line's results and end marks, with its runs written out."""
        if line.strange:
            raise lines.unknown(line.strange)
        if not self._above and self._could_be_a_title(row, line):
            raise BadRowError(TITLE_OR_RESULTS.why)
        self._check_merged_cells(row, line)
        letters = line.letters
        if not letters:
            raise BadRowError("it has no results.")
        if not letters.isalpha() and re.search("[0-9]", letters):
            runs = lines.written_out(letters) if self._has_runs else None
            if runs is None:
                found = [word for word in self.words.split(row.text) if re.search(r"\D[0-9]", word)]
                raise BadRowError(unknown_words(found), strange=found)
            letters = runs
        if TIE_OR_END in letters and not self._has_end_marks:
            raise BadRowError("E may be a tie (empate) or the end of a shoe.", strange=["E"], can_skip=False)
        letters, end_mark, after = letters.replace(TIE_OR_END, END_OF_SHOE).partition(END_OF_FILE)
        if after or (self._has_ended and letters):
            raise BadRowError("there are results after END.", can_skip=False)
        self._has_ended |= bool(end_mark)
        return letters

    def _could_be_a_title(self, row: Row, line: SpelledLine) -> bool:
        """Such as "Punto Banco" or "Table: B", which name a side at most once, above lines of letters."""
        if self.columns or len(set(line.letters)) < len(line.letters) or not self.layout.body[1:]:
            return False
        below = self.layout.body[1].text
        if line.label:
            return len(line.letters) == 1 and not self.words.line(below).label
        return self._is_in_words(row.text) and not self._is_in_words(below)

    def _is_in_words(self, text: str) -> bool:
        return any(len(word) > 2 and self.words.is_result(word) for word in self.words.split(text))

    def _check_merged_cells(self, row: Row, line: SpelledLine) -> None:
        for at in row.merged:
            if line.hands > 1 and self.words.is_result(row.cell(at)):
                why = "it has merged cells, which may be one hand or several. Unmerge them, and fill each."
                raise BadRowError(why, can_skip=False)

    def _play(self, row: Row, letters: str) -> None:
        for place, piece in enumerate(letters.split(END_OF_SHOE)):
            if place:
                self._shoe = None
            if piece:
                self._shoe = self._shoe or self.recording.new_shoe(row.line)
                self.recording.add_winners(self._shoe, row.line, lines.as_winners(piece))
        self.recording.use_row()
        self._played(row)

    def _take_what_is_no_shoe(self, row: Row, line: SpelledLine, fault: BadRowError) -> None:
        is_empty = not line.letters and not line.strange
        last_word = self.words.split(row.text)[-1:]
        ends_in_half_a_word = line.strange and line.strange == last_word and starts_a_whole_word(last_word[0])
        if row.may_be_cut and ends_in_half_a_word:
            self._leave_out_cut_row(row)
        elif fault.can_skip and self._took_a_tally(row, reads_as_hands=False):
            return
        elif self._is_a_total_or_prose(row, lacks_results=is_empty):
            self._hold(row)
        else:
            self._reject(row.line, fault)

    def _finish(self) -> None:
        if self._has_end_marks or self._are_named or self.columns:
            return
        are_whole_shoes = all(len(line) >= SHOE_LENGTHS.start for line in self.recording.winners()[:-1])
        may_be_wrapped = not (are_whole_shoes or self._has_labels or self.layout.sheet.is_json)
        if may_be_wrapped and self._end_shoes_at_gaps():
            self.how = "one shoe per block of lines"
        self._check_shoes_of_one_hand()


def _starts_a_named_shoe(row: Row, layout: Layout) -> bool:
    is_numbered = names.NUMBERED_SHOE.match(row.text) and not row.looks_like_a_remark
    return bool(is_numbered) and names_a_shoe(row, layout.words)
