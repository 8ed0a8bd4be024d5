"""What to bet and on how many hands: as it stands, as it was set aside, and as it was last dealt."""

from typing import Any, NamedTuple

from ...core import Bets, HouseRules, Table
from ...core.programs import AnySystemBet
from ...core.wagers import Wager, restored_wager, snapshot_of
from .deal import Run


class _Kept(NamedTuple):
    """A wager and its number of hands, kept for later."""

    wager: Wager
    hands: int | None

    def snapshot(self) -> dict[str, Any]:
        return {"wager": snapshot_of(self.wager), "hands": self.hands}

    @staticmethod
    def restored(snapshot: dict[str, Any], rules: HouseRules) -> "_Kept":
        return _Kept(restored_wager(snapshot["wager"], rules), snapshot["hands"])


class SetUp:
    """The table's wager and its `count`, which is Auto Play, or a system's Hands.

    The count is None until it is set, and 0 once it is turned off.
    """

    def __init__(self, table: Table) -> None:
        self.count: int | None = None
        self._table = table
        self._set_aside = _Kept(Bets(), None)  # what Options had, kept during system play
        self._last: _Kept | None = None
        self._cut_short: Run | None = None  # by a reload

    @property
    def system_bet(self) -> AnySystemBet | None:
        """The system that is being played, if there is one."""
        return self._table.wager if isinstance(self._table.wager, AnySystemBet) else None

    @property
    def _waiting_run(self) -> Run | None:
        """A run that a reload cut short, for as long as its wager and what was left of its count stand."""
        run = self._cut_short
        has_its_wager = self._last is not None and self._last.wager == self._table.wager
        return run if run and has_its_wager and self.count == run.left_at(self._table) else None

    def place(self, wager: Wager) -> None:
        """Puts down a wager, and enters or leaves system play if it calls for that.

        If it is a program that fails at once, it raises InputError and changes nothing.
        """
        before = _Kept(self._table.wager, self.count)
        was_in_system_play = bool(self.system_bet)
        self._table.place(wager)
        if self.system_bet and not was_in_system_play:
            self._set_aside = before
            self.count = None
        elif was_in_system_play and not self.system_bet:
            self.count = self._set_aside.hands

    def leave_system_play(self) -> None:
        if self.system_bet:
            self.place(self._set_aside.wager)

    def put_back_the_last(self) -> None:
        """Restores what was last dealt, for Redo. A count that was set or turned off since then wins."""
        if not self._last:
            return
        was_left_by_a_reload = self._cut_short and self.count == self._cut_short.left_at(self._table)
        set_since = None if was_left_by_a_reload else self.count
        self._cut_short = None
        self.count = None
        self.place(self._last.wager)  # which brings back a count that was set aside
        if set_since is not None:
            self.count = set_since
        elif self.count is None:
            self.count = self._last.hands

    def use(self) -> Run:
        """Records the set-up for Redo, uses up its count, and returns the run to deal or to go on with."""
        self._table.require_bet()
        run = self._waiting_run or Run.starting(self._table, self.count or 1)
        self.count = None
        self._cut_short = None
        self._last = _Kept(self._table.wager, run.hands)
        if self._set_aside.hands == 0:  # turning Auto Play off counts only against what was dealt before it
            self._set_aside = self._set_aside._replace(hands=None)
        return run

    def snapshot(self, run: Run | None, still_to_deal: int) -> dict[str, Any]:
        """What is `still_to_deal` of a `run` under way is kept as the count, so that it waits for Enter."""
        cut_short = run if still_to_deal else self._cut_short
        return {
            "count": still_to_deal or self.count,
            "cut_short": cut_short._asdict() if cut_short else None,
            "set_aside": self._set_aside.snapshot(),
            "last": self._last.snapshot() if self._last else None,
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        rules = self._table.rules
        self.count = snapshot["count"]
        self._cut_short = Run(**snapshot["cut_short"]) if snapshot["cut_short"] else None
        self._set_aside = _Kept.restored(snapshot["set_aside"], rules)
        self._last = _Kept.restored(snapshot["last"], rules) if snapshot["last"] else None
