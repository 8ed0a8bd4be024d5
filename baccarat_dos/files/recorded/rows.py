"""Step 1: a file as sheets of rows, whether it is delimited text, JSON, JSON Lines or a workbook."""

import csv
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, count, islice
from typing import Any, BinaryIO, NamedTuple, TextIO
from zipfile import ZipFile

from ..textfile import CONTROL_CODES, INVISIBLE, SEPARATOR_HINT
from .recording import RowError

MOST_BYTES = 500_000_000  # of a file, and of a workbook once it is unpacked
MOST_JSON, LONGEST_LINE, DEEPEST, _SAMPLE = 250_000_000, 10_000_000, 50, 300
_PADDING = " ,;\t\r\n\"'“”‘’"
_JSON = re.compile(r'\s*(\[\s*)*(\{\s*["}]|\[\s*(["\]]|[0-9]+\s*,))')
# A # may also head a column, number a shoe or start a spreadsheet's error.
_REMARK = re.compile(r"""\s*["']?#(?![,;\t"0-9]|n/a|[a-z/0]+[!?])|[-=|: ]+$""", re.IGNORECASE)


class Row(NamedTuple):
    line: int  # 0 for the end of one of JSON's lists
    cells: list[str]
    whole: bool = True  # only a file's last row can lack its line end

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    @property
    def width(self) -> int:
        return max((place for place, cell in enumerate(self.cells, 1) if cell), default=0)

    def cell(self, at: int = -1) -> str:
        return self.cells[at] if 0 <= at < len(self.cells) else ""


class Sheet:
    def __init__(self, name: str, unit: str, rows: Iterable[Row], head: Iterable[Row] | None = None) -> None:
        self.name, self.unit, self.is_json = name, unit, head is not None
        self.names: list[str] = []  # of the columns
        filled = (row for row in rows if any(row.cells) or not row.line)
        self.sample = [row for row in islice(head or filled, _SAMPLE) if any(row.cells)]
        self.rows: Iterable[Row] = filled if head else chain(self.sample, filled)


def tidy(value: Any) -> str:
    if isinstance(value, list):  # perhaps of cards. Written so, it is never taken for results.
        return f"[{'+'.join(map(tidy, value[:4]))}]"
    text = "" if value is None else str(value.get("rank", "{}") if isinstance(value, dict) else value)
    return text if text.isascii() else unicodedata.normalize("NFKC", INVISIBLE.sub("", text))


def sheets_of(file: TextIO) -> list[Sheet]:
    # Strips a byte-order mark, DOS's end of file, and what a power cut leaves.
    lines = (line.lstrip("\ufeff").rstrip("\x1a\0") for line in iter(partial(file.readline, MOST_JSON), ""))
    head = list(islice(lines, 9))
    if not _JSON.match(opening := "".join(head)):
        return [Sheet("", "line", _delimited(chain(head, lines)))]
    if re.match(r".*[\]}]\s*\n[\[{]", opening.lstrip()):  # no one document reads so
        first = list(islice(items := map(_parsed, chain(head, lines), count()), _SAMPLE))
        return list(_lists("", "line", [first], [chain(first, items)]))
    if len(opening := opening + file.read(MOST_JSON).rstrip("\x1a\0")) >= MOST_JSON:
        raise RowError(0, f"the limit for JSON is {MOST_JSON // 10**6} MB. Save it as JSON Lines or CSV.")
    whole = found if isinstance(found := _parsed(opening, 0), list) else [found]
    with suppress(AttributeError, IndexError, ValueError):  # plain lists of one length are columns
        if all(type(each) is list and type(each[1]) in (str, float) for each in found.values()):
            whole = [dict(zip(found, row, strict=True)) for row in zip(*found.values(), strict=True)]
    return list(_lists("", "item", [whole], [whole]))


def _delimited(lines: Iterator[str]) -> Iterator[Row]:
    def plain() -> Iterator[tuple[int, str]]:
        for number, line in enumerate(lines, 1):
            if len(line) > LONGEST_LINE:
                raise RowError(number, f"it is too long: the limit is {LONGEST_LINE:,} characters.")
            if CONTROL_CODES.search(line := tidy(line)):
                raise RowError(0, "this is a binary file. Save it as plain text, CSV or .xlsx.")
            if line.strip() and not (_REMARK.match(line) or SEPARATOR_HINT.fullmatch(line[:20])):
                yield number, line

    sample = list(islice(rest := plain(), 50))
    marks = Counter(mark for _, line in sample for mark in "\t;,|" if mark in re.sub(r'"[^"]*"', "", line))
    separator = next((mark for mark, times in marks.most_common(1) if times * 3 >= len(sample)), " ")
    for number, line in (numbered := chain(sample, rest)):
        more = islice(numbered, 20)  # a quoted cell may run on
        while line.count('"') % 2 and line.endswith("\n") and f'{separator}"' in separator + line:
            if not (following := next(more, None)):
                raise RowError(number, "a quotation mark is never closed.")
            line = f"{line[:-1]} {following[1]}"
        cells = line.split(separator.strip(" ") or None)
        if '"' in line:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        yield Row(number, [cell.strip(_PADDING) for cell in cells], line.endswith("\n"))


def workbook(file: BinaryIO) -> list[Sheet]:
    from openpyxl import load_workbook  # slow to import

    def rows(sheet: Any) -> Iterator[Row]:
        sheet.reset_dimensions()  # some programs state them wrongly
        for number, values in enumerate(islice(sheet.values, 2**20), 1):
            cells = [tidy(value).strip(_PADDING) for value in values]
            if any(cells) and not _REMARK.match(",".join(cells).lstrip(",")):
                yield Row(number, cells)

    try:
        if sum(part.file_size for part in ZipFile(file).infolist()) <= MOST_BYTES:
            book = load_workbook(file, read_only=True, data_only=True)
            return [Sheet(sheet.title, "row", list(rows(sheet))) for sheet in book.worksheets]
    except Exception as error:  # openpyxl has no one error for damage
        raise RowError(0, "this is no .xlsx workbook, or is a damaged one. Save it as CSV.") from error
    raise RowError(0, f"the limit for a workbook is {MOST_BYTES // 10**6} MB, once unpacked.")


def _parsed(text: str, lines_above: int) -> Any:
    try:
        return json.loads(text, parse_int=str) if text.strip() else ""
    except json.JSONDecodeError as error:
        raise RowError(lines_above + error.lineno, f"it cannot be read as JSON: {error.msg}.") from None


def _flat(item: Any, name: str = "") -> dict[str, Any]:
    """An object's values, by their dotted names."""
    if not isinstance(item, dict) or {"rank", "suit"} <= item.keys():  # a card is one value
        return {name[1:]: "null" if item is None else item}
    return {key: value for part in item for key, value in _flat(item[part], f"{name}.{part}").items()}


def _lists(name: str, unit: str, head: list[list[Any]], every: Iterable[Iterable[Any]]) -> Iterator[Sheet]:
    """A sheet for the lists at one place in a document, whose first few are `head`, then for those within."""
    sample = list(map(_flat, islice(chain(*head), _SAMPLE)))
    keys = list(dict.fromkeys(key for item in sample for key in item if key))[:_SAMPLE]
    are_rows = len(head) > 1 and all(isinstance(item.get(""), str) for item in sample)

    def rows(lists: Iterable[Iterable[Any]]) -> Iterator[Row]:
        numbers = count(1)
        for found in lists:
            for item in [found] if are_rows else found:
                values = map(_flat(item).get, keys) if keys else item if isinstance(item, list) else [item]
                yield Row(next(numbers), [tidy(value).strip() for value in values])
            yield from [Row(0, [])] * bool(keys)

    def within(items: Iterable[Any], key: str) -> Iterator[list[Any]]:
        return (found for item in items if isinstance(found := _flat(item).get(key), list))

    if any(f"{name}.{key}".count(".") > DEEPEST for key in ("", *keys)):
        raise RecursionError
    sheet = Sheet(name.strip("."), unit, rows(every), rows(head))
    sheet.names = keys
    yield sheet
    for key in (*keys, ""):
        inner = [item[key] for item in sample if isinstance(item.get(key), list)]
        if any(key or isinstance(first, dict | list) for found in inner for first in found[:1]):
            yield from _lists(f"{name}.{key}", "item", inner, within(chain.from_iterable(every), key))
