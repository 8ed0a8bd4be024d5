"""Reads other people's recorded results, by what their columns are called and what their cells hold."""

from itertools import chain, islice
from pathlib import Path

from ...core import InputError
from ..textfile import open_text
from .hand_rows import read_hand_rows
from .layouts import layout_from_cells, layout_from_header
from .recording import MOST_BYTES, Recording, RowError
from .rows import Row, is_title, rows_of
from .shoe_lines import check_header, holds_whole_shoes, read_shoe_lines

_SAMPLE_ROWS = 300


def read_recorded(path: Path) -> Recording:
    recording = Recording()
    try:
        with open_text(path, MOST_BYTES) as file:
            rows = rows_of(file)
            sample = list(islice(rows, _SAMPLE_ROWS))
            _read(recording, sample, chain(sample, rows))
    except RowError as error:
        raise InputError(f"{path}, line {error.line}: {error}") from None
    if not recording.hands:
        raise InputError(f"{path} has no results in it.")
    return recording


def _read(recording: Recording, sample: list[Row], rows: "chain[Row]") -> None:
    """Works out the file's shape from the sample, and holds every row to it."""
    titles = next((place for place, row in enumerate(sample) if not is_title(row)), len(sample))
    body = [row for row in sample[titles:] if not row.names_a_shoe]
    if not body:
        return
    headings = [row for row in sample[:titles] if not row.names_a_shoe]
    layout = next(filter(None, (layout_from_header(row, body) for row in reversed(headings))), None)
    if layout:  # whatever follows a header must be results
        titles = 1 + [row.cells for row in sample].index(layout.header or [])
        headings = [row for row in headings if row.line < sample[titles - 1].line]
    if headings:
        recording.notes.append(f"skipped the heading that ends on line {headings[-1].line}.")
    data = islice(rows, titles, None)
    if not layout and holds_whole_shoes(body):
        if headings:
            check_header(headings[-1], body)
        read_shoe_lines(recording, data, body, named=len(body) + len(headings) < len(sample))
    else:
        read_hand_rows(recording, data, layout or layout_from_cells(body, headings), body)
