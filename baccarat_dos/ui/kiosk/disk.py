"""The make-believe disk in drive A, and what DOS answers to a line. It reads no file and runs nothing."""

import re
from fnmatch import fnmatchcase
from math import ceil
from textwrap import wrap

from ..challenge.scores import as_text
from ..context import Context

GAME = "BACCARAT"
QUESTION = "Abort, Retry, Ignore? "
NO_DISKETTE = ["", "Insert diskette for drive B: and strike", "any key when ready"]
NOT_READY = ["", "Not ready error reading drive B", QUESTION]
_PROTECTED = ["", "Write protect error writing drive A", QUESTION]

_WRITING = ("COPY", "DEL", "ERASE", "MD", "MKDIR", "REN", "RENAME")
_DISK_BYTES, _CLUSTER_BYTES = 362_496, 1_024  # a 360K diskette
_DAYS = ("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat")
# Nine bytes of 8086 code, which print the rest.
_PROGRAM = "┤○║○☺═!═ This stands in for Baccarat 1986, which is written in Python.$"
_README = """\
BACCARAT

Type BACCARAT and press Enter to play. Q brings you back here.

Two hands are dealt, Player and Banker. You bet on which will
end nearer to 9, and fixed rules do the rest.

  B, P, T   Bet on Banker, Player or Tie
  Enter     Deal
  F1        Help
  F7        The challenge. TYPE SCORES.TXT for its top ten.

Raymond M. Buti wrote the game in 1986. This one was rebuilt
from his manual. The disk and this prompt are ours, not his.
They know DIR, TYPE, CLS, VER, DATE, TIME and ECHO.
"""


def words_of(line: str) -> tuple[str, str]:
    """The command, and the rest as it was typed."""
    found = re.fullmatch(r"(?i)\s*(?:A:)?\\?((?:[A-Z]:)?[^\s/.>|]*)(.*)", line)
    assert found
    command, rest = found[1].upper(), found[2]
    if rest.startswith(".") and command not in (GAME, "ECHO", "DIR"):
        return command + rest, ""
    return command, rest


def answer(line: str, context: Context) -> list[str]:
    """The lines that DOS prints."""
    command, rest = words_of(line)
    drive = re.search(r"\b([B-Z]):", f"{command} {rest.upper() * (command != 'ECHO')}")
    if drive and (drive.start() == 0 or command in ("DIR", "TYPE", *_WRITING)):
        return NO_DISKETTE if drive[1] == "B" else ["Invalid drive specification"]
    if command in _WRITING or re.search("[>|]", rest):  # a pipe needs a file too
        return _PROTECTED
    name = re.sub(r"^A:|/.*", "", rest.strip().upper()).strip().lstrip("\\")
    match command:
        case "DIR":
            return _directory(name, re.findall(r"/(\w*)", rest.upper()), context)
        case "TYPE" if name:
            return _files(context).get(name, "File not found").splitlines()
        case "TYPE":
            return ["Invalid number of parameters"]
        case "VER":
            return ["", "IBM Personal Computer DOS Version  3.20", ""]
        case "DATE":
            day, date = context.clock("%w %m-%d-%Y").split()
            return [f"Current date is {_DAYS[int(day)]} {date.lstrip('0'):>10}"]
        case "TIME":
            return [f"Current time is {context.clock('%H:%M:%S.%f')[:11].removeprefix('0'):>11}"]
        case "ECHO":
            return [] if name in ("ON", "OFF") else [rest[1:]] if rest.strip() else ["ECHO is on"]
        case "" | "EXIT":  # the first shell cannot be left
            return []
    return ["Bad command or file name"]


def _files(context: Context) -> dict[str, str]:
    context.scores.refresh()
    top_ten = f"THE CHALLENGE: TOP TEN\n\n{as_text(context.scores.scores)}\n"
    texts = {f"{GAME}.COM": _PROGRAM, "README.TXT": _README, "SCORES.TXT": top_ten}
    return {name: text.replace("\n", "\r\n") for name, text in texts.items()}


def _directory(pattern: str, switches: list[str], context: Context) -> list[str]:
    if set(switches) - {"W", "P"}:
        return ["Invalid parameter"]
    stem, _, extension = pattern.partition(".")
    sizes = {name: len(text) for name, text in _files(context).items()}
    found = [name for name in sizes if fnmatchcase(name, f"{stem or '*'}.{extension or '*'}")]
    names = ["{:<9}{}".format(*name.split(".")) for name in found]
    date, time, hour = context.clock("%m-%d-%y %I:%M %H").split()
    stamp = f"{date.lstrip('0'):>10}{time.lstrip('0'):>7}{'ap'[int(hour) // 12]}"
    entries = [f"{name}{sizes[file]:>9}{stamp}" for name, file in zip(names, found, strict=True)]
    free = _DISK_BYTES - sum(ceil(size / _CLUSTER_BYTES) * _CLUSTER_BYTES for size in sizes.values())
    return [
        *("", f" Volume in drive A is {GAME}", " Directory of  A:\\", ""),
        *(wrap("    ".join(names), 80) if "W" in switches else entries),
        f"{len(found):>9} File(s){free:>10} bytes free" if found else "File not found",
    ]
