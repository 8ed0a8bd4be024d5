"""The slow fade of a monochrome tube's phosphor."""

from math import pow

import pygame

from ...textmode.monitors import GAMMA
from .raster import shared_out

_TENTHS_TO_VANISH = 3.3  # by then even the brightest dot is darker than the unlit glass
_SHORTEST_STEP = 1 / 100  # any shorter, and rounding would stop the fade
# The picture is divided into blocks. Each has one area that is fading, so that no pixel is dimmed twice.
_BLOCKS_ACROSS, _BLOCKS_DOWN = 3, 18


class Afterglow:
    """Keeps `surface` following the `lit` picture. A dot lights at once, and dies away slowly.

    Its light falls to a tenth every `seconds`.
    """

    def __init__(self, lit: pygame.Surface, seconds: float) -> None:
        self.surface = lit.copy()
        self._lit = lit
        self._seconds = seconds
        width, height = lit.get_size()
        self._blocks = [
            pygame.Rect(left, top, wide, tall)
            for top, tall in shared_out(height, _BLOCKS_DOWN)
            for left, wide in shared_out(width, _BLOCKS_ACROSS)
        ]
        self._fading: dict[int, tuple[pygame.Rect, float]] = {}  # for a block, the area and when it ends
        self._faded_at = 0.0

    @property
    def fading(self) -> bool:
        return bool(self._fading)

    def update(
        self, lingering: list[pygame.Rect], abrupt: list[pygame.Rect], now: float
    ) -> list[pygame.Rect]:
        """Takes up the changed areas, and returns all that it redrew. The `abrupt` leave no afterglow."""
        level = self._level_left_at(now)
        was_fading = {block: area for block, (area, _) in self._fading.items()}
        for area in lingering:
            for block in area.collidelistall(self._blocks):
                part = area.clip(self._blocks[block])
                earlier, _ = self._fading.get(block, (part, now))
                self._fading[block] = (earlier.union(part), now + _TENTHS_TO_VANISH * self._seconds)

        redrawn = []
        for block, (area, until) in list(self._fading.items()):
            redrawn.append(area)
            if now >= until:
                self.surface.blit(self._lit, area, area)
                del self._fading[block]
                continue
            if block in was_fading:
                self.surface.fill((level, level, level), was_fading[block], pygame.BLEND_RGB_MULT)
            self.surface.blit(self._lit, area, area, pygame.BLEND_RGB_MAX)
        for area in abrupt:
            self.surface.blit(self._lit, area, area)
        return redrawn + abrupt

    def _level_left_at(self, now: float) -> int:
        """What to multiply the fading pixels by, of 255, for the time since they were last dimmed."""
        elapsed = abs(now - self._faded_at)
        if self._fading and elapsed < _SHORTEST_STEP:
            return 255
        self._faded_at = now
        light: float = 0.1 ** (elapsed / self._seconds)
        return round(255 * pow(light, 1 / GAMMA))  # pixels are gamma-coded, so the factor must be too
