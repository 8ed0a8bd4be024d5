"""The picture as it is seen: a monitor in a window, with or without the tube."""

from io import BytesIO
from math import pi, sin

import pygame

from ...textmode.changes import ChangeFinder, Changes
from ...textmode.glass import GlassLayout
from ...textmode.monitors import Monitor, Phase
from ...textmode.screen import Screen
from .afterglow import Afterglow
from .glass import flare
from .raster import Raster, canvas
from .tube import TubePicture

_FLARE = 0.3  # how brightly the middle of the glass glows for a moment as the tube lights


class Picture:
    """Keeps the screen drawn on `surface`, which is the size of the whole window."""

    def __init__(self, monitor: Monitor, layout: GlassLayout, *, tube: bool = False) -> None:
        self._corner = layout.text[:2]
        self._afterglow: Afterglow | None = None
        self._drawn: TubePicture | Raster
        if tube:
            self._drawn = TubePicture(monitor, layout)
            if monitor.tube.afterglow:
                self._afterglow = Afterglow(self._drawn.surface, monitor.tube.afterglow)
            self.surface: pygame.Surface = (self._afterglow or self._drawn).surface
        else:
            self.surface = canvas(layout.size)
            self._drawn = Raster(monitor, layout.text[2:])

    @property
    def fading(self) -> bool:
        return bool(self._afterglow and self._afterglow.fading)

    def update(self, changes: Changes, now: float = 0.0) -> list[pygame.Rect]:
        """Draws the changed cells and the next step of any fade, and returns the areas that changed."""
        drawn = self._drawn
        if isinstance(drawn, Raster):
            areas = [drawn.area(*cell) for cell in drawn.update(changes)]
            return [self.surface.blit(drawn.surface, area.move(self._corner), area) for area in areas]
        text, cursor = drawn.update(changes)
        if self._afterglow:  # the cursor leaves none, or a waiting prompt would keep the processor busy
            return self._afterglow.update(text, cursor, now)
        return text + cursor

    def dim_while_warming(self, copy: pygame.Surface, warmth: float) -> None:
        """Makes a copy of `surface` look as it does while the tube lights, as `warmth` goes from 0 to 1."""
        drawn = self._drawn
        if warmth < 1 and isinstance(drawn, TubePicture):
            copy.fill([round(255 * warmth)] * 3, special_flags=pygame.BLEND_RGB_MULT)
            copy.blit(drawn.backdrop, special_flags=pygame.BLEND_RGB_MAX)
            strength = _FLARE * sin(pi * warmth) ** 2
            copy.blit(flare(drawn.white, strength, drawn.text.size), drawn.text, None, pygame.BLEND_RGB_ADD)

    def png(self) -> bytes:
        file = BytesIO()
        pygame.image.save(self.surface, file, "png")
        return file.getvalue()


def still(screen: Screen, monitor: Monitor, layout: GlassLayout, *, tube: bool = False) -> Picture:
    """A picture with the cursor and any blinking text showing."""
    picture = Picture(monitor, layout, tube=tube)
    picture.update(ChangeFinder().update(screen, Phase()))
    return picture
