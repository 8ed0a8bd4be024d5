"""Bets both ends of a list. A win puts the stake on the end, and a loss strikes out both ends."""

from typing import NamedTuple

from baccarat_dos.core import Bets, HouseRules, Side

name = "Reverse Labouchere"
FIRST_LIST = (1, 2, 3, 4)  # in units


class State(NamedTuple):
    numbers: tuple[int, ...] = FIRST_LIST
    hit_limit: bool = False  # the lab counts these


class ReverseLabouchere:
    def __init__(self, side, unit, rules):
        self.side = side
        self.unit = unit
        self.rules = rules

    def stake(self, numbers):
        return numbers[0] + numbers[-1] if len(numbers) > 1 else numbers[0]

    def start(self):
        return State()

    def bets(self, state):
        cents = min(self.stake(state.numbers) * self.unit, self.rules.maximum)
        return Bets(rules=self.rules).with_bet(self.side, cents)

    def after(self, state, winner):
        numbers = state.numbers
        if winner is self.side:
            numbers = (*numbers, self.stake(numbers))
        elif winner is not Side.TIE:
            numbers = numbers[1:-1] or FIRST_LIST
        if self.stake(numbers) * self.unit > self.rules.maximum:
            return State(FIRST_LIST, hit_limit=True)
        return State(numbers)


def strategy(side, unit, rules=HouseRules()):
    return ReverseLabouchere(side, unit, rules)
