"""A sheet's first rows, parted into titles, a header and a body, and what each column of the body holds."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import zip_longest

from .. import names
from ..cells import is_figure, is_nothing
from ..formats.sheet import MOST_COLUMNS, Row, Sheet
from ..words import Words
from . import tallies

Columns = dict[str, list[int]]  # by role: their places, from 0
VOID_MARKS = frozenset(
    form(word)
    for word in ("void", "voided", "cancelled", "canceled", "misdeal", "prediction")
    for form in (str.lower, str.upper, str.title)
)
_NUMBERED = re.compile(r"(?P<stem>[chrvx]?|hand|coup|round|game|result)[0-9]+")
_OF_BETS = {"won", "lost", "win", "loss", "lose", "placed", "paid"}


def places_in(columns: Columns) -> list[int]:
    return sorted(at for places in columns.values() for at in places)


def names_a_shoe(row: Row, words: Words) -> bool:
    """Whether it is only a shoe's number, date or name, such as `Shoe 2` or `# Monday`."""
    text = row.text
    if len(text) > 80:
        return False
    if names.NUMBERED_SHOE.fullmatch(text) or names.OCCASION.fullmatch(text):
        return True
    line = words.line(text)
    if line.hands or row.looks_like_a_remark or text.lower().count("shoe") > 1:
        return False
    if names.NUMBERED_SHOE.match(text):  # with more said of it, as in "Shoe 2 at Reno"
        said = [word.lower() for word in line.strange]
        could_be_results = len(set(said)) < len(said)
        has_figures = sum(map(is_figure, row.filled)) > 1  # as a hand in shoe "Shoe 2" would
        return not (could_be_results or has_figures) or (text.endswith(")") and not said)
    return text.endswith(":") and text.count(" ") < 3


class Layout:
    """The sample's first `heading` rows stand above the body. If `has_header`, the last is the header."""

    def __init__(self, sheet: Sheet, words: Words, heading: int = 0, *, has_header: bool = False) -> None:
        self.sheet = sheet
        self.words = words
        self.heading = sheet.sample[:heading]
        self.header = self.heading[-1] if has_header else None
        self.names = self.header.cells[: self.header.width] if self.header else sheet.keys
        self.width = len(self.header.cells if self.header else self.names)  # with any that have no name

    @cached_property
    def body(self) -> list[Row]:
        """The first rows below the heading, less those that would mislead as to the shape."""
        rows = self.sheet.sample[len(self.heading) :]
        found = [row for row in rows if not row.damage and not self.repeats_the_header(row)]
        if not self.sheet.keys:
            found = [row for row in found if not names_a_shoe(row, self.words) and not self._is_a_remark(row)]
            found = tallies.without_tallies(found, self.words)
        is_short = found[1:] and found[-1].may_be_cut and len(found[-1].cells) < len(found[-2].cells)
        if is_short and self.words.line(found[-1].text).hands < 3:
            found.pop()
        return found

    @property
    def first_line(self) -> int:
        """That of the header, or else of the first row below the titles. JSON has none to blame."""
        first = self.header or next(iter(self.body), None)
        return first.line if first and not self.sheet.is_json else 0

    def _is_a_remark(self, row: Row) -> bool:
        """Under a header, a row that starts with # may be a hand whose first cell is a note."""
        could_have_a_note = self.header and not self.sheet.is_split_at_spaces
        return row.looks_like_a_remark and not (
            could_have_a_note and any(map(self.words.is_result, row.cells[1:]))
        )

    def repeats_the_header(self, row: Row) -> bool:
        return self.header is not None and row.repeats(self.header)

    @cached_property
    def _filled(self) -> list[list[str]]:
        rows = [self.names, *(row.cells for row in self.body)]
        columns = zip_longest(*(cells[:MOST_COLUMNS] for cells in rows), fillvalue="")
        return [[cell for cell in column[1:] if cell not in ("", "null")] for column in columns]

    @property
    def places(self) -> range:
        return range(len(self._filled))

    def filled(self, at: int) -> list[str]:
        """A column's cells that are not empty."""
        return self._filled[at] if at < len(self._filled) else []

    def mostly(self, holds: Callable[[str], object], at: int) -> bool:
        """Whether that is true of at least half of the column's cells that say anything."""
        holding = others = 0
        for cell, times in Counter(self.filled(at)).items():
            if holds(cell):
                holding += times
            elif cell not in VOID_MARKS and not is_nothing(cell):
                others += times
        return holding >= others and holding > 0

    @cached_property
    def result_columns(self) -> list[int]:
        """Those with a result to a cell."""
        found = [at for at in self.places if self.mostly(self.words.is_result, at)]
        return [at for at in found if not self.names or at < self.width]

    @cached_property
    def shoe_columns(self) -> list[int]:
        """Those with a whole shoe to a cell."""
        return [at for at in self.places if self.mostly(self._is_a_shoe, at)]

    def _is_a_shoe(self, cell: str) -> bool:
        line = self.words.line(cell)
        return line.hands > 1 and len(line.strange) < line.hands

    def rows_with_results(self, columns: Columns) -> list[Row]:
        """Leaves out rows such as a tally in unknown words, which say nothing of where hands belong."""
        places = [at for role in names.RESULT_ROLES for at in columns.get(role, ())]
        return [row for row in self.body if any(map(row.cell, places))]

    def numbered_columns(self) -> list[int]:
        """Those of results that are headed 1, 2 and so on, or hand 1, hand 2 and so on."""
        matches = {at: _NUMBERED.fullmatch(names.key_of(name)) for at, name in enumerate(self.names)}
        stems = {at: found["stem"] for at, found in matches.items() if found}
        holding = [at for at in stems if at in self.result_columns]
        if len(holding) < 2 or len(set(stems.values())) > 1:
            return []
        return [at for at in stems if at >= holding[0]]

    def take_turns(self, places: list[int]) -> bool:
        """Whether no row fills two of those columns, as when one key takes over from another."""
        return all(sum(not is_nothing(row.cell(at)) for at in places) <= 1 for row in self.body)

    def is_of_bets(self, at: int) -> bool:
        """Whether a column is about the bets on the hands, by its name or by saying that some were lost."""
        return names.is_money(self.name_at(at)) or any(
            cell.lower() in _OF_BETS for cell in set(self.filled(at))
        )

    def name_at(self, at: int) -> str:
        return self.names[at] if at < len(self.names) else ""

    def with_role(self, role: str) -> list[int]:
        """The columns whose names have that role."""
        return [at for at, name in enumerate(self.names[:MOST_COLUMNS]) if names.has_role(name, role)]

    def called(self, typed: str) -> list[int]:
        """The columns that a flag may mean by a name or a number, which may follow the sheet's name."""
        for name in (self.sheet.less_its_name(typed), typed):
            if name.isdecimal():
                return [at for at in self.places if str(at + 1) == name.lstrip("0")]
            key = names.key_of(name)
            if found := [at for at in self.places if key and names.key_of(self.name_at(at)) == key]:
                return found
        return []

    def to_type(self, at: int) -> str:
        """What to call a column in a flag: its name, if that is short and its own, or else its number."""
        name = names.easy_to_type(self.name_at(at))
        return name if len(name) < 40 and self.called(name) == [at] else str(at + 1)
