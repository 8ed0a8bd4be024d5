"""Connects the game to a front end. It takes input and the time, and returns what to show and play.

In a loop, a front end calls `advance` with the time, passes on any input, shows `frame`, plays `tune`, and
sleeps for `wait` seconds. The driver never reads a clock itself.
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

# When the game is working at full speed ("flat out"), drawing gets about a twentieth of the time.
# It still draws between 4 and 20 frames a second, so that the totals keep moving.
_WORK_PER_DRAWING = 20
_SHORTEST_FLAT_OUT_FRAME = 1 / 20
_LONGEST_FLAT_OUT_FRAME = 0.25
_ROUNDING_SECONDS = 1e-6


class Frame(NamedTuple):
    """A screen, and the cells in it that differ from the previous frame."""

    screen: Screen
    changes: Changes


class Driver:
    """Runs a scene, and adds the mouse pointer, the gamepad's highlight and blinking to what it draws."""

    def __init__(
        self, scene: Scene, context: Context, *, blinks: bool = True, colourless: bool = False
    ) -> None:
        self.scene = scene
        self.context = context
        self._blinks = blinks
        self._colourless = colourless
        self._rows = ROWS
        self._now: float | None = None
        self._screen: Screen | None = None  # None when it needs redrawing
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
        """The current screen. It is redrawn only if something has changed."""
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
        """Advances the game to the time `now`, in seconds. If the clock went backwards, no time passes."""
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
        """Advances the game by `seconds`. A front end with no clock calls this instead of `advance`."""
        if min(self.scene.wait, self.context.scores.wait) <= seconds + _ROUNDING_SECONDS:
            self._screen = None
        self.context.scores.tick(seconds)
        self.scene.tick(seconds)

    def hurry(self) -> None:
        """Takes the scene's next step at full speed, without waiting for time to pass."""
        self.scene.hurry()
        self._screen = None

    def press(self, key: str) -> None:
        """Sends a key to the scene, and hides the pointer and the highlight. Scripts call this directly."""
        self._pointer = self._highlight = None
        self._send(key, pointing=False)

    def press_by_hand(self, key: str) -> None:
        """Sends a key that a person typed, unless it seems to have been meant for the previous screen."""
        self.press(self._unless_stray(Press(key)))

    def press_button(self, key: str) -> None:
        """Sends the key for a click, a tap or a gamepad button."""
        if find(self.scene.commands(), keys.TOUCH):  # it is waiting for any key, so even Back counts
            key = keys.TOUCH
        self._send(key, pointing=True)

    def right_click(self) -> None:
        self._send(keys.ESC, pointing=True)

    def tap(self, key: str, *, replaced_the_last: bool = False) -> None:
        """Sends the key for one of a phone's buttons, which are outside the picture.

        `replaced_the_last` means that the button has just appeared where the last one was tapped.
        """
        self.press(self._unless_stray(Press(key, is_a_tap=True, replaced_the_last=replaced_the_last)))

    def point(self, cell: Cell | None) -> None:
        """Shows the mouse pointer on that cell, or hides it if `cell` is None."""
        if cell != self._pointer:
            self._pointer = cell
            self._screen = None

    def click(self, cell: Cell | None) -> None:
        """Sends the key of the label at that cell, or `keys.TOUCH` if there is no label."""
        label = self._label_at(cell)
        self._highlight = None
        self.press_button(label.key if label else keys.TOUCH)

    def click_by_hand(self, cell: Cell | None) -> None:
        """Like `click`, but for a person's click or tap, which may be an accidental repeat."""
        last_cell, last_label = self._last_click
        label = self._label_at(cell)
        self._last_click = (cell, label)
        replaced_the_last = label != last_label and label == self._label_at(last_cell)
        press = Press(label.key if label else keys.TOUCH, is_a_tap=True, replaced_the_last=replaced_the_last)
        self._highlight = None
        self.press_button(self._unless_stray(press))

    def _unless_stray(self, press: Press) -> str:
        """Returns the key, or `keys.TOUCH` for an accidental press. That can only speed up the cards."""
        return keys.TOUCH if self._strays.is_stray(press, self.now) else press.key

    def _label_at(self, cell: Cell | None) -> Hotspot | None:
        return next((label for label in self.screen.hotspots if cell and label.box.holds(*cell)), None)

    def move(self, direction: str, *, repeated: bool = False) -> None:
        """Moves the gamepad's highlight, or shows it if it is hidden.

        A `repeated` move does not count as activity, so a stuck stick cannot keep a kiosk awake.
        """
        if self._highlight:
            self._highlight.move(direction, self.screen.hotspots)
        else:
            self._highlight = Highlight()
        self._screen = None
        if not repeated:
            self.press_button(keys.TOUCH)

    def choose(self) -> None:
        """Sends the key of the label under the gamepad's highlight, or shows the highlight if hidden."""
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
        """Sets the height of the screen to 25 or 24 rows."""
        self._rows = rows
        self.repaint()

    def repaint(self) -> None:
        """Makes the next frame include every cell, and not only those that have changed."""
        self._finder = ChangeFinder()
        self._shown = None
        self._screen = None

    def frame(self, now: float) -> Frame | None:
        """Returns the next frame to show, or None if nothing has changed or it is too soon to draw."""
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
        """Removes and returns the tune that is waiting to be played. Returns None if the sound is off."""
        sound = self.context.sounds.take()
        return TUNES[sound] if sound and self.context.settings.sound else None

    def seeks(self) -> tuple[Seek, ...]:
        """Removes and returns any floppy drive noises that are waiting. Returns none if the sound is off."""
        job = self.context.sounds.take_the_disk_job()
        return job.value if job and self.context.settings.sound else ()
