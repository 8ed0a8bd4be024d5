"""Reads a text file, however it was saved. All readers turn bytes into text here."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..core import InputError
from ..core.messages import reason
from .paths import fault_in_folders

MOST_BYTES = 1_000_000
STANDARD_INPUT = Path("/dev/stdin")  # which is what a file name of - means, on Windows too
# Emoji selectors, stray byte-order marks and zero-width characters.
INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u00ad\u200b-\u200f\u2060]")
SEPARATOR_HINT = re.compile(r"\W*sep=.\W*", re.IGNORECASE)
CONTROL_CODES = re.compile(r"[\x00-\x08\x0e-\x1f]")
ZERO_RUN = re.compile("\0{4,}")  # what a power cut leaves where a write was lost
DOS_END_OF_FILE = "\x1a"
_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split()  # noqa: SIM905


def encoding_of(start: bytes, code_page: str = "cp1252") -> str:
    """The encoding of a file that starts so: a form of Unicode, or else that code page."""
    # A shortcut for the game's own files, since loading chardet takes a quarter of a second and 38 MB.
    if start.isascii() and b"\0" not in start:
        return "utf-8"
    return _detected(start, code_page)


def _detected(start: bytes, code_page: str) -> str:
    import chardet

    start = start.rstrip(DOS_END_OF_FILE.encode())
    found = chardet.detect(start, include_encodings=[*_UNICODE, code_page], no_match_encoding=code_page)
    return "utf-8" if found["encoding"] in (None, "ascii") else str(found["encoding"])


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns whatever stops a file from being read into a message."""
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder, not a file.")
        yield
    except OSError as error:
        cause = fault_in_folders(path) or reason(error)
        raise InputError(f"Cannot read {path}: {cause}.") from error


def read_whole(path: Path, code_page: str = "cp1252", most_bytes: int = MOST_BYTES) -> str:
    """Reads a file, control codes and all. Every kind of line end reads as LF."""
    # Opening a named pipe the usual way would wait for ever if nobody writes to it.
    no_wait = getattr(os, "O_NONBLOCK", 0)
    with reading(path), open(path, "rb", opener=lambda name, flags: os.open(name, flags | no_wait)) as file:
        if sys.platform != "win32":
            os.set_blocking(file.fileno(), True)
        content = file.read(most_bytes + 1)
    check_size(path, len(content), most_bytes)
    text = io.TextIOWrapper(io.BytesIO(content), encoding_of(content, code_page), errors="replace").read()
    return text.removeprefix("\ufeff").rstrip(DOS_END_OF_FILE)


def read_text(path: Path) -> str:
    """Reads a small file that must be plain text."""
    text = read_whole(path)
    if CONTROL_CODES.search(text):
        raise InputError(f"{path} is a binary file. Save it as plain text or CSV.")
    return text


def check_size(path: Path, size: int, most: int) -> None:
    if size > most:
        raise InputError(f"{path} is too large: the limit is {most // 1_000_000} MB.")
