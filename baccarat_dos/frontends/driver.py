"""The one driver: input and time in, changed cells and tunes out. It never waits or reads a clock.

A front end calls `advance`, gives it any input, shows `frame` and plays `tune`, and rests for `wait`.
"""

from math import inf
from typing import NamedTuple

from ..textmode.changes import ChangeFinder, Changes
from ..textmode.monitors import Phase
from ..textmode.screen import Screen
from ..ui.cabinet import Cabinet
from ..ui.scene import Scene
from ..ui.views.theme import theme_for
from .tunes import TUNES, Tune

# Flat out, drawing gets about a twentieth of the time, but the totals never look stuck.
_WORK_PER_DRAWING = 20
_SHORTEST_FLAT_OUT_FRAME = 1 / 20
_LONGEST_FLAT_OUT_FRAME = 0.25
_ROUNDING = 1e-6


class Frame(NamedTuple):
    screen: Screen
    changes: Changes


class Driver:
    """A front end whose display blinks by itself turns `blinks` off."""

    def __init__(self, scene: Scene, cabinet: Cabinet, *, blinks: bool = True) -> None:
        self.scene = scene
        self.cabinet = cabinet
        self._blinks = blinks
        self._now: float | None = None
        self._screen: Screen | None = None  # None once it is out of date
        self._shown: tuple[Screen, Phase] | None = None
        self._finder = ChangeFinder()
        self._drawing_since: float | None = None
        self._next_flat_out_frame = -inf

    @property
    def over(self) -> bool:
        return self.scene.over

    @property
    def screen(self) -> Screen:
        if self._screen is None:
            self._screen = Screen()
            self.scene.draw(self._screen, theme_for(self.cabinet.settings.monitor))
        return self._screen

    @property
    def wait(self) -> float:
        """The seconds from the last `advance` until there is more to do or to show."""
        if not self.scene.wait or not self._blinks or not self.screen.blinks:
            return self.scene.wait
        return min(self.scene.wait, self.cabinet.settings.monitor.seconds_to_blink(self._now or 0.0))

    def advance(self, now: float) -> None:
        """A clock that goes backwards stands still instead."""
        elapsed = 0.0 if self._now is None else max(0.0, now - self._now)
        self._now = now
        if self._drawing_since is not None:
            rest = _WORK_PER_DRAWING * (now - self._drawing_since)
            self._next_flat_out_frame = now + min(
                max(rest, _SHORTEST_FLAT_OUT_FRAME), _LONGEST_FLAT_OUT_FRAME
            )
            self._drawing_since = None
        self.tick(elapsed)

    def tick(self, seconds: float) -> None:
        if self.scene.wait <= seconds + _ROUNDING:
            self._screen = None
        self.scene.tick(seconds)

    def hurry(self) -> None:
        self.scene.hurry()
        self._screen = None

    def press(self, key: str) -> None:
        if not self.over:
            self.scene.press(key)
            self._screen = None

    def repaint(self) -> None:
        """Has the next frame hold every cell, as the scene now stands."""
        self._finder, self._shown, self._screen = ChangeFinder(), None, None

    def frame(self, now: float) -> Frame | None:
        """None if there is nothing new to show yet."""
        resting = 0 < self._next_flat_out_frame - now <= _LONGEST_FLAT_OUT_FRAME
        if self._shown and not self.scene.wait and resting:
            return None
        showing = (
            self.screen,
            self.cabinet.settings.monitor.phase(now) if self._blinks else Phase(cursor=False),
        )
        if showing == self._shown:
            return None
        self._shown, self._drawing_since = showing, None if self.scene.wait else now
        return Frame(self.screen, self._finder.update(*showing))

    def tune(self) -> Tune | None:
        sound = self.cabinet.sounds.take()
        return TUNES[sound] if sound else None
