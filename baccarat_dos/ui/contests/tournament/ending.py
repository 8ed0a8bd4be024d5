"""The end of a tournament: its winner, everyone's money, and the tally of wins."""

from collections import Counter
from collections.abc import Callable

from ....textmode.screen import Screen
from ....textmode.widgets import PAGE, first_that_fits_large, put_large
from ...commands import Command
from ...context import Context
from ...scene import View
from ...status import MessageLine
from ...theme import Theme
from . import news
from .rules import Tournament
from .standings import draw_everyones_money

_ROOM = PAGE.width - 2


class TournamentEnding(View):
    """`wins` are each name's, over all the tournaments that these seats have played."""

    def __init__(
        self,
        tournament: Tournament,
        wins: Counter[str],
        context: Context,
        commands: Callable[[], list[Command]],
    ) -> None:
        self.line = MessageLine(context.sounds, news.verdict(tournament))
        self._tournament = tournament
        self._wins = wins
        self._commands = commands

    def commands(self) -> list[Command]:
        return self._commands()

    def refuse(self, key: str) -> None:
        """The bottom line shows the keys already, and one Enter too many should not cover them."""

    def draw(self, screen: Screen, theme: Theme) -> None:
        panel = theme.graph.panel
        tournament = self._tournament
        screen.frame(PAGE, panel.frame, "Tournament Over", panel.title)
        put_large(screen, 1, PAGE, self._headline(), panel.accent)
        screen.put_centred(5, PAGE, news.verdict(tournament), panel.figure)
        note = (
            news.why_it_ended_early(tournament)
            or f"Last hand: {news.of_the_last_hand(tournament, _ROOM - 13)}"
        )
        screen.put_centred(6, PAGE, note, panel.text)
        screen.tell(note)
        draw_everyones_money(screen, theme, tournament)
        wins = ", ".join(
            f"{contestant.name}: {self._wins[contestant.name]}" for contestant in tournament.contestants
        )
        tally = f"Wins so far.  {wins}"
        screen.put_centred(22, PAGE, tally, panel.accent)
        screen.tell(tally)

    def _headline(self) -> str:
        winner, *level_with_it = self._tournament.leaders
        name = winner.name.upper()
        spellings = ["DEAD HEAT"] if level_with_it else [f"{name} WINS", name, "WINNER"]
        return first_that_fits_large(_ROOM, *spellings)
