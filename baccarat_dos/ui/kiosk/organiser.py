"""The organiser's page. It has no label to click, so only a keyboard can work it."""

from collections.abc import Callable
from functools import partial
from textwrap import wrap

from ...core.messages import FileError
from ...core.money import dollars
from ...textmode.screen import Box, Screen
from ...textmode.widgets import PAGE, put_field, put_marked_up
from .. import keys
from ..commands import Command, Place, find
from ..contests.challenge.scores import Score
from ..contests.challenge.top_ten import draw_score_fault, draw_scores
from ..context import Context
from ..scene import Scene
from ..settings import Settings
from ..status import draw_status
from ..theme import Theme
from ..timing import Timer

_NOTE = Box(12, 46, 3, 32)


class OrganisersPage(Scene):
    """Shows the day's figures, and lets an organiser strike out scores or mute the game.

    It closes after `idle` seconds with no key. `settings` are those that each visitor starts with.
    """

    timer: Timer

    def __init__(self, context: Context, settings: Settings, idle: float) -> None:
        self._context = context
        self._settings = settings
        self._idle = idle
        self.timer = Timer(idle)
        self._message = "This page closes by itself if it is left alone."
        self._answers: dict[str, Callable[[], str]] = {}  # to the question that is being asked, by their keys
        context.scores.refresh()

    @property
    def busy(self) -> bool:
        return False

    def tick(self, seconds: float) -> None:
        self.over = self.timer.tick(seconds)

    def commands(self) -> list[Command]:
        ranks = zip("1234567890", self._context.scores.scores, strict=False)
        actions: dict[str, Callable[[], object]] = {
            "F": self._ask_about_a_fresh_table,
            "M": self._mute,
            keys.ESC: self._close,
            **{key: partial(self._ask_about, score) for key, score in ranks},
        }
        return [Command(key, "", action, Place.UNSEEN) for key, action in actions.items()]

    def press(self, key: str) -> None:
        answers = self._answers
        self._answers = {}
        if answers:
            answer = answers.get(keys.command(key))
            self._message = answer() if answer else "Nothing changed."
        elif command := find(self.commands(), key):
            command.action()
        else:
            return  # so that a visitor's taps do not keep it open
        self.timer = Timer(self._idle)

    def draw(self, screen: Screen, theme: Theme) -> None:
        panel = theme.help
        board = self._context.scores
        screen.frame(PAGE, panel.frame, "Organiser", panel.title)
        has_claims = any(score.claim for score in board.scores)
        screen.put(2, 4, "Top ten, with claim numbers" if has_claims else "Top ten", panel.title)
        draw_scores(screen, panel, Box(4, 1, 10, 42), board.scores, claims=True)
        draw_score_fault(screen, theme.alert, Box(14, 3, 1, 50), board)
        screen.put(2, _NOTE.left, self._period, panel.title)
        figures = self._context.today().figures()
        for row, (label, figure) in enumerate(figures.items(), _NOTE.top - len(figures)):
            put_field(screen, _NOTE._replace(top=row, height=1), label, figure, panel, panel.figure)
        self._draw_what_was_left_out(screen, theme)
        screen.rule(15, PAGE, panel.frame)
        sound = "*M*        Mute" if self._settings.sound else "*M*        Turn the sound on. It is ^off^."
        lines = (
            "*1* to *0*   Remove that score (0 is the tenth)",
            "*F*        Start a fresh top ten. The old one is saved to a file.",
        )
        for row, line in enumerate((*lines, sound, "*Esc*      Close this page"), 17):
            put_marked_up(screen, row, 4, line, panel)
        draw_status(screen, theme, self._message, [])

    @property
    def _period(self) -> str:
        context = self._context
        has_the_whole_day = context.options.log_dir or context.capabilities.keeps_visits
        return (
            f"Today, {context.clock('%Y-%m-%d')}" if has_the_whole_day else "Today, since the kiosk started"
        )

    def _draw_what_was_left_out(self, screen: Screen, theme: Theme) -> None:
        """Warns that the figures may lack some visits, and names the first damage in the log."""
        notes = self._context.visits_left_out
        if notes:
            more = f" And {len(notes) - 1} more: see report." if notes[1:] else ""
            lines = wrap(
                notes[0].rstrip(".") + "." + more, _NOTE.width, max_lines=_NOTE.height, placeholder="..."
            )
            for row, line in enumerate(lines, _NOTE.top):
                screen.put(row, _NOTE.left, line.ljust(_NOTE.width), theme.alert)
        else:
            screen.put(_NOTE.top + 1, _NOTE.left, "A visit counts once it ends.", theme.help.text)

    def _ask_about_a_fresh_table(self) -> None:
        self._message = "Save these scores to a file, and start a fresh top ten? Press Y or N."
        self._answers = {"Y": self._start_afresh}

    def _ask_about(self, score: Score) -> None:
        """Rude initials would only come back from the reserve, so all of theirs can go at once."""
        theirs = self._context.scores.signed(score.initials)
        question = f"Remove {score.initials}, {dollars(score.cents)}? Press Y or N"
        self._message = f"{question}."
        self._answers = {"Y": partial(self._strike, [score])}
        if len(theirs) > 1:
            self._message = f"{question}, or A for all {len(theirs)} of {score.initials}'s."
            self._answers["A"] = partial(self._strike, theirs)

    def _strike(self, scores: list[Score]) -> str:
        board = self._context.scores
        board.strike(*scores)
        if board.fault:
            return "Hidden for now, but the score file is unchanged. The game will keep trying."
        return "The score is removed." if len(scores) == 1 else "The scores are removed."

    def _start_afresh(self) -> str:
        try:
            kept_in = self._context.scores.start_afresh(self._context.clock("%Y-%m-%d-%H%M%S"))
        except FileError as fault:
            return f"Nothing changed: {fault.cause}."
        return f"The old table is in {kept_in[-55:]}." if kept_in else "The table is empty."

    def _mute(self) -> None:
        muted = self._settings.sound
        for settings in (self._settings, self._context.settings):  # every visitor's, and this one's
            settings.muted = muted
            settings.sound = not muted

    def _close(self) -> None:
        self.over = True
