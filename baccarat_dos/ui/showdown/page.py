"""The showdown's page: which sheet is in view, and the keys. It has shoes of its own."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from textwrap import wrap
from typing import NamedTuple

from ...analysis.conclusions import whether_runs_foretell
from ...analysis.showdown import Terms
from ...analysis.standings import FEWEST_TO_JUDGE
from ...analysis.streaks import Streaks
from ...core.shoe import shuffled_shoes
from ...core.table import HANDS_AT_A_TIME
from ...textmode.screen import Box, Screen
from ...textmode.widgets import PAGE, Colours, bar
from .. import keys
from ..commands import Command, Place, placed, put_buttons
from ..context import Context
from ..message import Words
from ..pages.systems import draw_systems
from ..popups import CHOOSE_FROM_THE_MENU, draw_list
from ..prompt import Answer, Prompt, Question
from ..scene import Page
from ..theme import Theme
from ..timing import NEVER
from .figures import draw_endings, draw_figures
from .pictures import draw_broke, draw_cost, draw_summary, draw_totals
from .sheet import ROOM, SYSTEMS_A_PAGE, ReportSheet, draw_heading, page_count
from .streaks import draw_streak_bars, draw_streaks, draw_streaks_under_way
from .terms import KeptTerms, Menus
from .work import Work


class _Look(NamedTuple):
    title: str
    draw: Callable[[ReportSheet], None]


_SUMMARY, _FIGURES, _RUIN, _STREAKS = "Summary", "Figures", "Ruin", "Streaks"
_PICTURES = {
    _SUMMARY: _Look("Does a Betting System Work?", draw_summary),
    _FIGURES: _Look("What Does a Dollar Bet Cost?", draw_cost),
    _RUIN: _Look("Who Goes Broke?", draw_broke),
}
_IN_FULL = {
    _FIGURES: _Look("The Figures in Full", draw_figures),
    _RUIN: _Look("How the Sittings Ended", draw_endings),
}
_TITLE_WITH_A_STOP_WIN = "Who Reaches the Stop-Win?"
_TERMS, _SIDES, _SYSTEMS = "Terms", "Side to Bet On", "Systems"
_OFFER = Box(22, 26, 1, 28)
_MOST_LINES_OF_A_FAULT = 10


class ShowdownPage(Page):
    """Plays a showdown as time passes, and shows it."""

    help_topic = "showdown"

    def __init__(self, context: Context, seed: int, kept: KeptTerms) -> None:
        super().__init__(context)
        self._kept = kept
        self._sheet = _SUMMARY
        self._in_full = False
        self._page = 0
        self._menu = ""
        self._take_shoes(seed)

    def reopen(self) -> None:
        """It is played again only if the terms have changed meanwhile."""
        self.over = False
        if self._kept.terms != self._work.terms:
            self._page = 0  # where the table's own system is
            self._change(self._kept.terms)

    @property
    def message(self) -> Words:
        return CHOOSE_FROM_THE_MENU if self._menu else "Every system plays the same cards."

    @property
    def wait(self) -> float:
        is_done = self._streaks.finished if self._sheet == _STREAKS else self._work.finished
        return NEVER if is_done else 0.0

    def tick(self, seconds: float) -> None:
        if self._sheet == _STREAKS:
            self._streaks.play(HANDS_AT_A_TIME)
        elif not self._work.finished:
            self._work.step()

    # Keys

    def commands(self) -> list[Command]:
        if self.prompt:
            return self.prompt.commands()
        if self._menu:
            open_the_last = partial(self._open, "" if self._menu == _TERMS else _TERMS)
            back = replace(self.back_command(), action=open_the_last, also=(keys.ENTER,))
            return [*self._menu_commands(), back]
        sheets = (_STREAKS,) if self._has_only_totals else (_FIGURES, _RUIN, _STREAKS)
        commands = [self._sheet_command(sheet) for sheet in sheets]
        commands.append(Command("T", _TERMS, partial(self._open, _TERMS), Place.BAR))
        if self._pages > 1 and self._sheet != _STREAKS:
            commands.append(Command(keys.RIGHT, "More", self._turn, Place.BAR, also=(" ", keys.PAGE_DOWN)))
        commands.append(
            Command(keys.ENTER, "New shoes", partial(self._take_shoes, self._seed + 1), Place.BAR)
        )
        commands += self._offer()
        commands += [replace(command, place=Place.UNSEEN) for command in self._terms_commands()]
        back = self.back_command()
        commands.append(replace(back, label="Cancels", button_label="Cancel") if self.busy else back)
        return commands

    def _sheet_command(self, sheet: str) -> Command:
        """The key of the sheet in view is labelled with where it leads next."""
        label = sheet
        if sheet == self._sheet:
            label = _SUMMARY if self._in_full else "Numbers"
        return Command(sheet[0], label, partial(self._look_at, sheet), Place.BAR)

    def _offer(self) -> list[Command]:
        """A button that sets a bankroll, on the picture of ruin while there is none."""
        is_on_the_picture = self._sheet == _RUIN and not self._in_full and self._work.report
        if not is_on_the_picture or self._work.terms.stops.bankroll:
            return []
        (bankroll,) = [each for each in self._terms_commands() if each.key == "K"]
        return [replace(bankroll, label="Set a bankroll", value="")]

    @property
    def _menus(self) -> Menus:
        return Menus(self._work.terms, self._change, self._ask)

    def _terms_commands(self) -> list[Command]:
        return self._menus.of_terms(partial(self._open, _SIDES), partial(self._open, _SYSTEMS))

    def _menu_commands(self) -> list[Command]:
        if self._menu == _SIDES:
            return self._menus.of_sides()
        if self._menu == _SYSTEMS:
            return self._menus.of_systems(self._kept.offered, self.line.flash)
        return self._terms_commands()

    # What they do

    @property
    def _pages(self) -> int:
        return page_count(len(self._work.terms.systems))

    @property
    def _has_only_totals(self) -> bool:
        """Very long sittings are too few for the shares and ranges that the other sheets show."""
        return self._work.terms.sittings < FEWEST_TO_JUDGE

    def _ask(self, question: Question[Answer], accept: Callable[[Answer], None]) -> None:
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
            self._sheet = _SUMMARY
            self._in_full = False

    def _turn(self) -> None:
        self._page = (self._page + 1) % self._pages

    def _take_shoes(self, seed: int) -> None:
        self._seed = seed
        self._work = Work(seed, self._kept.terms)
        self._streaks = Streaks(shuffled_shoes(Random(seed)), Terms.sittings * Terms.hands)

    def _change(self, terms: Terms) -> None:
        systems_before = self._work.terms.systems
        self._kept.change(terms)
        self._work = Work(self._seed, self._kept.terms)
        added = [place for place, each in enumerate(self._kept.terms.systems) if each not in systems_before]
        self._page = added[0] // SYSTEMS_A_PAGE if added else min(self._page, self._pages - 1)
        if self._has_only_totals and self._sheet != _STREAKS:
            self._sheet = _SUMMARY
            self._in_full = False
        if self._menu == _SIDES:  # which is one choice
            self._menu = _TERMS

    # Drawing

    def draw(self, screen: Screen, theme: Theme) -> None:
        if self._sheet == _STREAKS:
            self._draw_streaks(screen, theme.graph)
        else:
            self._draw_sheet(screen, theme.graph)
        if offer := self._offer():
            put_buttons(screen, theme, _OFFER, offer, keyed=True)
        if self._menu == _SYSTEMS:
            draw_systems(screen, theme, self._menu, self._menu_commands())
        elif self._menu:
            draw_list(screen, theme, self._menu, placed(self._menu_commands(), Place.MENU))

    def _draw_streaks(self, screen: Screen, colours: Colours) -> None:
        if not self._streaks.finished:
            draw_streaks_under_way(screen, colours, self._streaks)
            return
        draw = draw_streaks if self._in_full else draw_streak_bars
        draw(screen, colours, self._streaks, whether_runs_foretell(self._streaks, recorded=False))

    @property
    def _look(self) -> _Look:
        look = (_IN_FULL if self._in_full else _PICTURES)[self._sheet]
        if self._has_only_totals:
            look = look._replace(draw=draw_totals)
        if self._sheet == _SUMMARY and self._work.terms.stops.stop_win:
            look = look._replace(title=_TITLE_WITH_A_STOP_WIN)
        return look

    def _draw_sheet(self, screen: Screen, colours: Colours) -> None:
        work = self._work
        panel = colours.panel
        look = self._look
        draw_heading(screen, colours, f"Showdown: {look.title}", work.terms, self._page)
        if work.report:
            look.draw(ReportSheet(screen, colours, work.report, self._page))
        elif work.fault:
            screen.tell(work.fault)
            screen.put_centred(7, PAGE, "A Python system failed. You can remove it in Terms.", panel.accent)
            for row, line in enumerate(wrap(work.fault, ROOM, max_lines=_MOST_LINES_OF_A_FAULT), 9):
                screen.put_centred(row, PAGE, line, panel.text)
        else:
            hands = work.terms.sittings * work.terms.hands
            screen.put_centred(10, PAGE, bar(work.hands_dealt, hands, 50), panel.accent)
            if self._has_only_totals:
                progress = f"{work.hands_dealt:,} of {hands:,} hands played"
            else:
                progress = f"{work.played:,} of {work.terms.sittings:,} sittings played"
            screen.put_centred(12, PAGE, progress, panel.text)
