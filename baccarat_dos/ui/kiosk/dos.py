"""The A> prompt, from which the game is started, and to which Quit returns."""

from collections.abc import Callable

from ...analysis.summary import summary, totals_rows
from ...core import Totals
from ...textmode.screen import COLUMNS, NORMAL, ROWS, Screen
from .. import keys
from ..commands import Command
from ..context import Context
from ..message import Words
from ..scene import Scene, Wrapper
from ..session import Session
from ..sounds import Sound
from ..status import draw_status
from ..theme import Theme
from ..timing import Timer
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


def play_command(scene: Scene) -> Command:
    """What any tap or button does while no game is on."""
    return Command(keys.ENTER, "Play", lambda: scene.press(keys.TOUCH), button=keys.TOUCH)


class Dos(Wrapper):
    """Goes back and forth between the prompt and a game. Each game's seed is one more than the last's."""

    def __init__(self, context: Context, new_session: Callable[[int], Session]) -> None:
        self.visit: Session | None = None  # the latest, even after it has ended
        self._context = context
        self._new_session = new_session
        self._prompt = DosPrompt(context, self.start)
        self._totals: list[Totals] = []

    @property
    def inner(self) -> Scene:
        return self._playing or self._prompt

    @property
    def _playing(self) -> Session | None:
        return self.visit if self.visit and not self.visit.over else None

    def press(self, key: str) -> None:
        self.over = key == keys.ORGANISER_EXIT
        if visit := self._playing:
            visit.press(key)
            if visit.over:
                self._end(visit)
        elif not self.over:
            self._prompt.press(key)
            self.over = self._prompt.over

    def start(self) -> None:
        """Starts a game."""
        seed = self.visit.seed + 1 if self.visit else self._context.options.seed
        self.visit = self._new_session(seed)

    def leave(self) -> None:
        if self._playing:
            self._end(self._playing)

    def summary(self) -> str:
        """The totals of all its games, which are printed when it ends."""
        return summary(totals_rows(self._totals, self._context.options.seed))

    def _end(self, visit: Session) -> None:
        visit.leave()
        self._totals += visit.totals
        seed = None if self._context.options.kiosk else visit.seed  # it gives away the next visitor's cards
        self._prompt.show_only(summary(totals_rows(visit.totals, seed)))


class DosPrompt(Scene):
    """The prompt and what it has printed. Without the `dos` option it is only a picture, and any key plays.

    Its `timer` runs while it types the game's name for a visitor who has no keyboard.
    """

    def __init__(self, context: Context, start_the_game: Callable[[], object] = lambda: None) -> None:
        self.typed = ""
        self._context = context
        self._start_the_game = start_the_game
        self._may_exit = context.capabilities.can_close and not context.options.kiosk
        self._lines = ["", _PROMPT]  # what is typed follows the last

    @property
    def typing(self) -> bool:
        return True

    def tick(self, seconds: float) -> None:
        if self.timer and self.timer.tick(seconds):
            self._type_for_the_visitor()

    def hurry(self) -> None:
        self._type_for_the_visitor()

    def commands(self) -> list[Command]:
        return [play_command(self)]

    def press(self, key: str) -> None:
        if self.busy:
            return
        if not self._context.options.dos:
            self._start_the_game()
        elif key == keys.TOUCH:
            if self.typed or self._lines[-1] != _PROMPT:
                self._print("", _PROMPT)
            self._type_for_the_visitor()
        elif self._lines[-1] in (disk.QUESTION, disk.NO_DISKETTE[-1]):
            self._reply(key)
        else:
            self._edit(key)

    def show_only(self, text: str) -> None:
        """Clears the screen, and leaves that text above the prompt."""
        self._lines = [*text.splitlines(), "", _PROMPT]

    def draw(self, screen: Screen, theme: Theme) -> None:
        lines = [*self._lines[:-1], self._lines[-1] + self.typed]
        rows = [line[at : at + COLUMNS] for line in lines for at in range(0, len(line) + 1, COLUMNS)]
        for row, text in enumerate(rows[-_ROWS:]):
            screen.put(row, 0, text, NORMAL)
            screen.cursor = (row, len(text))
        draw_status(screen, theme, self._hint(screen), [])

    def _hint(self, screen: Screen) -> Words:
        if screen.touch or not self._context.options.dos:
            return INVITATION
        return f"{_WHAT_TO_TYPE} EXIT leaves." if self._may_exit else _WHAT_TO_TYPE

    def _type_for_the_visitor(self) -> None:
        """Types the next letter of the game's name, or Enter after the last."""
        if self.typed == disk.GAME:
            self._enter()
        else:
            self.typed = disk.GAME[: len(self.typed) + 1]
            self.timer = Timer(_KEYSTROKE_SECONDS)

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
        self.timer = None
        command, _ = disk.words_of(self.typed)
        if command == disk.GAME:
            self.typed = ""
            self._start_the_game()
        elif command == "CLS":
            self.typed = ""
            self.show_only("")
        elif command == "EXIT" and self._may_exit:
            self.over = True
        else:
            self._answer(command)

    def _answer(self, command: str) -> None:
        lines = disk.answer(self.typed, self._context)
        # ECHO can print a question's words, but only as its one line.
        ends_in_a_question = len(lines) > 1 and lines[-1] in (disk.QUESTION, disk.NO_DISKETTE[-1])
        if ends_in_a_question:
            self._print(*lines)
        elif command:
            self._print(*lines, "", _PROMPT)
        else:
            self._print(*lines, _PROMPT)

    def _reply(self, key: str) -> None:
        """Answers DOS's question. A visitor who types on regardless is not held up by it."""
        if begins_a_command(key):
            self._print("", _PROMPT)
            self.typed = key
        elif self._lines[-1] != disk.QUESTION:  # it asked for a diskette
            self._print(*disk.NOT_READY)
        else:
            self.typed = key if len(key) == 1 else ""
            if key.upper() in ("A", "I"):
                self._print("", _PROMPT)
            else:
                self._print(*self._lines[-3:])  # the same error and question again

    def _print(self, *lines: str) -> None:
        self._lines[-1] += self.typed
        self._lines = [*self._lines, *lines][-_ROWS:]
        self.typed = ""
