"""An .xlsx, .xls or .ods workbook, which python-calamine decodes."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from ..cells import tidy
from ..refusal import RefusalError
from .sheet import Row, Rows, Sheet
from .survey import SheetSurvey, surveys_of

MOST_BYTES = 500_000_000  # once it is unpacked
MOST_CELLS = 15_000_000  # at about 100 bytes each
_ZIP = b"PK\3\4"
_XLS = b"\xd0\xcf\x11\xe0"
# The last python-calamine for Python 3.10 lacks these options, and shows an error as an empty cell.
_HAS_OPTIONS = sys.version_info >= (3, 11)
_WITH_ERRORS = {"preserve_errors": True} if _HAS_OPTIONS else {}


class _Merge(NamedTuple):
    """Merged cells. Rows count from 1, and columns from 0."""

    top: int
    bottom: int
    left: int
    right: int


def is_workbook(path: Path) -> bool:
    return _signature_of(path) in (_ZIP, _XLS)


def _signature_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(len(_ZIP))


def sheets_of(path: Path) -> list[Sheet]:
    try:
        return list(_sheets(path))
    except (RefusalError, MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # damage may make the library panic, which is no Exception
        why = "this is not a workbook, or it is damaged or has a password. Save it as CSV."
        raise RefusalError(why) from error


def _sheets(path: Path) -> Iterator[Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    surveys: list[SheetSurvey] = []
    is_ods = False
    if _signature_of(path) == _ZIP:  # an .xls is small enough by its format
        with ZipFile(path) as archive:
            surveys = _within_the_limits(archive)
            is_ods = "content.xml" in archive.namelist()
    with path.open("rb") as file:
        book: Any = CalamineWorkbook.from_filelike(file)
    options = {"load_merged_cells": not is_ods} if _HAS_OPTIONS else {}
    worksheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    for place, about in enumerate(worksheets):
        cells = book.get_sheet_by_name(about.name, **options)
        ranges = [] if is_ods else cells.merged_cell_ranges or []
        merges = [_Merge(top + 1, bottom + 1, left, right) for (top, left), (bottom, right) in ranges]
        sheet = Sheet(about.name, "row", partial(_rows, cells, merges))
        sheet.is_hidden = about.visible != SheetVisibleEnum.Visible
        for survey in surveys[place : place + 1]:
            sheet.unsaved_columns = survey.unsaved_columns | (set() if _HAS_OPTIONS else survey.error_columns)
        yield sheet


def _within_the_limits(archive: ZipFile) -> list[SheetSurvey]:
    if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
        raise RefusalError(f"the limit for a workbook is {MOST_BYTES // 10**6} MB, once unpacked.")
    surveys = list(surveys_of(archive))
    if not surveys:
        raise RefusalError("this is not an .xlsx or .ods workbook. Save it as one, or as CSV.")
    if sum(survey.cells for survey in surveys) > MOST_CELLS:
        raise RefusalError(
            f"the limit for a workbook is {MOST_CELLS:,} cells, from A1 to each sheet's furthest filled cell."
            " Delete any stray cell far from the rest."
        )
    return surveys


def _rows(cells: Any, merges: list[_Merge]) -> Rows:
    """A cell that is merged down a column stands for each row that it covers."""
    wide = defaultdict(list)
    for merge in merges:
        if merge.right > merge.left:
            wide[merge.top].append(merge.left)
    runs = defaultdict(list)
    for merge in _runs_among(merges):
        runs[merge.top].append(merge)

    open_runs: dict[_Merge, str] = {}
    last = 0
    end = max((merge.bottom for merge in merges), default=0)
    for number, found in enumerate(_texts(cells, end), 1):
        if open_runs or number in runs:
            open_runs = {merge: text for merge, text in open_runs.items() if merge.bottom >= number}
            for merge in runs.get(number, ()):
                open_runs[merge] = Row(number, found).cell(merge.left)
            for merge, text in open_runs.items():
                found += [""] * (merge.left + 1 - len(found))
                found[merge.left] = text
        while found and not found[-1]:
            found.pop()
        if found:
            yield Row(number, found, is_after_a_gap=number > last + 1, merged=wide.get(number, ()))
            last = number


def _texts(cells: Any, fewest_rows: int) -> Iterator[list[str]]:
    """The cells of each row from the first, as text. The library starts at the first filled column."""
    if cells.start is None:
        return
    margin = [""] * cells.start[1]
    for values in cells.iter_rows(**_WITH_ERRORS):
        try:
            texts = [*margin, *map(_cached_text_of, values)]
        except TypeError:  # an error cannot be hashed
            texts = [*margin, *map(_text_of, values)]
        yield texts
    for _ in range(cells.end[0] + 1, fewest_rows):
        yield []


def _text_of(value: Any) -> str:
    if isinstance(value, str):
        return tidy(value)
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(getattr(value, "value", value))  # an error has its text, such as #REF!, as its value


_cached_text_of = lru_cache(4096, typed=True)(_text_of)


def _runs_among(merges: list[_Merge]) -> Iterator[_Merge]:
    """Those that go down a column, unless its cells are all of one height, and so are only tall."""
    by_column = defaultdict(list)
    for merge in sorted(merges):
        if merge.bottom > merge.top:
            by_column[merge.left].append(merge)
    for column in by_column.values():
        heights = {merge.bottom - merge.top for merge in column}
        have_no_gaps = all(below.top == above.bottom + 1 for above, below in pairwise(column))
        are_only_tall = len(column) >= 5 and len(heights) == 1 and have_no_gaps
        if not are_only_tall:
            yield from column
