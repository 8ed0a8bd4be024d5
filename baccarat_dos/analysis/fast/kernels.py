"""The compiled loops: settling hands as the core's Ledger does, and counting runs as Streaks does."""

import numpy as np

from ...core.ledger import Stopped
from ...core.strategy import StepTable
from . import Array, compiled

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
        visited = zip(self._settlements, self.visits.tolist(), strict=True)
        return sum(getattr(settlement, name) * visits for settlement, visits in visited if visits)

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


@compiled
def count_runs(
    winners: Array, hands: Array, tie: int, runs: Array, last_runs: Array, shoe_lengths: Array
) -> None:
    """Counts without branches, which the cards would make unpredictable. Runs of length 0 are scrap."""
    start = 0
    for count in hands:
        side = length = decided = 0
        for winner in winners[start : start + count]:
            counts = int(winner != tie)
            ends = counts & int(winner != side)
            runs[side, length] += ends
            side, length, decided = side ^ ends, length * (1 - ends) + counts, decided + counts
        runs[side, length] += 1
        last_runs[side, length] += 1
        shoe_lengths[decided] += 1
        start += count
