"""A wager as a look-up table, so that settling a hand costs one indexing.

The table is derived from the rules in `bets` and `systems`. Flat bets are a series of one step.
"""

from dataclasses import dataclass
from functools import lru_cache

from .bets import Bets
from .odds import expectation
from .rules import Side
from .systems import Wager, bets_at, first_position, position_after


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Settlement:
    """What happens at one step of a series when `winner` wins."""

    bets: Bets
    winner: Side
    wagered: int
    commission: int
    result: int
    expectation: int
    hits_limit: bool
    next_step: list["Settlement"]


@lru_cache(maxsize=16)
def _first_step(wager: Wager) -> list[Settlement]:
    """A step is a Settlement for each Side, and each of those links to the step that follows."""
    start = first_position(wager)
    steps = {start: list[Settlement]()}
    unfilled = [start]
    while unfilled:
        position = unfilled.pop()
        bets = bets_at(wager, position)
        for winner in Side:
            following, hits_limit = position_after(wager, position, winner)
            if following not in steps:
                steps[following] = []
                unfilled.append(following)
            steps[position].append(
                Settlement(
                    bets=bets,
                    winner=winner,
                    wagered=bets.total,
                    commission=bets.commission(winner),
                    result=bets.result(winner),
                    expectation=expectation(bets),
                    hits_limit=hits_limit,
                    next_step=steps[following],
                )
            )
    return steps[start]


class Series:
    """A wager being played, from its first step."""

    def __init__(self, wager: Wager) -> None:
        self.wager = wager
        self._step = _first_step(wager)

    @property
    def next_bets(self) -> Bets:
        return self._step[0].bets

    def follow(self, winners: bytes) -> list[Settlement]:
        step = self._step
        settlements = []
        for winner in winners:
            settlement = step[winner]
            settlements.append(settlement)
            step = settlement.next_step
        self._step = step
        return settlements
