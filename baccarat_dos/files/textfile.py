"""Reads a text file, however it was saved."""

import codecs
import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from ..core import InputError
from ..core.errors import reason

MOST_BYTES = 1_000_000

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKED_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0e-\x1f]")
# Emoji selectors, stray byte-order marks and zero-width characters.
INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u00ad\u200b-\u200f\u2060]")
SEPARATOR_HINT = re.compile(r"\W*sep=.\W*", re.IGNORECASE)
_DOS_END_OF_FILE = "\x1a"


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("as-cp1252", _as_windows_text)


@contextmanager
def _opened(path: Path) -> Iterator[io.BufferedReader]:
    # Opening a named pipe the usual way would wait for ever if nobody writes to it.
    no_wait = getattr(os, "O_NONBLOCK", 0)
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder, not a file.")
        with open(path, "rb", opener=lambda name, flags: os.open(name, flags | no_wait)) as file:
            if no_wait:
                os.set_blocking(file.fileno(), True)
            yield file
    except OSError as error:
        raise InputError(f"Cannot read {path}: {reason(error)}.") from error


def _check_size(path: Path, size: int, most: int) -> None:
    if size > most:
        raise InputError(f"{path} is too large: the limit is {most // 1_000_000} MB.")


def read_bytes(path: Path) -> bytes:
    with _opened(path) as file:
        data = file.read(MOST_BYTES + 1)
    _check_size(path, len(data), MOST_BYTES)
    return data


@contextmanager
def open_text(path: Path, most_bytes: int) -> Iterator[TextIO]:
    """For a file that is too large to hold in memory."""
    with _opened(path) as file:
        _check_size(path, os.fstat(file.fileno()).st_size, most_bytes)
        wide = _wide_encoding(file.peek())
        yield io.TextIOWrapper(file, wide or "utf-8-sig", "replace" if wide else "as-cp1252")


def read_text(path: Path) -> str:
    text = _decoded(read_bytes(path)).rstrip(_DOS_END_OF_FILE)
    if _CONTROL_CODES.search(text):
        raise InputError(f"{path} is a binary file. Save it as plain text or CSV.")
    return text


def _wide_encoding(data: bytes) -> str | None:
    for marks, encoding in _MARKED_ENCODINGS:
        if data.startswith(marks):
            return encoding
    # Unmarked UTF-16 shows in its zeros: nearly all the text here is ASCII.
    for high_bytes, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if high_bytes.count(0) > len(data) / 4:
            return encoding
    return None


def _decoded(data: bytes) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
