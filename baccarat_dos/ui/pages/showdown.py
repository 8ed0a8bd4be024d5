"""The showdown on the screen. It has shoes of its own."""

from dataclasses import replace
from functools import partial
from random import Random

from ...analysis.showdown import Showdown, Standing, Terms
from ...core import Side
from ...core.table import HANDS_AT_A_TIME
from ...reports.showdown import draw_showdown
from ...reports.verdict import draw_verdict
from ...textmode.screen import Screen
from .. import keys
from ..cabinet import Cabinet
from ..commands import Command, Place
from ..prompt import Prompt, unit_question
from ..timing import NEVER
from ..views.theme import Theme
from .page import Page


class ShowdownPage(Page):
    """`standings` is empty until the last sitting is played."""

    standings: list[Standing]

    def __init__(self, cabinet: Cabinet, seed: int, terms: Terms) -> None:
        super().__init__(cabinet)
        self.seed = seed
        self._prompt: Prompt | None = None
        self._in_figures = False
        self._start(terms)

    @property
    def prompt(self) -> Prompt | None:
        return self._prompt

    @property
    def wait(self) -> float:
        return NEVER if self.standings else 0.0

    def tick(self, seconds: float) -> None:
        if not self.standings:
            self.showdown.play(HANDS_AT_A_TIME)
            if self.showdown.finished:
                self.standings = self.showdown.standings()

    def commands(self) -> list[Command]:
        if self._prompt:
            return self._prompt.commands()
        return [
            Command("F", "Fewer figures" if self._in_figures else "Figures", self._turn, Place.BAR),
            *(
                Command(side.label[0], side.label, partial(self._ask_for_unit, side), Place.BAR)
                for side in (Side.BANKER, Side.PLAYER)
            ),
            Command("L", "Limit", self._switch_limit_rule, Place.BAR),
            Command(keys.ENTER, "New shoes", self._take_new_shoes, Place.BAR),
            self.back_command("Goes back" if self.standings else "Cancels"),
        ]

    def press(self, key: str) -> None:
        super().press(key)
        if self._prompt and not self._prompt.open:
            self._prompt = None

    def draw(self, screen: Screen, theme: Theme) -> None:
        (draw_showdown if self._in_figures else draw_verdict)(
            screen, theme.graph, self.showdown, self.standings
        )

    def _turn(self) -> None:
        self._in_figures = not self._in_figures

    def _ask_for_unit(self, side: Side) -> None:
        question = unit_question(side, self.showdown.terms.rules)
        self._prompt = Prompt(question, partial(self._set_unit, side), self.line, self.line.flash)

    def _set_unit(self, side: Side, cents: int) -> None:
        if cents:
            self._start(replace(self.showdown.terms, side=side, unit=cents))

    def _switch_limit_rule(self) -> None:
        self._start(replace(self.showdown.terms, at_limit=self.showdown.terms.at_limit.other))

    def _take_new_shoes(self) -> None:
        self.seed += 1
        self._start(self.showdown.terms)

    def _start(self, terms: Terms) -> None:
        self.showdown = Showdown(Random(self.seed), terms)
        self.standings = []
