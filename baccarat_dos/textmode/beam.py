"""The beam: how much light each row of pixels gets from the scan line that crosses it.

All of this is in linear light, where 1 is the display's white. Only the tables' results are gamma-coded.
"""

from functools import lru_cache
from math import cos, exp, floor, log, pi, sin, sqrt, tau
from typing import NamedTuple

from .monitors import GAMMA, Monitor, Tube

FEWEST_PIXELS_A_LINE = 3  # with fewer, the lines would beat against the pixels, so the dots are drawn sharp
_STEPS_OF_THE_WAVE = 32  # on each side of its mean
_SEAM = 0.08  # in lines: a row this near the gap between two is lit by both
_FAINTEST_LINES = 0.25  # the depth that is kept even in white, which has no light to spare
_FAINTEST_BLUR = 0.1  # a variance, in square pixels, below which it cannot be seen
_SIGMAS_IN_A_WIDTH = sqrt(8 * log(2))


class PixelRow(NamedTuple):
    """It shows scan line `line`, or if it is `in_a_gap`, the mean of that one and the next.

    `table` turns a byte of linear light into the byte to show.
    """

    line: int
    in_a_gap: bool
    table: bytes


def has_scan_lines(height: int, lines: int) -> bool:
    return height >= FEWEST_PIXELS_A_LINE * lines


def pixel_rows(tube: Tube, height: int, lines: int) -> list[PixelRow]:
    """One for each row of a picture of that height. With too few pixels, each row is a line of its own.

    A row of Gaussian beams adds up to a wave of light and its harmonics. Only the wave is drawn, since it is
    the harmonics that make moire.
    """
    if not has_scan_lines(height, lines):
        return [PixelRow(row, False, _table(tube, 0)) for row in range(height)]
    pitch = height / lines
    blurred_by_a_pixel = sin(pi / pitch) / (pi / pitch)
    seam = max(_SEAM, 0.25 / pitch)
    rows = []
    for row in range(height):
        place = (row + 0.5) / pitch
        wave = -cos(tau * place) * blurred_by_a_pixel
        table = _table(tube, round(wave * _STEPS_OF_THE_WAVE) / _STEPS_OF_THE_WAVE)
        gap = round(place)
        if abs(place - gap) <= seam and 0 < gap < lines:
            rows.append(PixelRow(gap - 1, True, table))
        else:
            rows.append(PixelRow(floor(place), False, table))
    return rows


def blur_weights(monitor: Monitor, width: int, height: int) -> list[float]:
    """For each pass of a blur along the line, the share of a pixel's light that goes to each neighbour."""
    dots_across, lines = monitor.size
    if not has_scan_lines(height, lines):
        return []
    sigma = monitor.tube.blur * width / dots_across / _SIGMAS_IN_A_WIDTH
    variance = max(0, sigma**2 - 1 / 12)  # a pixel's own width gives that much already
    whole_passes, rest = divmod(variance, 0.5)
    return [0.25] * int(whole_passes) + ([rest / 2] if rest > _FAINTEST_BLUR else [])


@lru_cache(maxsize=256)
def _table(tube: Tube, wave: float) -> bytes:
    """For a row at that point of the wave, which is 1 in the middle of a line and -1 between two."""
    lights = (min(1, light * (1 + depth * wave)) for light, depth in _lights_and_depths(tube))
    return bytes(round(255 * light ** (1 / GAMMA)) for light in lights)


@lru_cache(maxsize=4)
def _lights_and_depths(tube: Tube) -> list[tuple[float, float]]:
    """For each level, the mean light, and the share of that by which the wave rises and falls."""
    narrowest, widest = tube.beam_widths
    pairs = []
    for level in range(256):
        drive = level / 255
        sigma = (narrowest + (widest - narrowest) * sqrt(drive)) / _SIGMAS_IN_A_WIDTH
        depth = min(1, 2 * exp(-2 * (pi * sigma) ** 2))
        light = min(tube.gain * drive, 1)
        # Where the middle of the line would be brighter than white, the beam spreads instead.
        headroom = 1 / light - 1 if light else 1
        pairs.append((light, min(depth, max(headroom, _FAINTEST_LINES))))
    return pairs
