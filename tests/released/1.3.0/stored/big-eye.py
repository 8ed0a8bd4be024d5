"""Bets one unit on the side whose win would put a red mark on the big eye road."""

from baccarat_dos.core import Bets, HouseRules, Side

name = "Big eye"


class BigEye:
    """Its state is the last winner, and the lengths of the big road's last two columns."""

    def __init__(self, on_each_side):
        self.on_each_side = on_each_side

    def start(self):
        return None, 0, 0

    def bets(self, state):
        last_winner, column_before, column = state
        if not column_before:  # the road cannot start yet
            return Bets()
        # Red is for a column that ends where the one before it did, or that goes on anywhere else.
        side = last_winner.other if column == column_before else last_winner
        return self.on_each_side[side]

    def after(self, state, winner):
        last_winner, column_before, column = state
        if winner is Side.TIE:
            return state
        if winner is last_winner:
            return winner, column_before, column + 1
        return winner, column, 1

    def after_shuffle(self, state):
        return self.start()


def strategy(side, unit, rules=HouseRules()):
    return BigEye({Side.BANKER: Bets(banker=unit, rules=rules), Side.PLAYER: Bets(player=unit, rules=rules)})
