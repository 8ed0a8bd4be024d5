"""The showdown on the screen. It has shoes of its own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from ...analysis.showdown import Showdown, Terms
from ...analysis.showdown_pictures import draw_broke, draw_cost, draw_summary
from ...analysis.showdown_report import draw_ruin, draw_showdown, page_count
from ...analysis.standings import Standing
from ...analysis.streaks import Streaks, draw_streak_bars, draw_streaks
from ...core import Side
from ...core.money import short_dollars
from ...core.shoe import shuffled_shoes
from ...core.systems import NamedSystem
from ...core.table import HANDS_AT_A_TIME
from ...textmode.screen import Box, Screen
from .. import keys
from ..commands import Command, Place, placed, put_buttons, yes_or_no
from ..context import Context
from ..message import Words
from ..popups import CHOOSE_FROM_THE_MENU, draw_list
from ..prompt import Prompt, Question, money_question, unit_question
from ..scene import Page
from ..theme import Theme
from ..timing import NEVER
from .systems import all_systems, system_commands

_PLAIN, _FIGURES, _RUIN, _STREAKS = "Plain", "Figures", "Ruin", "Streaks"
# Each sheet's picture, and then its full figures.
_SHEETS: dict[str, tuple[Callable[..., None], Callable[..., None]]] = {
    _PLAIN: (draw_summary, draw_summary),
    _FIGURES: (draw_cost, draw_showdown),
    _RUIN: (draw_broke, draw_ruin),
}
_TERMS, _SYSTEMS = "Terms", "Systems"
_OFFER = Box(21, 26, 1, 28)

_STOPS = (("K", "Bankroll", "bankroll"), ("W", "Stop-win", "stop_win"), ("O", "Stop-loss", "stop_loss"))

Change = Callable[[Terms], None]
Ask = Callable[[Question, Callable[[int], None]], None]


class ShowdownPage(Page):
    """Plays a showdown as time passes, and shows it. `standings` is empty until it is finished."""

    standings: list[Standing]
    _page: int

    def __init__(self, context: Context, seed: int, terms: Terms) -> None:
        super().__init__(context)
        self.seed = seed
        self.opening_terms = terms
        self._offered = all_systems(context)
        self._sheet = _PLAIN
        self._in_full = False
        self._menu = ""
        self._start(terms)

    @property
    def message(self) -> Words:
        return CHOOSE_FROM_THE_MENU if self._menu else "Every system plays the same cards."

    @property
    def wait(self) -> float:
        done = self._streaks.finished if self._sheet == _STREAKS else self.standings
        return NEVER if done else 0.0

    def tick(self, seconds: float) -> None:
        if self._sheet == _STREAKS:
            self._streaks.play(HANDS_AT_A_TIME)
        elif not self.standings:
            self.showdown.play(HANDS_AT_A_TIME)
            if self.showdown.finished:
                self.standings = self.showdown.standings()

    def commands(self) -> list[Command]:
        if self.prompt:
            return self.prompt.commands()
        if self._menu:
            open_the_last = partial(self._open, _TERMS if self._menu == _SYSTEMS else "")
            back = replace(self.back_command(), action=open_the_last, also=(keys.ENTER,))
            return [*self._menu_commands(), back]
        commands = [self._sheet_command(sheet) for sheet in (_FIGURES, _RUIN, _STREAKS)]
        commands.append(Command("T", _TERMS, partial(self._open, _TERMS), Place.BAR))
        if self._pages > 1 and self._sheet != _STREAKS:
            commands.append(Command(keys.RIGHT, "More", self._turn, Place.BAR, also=(" ", keys.PAGE_DOWN)))
        commands.append(Command(keys.ENTER, "New shoes", self._take_new_shoes, Place.BAR))
        commands += self._offer()
        commands += [replace(command, place=Place.UNSEEN) for command in self._terms_commands()]
        back = self.back_command()
        commands.append(replace(back, label="Cancels", button_label="Cancel") if self.busy else back)
        return commands

    def _sheet_command(self, sheet: str) -> Command:
        """The key of the sheet in view is labelled with where it leads next."""
        label = sheet
        if sheet == self._sheet:
            label = "Summary" if self._in_full else "Numbers"
        return Command(sheet[0], label, partial(self._look_at, sheet), Place.BAR)

    def draw(self, screen: Screen, theme: Theme) -> None:
        if self._sheet == _STREAKS:
            draw = draw_streaks if self._in_full else draw_streak_bars
            draw(screen, theme.graph, self._streaks, done=self._streaks.finished)
        else:
            picture, full_figures = _SHEETS[self._sheet]
            draw_sheet = full_figures if self._in_full else picture
            draw_sheet(screen, theme.graph, self.showdown, self.standings, self._page)
        if offer := self._offer():
            put_buttons(screen, theme, _OFFER, offer, keyed=True)
        if self._menu:
            draw_list(screen, theme, self._menu, placed(self._menu_commands(), Place.MENU))

    @property
    def _pages(self) -> int:
        return page_count(len(self.showdown.entrants))

    def _offer(self) -> list[Command]:
        """A button that sets a bankroll, on the picture of ruin while there is none."""
        if self._sheet != _RUIN or self._in_full or not self.standings or self.showdown.terms.stops.bankroll:
            return []
        return [
            replace(each, label="Set a bankroll", value="")
            for each in self._terms_commands()
            if each.key == "K"
        ]

    def _terms_commands(self) -> list[Command]:
        terms = self.showdown.terms
        choose = Command("C", "Choose systems", partial(self._open, _SYSTEMS), value=str(len(terms.systems)))
        return [*_terms_commands(terms, self._start, self._ask), choose]

    def _menu_commands(self) -> list[Command]:
        if self._menu == _TERMS:
            return self._terms_commands()
        return _systems_commands(self.showdown.terms, self._start, self._offered, self.line.flash)

    def _ask(self, question: Question, accept: Callable[[int], None]) -> None:
        self._prompt = Prompt(question, accept, self.line, self.line.flash)

    def _open(self, menu: str) -> None:
        self._menu = menu

    def _look_at(self, sheet: str) -> None:
        """Its key goes from a sheet's picture to its full figures, and then back to the summary."""
        if sheet != self._sheet:
            self._sheet = sheet
            self._in_full = False
        elif not self._in_full:
            self._in_full = True
        else:
            self._sheet = _PLAIN
            self._in_full = False

    def _turn(self) -> None:
        self._page = (self._page + 1) % self._pages

    def _take_new_shoes(self) -> None:
        self.seed += 1
        self._start(self.showdown.terms)

    def _start(self, terms: Terms) -> None:
        self.showdown = Showdown(shuffled_shoes(Random(self.seed)), terms)
        self._streaks = Streaks(shuffled_shoes(Random(self.seed)), terms.sittings * terms.hands)
        self.standings = []
        self._page = 0


def _terms_commands(terms: Terms, change: Change, ask: Ask) -> list[Command]:
    def set_unit(side: Side, cents: int) -> None:
        if cents:
            change(replace(terms, side=side, unit=cents))

    def set_stop(name: str, cents: int) -> None:
        change(replace(terms, stops=replace(terms.stops, **{name: cents or None})))

    units = [
        Command(
            side.label[0],
            f"Unit on {side.label}",
            partial(ask, unit_question(side, terms.rules), partial(set_unit, side)),
            value=short_dollars(terms.unit) if side is terms.side else "",
        )
        for side in (Side.BANKER, Side.PLAYER)
    ]
    stops = [
        Command(
            key,
            label,
            partial(ask, money_question(label), partial(set_stop, name)),
            value=short_dollars(cents) if (cents := getattr(terms.stops, name)) else "none",
        )
        for key, label, name in _STOPS
    ]
    switch = partial(change, replace(terms, at_limit=terms.at_limit.other))
    return [*units, Command("L", "At the limit", switch, value=terms.at_limit.label), *stops]


def _systems_commands(
    terms: Terms, change: Change, offered: list[NamedSystem], refuse: Callable[[str], None]
) -> list[Command]:
    def switch(system: NamedSystem) -> None:
        wanted = set(terms.systems) ^ {system}
        chosen = tuple(each for each in offered if each in wanted)
        if chosen:
            change(replace(terms, systems=chosen))
        else:
            refuse("A showdown needs at least one system.")

    return system_commands(offered, switch, lambda system: yes_or_no(system in terms.systems))
