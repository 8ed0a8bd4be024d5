"""Draws cells at any size.

At an odd scale, taking the nearest dot makes some strokes fatter than others, and filtering blurs them
all. Here a pixel takes the light of exactly the area that it covers, so that only a pixel which
straddles an edge is mixed. At a whole scale none is.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise

import pygame

from ...textmode.changes import Cell, Changes, Look
from ...textmode.monitors import GAMMA, Colour, Dots, Monitor
from ...textmode.screen import COLUMNS, ROWS

_MOST_TILES = 4096
LEVELS = 64  # the steps from paper to ink

Ramp = Callable[[Colour, Colour], list[Colour]]  # the colour at each of those, for a paper and an ink


class Raster:
    """Draws a monitor's cells on a surface of that size.

    Cells begin on whole pixels, so that each can be redrawn alone. Their sizes differ by at most one.
    """

    def __init__(self, monitor: Monitor, size: tuple[int, int], ramp: Ramp | None = None) -> None:
        self.surface = canvas(size)
        whole_width, whole_height = size
        self._columns = shared_out(whole_width, COLUMNS)
        self._rows = shared_out(whole_height, ROWS)
        self._looks: Changes = {}

        @lru_cache(maxsize=_MOST_TILES)
        def tile_for(look: Look, width: int, height: int) -> pygame.Surface:
            character, attribute, blinked_off, cursor = look
            dots = monitor.dots(character, attribute, blinked_off=blinked_off, cursor=cursor)
            return tile(dots, monitor.cell_width, (width, height), ramp or _ramp)

        self._tile_for = tile_for

    def area(self, row: int, column: int) -> pygame.Rect:
        """The pixels of a cell."""
        left, width = self._columns[column]
        top, height = self._rows[row]
        return pygame.Rect(left, top, width, height)

    def row(self, row: int) -> pygame.Surface:
        """The part of `surface` that has that row of cells."""
        top, height = self._rows[row]
        return self.surface.subsurface(0, top, self.surface.get_width(), height)

    def update(self, changes: Changes) -> list[Cell]:
        """Draws the cells that it does not have already, and returns them."""
        redrawn = []
        tiles = []
        # This runs for every cell of a new screen, and is quicker on local names.
        looks, rows, columns, tile_for = self._looks, self._rows, self._columns, self._tile_for
        for cell, look in changes.items():
            if look != looks.get(cell):
                redrawn.append(cell)
                top, height = rows[cell[0]]
                left, width = columns[cell[1]]
                if width and height:
                    tiles.append((tile_for(look, width, height), (left, top)))
        looks |= changes
        self.surface.fblits(tiles)
        return redrawn


def shared_out(pixels: int, cells: int) -> list[tuple[int, int]]:
    """Where each of that many cells starts, and how many of the pixels it has."""
    edges = [pixels * cell // cells for cell in range(cells + 1)]
    return [(start, end - start) for start, end in pairwise(edges)]


@lru_cache(maxsize=64)
def _shares(dots: int, pixels: int) -> list[list[tuple[int, float]]]:
    """For each pixel, the dots under it and the share of it that each takes."""
    # Both lie along a line that is dots * pixels long, so that every edge is at a whole number.
    shares = []
    for pixel in range(pixels):
        under = []
        for dot in range(dots):
            start = max(pixel * dots, dot * pixels)
            end = min((pixel + 1) * dots, (dot + 1) * pixels)
            if end > start:
                under.append((dot, (end - start) / dots))
        shares.append(under)
    return shares


@lru_cache(maxsize=2048)
def _stretched(bits: int, dots: int, width: int) -> list[float]:
    """How much of each pixel a row of dots lights."""
    levels = []
    for pixel in _shares(dots, width):
        level = 0.0
        for dot, share in pixel:
            if bits & (1 << (dots - 1 - dot)):  # the leftmost dot is the highest bit
                level += LEVELS * share
        levels.append(level)
    return levels


@lru_cache(maxsize=4096)
def _pixel_row(mix: tuple[tuple[int, float], ...], dots: int, width: int) -> bytes:
    """The level of each pixel in a row. `mix` has the bits of each row of dots under it, with its share."""
    levels = [0.5] * width  # so that `int` rounds to the nearest
    for bits, share in mix:
        levels = [
            level + share * lit for level, lit in zip(levels, _stretched(bits, dots, width), strict=True)
        ]
    return bytes(map(int, levels))


@cache
def _channel_ramp(paper: int, ink: int) -> list[int]:
    """One channel's value at each level, mixed as light mixes, so that a stroke is as heavy anywhere."""
    start, end = paper**GAMMA, ink**GAMMA
    return [
        round((start * (1 - level / LEVELS) + end * level / LEVELS) ** (1 / GAMMA))
        for level in range(LEVELS + 1)
    ]


@cache
def _ramp(paper: Colour, ink: Colour) -> list[Colour]:
    """The colour at each level."""
    reds, greens, blues = map(_channel_ramp, paper, ink)
    return list(zip(reds, greens, blues, strict=True))


def tile(dots: Dots, dots_across: int, size: tuple[int, int], ramp: Ramp = _ramp) -> pygame.Surface:
    """Draws one cell's dots at that size."""
    width, height = size
    pixel_rows = []
    for shares in _shares(len(dots.rows), height):
        mix = tuple([(dots.rows[row], share) for row, share in shares])
        pixel_rows.append(_pixel_row(mix, dots_across, width))
    indexed = pygame.image.frombytes(b"".join(pixel_rows), size, "P")
    indexed.set_palette(ramp(dots.paper, dots.ink))
    surface = canvas(size)
    surface.blit(indexed)
    return surface


def canvas(size: tuple[int, int]) -> pygame.Surface:
    """A new surface. All have this one format, which keeps blits on SDL's fast paths."""
    return pygame.Surface(size, depth=32)


def mix_with_itself(surface: pygame.Surface, mixes: list[tuple[tuple[int, int], float]]) -> None:
    """Lays copies of a surface, as it first was, over it. Each is moved by an offset, and has a share."""
    before = surface.copy()
    for offset, share in mixes:
        before.set_alpha(round(255 * share))
        surface.blit(before, offset)
