"""The CGA, EGA and MDA: how each turns a cell into dots, and the tube that shows them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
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
_PIXELS_FOR_A_MASK_DOT = 1_000  # in a picture of twice this height, each is two pixels square


def _rgbi(index: int) -> Colour:
    if index == BROWN:  # IBM's monitor halves the green of dark yellow
        return (0xAA, 0x55, 0x00)
    lift = 0x55 if index & BRIGHT else 0
    red, green, blue = (lift + (0xAA if index & bit else 0) for bit in (RED, GREEN, BLUE))
    return red, green, blue


PALETTE = tuple(_rgbi(index) for index in range(16))


_GREEN_PHOSPHOR = ((0x00, 0x9A, 0x00), (0x00, 0xFF, 0x00))  # normal and bright
_AMBER_PHOSPHOR = ((0xD3, 0x82, 0x00), (0xFF, 0xD3, 0x00))

# H. Holden measured a 5153's guns, and VileR turned that into these colours.
_MEASURED_ON_A_5153 = (
    *("000000", "0000C4", "00C400", "00C4C4", "C40000", "C400C4", "C47E00", "C4C4C4"),
    *("4E4E4E", "4E4EDC", "4EDC4E", "4EF3F3", "DC4E4E", "F34EF3", "F3F34E", "FFFFFF"),
)
# The contrast knob dims only the first eight. Any higher, and yellow on green is hard to read.
_CONTRAST = 0x96 / 0xC4


def _on_a_5153(index: int) -> Colour:
    dimming = 1 if index & BRIGHT else _CONTRAST
    red, green, blue = (round(dimming * each) for each in bytes.fromhex(_MEASURED_ON_A_5153[index]))
    return red, green, blue


@dataclass(frozen=True, eq=False)
class Tube:
    """How one monitor's picture differs from the adapter's exact dots. Shares are of linear light."""

    beam_widths: tuple[float, float]  # at half height, in scan lines: at its darkest and its brightest
    blur: float  # along the line: the width at half height, in dots
    mask: float  # the share that the shadow mask takes from a colour, on a dot of another colour
    halation: float  # the share that the glass scatters
    vignette: float  # the share that is lost at the middle of an edge. A corner loses twice that.
    gain: float  # gives back what the mask and the vignette take
    corner: float  # the glass's radius there, as a share of the text's height
    unlit: Colour
    colours: Mapping[Colour, Colour]  # what it shows for each of the adapter's, where that differs
    afterglow: float = 0.0  # the seconds in which a dot's light falls to a tenth

    @property
    def halation_level(self) -> float:
        """The same share, as a factor for gamma-coded pixels."""
        return float(self.halation ** (1 / GAMMA))

    def light_of(self, colour: Colour) -> Colour:
        """One of the adapter's colours, as this tube shows it, in linear light from 0 to 255."""
        red, green, blue = (round(255 * (each / 255) ** GAMMA) for each in self.colours.get(colour, colour))
        return red, green, blue

    @staticmethod
    def mask_dot(text_height: int) -> int:
        """The side of one dot of the mask. It is a whole number of pixels, or it would beat against them."""
        return max(1, round(text_height / _PIXELS_FOR_A_MASK_DOT))


IBM_5153 = Tube(
    beam_widths=(0.44, 0.66),
    blur=0.6,
    mask=0.3,
    halation=0.035,
    vignette=0.10,
    gain=1.56,
    corner=0.07,
    unlit=(13, 13, 14),
    colours={PALETTE[index]: _on_a_5153(index) for index in range(16)},
)
IBM_5154 = Tube(
    beam_widths=(0.55, 0.66),
    blur=0.35,
    mask=0.16,
    halation=0.02,
    vignette=0.10,
    gain=1.17,
    corner=0.025,
    unlit=(9, 9, 11),
    colours={},
)
IBM_5151 = Tube(
    beam_widths=(0.62, 0.67),
    blur=0.45,
    mask=0.0,
    halation=0.045,
    vignette=0.115,
    gain=1.02,
    corner=0.09,
    unlit=(13, 15, 14),
    # P39 is not the display's own green, and whitens as it brightens.
    colours=dict(zip(_GREEN_PHOSPHOR, ((0x0C, 0x9A, 0x20), (0x38, 0xFF, 0x50)), strict=True)),
    afterglow=0.15,
)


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
    tube: Tube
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


def _mda(name: str, phosphor: tuple[Colour, Colour]) -> Monitor:
    return Monitor(
        name,
        f"MDA, {name}",
        "mda-9x14",
        cell_width=9,
        cell_height=14,
        cursor_rows=(11, 12),
        hertz=50,
        tube=IBM_5151,
        phosphor=phosphor,
    )


CGA = Monitor(
    "cga", "CGA", "cga-8x8", cell_width=8, cell_height=8, cursor_rows=(6, 7), hertz=60, tube=IBM_5153
)
MONITORS = {
    monitor.name: monitor
    for monitor in (
        CGA,
        Monitor(
            "ega",
            "EGA",
            "ega-8x14",
            cell_width=8,
            cell_height=14,
            cursor_rows=(11, 12),
            hertz=60,
            tube=IBM_5154,
        ),
        _mda("green", _GREEN_PHOSPHOR),
        _mda("amber", _AMBER_PHOSPHOR),
    )
}


def monitor_after(monitor: Monitor) -> Monitor:
    monitors = list(MONITORS.values())
    return monitors[(monitors.index(monitor) + 1) % len(monitors)]
