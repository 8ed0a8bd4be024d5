"""Pieces that several views draw: marked-up text, labelled figures, bars, axes and large letters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from . import cp437
from .line_figures import in_lines
from .monitors import CGA
from .screen import COLUMNS, NORMAL, ROWS, Box, Screen, fitted

PAGE = Box(0, 0, ROWS - 1, COLUMNS)

_MARKUP = re.compile(r"\*([^*]+)\*|\^([^^]+)\^|([^*^]+)")
_HALF_BLOCKS = (" ▄", "▀█")  # by whether the upper half is lit, and then the lower
_LEFTMOST_DOT = 0x80
_DOTS_IN_A_SPACE = 4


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
        if key:
            piece, attribute = key, panel.key
        elif accent:
            piece, attribute = accent, panel.accent
        else:
            piece, attribute = plain, panel.text
        screen.put(row, column + width, piece, attribute)
        width += len(piece)
    return width


def first_that_fits(width: int, *spellings: str) -> str:
    """The first spelling that is no wider than that, or else the last."""
    return next((spelling for spelling in spellings if len(spelling) <= width), spellings[-1])


def put_field(screen: Screen, place: Box, label: str, figure: str, panel: Panel, attribute: int) -> None:
    """Draws a label on the left and a figure on the right. The label gives way, last word first."""
    words = label.split(" ")
    room = place.width - len(figure) - 1
    while figure and words and len(" ".join(words).replace("*", "")) > room:
        words.pop()
    put_marked_up(screen, place.top, place.left, " ".join(words), panel)
    screen.put_right(place.top, place.right, fitted(figure, place.width), attribute)


def line_of(box: Box, line: int) -> Box:
    """A line inside a frame, with a space on each side."""
    return Box(box.top + 1 + line, box.left + 2, 1, box.width - 4)


def bar(done: int, total: int, width: int) -> str:
    """A progress bar."""
    return ("█" * (width * done // total)).ljust(width, "░")


def half_blocks(lower: bool, upper: bool) -> str:
    """The character that has those halves lit."""
    return _HALF_BLOCKS[upper][lower]


def round_numbers(*first: int) -> Iterator[int]:
    """The steps for an axis: `first`, then 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150 and so on."""
    yield from first
    for power in count():
        yield from (step * 10**power for step in (10, 15, 20, 25, 30, 40, 50, 60, 80))


def to_figures(number: int, figures: int) -> int:
    """Rounds a number that is not negative to that many significant figures."""
    return round(number, figures - len(str(number)))


def compact(number: int) -> str:
    """An axis label: 250, 12.5K, 3M."""
    for size, suffix in ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K")):
        if number >= size:
            return f"{number / size:g}{suffix}"
    return str(number)


def in_half_blocks(dots: list[list[bool]]) -> list[str]:
    """Turns a picture into text, with two rows of dots to a line."""
    blank_row = [False] * len(dots[0])  # to pair with an odd last one
    rows = [*dots, blank_row]
    pairs = zip(rows[::2], rows[1::2], strict=False)
    return ["".join(map(half_blocks, lower, upper)) for upper, lower in pairs]


@dataclass(frozen=True)
class Colours:
    """The attributes of a page of figures."""

    panel: Panel
    gain: int
    loss: int

    def of(self, cents: int) -> int:
        return self.loss if cents < 0 else self.gain


ON_PAPER = Colours(
    Panel(frame=NORMAL, title=NORMAL, text=NORMAL, figure=NORMAL, key=NORMAL, accent=NORMAL),
    gain=NORMAL,
    loss=NORMAL,
)


def dots_of(word: str) -> list[list[bool]]:
    """The rows of dots that spell a word in the CGA's letters."""
    glyphs = [CGA.dots(code, NORMAL, blinked_off=False, cursor=False).rows for code in cp437.encode(word)]
    masks = [_LEFTMOST_DOT >> column for column in range(CGA.cell_width)]
    return [[bool(bits & mask) for bits in row for mask in masks] for row in zip(*glyphs, strict=True)]


@lru_cache(maxsize=64)
def headline(word: str, *, lowered: bool = False) -> tuple[str, ...]:
    """A word in the CGA's own letters, four rows high, with one column between each and the next.

    Capitals and digits leave half a row blank below them. If they are `lowered`, it is above them.
    """
    letters = []
    for letter in word:
        dots = dots_of(letter)
        if lowered:
            dots = [dots[-1], *dots[:-1]]
        inked = [column for column in range(CGA.cell_width) if any(row[column] for row in dots)]
        kept = slice(inked[0], inked[-1] + 1) if inked else slice(_DOTS_IN_A_SPACE)
        letters.append(in_half_blocks([row[kept] for row in dots]))
    return tuple(map(" ".join, zip(*letters, strict=True)))


def put_large(screen: Screen, top: int, box: Box, word: str, attribute: int) -> None:
    """Draws a word as a headline, centred between the box's sides."""
    lines = None if screen.has_half_blocks else in_lines(word)
    for row, line in enumerate(lines or headline(word), top):
        screen.put_centred(row, box, line, attribute)


def first_that_fits_large(width: int, *spellings: str) -> str:
    """The first spelling that is no wider than that as a headline. One of them must be."""
    return next(spelling for spelling in spellings if len(headline(spelling)[0]) <= width)
