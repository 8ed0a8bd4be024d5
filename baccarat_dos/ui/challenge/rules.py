"""The challenge's rules: $500, twenty hands and one bet, at a 1986 table."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from ...core import Bets, InputError, Side, Table
from ...core.money import DOLLAR

BANKROLL = 500 * DOLLAR
HANDS = 20
CHIPS = tuple(dollars * DOLLAR for dollars in (5, 25, 50, 100, 200))


class Bet(NamedTuple):
    side: Side
    stake: int


FIRST_BET = Bet(Side.BANKER, CHIPS[1])


class Rival(NamedTuple):
    """Someone who played the cards of `seed`, and the result of each of their hands. An old link has none."""

    seed: int
    initials: str = ""
    results: tuple[int, ...] = ()

    @property
    def name(self) -> str:
        return self.initials or "Rival"

    def money_after(self, hands: int) -> int:
        return BANKROLL + sum(self.results[:hands])


class Challenge:
    """A table dealt from `seed`, and the one bet on it. The score is the `money` left."""

    def __init__(self, table: Table, seed: int, rival: Rival | None = None, *, stacked: bool = False) -> None:
        self.table = table
        self.seed = seed
        self.rival = rival
        self.stacked = stacked
        self.side, self.wanted = FIRST_BET
        self.bets: list[Bet] = []  # a hand's is here from the moment that its first card is dealt

    @property
    def practice(self) -> bool:
        return self.stacked or self.rival is not None

    @property
    def opponent(self) -> Rival | None:
        """The rival, if their play is known."""
        return self.rival if self.rival and self.rival.results else None

    @property
    def results(self) -> tuple[int, ...]:
        profits = [0, *(span.closing_profit for span in self.table.ledger.spans)]
        return tuple(after - before for before, after in pairwise(profits))

    @property
    def money(self) -> int:
        return BANKROLL + self.table.totals.profit

    @property
    def hands_left(self) -> int:
        return HANDS - self.table.totals.hands

    @property
    def stake(self) -> int:
        return min(self.wanted, self.table.rules.limit(self.side), self.money // DOLLAR * DOLLAR)

    @property
    def broke(self) -> bool:
        return self.money < self.table.rules.minimum

    @property
    def finished(self) -> bool:
        return not self.hands_left or self.broke

    def place_bet(self) -> None:
        self.table.place(Bets().with_bet(self.side, self.stake))
        self.bets.append(Bet(self.side, self.stake))

    def replay(self, bets: Iterable[Bet]) -> None:
        for self.side, self.wanted in bets:
            if self.finished or self.stake != self.wanted:
                raise InputError(f"its bet on hand {len(self.bets) + 1} could not have been made.")
            self.place_bet()
            self.table.play()
