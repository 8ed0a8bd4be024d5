"""Draws a Screen at a given size, touching only the cells that changed."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from ..textmode.attributes import BLINK
from ..textmode.monitors import Monitor, Phase
from ..textmode.screen import COLUMNS, ROWS, Screen
from .tiles import canvas, tile

_MOST_TILES = 4096
_ROW_BYTES = 2 * COLUMNS

# A character, its attribute, whether it is blinked off, and whether the cursor is on it.
Look = tuple[int, int, bool, bool]


class _Row(NamedTuple):
    """All that decides how a row looks, in a form that is quick to compare."""

    memory: bytearray
    blinked_off: bool
    cursor_column: int | None

    def looks(self) -> list[Look]:
        cells = enumerate(zip(self.memory[::2], self.memory[1::2], strict=True))
        return [
            (character, attribute, self.blinked_off and attribute >= BLINK, column == self.cursor_column)
            for column, (character, attribute) in cells
        ]


def _row(screen: Screen, phase: Phase, row: int) -> _Row:
    memory = screen.memory[row * _ROW_BYTES : (row + 1) * _ROW_BYTES]
    blinks = not memory[1::2].isascii()  # the blink bit is the top one
    cursor_column = screen.cursor[1] if phase.cursor and screen.cursor and screen.cursor[0] == row else None
    return _Row(memory, blinks and not phase.text, cursor_column)


class Raster:
    """Cells begin on whole pixels, so that each can be redrawn alone. Their sizes differ by at most one."""

    def __init__(self, monitor: Monitor, size: tuple[int, int]) -> None:
        self.surface = canvas(size)
        self._lefts = [size[0] * column // COLUMNS for column in range(COLUMNS + 1)]
        self._tops = [size[1] * row // ROWS for row in range(ROWS + 1)]
        self._rows: dict[int, _Row] = {}
        self._looks: dict[tuple[int, int], Look] = {}

        @lru_cache(maxsize=_MOST_TILES)
        def tile_for(look: Look, width: int, height: int) -> pygame.Surface:
            character, attribute, blinked_off, cursor = look
            dots = monitor.dots(character, attribute, blinked_off=blinked_off, cursor=cursor)
            return tile(dots, monitor.cell_width, (width, height))

        self._tile_for = tile_for

    def area(self, row: int, column: int, columns: int = 1) -> pygame.Rect:
        left, top = self._lefts[column], self._tops[row]
        return pygame.Rect(left, top, self._lefts[column + columns] - left, self._tops[row + 1] - top)

    def update(self, screen: Screen, phase: Phase) -> list[tuple[int, int]]:
        """Returns the row and column of each cell that it redrew."""
        changed = []
        for index in range(ROWS):
            row = _row(screen, phase, index)
            if row == self._rows.get(index):
                continue
            self._rows[index] = row
            for column, look in enumerate(row.looks()):
                if look != self._looks.get(cell := (index, column)):
                    self._looks[cell] = look
                    changed.append(cell)
                    if area := self.area(index, column):
                        self.surface.blit(self._tile_for(look, area.width, area.height), area)
        return changed
