"""The make-believe disk in drive A. It reads no real file."""

from functools import cache
from math import ceil, floor
from random import Random
from textwrap import wrap

from ...textmode import cp437
from ...textmode.screen import COLUMNS
from ..contests.challenge.top_ten import as_text
from ..context import Context

GAME = "BACCARAT"
PROGRAM = f"{GAME}.COM"
VOLUME = f" Volume in drive A is {GAME}"
_SCORES = "SCORES.TXT"
_DISK_BYTES = 362_496  # a 360K diskette
_CLUSTER_BYTES = 1_024
_STEM_LETTERS, _EXTENSION_LETTERS = 8, 3
_IN_1986 = "01-01-86 12:00 12"
BELL = "\a"
_PROGRAM_BYTES = 1_600  # a screenful
_WORDS_IN_THE_PROGRAM = (
    "This stands in for Baccarat 1986, which is written in Python.$",
    "Banker$Player$Tie$",
)
# The commonest bytes of 8086 code: moves, pushes, calls, jumps, returns and small numbers.
_COMMON_BYTES = bytes.fromhex(
    "00 00 00 01 02 04 06 1E 26 2E 46 50 55 5D 74 75 83 89 8B 8B B4 B8 C3 CD E8 EB EC FF"
)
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
TYPE HISTORY.TXT has the story.
"""
_HISTORY = """\
WHERE THIS GAME CAME FROM

In 1986 Raymond M. Buti wrote a mini-baccarat game for the IBM PC.
He gave it out as shareware: anyone could copy the diskette, and
he asked for $3 from those who liked it. He doubted that many
would pay.

We know little about him. Baccarat was a favourite of his, he knew
the casinos of Nevada, and he warned that no betting system wins in
the long run. In 1990 he brought out a larger version, called
Baccarat Professional.

We have found neither the 1986 program nor a picture of its screen.
Only his manual survives. This game was built from that manual,
with a few details from the 1990 version. He had no part in it.
"""


@cache
def _program() -> str:
    """What a program looks like when it is typed: its bytes as characters, a few words, and a bell."""
    random = Random(GAME)
    choices = _COMMON_BYTES * 12 + bytes(range(0x20, 0x100))
    garbage = cp437.decode(
        bytes(choices[floor(random.random() * len(choices))] for _ in range(_PROGRAM_BYTES))
    )
    first, second = _WORDS_IN_THE_PROGRAM
    return (
        f"{garbage[:410]}{BELL}\n{garbage[410:1_130]}{second}{garbage[1_130:1_500]}{first}{garbage[1_500:]}"
    )


def files(context: Context) -> dict[str, str]:
    """The text of each file on the disk, by its name."""
    context.scores.refresh()
    top_ten = f"THE CHALLENGE: TOP TEN\n\n{as_text(context.scores.scores)}\n"
    texts = {PROGRAM: _program(), "README.TXT": _README, "HISTORY.TXT": _HISTORY, _SCORES: top_ten}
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
