"""The A> prompt, from which the game is started, and to which Quit returns."""

from collections.abc import Callable

from ...analysis.summary import summary, totals_rows
from ...core import Totals
from ...textmode.screen import COLUMNS, NORMAL, ROWS, Screen
from .. import keys
from ..commands import Command
from ..context import Context
from ..scene import Scene
from ..session import Session
from ..sounds import Sound
from ..status import draw_status
from ..theme import Theme
from ..timing import NEVER, Timer
from . import disk
from .posters import INVITATION

_PROMPT = "A>"
_LONGEST_LINE = 127
_ROWS = ROWS - 2  # so that a terminal of 24 has one to spare
_KEYSTROKE_SECONDS = 0.08
_FIRST_LETTERS = tuple("BCDETVbcdetv")
_WHAT_TO_TYPE = f"Type {disk.GAME} and press Enter to play. DIR lists the disk."


def begins_a_command(key: str) -> bool:
    return key in _FIRST_LETTERS


class Dos(Scene):
    """Without the `dos` option it is only a picture, and any key starts the game."""

    def __init__(self, context: Context, new_session: Callable[[int], Session] | None = None) -> None:
        self.visit: Session | None = None
        self.typed = ""
        self._context = context
        self._new_session = new_session
        self._may_exit = context.capabilities.can_close and not context.options.kiosk
        self._lines = ["", _PROMPT]  # what is typed follows the last
        self._totals: list[Totals] = []
        self._keystroke = Timer(NEVER)  # runs while it types for the visitor

    @property
    def _playing(self) -> Session | None:
        return self.visit if self.visit and not self.visit.over else None

    @property
    def busy(self) -> bool:
        return self._playing.busy if self._playing else self.wait != NEVER

    @property
    def wait(self) -> float:
        return (self._playing or self._keystroke).wait

    @property
    def typing(self) -> bool:
        return not self._playing or self._playing.typing

    def tick(self, seconds: float) -> None:
        if self._playing:
            self._playing.tick(seconds)
        elif self._keystroke.tick(seconds):
            self.hurry()

    def hurry(self) -> None:
        if self._playing:
            self._playing.hurry()
        elif self.typed == disk.GAME:
            self._enter()
        else:
            self.typed, self._keystroke = disk.GAME[: len(self.typed) + 1], Timer(_KEYSTROKE_SECONDS)

    def commands(self) -> list[Command]:
        return self._playing.commands() if self._playing else [play_command(self)]

    def press(self, key: str) -> None:
        self.over = key == keys.ORGANISER_EXIT
        if visit := self._playing:
            visit.press(key)
            if visit.over:
                self._end(visit)
        elif self.over or self.busy:
            return
        elif not self._context.options.dos:
            self.start()
        elif key == keys.TOUCH:
            if self.typed or self._lines[-1] != _PROMPT:
                self._print("", _PROMPT)
            self.hurry()
        elif self._lines[-1] in (disk.QUESTION, disk.NO_DISKETTE[-1]):
            self._reply(key)
        else:
            self._edit(key)

    def start(self) -> None:
        seed = self.visit.seed + 1 if self.visit else self._context.options.seed
        self.visit = self._new_session(seed) if self._new_session else None

    def leave(self) -> None:
        if self._playing:
            self._end(self._playing)

    def summary(self) -> str:
        return summary(totals_rows(self._totals, self._context.options.seed))

    def draw(self, screen: Screen, theme: Theme) -> None:
        if self._playing:
            self._playing.draw(screen, theme)
            return
        lines = [*self._lines[:-1], self._lines[-1] + self.typed]
        rows = [line[at : at + COLUMNS] for line in lines for at in range(0, len(line) + 1, COLUMNS)]
        for row, text in enumerate(rows[-_ROWS:]):
            screen.put(row, 0, text, NORMAL)
            screen.cursor = (row, len(text))
        hint = _WHAT_TO_TYPE + " EXIT leaves." * self._may_exit
        draw_status(screen, theme, hint if self._context.options.dos and not screen.touch else INVITATION, [])

    def _end(self, visit: Session) -> None:
        visit.leave()
        self._totals += visit.totals
        seed = None if self._context.options.kiosk else visit.seed  # it gives away the next visitor's cards
        self._lines = [*summary(totals_rows(visit.totals, seed)).splitlines(), "", _PROMPT]

    def _edit(self, key: str) -> None:
        if key == keys.ENTER:
            self._enter()
        elif key == keys.BACKSPACE:
            self.typed = self.typed[:-1]
        elif key == keys.ESC:
            self.typed += "\\"
            self._print(" " * len(_PROMPT))
        elif len(key) == 1 and len(self.typed) < _LONGEST_LINE:
            self.typed += key
        elif len(key) == 1:
            self._context.sounds.play(Sound.BEEP)

    def _enter(self) -> None:
        command, self._keystroke = disk.words_of(self.typed)[0], Timer(NEVER)
        if command == disk.GAME:
            self.typed = ""
            self.start()
        elif command == "CLS":
            self._lines, self.typed = ["", _PROMPT], ""
        elif command == "EXIT" and self._may_exit:
            self.over = True
        else:
            lines = disk.answer(self.typed, self._context)
            asks = disk.QUESTION in lines[2:] or lines is disk.NO_DISKETTE
            self._print(*lines, *[] if asks else ["", _PROMPT] if command else [_PROMPT])

    def _reply(self, key: str) -> None:
        """Answers DOS's question. A visitor who types on regardless is not held up by it."""
        if begins_a_command(key):
            self._print("", _PROMPT)
            self.typed = key
        elif self._lines[-1] != disk.QUESTION:
            self._print(*disk.NOT_READY)
        else:
            self.typed = key * (len(key) == 1)
            self._print(*["", _PROMPT] if key.upper() in ("A", "I") else self._lines[-3:])

    def _print(self, *lines: str) -> None:
        self._lines[-1] += self.typed
        self._lines, self.typed = [*self._lines, *lines][-_ROWS:], ""


def play_command(scene: Scene) -> Command:
    """What any tap or button does while no game is on."""
    return Command(keys.ENTER, "Play", lambda: scene.press(keys.TOUCH), button=keys.TOUCH)
