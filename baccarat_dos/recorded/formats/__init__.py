"""Turns a file into sheets of rows, whether it is text, JSON or a workbook. It knows nothing of shapes."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from ...files.textfile import STANDARD_INPUT, check_size, reading
from . import jsonfile, text, workbook
from .sheet import Sheet

MOST_BYTES = 500_000_000
_CHUNK = 1 << 20


@contextmanager
def as_a_file(path: Path) -> Iterator[Path]:
    """A file that can be read more than once: itself, or a copy of what comes down a pipe."""
    is_a_device = path.parent in (Path("/dev"), Path("/dev/fd"))
    if not is_a_device and os.path.isfile(path):  # noqa: PTH113 (Path's own can raise)
        with reading(path):
            check_size(path, path.stat().st_size, MOST_BYTES)
            yield path
        return
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, reading(path):
        copy = Path(folder) / "copy"
        is_piped_in = path == STANDARD_INPUT and sys.stdin is not None
        # Opening a named pipe waits for its writer.
        with (
            nullcontext(sys.stdin.buffer) if is_piped_in else path.open("rb") as pipe,
            copy.open("wb") as file,
        ):
            while chunk := pipe.read(_CHUNK):
                check_size(path, file.tell() + len(chunk), MOST_BYTES)
                file.write(chunk)
        yield copy


def sheets_of(path: Path, encoding: str | None) -> list[Sheet]:
    if workbook.is_workbook(path):
        return workbook.sheets_of(path)
    file = text.TextFile(path, encoding)
    opening = file.opening()
    text.refuse_if_binary(opening)
    return jsonfile.sheets_of(file) if jsonfile.is_json(opening) else [text.sheet_of(file)]


def is_in_a_code_page(path: Path) -> bool:
    """Whether it is text that is not Unicode, and so may have been read in the wrong code page."""
    return not workbook.is_workbook(path) and "1252" in text.TextFile(path, None).encoding
