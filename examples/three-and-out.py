"""Bets one unit on every hand, and leaves after three losses running."""

from baccarat_dos.core import Bets, HouseRules, Side

name = "Three and out"
MOST_LOSSES = 3


class ThreeAndOut:
    """Its state is how many it has lost running."""

    def __init__(self, side, bet):
        self.side = side
        self.bet = bet

    def start(self):
        return 0

    def bets(self, losses):
        return self.bet

    def after(self, losses, winner):
        if winner is Side.TIE:
            return losses
        return 0 if winner is self.side else losses + 1

    def leaves(self, losses):
        return losses == MOST_LOSSES


def strategy(side, unit, rules=HouseRules()):
    return ThreeAndOut(side, Bets(rules=rules).with_bet(side, unit))
