"""The three bets: what they pay, and the commission."""

from dataclasses import InitVar, dataclass

from ..dealing.rules import Side
from .house import RULES_OF_1986, HouseRules

TIE_ODDS = 8
COMMISSION_PERCENT = 5
MINIMUM_COMMISSION = 25


@dataclass(frozen=True, slots=True)
class Bets:
    """The cents on each side: `Bets(banker=25_00, tie=5_00)`. 0 is no bet. `rules` only checks them."""

    banker: int = 0
    player: int = 0
    tie: int = 0
    rules: InitVar[HouseRules] = RULES_OF_1986

    def __post_init__(self, rules: HouseRules) -> None:
        self.check(rules)

    def check(self, rules: HouseRules) -> None:
        for side in Side:
            if self.on(side) != 0:
                rules.check_stake(side, self.on(side))

    @property
    def total(self) -> int:
        return self.banker + self.player + self.tie

    def on(self, side: Side) -> int:
        return (self.banker, self.player, self.tie)[side]

    def with_bet(self, side: Side, cents: int, rules: HouseRules = RULES_OF_1986) -> "Bets":
        banker, player, tie = (cents if other is side else self.on(other) for other in Side)
        return Bets(banker, player, tie, rules)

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
