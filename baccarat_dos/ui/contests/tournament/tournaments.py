"""A session's tournaments: from choosing the seats to the ending, and any rematches."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from ....core import Table
from ....core.bets import RULES_OF_1986
from ....textmode.screen import Screen
from ...commands import Command, Place
from ...context import Context, seed_for
from ...extras import Extra, Group
from ...message import Message, joined
from ...sounds import Sound
from ...theme import Theme
from ...views import ViewStack
from ..contests import Contests
from ..rules import Who
from .ending import TournamentEnding
from .line_up import LineUp
from .rules import Tournament
from .standings import draw_chart
from .table import TournamentTable

_HOW_TO_UNDO = Message(" U undoes this.", touch="")


class Tournaments(Contests):
    name = "tournament"
    key = "/ A"
    saved_as = "tournaments"
    note_on_the_totals = "\nFor a tournament, the totals include only the first seat's bets."
    table: TournamentTable | None

    def __init__(
        self, context: Context, seed: int, views: ViewStack, quit_command: Callable[[Place], Command]
    ) -> None:
        super().__init__(context, seed, views, quit_command)
        self._choosing: LineUp | None = None  # the screen of seats, until its tournament starts
        self._line_up: list[Who] = []
        self._wins: Counter[str] = Counter()  # since these seats sat down

    @property
    def latest(self) -> Tournament | None:
        return self.table.contest if self.table else None

    @property
    def under_way(self) -> bool:
        """A rematch has the tally of wins to lose, even before its first bet."""
        is_a_rematch = bool(self._wins and self.latest and not self.is_over)
        return is_a_rematch or super().under_way

    @property
    def is_asked_for(self) -> bool:
        return self._context.options.tournament

    def extra(self, action: Callable[[], None]) -> Extra:
        return Extra(Group.GAMES, "", "A", "Tournament", action)

    def open(self) -> None:
        if self._choosing:
            self._show(self._choosing)
        elif not self.table:
            self.start_another()
        elif self.is_over:
            self._show(self._ending())
        else:
            self._show(self.table)

    def play(self) -> None:
        """Brings back an unfinished tournament, or starts another."""
        if self.is_over:
            self.start_another()
        else:
            self.open()

    def start_another(self) -> None:
        """Asks afresh who is playing."""
        self._keep_the_result()
        self._earlier = self.totals
        line_up = self._choose_seats()
        if self._line_up:
            line_up.start_from(self._line_up)
        if self._wins and self._undo_commands():
            line_up.line.flash(joined("With new seats, the count of wins starts again.", _HOW_TO_UNDO))
        self._show(line_up)

    def _choose_seats(self) -> LineUp:
        seed = seed_for("line-up", self.seed, len(self._earlier))
        self.table = None
        self._choosing = LineUp(self._context, seed, self._exits, self._undo_commands, self._sit_down)
        return self._choosing

    def _return_to_this_result(self) -> Callable[[], None]:
        kept = (self.table, self._earlier, self._line_up, self._wins.copy())

        def come_back() -> None:
            self.table, self._earlier, self._line_up, self._wins = kept
            self._choosing = None
            self.open()

        return come_back

    def draw_chart(self, screen: Screen, theme: Theme, table: Table) -> None:
        assert self.latest
        draw_chart(screen, theme, self.latest)

    def _snapshot(self) -> dict[str, Any]:
        return super()._snapshot() | {
            "line_up": self._line_up,
            "tournament": self.latest.snapshot() if self.latest else None,
            "choosing": self._choosing.snapshot() if self._choosing else None,
            "wins": dict(self._wins),
            "was_over": self.is_over,
        }

    def _restore(self, snapshot: dict[str, Any]) -> None:
        """It leaves the views alone, unless it was the one in view."""
        super()._restore(snapshot)
        self._line_up = [Who(*who) for who in snapshot["line_up"]]
        self._wins = Counter(snapshot["wins"])
        if kept := snapshot["tournament"]:
            table = self._lay_a_table(kept["seed"])
            table.contest.restore(kept)
            table.line.say(table.news_of_the_last_hand() if table.contest.hands_played else "Game resumed.")
            if self.is_over and not snapshot["was_over"]:  # its last hand was still being dealt
                self._record()
        if snapshot["choosing"]:
            self._choose_seats().restore(snapshot["choosing"])
        if snapshot["in_view"]:
            self.open()

    def _sit_down(self, line_up: list[Who]) -> None:
        self._line_up = line_up
        self._wins = Counter()
        self._play()

    def _play(self) -> None:
        self._keep_the_result()
        self._earlier = self.totals
        self._show(self._lay_a_table(seed_for("tournament", self.seed, len(self._earlier))))

    def _lay_a_table(self, seed: int) -> TournamentTable:
        context = self._context
        tournament = Tournament(context.new_table(seed, RULES_OF_1986), seed, self._line_up)
        self._choosing = None
        self.table = TournamentTable(tournament, context, self._callbacks())
        return self.table

    def _record(self) -> None:
        assert self.latest
        self._wins.update(winner.name for winner in self.latest.leaders)

    def _show_the_ending(self) -> None:
        assert self.latest
        self._show(self._ending())
        if any(winner.is_person for winner in self.latest.leaders):
            self._context.sounds.play(Sound.FANFARE)

    def _ending(self) -> TournamentEnding:
        assert self.latest
        return TournamentEnding(self.latest, self._wins, self._context, self._commands_after)

    def _commands_after(self) -> list[Command]:
        # Not Enter, which the players have been pressing ten times over.
        return [
            Command("R", "Rematch", self._play, Place.BAR, also=("A",), risky=True),
            Command("N", "New seats", self.start_another, Place.BAR, risky=True),
            *self._exits(Place.BAR),
        ]
