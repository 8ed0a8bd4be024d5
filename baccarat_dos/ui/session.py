"""One player's visit: the 1986 game, with the extras around it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..analysis.showdown import Terms
from ..analysis.summary import summary, totals_rows
from ..analysis.visits import Visit
from ..core import Bets, Totals
from ..core.bets import RULES_OF_1986
from ..core.messages import shortened
from ..textmode.screen import Screen
from ..textmode.widgets import PAGE
from . import keys
from .challenge.challenges import Challenges, draw_way_back
from .challenge.rules import Rival
from .commands import Command, Place, find, placed
from .context import Context, seed_for
from .extras import Confirmation, Extra, ExtrasMenu, Group, switches
from .pages.chart import draw_chart
from .pages.help import HelpPage
from .pages.live import Draw, LivePage, StillPage
from .pages.roads import draw_roads
from .pages.showdown import ShowdownPage
from .pages.systems import MoreSystemsMenu
from .popups import draw_keypad
from .scene import Scene, View
from .status import draw_status
from .table.game import Game
from .table.view import TITLE
from .theme import Theme

_HELP_KEY, _CHALLENGE_KEY, _MENU_KEY = "F1", "F7", "F10"


class Session(Scene):
    """Views lie in layers: the game, a challenge, a page, help, a menu. The top one has keys and time."""

    def __init__(
        self,
        context: Context,
        seed: int,
        on_leaving: Callable[[Visit], object] | None = None,
        rival: Rival | None = None,
    ) -> None:
        self.game = Game(context.new_table(seed, context.options.rules), context)
        self.challenges = Challenges(context, seed, self.game.quit_command)
        self.page: View | None = None
        self.help: View | None = None
        self.menu: View | None = None
        self.earlier_games: list[Totals] = []
        self._context = context
        self._on_leaving = on_leaving
        self._page_key = ""
        self._start, self._seconds = context.clock("%Y-%m-%dT%H:%M:%S"), 0.0
        self._showdown_page: tuple[Terms, ShowdownPage] | None = None  # with the terms that it opened on
        if rival:
            self.challenges.start(rival.seed, rival)
        elif context.options.challenge or context.options.rival:
            self.challenges.open()
        self.view.line.flash(context.options.greeting)

    @property
    def visit(self) -> "Session":
        """The session in play, which a kiosk and the DOS prompt also have."""
        return self

    @property
    def view(self) -> View:
        layers = (self.menu, self.help, self.page, self.challenges.share)
        return next((view for view in layers if view and not view.over), self._bottom_view)

    @property
    def _bottom_view(self) -> View:
        return self.challenges.view or self.game

    @property
    def seed(self) -> int:
        return self.challenges.seed

    @property
    def totals(self) -> list[Totals]:
        """The totals of each table that it has had."""
        return [*self.earlier_games, self.game.table.totals, *self.challenges.totals]

    @property
    def busy(self) -> bool:
        return self.view.busy

    @property
    def wait(self) -> float:
        return min(self.view.wait, self.view.line.wait)

    @property
    def typing(self) -> bool:
        return self.view.typing

    def tick(self, seconds: float) -> None:
        self._seconds += seconds
        self.view.line.tick(seconds)
        self.view.tick(seconds)

    def hurry(self) -> None:
        self.view.hurry()

    def leave(self) -> None:
        self.challenges.leave()
        self._close_pages()  # a menu refers back to the session, and would keep it all in memory
        on_leaving, self._on_leaving = self._on_leaving, None
        if on_leaving:
            on_leaving(self._as_a_visit())

    def _as_a_visit(self) -> Visit:
        hands, result = sum(each.hands for each in self.totals), sum(each.profit for each in self.totals)
        challenged = [each.hands for each in self.challenges.totals if each.hands]
        on_a_challenge = challenged if hands else self.challenges.view
        mode = "both" if 0 < sum(challenged) < hands else "challenge" if on_a_challenge else "table"
        finished, best = len(self.challenges.scores), max(self.challenges.scores, default=0) or None
        return Visit(self._start, round(self._seconds), hands, len(challenged), finished, best, mode, result)

    def summary(self) -> str:
        return summary(totals_rows(self.totals, self.seed))

    def commands(self) -> list[Command]:
        own = self.view.commands()
        return own + [command for command in self._commands() if not find(own, command.key)]

    def press(self, key: str) -> None:
        self.view.line.notice = ""
        was_in_a_challenge = bool(self.challenges.view)
        missing = [
            extra for extra in self._all_extras() if extra.function_key == key and self._refusal(extra)
        ]
        if key == keys.ORGANISER_EXIT:
            self.game.close()
        elif self.view.takes_every_key:
            self.view.press(key)
        elif key == keys.QUIT_BUTTON:
            self._ask_about_quitting()
        elif missing:
            self.view.line.flash(self._refusal(missing[0]))
        elif command := find(self._commands(), key):
            command.action()
        else:
            self.view.press(key)
        layers = (self.page, self.help, self.menu)
        self.page, self.help, self.menu = (view if view and not view.over else None for view in layers)
        if self.challenges.waiting and self.view is self.game and was_in_a_challenge:
            self.game.line.say("This is the 1986 table. Your challenge is waiting.")
        self.over = self.game.over

    def draw(self, screen: Screen, theme: Theme) -> None:
        self.view.draw(screen, theme)
        commands = self.commands()
        for way_back in self._way_back():
            draw_way_back(screen, theme, way_back)
        if self._context.log_faults:
            self._draw_log_fault(screen, theme)
        if self.view.prompt and screen.pointing:
            draw_keypad(screen, theme, placed(commands, Place.KEYPAD))
        self.draw_status(screen, theme, placed(commands, Place.CORNER))
        # A label can be clicked only while its key still does what it says.
        working = {(command.clicked, command.label) for command in commands}
        screen.hotspots = [spot for spot in screen.hotspots if (spot.key, spot.label) in working]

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
        if self._is_a_table(self.help or self.page or self._bottom_view) and not self._way_back():
            screen.put_centred(TITLE.bottom, TITLE, f"[ {shortened(text, TITLE.width - 9)} ]", theme.alert)
        else:
            screen.put(PAGE.bottom, PAGE.left + 3, f"[ {shortened(text, 47)} ]", theme.alert)

    def _way_back(self) -> list[Command]:
        at_the_table = self.view is self.game and not self.game.prompt
        return self.challenges.way_back(_CHALLENGE_KEY, self._challenge) if at_the_table else []

    def _is_a_table(self, view: View) -> bool:
        return view is self.game or view is self.challenges.table

    def _commands(self) -> list[Command]:
        """The commands that work in every view."""
        view = self.view
        at_the_table = self._is_a_table(view)
        resting = at_the_table and not placed(view.commands(), Place.CORNER)
        menu = self._menu_command(typing=view.typing, shown=at_the_table and not view.typing)
        commands = [*self._way_back(), replace(menu, label="Close") if view is self.menu else menu]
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
        if view is not self._bottom_view and not view.typing:
            commands.append(Command("Q", "Close", view.close, Place.UNSEEN))
        return commands

    def _menu_command(self, *, typing: bool = False, shown: bool = False) -> Command:
        key, place = _MENU_KEY if typing else "/", Place.CORNER if shown else Place.UNSEEN
        about = f"Extras menu (so does {_MENU_KEY})"
        return Command(
            key, "Extras", self._switch_menu, place, about=about, also=() if typing else (_MENU_KEY,)
        )

    def _all_extras(self) -> list[Extra]:
        def page(key: str, letter: str, label: str, make: Callable[[], View], about: str = "") -> Extra:
            return Extra(Group.PAGES, key, letter, label, partial(self._turn_to, letter, make), about)

        hands_on, at_the_1986_table = self.game.hands_on_command(), not self.challenges.view
        return [
            Extra(
                Group.GAMES, _CHALLENGE_KEY, "G", "Challenge", self._challenge, "Challenge: get a high score"
            ),
            *[Extra(Group.GAMES, "", "Y", "More systems", self._offer_more_systems)] * at_the_1986_table,
            Extra(Group.GAMES, "", "N", "New game", self._ask_about_a_new_game, asks=True),
            Extra(Group.PAGES, _HELP_KEY, "H", "Help", self._switch_help, "Help (so does ?)"),
            page("F5", "C", "Chart", partial(self._showing, draw_chart), "Chart of your profit"),
            page("", "R", "Roads", partial(self._showing, draw_roads)),
            page("F6", "S", "Showdown", self._showdown, "Showdown of the systems"),
            *switches(self._context),
            *[Extra(Group.SETTINGS, "", "O", hands_on.label, self._switch_hands_on, value=hands_on.value)]
            * at_the_1986_table,
        ]

    def _refusal(self, extra: Extra) -> str:
        return self._context.capabilities.switched_off.get(extra.needs, "") if extra.needs else ""

    def _extras(self) -> list[Extra]:
        return [extra for extra in self._all_extras() if not self._refusal(extra)]

    def _use(self, extra: Extra) -> None:
        if notice := extra.action():
            self.view.line.flash(notice)
        if self._context.remember:
            self._context.remember(self._context.settings)

    def _switch_menu(self) -> None:
        self.view.cover()
        self.menu = None if self.menu else ExtrasMenu(self._context, self.view, self._extras, self._use)

    def _turn_to(self, key: str, make: Callable[[], View]) -> None:
        """Opens a page, or closes it if it is the one that is open."""
        self._bottom_view.cover()
        if not self.page or key != self._page_key:
            self.page = make()
        elif not self.menu and not self.help:
            self.page = None
        self._page_key, self.help, self.menu = key, None, None

    def _switch_help(self) -> None:
        self.view.cover()
        self.help, self.menu = None if self.help and not self.menu else self.help or self._help(), None

    def _close_pages(self) -> None:
        self.page = self.help = self.menu = None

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
        rules, game = (
            (RULES_OF_1986, "challenge") if self.challenges.view else (self.game.table.rules, "table")
        )
        return HelpPage(self._context, rules, [self.game.options_commands(), added], game)

    def _showing(self, draw: Draw) -> View:
        if self.challenges.view and self.challenges.table:
            return StillPage(self._context, self.challenges.table.challenge.table, draw)
        return LivePage(self.game, draw)

    def _challenge(self) -> None:
        self.game.cover()
        self._close_pages()
        self.challenges.open()

    def _showdown(self) -> View:
        rules = self.game.table.rules
        terms = Terms(unit=rules.minimum, rules=rules, systems=self._context.options.systems)
        if bet := self.game.set_up.system_bet:
            systems = tuple(dict.fromkeys((*terms.systems, bet.system)))
            terms = replace(terms, side=bet.side, unit=bet.unit, at_limit=bet.at_limit, systems=systems)
        if not self._showdown_page or self._showdown_page[0] != terms:
            self._showdown_page = (terms, ShowdownPage(self._context, self.seed, terms))
        page = self._showdown_page[1]
        page.over = False
        return page

    def _switch_hands_on(self) -> None:
        self.game.hands_on_command().action()

    def _offer_more_systems(self) -> None:
        self._close_pages()
        self.menu = MoreSystemsMenu(self._context, self.game)

    def _ask_about_a_new_game(self) -> None:
        self.menu = Confirmation(self._context, self.view, "New Game", "start again", self._new_game)

    def _ask_about_quitting(self) -> None:
        self.view.cover()
        if self.game.table.wager != Bets() or any(totals.hands for totals in self.totals):
            self.menu = Confirmation(self._context, self.view, "Quit", "quit", self.game.close)
        else:
            self.game.close()

    def _new_game(self) -> None:
        self._close_pages()
        if self.challenges.view:
            self.challenges.start_another()
            return
        self.game.close()
        self.earlier_games.append(self.game.table.totals)
        seed = seed_for("game", self.seed, len(self.earlier_games))
        self.game = Game(self._context.new_table(seed, self.game.table.rules), self._context)
        self.challenges.quit_command = self.game.quit_command
