"""The three bets: their limits, what they pay, and the commission."""

from dataclasses import dataclass

from .errors import InputError
from .money import DOLLAR, short_dollars
from .rules import Side

TABLE_MINIMUM = 1 * DOLLAR
TABLE_LIMIT = 200 * DOLLAR
LIMITS = {Side.BANKER: TABLE_LIMIT, Side.PLAYER: TABLE_LIMIT, Side.TIE: 25 * DOLLAR}
TIE_ODDS = 8
COMMISSION_PERCENT = 5
MINIMUM_COMMISSION = 25


def check_stake(side: Side, cents: int) -> None:
    if not isinstance(cents, int) or cents % DOLLAR or not TABLE_MINIMUM <= cents <= LIMITS[side]:
        raise InputError(
            f"A {side.label} bet is whole dollars from {short_dollars(TABLE_MINIMUM)} to "
            f"{short_dollars(LIMITS[side])}, given in cents, not {cents!r}."
        )


@dataclass(frozen=True, slots=True)
class Bets:
    """The cents on each side: `Bets(banker=25_00, tie=5_00)`. 0 is no bet."""

    banker: int = 0
    player: int = 0
    tie: int = 0

    def __post_init__(self) -> None:
        for side in Side:
            if self.on(side) != 0:
                check_stake(side, self.on(side))

    @property
    def total(self) -> int:
        return self.banker + self.player + self.tie

    def on(self, side: Side) -> int:
        return (self.banker, self.player, self.tie)[side]

    def with_bet(self, side: Side, cents: int) -> "Bets":
        return Bets(*(cents if other is side else self.on(other) for other in Side))

    def commission(self, winner: Side) -> int:
        if winner is not Side.BANKER or not self.banker:
            return 0
        return max(MINIMUM_COMMISSION, self.banker * COMMISSION_PERCENT // 100)

    def result(self, winner: Side) -> int:
        """The hand's net, after commission."""
        if winner is Side.TIE:
            return self.tie * TIE_ODDS
        winnings = self.on(winner)
        losses = self.total - winnings
        return winnings - losses - self.commission(winner)
