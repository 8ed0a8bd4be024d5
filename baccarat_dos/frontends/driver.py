"""Runs a scene for any front end: input and time in, changed cells and tunes out. It reads no clock.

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
from ..ui.sounds import TUNES, Seek, Tune
from ..ui.theme import COLOUR, MONOCHROME
from .highlight import Highlight
from .strays import Press, StrayPresses

# Flat out, drawing gets about a twentieth of the time, but the totals never look stuck.
_WORK_PER_DRAWING = 20
_SHORTEST_FLAT_OUT_FRAME = 1 / 20
_LONGEST_FLAT_OUT_FRAME = 0.25
_ROUNDING_SECONDS = 1e-6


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
        self._strays = StrayPresses(scene)
        self._last_click: tuple[Cell | None, Hotspot | None] = (None, None)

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
        """The picture as it now stands. It is drawn afresh only after something has changed."""
        if self._screen is None:
            self._screen = Screen()
            self._draw(self._screen)
        return self._screen

    def _draw(self, screen: Screen) -> None:
        screen.pointing = self._pointing
        screen.touch = not self.context.capabilities.keyboard
        screen.has_half_blocks = self.context.capabilities.half_blocks
        screen.hints = self.context.settings.hints
        theme = MONOCHROME if self.monochrome else COLOUR
        self.scene.draw(screen, theme)
        if self._rows < ROWS:
            screen.drop_a_row()
        if self._highlight and (label := self._highlight.among(screen.hotspots)):
            screen.recolour(label.box, lambda _: REVERSE)
        if self._pointer:
            row, column = self._pointer
            screen.recolour(Box(row, column, height=1, width=1), theme.inverse)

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
            work = _WORK_PER_DRAWING * (now - self._drawing_since)
            work = min(max(work, _SHORTEST_FLAT_OUT_FRAME), _LONGEST_FLAT_OUT_FRAME)
            self._next_flat_out_frame = now + work
            self._drawing_since = None
        turn = self.scene.turn
        self.tick(elapsed)
        if self.scene.turn != turn:
            self._strays.note_a_new_turn(now)

    def tick(self, seconds: float) -> None:
        """Lets that much time pass, for a front end that has no clock."""
        if min(self.scene.wait, self.context.scores.wait) <= seconds + _ROUNDING_SECONDS:
            self._screen = None
        self.context.scores.tick(seconds)
        self.scene.tick(seconds)

    def hurry(self) -> None:
        """Has the scene take a flat-out step, with no time passing."""
        self.scene.hurry()
        self._screen = None

    def press(self, key: str) -> None:
        """Takes a key, and puts away the pointer and the highlight. A script's keys come straight here."""
        self._pointer = self._highlight = None
        self._send(key, pointing=False)

    def press_by_hand(self, key: str) -> None:
        """Takes a key from a person at a keyboard."""
        self.press(self._unless_stray(Press(key)))

    def press_button(self, key: str) -> None:
        """Takes the key that a click, a tap or a gamepad's button stands for."""
        if find(self.scene.commands(), keys.TOUCH):  # no game is on, so even Back starts one
            key = keys.TOUCH
        self._send(key, pointing=True)

    def right_click(self) -> None:
        self._send(keys.ESC, pointing=True)

    def tap(self, key: str, *, replaced_the_last: bool = False) -> None:
        """Takes the key of a button that stands beside the picture."""
        self.press(self._unless_stray(Press(key, is_a_tap=True, replaced_the_last=replaced_the_last)))

    def point(self, cell: Cell | None) -> None:
        """Shows the pointer on that cell, or with None, hides it."""
        if cell != self._pointer:
            self._pointer = cell
            self._screen = None

    def click(self, cell: Cell | None) -> None:
        """Presses the key of the label on that cell. Anywhere else, it is only a touch."""
        label = self._label_at(cell)
        self._highlight = None
        self.press_button(label.key if label else keys.TOUCH)

    def click_by_hand(self, cell: Cell | None) -> None:
        """Takes a click or a tap on the picture from a person."""
        last_cell, last_label = self._last_click
        label = self._label_at(cell)
        self._last_click = (cell, label)
        replaced_the_last = label != last_label and label == self._label_at(last_cell)
        press = Press(label.key if label else keys.TOUCH, is_a_tap=True, replaced_the_last=replaced_the_last)
        self._highlight = None
        self.press_button(self._unless_stray(press))

    def _unless_stray(self, press: Press) -> str:
        """A stray press is only a touch, which may hurry the cards but does nothing else."""
        return keys.TOUCH if self._strays.is_stray(press, self.now) else press.key

    def _label_at(self, cell: Cell | None) -> Hotspot | None:
        return next((label for label in self.screen.hotspots if cell and label.box.holds(*cell)), None)

    def move(self, direction: str, *, repeated: bool = False) -> None:
        """Moves the gamepad's highlight, or shows it. A stick that is stuck does not keep a kiosk awake."""
        if self._highlight:
            self._highlight.move(direction, self.screen.hotspots)
        else:
            self._highlight = Highlight()
        self._screen = None
        if not repeated:
            self.press_button(keys.TOUCH)

    def choose(self) -> None:
        """Presses the key of the label under the gamepad's highlight, or shows the highlight."""
        label = None
        if self._highlight:
            label = self._highlight.among(self.screen.hotspots)
        else:
            self._highlight = Highlight()
        self.press_button(self._unless_stray(Press(label.key if label else keys.TOUCH)))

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
        self._finder = ChangeFinder()
        self._shown = None
        self._screen = None

    def frame(self, now: float) -> Frame | None:
        """The cells that have changed, or None if there is nothing new to show yet."""
        flat_out = not self.scene.wait
        too_soon = 0 < self._next_flat_out_frame - now <= _LONGEST_FLAT_OUT_FRAME
        if self._shown and flat_out and too_soon:
            return None
        screen = self.screen
        phase = self.context.settings.monitor.phase(now) if self._blinks else Phase(cursor=False)
        if (screen, phase) == self._shown:
            return None
        self._shown = (screen, phase)
        self._drawing_since = now if flat_out else None
        return Frame(screen, self._finder.update(screen, phase))

    def tune(self) -> Tune | None:
        """Takes the tune that is waiting to be played, if there is one and the sound is on."""
        sound = self.context.sounds.take()
        return TUNES[sound] if sound and self.context.settings.sound else None

    def seeks(self) -> tuple[Seek, ...]:
        """Takes what the floppy drive is to be heard doing, if anything and if the sound is on."""
        job = self.context.sounds.take_the_disk_job()
        return job.value if job and self.context.settings.sound else ()
