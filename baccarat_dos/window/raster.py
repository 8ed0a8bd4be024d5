"""Draws a Screen at a given size, touching only the cells that changed."""

from functools import lru_cache

import pygame

from ..textmode.attributes import BLINK
from ..textmode.monitors import Monitor, Phase
from ..textmode.screen import COLUMNS, ROWS, Screen
from .tiles import canvas, tile

# A cell's look is its character, its attribute above that, and these flags.
_BLINKED_OFF = 1 << 16
_CURSOR = 1 << 17
_MOST_TILES = 4096


def looks(screen: Screen, phase: Phase) -> list[int]:
    memory = screen.memory
    hidden = 0 if phase.text else _BLINKED_OFF
    cells = [
        character | attribute << 8 | (hidden if attribute & BLINK else 0)
        for character, attribute in zip(memory[::2], memory[1::2], strict=True)
    ]
    if screen.cursor and phase.cursor:
        row, column = screen.cursor
        cells[row * COLUMNS + column] |= _CURSOR
    return cells


class Raster:
    """Cells begin on whole pixels, so that each can be redrawn alone. Their sizes differ by at most one."""

    def __init__(self, monitor: Monitor, size: tuple[int, int]) -> None:
        self.surface = canvas(size)
        self._lefts = [size[0] * column // COLUMNS for column in range(COLUMNS + 1)]
        self._tops = [size[1] * row // ROWS for row in range(ROWS + 1)]
        self._shown = [-1] * (COLUMNS * ROWS)

        @lru_cache(maxsize=_MOST_TILES)
        def tile_for(look: int, width: int, height: int) -> pygame.Surface:
            dots = monitor.dots(
                look & 0xFF,
                look >> 8 & 0xFF,
                blinked_off=bool(look & _BLINKED_OFF),
                cursor=bool(look & _CURSOR),
            )
            return tile(dots, monitor.cell_width, (width, height))

        self._tile_for = tile_for

    def area(self, row: int, column: int, columns: int = 1) -> pygame.Rect:
        left, top = self._lefts[column], self._tops[row]
        return pygame.Rect(left, top, self._lefts[column + columns] - left, self._tops[row + 1] - top)

    def update(self, cells: list[int]) -> list[tuple[int, int]]:
        """Returns the row and column of each cell that it redrew."""
        changed = []
        for index, (look, shown) in enumerate(zip(cells, self._shown, strict=True)):
            if look != shown:
                changed.append(place := divmod(index, COLUMNS))
                if area := self.area(*place):
                    self.surface.blit(self._tile_for(look, area.width, area.height), area)
        self._shown = cells
        return changed
