"""A session: one player's time at the game, from the first screen until Quit.

It holds the 1986 table, the contests (the challenge and the tournament) and the extras (help, charts and
settings), and sends each key to the right one. A kiosk starts a new session for each visitor.
"""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from ..analysis.visits import Visit
from ..core import Bets, Totals
from ..textmode.screen import Screen
from . import keys
from .commands import Command, Place, find
from .contests.challenge.challenges import Challenges
from .contests.challenge.rules import Rival
from .contests.contests import Contests
from .contests.tournament.tournaments import Tournaments
from .context import Context
from .games import Games
from .message import Message, joined
from .overlay import draw_commands, draw_fault, draw_way_back
from .scene import View, Wrapper
from .session_extras import SessionExtras
from .table.game import WELCOME, Game, State
from .table.view import draw_the_titles_footer
from .theme import Theme
from .views import Layer, ViewStack
from .visit_record import VisitRecord

_FOR_THE_PRIZE = joined("The prize is for the challenge", Message(": press F7.", touch=", in Extras."))


class Session(Wrapper):
    """Handles the function keys and the Extras menu, and passes other keys to the top view in `views`.

    Its parts must not refer back to it. Without such cycles, a kiosk frees each session as soon as it ends.
    """

    def __init__(
        self,
        context: Context,
        seed: int,
        on_leaving: Callable[[Visit], object] | None = None,
        rival: Rival | None = None,
    ) -> None:
        game = Game(context.new_table(seed, context.options.rules), context)
        self.views = ViewStack(game)
        tournaments = Tournaments(context, seed, self.views, game.quit_command)
        self.challenges = Challenges(context, seed, self.views, game.quit_command, tournaments.play)
        self.contests: list[Contests] = [self.challenges, tournaments]
        self.games = Games(context, self.views, game, self.contests)
        self.record = VisitRecord(context, self.games, self.challenges)
        self._extras = SessionExtras(context, self.views, self.games)
        self._last_in_view: Contests | None = None
        self._context = context
        self._on_leaving = on_leaving
        if rival:
            self.challenges.accept(rival)
        elif asked_for := next((contest for contest in self.contests if contest.is_asked_for), None):
            asked_for.open()
        if context.options.greeting:
            self.view.line.flash(context.options.greeting)
        elif context.options.prize and not self.challenges.in_view:
            self.view.line.flash(_FOR_THE_PRIZE)

    @property
    def visit(self) -> "Session":
        """Returns itself. The kiosk and the A> prompt have the same property, for their current session."""
        return self

    @property
    def game(self) -> Game:
        return self.games.game

    @property
    def view(self) -> View:
        return self.views.top

    @property
    def inner(self) -> View:
        return self.views.top

    @property
    def wait(self) -> float:
        return min(self.view.wait, self.view.line.wait)

    def tick(self, seconds: float) -> None:
        self.record.seconds += seconds
        self.view.line.tick(seconds)
        self.view.tick(seconds)

    def leave(self) -> None:
        for contest in self.contests:
            contest.leave()
        self.views.pop_from(Layer.PAGE)  # an open menu refers to the stack, which would then stay in memory
        if self._on_leaving:
            self._on_leaving(self.record.as_a_visit())
            self._on_leaving = None

    def summary(self) -> str:
        """Returns the totals to print when the game ends."""
        return self.record.summary(self.games.seed)

    def snapshot(self) -> dict[str, Any]:
        """Returns the table, the contests and the showdown's terms as plain data, for a saved game.

        Open pages and prompts are not saved.
        """
        return {
            "earlier_games": [asdict(totals) for totals in self.games.earlier],
            "game": self.game.snapshot(),
            **{contest.saved_as: contest.snapshot() for contest in self.contests},
            "showdown_terms": self._extras.showdown_terms.snapshot(),
            "turbo": self._context.settings.turbo,
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        """Loads the result of `snapshot`. Call it only on a new session."""
        self.games.earlier = [Totals(**totals) for totals in snapshot["earlier_games"]]
        self.game.restore(snapshot["game"])
        for contest in self.contests:
            if kept := snapshot[contest.saved_as]:
                contest.restore(kept)
        self._context.settings.turbo = snapshot["turbo"]
        if snapshot["showdown_terms"]:
            self._extras.showdown_terms.restore(snapshot["showdown_terms"])

    def commands(self) -> list[Command]:
        own = self.view.commands()
        if self.game.is_paused:  # every key just ends the pause, so other labels would mislead
            return own
        return own + [command for command in self._shared_commands() if not find(own, command.key)]

    def press(self, key: str) -> None:
        if key == keys.BREAK:
            return
        if key == keys.PAUSE:
            self.view.pause()
            return
        self.view.line.notice = ""
        contest = self.games.contest_in_view
        self._last_in_view = contest or self._last_in_view
        if key == keys.ORGANISER_EXIT:
            self.game.close()
        elif self.view.takes_every_key:
            self.view.press(key)
        elif key == keys.QUIT_BUTTON or self._would_end_a_contest(key):
            self._ask_about_quitting()
        elif refusal := self._extras.refusal_of(key):
            self.view.line.flash(refusal)
        elif command := find(self._shared_commands(), key):
            command.action()
        else:
            self.view.press(key)
        if contest and contest.waiting and self.view is self.game:
            self.game.line.say(f"This is the 1986 table. Your {contest.name} is waiting.")
        self.over = self.game.over

    def _would_end_a_contest(self, key: str) -> bool:
        """Whether this key would quit in the middle of a contest.

        Q is just below the number keys that choose a chip, so it is easy to press by mistake.
        """
        if self._context.capabilities.scripted or not any(each.under_way for each in self.contests):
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
            on_the_title = self.games.is_a_table(self.views.beneath(Layer.MENU)) and not way_back
            draw_fault(screen, theme, self._context.faults[-1], on_the_title=on_the_title)
        elif not way_back:  # an error or the button is drawn where the footer would be
            draw_the_titles_footer(screen, theme, footer)
        draw_commands(screen, theme, view, self.commands(), is_a_table=self.games.is_a_table(view))

    def _way_back(self) -> list[Command]:
        """Returns the button, if any, that leads from the 1986 table back to a contest.

        A new player on a phone gets a button that offers the challenge instead.
        """
        if self.view is not self.game or self.game.state in (State.PROMPT, State.RUN):
            return []
        if self._is_new_to_a_phone:
            return [Command(Challenges.key, "Try the challenge", partial(self.games.open, self.challenges))]
        played = [contest for contest in self.contests if contest.table]
        if not played:
            return []
        likeliest = max(played, key=lambda contest: (contest.waiting, contest is self._last_in_view))
        return likeliest.way_back(partial(self.games.open, likeliest))

    @property
    def _is_new_to_a_phone(self) -> bool:
        context = self._context
        is_untouched = self.game.line.text == WELCOME and not self.challenges.table
        return is_untouched and context.settings.hints and not context.capabilities.keyboard

    def _shared_commands(self) -> list[Command]:
        """Returns the commands that work in every view."""
        view = self.view
        commands = [*self._way_back(), *self._extras.commands()]
        if view is not self.games.in_play and not view.typing:
            commands.append(Command("Q", "Close", view.close, Place.UNSEEN))
        return commands

    def _ask_about_quitting(self) -> None:
        self.view.cover()
        has_begun = self.game.table.wager != Bets() or self.record.hands > 0
        ending = [contest for contest in self.contests if contest.under_way or contest.in_view]
        if has_begun or any(contest.under_way for contest in ending):
            self._extras.ask("Quit", "quit", self.game.close, ending)
        else:
            self.game.close()
