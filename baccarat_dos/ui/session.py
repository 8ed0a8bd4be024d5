"""One player's visit: the 1986 game, with the extras around it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..analysis.showdown import Terms
from ..analysis.summary import summary, totals_rows
from ..core import Totals
from ..textmode.screen import Screen
from ..textmode.widgets import PAGE
from . import keys
from .challenge.challenges import Challenges
from .commands import Command, Place, find, placed
from .context import Context, seed_for
from .extras import Extra, ExtrasMenu, NewGameQuestion, switches
from .pages.chart import ChartPage, StillChartPage
from .pages.help import HelpPage
from .pages.showdown import ShowdownPage
from .popups import draw_keypad
from .scene import Scene, View
from .status import draw_status
from .table.game import Game
from .table.view import TITLE
from .theme import Theme

_HELP_KEY, _MENU_KEY = "F1", "F10"


class Session(Scene):
    """Views lie in layers: the game, a challenge, a page, a menu. The top one has the keys and the time.

    `on_leaving` is given the visit's seconds, mode, hands and result.
    """

    def __init__(
        self, context: Context, seed: int, on_leaving: Callable[[float, str, int, int], object] | None = None
    ) -> None:
        self.game = Game(context.new_table(seed, context.options.rules), context)
        self.challenges = Challenges(context, seed, self.game.quit_command)
        self.page: View | None = None
        self.menu: View | None = None
        self._context = context
        self._seed = seed
        self._on_leaving = on_leaving
        self._page_key = ""
        self._seconds = 0.0
        self._earlier_games: list[Totals] = []
        if context.options.challenge:
            self.challenges.open()
        self.view.line.flash(context.options.greeting)

    @property
    def visit(self) -> "Session":
        """The session in play, which a kiosk and the DOS prompt also have."""
        return self

    @property
    def view(self) -> View:
        return (
            self.menu if self.menu and not self.menu.over else self.page or self.challenges.view or self.game
        )

    @property
    def totals(self) -> list[Totals]:
        """The totals of each table that it has had."""
        return [*self._earlier_games, self.game.table.totals, *self.challenges.totals]

    @property
    def busy(self) -> bool:
        return self.view.busy

    @property
    def wait(self) -> float:
        return min(self.view.wait, self.view.line.wait)

    def tick(self, seconds: float) -> None:
        self._seconds += seconds
        self.view.line.tick(seconds)
        self.view.tick(seconds)

    def hurry(self) -> None:
        self.view.hurry()

    def leave(self) -> None:
        self.challenges.leave()
        self.page = self.menu = None  # a menu refers back to the session, and would keep it all in memory
        if self._on_leaving:
            hands, result = sum(each.hands for each in self.totals), sum(each.profit for each in self.totals)
            challenged = sum(each.hands for each in self.challenges.totals)
            on_a_challenge = challenged if hands else self.challenges.view
            mode = "both" if 0 < challenged < hands else "challenge" if on_a_challenge else "table"
            self._on_leaving(self._seconds, mode, hands, result)

    def summary(self) -> str:
        return summary(totals_rows(self.totals, self._seed))

    def commands(self) -> list[Command]:
        own = self.view.commands()
        return own + [command for command in self._commands() if not find(own, command.key)]

    def press(self, key: str) -> None:
        self.view.line.notice = ""
        missing = [
            extra for extra in self._all_extras() if extra.function_key == key and self._refusal(extra)
        ]
        if key == keys.ORGANISER_EXIT:
            self.game.close()
        elif self.view.takes_every_key:
            self.view.press(key)
        elif missing:
            self.view.line.flash(self._refusal(missing[0]))
        elif command := find(self._commands(), key):
            command.action()
        else:
            self.view.press(key)
        self.page, self.menu = (view if view and not view.over else None for view in (self.page, self.menu))
        self.over = self.game.over

    def draw(self, screen: Screen, theme: Theme) -> None:
        self.view.draw(screen, theme)
        if self._context.log_faults:
            self._draw_log_fault(screen, theme)
        commands = self.commands()
        if self.view.prompt and screen.pointing:
            draw_keypad(screen, theme, placed(commands, Place.KEYPAD))
        self.draw_status(screen, theme, placed(commands, Place.CORNER))
        screen.hotspots = [hotspot for hotspot in screen.hotspots if find(commands, hotspot.key)]

    def draw_status(self, screen: Screen, theme: Theme, corner: list[Command]) -> None:
        view = self.view
        if view.line.notice:
            draw_status(screen, theme, view.line.notice, corner)
        elif view.prompt:
            draw_status(screen, theme, view.prompt.shown, corner, cursor=True)
        else:
            draw_status(screen, theme, view.message, corner, placed(view.commands(), Place.BAR))

    def _draw_log_fault(self, screen: Screen, theme: Theme) -> None:
        """Writes it on a frame, since row 25 would soon be talked over."""
        text = f"Log stopped: {self._context.log_faults[-1]}"
        if self._is_a_table(self.page or self.challenges.view or self.game):
            screen.put_centred(TITLE.bottom, TITLE, f"[ {text[: TITLE.width - 6]} ]", theme.alert)
        else:
            screen.put(PAGE.bottom, PAGE.left + 3, f"[ {text[:50]} ]", theme.alert)

    def _is_a_table(self, view: View) -> bool:
        return view is self.game or view is self.challenges.table

    def _commands(self) -> list[Command]:
        """The commands that work in every view."""
        view = self.view
        at_the_table = self._is_a_table(view)
        resting = at_the_table and not placed(view.commands(), Place.CORNER)
        commands = [self._menu_command(typing=view.typing, shown=at_the_table and not view.typing)]
        for extra in self._extras():
            if extra.function_key:
                is_help = extra.function_key == _HELP_KEY
                commands.append(
                    Command(
                        extra.function_key,
                        extra.label,
                        partial(self._use, extra),
                        Place.CORNER if is_help and resting else Place.UNSEEN,
                        also=("?",) if is_help and not view.typing else (),
                    )
                )
        if not at_the_table and not view.typing:
            commands.append(self.game.quit_command(Place.UNSEEN))
        return commands

    def _menu_command(self, *, typing: bool = False, shown: bool = False) -> Command:
        key, place = _MENU_KEY if typing else "/", Place.CORNER if shown else Place.UNSEEN
        about = f"Extras menu (so does {_MENU_KEY})"
        return Command(
            key, "Extras", self._switch_menu, place, about=about, also=() if typing else (_MENU_KEY,)
        )

    def _all_extras(self) -> list[Extra]:
        def page(key: str, letter: str, label: str, make: Callable[[], View], about: str) -> Extra:
            return Extra(key, letter, label, partial(self._turn_to, key, make), about)

        hands_on = self.game.hands_on_command()
        for_the_1986_table = [
            Extra("", "O", hands_on.label, self._switch_hands_on, value=hands_on.value),
            Extra("", "N", "New game", self._ask_about_a_new_game),
        ]
        return [
            page(_HELP_KEY, "H", "Help", self._help, "Help (so does ?)"),
            page("F5", "C", "Chart", self._chart, "Chart of your profit"),
            page("F6", "S", "Showdown", self._showdown, "Showdown of the systems"),
            Extra("F7", "G", "Challenge", self._challenge, "Challenge: get a high score"),
            *switches(self._context),
            *([] if self.challenges.view else for_the_1986_table),
        ]

    def _refusal(self, extra: Extra) -> str:
        return self._context.capabilities.switched_off.get(extra.needs, "") if extra.needs else ""

    def _extras(self) -> list[Extra]:
        return [extra for extra in self._all_extras() if not self._refusal(extra)]

    def _use(self, extra: Extra) -> None:
        lack = self._context.capabilities.lacking.get(extra.needs) if extra.needs else None
        if notice := lack or extra.action():
            self.view.line.flash(notice)
        if self._context.remember:
            self._context.remember(self._context.settings)

    def _switch_menu(self) -> None:
        self.view.cover()
        self.menu = None if self.menu else ExtrasMenu(self._context, self.view, self._extras, self._use)

    def _turn_to(self, key: str, make: Callable[[], View]) -> None:
        """Opens a page, or closes it if it is the one that is open."""
        self.game.cover()
        if not self.page or key != self._page_key:
            self.page = make()
        elif not self.menu:
            self.page = None
        self._page_key, self.menu = key, None

    def _help(self) -> View:
        by_key = sorted(
            (each for each in self._extras() if each.function_key),
            key=lambda each: int(each.function_key[1:]),
        )
        added = [
            self._menu_command(),
            *(Command(each.function_key, each.label, each.action, about=each.about) for each in by_key),
            *placed(self.game.run_commands(), Place.CORNER),
        ]
        return HelpPage(self._context, self.game.table.rules, [self.game.options_commands(), added])

    def _chart(self) -> View:
        if self.challenges.view and self.challenges.table:
            return StillChartPage(self._context, self.challenges.table.challenge.table.ledger)
        return ChartPage(self._context, self.game)

    def _challenge(self) -> None:
        self.game.cover()
        self.page = self.menu = None
        self.challenges.open()

    def _showdown(self) -> View:
        rules = self.game.table.rules
        terms = Terms(unit=rules.minimum, rules=rules, systems=self._context.options.systems)
        if bet := self.game.set_up.system_bet:
            terms = replace(terms, side=bet.side, unit=bet.unit, at_limit=bet.at_limit)
        return ShowdownPage(self._context, self._seed, terms)

    def _switch_hands_on(self) -> None:
        self.game.hands_on_command().action()

    def _ask_about_a_new_game(self) -> None:
        self.menu = NewGameQuestion(self._context, self.view, self._new_game)

    def _new_game(self) -> None:
        self.game.close()
        self._earlier_games.append(self.game.table.totals)
        seed = seed_for("game", self._seed, len(self._earlier_games))
        self.game = Game(self._context.new_table(seed, self.game.table.rules), self._context)
        self.challenges.quit_command = self.game.quit_command
        self.page = self.menu = None
