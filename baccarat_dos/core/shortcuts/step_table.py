"""Plays a wager by table look-up. It is a faster `Bettor`.

The table is built by asking the wager what it does in each state that it can reach, for each winner.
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
    """Returns the wager's table, or None if it has too many states or is a user's unpredictable code."""
    if type(wager) is Bets:
        return _tabulate(wager, rules)
    if type(wager) is not SystemBet:
        return None
    if wager.counts_cards:  # its next state depends on the cards, not just the winner
        return None
    if isinstance(wager.system.series, Cancellation):  # it has far too many possible lists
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
