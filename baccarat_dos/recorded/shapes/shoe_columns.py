"""A shoe a column."""

from ..cells import is_nothing
from ..formats.sheet import Row
from ..names import SHOES
from . import lines
from .layout import Columns, Layout
from .reader import Reader


class ShoeColumns(Reader):
    """Each column is a shoe, read downwards."""

    how = "one shoe per column"

    def __init__(self, layout: Layout, columns: Columns) -> None:
        super().__init__(layout, columns)
        self._letters: dict[int, list[str]] = {at: [] for at in columns[SHOES]}

    def _take(self, row: Row) -> None:
        if row.damage:
            self._take_damaged(row)
            return
        found = {at: row.cell(at) for at in self._letters if not is_nothing(row.cell(at))}
        read = {at: self.words.line(cell) for at, cell in found.items()}
        strange = [found[at] for at, line in read.items() if line.strange or line.letters.strip("bpt")]
        if row.looks_like_a_remark:
            self._leave_out_remark(row)
        elif any(line.hands for line in read.values()) and not strange:
            for at, line in read.items():
                self._letters[at].append(line.letters)
            self.recording.use_row()
            self._played(row)
        elif self._took_a_tally(row, reads_as_hands=False):
            return
        elif not strange or self._is_a_total_or_prose(row, lacks_results=False):
            self._hold(row)
        else:
            self._reject(row.line, lines.unknown(strange))

    def _finish(self) -> None:
        for letters in self._letters.values():
            if winners := lines.as_winners("".join(letters)):
                self.recording.add_winners(self.recording.new_shoe(0), 0, winners)
