"""The picture as it is seen: a monitor at a size, with or without the tube."""

from io import BytesIO

import pygame

from ...textmode.changes import ChangeFinder, Changes
from ...textmode.monitors import Monitor, Phase
from ...textmode.screen import Screen
from .raster import Raster
from .tube import Tube


def four_by_three(width: int, height: int, margin: int = 0) -> pygame.Rect:
    """The largest 4:3 area in the middle of a window, with `margin` percent kept free at each edge."""
    percent_inside = 100 - 2 * margin
    room_across = width * percent_inside // 100
    room_down = height * percent_inside // 100
    unit = max(1, min(room_across // 4, room_down // 3))
    return pygame.Rect((width - 4 * unit) // 2, (height - 3 * unit) // 2, 4 * unit, 3 * unit)


class Picture:
    """Keeps the screen drawn on `surface`."""

    def __init__(self, monitor: Monitor, size: tuple[int, int], *, tube: bool = False) -> None:
        self._raster = Raster(monitor, size)
        self._tube = Tube(monitor, self._raster) if tube else None
        self.surface = (self._tube or self._raster).surface

    @property
    def fading(self) -> bool:
        return bool(self._tube and self._tube.fading)

    def update(self, changes: Changes, now: float = 0.0) -> list[pygame.Rect]:
        """Draws the changed cells, and returns the areas of `surface` that changed."""
        if self._tube:
            return self._tube.update(changes, now)
        return [self._raster.area(*cell) for cell in self._raster.update(changes)]

    def png(self) -> bytes:
        file = BytesIO()
        pygame.image.save(self.surface, file, "png")
        return file.getvalue()


def still(screen: Screen, monitor: Monitor, size: tuple[int, int], *, tube: bool = False) -> Picture:
    """A picture with the cursor and any blinking text showing."""
    picture = Picture(monitor, size, tube=tube)
    picture.update(ChangeFinder().update(screen, Phase()))
    return picture
