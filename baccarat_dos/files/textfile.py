"""Reads a text file, however it was saved. All readers turn bytes into text here."""

import codecs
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
# Emoji selectors, stray byte-order marks and zero-width characters.
INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u00ad\u200b-\u200f\u2060]")
SEPARATOR_HINT = re.compile(r"\W*sep=.\W*", re.IGNORECASE)
CONTROL_CODES = re.compile(r"[\x00-\x08\x0e-\x1f]")
ZERO_RUN = re.compile("\0{4,}")  # what a power cut leaves where a write was lost
_DOS_END_OF_FILE = "\x1a"


def _decoded(file: io.BufferedReader, code_page: str) -> "io.TextIOWrapper[io.BufferedReader]":
    """Reads UTF-8, -16 or -32, with any bytes that are not valid UTF-8 taken as `code_page`.

    The libraries that detect encodings misread some short files, or UTF-16 that has no byte-order mark.
    """
    if wide := _wide_encoding(file.peek()):
        return io.TextIOWrapper(file, wide, errors="replace")

    def in_code_page(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeDecodeError)
        return error.object[error.start : error.end].decode(code_page, "replace"), error.end

    codecs.register_error(code_page, in_code_page)
    return io.TextIOWrapper(file, "utf-8-sig", errors=code_page)


def _wide_encoding(start: bytes) -> str | None:
    """Which UTF-16 or UTF-32 a file that starts so is in, if any."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, it is known by its high bytes, of which more than half are zero.
    start = re.sub(b"(\0\0){2,}", b"", start)  # a power cut's zeros are no sign of it
    characters = len(start) / 2
    if start[1::2].count(0) > characters / 2:
        return "utf-16-le"
    if start[::2].count(0) > characters / 2:
        return "utf-16-be"
    return None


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


@contextmanager
def open_text(
    path: Path, most_bytes: int | None = None, code_page: str = "cp1252", encoding: str | None = None
) -> Iterator["io.TextIOWrapper[io.BufferedReader]"]:
    """Opens a file to be read a little at a time. Every kind of line end reads as LF."""
    # Opening a named pipe the usual way would wait for ever if nobody writes to it.
    no_wait = getattr(os, "O_NONBLOCK", 0)
    with reading(path), open(path, "rb", opener=lambda name, flags: os.open(name, flags | no_wait)) as file:
        if sys.platform != "win32":
            os.set_blocking(file.fileno(), True)
        if most_bytes:
            check_size(path, os.fstat(file.fileno()).st_size, most_bytes)
        yield io.TextIOWrapper(file, encoding) if encoding else _decoded(file, code_page)


def is_in_a_code_page(path: Path) -> bool:
    """Whether it starts with bytes that are not Unicode, and so may have been read in the wrong code page."""
    with open_text(path, code_page="ascii") as file:
        return "\ufffd" in file.read(MOST_BYTES // 10)


def read_whole(path: Path, code_page: str = "cp1252") -> str:
    """Reads a small file, control codes and all."""
    with open_text(path, MOST_BYTES, code_page) as file:
        text = file.read(MOST_BYTES + 1)
    check_size(path, len(text), MOST_BYTES)  # a pipe has no size until it is read
    return text.rstrip(_DOS_END_OF_FILE)


def read_text(path: Path) -> str:
    """Reads a small file that must be plain text."""
    text = read_whole(path)
    if CONTROL_CODES.search(text):
        raise InputError(f"{path} is a binary file. Save it as plain text or CSV.")
    return text


def check_size(path: Path, size: int, most: int) -> None:
    if size > most:
        raise InputError(f"{path} is too large: the limit is {most // 1_000_000} MB.")
