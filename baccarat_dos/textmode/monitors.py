"""The CGA, EGA and MDA: how each turns a cell into dots."""

from dataclasses import dataclass
from functools import cache
from math import cos, tau
from typing import NamedTuple

from ..resources import asset
from .screen import (
    BLINK,
    BLUE,
    BRIGHT,
    BROWN,
    COLOUR_BITS,
    COLUMNS,
    GREEN,
    PAPER_SHIFT,
    RED,
    REVERSE,
    ROWS,
    UNDERLINE,
)

Colour = tuple[int, int, int]

GAMMA = 2.2
_UNLIT: Colour = (0, 0, 0)
_UNDERLINE_ROW = 12
_LINE_DRAWING = range(0xC0, 0xE0)
_CURSOR_FRAMES = 8
_BLINK_FRAMES = 16

_SCAN_LINE_DEPTH = 0.62  # the share of the light that is lost between two lines
_FAINT_LINE_DEPTH = _SCAN_LINE_DEPTH * 2 / 3
_FINEST_TRUE_PITCH = 3.0  # in pixels to a line


def _rgbi(index: int) -> Colour:
    if index == BROWN:  # IBM's monitor halves the green of dark yellow
        return (0xAA, 0x55, 0x00)
    lift = 0x55 if index & BRIGHT else 0
    red, green, blue = (lift + (0xAA if index & bit else 0) for bit in (RED, GREEN, BLUE))
    return red, green, blue


PALETTE = tuple(_rgbi(index) for index in range(16))


class Phase(NamedTuple):
    """Whether the cursor, and blinking text, are showing."""

    cursor: bool = True
    text: bool = True


class Dots(NamedTuple):
    """A cell's picture: a bit for each dot of each row, with the leftmost dot highest."""

    rows: tuple[int, ...]
    ink: Colour
    paper: Colour


@cache
def _font(name: str) -> bytes:
    return asset(f"fonts/{name}.bin").read_bytes()


@dataclass(frozen=True)
class Monitor:
    """An adapter and its tube. `phosphor` is a monochrome tube's normal and bright colours."""

    name: str
    label: str
    font: str
    cell_width: int
    cell_height: int
    cursor_rows: tuple[int, int]
    hertz: int
    phosphor: tuple[Colour, Colour] | None = None

    @property
    def size(self) -> tuple[int, int]:
        return COLUMNS * self.cell_width, ROWS * self.cell_height

    def phase(self, seconds: float) -> Phase:
        """What is blinked on at that time."""
        frame = int(seconds * self.hertz)
        return Phase(cursor=frame // _CURSOR_FRAMES % 2 == 0, text=frame // _BLINK_FRAMES % 2 == 0)

    def seconds_to_blink(self, seconds: float) -> float:
        """How long after that time the cursor next turns on or off."""
        period = _CURSOR_FRAMES / self.hertz
        return period - seconds % period + 1e-4  # just past it, whatever the rounding

    def dots(self, character: int, attribute: int, *, blinked_off: bool, cursor: bool) -> Dots:
        """The picture of one cell."""
        start = character * self.cell_height
        rows = list(_font(self.font)[start : start + self.cell_height])
        if self.cell_width == 9:
            # The ninth dot is blank, but for lines, which repeat the eighth so that they join.
            repeated_dot = 1 if character in _LINE_DRAWING else 0
            rows = [(row << 1) | (row & repeated_dot) for row in rows]
        solid = (1 << self.cell_width) - 1
        if self.phosphor and attribute & COLOUR_BITS == UNDERLINE:
            rows[_UNDERLINE_ROW] = solid
        if blinked_off:
            rows = [0] * self.cell_height
        if cursor:
            for row in self.cursor_rows:
                rows[row] = solid
        return Dots(tuple(rows), *self._colours(attribute & ~BLINK))

    def _colours(self, attribute: int) -> tuple[Colour, Colour]:
        """The ink and the paper."""
        if not self.phosphor:
            return PALETTE[attribute & (BRIGHT | COLOUR_BITS)], PALETTE[attribute >> PAPER_SHIFT]
        normal, bright = self.phosphor
        if attribute & ~BRIGHT == 0:
            return _UNLIT, _UNLIT
        if attribute == REVERSE:
            return _UNLIT, normal
        if attribute & BRIGHT:
            return bright, _UNLIT
        return normal, _UNLIT


def _mda(name: str, normal: Colour, bright: Colour) -> Monitor:
    return Monitor(
        name,
        f"MDA, {name}",
        "mda-9x14",
        cell_width=9,
        cell_height=14,
        cursor_rows=(11, 12),
        hertz=50,
        phosphor=(normal, bright),
    )


CGA = Monitor("cga", "CGA", "cga-8x8", cell_width=8, cell_height=8, cursor_rows=(6, 7), hertz=60)
MONITORS = {
    monitor.name: monitor
    for monitor in (
        CGA,
        Monitor("ega", "EGA", "ega-8x14", cell_width=8, cell_height=14, cursor_rows=(11, 12), hertz=60),
        _mda("green", (0x00, 0x9A, 0x00), (0x00, 0xFF, 0x00)),
        _mda("amber", (0xD3, 0x82, 0x00), (0xFF, 0xD3, 0x00)),
    )
}


def monitor_after(monitor: Monitor) -> Monitor:
    monitors = list(MONITORS.values())
    return monitors[(monitors.index(monitor) + 1) % len(monitors)]


def scan_line_levels(height: int, lines: int) -> list[int]:
    """The brightness, from 0 to 255, of each row of pixels in a picture that has that many scan lines.

    Moire comes from the harmonics of a hard-edged line, so these are a pure wave of light. With under three
    pixels to a line even that would beat against the pixels, so it turns to a faint line every other row.
    """
    pitch = height / lines
    if pitch >= _FINEST_TRUE_PITCH:
        shade = [_SCAN_LINE_DEPTH * (1 + cos(tau * (row + 0.5) / pitch)) / 2 for row in range(height)]
    else:
        shade = [_FAINT_LINE_DEPTH if row % 2 else 0.0 for row in range(height)]
    return [round(255 * (1 - dark) ** (1 / GAMMA)) for dark in shade]
