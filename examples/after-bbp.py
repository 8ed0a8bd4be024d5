"""Bets one unit, only when this shoe's last three decisions were Banker, Banker, Player."""

from baccarat_dos.core import Bets, HouseRules, Side

name = "After BBP"
SIGNAL = (Side.BANKER, Side.BANKER, Side.PLAYER)


class AfterTheSignal:
    """Its state is the last few winners."""

    def __init__(self, bet):
        self.bet = bet

    def start(self):
        return ()

    def bets(self, winners):
        return self.bet if winners == SIGNAL else Bets()

    def after(self, winners, winner):
        return winners if winner is Side.TIE else (*winners, winner)[-len(SIGNAL) :]

    def after_shuffle(self, winners):
        return ()


def strategy(side, unit, rules=HouseRules()):
    return AfterTheSignal(Bets(rules=rules).with_bet(side, unit))
