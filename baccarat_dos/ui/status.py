"""Row 25: a standing message, a notice that covers it for a moment, and the hints in its corner."""

from collections.abc import Sequence
from dataclasses import replace

from ..textmode.screen import BLINK, COLUMNS, ROWS, Box, Screen, fitted
from . import keys
from .commands import Command, put_command
from .message import Words, worded
from .sounds import Sound, SoundQueue
from .theme import Theme
from .timing import NEVER, Timer

_NOTICE_SECONDS = 4.0

ROW = ROWS - 1
WIDTH = COLUMNS - 1
_BAR_GAP = "   "
_LAST_COLUMN = COLUMNS - 2


class MessageLine:
    """What a view has to say. `say` sets its standing `text`, and `flash` a `notice` that soon goes."""

    def __init__(self, sounds: SoundQueue, text: Words = "") -> None:
        self.text = text
        self.is_refusal = False  # whether the text is one, and so stays when hints are off
        self.notice: Words = ""
        self._sounds = sounds
        self._timer = Timer()

    def say(self, text: Words, sound: Sound | None = None) -> None:
        self.text = text
        self.is_refusal = sound is Sound.BEEP
        self._sounds.play(sound)

    def refuse(self, text: Words) -> None:
        self.say(text, Sound.BEEP)

    def shown(self, *, hints: bool) -> Words:
        """The standing text, for a table whose player may want no coaching."""
        return self.text if hints or self.is_refusal else ""

    def flash(self, notice: Words, sound: Sound | None = None) -> None:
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
    words: Words,
    corner: Sequence[Command],
    bar: Sequence[Command] = (),
    *,
    cursor: bool = False,
) -> None:
    """Draws row 25. A `bar` of commands stands in for the text. Hints in the corner give way to either."""
    text = "" if bar else worded(screen, words)
    text = text[-_LAST_COLUMN:] if cursor else fitted(text, WIDTH)  # what is being typed scrolls
    screen.put(ROW, 0, f" {text}".ljust(COLUMNS), theme.status.text)
    used = len(text)
    if cursor:
        used += 1
        screen.cursor = (ROW, used)
    if bar:
        used = draw_bar(screen, theme, ROW, bar)
    _draw_corner(screen, theme, corner, used)


def draw_bar(screen: Screen, theme: Theme, row: int, commands: Sequence[Command]) -> int:
    """Draws the commands from the left, and returns the last column that they take."""
    used = 0
    for command in commands:
        gap = _BAR_GAP if used else ""
        screen.put(row, used + 1, gap, theme.status.text)
        used = put_command(screen, row, used + 1 + len(gap), command, theme.graph.panel).right
    return used


def _draw_corner(screen: Screen, theme: Theme, corner: Sequence[Command], used: int) -> None:
    """Draws hints from the right, for as long as they keep clear of the `used` columns.

    The first is the way out, or the way to all the rest. It never gives way, but moves to the top frame.
    """
    right = _LAST_COLUMN
    for command in corner:
        hint = command.hint(screen)
        if used + len(hint) < right:
            right = _put_hint(screen, theme, Box(ROW, right + 1 - len(hint), 1, len(hint)), hint, command) - 3
            continue
        is_needed = command.key == keys.ESC or (command.key and screen.by_finger_or_mouse)
        if command is corner[0] and is_needed:
            hint = f"[{replace(command, label=command.on_a_button).hint(screen)}]"
            _put_hint(screen, theme, Box(0, _LAST_COLUMN + 1 - len(hint), 1, len(hint)), hint, command)
        return


def draw_on_the_frame(screen: Screen, theme: Theme, command: Command) -> None:
    hint = f"[{command.hint(screen)}]"
    _put_hint(screen, theme, Box(0, 1, 1, len(hint)), hint, command)


def _put_hint(screen: Screen, theme: Theme, box: Box, hint: str, command: Command) -> int:
    """Draws a hint that can be clicked, and returns the column at which it starts."""
    screen.put(box.top, box.left, hint, theme.status.frame)
    command.mark(screen, box)
    return box.left


def draw_banner(screen: Screen, theme: Theme, words: Words) -> None:
    """Takes over row 25 for a warning. Nothing can be clicked meanwhile."""
    screen.put(ROW, 0, worded(screen, words).center(COLUMNS), theme.alert)
    screen.put(ROW, 1, "►►►", theme.alert | BLINK)
    screen.put_right(ROW, _LAST_COLUMN, "◄◄◄", theme.alert | BLINK)
    screen.prose = [worded(screen, words)]
    screen.cursor = None
    screen.hotspots.clear()
