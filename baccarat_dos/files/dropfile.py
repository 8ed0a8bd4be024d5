"""Reads DOOR32.SYS, in which a BBS describes its caller."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from ..core import InputError
from ..core.messages import shortened
from .textfile import read_whole

_LINES = 11
_SERIAL = 1
_LONGEST_ALIAS = 30
_ESCAPE = re.compile(r"\x1b(\[[ -?]*[@-~]|[\]P][^\x07\x1b]*|.?)")


class Caller(NamedTuple):
    """Who has called the board. `baud` is given only for a real serial line."""

    alias: str
    minutes: int
    ansi: bool
    baud: int | None


def read_drop_file(path: Path) -> Caller:
    """Reads all but the handle on line 2: boards give -1, or a socket that standard output also goes to."""
    lines = read_whole(path, "cp437").rstrip("\x1a\n").split("\n")
    if len(lines) < _LINES:
        raise InputError(f"{path} is not a DOOR32.SYS file: it has {len(lines)} of the {_LINES} lines.")

    def number(line: int, what: str, most: int = 10**10) -> int:
        figure = lines[line - 1].strip()
        if not re.fullmatch(r"[0-9]{1,10}", figure) or int(figure) > most:
            raise InputError(f'{path}, line {line}: "{shortened(figure)}" is not {what}.')
        return int(figure)

    connection = number(1, "a DOOR32.SYS connection type (0, 1 or 2)", most=2)
    baud = number(3, "a baud rate") if connection == _SERIAL else None
    minutes, emulation = (
        number(9, "a number of minutes left"),
        number(10, "an emulation (0 for ASCII, 1 for ANSI)"),
    )
    return Caller(_as_text(lines[6]), minutes, emulation > 0, baud or None)


def _as_text(alias: str) -> str:
    plain = unicodedata.normalize("NFC", _ESCAPE.sub("", alias))
    return "".join(filter(str.isprintable, plain)).strip()[:_LONGEST_ALIAS]
