"""Bets one unit on every hand, and leaves when it is ten units below its best."""

from baccarat_dos.core import Bets, HouseRules

name = "Trailing stop"
MOST_UNITS_DOWN = 10


class TrailingStop:
    """Its state is how many cents it is below its best, with commission counted."""

    def __init__(self, bet):
        self.bet = bet

    def start(self):
        return 0

    def bets(self, fall):
        return self.bet

    def after(self, fall, winner):
        return max(0, fall - self.bet.result(winner))

    def leaves(self, fall):
        return fall >= MOST_UNITS_DOWN * self.bet.total


def strategy(side, unit, rules=HouseRules()):
    return TrailingStop(Bets(rules=rules).with_bet(side, unit))
