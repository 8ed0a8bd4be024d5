"""Draws cells at any size.

At an odd scale, taking the nearest dot makes some strokes fatter than others, and filtering blurs them
all. Here a pixel takes the light of exactly the area that it covers, so that only a pixel which
straddles an edge is mixed. At a whole scale none is.
"""

from functools import cache, lru_cache

import pygame

from ...textmode.changes import Cell, Changes, Look
from ...textmode.monitors import GAMMA, Colour, Dots, Monitor
from ...textmode.screen import COLUMNS, ROWS

_MOST_TILES = 4096

_LEVELS = 64


class Raster:
    """Cells begin on whole pixels, so that each can be redrawn alone. Their sizes differ by at most one."""

    def __init__(self, monitor: Monitor, size: tuple[int, int]) -> None:
        self.surface = canvas(size)
        self._lefts = [size[0] * column // COLUMNS for column in range(COLUMNS + 1)]
        self._tops = [size[1] * row // ROWS for row in range(ROWS + 1)]
        self._looks: Changes = {}

        @lru_cache(maxsize=_MOST_TILES)
        def tile_for(look: Look, width: int, height: int) -> pygame.Surface:
            character, attribute, blinked_off, cursor = look
            dots = monitor.dots(character, attribute, blinked_off=blinked_off, cursor=cursor)
            return tile(dots, monitor.cell_width, (width, height))

        self._tile_for = tile_for

    def area(self, row: int, column: int, columns: int = 1) -> pygame.Rect:
        left, top = self._lefts[column], self._tops[row]
        return pygame.Rect(left, top, self._lefts[column + columns] - left, self._tops[row + 1] - top)

    def update(self, changes: Changes) -> list[Cell]:
        """Draws the cells that it does not have already, and returns them."""
        redrawn = [cell for cell, look in changes.items() if look != self._looks.get(cell)]
        self._looks |= changes
        for cell in redrawn:
            if area := self.area(*cell):
                self.surface.blit(self._tile_for(changes[cell], area.width, area.height), area)
        return redrawn


@lru_cache(maxsize=64)
def _shares(dots: int, pixels: int) -> list[list[tuple[int, float]]]:
    """For each pixel, the dots under it and the share of it that each takes."""
    return [
        [
            (dot, overlap / dots)
            for dot in range(dots)
            if (overlap := min((pixel + 1) * dots, (dot + 1) * pixels) - max(pixel * dots, dot * pixels)) > 0
        ]
        for pixel in range(pixels)
    ]


@lru_cache(maxsize=2048)
def _stretched(bits: int, dots: int, width: int) -> list[float]:
    """How much of each pixel a row of dots lights."""
    levels = []
    for pixel in _shares(dots, width):
        level = 0.0
        for dot, share in pixel:
            level += _LEVELS * share * (bits >> (dots - 1 - dot) & 1)
        levels.append(level)
    return levels


@lru_cache(maxsize=4096)
def _pixel_row(mix: tuple[tuple[int, float], ...], dots: int, width: int) -> bytes:
    """`mix` has the bits of each row of dots under this row of pixels, with its share."""
    levels = [0.5] * width
    for bits, share in mix:
        levels = [
            level + share * lit for level, lit in zip(levels, _stretched(bits, dots, width), strict=True)
        ]
    return bytes(map(int, levels))


@cache
def _channel_ramp(paper: int, ink: int) -> list[int]:
    """Mixed as light mixes, so that a stroke is as heavy wherever it falls."""
    start, end = paper**GAMMA, ink**GAMMA
    return [
        round((start * (1 - level / _LEVELS) + end * level / _LEVELS) ** (1 / GAMMA))
        for level in range(_LEVELS + 1)
    ]


@cache
def _ramp(paper: Colour, ink: Colour) -> list[Colour]:
    return list(zip(*map(_channel_ramp, paper, ink), strict=True))


def tile(dots: Dots, dots_across: int, size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    coverage = b"".join(
        _pixel_row(tuple([(dots.rows[row], share) for row, share in shares]), dots_across, width)
        for shares in _shares(len(dots.rows), height)
    )
    indexed = pygame.image.frombytes(coverage, size, "P")
    indexed.set_palette(_ramp(dots.paper, dots.ink))
    surface = canvas(size)
    surface.blit(indexed)
    return surface


def canvas(size: tuple[int, int]) -> pygame.Surface:
    """A new surface. All have this one format, which keeps blits on SDL's fast paths."""
    return pygame.Surface(size, depth=32)
