"""A quick look through a workbook's XML, for what python-calamine must not meet or does not show.

It allocates a whole rectangle for each sheet, so one stray far cell could take all the memory. And it
shows a formula with no saved value as an empty cell.
"""

import re
from collections.abc import Iterator
from typing import IO, NamedTuple
from zipfile import ZipFile

from ..refusal import RefusalError

_WORKSHEET = re.compile(r"xl/worksheets/[^/]+\.xml")
_FILLED_CELL = re.compile(rb' r="([A-Z]+)([0-9]+)"[^>/]*>(?!</)')
_FORMULA = re.compile(rb' r="([A-Z]+)[0-9]+"[^>/]*><f[^>]*(?:/>|>[^<]*</f>)(?:<v>([^<]*))?')
_ERROR = re.compile(rb' r="([A-Z]+)[0-9]+"[^>/]* t="e"')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)((?: [^>]*)?)/?>")
_ODS_REPEAT = re.compile(rb'-repeated="([0-9]+)"')
_ODS_MERGED_DOWN = re.compile(rb'number-rows-spanned="(?!1")')


class SheetSurvey(NamedTuple):
    cells: int  # in the rectangle from A1 to the furthest that are filled
    unsaved_columns: set[int]
    error_columns: set[int]


def surveys_of(archive: ZipFile) -> Iterator[SheetSurvey]:
    """One for each worksheet of an .xlsx, in order, or one for the whole of an .ods."""
    for name in sorted(archive.namelist(), key=lambda name: (len(name), name)):
        if _WORKSHEET.fullmatch(name) or name == "content.xml":
            with archive.open(name) as xml:
                yield _of_ods(xml) if name == "content.xml" else _of_xlsx(xml)


def _of_xlsx(xml: IO[bytes]) -> SheetSurvey:
    height = 0
    columns: set[bytes] = set()
    formulas: set[tuple[bytes, bytes]] = set()
    errors: set[bytes] = set()
    for piece in _whole_rows(xml):
        if filled := _FILLED_CELL.findall(piece):
            columns.update(dict(filled))
            height = max(height, int(filled[-1][1]))
        if b"<f" in piece:
            # Some programs save 0 for each formula, and work out none.
            formulas.update((column, value[:2]) for column, value in _FORMULA.findall(piece))
        if b't="e"' in piece:
            errors.update(_ERROR.findall(piece))
    saved = {column for column, value in formulas if value not in (b"", b"0")}
    unsaved = {column for column, _ in formulas} - saved
    width = max(map(_place_of, columns), default=0) + 1
    return SheetSurvey(height * width, set(map(_place_of, unsaved)), set(map(_place_of, errors)))


def _place_of(column: bytes) -> int:
    """0 for A, and 26 for AA."""
    number = 0
    for letter in column:
        number = 26 * number + letter - ord("A") + 1
    return number - 1


def _of_ods(xml: IO[bytes]) -> SheetSurvey:
    cells = height = width = row = column = 0
    for piece in _whole_rows(xml):
        if _ODS_MERGED_DOWN.search(piece):
            raise RefusalError("cells that are merged down cannot be read from an .ods. Save it as .xlsx.")
        for tag, attributes in _ODS_TAG.findall(piece):
            repeat = _ODS_REPEAT.search(attributes)
            times = int(repeat[1]) if repeat else 1
            if tag == b"table":
                cells += height * width
                height = width = row = 0
            elif tag == b"table-row":
                row += times
                column = 0
            else:
                column += times
                if b"value-type" in attributes:
                    height = row
                    width = max(width, column)
    return SheetSurvey(cells + height * width, set(), set())


def _whole_rows(xml: IO[bytes]) -> Iterator[bytes]:
    """The XML in pieces that each end with a row."""
    rest = b""
    while chunk := xml.read(1 << 18):
        piece, end_of_row, rest = (rest + chunk).rpartition(b"row>")
        yield piece + end_of_row
