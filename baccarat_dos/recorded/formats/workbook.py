"""An .xlsx workbook. openpyxl decodes it, but its own rows would cost memory for every empty cell."""

import sys
import warnings
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import IO, Any, NamedTuple
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from ..cells import UNSAVED, tidy
from ..refusal import RefusalError
from .sheet import Row, Rows, Sheet

MOST_BYTES = 500_000_000  # once it is unpacked
_LAST_ROW = 1_048_576
_LAST_COLUMN = 16_384
_NAMESPACE = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"


class _Merge(NamedTuple):
    """Merged cells. Rows count from 1, and columns from 0."""

    name: str
    top: int
    bottom: int
    left: int
    right: int


def is_workbook(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"PK\3\4"


def sheets_of(path: Path) -> list[Sheet]:
    try:
        with path.open("rb") as file, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl's, about styles
            if sum(part.file_size for part in ZipFile(file).infolist()) > MOST_BYTES:
                raise RefusalError(f"the limit for a workbook is {MOST_BYTES // 10**6} MB, once unpacked.")
            return list(_sheets(file))
    except (RefusalError, MemoryError):
        raise
    except Exception as error:  # openpyxl has no one error for damage
        if "out of memory" in str(error):  # as the XML parser says it
            raise MemoryError from error
        raise RefusalError("this is no .xlsx workbook, or is a damaged one. Save it as CSV.") from error


def _sheets(file: IO[bytes]) -> Iterator[Sheet]:
    # These are slow to import.
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.styles.stylesheet import apply_stylesheet
    from openpyxl.worksheet._reader import WorkSheetParser

    reader: Any = ExcelReader(file, read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    book = reader.wb
    apply_stylesheet(reader.archive, book)
    for sheet, link in reader.parser.find_sheets():
        if "chartsheet" in link.Type:
            continue
        with reader.archive.open(link.target) as xml:
            parser = WorkSheetParser(
                xml,
                reader.shared_strings,
                data_only=True,
                epoch=book.epoch,
                date_formats=book._date_formats,
                timedelta_formats=book._timedelta_formats,
            )
            grid = _Grid(xml, parser)
        yield Sheet(sheet.name, "row", partial(_rows, grid), is_hidden=sheet.state != "visible")


class _Grid:
    """A sheet's filled rows by their numbers, each up to its last filled cell, and its merged cells."""

    def __init__(self, xml: IO[bytes], parser: Any) -> None:
        self.rows: dict[int, list[str]] = {}
        self.merges: list[_Merge] = []
        self._parser = parser
        self._formulas_worth_0: list[tuple[list[str], int]] = []
        self._has_other_formulas = False
        all_rows = Element("")
        for event, element in iterparse(xml, ("start", "end")):
            if event == "start":
                if element.tag == f"{_NAMESPACE}sheetData":
                    all_rows = element
            elif element.tag == f"{_NAMESPACE}row":
                self._add_row(element)
                all_rows.clear()
            elif element.tag == f"{_NAMESPACE}mergeCell":
                self._add_merge(element.attrib["ref"])
        if not self._has_other_formulas:  # some programs save 0 for each formula, and work out none
            for cells, at in self._formulas_worth_0:
                cells[at] = UNSAVED

    def _add_row(self, row: Element) -> None:
        parser = self._parser
        parser.row_counter = int(float(row.get("r", parser.row_counter + 1)))
        parser.col_counter = 0
        if not any(map(len, row)):  # its cells have only formats
            return
        cells: list[str] = []
        for element in row:
            cell = parser.parse_cell(element)
            text = "" if cell["value"] is None else tidy(str(cell["value"]))
            at = min(cell["column"], _LAST_COLUMN) - 1
            if element.find(f"{_NAMESPACE}f") is not None:
                text = self._formula(text, element, cells, at)
            if text:
                cells += [""] * (at + 1 - len(cells))
                cells[at] = sys.intern(text)
        if cells:
            self.rows[parser.row_counter] = cells

    def _formula(self, saved: str, element: Element, cells: list[str], at: int) -> str:
        if saved == "0":
            self._formulas_worth_0.append((cells, at))
        elif saved or element.get("t") == "str":  # which may be saved as empty text
            self._has_other_formulas = True
        else:
            return UNSAVED
        return saved

    def _add_merge(self, name: str) -> None:
        from openpyxl.utils import range_boundaries

        left, top, right, bottom = range_boundaries(name)
        if left and top and right and bottom:
            self.merges.append(_Merge(name, top, min(bottom, _LAST_ROW), left - 1, right - 1))


def _rows(grid: _Grid) -> Rows:
    """A cell that is merged down a column stands for each row that it covers."""
    filled = [
        merge for merge in grid.merges if any(grid.rows.get(merge.top, [])[merge.left : merge.left + 1])
    ]
    wide = defaultdict(list)
    for merge in filled:
        if merge.right > merge.left:
            wide[merge.top].append((merge.left, merge.name))
    runs = defaultdict(list)
    for merge in _runs_among(filled):
        runs[merge.top].append(merge)

    open_runs: list[_Merge] = []
    last = 0
    end = max([0, *grid.rows, *(merge.bottom for merge in filled)])
    for number in range(1, min(end, _LAST_ROW) + 1):
        cells = list(grid.rows.get(number, ()))
        open_runs = [merge for merge in open_runs if merge.bottom >= number]
        for merge in open_runs:
            cells += [""] * (merge.left + 1 - len(cells))
            cells[merge.left] = grid.rows[merge.top][merge.left]
        open_runs += runs.get(number, ())
        if cells:
            yield Row(number, cells, is_after_a_gap=number > last + 1, merged=wide.get(number, ()))
            last = number


def _runs_among(merges: list[_Merge]) -> Iterator[_Merge]:
    """Those that go down a column, unless its cells are all of one height, and so are only tall."""
    by_column = defaultdict(list)
    for merge in sorted(merges, key=lambda merge: merge.top):
        if merge.bottom > merge.top:
            by_column[merge.left].append(merge)
    for column in by_column.values():
        heights = {merge.bottom - merge.top for merge in column}
        have_no_gaps = all(below.top == above.bottom + 1 for above, below in pairwise(column))
        are_only_tall = len(column) >= 5 and len(heights) == 1 and have_no_gaps
        if not are_only_tall:
            yield from column
