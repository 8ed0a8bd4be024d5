"""Settles hands from the core's look-up table, and stops as its Tally does."""

import numpy as np

from ...core.betting.settlement import StepTable
from ...core.betting.stops import Stopped
from .jit import Array, compiled

# The places in a tally, and the meanings of its STOPPED.
STEP, HANDS, PROFIT, WAGERED, LIMIT_HITS, NEEDED, LOW, PEAK, FALL, STOPPED, TALLY_SIZE = range(11)
STOPS = (None, Stopped.BANKROLL, Stopped.STOP_WIN, Stopped.STOP_LOSS)
_BROKE, _WON, _LOST = 1, 2, 3


class Steps:
    """A row for each step and winner. What the kernel need not know is added up from each row's `visits`."""

    def __init__(self, table: StepTable) -> None:
        moves = [move for step in table.steps for move in step]
        self.rows = np.array(
            [(3 * to, each.wagered, each.result, each.hits_limit) for each, to in moves], np.int64
        )
        self.visits = np.zeros(len(moves), np.int64)
        self._settlements = [settlement for settlement, _ in moves]

    def total(self, name: str) -> int:
        return sum(
            getattr(self._settlements[row], name) * int(self.visits[row]) for row in self.visits.nonzero()[0]
        )

    def wins(self) -> list[int]:
        return [int(self.visits[side::3].sum()) for side in range(3)]

    def biggest_bet(self) -> int:
        return int(self.rows[self.visits > 0, 1].max(initial=0))


@compiled
def settle(
    winners: Array, rows: Array, visits: Array, tally: Array, bankroll: int, goal: int, floor: int
) -> None:
    step, hands, profit, wagered, hits, needed, low, peak, fall, stopped = tally
    for winner in winners:
        row = np.uint64(step + winner)
        stake = rows[row, 1]
        if stake - profit > bankroll:
            stopped = _BROKE
            break
        needed = max(needed, stake - profit)
        visits[row] += 1
        step, hands, profit = rows[row, 0], hands + 1, profit + rows[row, 2]
        wagered, hits = wagered + stake, hits + rows[row, 3]
        low, peak = min(low, profit), max(peak, profit)
        fall = max(fall, peak - profit)
        if profit >= goal or profit <= floor:
            stopped = _WON if profit >= goal else _LOST
            break
    for place, figure in enumerate((step, hands, profit, wagered, hits, needed, low, peak, fall, stopped)):
        tally[place] = figure


@compiled
def settle_sittings(blocks: Array, rows: Array, visits: Array, bankroll: int, goal: int, floor: int) -> Array:
    tallies = np.zeros((len(blocks), TALLY_SIZE), np.int64)
    for sitting in range(len(blocks)):
        settle(blocks[sitting], rows, visits, tallies[sitting], bankroll, goal, floor)
    return tallies
