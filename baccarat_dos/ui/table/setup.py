"""What to bet and on how many hands: as it stands, as it was set aside, and as it was last dealt."""

from typing import NamedTuple

from ...core import Bets, SystemBet, Table
from ...core.strategy import Wager


class Kept(NamedTuple):
    wager: Wager
    hands: int | None


class SetUp:
    """`count` is Auto Play, or a system's Hands. It is None until it is set, and 0 once it is turned off."""

    def __init__(self, table: Table) -> None:
        self.count: int | None = None
        self._table = table
        self.set_aside = Kept(Bets(), None)  # what Options had, kept during system play
        self.last: Kept | None = None

    @property
    def system_bet(self) -> SystemBet | None:
        return self._table.wager if isinstance(self._table.wager, SystemBet) else None

    def place(self, wager: Wager) -> None:
        """Enters or leaves system play, if the wager calls for that."""
        if isinstance(wager, SystemBet) and not self.system_bet:
            self.set_aside = Kept(self._table.wager, self.count)
            self.count = None
        elif isinstance(wager, Bets) and self.system_bet:
            self.count = self.set_aside.hands
        self._table.place(wager)

    def leave_system_play(self) -> None:
        if self.system_bet:
            self.place(self.set_aside.wager)

    def put_back_the_last(self) -> None:
        """Restores what was last dealt, for Redo. A count that was set or turned off since then wins."""
        if self.last:
            waiting, self.count = self.count, None
            self.place(self.last.wager)
            self.count = next(each for each in (waiting, self.count, self.last.hands) if each is not None)

    def use(self) -> int:
        """Records the set-up for Redo, uses up its count, and returns the hands to deal."""
        self._table.require_bet()
        hands, self.count = self.count or 1, None
        self.last = Kept(self._table.wager, hands)
        # Turning Auto Play off counts only against what was dealt before it.
        self.set_aside = self.set_aside._replace(hands=self.set_aside.hands or None)
        return hands
