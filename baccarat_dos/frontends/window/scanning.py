"""Draws the text as the beam does: scan lines in linear light, and from those, rows of pixels."""

from functools import cache, partial

import pygame

from ...textmode.beam import blur_weights, has_scan_lines, pixel_rows
from ...textmode.monitors import Colour, Monitor, Tube
from .glass import shades
from .raster import LEVELS, Raster, canvas, mix_with_itself

_BYTES_A_PIXEL = 4


class Beam:
    """Cells are drawn on `lines`, which has a row for each scan line. `scan` then puts them on `surface`."""

    def __init__(self, monitor: Monitor, size: tuple[int, int]) -> None:
        tube = monitor.tube
        width, height = size
        _, lines = monitor.size
        size_of_the_lines = (width, lines if has_scan_lines(height, lines) else height)
        self.lines = Raster(monitor, size_of_the_lines, partial(_linear_ramp, tube))
        self.surface = canvas(size)
        self._blur = blur_weights(monitor, width, height)
        mask_dot = tube.mask_dot(height)
        self._shades = shades(tube, size_of_the_lines, mask_dot)
        rows = pixel_rows(tube, height, lines)
        self._shows_gaps = any(row.in_a_gap for row in rows)
        # For each row of pixels: which of the `_sources` it comes from, its line there, and its table.
        self._rows = [
            (row.in_a_gap * len(self._shades) + y // mask_dot % len(self._shades), row.line, row.table)
            for y, row in enumerate(rows)
        ]

    def scan(self, area: pygame.Rect) -> pygame.Rect:
        """Redraws that area and the pixels round it that its dots can light. Returns all that it redrew."""
        line_height = self.surface.get_height() // self.lines.surface.get_height()
        spill_down = line_height // 4 + 1
        area = area.inflate(2 * len(self._blur), 2 * spill_down).clip(self.surface.get_rect())
        if not area:
            return area
        rows = self._rows[area.top : area.bottom]
        first, last = rows[0][1], rows[-1][1]
        sources = self._sources(pygame.Rect(area.left, first, area.width, last + 2 - first))

        length = area.width * _BYTES_A_PIXEL
        pitch = self.surface.get_pitch()
        place = area.top * pitch + area.left * _BYTES_A_PIXEL
        made: dict[tuple[int, int, bytes], bytearray] = {}  # the rows on each side of a line are often alike
        with _bytes_of(self.surface) as pixels:
            for row in rows:
                if row not in made:
                    source, line, table = row
                    start = (line - first) * length
                    made[row] = bytearray(sources[source][start : start + length]).translate(table)
                pixels[place : place + length] = made[row]
                place += pitch
        return area

    def _sources(self, part: pygame.Rect) -> list[memoryview]:
        """The bytes of that part of the scan lines through each shade, and then of any gaps below them."""
        lights = [self._blurred(part)]
        if self._shows_gaps:
            lights.append(lights[0].copy())
            mix_with_itself(lights[1], [((0, -1), 0.5)])
        sources = []
        for light in lights:
            for shade in self._shades:
                shaded = light.copy()
                shaded.blit(shade, (0, 0), part, pygame.BLEND_RGB_MULT)
                sources.append(_bytes_of(shaded))
        return sources

    def _blurred(self, part: pygame.Rect) -> pygame.Surface:
        """That part of the scan lines, with each dot spread along its line."""
        lines = self.lines.surface
        if not self._blur:
            return lines.subsurface(part.clip(lines.get_rect()))
        reach = len(self._blur)
        wider = canvas((part.width + 2 * reach, part.height))
        wider.blit(lines, (reach - part.left, -part.top))
        for weight in self._blur:
            # The second mix takes its share of the first, which is therefore given more.
            mix_with_itself(wider, [((1, 0), weight / (1 - weight)), ((-1, 0), weight)])
        return wider.subsurface((reach, 0), part.size)


def _bytes_of(surface: pygame.Surface) -> memoryview:
    """Its own pixels, not a copy. The surface is locked for as long as they are held."""
    return memoryview(surface.get_buffer())  # type: ignore[arg-type]


@cache
def _linear_ramp(tube: Tube, paper: Colour, ink: Colour) -> list[Colour]:
    """The steps from paper to ink, in the tube's colours and in linear light."""
    pairs = zip(tube.light_of(paper), tube.light_of(ink), strict=True)
    reds, greens, blues = (
        [round(start + (end - start) * level / LEVELS) for level in range(LEVELS + 1)] for start, end in pairs
    )
    return list(zip(reds, greens, blues, strict=True))
