"""Pieces that several views draw."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from . import cp437
from .monitors import CGA
from .screen import COLUMNS, NORMAL, ROWS, Box, Screen, fitted

PAGE = Box(0, 0, ROWS - 1, COLUMNS)

_MARKUP = re.compile(r"\*([^*]+)\*|\^([^^]+)\^|([^*^]+)")


@dataclass(frozen=True)
class Panel:
    """The attributes of one box."""

    frame: int
    title: int
    text: int
    figure: int
    key: int
    accent: int


def put_marked_up(screen: Screen, row: int, column: int, text: str, panel: Panel) -> int:
    """Draws text in which *this* is a key and ^this^ stands out. Returns its width."""
    width = 0
    for key, accent, plain in _MARKUP.findall(text):
        piece = key or accent or plain
        screen.put(row, column + width, piece, panel.key if key else panel.accent if accent else panel.text)
        width += len(piece)
    return width


def first_that_fits(width: int, *spellings: str) -> str:
    return next((spelling for spelling in spellings if len(spelling) <= width), spellings[-1])


def put_field(screen: Screen, place: Box, label: str, figure: str, panel: Panel, attribute: int) -> None:
    """A label on the left and a figure on the right. The label gives way, last word first."""
    words = label.split(" ")
    while figure and words and len(" ".join(words).replace("*", "")) + len(figure) >= place.width:
        words.pop()
    put_marked_up(screen, place.top, place.left, " ".join(words), panel)
    screen.put_right(place.top, place.right, fitted(figure, place.width), attribute)


def line_of(box: Box, line: int) -> Box:
    """A line inside a frame, with a space on each side."""
    return Box(box.top + 1 + line, box.left + 2, 1, box.width - 4)


def bar(done: int, total: int, width: int) -> str:
    return ("█" * (width * done // total)).ljust(width, "░")


def half_blocks(lower: bool, upper: bool) -> str:
    return " ▄▀█"[lower + 2 * upper]


def round_numbers(*first: int) -> Iterator[int]:
    """`first`, then 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150 and so on: the steps for an axis."""
    yield from first
    for power in count():
        yield from (step * 10**power for step in (10, 15, 20, 25, 30, 40, 50, 60, 80))


def compact(number: int) -> str:
    """An axis label: 250, 12.5K, 3M."""
    for size, suffix in ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K")):
        if number >= size:
            return f"{number / size:g}{suffix}"
    return str(number)


def in_half_blocks(dots: list[list[bool]]) -> list[str]:
    """Two rows of dots to a row of cells."""
    rows = [*dots, [False] * len(dots[0])]
    return [
        "".join(map(half_blocks, lower, upper)) for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    ]


@dataclass(frozen=True)
class Colours:
    """The attributes of a page of figures."""

    panel: Panel
    gain: int
    loss: int

    def of(self, cents: int) -> int:
        return self.loss if cents < 0 else self.gain


ON_PAPER = Colours(Panel(*[NORMAL] * 6), NORMAL, NORMAL)


def dots_of(word: str) -> list[list[bool]]:
    glyphs = [CGA.dots(code, NORMAL, blinked_off=False, cursor=False).rows for code in cp437.encode(word)]
    return [[bool(bits << at & 0x80) for bits in row for at in range(8)] for row in zip(*glyphs, strict=True)]


@lru_cache(maxsize=64)
def headline(word: str) -> tuple[str, ...]:
    """A word in the CGA's own letters, four rows high, with one column between each and the next."""
    letters = []
    for letter in word:
        dots = dots_of(letter)
        inked = [column for column in range(8) if any(row[column] for row in dots)] or [*range(4)]
        letters.append(in_half_blocks([row[inked[0] : inked[-1] + 1] for row in dots]))
    return tuple(map(" ".join, zip(*letters, strict=True)))
