"""The A> prompt, from which the game is started, and to which Quit returns."""

from collections.abc import Callable

from ...core import Totals
from ...core.summary import summary, totals_rows
from ...textmode.screen import COLUMNS, NORMAL, ROWS, Screen
from .. import keys
from ..commands import Command
from ..contests.challenge.scores import Score
from ..contests.challenge.top_ten import rows_of
from ..context import Context, Feature
from ..extras import switch_full_screen
from ..message import Words
from ..scene import Scene, Wrapper
from ..session import Session
from ..sounds import DiskJob, Sound
from ..status import draw_status
from ..theme import Theme
from ..timing import Timer
from . import disk, shell
from .command_line import CommandLine
from .posters import INVITATION

_LONGEST_LINE = 127
_ROWS = ROWS - 2  # so that a terminal of 24 has one to spare
_KEYSTROKE_SECONDS = 0.08
_RECALL_KEY = "F3"
_WHAT_TO_TYPE = f"Type {disk.GAME} and press Enter to play. DIR lists the disk."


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
        self._note = ""  # on those totals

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

    def wake_with(self, key: str) -> None:
        """Takes the key that woke a kiosk."""
        self._prompt.wake_with(key)

    def show_the_banner(self) -> None:
        """Leaves the screen as DOS does when it has just booted."""
        self._prompt.show_only("\n".join(shell.BANNER))

    def start(self) -> None:
        """Starts a game."""
        seed = self.visit.games.seed + 1 if self.visit else self._context.options.seed
        self.visit = self._new_session(seed)

    def leave(self) -> None:
        if self._playing:
            self._end(self._playing)

    def summary(self) -> str:
        """The totals of all its games, which are printed when it ends."""
        return summary(totals_rows(self._totals, self._context.options.seed)) + self._note

    def _end(self, visit: Session) -> None:
        visit.leave()
        self._totals += visit.record.totals
        self._note = self._note or visit.record.note_on_the_totals
        seed = (
            None if self._context.options.kiosk else visit.games.seed
        )  # it gives away the next visitor's cards
        self._prompt.show_only(visit.record.summary(seed))


class DosPrompt(Scene):
    """The prompt and what it has printed. Without the `dos` option it is only a picture, and any key plays.

    Its `timer` runs while it types the game's name for a visitor: after a tap, or a bare Enter in a kiosk.
    """

    def __init__(self, context: Context, start_the_game: Callable[[], object]) -> None:
        self.typed = ""
        self._context = context
        self._start_the_game = start_the_game
        self._may_exit = context.capabilities.can_close and not context.options.kiosk
        self._shell = shell.Shell(context)
        self._lines = ["", *self._shell.prompt]  # what is typed follows the last
        self._asked = ""  # the last line of a question that DOS is asking
        self._listed: dict[str, Score] = {}  # each score that has been printed, by its line
        self._last_line = ""  # as it was typed
        self._began_with_any_key = False

    @property
    def typing(self) -> bool:
        return True

    @property
    def _is_at_an_empty_prompt(self) -> bool:
        """The key that woke a kiosk does not count, since no command has only one character."""
        typed_on_purpose = self.typed[1:] if self._began_with_any_key else self.typed
        return not self._asked and not typed_on_purpose.strip()

    def tick(self, seconds: float) -> None:
        if self.timer and self.timer.tick(seconds):
            self._type_for_the_visitor()

    def hurry(self) -> None:
        self._type_for_the_visitor()

    def commands(self) -> list[Command]:
        return [play_command(self)]

    def wake_with(self, key: str) -> None:
        """That key may begin a word, or be only "any key". So it is typed, but spoils no command."""
        if key == keys.TOUCH or (len(key) == 1 and not key.isspace()):
            self.press(key)
            self._began_with_any_key = key != keys.TOUCH

    def press(self, key: str) -> None:
        if self.busy or key == keys.PAUSE:
            return
        if key == keys.FULL_SCREEN:
            if Feature.FULL_SCREEN not in self._context.capabilities.switched_off:
                switch_full_screen(self._context.settings)
        elif not self._context.options.dos:
            self._start_the_game()
        elif key == keys.TOUCH:
            if self.typed or self._asked:
                self._start_a_line()
            self._type_for_the_visitor()
        elif key == keys.BREAK:
            self.typed += "^C"
            self._start_a_line()
        elif self._asked == shell.STRIKE_A_KEY:
            self._start_a_line()
        elif self._asked and self._asked != shell.ARE_YOU_SURE:  # that one takes a whole line
            self._reply(key)
        else:
            self._edit(key)

    def show_only(self, text: str) -> None:
        """Clears the screen, and leaves that text above the prompt."""
        self._lines = [*text.splitlines(), "", *self._shell.prompt]
        self._asked = ""
        self._began_with_any_key = False

    def draw(self, screen: Screen, theme: Theme) -> None:
        struck_out = [line for line, score in self._listed.items() if not self._context.scores.holds(score)]
        printed = ["" if line in struck_out else line for line in self._lines[:-1]]
        lines = [*printed, self._lines[-1] + self.typed]
        rows = [line[at : at + COLUMNS] for line in lines for at in range(0, len(line) + 1, COLUMNS)]
        for row, text in enumerate(rows[-_ROWS:]):
            screen.put(row, 0, text, NORMAL)
            screen.cursor = (row, len(text))
        screen.tell(*printed)
        draw_status(screen, theme, self._hint(screen), [])

    def _hint(self, screen: Screen) -> Words:
        if screen.touch or not self._context.options.dos:
            return INVITATION
        if self._asked == shell.QUESTION:
            return "Press A to abort, and go back to the prompt."
        if self._asked == shell.ARE_YOU_SURE:
            return "Type Y or N, and press Enter."
        if self._asked == shell.STRIKE_A_KEY:
            return "Press any key to go back to the prompt."
        if self._asked:
            return "There is no other diskette. Press Enter, and then A to abort."
        if self._shell.drive != "A":
            return "The game is in drive A. Type A: and press Enter to go back there."
        if self._context.options.kiosk and (self._is_at_an_empty_prompt or self.busy):
            return "Press Enter to play. DIR lists the disk."
        return f"{_WHAT_TO_TYPE} EXIT leaves." if self._may_exit else _WHAT_TO_TYPE

    def _type_for_the_visitor(self) -> None:
        """Types the next letter of the game's name, or Enter after the last."""
        command = disk.GAME if self._shell.drive == "A" else f"A:{disk.GAME}"
        if self.typed == command:
            self._enter()
        else:
            self.typed = command[: len(self.typed) + 1]
            self.timer = Timer(_KEYSTROKE_SECONDS)

    def _edit(self, key: str) -> None:
        if key == keys.ENTER and self._context.options.kiosk and self._is_at_an_empty_prompt:
            self.typed = ""
            self._type_for_the_visitor()
        elif key == keys.ENTER:
            self._enter()
        elif key == keys.BACKSPACE:
            self.typed = self.typed[:-1]
        elif key == _RECALL_KEY:
            self.typed += self._last_line[len(self.typed) :]
        elif key == keys.ESC:
            self._abandon_the_line()
        elif len(key) == 1 and len(self.typed) < _LONGEST_LINE:
            self.typed += key
        elif len(key) == 1:
            self._context.sounds.play(Sound.BEEP)

    def _abandon_the_line(self) -> None:
        """DOS marks it, and waits for another just below it."""
        asked = self._asked
        self.typed += "\\"
        self._print(" " * len(self._lines[-1]))
        self._asked = asked

    def _enter(self) -> None:
        self.timer = None
        line = self._line_that_was_meant()
        self._last_line = line or self._last_line
        parsed = CommandLine.of(line)
        command = parsed.command
        if self._shell.starts_the_game(parsed):
            self.typed = ""
            self._context.sounds.run_the_drive(DiskJob.LOAD)
            self._start_the_game()
        elif command == "CLS":
            self.typed = ""
            self.show_only("")
        elif command == "EXIT" and self._may_exit:
            self.over = True
        elif self._asked:
            self._answer(shell.answer_to_are_you_sure(line), command)
        else:
            self._answer(self._shell.answer(parsed), command)

    def _line_that_was_meant(self) -> str:
        without_the_first_key = self.typed[1:]
        first_key_was_stray = self._began_with_any_key and not self._shell.knows(self.typed)
        if first_key_was_stray and self._shell.knows(without_the_first_key):
            return without_the_first_key
        return self.typed

    def _answer(self, lines: list[str], command: str) -> None:
        scores = self._context.scores.scores
        self._listed |= {
            row: score for row, score in zip(rows_of(scores), scores, strict=True) if row in lines
        }
        if any(disk.BELL in line for line in lines):
            self._context.sounds.play(Sound.BEEP)
            lines = [line.replace(disk.BELL, "") for line in lines]
        if isinstance(lines, shell.Asking):
            self._ask(lines)
        elif command or lines:
            self._print(*lines, "", *self._shell.prompt)
        else:
            self._print(*lines, *self._shell.prompt)

    def _reply(self, key: str) -> None:
        """Answers DOS's question. A visitor who types on regardless is not held up by it."""
        self._shell.drive = "A"  # or one who has given up on drive B would only be asked again
        is_an_answer = self._asked == shell.QUESTION and key.upper() in ("A", "R", "I")
        is_a_letter = len(key) == 1 and key.isalpha()
        types_on = is_a_letter if self._asked == shell.QUESTION else self._shell.begins_a_command(key)
        if types_on and not is_an_answer:
            self._start_a_line()
            self.typed = key
        elif self._asked != shell.QUESTION:  # it asked for a diskette
            self._ask(shell.NOT_READY)
        else:
            self.typed = key if len(key) == 1 else ""
            if key.upper() in ("A", "I"):
                self._start_a_line()
            else:
                self._ask(self._lines[-3:])  # the same error and question again

    def _ask(self, lines: list[str]) -> None:
        self._print(*lines)
        self._asked = lines[-1]

    def _start_a_line(self) -> None:
        self._print("", *self._shell.prompt)

    def _print(self, *lines: str) -> None:
        self._lines[-1] += self.typed
        self._lines = [*self._lines, *lines][-_ROWS:]
        self.typed = ""
        self._asked = ""
        self._began_with_any_key = False
