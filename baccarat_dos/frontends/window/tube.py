"""Draws the screen as its tube shows it: the beam, over the unlit glass and its halation."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

import pygame

from ...textmode.changes import Cell, Changes
from ...textmode.glass import GlassLayout
from ...textmode.monitors import PALETTE, Monitor
from ...textmode.screen import COLUMNS, ROWS, WHITE, Box
from .glass import backdrop
from .halation import REACH_IN_COLUMNS, REACH_IN_ROWS, Halation
from .raster import canvas
from .scanning import Beam

_MOST_ROWS_AT_A_TIME = 5  # so that the work stays in the processor's cache


class TubePicture:
    """Keeps the screen drawn on `surface`, behind the glass."""

    def __init__(self, monitor: Monitor, layout: GlassLayout) -> None:
        self.text = pygame.Rect(layout.text)
        self.white = monitor.phosphor[1] if monitor.phosphor else PALETTE[WHITE]
        self.backdrop = backdrop(monitor.tube, layout)
        self.surface = self.backdrop.copy()
        self._beam = Beam(monitor, self.text.size)
        self._halation = Halation(monitor.tube)
        self._cursor: Changes = {}  # its cell, while it shows

    def update(self, changes: Changes) -> tuple[list[pygame.Rect], list[pygame.Rect]]:
        """Draws the changed cells. Returns the areas redrawn for the text, and those for the cursor alone.

        The cursor has no halation, since spreading it at every blink would keep the processor busy.
        """
        lines = self._beam.lines
        lines.update(_without_the_cursor(self._cursor))
        cursor = {cell: look for cell, look in self._cursor.items() if cell not in changes}
        cursor |= {cell: look for cell, look in changes.items() if look[3]}
        text = changes | _without_the_cursor(cursor) if cursor else changes
        text_changes = _boxes_round(lines.update(text))
        for box in text_changes:
            for row in range(box.top, box.bottom + 1):
                self._halation.take_row(row, lines.row(row))
        lines.update(cursor)
        cursor_changes = [Box(*cell, 1, 1) for cell in cursor.keys() ^ self._cursor.keys()]
        self._cursor = cursor

        for box in text_changes:
            self._scan(box)
        cursor_areas = [self._scan(box) for box in cursor_changes]
        within_reach = _within_reach_of(text_changes)
        for box in within_reach:
            self._halation.spread(box)
        for box in _within_reach_of(cursor_changes):
            self._compose(box)
        return [self._compose(box) for box in within_reach], cursor_areas

    def _scan(self, cells: Box) -> pygame.Rect:
        left, top = self.text.topleft
        return self._beam.scan(self._area_of(cells).move(-left, -top)).move(left, top)

    def _compose(self, cells: Box) -> pygame.Rect:
        area = self._area_of(cells)
        is_in_the_window = self.surface.get_rect().contains(area)  # with no border, the halation is not
        picture = self.surface.subsurface(area) if is_in_the_window else canvas(area.size)
        self._halation.draw(cells, picture)
        picture.blit(self.backdrop, (0, 0), area, pygame.BLEND_RGB_ADD)
        # Pixels are gamma-coded, so adding the beam would give far more than the sum of the two lights.
        corner = (self.text.left - area.left, self.text.top - area.top)
        picture.blit(self._beam.surface, corner, special_flags=pygame.BLEND_RGB_MAX)
        return area if is_in_the_window else self.surface.blit(picture, area)

    def _area_of(self, cells: Box) -> pygame.Rect:
        text = self.text
        left, right = (text.left + text.width * column // COLUMNS for column in (cells.left, cells.right + 1))
        top, bottom = (text.top + text.height * row // ROWS for row in (cells.top, cells.bottom + 1))
        return pygame.Rect(left, top, right - left, bottom - top)


def _without_the_cursor(changes: Changes) -> Changes:
    return {cell: (*look[:3], False) for cell, look in changes.items()}


def _boxes_round(cells: list[Cell]) -> list[Box]:
    """Boxes that hold those cells, which are in reading order."""
    spans = []
    for row, in_the_row in groupby(cells, itemgetter(0)):
        (_, first), *others = in_the_row
        spans.append((row, first, others[-1][1] if others else first))
    return _joined(spans)


def _within_reach_of(boxes: list[Box]) -> list[Box]:
    """Boxes, of which no two overlap, that hold all that the halation of those can reach."""
    spans: dict[int, tuple[int, int]] = {}
    for box in boxes:
        for row in range(box.top - REACH_IN_ROWS, box.bottom + 1 + REACH_IN_ROWS):
            first, last = spans.get(row, (box.left, box.right))
            spans[row] = (min(first, box.left), max(last, box.right))
    reach = REACH_IN_COLUMNS
    return _joined((row, first - reach, last + reach) for row, (first, last) in sorted(spans.items()))


def _joined(spans: Iterable[tuple[int, int, int]]) -> list[Box]:
    """Makes boxes of rows, each with its first and last column. Rows that are alike and touch share one."""
    boxes: list[Box] = []
    for row, first, last in spans:
        above = boxes[-1] if boxes else None
        is_alike = above is not None and (above.bottom + 1, above.left, above.right) == (row, first, last)
        if above and is_alike and above.height < _MOST_ROWS_AT_A_TIME:
            boxes[-1] = above._replace(height=above.height + 1)
        else:
            boxes.append(Box(row, first, 1, last + 1 - first))
    return boxes
