"""The showdown on the screen. It has shoes of its own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from ...analysis.showdown import Showdown, Terms, shuffled_winners
from ...analysis.standings import Standing
from ...analysis.streaks import Streaks
from ...core.betting.systems import SYSTEMS
from ...core.table import HANDS_AT_A_TIME
from ...reports.heading import page_count
from ...reports.ruin import draw_ruin
from ...reports.showdown import draw_showdown
from ...reports.streaks import draw_streaks
from ...reports.verdict import draw_verdict
from ...textmode.screen import Screen
from .. import keys
from ..cabinet import Cabinet
from ..commands import Command, Place, placed
from ..prompt import Prompt, Question
from ..timing import NEVER
from ..views.popups import draw_list
from ..views.theme import Theme
from .page import Page
from .showdown_terms import systems_commands, terms_commands

_PLAIN, _STREAKS = "Plain", "Streaks"
_SHEETS = {_PLAIN: draw_verdict, "Figures": draw_showdown, "Ruin": draw_ruin}
_TERMS, _SYSTEMS = "Terms", "Systems"
_MOST_OFFERED = 18  # what the menu has room for


class ShowdownPage(Page):
    """`standings` is empty until the last sitting is played."""

    standings: list[Standing]
    _page: int

    def __init__(self, cabinet: Cabinet, seed: int, terms: Terms) -> None:
        super().__init__(cabinet)
        self.seed = seed
        own = [system for system in terms.systems if system not in SYSTEMS.values()]
        spare = [system for system in SYSTEMS.values() if system not in terms.systems]
        left_out = spare[len(spare) - max(0, len(SYSTEMS) + len(own) - _MOST_OFFERED) :]
        self._offered = [system for system in (*SYSTEMS.values(), *own) if system not in left_out]
        self._prompt: Prompt | None = None
        self._view = _PLAIN
        self._menu = ""
        self._start(terms)

    @property
    def prompt(self) -> Prompt | None:
        return self._prompt

    @property
    def message(self) -> str:
        return "Press a letter from the menu."

    @property
    def wait(self) -> float:
        done = self._streaks.finished if self._view == _STREAKS else self.standings
        return NEVER if done else 0.0

    def tick(self, seconds: float) -> None:
        if self._view == _STREAKS:
            self._streaks.play(HANDS_AT_A_TIME)
        elif not self.standings:
            self.showdown.play(HANDS_AT_A_TIME)
            if self.showdown.finished:
                self.standings = self.showdown.standings()

    def commands(self) -> list[Command]:
        if self._prompt:
            return self._prompt.commands()
        if self._menu:
            back = partial(self._open, _TERMS if self._menu == _SYSTEMS else "")
            return [
                *self._menu_commands(),
                Command(keys.ESC, "Goes back", back, Place.CORNER, also=(keys.ENTER,)),
            ]
        more = Command(keys.RIGHT, "More", self._turn, Place.BAR, also=(" ", keys.PAGE_DOWN))
        return [
            *(
                Command(
                    view[0],
                    "Summary" if view == self._view else view,
                    partial(self._look_at, view),
                    Place.BAR,
                )
                for view in (*_SHEETS, _STREAKS)
                if view != _PLAIN
            ),
            Command("T", _TERMS, partial(self._open, _TERMS), Place.BAR),
            *([more] if self._pages > 1 and self._view != _STREAKS else []),
            Command(keys.ENTER, "New shoes", self._take_new_shoes, Place.BAR),
            *(replace(command, place=Place.UNSEEN) for command in self._terms_commands()),
            self.back_command("Cancels" if self.busy else "Goes back"),
        ]

    def press(self, key: str) -> None:
        super().press(key)
        if self._prompt and not self._prompt.open:
            self._prompt = None

    def draw(self, screen: Screen, theme: Theme) -> None:
        if self._view == _STREAKS:
            draw_streaks(screen, theme.graph, self._streaks, done=self._streaks.finished)
        else:
            _SHEETS[self._view](screen, theme.graph, self.showdown, self.standings, self._page)
        if self._menu:
            draw_list(screen, theme, self._menu, placed(self._menu_commands(), Place.MENU))

    @property
    def _pages(self) -> int:
        return page_count(len(self.showdown.entrants))

    def _terms_commands(self) -> list[Command]:
        terms = self.showdown.terms
        choose = Command("C", "Choose systems", partial(self._open, _SYSTEMS), value=str(len(terms.systems)))
        return [*terms_commands(terms, self._start, self._ask), choose]

    def _menu_commands(self) -> list[Command]:
        if self._menu == _TERMS:
            return self._terms_commands()
        return systems_commands(self.showdown.terms, self._start, self._offered, self.line.flash)

    def _ask(self, question: Question, accept: Callable[[int], None]) -> None:
        self._prompt = Prompt(question, accept, self.line, self.line.flash)

    def _open(self, menu: str) -> None:
        self._menu = menu

    def _look_at(self, view: str) -> None:
        self._view = _PLAIN if view == self._view else view

    def _turn(self) -> None:
        self._page = (self._page + 1) % self._pages

    def _take_new_shoes(self) -> None:
        self.seed += 1
        self._start(self.showdown.terms)

    def _start(self, terms: Terms) -> None:
        self.showdown = Showdown(shuffled_winners(Random(self.seed)), terms)
        self._streaks = Streaks(shuffled_winners(Random(self.seed)), terms.sittings * terms.hands)
        self.standings, self._page = [], 0
