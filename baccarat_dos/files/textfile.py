"""Reads a small text file, however it was saved."""

import codecs
import os
import re
from pathlib import Path

from ..core import InputError
from ..core.errors import reason

MOST_BYTES = 1_000_000

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKED_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0e-\x1f]")
_DOS_END_OF_FILE = "\x1a"


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder, not a file.")
        data = _first_bytes(path)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {reason(error)}.") from error
    if len(data) > MOST_BYTES:
        raise InputError(f"{path} is too large: the limit is 1 MB.")
    return data


def read_text(path: Path) -> str:
    text = _decoded(read_bytes(path)).rstrip(_DOS_END_OF_FILE)
    if _CONTROL_CODES.search(text):
        raise InputError(f"{path} is a binary file. Save it as plain text or CSV.")
    return text


def _first_bytes(path: Path) -> bytes:
    # Opening a named pipe the usual way would wait for ever if nobody writes to it.
    no_wait = getattr(os, "O_NONBLOCK", 0)
    with open(path, "rb", opener=lambda name, flags: os.open(name, flags | no_wait)) as file:
        if no_wait:
            os.set_blocking(file.fileno(), True)
        return file.read(MOST_BYTES + 1)


def _decoded(data: bytes) -> str:
    for marks, encoding in _MARKED_ENCODINGS:
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    # Unmarked UTF-16 shows in its zeros: nearly all the text here is ASCII.
    for high_bytes, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if high_bytes.count(0) > len(data) / 4:
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
