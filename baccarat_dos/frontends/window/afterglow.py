"""The slow fade of a monochrome tube's phosphor."""

import pygame

from ...textmode.monitors import GAMMA

_TENTHS_TO_VANISH = 4  # by then even the brightest dot is darker than the unlit glass
_SHORTEST_STEP = 1 / 100  # any shorter, and rounding would stop the fade


class Afterglow:
    """Keeps `surface` following the `lit` picture. A dot lights at once, and dies away slowly.

    Its light falls to a tenth every `seconds`.
    """

    def __init__(self, lit: pygame.Surface, seconds: float) -> None:
        self.surface = lit.copy()
        self._lit = lit
        self._seconds = seconds
        self._fading: dict[int, tuple[pygame.Rect, float]] = {}  # a row's area and when it ends, by its top
        self._faded_at = 0.0

    @property
    def fading(self) -> bool:
        return bool(self._fading)

    def update(self, changed: list[pygame.Rect], now: float, *, lingers: bool) -> list[pygame.Rect]:
        """Takes up the changed areas, each within one row of text, and returns all that it redrew."""
        redrawn = self._fade(now)
        for area in changed:
            if lingers:
                earlier, _ = self._fading.get(area.top, (area, now))
                self._fading[area.top] = (earlier.union(area), now + _TENTHS_TO_VANISH * self._seconds)
            elif area.top not in self._fading or not self._fading[area.top][0].contains(area):
                self.surface.blit(self._lit, area, area)
        for area, _ in self._fading.values():
            self.surface.blit(self._lit, area, area, pygame.BLEND_RGB_MAX)
            redrawn.append(area)
        return redrawn if lingers else redrawn + changed

    def _fade(self, now: float) -> list[pygame.Rect]:
        """Dims what is fading, and returns the areas that have finished."""
        elapsed = now - self._faded_at
        if self._fading and 0 <= elapsed < _SHORTEST_STEP:
            return []
        self._faded_at = now
        light = 0.1 ** (abs(elapsed) / self._seconds)
        level = round(255 * light ** (1 / GAMMA))  # pixels are gamma-coded, so the factor must be too
        finished = []
        for top, (area, until) in list(self._fading.items()):
            if now < until:
                self.surface.fill((level, level, level), area, pygame.BLEND_RGB_MULT)
            else:
                self.surface.blit(self._lit, area, area)
                finished.append(area)
                del self._fading[top]
        return finished
