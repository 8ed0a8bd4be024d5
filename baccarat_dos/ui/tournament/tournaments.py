"""A session's tournaments: from choosing the seats to the ending, and any rematches."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from ...core import Table, Totals
from ...core.bets import RULES_OF_1986
from ...textmode.screen import Screen
from ..commands import Command, Place
from ..contests import Contests
from ..context import Context, seed_for
from ..message import Message, joined
from ..sounds import Sound
from ..theme import Theme
from ..views import ViewStack
from .ending import TournamentEnding
from .line_up import LineUp
from .rules import Tournament, Who
from .standings import draw_chart
from .table import TournamentTable

_HOW_TO_UNDO = Message(" U undoes this.", touch="")


class Tournaments(Contests):
    name = "tournament"
    key = "/ A"

    def __init__(
        self, context: Context, seed: int, views: ViewStack, quit_command: Callable[[Place], Command]
    ) -> None:
        super().__init__(context, views, quit_command)
        self._seed = seed
        self._table: TournamentTable | None = None
        self._choosing: LineUp | None = None  # the screen of seats, until its tournament starts
        self._earlier: list[Totals] = []
        self._line_up: list[Who] = []
        self._wins: Counter[str] = Counter()  # since these seats sat down

    @property
    def table(self) -> TournamentTable | None:
        return self._table

    @property
    def tournament(self) -> Tournament | None:
        return self._table.tournament if self._table else None

    @property
    def dealt_at(self) -> Table | None:
        return self.tournament.table if self.tournament else None

    @property
    def is_over(self) -> bool:
        return self.tournament is not None and self.tournament.finished

    @property
    def under_way(self) -> bool:
        tournament = self.tournament
        if not tournament or self.is_over:
            return False
        is_a_rematch = bool(self._wins)
        return is_a_rematch or any(entrant.bets for entrant in tournament.entrants)

    @property
    def hands_begun(self) -> int:
        tournament = self.tournament
        if not tournament:
            return 0
        is_being_dealt = not (tournament.turn or tournament.finished)
        return tournament.hands_played + is_being_dealt

    @property
    def totals(self) -> list[Totals]:
        """Their money is the first person's."""
        return [*self._earlier, self.dealt_at.totals] if self.dealt_at else list(self._earlier)

    def open(self) -> None:
        if self._choosing:
            self._show(self._choosing)
        elif not self._table:
            self.start_another()
        elif self.is_over:
            self._show(self._ending())
        else:
            self._show(self._table)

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
            line_up.line.flash(joined("With new seats, the tally of wins starts again.", _HOW_TO_UNDO))
        self._show(line_up)

    def _choose_seats(self) -> LineUp:
        seed = seed_for("line-up", self._seed, len(self._earlier))
        self._table = None
        self._choosing = LineUp(self._context, seed, self._exits, self._undo_commands, self._sit_down)
        return self._choosing

    def _return_to_this_result(self) -> Callable[[], None]:
        kept = (self._table, self._earlier, self._line_up, self._wins.copy())

        def come_back() -> None:
            self._table, self._earlier, self._line_up, self._wins = kept
            self._choosing = None
            self.open()

        return come_back

    def leave(self) -> None:
        if self._table:
            self._table.leave()

    def draw_chart(self, screen: Screen, theme: Theme, table: Table) -> None:
        assert self.tournament
        draw_chart(screen, theme, self.tournament)

    def _snapshot(self) -> dict[str, Any]:
        return {
            "seed": self._seed,
            "earlier": [asdict(totals) for totals in self._earlier],
            "line_up": self._line_up,
            "tournament": self.tournament.snapshot() if self.tournament else None,
            "choosing": self._choosing.snapshot() if self._choosing else None,
            "wins": dict(self._wins),
            "was_over": self.is_over,
            "in_view": self.in_view,
        }

    def _restore(self, snapshot: dict[str, Any]) -> None:
        """It leaves the views alone, unless it was the one in view."""
        self._seed = snapshot["seed"]
        self._earlier = [Totals(**totals) for totals in snapshot["earlier"]]
        self._line_up = [Who(*who) for who in snapshot["line_up"]]
        self._wins = Counter(snapshot["wins"])
        if kept := snapshot["tournament"]:
            table = self._lay_a_table(kept["seed"])
            table.tournament.restore(kept)
            table.line.say(
                table.news_of_the_last_hand() if table.tournament.hands_played else "Game resumed."
            )
            if self.is_over and not snapshot["was_over"]:  # its last hand was still being dealt
                self._count_the_win()
        if snapshot["choosing"]:
            self._choose_seats().restore(snapshot["choosing"])
        if snapshot["in_view"]:
            self.open()
        else:
            self.put_away()

    def _sit_down(self, line_up: list[Who]) -> None:
        self._line_up = line_up
        self._wins = Counter()
        self._play()

    def _play(self) -> None:
        self._keep_the_result()
        self._earlier = self.totals
        self._show(self._lay_a_table(seed_for("tournament", self._seed, len(self._earlier))))

    def _lay_a_table(self, seed: int) -> TournamentTable:
        context = self._context
        tournament = Tournament(context.new_table(seed, RULES_OF_1986), seed, self._line_up)
        self._choosing = None
        self._table = TournamentTable(
            tournament, context, self._exits, self._undo_commands, self._count_the_win, self._show_the_ending
        )
        return self._table

    def _count_the_win(self) -> None:
        assert self.tournament
        self._wins.update(winner.name for winner in self.tournament.leaders)

    def _show_the_ending(self) -> None:
        assert self.tournament
        self._show(self._ending())
        if any(winner.is_person for winner in self.tournament.leaders):
            self._context.sounds.play(Sound.FANFARE)

    def _ending(self) -> TournamentEnding:
        assert self.tournament
        return TournamentEnding(self.tournament, self._wins, self._context, self._commands_after)

    def _commands_after(self) -> list[Command]:
        # Not Enter, which the players have been pressing ten times over.
        return [
            Command("R", "Rematch", self._play, Place.BAR, also=("A",), risky=True),
            Command("N", "New seats", self.start_another, Place.BAR, risky=True),
            *self._exits(Place.BAR),
        ]
