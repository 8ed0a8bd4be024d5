"""The screens that cover the table."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial
from random import Random

from ..core import Side
from ..core.showdown import Showdown, Standing, Terms
from . import keys
from .cabinet import Sound
from .game import Game, State
from .helptext import help_pages
from .prompt import Prompt, unit_prompt
from .timing import HANDS_AT_A_TIME


class Page(ABC):
    pauses_game = True

    def __init__(self, game: Game) -> None:
        self.prompt: Prompt | None = None
        self._game = game

    @property
    def working(self) -> bool:
        return False

    def work(self) -> None:  # noqa: B027 (most pages have none to do)
        """Takes one short step, if the page is `working`."""

    @abstractmethod
    def press(self, key: str) -> bool:
        """Returns whether the page stays open."""


class HelpPage(Page):
    _TURNS = dict.fromkeys((keys.RIGHT, keys.DOWN, keys.PAGE_DOWN, keys.ENTER, " "), 1) | dict.fromkeys(
        (keys.LEFT, keys.UP, keys.PAGE_UP, keys.BACKSPACE), -1
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.index = 0

    def press(self, key: str) -> bool:
        pages = len(help_pages())
        if key in self._TURNS:
            self.index = (self.index + self._TURNS[key]) % pages
        elif key in [str(index + 1) for index in range(pages)]:
            self.index = int(key) - 1
        elif key != keys.ESC:
            self._game.line.flash(
                f"Press Esc to go back to the game, or Enter or 1-{pages} to turn the page."
            )
        return key != keys.ESC


class ChartPage(Page):
    """The game goes on underneath. A key that needs the table in view brings it back."""

    pauses_game = False

    def press(self, key: str) -> bool:
        busy = self._game.state in (State.RUN, State.PROMPT)
        if key == keys.ESC and not busy:
            return False
        stays = busy or (
            keys.command(key) in (keys.ENTER, "R") and self._game.state is not State.SYSTEMS_MENU
        )
        self._game.press(key)
        return stays


class ShowdownPage(Page):
    """Has shoes of its own. `standings` is empty until the last sitting is played."""

    standings: list[Standing]

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game)
        self.seed = seed
        bet = game.system_bet
        self._start(Terms(bet.side, bet.unit, bet.at_limit) if bet else Terms())

    @property
    def working(self) -> bool:
        return not self.standings

    def work(self) -> None:
        if self.working:
            self.showdown.play(HANDS_AT_A_TIME)
            if self.showdown.finished:
                self.standings = self.showdown.standings()

    def press(self, key: str) -> bool:
        if self.prompt:
            if not self.prompt.press(key, self._game.line, closing=self._game.line.flash):
                self.prompt = None
            return True
        terms = self.showdown.terms
        match keys.command(key):
            case keys.ESC:
                return False
            case "B" | "P" as letter:
                side = Side.BANKER if letter == "B" else Side.PLAYER
                self.prompt = unit_prompt(side, partial(self._set_unit, side))
            case "L":
                self._start(replace(terms, at_limit=terms.at_limit.other))
            case keys.ENTER:
                self.seed += 1
                self._start(terms)
            case _:
                self._game.line.flash("The keys here are B P L Q Enter Esc.", Sound.BEEP)
        return True

    def _set_unit(self, side: Side, cents: int) -> None:
        if cents:
            self._start(replace(self.showdown.terms, side=side, unit=cents))

    def _start(self, terms: Terms) -> None:
        self.showdown = Showdown(Random(self.seed), terms)
        self.standings = []
