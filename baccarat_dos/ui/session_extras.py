"""The extras of a session: the rows of its Extras menu, their function keys, and the pages that they open."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..analysis.race import USUAL_LENGTH
from ..analysis.showdown import Terms
from ..core.bets import RULES_OF_1986
from . import keys
from .commands import Command, Place, placed
from .contests.contests import Contests
from .context import Context
from .extras import Confirmation, Extra, ExtrasMenu, Group, switches
from .games import Games
from .pages.chart import draw_chart
from .pages.help import HelpPage
from .pages.live import ChartPage, Draw, LivePage, StillPage
from .pages.roads import draw_roads
from .pages.systems import MoreSystemsMenu, all_systems
from .scene import View
from .showdown.page import ShowdownPage
from .showdown.race import RacePage
from .showdown.terms import KeptTerms
from .views import Layer, ViewStack

_HELP_KEY = "F1"
_MENU_KEY = "F10"
_HELP = "Help"


class SessionExtras:
    def __init__(self, context: Context, views: ViewStack, games: Games) -> None:
        self._context = context
        self._views = views
        self._games = games
        rules = context.options.rules
        terms = Terms(unit=rules.minimum, rules=rules, systems=context.options.systems)
        self.showdown_terms = KeptTerms(terms, all_systems(context))
        self._showdown_page: ShowdownPage | None = None  # kept, so that it need not be played again

    def commands(self) -> list[Command]:
        """The key of the menu, and the function keys."""
        view = self._views.top
        menu = self._menu_command(typing=view.typing)
        if self._games.is_a_table(view) and not view.typing:
            menu = replace(menu, place=Place.CORNER)
        if self._views.at(Layer.MENU):
            menu = replace(menu, label="Close")
        with_keys = [extra for extra in self._extras() if extra.function_key]
        return [menu, *map(self._function_key_command, with_keys)]

    def _menu_command(self, *, typing: bool) -> Command:
        about = f"Extras menu (so does {_MENU_KEY})"
        if typing:  # a slash is text just now
            return Command(_MENU_KEY, "Extras", self._switch_menu, Place.UNSEEN, about=about)
        return Command("/", "Extras", self._switch_menu, Place.UNSEEN, about=about, also=(_MENU_KEY,))

    def _function_key_command(self, extra: Extra) -> Command:
        command = Command(extra.function_key, extra.label, partial(self._use_or_close, extra), Place.UNSEEN)
        if extra.function_key != _HELP_KEY:
            return command
        view = self._views.top
        corner_is_free = self._games.is_a_table(view) and not placed(view.commands(), Place.CORNER)
        place = Place.CORNER if corner_is_free else Place.UNSEEN
        return replace(command, place=place, also=() if view.typing else ("?",))

    def _all_extras(self) -> list[Extra]:
        """In the order of the Extras menu, with those that are switched off here."""
        at_the_1986_table = not self._games.contest_in_view
        extras = [contest.extra(partial(self._games.open, contest)) for contest in self._games.contests]
        if at_the_1986_table:
            extras.append(Extra(Group.GAMES, "", "Y", "More systems", self._offer_more_systems))
        extras += [
            Extra(Group.GAMES, "", "N", "New game", self._ask_about_a_new_game),
            Extra(Group.PAGES, _HELP_KEY, "H", _HELP, self._open_help, "Help (so does ?)"),
            self._page_extra("F5", "C", "Chart", self._chart, "Chart of your profit"),
            self._page_extra("", "R", "Roads", partial(self._page_of, draw_roads, "roads")),
            self._page_extra("F6", "S", "Showdown", self._showdown, "Showdown of the systems"),
            self._page_extra("F8", "E", "Race", self._race, "Race of the systems"),
            *switches(self._context),
        ]
        if at_the_1986_table:
            hands_on = self._games.game.hands_on_command()
            extras.append(
                Extra(
                    Group.SETTINGS,
                    "",
                    "O",
                    hands_on.label,
                    self._games.game.switch_hands_on,
                    value=hands_on.value,
                )
            )
        return extras

    def _page_extra(
        self, key: str, letter: str, label: str, make: Callable[[], View], about: str = ""
    ) -> Extra:
        return Extra(Group.PAGES, key, letter, label, partial(self._open_page, label, make), about)

    def _extras(self) -> list[Extra]:
        """Those that can be used here."""
        switched_off = self._context.capabilities.switched_off
        return [extra for extra in self._all_extras() if extra.needs not in switched_off]

    def refusal_of(self, key: str) -> str:
        """Why that function key is switched off here, if it is."""
        for extra in self._all_extras():
            if extra.function_key == key and extra.needs:
                return self._context.capabilities.switched_off.get(extra.needs, "")
        return ""

    def _use(self, extra: Extra) -> None:
        if notice := extra.action():
            self._views.top.line.flash(notice)
        if self._context.remember:
            self._context.remember(self._context.settings)

    def _use_or_close(self, extra: Extra) -> None:
        """A function key closes its own page, if that is the one in view."""
        if self._views.top_name == extra.label:
            self._views.top.cover()
            self._views.top.close()
        else:
            self._use(extra)

    def _switch_menu(self) -> None:
        if self._views.at(Layer.MENU):
            self._views.pop_from(Layer.MENU)
        else:
            self._views.top.cover()
            self._views.push(Layer.MENU, ExtrasMenu(self._context, self._views.top, self._extras, self._use))

    def _open_page(self, name: str, make: Callable[[], View]) -> None:
        self._games.in_play.cover()
        if not self._views.uncover(name):
            self._views.push(Layer.PAGE, make(), name)

    def _open_help(self) -> None:
        self._views.top.cover()
        if not self._views.uncover(_HELP):
            self._views.push(Layer.HELP, self._help_page(), _HELP)

    def _help_page(self) -> View:
        with_keys = [extra for extra in self._extras() if extra.function_key]
        with_keys.sort(key=lambda extra: keys.FUNCTION_KEYS.index(extra.function_key))
        added_since_1986 = [
            self._menu_command(typing=False),
            *(Command(each.function_key, each.label, each.action, about=each.about) for each in with_keys),
            *placed(self._games.game.run_commands(), Place.CORNER),
        ]
        key_lists = [self._games.game.options_commands(), added_since_1986]
        topic = self._views.beneath(Layer.HELP).help_topic
        if contest := self._games.contest_in_view:
            return HelpPage(self._context, RULES_OF_1986, key_lists, contest.name, topic)
        return HelpPage(self._context, self._games.game.table.rules, key_lists, "table", topic)

    def _chart(self) -> View:
        if contest := self._games.contest_in_view:
            return self._page_of(contest.draw_chart if contest.latest else draw_chart, "chart")
        return ChartPage(self._games.game)

    def _page_of(self, draw: Draw, help_topic: str) -> View:
        """A page that shows the table in play in another way."""
        if contest := self._games.contest_in_view:
            table = contest.latest.table if contest.latest else self._games.game.table
            return StillPage(self._context, table, draw, help_topic)
        return LivePage(self._games.game, draw, help_topic)

    def _follow_the_table(self) -> None:
        if bet := self._games.game.set_up.system_bet:
            self.showdown_terms.follow(bet)

    def _race(self) -> View:
        self._follow_the_table()
        hands = self._games.game.runs.hands_of_the_last_run or USUAL_LENGTH
        return RacePage(self._context, self._games.seed, self.showdown_terms.terms, hands)

    def _showdown(self) -> View:
        self._follow_the_table()
        if self._showdown_page:
            self._showdown_page.reopen()
        else:
            self._showdown_page = ShowdownPage(self._context, self._games.seed, self.showdown_terms)
        return self._showdown_page

    def _offer_more_systems(self) -> None:
        self._views.pop_from(Layer.PAGE)
        self._views.push(Layer.MENU, MoreSystemsMenu(self._context, self._games.game))

    def ask(self, title: str, doing: str, do: Callable[[], object], ending: list[Contests]) -> None:
        """Asks before doing something that ends those contests, or the 1986 game."""
        under = self._views.beneath(Layer.MENU)
        names = [contest.name for contest in ending]
        self._views.push(Layer.MENU, Confirmation(self._context, under, title, doing, do, names))

    def _ask_about_a_new_game(self) -> None:
        in_view = self._games.contest_in_view
        self.ask("New Game", "start again", self._games.start_another, [in_view] if in_view else [])
