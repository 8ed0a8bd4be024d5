"""Reads the drop file in which a BBS describes its caller."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..core import InputError
from ..core.messages import shortened
from .textfile import read_whole

_LONGEST_ALIAS = 30
_ESCAPE = re.compile(r"\x1b(\[[ -?]*[@-~]|[\]P][^\x07\x1b]*|.?)")
_NUMBER = r"([0-9]{1,10})"
_PORT = r"([012]|COM[0-9]{1,3})(?::.*)?"  # a bare 0, 1 or 2 is local, serial or telnet
_SERIAL = re.compile(r"1|COM0*[1-9].*")
_EMULATION = r"([0-9]{1,10}|GR|RIP|NG|7E)"
_WITHOUT_ANSI = re.compile("0+|NG|7E")
_NO_LAST_NAME = "NLN"
_BOARD_NAME_LINE = 4  # of DOOR32.SYS
_ANSI_DESPITE_NG_LINE = 39  # of DOOR.SYS


class Caller(NamedTuple):
    """Who has called the board. `baud` is given only for a serial line."""

    alias: str
    minutes: float
    ansi: bool
    baud: int | None
    monochrome: bool = False


class _Lines(NamedTuple):
    """The line on which a format has each fact, counting from 1, and the fewest lines that it may have.

    Each of `names` is the lines that make up one name. The first that is not blank is used.
    """

    port: int
    baud: int
    minutes: int
    emulation: int
    names: tuple[tuple[int, ...], ...]
    fewest: int


_DOOR32, _DOOR, _DORINFO = "DOOR32.SYS", "DOOR.SYS", "DORINFO1.DEF"
_FORMATS = {
    _DOOR32: _Lines(port=1, baud=3, minutes=9, emulation=10, names=((7,),), fewest=11),
    _DOOR: _Lines(port=1, baud=2, minutes=19, emulation=20, names=((36,), (10,)), fewest=20),
    _DORINFO: _Lines(port=4, baud=5, minutes=12, emulation=10, names=((7, 8),), fewest=12),
}


def read_drop_file(path: Path) -> Caller:
    """Reads who has called.

    It ignores a socket's handle: boards give -1, or a socket that standard output also goes to.
    """
    text = read_whole(_in_either_case(path), "cp437").rstrip("\x1a\n")
    lines = {number: line.strip() for number, line in enumerate(text.split("\n"), 1)}
    title = _format_of(path.name.upper(), lines)
    form = _FORMATS[title]
    if len(lines) < form.fewest:
        raise InputError(f"{path} is not a {title} file: it has {len(lines)} of the {form.fewest} lines.")

    def field(number: int, pattern: str, what: str) -> str:
        if match := re.fullmatch(pattern, lines[number].upper()):
            return match[1]
        raise InputError(f'{path}, line {number}: "{shortened(lines[number])}" is not {what}.')

    baud = None
    if _SERIAL.fullmatch(field(form.port, _PORT, f"a {title} connection")):
        baud = int(field(form.baud, _NUMBER + "(?: *BAUD.*)?", "a baud rate"))
    minutes: float = int(field(form.minutes, _NUMBER, "a number of minutes left"))
    if title == _DOOR32 and lines[_BOARD_NAME_LINE].upper().startswith("WWIV"):  # which gives seconds
        minutes /= 60
    emulation = field(form.emulation, _EMULATION, f"a {title} emulation")
    monochrome = title == _DOOR and emulation == "NG" and lines.get(_ANSI_DESPITE_NG_LINE, "").upper() == "Y"
    ansi = monochrome or not _WITHOUT_ANSI.fullmatch(emulation)
    return Caller(_alias(lines, form), minutes, ansi, baud or None, monochrome)


def _alias(lines: dict[int, str], form: _Lines) -> str:
    for numbers in form.names:
        parts = []
        for number in numbers:
            part = lines.get(number, "")
            # For a caller with one name, a board may give it twice, or say that there is no other.
            if part not in parts and part != _NO_LAST_NAME:
                parts.append(part)
        if alias := _as_text(" ".join(parts)):
            return alias
    return ""


def _in_either_case(path: Path) -> Path:
    """The path, or if nothing is there, a file whose name differs from it only in case."""
    with suppress(OSError, StopIteration):
        if not path.exists():
            return next(each for each in path.parent.iterdir() if each.name.upper() == path.name.upper())
    return path


def _format_of(name: str, lines: dict[int, str]) -> str:
    """Tells the format from the file's name, or else from the line on which it names a port."""
    for title in _FORMATS:
        if re.fullmatch(title.replace("1", ".*"), name):  # DORINFO's digit is the node's
            return title
    for title in (_DOOR, _DORINFO):
        if re.match("COM[0-9]", lines.get(_FORMATS[title].port, "")):
            return title
    return _DOOR32


def _as_text(alias: str) -> str:
    """The alias with nothing in it that a terminal would obey."""
    plain = unicodedata.normalize("NFC", _ESCAPE.sub("", alias))
    return "".join(filter(str.isprintable, plain)).strip()[:_LONGEST_ALIAS]
