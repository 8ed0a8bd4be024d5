"""Text with commas, semicolons, tabs, bars or spaces between its cells."""

import csv
import re
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import islice, pairwise
from pathlib import Path
from typing import TextIO

from ...files.textfile import CONTROL_CODES, DOS_END_OF_FILE, SEPARATOR_HINT, ZERO_RUN, encoding_of
from ..cells import tidy_all
from ..refusal import RefusalError
from ..words import Words
from .sheet import Row, Rows, Sheet

LONGEST_LINE = 10_000_000
_SEPARATORS = "\t;|,，；"  # where two suit a file as well, the first is taken
_SPACES = " "
_LINES_TRIED = 50
_OPENING = 4096
_BYTES_EXAMINED = 1_000_000  # for the encoding
_ZEROS = "\ufffc"  # stands for zero bytes, which Python 3.10's csv does not take
_WINS = re.compile(r"\b(banker|player|tie) (wins?|won)\b", re.IGNORECASE)
_NOT_A_CELL = re.compile(r"\b(it is|it's|a|the|wins?|won)\b", re.IGNORECASE)


class TextFile:
    """A file that is read a line at a time, as often as is needed."""

    def __init__(self, path: Path, encoding: str | None) -> None:
        self.path = path
        self._errors = "strict" if encoding else "replace"
        with path.open("rb") as file:
            self.encoding = encoding or encoding_of(file.read(_BYTES_EXAMINED))

    def open(self) -> TextIO:
        return self.path.open(encoding=self.encoding, errors=self._errors)

    def opening(self) -> str:
        with self.open() as file:
            return file.read(_OPENING).lstrip("\ufeff")

    def lines(self) -> Generator[str, None, None]:
        """Each line, with its line end."""
        with self.open() as file:
            for number, line in enumerate(iter(partial(file.readline, LONGEST_LINE + 1), ""), 1):
                if len(line) > LONGEST_LINE:
                    raise RefusalError(f"it is too long: the limit is {LONGEST_LINE:,} characters.", number)
                if "\0" in line or DOS_END_OF_FILE in line or "\ufeff" in line:
                    line = re.sub("\0+", _ZEROS, line).lstrip("\ufeff").rstrip(DOS_END_OF_FILE)
                yield line


def refuse_if_binary(opening: str) -> None:
    """A stray control code does not make a file binary, and nor do a power cut's zeros."""
    text = ZERO_RUN.sub("", opening).rstrip("\x1a\0")
    codes = len(CONTROL_CODES.findall(text))
    is_all_zeros = len(opening) >= _OPENING and not text
    if is_all_zeros or (codes >= 3 and codes > len(text) / 20):
        raise RefusalError("this is a binary file. Save it as plain text, CSV or .xlsx.")


def sheet_of(file: TextFile) -> Sheet:
    with closing(file.lines()) as lines:
        filled = ((number, line) for number, line in enumerate(lines) if line.strip())
        first = dict(islice(filled, _LINES_TRIED))
    separator = _separator_of(list(first.values()))
    # In a double-spaced file, one empty line is no gap.
    spacing = min((below - above for above, below in pairwise(first)), default=1)
    rows = partial(_rows, file, separator, spacing)
    return Sheet("", "line", rows, is_split_at_spaces=separator == _SPACES)


def _separator_of(lines: list[str]) -> str:
    """The mark that splits most rows, and most evenly. Spaces win over one that splits only a few."""
    scores = {mark: _score(lines, mark) for mark in _SEPARATORS if any(mark in line for line in lines)}
    best = max(scores, key=scores.__getitem__, default=",")
    if scores and scores[best][0] >= 1 / 3:
        return best
    rows = _first_rows(lines, best)
    first_cells = [_NOT_A_CELL.sub("", row.cells[0]).strip("!. ") for row in rows]
    with_several_words = sum(len(cell.split()) > 1 for cell in first_cells)
    return _SPACES if 2 * with_several_words > len(rows) else best


def _score(lines: list[str], mark: str) -> tuple[float, float]:
    """The share of the first rows that a mark splits, and the share that it splits to one width."""
    rows = _first_rows(lines, mark)
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    if not widths:
        return 0, 0
    return widths.total() / len(rows), max(widths.values()) / len(rows)


def _first_rows(lines: list[str], separator: str) -> list[Row]:
    rows = []
    with suppress(csv.Error):  # which the reading itself will report
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            rows.append(Row(0, tidy_all(cells)))
    rows = [row for row in rows if row.filled]
    plain = [row for row in rows if not row.looks_like_a_remark]
    return plain if plain[1:] else rows


def _rows(file: TextFile, separator: str, spacing: int) -> Rows:
    end = above = 0  # the last lines of the latest row, and of the latest that was not empty
    with closing(file.lines()) as lines:
        for line in lines:
            start = end = end + 1
            text = _single_spaced(line) if separator == _SPACES else line
            if '"' in text:
                found, further_lines = _quoted_row(text, lines, separator, start)
                end += len(further_lines)
                line = "".join([line, *further_lines])
            else:  # as most are, and this is far quicker than csv
                found = text.rstrip("\n").split(separator)
            cells = tidy_all(found)
            if not any(cells) or (start == 1 and SEPARATOR_HINT.fullmatch(line[:20])):
                continue
            row = Row(start, cells, start - above > spacing, line[-1:] != "\n")
            if _ZEROS in line:
                row.damage = "it contains null bytes, perhaps from a power cut."
            above = end
            yield row


def _quoted_row(first: str, lines: Iterator[str], separator: str, start: int) -> tuple[list[str], list[str]]:
    """The cells of a row with quotation marks, and any further lines that it runs over."""
    further_lines = []

    def its_lines() -> Iterator[str]:
        yield first
        for line in lines:
            further_lines.append(line)
            yield line

    try:
        cells = next(csv.reader(its_lines(), delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise RefusalError(f"it cannot be read as CSV: {error}.", start) from None
    if further_lines:
        _check_quoted_lines(cells, separator, start)
    return cells, further_lines


def _single_spaced(line: str) -> str:
    """Keeps "Banker wins" in one cell, with a space that `tidy` turns back into a plain one."""
    return _WINS.sub("\\1\xa0\\2", " ".join(line.split())) + "\n"


def _check_quoted_lines(cells: list[str], separator: str, line: int) -> None:
    """A quoted cell may run over several lines, but a stray quotation mark must not swallow rows."""
    words = Words({})
    inner_lines = [inner for cell in cells for inner in cell.split("\n")[1:] if inner]
    for inner in inner_lines:
        parts = tidy_all(inner.split(separator))
        if len(parts) >= len(cells) or any(map(words.spell, parts)):
            raise RefusalError("a quotation mark is not closed, so the rows below it cannot be read.", line)
