"""Lines as rows of tidy cells, whatever separates them."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import partial
from itertools import chain, count, islice
from typing import NamedTuple, TextIO

from ..textfile import CONTROL_CODES, INVISIBLE, SEPARATOR_HINT
from . import cells
from .recording import RowError

_LONGEST_LINE = 10_000_000
_MOST_LINES_A_ROW = 20
_PADDING = " ,;\t\r\n\"'“”‘’"
_CARD_COLUMN = re.compile(r"(p|b|player|banker)[ _]?c?[123]")
_COLUMN_NAME = re.compile(r"winner|outcome|result|shoe|hand")
_STARTS_WITH_RESULTS = re.compile(r"[\W\d]*(?:[pbt]\W*){2}[pbt]+\b")
_RESULTS = re.compile(r"(?:player|banker|tie|[\Wpbte])+")
SHOE_NAME = re.compile(r"\W*shoe\W*(?:number|num|no|id)?\W*[0-9]+\b[^\w]*")


class Row(NamedTuple):
    """Cells are in lower case. Only a file's last row can lack its line end, and so be not `whole`."""

    line: int
    cells: list[str]
    whole: bool

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    @property
    def names_a_shoe(self) -> bool:
        return "shoe" in "".join(self.cells[:2]) and bool(SHOE_NAME.fullmatch(self.text))


def holds(read: Callable[[str], object], cell: str) -> bool:
    try:
        read(cell)
    except ValueError:
        return False
    return True


def is_title(row: Row) -> bool:
    """Whether it has a real word, and could not be results with a slip of the finger."""
    filled = [cell for cell in row.cells if cell]
    if row.names_a_shoe or sum(bool(_CARD_COLUMN.fullmatch(cell)) for cell in filled) >= 4:
        return True
    if (label := SHOE_NAME.match(row.text)) and _RESULTS.fullmatch(row.text, label.end()):
        return False
    if _STARTS_WITH_RESULTS.match(row.text):
        return False
    if any(map(_COLUMN_NAME.fullmatch, filled)):
        return True
    data = sum(map(_is_data, filled))
    if 2 * data >= len(filled) and data > (len(filled) > 1):
        return False
    return any(map(_is_real_word, re.findall(r"[^\W_]+", row.text)))


def _is_data(cell: str) -> bool:
    return any(holds(read, cell) for read in (cells.winner, cells.whole, cells.cards, float))


def _is_real_word(word: str) -> bool:
    mostly_results = sum(letter in "pbt" for letter in word) > 0.6 * len(word)
    return (
        len(word) > 2
        and not word.isdigit()
        and not mostly_results
        and not get_close_matches(word, ("banker", "player", "tie"), 1, 0.75)
    )


def _lines(file: TextIO) -> Iterator[tuple[int, str]]:
    for number, line in zip(count(1), iter(partial(file.readline, _LONGEST_LINE), "")):
        if len(line) == _LONGEST_LINE:
            raise RowError(number, f"it is too long: the limit is {_LONGEST_LINE:,} characters.")
        if not line.isascii():
            line = unicodedata.normalize("NFKC", INVISIBLE.sub("", line))
        line = line.rstrip("\x1a\0")  # DOS's end of file, and what a power cut leaves
        if CONTROL_CODES.search(line):
            raise RowError(number, "this is a binary file. Save it as plain text or CSV.")
        if line.strip():
            yield number, line.lower()


def _is_remark(line: str) -> bool:
    """Whether it is a comment. A # may also head a column, number a shoe or start a spreadsheet's error."""
    return bool(
        re.match(r"""\s*["']?#(?![,;\t"0-9]|n/a|[a-z/0]+[!?])""", line)
        or SEPARATOR_HINT.fullmatch(line.strip())
    )


def rows_of(file: TextIO) -> Iterator[Row]:
    lines = (
        (number, line)
        for number, line in _lines(file)
        if not (("#" in line or "=" in line) and _is_remark(line))
    )
    sample = list(islice(lines, 50))
    marks = Counter(mark for _, line in sample for mark in "\t;,|" if mark in re.sub(r'"[^"]*"', "", line))
    separator, lines_with_it = max(marks.items(), key=lambda item: item[1], default=(" ", 0))
    if lines_with_it * 3 < len(sample):  # it is only in a title
        separator = " "
    rest = chain(sample, lines)
    for number, line in rest:
        if '"' in line:
            line, found = _quoted(number, line, separator, rest)
        else:
            found = line.split(None if separator == " " else separator)
        found = [each.strip(_PADDING) for each in found]
        if any(found):
            yield Row(number, found, line.endswith("\n"))


def _quoted(number: int, line: str, separator: str, rest: Iterator[tuple[int, str]]) -> tuple[str, list[str]]:
    """Splits a row with quotes, taking more lines from `rest` if a quoted cell runs on."""
    more = islice(rest, _MOST_LINES_A_ROW)
    while line.count('"') % 2 and line.endswith("\n") and (line.startswith('"') or f'{separator}"' in line):
        following = next(more, None)
        if not following:
            raise RowError(number, "a quotation mark is never closed.")
        line += following[1]
    try:
        return line, next(
            csv.reader([line.strip("\n").replace("\n", " ")], delimiter=separator, skipinitialspace=True)
        )
    except csv.Error as error:
        raise RowError(number, f"it cannot be read as CSV: {error}.") from error
