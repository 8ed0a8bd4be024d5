"""The set-up for the next deal: what to bet, and on how many hands.

This module also remembers the last set-up for Redo, and the player's own bets while a system is playing.
"""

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
    """Manages the table's wager, and the `count` of hands that Enter will deal.

    The menus call the count Auto Play, or Hands for a system. It is None if the player has not set it since
    the last deal, and 0 if the player has turned it off. Either way, Enter deals one hand.
    """

    def __init__(self, table: Table) -> None:
        self.count: int | None = None
        self._table = table
        self._set_aside = _Kept(Bets(), None)  # the player's own bets and count, while a system plays
        self._last: _Kept | None = None  # for Redo
        self._cut_short: Run | None = None  # a run that was interrupted by reloading the web page

    @property
    def system_bet(self) -> AnySystemBet | None:
        """The system that is being played, if there is one."""
        return self._table.wager if isinstance(self._table.wager, AnySystemBet) else None

    @property
    def _waiting_run(self) -> Run | None:
        """The run that a reload interrupted, unless the player has since changed the wager or the count."""
        run = self._cut_short
        has_its_wager = self._last is not None and self._last.wager == self._table.wager
        return run if run and has_its_wager and self.count == run.left_at(self._table) else None

    def place(self, wager: Wager) -> None:
        """Places a wager. Switching to a system sets the player's own bets and count aside for later.

        If the wager is a Python system that fails to start, this raises InputError and changes nothing.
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
        """Restores the last set-up, for Redo. If the player has changed the count, the new count is used."""
        if not self._last:
            return
        was_left_by_a_reload = self._cut_short and self.count == self._cut_short.left_at(self._table)
        set_since = None if was_left_by_a_reload else self.count
        self._cut_short = None
        self.count = None
        self.place(self._last.wager)  # this may restore a count that was set aside
        if set_since is not None:
            self.count = set_since
        elif self.count is None:
            self.count = self._last.hands

    def use(self) -> Run:
        """Returns the run to deal or resume. It also remembers the set-up for Redo, and clears the count."""
        self._table.require_bet()
        run = self._waiting_run or Run.starting(self._table, self.count or 1)
        self.count = None
        self._cut_short = None
        self._last = _Kept(self._table.wager, run.hands)
        if self._set_aside.hands == 0:  # turning Auto Play off affects only Redo of an earlier deal
            self._set_aside = self._set_aside._replace(hands=None)
        return run

    def snapshot(self, run: Run | None, still_to_deal: int) -> dict[str, Any]:
        """Returns the set-up as plain data, for a saved game.

        The hands `still_to_deal` in an unfinished `run` are saved as the count, so that Enter resumes it.
        """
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
