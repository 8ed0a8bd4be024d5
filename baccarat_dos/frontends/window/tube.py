"""The tube effect: scan lines, glow, and the slow fade of a monochrome phosphor."""

from math import exp

import pygame

from ...textmode.changes import Cell, Changes
from ...textmode.monitors import Monitor, scan_line_levels
from ...textmode.screen import COLUMNS, ROWS
from .raster import Raster, canvas

_STRIP = 10  # the tube is redrawn in strips of this many cells
_GLOW_SIZE = (2 * COLUMNS, 4 * ROWS)  # the glow is soft, so a few samples a cell will do
_GLOW_STRENGTH = 48  # of 255
_FADE_TIME_CONSTANT = 0.07
_FADE_SECONDS = 0.4
_LONGEST_FADE_STEP = 0.05  # time at rest must not count against a fade that starts now

Strip = tuple[int, int]  # a row, and the strip's first column


class Tube:
    """Keeps a raster's picture drawn on `surface`, with the effect."""

    def __init__(self, monitor: Monitor, raster: Raster) -> None:
        size = raster.surface.get_size()
        self.surface = canvas(size)
        self._raster = raster
        self._glow = canvas(size)
        self._glow_source = Raster(monitor, _GLOW_SIZE)
        widest_strip = raster.area(0, 0, _STRIP).width + 1
        height = raster.surface.get_height()
        _, lines = monitor.size
        self._scan_lines = canvas((widest_strip, height))
        for row, level in enumerate(scan_line_levels(height, lines)):
            self._scan_lines.fill((level, level, level), (0, row, widest_strip, 1))
        self._phosphor = canvas(size) if monitor.phosphor else None
        self._fading_until: dict[Strip, float] = {}
        self._faded_at = 0.0

    @property
    def fading(self) -> bool:
        return bool(self._fading_until)

    def update(self, changes: Changes, now: float) -> list[pygame.Rect]:
        """Draws the changed cells and the next step of any fade, and returns the areas that it redrew."""
        strips = _strips_near(self._raster.update(changes), reach=0)
        # The cursor neither glows nor fades, or a waiting prompt would keep the processor busy.
        without_cursor = {
            cell: (character, attribute, blinked_off, False)
            for cell, (character, attribute, blinked_off, _) in changes.items()
        }
        text_changes = self._glow_source.update(without_cursor)
        if self._phosphor:
            self._fading_until |= dict.fromkeys(_strips_near(text_changes, reach=0), now + _FADE_SECONDS)
            strips |= set(self._fading_until)
            self._fade(self._phosphor, strips, now)
        if glowing := _strips_near(text_changes, reach=1):
            self._spread_glow(glowing)
            strips |= glowing
        areas = [self._area(strip) for strip in strips]
        for area in areas:
            self.surface.blit(self._phosphor or self._raster.surface, area, area)
            self.surface.blit(self._scan_lines, area, (0, area.top, *area.size), pygame.BLEND_RGB_MULT)
            self.surface.blit(self._glow, area, area, pygame.BLEND_RGB_ADD)
        return areas

    def _area(self, strip: Strip) -> pygame.Rect:
        return self._raster.area(*strip, _STRIP)

    def _spread_glow(self, strips: set[Strip]) -> None:
        source = self._glow_source.surface
        # One more sample each way puts them on the cells' corners, where neighbouring strips share them.
        padded = canvas((source.get_width() + 2, source.get_height() + 2))
        padded.blit(source, (1, 1))
        corners = (source.get_width() + 1, source.get_height() + 1)
        soft = pygame.transform.box_blur(pygame.transform.smoothscale(padded, corners), 1)
        soft.fill((_GLOW_STRENGTH,) * 3, special_flags=pygame.BLEND_RGB_MULT)
        for strip in strips:
            if area := self._area(strip):
                samples = self._glow_source.area(*strip, _STRIP)
                samples.size = (samples.width + 1, samples.height + 1)
                self._glow.blit(pygame.transform.smoothscale(soft.subsurface(samples), area.size), area)

    def _fade(self, phosphor: pygame.Surface, strips: set[Strip], now: float) -> None:
        """Brings those strips of the phosphor up to date. A dot lights at once and dies away slowly."""
        elapsed = min(max(0.0, now - self._faded_at), _LONGEST_FADE_STEP)
        remains = round(255 * exp(-elapsed / _FADE_TIME_CONSTANT))
        self._faded_at = now
        self._fading_until = {strip: until for strip, until in self._fading_until.items() if now < until}
        for strip in strips:
            area = self._area(strip)
            level = remains if strip in self._fading_until else 0
            phosphor.fill((level, level, level), area, pygame.BLEND_RGB_MULT)
            phosphor.blit(self._raster.surface, area, area, pygame.BLEND_RGB_MAX)


def _strips_near(cells: list[Cell], reach: int) -> set[Strip]:
    """The strips that hold those cells, and with a `reach` of 1, their neighbours."""
    offsets = {-reach, 0, reach}
    beside = {(row, (column + step) // _STRIP * _STRIP) for row, column in cells for step in offsets}
    return {
        (row + step, column)
        for row, column in beside
        for step in offsets
        if 0 <= row + step < ROWS and 0 <= column < COLUMNS
    }
