"""One player's visit: the 1986 game, with the extras around it."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from ..analysis.showdown import Terms
from ..analysis.summary import summary, totals_rows
from ..analysis.visits import TOURNAMENT, Visit
from ..core import Bets, Totals
from ..core.bets import RULES_OF_1986
from ..textmode.screen import Screen
from . import keys
from .challenge.challenges import Challenges
from .challenge.rules import Rival
from .commands import Command, Place, find, placed
from .contests import Contests, draw_way_back
from .context import Context, seed_for
from .extras import Confirmation, Extra, ExtrasMenu, Group, switches
from .message import Message, joined
from .overlay import draw_commands, draw_fault
from .pages.chart import draw_chart
from .pages.help import HelpPage
from .pages.live import Draw, LivePage, StillPage
from .pages.roads import draw_roads
from .pages.systems import MoreSystemsMenu, all_systems
from .scene import View, Wrapper
from .showdown.page import ShowdownPage
from .showdown.terms import KeptTerms
from .table.game import WELCOME, Game, State
from .table.view import draw_the_titles_footer
from .theme import Theme
from .tournament.tournaments import Tournaments
from .views import Layer, ViewStack

_HELP_KEY = "F1"
_MENU_KEY = "F10"
_HELP = "Help"
_FOR_THE_PRIZE = joined("The prize is for the challenge", Message(": press F7.", touch=", in Extras."))


class Session(Wrapper):
    """Keeps the extras' keys for itself, and gives the others to the top one of its `views`."""

    def __init__(
        self,
        context: Context,
        seed: int,
        on_leaving: Callable[[Visit], object] | None = None,
        rival: Rival | None = None,
    ) -> None:
        self.game = Game(context.new_table(seed, context.options.rules), context)
        self.views = ViewStack(self.game)
        self.tournaments = Tournaments(context, seed, self.views, self.game.quit_command)
        self.challenges = Challenges(context, seed, self.views, self.game.quit_command, self.tournaments.play)
        self._contests: tuple[Contests, ...] = (self.challenges, self.tournaments)
        self._last_in_view: Contests | None = None
        self._earlier_games: list[Totals] = []
        self._context = context
        self._on_leaving = on_leaving
        self._start = context.clock("%Y-%m-%dT%H:%M:%S")
        self._seconds = 0.0
        rules = context.options.rules
        terms = Terms(unit=rules.minimum, rules=rules, systems=context.options.systems)
        self._showdown_terms = KeptTerms(terms, all_systems(context))
        self._showdown_page: ShowdownPage | None = None  # kept, so that it need not be played again
        if rival:
            self.challenges.accept(rival)
        elif context.options.tournament:
            self.tournaments.open()
        elif context.options.challenge or context.options.rival:
            self.challenges.open()
        if context.options.greeting:
            self.view.line.flash(context.options.greeting)
        elif context.options.prize and not self.challenges.in_view:
            self.view.line.flash(_FOR_THE_PRIZE)

    @property
    def visit(self) -> "Session":
        """The session in play, which a kiosk and the DOS prompt also have."""
        return self

    @property
    def view(self) -> View:
        return self.views.top

    @property
    def inner(self) -> View:
        return self.views.top

    @property
    def seed(self) -> int:
        return self.challenges.seed

    @property
    def totals(self) -> list[Totals]:
        """The totals of each table that it has had."""
        return [
            *self._earlier_games,
            self.game.table.totals,
            *self.challenges.totals,
            *self.tournaments.totals,
        ]

    @property
    def hands(self) -> int:
        """How many have been dealt, at all its tables."""
        return sum(totals.hands for totals in self.totals)

    @property
    def wait(self) -> float:
        return min(self.view.wait, self.view.line.wait)

    def tick(self, seconds: float) -> None:
        self._seconds += seconds
        self.view.line.tick(seconds)
        self.view.tick(seconds)

    def leave(self) -> None:
        for contest in self._contests:
            contest.leave()
        self.views.pop_from(Layer.PAGE)  # a menu refers back to the session, and would keep it all in memory
        if self._on_leaving:
            self._on_leaving(self.as_a_visit())
            self._on_leaving = None

    def summary(self) -> str:
        """The totals that are printed when the game ends."""
        return summary(totals_rows(self.totals, self.seed)) + self.note_on_the_totals

    @property
    def note_on_the_totals(self) -> str:
        return "\nA tournament counts as its first seat's bets." if self._played_a_tournament else ""

    @property
    def _played_a_tournament(self) -> bool:
        return any(totals.hands for totals in self.tournaments.totals)

    def snapshot(self) -> dict[str, Any]:
        """The game, any contests and the showdown's terms, as plain data. No page or prompt is kept."""
        return {
            "earlier_games": [asdict(totals) for totals in self._earlier_games],
            "game": self.game.snapshot(),
            "challenges": self.challenges.snapshot(),
            "tournaments": self.tournaments.snapshot(),
            "showdown_terms": self._showdown_terms.snapshot(),
            "turbo": self._context.settings.turbo,
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        """Carries on from a snapshot. It is for a session that has just begun."""
        self._earlier_games = [Totals(**totals) for totals in snapshot["earlier_games"]]
        self.game.restore(snapshot["game"])
        self.challenges.restore(snapshot["challenges"])
        if snapshot["tournaments"]:
            self.tournaments.restore(snapshot["tournaments"])
        self._context.settings.turbo = snapshot["turbo"]
        if snapshot["showdown_terms"]:
            self._showdown_terms.restore(snapshot["showdown_terms"])

    def commands(self) -> list[Command]:
        own = self.view.commands()
        if self.game.is_paused:  # any other label would not do what it says
            return own
        return own + [command for command in self._shared_commands() if not find(own, command.key)]

    def press(self, key: str) -> None:
        if key == keys.BREAK:
            return
        if key == keys.PAUSE:
            self.view.pause()
            return
        self.view.line.notice = ""
        contest = self._contest_in_view
        self._last_in_view = contest or self._last_in_view
        if key == keys.ORGANISER_EXIT:
            self.game.close()
        elif self.view.takes_every_key:
            self.view.press(key)
        elif key == keys.QUIT_BUTTON or self._would_end_a_contest(key):
            self._ask_about_quitting()
        elif refusal := self._refusal_of(key):
            self.view.line.flash(refusal)
        elif command := find(self._shared_commands(), key):
            command.action()
        else:
            self.view.press(key)
        if contest and contest.waiting and self.view is self.game:
            self.game.line.say(f"This is the 1986 table. Your {contest.name} is waiting.")
        self.over = self.game.over

    def _would_end_a_contest(self, key: str) -> bool:
        """Q lies just under the chips' keys."""
        if self._context.capabilities.scripted or not any(each.under_way for each in self._contests):
            return False
        command = find(self._shared_commands() + self.view.commands(), key)
        return command is not None and command.clicked == keys.QUIT_BUTTON

    def draw(self, screen: Screen, theme: Theme) -> None:
        view = self.view
        view.draw(screen, theme)
        way_back = self._way_back()
        footer = self.game.footer(screen) if view is self.game else ""
        for command in way_back:
            draw_way_back(screen, theme, command)
        if self._context.faults:
            on_the_title = self._is_a_table(self.views.beneath(Layer.MENU)) and not way_back
            draw_fault(screen, theme, self._context.faults[-1], on_the_title=on_the_title)
        elif not way_back:  # either of those takes the footer's place
            draw_the_titles_footer(screen, theme, footer)
        draw_commands(screen, theme, view, self.commands(), is_a_table=self._is_a_table(view))

    def as_a_visit(self) -> Visit:
        hands = self.hands
        challenges_begun = [totals for totals in self.challenges.totals if totals.hands]
        challenge_hands = sum(totals.hands for totals in challenges_begun)
        if hands == 0:
            mode = self._contest_in_view.name if self._contest_in_view else "table"
        elif self._played_a_tournament:
            mode = TOURNAMENT
        elif challenge_hands == 0:
            mode = "table"
        else:
            mode = "challenge" if challenge_hands == hands else "both"
        return Visit(
            start=self._start,
            seconds=round(self._seconds),
            hands=hands,
            begun=len(challenges_begun),
            finished=len(self.challenges.scores),
            best=max(self.challenges.scores, default=0) or None,
            mode=mode,
            result=sum(totals.profit for totals in self.totals),
        )

    @property
    def _game_in_play(self) -> View:
        """The 1986 table or a contest, whatever is open over it."""
        return self.views.beneath(Layer.SHARE)

    @property
    def _contest_in_view(self) -> Contests | None:
        return next((contest for contest in self._contests if contest.in_view), None)

    def _is_a_table(self, view: View) -> bool:
        return view is self.game or any(view is contest.table for contest in self._contests)

    def _way_back(self) -> list[Command]:
        """The 1986 table's button that leads back to a contest, or offers a first challenge to a phone."""
        if self.view is not self.game or self.game.state in (State.PROMPT, State.RUN):
            return []
        if self._is_new_to_a_phone:
            return [Command(Challenges.key, "Try the challenge", partial(self._open, self.challenges))]
        played = [contest for contest in self._contests if contest.table]
        if not played:
            return []
        likeliest = max(played, key=lambda contest: (contest.waiting, contest is self._last_in_view))
        return likeliest.way_back(partial(self._open, likeliest))

    @property
    def _is_new_to_a_phone(self) -> bool:
        context = self._context
        is_untouched = self.game.line.text == WELCOME and not self.challenges.table
        return is_untouched and context.settings.hints and not context.capabilities.keyboard

    def _shared_commands(self) -> list[Command]:
        """The commands that work in every view."""
        view = self.view
        menu = self._menu_command(typing=view.typing)
        if self._is_a_table(view) and not view.typing:
            menu = replace(menu, place=Place.CORNER)
        if self.views.at(Layer.MENU):
            menu = replace(menu, label="Close")
        commands = [*self._way_back(), menu]
        commands += [self._function_key_command(extra) for extra in self._extras() if extra.function_key]
        if view is not self._game_in_play and not view.typing:
            commands.append(Command("Q", "Close", view.close, Place.UNSEEN))
        return commands

    def _menu_command(self, *, typing: bool) -> Command:
        about = f"Extras menu (so does {_MENU_KEY})"
        if typing:  # a slash is text just now
            return Command(_MENU_KEY, "Extras", self._switch_menu, Place.UNSEEN, about=about)
        return Command("/", "Extras", self._switch_menu, Place.UNSEEN, about=about, also=(_MENU_KEY,))

    def _function_key_command(self, extra: Extra) -> Command:
        command = Command(extra.function_key, extra.label, partial(self._use_or_close, extra), Place.UNSEEN)
        if extra.function_key != _HELP_KEY:
            return command
        view = self.view
        corner_is_free = self._is_a_table(view) and not placed(view.commands(), Place.CORNER)
        place = Place.CORNER if corner_is_free else Place.UNSEEN
        return replace(command, place=place, also=() if view.typing else ("?",))

    def _all_extras(self) -> list[Extra]:
        """In the order of the Extras menu, with those that are switched off here."""
        at_the_1986_table = not self._contest_in_view
        open_the_challenge = partial(self._open, self.challenges)
        extras = [
            Extra(
                Group.GAMES,
                Challenges.key,
                "G",
                "Challenge",
                open_the_challenge,
                "Challenge: get a high score",
            ),
            Extra(
                Group.GAMES,
                "",
                "A",
                "At one table",
                partial(self._open, self.tournaments),
                value="tournament",
            ),
        ]
        if at_the_1986_table:
            extras.append(Extra(Group.GAMES, "", "Y", "More systems", self._offer_more_systems))
        extras += [
            Extra(Group.GAMES, "", "N", "New game", self._ask_about_a_new_game),
            Extra(Group.PAGES, _HELP_KEY, "H", _HELP, self._open_help, "Help (so does ?)"),
            self._page_extra(
                "F5", "C", "Chart", partial(self._page_of, self._chart, "chart"), "Chart of your profit"
            ),
            self._page_extra("", "R", "Roads", partial(self._page_of, draw_roads, "roads")),
            self._page_extra("F6", "S", "Showdown", self._showdown, "Showdown of the systems"),
            *switches(self._context),
        ]
        if at_the_1986_table:
            hands_on = self.game.hands_on_command()
            extras.append(
                Extra(
                    Group.SETTINGS, "", "O", hands_on.label, self.game.switch_hands_on, value=hands_on.value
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

    def _refusal_of(self, key: str) -> str:
        """Why that function key is switched off here, if it is."""
        for extra in self._all_extras():
            if extra.function_key == key and extra.needs:
                return self._context.capabilities.switched_off.get(extra.needs, "")
        return ""

    def _use(self, extra: Extra) -> None:
        if notice := extra.action():
            self.view.line.flash(notice)
        if self._context.remember:
            self._context.remember(self._context.settings)

    def _use_or_close(self, extra: Extra) -> None:
        """A function key closes its own page, if that is the one in view."""
        if self.views.top_name == extra.label:
            self.view.cover()
            self.view.close()
        else:
            self._use(extra)

    def _switch_menu(self) -> None:
        if self.views.at(Layer.MENU):
            self.views.pop_from(Layer.MENU)
        else:
            self.view.cover()
            self.views.push(Layer.MENU, ExtrasMenu(self._context, self.view, self._extras, self._use))

    def _open_page(self, name: str, make: Callable[[], View]) -> None:
        self._game_in_play.cover()
        if not self.views.uncover(name):
            self.views.push(Layer.PAGE, make(), name)

    def _open_help(self) -> None:
        self.view.cover()
        if not self.views.uncover(_HELP):
            self.views.push(Layer.HELP, self._help_page(), _HELP)

    def _help_page(self) -> View:
        with_keys = [extra for extra in self._extras() if extra.function_key]
        with_keys.sort(key=lambda extra: keys.FUNCTION_KEYS.index(extra.function_key))
        added_since_1986 = [
            self._menu_command(typing=False),
            *(Command(each.function_key, each.label, each.action, about=each.about) for each in with_keys),
            *placed(self.game.run_commands(), Place.CORNER),
        ]
        key_lists = [self.game.options_commands(), added_since_1986]
        topic = self.views.beneath(Layer.HELP).help_topic
        if contest := self._contest_in_view:
            return HelpPage(self._context, RULES_OF_1986, key_lists, contest.name, topic)
        return HelpPage(self._context, self.game.table.rules, key_lists, "table", topic)

    @property
    def _chart(self) -> Draw:
        contest = self._contest_in_view
        return contest.draw_chart if contest and contest.dealt_at else draw_chart

    def _page_of(self, draw: Draw, help_topic: str) -> View:
        """A page that shows the table in play in another way."""
        if contest := self._contest_in_view:
            return StillPage(self._context, contest.dealt_at or self.game.table, draw, help_topic)
        return LivePage(self.game, draw, help_topic)

    def _showdown(self) -> View:
        if bet := self.game.set_up.system_bet:
            self._showdown_terms.follow(bet)
        if self._showdown_page:
            self._showdown_page.reopen()
        else:
            self._showdown_page = ShowdownPage(self._context, self.seed, self._showdown_terms)
        return self._showdown_page

    def _open(self, contest: Contests) -> None:
        self.game.cover()
        contest.open()

    def _offer_more_systems(self) -> None:
        self.views.pop_from(Layer.PAGE)
        self.views.push(Layer.MENU, MoreSystemsMenu(self._context, self.game))

    def _ask(self, title: str, doing: str, do: Callable[[], object]) -> None:
        under = self.views.beneath(Layer.MENU)
        self.views.push(Layer.MENU, Confirmation(self._context, under, title, doing, do))

    def _ask_about_a_new_game(self) -> None:
        self._ask("New Game", "start again", self._new_game)

    def _ask_about_quitting(self) -> None:
        self.view.cover()
        has_begun = self.game.table.wager != Bets() or any(totals.hands for totals in self.totals)
        if has_begun or any(contest.under_way for contest in self._contests):
            self._ask("Quit", "quit", self.game.close)
        else:
            self.game.close()

    def _new_game(self) -> None:
        if contest := self._contest_in_view:
            contest.start_another()
            return
        self.game.close()
        self._earlier_games.append(self.game.table.totals)
        seed = seed_for("game", self.seed, len(self._earlier_games))
        self.game = Game(self._context.new_table(seed, self.game.table.rules), self._context)
        self.views.push(Layer.TABLE, self.game)
        for contest in self._contests:
            contest.quit_command = self.game.quit_command
