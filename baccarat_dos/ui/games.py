"""A session's games: the 1986 table, and the contests that can cover it."""

from ..core import Totals
from .contests.contests import Contests
from .context import Context, seed_for
from .scene import View
from .table.game import Game
from .views import Layer, ViewStack


class Games:
    """`game` is the 1986 table. `earlier` has the totals of those that New Game has replaced."""

    def __init__(self, context: Context, views: ViewStack, game: Game, contests: list[Contests]) -> None:
        self.game = game
        self.contests = contests
        self.earlier: list[Totals] = []
        self._context = context
        self._views = views

    @property
    def seed(self) -> int:
        """The session's, which each kind of contest keeps in a saved game."""
        return self.contests[0].seed

    @property
    def in_play(self) -> View:
        """The 1986 table or a contest, whatever is open over it."""
        return self._views.beneath(Layer.SHARE)

    @property
    def contest_in_view(self) -> Contests | None:
        return next((contest for contest in self.contests if contest.in_view), None)

    def is_a_table(self, view: View) -> bool:
        return view is self.game or any(view is contest.table for contest in self.contests)

    def open(self, contest: Contests) -> None:
        self.game.cover()
        contest.open()

    def start_another(self) -> None:
        """Replaces the game that is in play with a new one of its kind."""
        if contest := self.contest_in_view:
            contest.start_another()
            return
        self.game.close()
        self.earlier.append(self.game.table.totals)
        seed = seed_for("game", self.seed, len(self.earlier))
        self.game = Game(self._context.new_table(seed, self.game.table.rules), self._context)
        self._views.push(Layer.TABLE, self.game)
        for contest in self.contests:
            contest.quit_command = self.game.quit_command
