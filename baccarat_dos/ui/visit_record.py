"""What a session has come to: its printed totals, and its row in the log of visits."""

from ..analysis.visits import Visit
from ..core import Totals
from ..core.summary import summary, totals_rows
from .contests.challenge.challenges import Challenges
from .context import Context
from .games import Games
from .pages.runs import runs_as_text
from .table.runs import folded


class VisitRecord:
    """A visit's row has columns for the `challenges`. Any other contest shows only in its mode."""

    def __init__(self, context: Context, games: Games, challenges: Challenges) -> None:
        self.seconds = 0.0
        self._start = context.clock("%Y-%m-%dT%H:%M:%S")
        self._games = games
        self._challenges = challenges

    @property
    def totals(self) -> list[Totals]:
        """The totals of each table that the session has had."""
        totals = [*self._games.earlier, self._games.game.table.totals]
        for contest in self._games.contests:
            totals += contest.totals
        return totals

    @property
    def hands(self) -> int:
        return sum(totals.hands for totals in self.totals)

    @property
    def note_on_the_totals(self) -> str:
        return "".join(contest.note_on_the_totals for contest in self._games.contests if contest.was_played)

    def summary(self, seed: int | None) -> str:
        """The totals as they are printed, with that seed if it may be shown."""
        return summary(totals_rows(self.totals, seed)) + self.note_on_the_totals + self.list_of_runs

    @property
    def list_of_runs(self) -> str:
        """For below the totals, if the 1986 table has had more than one."""
        rows = self._games.game.runs.rows
        if folded(rows).runs < 2:
            return ""
        is_all = folded(rows).hands == self.hands
        return ("\n\n" if is_all else "\n\nThe last game at the 1986 table:\n") + runs_as_text(rows)

    def as_a_visit(self) -> Visit:
        challenges = self._challenges
        return Visit(
            start=self._start,
            seconds=round(self.seconds),
            hands=self.hands,
            begun=sum(totals.hands > 0 for totals in challenges.totals),
            finished=len(challenges.scores),
            best=max(challenges.scores, default=0) or None,
            mode=self._mode(),
            result=sum(totals.profit for totals in self.totals),
        )

    def _mode(self) -> str:
        if self.hands == 0:
            in_view = self._games.contest_in_view
            return in_view.name if in_view else "table"
        for contest in self._games.contests:
            if contest.was_played and contest is not self._challenges:
                return contest.name
        challenge_hands = sum(totals.hands for totals in self._challenges.totals)
        if challenge_hands == 0:
            return "table"
        return "challenge" if challenge_hands == self.hands else "both"
