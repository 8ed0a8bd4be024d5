"""What every format is read as: sheets of rows of tidy cells."""

import re
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import islice

from ..names import easy_to_type

SAMPLE_ROWS = 300
MOST_COLUMNS = 1000  # that may have a role. A shoe may run on past them.
# A # may also head a column, number a shoe or start a spreadsheet's error.
_REMARK = re.compile(r"#(?![0-9]|n/a|[a-z/0]+[!?])|[-=|:+_*` ]{3,}$", re.IGNORECASE)


@dataclass(slots=True)
class Row:
    """A row that is not empty."""

    line: int
    cells: list[str]
    is_after_a_gap: bool = False
    may_be_cut: bool = False  # it has no line end, which is also how many editors save a last line
    damage: str = ""  # why its cells cannot be trusted
    starts_a_list: bool = False  # in JSON
    merged: Sequence[int] = ()  # the place of each cell that spans columns

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def width(self) -> int:
        """The number of cells, up to the last that is filled."""
        width = len(self.cells)
        while width and not self.cells[width - 1]:
            width -= 1
        return width

    @property
    def looks_like_a_remark(self) -> bool:
        """Whether it starts with #, or is a ruled line."""
        return bool(_REMARK.match(self.text))

    def repeats(self, other: "Row") -> bool:
        """Whether it is the same as far as both go. There may be more beside either."""
        if self.cells[0] != other.cells[0]:
            return False
        width = min(self.width, other.width)
        return (width > 1 or self.width == other.width) and self.cells[:width] == other.cells[:width]

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


Rows = Generator[Row, None, None]


@dataclass(eq=False)
class Sheet:
    """A text file, a workbook's sheet, or the lists at one place in JSON."""

    name: str
    unit: str  # what one of its rows is called
    rows: Callable[[], Rows]  # starts again from the top each time
    keys: list[str] = field(default_factory=list)  # of JSON's objects, which need no header
    lines_with_no_list: list[int] = field(default_factory=list)  # where other items hold one
    unsaved_columns: set[int] = field(default_factory=set)  # whose formulas have no saved values
    parent: "Sheet | None" = None  # the one whose items hold its lists
    is_json: bool = False
    is_hidden: bool = False
    is_split_at_spaces: bool = False
    sample: list[Row] = field(init=False)

    def __post_init__(self) -> None:
        with closing(self.rows()) as rows:
            self.sample = list(islice(rows, SAMPLE_ROWS))

    @property
    def is_workbook(self) -> bool:
        return self.unit == "row"

    @property
    def noun(self) -> str:
        return "list" if self.is_json else "sheet"

    def less_its_name(self, typed: str) -> str:
        """A column's name as a flag gave it, without this sheet's before it, as in `friday.final`."""
        for prefix in (f"{easy_to_type(self.name)}.", f"{self.name}."):
            if self.name and typed.lower().startswith(prefix.lower()):
                return typed[len(prefix) :]
        return typed

    def place_of(self, line: int) -> str:
        """Such as `line 5`, or `Friday row 5`."""
        return f"{self.name} {self.unit} {line}".strip()

    def is_within(self, other: "Sheet") -> bool:
        return self.parent is not None and (self.parent is other or self.parent.is_within(other))
