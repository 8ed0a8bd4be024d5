"""Text with commas, semicolons, tabs, bars or spaces between its cells."""

import csv
import re
from collections import Counter, deque
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from ...files.textfile import CONTROL_CODES, SEPARATOR_HINT, ZERO_RUN, open_text
from ..cells import tidy_all
from ..refusal import RefusalError
from .sheet import NEVER_CLOSED, ZERO_BYTES, Row, Rows, Sheet

LONGEST_LINE = 10_000_000
_SEPARATORS = "\t;|,，；"  # where two suit a file as well, the first is taken
_SPACES = " "
_ROWS_TRIED = 50
_MOST_LINES_A_ROW = 200
_OPENING = 4096
_WINS = {form(word) for word in ("win", "wins", "wins!", "won") for form in (str.lower, str.upper, str.title)}
_NOT_A_CELL = re.compile(r"\b(it is|it's|a|the|wins?|won)\b", re.IGNORECASE)

_Line = tuple[int, str]  # with its number


def opening_of(path: Path, encoding: str | None) -> str:
    with open_text(path, encoding=encoding) as file:
        return file.read(_OPENING).lstrip("\ufeff")


def refuse_if_binary(opening: str) -> None:
    """A stray control code does not make a file binary, and nor do a power cut's zeros."""
    text = ZERO_RUN.sub("", opening).rstrip("\x1a\0")
    codes = len(CONTROL_CODES.findall(text))
    is_all_zeros = len(opening) >= _OPENING and not text
    if is_all_zeros or (codes >= 3 and codes > len(text) / 20):
        raise RefusalError("this is a binary file. Save it as plain text, CSV or .xlsx.")


def lines_of(path: Path, encoding: str | None) -> Generator[_Line, None, None]:
    """Each line, with its line end. One that a run of zero bytes breaks comes in pieces, with one number."""
    with open_text(path, encoding=encoding) as file:
        for number, line in enumerate(iter(partial(file.readline, LONGEST_LINE + 1), ""), 1):
            if len(line) > LONGEST_LINE:
                raise RefusalError(f"it is too long: the limit is {LONGEST_LINE:,} characters.", number)
            if "\0" in line or "\x1a" in line or "\ufeff" in line:
                yield from ((number, piece) for piece in _pieces_of(line))
            else:
                yield number, line


def _pieces_of(line: str) -> Iterator[str]:
    """What stands between runs of zero bytes, and one zero for each run."""
    pieces = ZERO_RUN.split(line.lstrip("\ufeff").rstrip("\x1a"))  # which ends a DOS file
    yield pieces[0].rstrip("\0").replace("\0", "\ufffd")
    for piece in pieces[1:]:
        yield "\0"
        yield piece.replace("\0", "\ufffd")


def sheet_of(path: Path, encoding: str | None = None) -> Sheet:
    with closing(lines_of(path, encoding)) as lines:
        first = list(islice((each for each in lines if each[1].strip()), _ROWS_TRIED + _MOST_LINES_A_ROW))
    separator = _separator_of(first)

    def rows() -> Rows:
        with closing(lines_of(path, encoding)) as lines:
            yield from _rows(lines, separator)

    return Sheet("", "line", rows, is_split_at_spaces=separator == _SPACES)


def _separator_of(lines: list[_Line]) -> str:
    """The mark that splits most rows, and most evenly. Spaces win over one that splits only a few."""
    scores = {mark: _score(lines, mark) for mark in _SEPARATORS if any(mark in line for _, line in lines)}
    best = max(scores, key=scores.__getitem__, default=",")
    if scores and scores[best][0] >= 1 / 3:
        return best
    rows = _first_rows(lines, best)
    first_cells = [_NOT_A_CELL.sub("", row.cells[0]).strip("!. ") for row in rows]
    with_several_words = sum(len(cell.split()) > 1 for cell in first_cells)
    return _SPACES if 2 * with_several_words > len(rows) else best


def _score(lines: list[_Line], mark: str) -> tuple[float, float]:
    """The share of the first rows that a mark splits, and the share that it splits to one width."""
    rows = _first_rows(lines, mark)
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1 and not row.damage)
    if not widths:
        return 0, 0
    return widths.total() / len(rows), max(widths.values()) / len(rows)


def _first_rows(lines: list[_Line], separator: str) -> list[Row]:
    rows = list(_rows(iter(lines), separator))
    plain = [row for row in rows if not row.looks_like_a_remark]
    return (plain if plain[1:] else rows)[:_ROWS_TRIED]


def _rows(lines: Iterator[_Line], separator: str) -> Rows:
    read_ahead: deque[_Line] = deque()
    is_after_a_gap = False
    while numbered := read_ahead.popleft() if read_ahead else next(lines, None):
        number, line = numbered
        damage = ""
        found: list[str] | None
        if '"' not in line:
            found = line.split(None if separator == _SPACES else separator)
        elif (found := _split_if_closed(line, separator)) is None:
            line, damage = _whole_record(line, separator, lines, read_ahead)
            found = next(_reader([line], separator))
        cells = tidy_all(found, line)
        if separator == _SPACES:
            cells = _with_wins_joined(cells)
        if line == "\0":
            yield Row(number, [""], damage=ZERO_BYTES)
        elif not any(cells):
            is_after_a_gap = True
        elif number > 1 or not SEPARATOR_HINT.fullmatch(line[:20]):
            yield Row(number, cells, is_after_a_gap, line[-1] != "\n", damage)
            is_after_a_gap = False


def _with_wins_joined(words: list[str]) -> list[str]:
    """Keeps "Banker wins" together, where spaces part the cells."""
    cells: list[str] = []
    for word in words:
        if word in _WINS and cells and cells[-1].lower() in ("banker", "player", "tie"):
            cells[-1] += f" {word}"
        else:
            cells.append(word)
    return cells


def _reader(lines: list[str], separator: str, *, strict: bool = False) -> Any:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _split_if_closed(text: str, separator: str) -> list[str] | None:
    """Its cells, or None if it ends inside quotation marks, which makes the library ask for another line."""
    reader = _reader([text, ""], separator)
    cells: list[str] = next(reader)
    return cells if reader.line_num == 1 else None


def _whole_record(
    line: str, separator: str, lines: Iterator[_Line], read_ahead: deque[_Line]
) -> tuple[str, str]:
    """The line with those that its quoted cell runs on over, or else alone, with its damage.

    An open quotation mark must not swallow the rows below it, so those are left in `read_ahead`.
    """
    record = line
    for taken in range(_MOST_LINES_A_ROW):
        if taken == len(read_ahead):
            read_ahead.extend(islice(lines, 1))
        if taken == len(read_ahead) or len(record) > csv.field_size_limit() // 2:
            break
        following = read_ahead[taken][1]
        record += following
        if '"' in following and _split_if_closed(record, separator) is not None:
            if not _is_well_quoted(record, separator):
                break
            for _ in range(taken + 1):
                read_ahead.popleft()
            return record, ""
    return line.replace('"', "'"), NEVER_CLOSED


def _is_well_quoted(record: str, separator: str) -> bool:
    try:
        cells = next(_reader([record], separator, strict=True))
    except csv.Error:
        return False
    are_ditto_marks = any(cell.startswith("\n") and cell.endswith(separator) for cell in cells)
    return not are_ditto_marks
