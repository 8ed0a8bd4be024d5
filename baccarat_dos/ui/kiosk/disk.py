"""The make-believe disk in drive A, and what DOS answers to a line. It reads no file and runs nothing."""

import re
from fnmatch import fnmatchcase
from math import ceil
from textwrap import wrap

from ...textmode.screen import COLUMNS
from ..challenge.scores import as_text
from ..context import Context

GAME = "BACCARAT"
QUESTION = "Abort, Retry, Ignore? "
NO_DISKETTE = ["", "Insert diskette for drive B: and strike", "any key when ready"]
NOT_READY = ["", "Not ready error reading drive B", QUESTION]
_PROTECTED = ["", "Write protect error writing drive A", QUESTION]

_WRITING = ("COPY", "DEL", "ERASE", "MD", "MKDIR", "REN", "RENAME")
_DISK_BYTES = 362_496  # a 360K diskette
_CLUSTER_BYTES = 1_024
_COMMAND_LINE = re.compile(
    r"\s*(?:A:)?\\?"  # this drive and its root, which change nothing
    r"(?P<command>(?:[A-Z]:)?[^\s/.>|]*)"
    r"(?P<rest>.*)",
    re.IGNORECASE,
)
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
    """Splits a line into its command, in capitals, and the rest as it was typed."""
    found = _COMMAND_LINE.fullmatch(line)
    assert found
    command = found["command"].upper()
    rest = found["rest"]
    if rest.startswith(".") and command not in (GAME, "ECHO", "DIR"):
        return command + rest, ""
    return command, rest


def answer(line: str, context: Context) -> list[str]:
    """The lines that DOS prints in answer to a line."""
    command, rest = words_of(line)
    drive = re.match("([B-Z]):", command)
    if command in ("DIR", "TYPE", *_WRITING):
        drive = re.search(r"\b([B-Z]):", rest.upper())
    if drive:
        return NO_DISKETTE if drive[1] == "B" else ["Invalid drive specification"]
    if command in _WRITING or re.search("[>|]", rest):  # a pipe needs a file too
        return _PROTECTED
    without_drive_or_switches = re.sub(r"^A:|/.*", "", rest.strip().upper())
    name = without_drive_or_switches.strip().lstrip("\\")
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
            to_hundredths = context.clock("%H:%M:%S.%f")[: len("12:00:00.00")]
            return [f"Current time is {to_hundredths.removeprefix('0'):>11}"]
        case "ECHO" if name in ("ON", "OFF"):
            return []
        case "ECHO" if rest.strip():
            return [rest[1:]]  # without the space or point that ends the command
        case "ECHO":
            return ["ECHO is on"]
        case "" | "EXIT":  # the first shell cannot be left
            return []
    return ["Bad command or file name"]


def _files(context: Context) -> dict[str, str]:
    """The text of each file on the disk, by its name."""
    context.scores.refresh()
    top_ten = f"THE CHALLENGE: TOP TEN\n\n{as_text(context.scores.scores)}\n"
    texts = {f"{GAME}.COM": _PROGRAM, "README.TXT": _README, "SCORES.TXT": top_ten}
    return {name: text.replace("\n", "\r\n") for name, text in texts.items()}


def _directory(pattern: str, switches: list[str], context: Context) -> list[str]:
    """What DIR prints."""
    if set(switches) - {"W", "P"}:
        return ["Invalid parameter"]
    stem, _, extension = pattern.partition(".")
    sizes = {name: len(text) for name, text in _files(context).items()}
    found = [name for name in sizes if fnmatchcase(name, f"{stem or '*'}.{extension or '*'}")]
    lines = ["", f" Volume in drive A is {GAME}", " Directory of  A:\\", ""]
    if not found:
        return [*lines, "File not found"]
    if "W" in switches:
        lines += wrap("    ".join(map(_as_listed, found)), COLUMNS)
    else:
        stamp = _date_and_time(context)
        lines += [f"{_as_listed(name)}{sizes[name]:>9}{stamp}" for name in found]
    clusters = sum(ceil(size / _CLUSTER_BYTES) for size in sizes.values())
    free = _DISK_BYTES - clusters * _CLUSTER_BYTES
    return [*lines, f"{len(found):>9} File(s){free:>10} bytes free"]


def _as_listed(name: str) -> str:
    stem, extension = name.split(".")
    return f"{stem:<9}{extension}"


def _date_and_time(context: Context) -> str:
    date, time, hour = context.clock("%m-%d-%y %I:%M %H").split()
    half = "a" if int(hour) < 12 else "p"
    return f"{date.lstrip('0'):>10}{time.lstrip('0'):>7}{half}"
