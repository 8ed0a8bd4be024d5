"""Draws cells at a given size."""

from functools import lru_cache

import pygame

from ...textmode.changes import Cell, Changes, Look
from ...textmode.monitors import Monitor
from ...textmode.screen import COLUMNS, ROWS
from .tiles import canvas, tile

_MOST_TILES = 4096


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
        """Returns the cells that it did not have already."""
        redrawn = [cell for cell, look in changes.items() if look != self._looks.get(cell)]
        self._looks |= changes
        for cell in redrawn:
            if area := self.area(*cell):
                self.surface.blit(self._tile_for(changes[cell], area.width, area.height), area)
        return redrawn
