"""Where the text, the glass and its surround lie in a window. The window and the site both draw from this."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import ceil, cos, exp, sin, sqrt, tau
from typing import NamedTuple

from .beam import FEWEST_PIXELS_A_LINE
from .monitors import Colour, Monitor, Tube

Point = tuple[float, float]

SAMPLES = 21  # each way, of shading that is smooth enough to be enlarged
FINER = 8  # a dark shade is enlarged this much brighter and then dimmed, or it would break into blocks

_TEXT_SHARE = 0.90  # of the height, where there is room for the whole border
_MOST_TEXT_SHARE = 0.98
_NEAR_ENOUGH = 0.05  # the text changes size by this much to give each scan line a whole number of pixels
_WIDEST_BORDER = 0.055  # of the text's height
_BORDER_SHARE = 0.6  # of the room beside the text. The surround has the rest.
_BULGE = 0.25  # of the border: how much wider the glass is in the middle of a side than at its ends
_WIDEST_FUNNEL = 0.05  # of the text's height
_FUNNEL_SHARE = 0.75  # of the room beside the glass, so that its outer edge is in view
_STEPS_A_CORNER = 12
_STEPS_A_SIDE = 8
_CASE: Colour = (62, 58, 52)  # the monitor's front, in a dim room that is lit from above
_CASE_BANDS = 40
_CASE_FALL_OFF = 0.5  # from its top to its foot
_FUNNEL_RINGS = 24
_GAP_SHARE = 0.06  # of the funnel: the dark gap round the glass
_LIP_SHARE = 0.1  # of the funnel: its rounded outer edge, which catches the light
_FUNNEL_LIGHT = 0.5  # its floor is this much brighter than its walls, and its roof this much darker
_SHEEN = 9  # of 255: the room's light, reflected high on the left of the glass


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Facet(NamedTuple):
    corners: list[Point]
    colour: Colour


@dataclass(frozen=True)
class GlassLayout:
    """In pixels. The `border` lies between the `text` and the edge of the glass: across, and then down."""

    size: tuple[int, int]
    text: Area
    border: Point = (0, 0)
    corner_radius: float = 0

    @staticmethod
    def without_a_border(size: tuple[int, int]) -> "GlassLayout":
        return GlassLayout(size, Area(0, 0, *size))

    @property
    def glass(self) -> Area:
        """The smallest area that holds it."""
        text = self.text
        across, down = map(ceil, self.border)
        return Area(text.left - across, text.top - down, text.width + 2 * across, text.height + 2 * down)

    def outline(self, share_of_the_funnel: float = 0) -> list[Point]:
        """The edge of the glass, or a line that far out across the funnel."""
        widest = _WIDEST_FUNNEL * self.text.height
        rooms = (self.glass.left, self.glass.top)
        wide, tall = (share_of_the_funnel * min(widest, _FUNNEL_SHARE * room) for room in rooms)
        return [(x + wide * across, y + tall * down) for (x, y), (across, down) in self._edge]

    def funnel(self) -> Iterator[Facet]:
        """The part of the case that slopes in to the glass, as small flat patches."""
        facing_down = [down for _, (_, down) in self._edge]
        inner = self.outline()
        for ring in range(1, _FUNNEL_RINGS + 1):
            outer = self.outline(ring / _FUNNEL_RINGS)
            brightness = _brightness_across_the_funnel(ring / _FUNNEL_RINGS)
            for here, there in pairwise([*range(len(inner)), 0]):
                light = brightness * (1 + _FUNNEL_LIGHT * (facing_down[here] + facing_down[there]) / 2)
                yield Facet([inner[here], inner[there], outer[there], outer[here]], times(_CASE, light))
            inner = outer

    @cached_property
    def _edge(self) -> list[tuple[Point, Point]]:
        """Points round the glass, each with the direction that leads away from it."""
        text = self.text
        radius = self.corner_radius
        border_x, border_y = self.border
        half_width = text.width / 2 + (1 - _BULGE) * border_x
        half_height = text.height / 2 + (1 - _BULGE) * border_y
        edge = []
        for (x, y), away in _rounded_rectangle(half_width, half_height, radius):
            bulge_x = _BULGE * border_x * (x / half_width) * (1 - (y / half_height) ** 2)
            bulge_y = _BULGE * border_y * (y / half_height) * (1 - (x / half_width) ** 2)
            point = (text.left + text.width / 2 + x + bulge_x, text.top + text.height / 2 + y + bulge_y)
            edge.append((point, away))
        return edge


def _brightness_across_the_funnel(share: float) -> float:
    """Against the case's. It rises from black beside the glass, and most steeply on the lip."""
    slope = 0.75 * max(0, share - _GAP_SHARE) ** 0.4
    lip = 0.4 * max(0, 1 - (1 - share) / _LIP_SHARE)
    return float(slope + lip)


def _rounded_rectangle(half_width: float, half_height: float, radius: float) -> Iterator[tuple[Point, Point]]:
    """Points round one that is centred on (0, 0), each with its outward direction."""
    reach_x = half_width - radius
    reach_y = half_height - radius
    centres = [(reach_x, reach_y), (-reach_x, reach_y), (-reach_x, -reach_y), (reach_x, -reach_y)]
    for quarter, ((x, y), (next_x, next_y)) in enumerate(pairwise([*centres, centres[0]])):
        for step in range(_STEPS_A_CORNER + 1):
            angle = tau / 4 * (quarter + step / _STEPS_A_CORNER)
            away = (cos(angle), sin(angle))
            end_x, end_y = x + radius * away[0], y + radius * away[1]
            yield (end_x, end_y), away
        for step in range(1, _STEPS_A_SIDE):
            along = step / _STEPS_A_SIDE
            yield (end_x + along * (next_x - x), end_y + along * (next_y - y)), away


def times(colour: Colour, factor: float) -> Colour:
    red, green, blue = (round(channel * factor) for channel in colour)
    return red, green, blue


def case_shades() -> list[Colour]:
    """The colour of the monitor's front, in bands from the top of the window to its foot."""
    return [times(_CASE, 1 + _CASE_FALL_OFF * (0.4 - band / _CASE_BANDS)) for band in range(_CASE_BANDS)]


def _sample_points() -> list[Point]:
    """In reading order, from (-1, -1) at the top left to (1, 1)."""
    places = [2 * sample / (SAMPLES - 1) - 1 for sample in range(SAMPLES)]
    return [(across, down) for down in places for across in places]


def unlit_glass(tube: Tube) -> list[Colour]:
    """Samples of its colour, `FINER` times too bright. It is darker in the corners, and has a sheen."""
    samples = []
    for across, down in _sample_points():
        sheen = _SHEEN * exp(-3 * (across + 0.45) ** 2 - 5 * (down + 0.65) ** 2)
        shading = 1 - 0.22 * (across**2 + down**2)
        red, green, blue = (round(FINER * (channel * shading + sheen)) for channel in tube.unlit)
        samples.append((red, green, blue))
    return samples


def vignette(tube: Tube) -> list[Colour]:
    """Samples of the grey by which it multiplies the beam's linear light."""
    lights = (1 - tube.vignette * (across**2 + down**2) for across, down in _sample_points())
    return [times((255, 255, 255), light) for light in lights]


def mask_colours(tube: Tube) -> tuple[Colour, Colour]:
    """What the mask multiplies that by, in a chequer of dots: one for red and blue, and one for green."""
    dimmed = round(255 * (1 - tube.mask))
    return (255, dimmed, 255), (dimmed, 255, dimmed)


def lay_out(monitor: Monitor, size: tuple[int, int], margin: int = 0, density: float = 1) -> GlassLayout:
    """Centres the text at 4:3, with `margin` percent kept free at each edge.

    `density` is the pixels to a point, which on a phone is about three.
    """
    width, height = size
    room_across = width * (100 - 2 * margin) // 100
    room_down = height * (100 - 2 * margin) // 100
    text_height = _text_height(monitor, max(3, min(room_across * 3 // 4, room_down)), density)
    text_width = round(text_height * 4 / 3)
    text = Area((width - text_width) // 2, (height - text_height) // 2, text_width, text_height)

    widest = _WIDEST_BORDER * text_height
    across = min(widest, _BORDER_SHARE * max(0, room_across - text_width) / 2)
    down = min(widest, _BORDER_SHARE * max(0, room_down - text_height) / 2)
    # A corner of this radius would just touch the text's, so it gets only half of that.
    touching = across + down + sqrt(2 * across * down)
    return GlassLayout(size, text, (across, down), min(monitor.tube.corner * text_height, touching / 2))


def _text_height(monitor: Monitor, room: int, density: float) -> int:
    dots_across, lines = monitor.size
    with_a_point_for_each_dot = round(dots_across * density * 3 / 4)
    wanted = max(round(_TEXT_SHARE * room), min(room, with_a_point_for_each_dot))

    pixels_a_line = max(FEWEST_PIXELS_A_LINE, round(wanted / lines))
    whole = pixels_a_line * lines
    is_near = abs(whole - wanted) <= _NEAR_ENOUGH * wanted and whole >= with_a_point_for_each_dot
    gains_scan_lines = pixels_a_line == FEWEST_PIXELS_A_LINE and whole > wanted
    return whole if (is_near or gains_scan_lines) and whole <= _MOST_TEXT_SHARE * room else wanted
