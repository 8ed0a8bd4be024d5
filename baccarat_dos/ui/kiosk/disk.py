"""The make-believe disk in drive A. It reads no real file."""

from math import ceil
from textwrap import wrap

from ...textmode.screen import COLUMNS
from ..challenge.top_ten import as_text
from ..context import Context

GAME = "BACCARAT"
VOLUME = f" Volume in drive A is {GAME}"
_SCORES = "SCORES.TXT"
_DISK_BYTES = 362_496  # a 360K diskette
_CLUSTER_BYTES = 1_024
_STEM_LETTERS, _EXTENSION_LETTERS = 8, 3
_IN_1986 = "01-01-86 12:00 12"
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
They know DIR, TYPE, CD, CLS, VER and a few more.
"""


def files(context: Context) -> dict[str, str]:
    """The text of each file on the disk, by its name."""
    context.scores.refresh()
    top_ten = f"THE CHALLENGE: TOP TEN\n\n{as_text(context.scores.scores)}\n"
    texts = {f"{GAME}.COM": _PROGRAM, "README.TXT": _README, _SCORES: top_ten}
    return {name: text.replace("\n", "\r\n") for name, text in texts.items()}


def matches(name: str, pattern: str) -> bool:
    """DOS compares eight letters and three. A ? matches a blank too, and a * is ? to the end of its part."""
    return all(
        wanted in ("?", letter) for letter, wanted in zip(_padded(name), _padded(pattern), strict=True)
    )


def is_every_file(pattern: str) -> bool:
    """Such as `*.*`, or the directory itself."""
    return pattern in ("", ".") or _padded(pattern) == _padded("*.*")


def _padded(name: str) -> str:
    stem, _, extension = name.partition(".")
    return _padded_part(stem, _STEM_LETTERS) + _padded_part(extension, _EXTENSION_LETTERS)


def _padded_part(part: str, letters: int) -> str:
    start, star, _ = part.partition("*")
    return start[:letters].ljust(letters, "?" if star else " ")


def directory(pattern: str, context: Context, *, wide: bool) -> list[str]:
    """What DIR prints. A part that the pattern leaves out matches anything."""
    stem, point, extension = pattern.partition(".")
    if not point or pattern == ".":
        extension = "*"
    sizes = {name: len(text) for name, text in files(context).items()}
    found = [name for name in sizes if matches(name, f"{stem or '*'}.{extension}")]
    lines = ["", VOLUME, " Directory of  A:\\", ""]
    if not found:
        return [*lines, "File not found"]
    if wide:
        lines += wrap("    ".join(map(_as_listed, found)), COLUMNS)
    else:
        lines += [f"{_as_listed(name)}{sizes[name]:>9}{_date_and_time(name, context)}" for name in found]
    clusters = sum(ceil(size / _CLUSTER_BYTES) for size in sizes.values())
    free = _DISK_BYTES - clusters * _CLUSTER_BYTES
    return [*lines, f"{len(found):>9} File(s){free:>10} bytes free"]


def _as_listed(name: str) -> str:
    stem, extension = name.split(".")
    return f"{stem:<9}{extension}"


def _date_and_time(name: str, context: Context) -> str:
    stamp = context.clock("%m-%d-%y %I:%M %H") if name == _SCORES else _IN_1986
    date, time, hour = stamp.split()
    half = "a" if int(hour) < 12 else "p"
    return f"{date.lstrip('0'):>10}{time.lstrip('0'):>7}{half}"
