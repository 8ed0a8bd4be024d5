"""The challenge's rules: $500, twenty hands and one bet, at a 1986 table."""

from ...core import Bets, Side, Table
from ...core.money import DOLLAR

BANKROLL = 500 * DOLLAR
HANDS = 20
CHIPS = tuple(dollars * DOLLAR for dollars in (5, 25, 50, 100, 200))


class Challenge:
    """A table dealt from `seed`, and the one bet on it. The score is the `money` left."""

    def __init__(self, table: Table, seed: int, *, practice: bool) -> None:
        self.table = table
        self.seed = seed
        self.practice = practice
        self.side = Side.BANKER
        self.chip = CHIPS[1]

    @property
    def money(self) -> int:
        return BANKROLL + self.table.totals.profit

    @property
    def hands_left(self) -> int:
        return HANDS - self.table.totals.hands

    @property
    def stake(self) -> int:
        return min(self.chip, self.table.rules.limit(self.side), self.money // DOLLAR * DOLLAR)

    @property
    def finished(self) -> bool:
        return not self.hands_left or self.money < self.table.rules.minimum

    def place_bet(self) -> None:
        self.table.place(Bets().with_bet(self.side, self.stake))
