"""Follows a wager by looking each hand up, in a table of every state that the wager can reach.

Its plain twin is `Bettor`. The table is worked out by asking the wager, once for each state and winner.
"""

from functools import lru_cache
from typing import Any, NamedTuple

from ..bets import Bets, HouseRules
from ..ledger import Settlement
from ..more_series import Cancellation
from ..rules import Side
from ..shoe import Shoe, Stretch
from ..system_bet import SystemBet
from ..wagers import Wager, as_strategy, hit_limit

MOST_STATES = 4_096


class StepTable(NamedTuple):
    """A wager's `states`, numbered from its first. `steps[number][winner]` is a settlement and a number."""

    states: list[Any]
    steps: list[list[tuple[Settlement, int]]]


def step_table(wager: Wager, rules: HouseRules) -> StepTable | None:
    """The wager's table, if it fits one. A user's class may not always answer alike, so gets none."""
    if type(wager) is Bets:
        return _tabulate(wager, rules)
    if type(wager) is not SystemBet:
        return None
    if wager.counts_cards:  # its next state hangs on more than the winner
        return None
    if isinstance(wager.system.series, Cancellation):  # its lists are far too many to try
        return None
    return _tabulate(wager, rules)


@lru_cache(maxsize=32)
def _tabulate(wager: Bets | SystemBet, rules: HouseRules) -> StepTable | None:
    strategy = as_strategy(wager)
    states = [strategy.start()]
    number_of = {states[0]: 0}
    steps = []
    for state in states:  # the list grows as new states turn up
        bets = strategy.bets(state)
        bets.check(rules)
        row = []
        for winner in Side:
            after = strategy.after(state, winner)
            if after not in number_of:
                number_of[after] = len(states)
                states.append(after)
            row.append((Settlement(bets, winner, hit_limit(after)), number_of[after]))
        steps.append(row)
        if len(states) > MOST_STATES:
            return None
    return StepTable(states, steps)


class LookUpBettor:
    """Does what a `Bettor` does, from a table."""

    has_left = False  # no wager that has a table ever leaves

    def __init__(self, table: StepTable, rules: HouseRules) -> None:
        self.settled: list[Settlement] = []
        self._table = table
        self._rules = rules
        self._number = 0  # of the present state

    def sit_down(self, shoe: Shoe, dealt: int) -> None:
        self._number = 0

    def move_to(self, state: Any) -> None:
        self._number = self._table.states.index(state)

    @property
    def state(self) -> Any:
        return self._table.states[self._number]

    @property
    def next_bets(self) -> Bets:
        settlement, _ = self._table.steps[self._number][Side.TIE]  # the bets are the same whoever wins
        return settlement.bets_under(self._rules)

    def follow(self, hands: Stretch) -> list[Settlement]:
        steps = self._table.steps
        number = self._number
        settlements = []
        for winner in hands.winners:
            settlement, number = steps[number][winner]
            settlements.append(settlement)
        self._number = number
        self.settled = settlements
        return settlements
