"""The race's page: its keys, and its pace. It has shoes of its own."""

from functools import partial

from ...analysis.race import Race
from ...analysis.showdown import Terms
from ...core.table import HANDS_AT_A_TIME
from ...textmode.screen import Screen
from .. import keys
from ..commands import Command, Place
from ..context import Context
from ..message import Words
from ..prompt import RACE_QUESTION, Prompt
from ..scene import Page
from ..theme import Theme
from ..timing import NEVER, Timer
from .race_picture import LOSS_RATE, PROFIT, Measure, draw_race, marks_for

_HANDS_A_STEP = HANDS_AT_A_TIME // 3  # for five systems, that takes no longer than a step of a run
_SECONDS_A_COLUMN = 0.04  # at least, so that even a short race can be watched


class RacePage(Page):
    help_topic = "chart"

    def __init__(self, context: Context, seed: int, terms: Terms, hands: int) -> None:
        super().__init__(context)
        self._terms = terms
        self._measure = PROFIT
        self._start(seed, hands)

    def _start(self, seed: int, hands: int) -> None:
        self._seed = seed
        self._race = Race(seed, self._terms, marks_for(hands))
        self._is_running = True
        self._timer = Timer()

    @property
    def message(self) -> Words:
        return "Every system plays the same cards."

    @property
    def wait(self) -> float:
        return self._timer.wait if self._is_running else NEVER

    def tick(self, seconds: float) -> None:
        if self._is_running and self._timer.tick(seconds) and self._step():
            self._timer.extend(_SECONDS_A_COLUMN)

    def hurry(self) -> None:
        if self._is_running:
            self._step()

    def _step(self) -> bool:
        """Returns whether a column of the picture was finished."""
        is_at_a_mark = self._race.play(_HANDS_A_STEP)
        self._is_running = not self._race.finished
        return is_at_a_mark

    def commands(self) -> list[Command]:
        if self.prompt:
            return self.prompt.commands()
        stop = Command(keys.ESC, "Stops", self._stop, Place.CORNER, button_label="Stop")
        deal_again = partial(self._start, self._seed + 1, self._race.terms.hands)
        return [
            Command("L", self._other_measure.label, self._switch_measure, Place.BAR),
            Command("H", "Hands", self._ask_the_length, Place.BAR),
            Command(keys.ENTER, "New cards", deal_again, Place.BAR),
            stop if self._is_running else self.back_command(),
        ]

    def _stop(self) -> None:
        self._is_running = False

    @property
    def _other_measure(self) -> Measure:
        return LOSS_RATE if self._measure is PROFIT else PROFIT

    def _switch_measure(self) -> None:
        self._measure = self._other_measure

    def _ask_the_length(self) -> None:
        self._prompt = Prompt(RACE_QUESTION, self._set_length, self.line, self.line.flash)

    def _set_length(self, hands: int) -> None:
        if hands:
            self._start(self._seed, hands)

    def draw(self, screen: Screen, theme: Theme) -> None:
        draw_race(screen, theme, self._race, self._measure, is_running=self._is_running)
