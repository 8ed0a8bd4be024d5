"""Row 25: a standing message, a notice that covers it for a moment, and the hints in its corner."""

from collections.abc import Sequence
from dataclasses import replace

from ..textmode.screen import BLINK, COLUMNS, ROWS, Box, Screen, fitted
from . import keys
from .commands import Command, put_command
from .sounds import Sound, SoundQueue
from .theme import Theme
from .timing import NEVER, Timer
from .touch import on_a_button, worded

_NOTICE_SECONDS = 4.0

ROW = ROWS - 1
WIDTH = COLUMNS - 1
_LAST_COLUMN = COLUMNS - 2


class MessageLine:
    def __init__(self, sounds: SoundQueue, text: str = "") -> None:
        self.text = text
        self.notice = ""
        self._sounds = sounds
        self._timer = Timer()

    def say(self, text: str, sound: Sound | None = None) -> None:
        self.text = text
        self._sounds.play(sound)

    def refuse(self, text: str) -> None:
        self.say(text, Sound.BEEP)

    def flash(self, notice: str, sound: Sound | None = None) -> None:
        self.notice = notice
        self._timer = Timer(_NOTICE_SECONDS)
        self._sounds.play(sound)

    @property
    def wait(self) -> float:
        return self._timer.wait if self.notice else NEVER

    def tick(self, seconds: float) -> None:
        if self.notice and self._timer.tick(seconds):
            self.notice = ""


def draw_status(
    screen: Screen,
    theme: Theme,
    text: str,
    corner: Sequence[Command],
    bar: Sequence[Command] = (),
    *,
    cursor: bool = False,
) -> None:
    """Draws row 25. A `bar` of commands stands in for the text. Hints in the corner give way to either."""
    text = "" if bar else worded(screen, text)
    text = text[-_LAST_COLUMN:] if cursor else fitted(text, WIDTH)  # what is being typed scrolls
    screen.put(ROW, 0, f" {text}".ljust(COLUMNS), theme.status.text)
    screen.cursor = (ROW, 1 + len(text)) if cursor else screen.cursor
    used = len(text) + cursor
    for command in bar:
        used = put_command(screen, ROW, used + 4 if used else 1, command, theme.graph.panel).right
    right = _LAST_COLUMN
    for command in corner:
        if used + len(hint := command.hint(screen)) < right:
            right = _put_hint(screen, theme, ROW, right, hint, command) - 3
            continue
        if command.key == keys.ESC:  # the way out never gives way, but moves to the top frame
            hint = replace(command, label=on_a_button(command.label)).hint(screen)
            _put_hint(screen, theme, 0, _LAST_COLUMN, f"[{hint}]", command)
        break


def _put_hint(screen: Screen, theme: Theme, row: int, right: int, hint: str, command: Command) -> int:
    box = Box(row, right + 1 - len(hint), 1, len(hint))
    screen.put(row, box.left, hint, theme.status.frame)
    command.mark(screen, box)
    return box.left


def draw_banner(screen: Screen, theme: Theme, text: str) -> None:
    screen.put(ROW, 0, worded(screen, text).center(COLUMNS), theme.alert)
    screen.put(ROW, 1, "►►►", theme.alert | BLINK)
    screen.put_right(ROW, _LAST_COLUMN, "◄◄◄", theme.alert | BLINK)
    screen.cursor = None
    screen.hotspots.clear()
