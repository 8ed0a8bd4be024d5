"""A short cut for sittings with no stops: what four hands come to from each step is worked out only once."""

from functools import lru_cache

from ..core.betting.settlement import LookUp, StepTable, unpacked
from ..core.betting.tally import Tally

MOST_STEPS = 500  # each may come to hold about a hundred leaps
_HANDS = 4


@lru_cache(maxsize=1)  # every system meets the same hands in turn
def _in_leaps(winners: bytes) -> list[bytes]:
    return [winners[start : start + _HANDS] for start in range(0, len(winners), _HANDS)]


class Leaps:
    def __init__(self, table: StepTable) -> None:
        self._bettor = LookUp(table)
        self._known: list[dict[bytes, tuple[int, int, int, int]]] = [{} for _ in table.steps]
        self._biggest_bet = 0

    def play(self, winners: bytes) -> Tally:
        """It has only what a showdown reads, and its `biggest_bet` is that of all sittings so far."""
        known = self._known
        step = profit = needed = sums = 0
        for leap in _in_leaps(winners):
            result, need, more, step = known[step].get(leap) or self._learn(step, leap)
            if need - profit > needed:
                needed = need - profit
            profit += result
            sums += more
        limit_hits, commission, wagered, expectation = unpacked(sums)
        tally = Tally(len(winners), profit, wagered, commission, expectation)
        tally.biggest_bet, tally.limit_hits, tally.needed = self._biggest_bet, limit_hits, needed
        return tally

    def _learn(self, step: int, leap: bytes) -> tuple[int, int, int, int]:
        tally, self._bettor.step = Tally(), step
        tally.add(settlements := self._bettor.follow(leap))
        self._biggest_bet = max(self._biggest_bet, tally.biggest_bet)
        learnt = (tally.profit, tally.needed, sum(each.sums for each in settlements), self._bettor.step)
        self._known[step][leap] = learnt
        return learnt
