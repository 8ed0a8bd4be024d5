"""The one driver: input and time in, changed cells and tunes out. It never waits or reads a clock.

A front end calls `advance`, gives it any input, shows `frame` and plays `tune`, and rests for `wait`.
"""

from math import inf
from typing import NamedTuple

from ..textmode.changes import Cell, ChangeFinder, Changes
from ..textmode.monitors import Phase
from ..textmode.screen import REVERSE, ROWS, Box, Hotspot, Screen
from ..ui import keys
from ..ui.commands import find
from ..ui.context import Context
from ..ui.scene import Scene
from ..ui.sounds import TUNES, Tune
from ..ui.theme import COLOUR, MONOCHROME
from .highlight import Highlight

# Flat out, drawing gets about a twentieth of the time, but the totals never look stuck.
_WORK_PER_DRAWING = 20
_SHORTEST_FLAT_OUT_FRAME = 1 / 20
_LONGEST_FLAT_OUT_FRAME = 0.25
_ROUNDING = 1e-6
_DOUBLE_CLICK_SECONDS = 0.4


class Frame(NamedTuple):
    screen: Screen
    changes: Changes


class Driver:
    """Runs a scene, with the pointer, the gamepad's highlight and blinking laid over it."""

    def __init__(
        self, scene: Scene, context: Context, *, blinks: bool = True, colourless: bool = False
    ) -> None:
        self.scene = scene
        self.context = context
        self._blinks = blinks
        self._colourless = colourless
        self._rows = ROWS
        self._now: float | None = None
        self._screen: Screen | None = None  # None once it is out of date
        self._shown: tuple[Screen, Phase] | None = None
        self._finder = ChangeFinder()
        self._drawing_since: float | None = None
        self._next_flat_out_frame = -inf
        self._pointing = False
        self._pointer: Cell | None = None
        self._highlight: Highlight | None = None  # only while a gamepad is in use
        self._last_click: tuple[float, Cell | None, Hotspot | None] = (-inf, None, None)

    @property
    def over(self) -> bool:
        return self.scene.over

    @property
    def now(self) -> float:
        """The time of the last `advance`."""
        return self._now or 0.0

    @property
    def monochrome(self) -> bool:
        return self._colourless or bool(self.context.settings.monitor.phosphor)

    @property
    def screen(self) -> Screen:
        if self._screen is None:
            self._screen = screen = Screen()
            screen.pointing, screen.touch = self._pointing, not self.context.capabilities.keyboard
            theme = MONOCHROME if self.monochrome else COLOUR
            self.scene.draw(screen, theme)
            if self._rows < ROWS:
                screen.drop_a_row()
            if self._highlight and (label := self._highlight.among(screen.hotspots)):
                screen.recolour(label.box, lambda _: REVERSE)
            if self._pointer:
                screen.recolour(Box(*self._pointer, 1, 1), theme.inverse)
        return self._screen

    @property
    def wait(self) -> float:
        """The seconds from the last `advance` until there is more to do or to show."""
        wait = min(self.scene.wait, self.context.scores.wait)
        if not wait or not self._blinks or not self.screen.blinks:
            return wait
        return min(wait, self.context.settings.monitor.seconds_to_blink(self.now))

    def advance(self, now: float) -> None:
        """Lets time pass up to `now`. A clock that goes backwards stands still instead."""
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
        if min(self.scene.wait, self.context.scores.wait) <= seconds + _ROUNDING:
            self._screen = None
        self.context.scores.tick(seconds)
        self.scene.tick(seconds)

    def hurry(self) -> None:
        self.scene.hurry()
        self._screen = None

    def press(self, key: str) -> None:
        """Takes a key from a keyboard, and puts away the pointer and the highlight."""
        self._pointer = self._highlight = None
        self._send(key, pointing=False)

    def press_button(self, key: str) -> None:
        is_any_tap = find(self.scene.commands(), keys.TOUCH)  # no game is on, so even Back starts one
        self._send(keys.TOUCH if is_any_tap else key, pointing=True)

    def point(self, cell: Cell | None) -> None:
        if cell != self._pointer:
            self._pointer, self._screen = cell, None

    def click(self, cell: Cell | None) -> None:
        label, self._highlight = self._label_at(cell), None
        self.press_button(label.key if label else keys.TOUCH)

    def click_by_hand(self, cell: Cell | None) -> None:
        """Clicks, unless this is a double click's second half, and the first put another label there."""
        (then, last_cell, last_label), label = self._last_click, self._label_at(cell)
        self._last_click = (self.now, cell, label)
        doubled = self.now - then < _DOUBLE_CLICK_SECONDS and label == self._label_at(last_cell)
        if not doubled or label == last_label:
            self.click(cell)

    def _label_at(self, cell: Cell | None) -> Hotspot | None:
        return next((label for label in self.screen.hotspots if cell and label.box.holds(*cell)), None)

    def move(self, direction: str, *, repeated: bool = False) -> None:
        """Moves the gamepad's highlight, or shows it. A stick that is stuck does not keep a kiosk awake."""
        if self._highlight:
            self._highlight.move(direction, self.screen.hotspots)
        self._highlight, self._screen = self._highlight or Highlight(), None
        if not repeated:
            self.press_button(keys.TOUCH)

    def choose(self) -> None:
        label = self._highlight.among(self.screen.hotspots) if self._highlight else None
        self._highlight = self._highlight or Highlight()
        self.press_button(label.key if label else keys.TOUCH)

    def _send(self, key: str, *, pointing: bool) -> None:
        if not self.over:
            self._pointing = pointing
            self.scene.press(key)
            self._screen = None

    def fit(self, rows: int) -> None:
        """Lays the screen out for 25 rows or 24."""
        self._rows = rows
        self.repaint()

    def repaint(self) -> None:
        """Has the next frame hold every cell, as the scene now stands."""
        self._finder, self._shown, self._screen = ChangeFinder(), None, None

    def frame(self, now: float) -> Frame | None:
        """The cells that have changed, or None if there is nothing new to show yet."""
        resting = 0 < self._next_flat_out_frame - now <= _LONGEST_FLAT_OUT_FRAME
        if self._shown and not self.scene.wait and resting:
            return None
        showing = (
            self.screen,
            self.context.settings.monitor.phase(now) if self._blinks else Phase(cursor=False),
        )
        if showing == self._shown:
            return None
        self._shown, self._drawing_since = showing, None if self.scene.wait else now
        return Frame(self.screen, self._finder.update(*showing))

    def tune(self) -> Tune | None:
        sound = self.context.sounds.take()
        return TUNES[sound] if sound and self.context.settings.sound else None
