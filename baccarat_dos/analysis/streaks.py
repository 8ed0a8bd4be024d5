"""Runs of wins by one side. Ties neither end a run nor add to it; the shoe's end does."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from ..core import Side
from ..core.odds import WAYS
from ..core.shoe import Shoe
from .standings import FEWEST_TO_JUDGE, STANDARD_ERRORS_IN_95_PERCENT

SIDES = (Side.BANKER, Side.PLAYER)
CHANCE = {side: WAYS[side] / (WAYS[Side.BANKER] + WAYS[Side.PLAYER]) for side in SIDES}
LENGTHS_JUDGED = range(1, 13)

_STRAY_ERRORS = 3.5  # luck goes this far about one time in 2,000


def strays(count: int, among: int, chance: float) -> bool:
    """Whether a count is so far from its chance that luck is no explanation, even among dozens of figures."""
    spread = sqrt(among * chance * (1 - chance))
    return among >= FEWEST_TO_JUDGE and abs(count - among * chance) - 0.5 > _STRAY_ERRORS * spread


class NextWinner(NamedTuple):
    """After a side's run had reached some length, how often it won again, and how often the other did."""

    again: int
    other: int

    @property
    def hands(self) -> int:
        return self.again + self.other

    @property
    def share(self) -> float | None:
        return self.again / self.hands if self.hands else None

    @property
    def error(self) -> float | None:
        """Half of the interval in which chance puts the share 95% of the time."""
        spread = CHANCE[Side.BANKER] * CHANCE[Side.PLAYER]
        return STANDARD_ERRORS_IN_95_PERCENT * sqrt(spread / self.hands) if self.hands else None


class Streaks:
    """Counts the runs in the first `wanted` hands of `shoes`."""

    def __init__(self, shoes: Iterator[Shoe], wanted: int) -> None:
        self.wanted = wanted
        self.hands = 0
        self.runs = {side: Counter[int]() for side in SIDES}
        self.last_runs = {side: Counter[int]() for side in SIDES}  # those of `runs` that ended a shoe
        self.shoe_lengths = Counter[int]()  # in hands that were not ties
        self._shoes = shoes

    @property
    def finished(self) -> bool:
        return self.hands == self.wanted

    @property
    def longest(self) -> int:
        return max((length for runs in self.runs.values() for length in runs), default=0)

    def play(self, hands: int) -> None:
        """Counts about that many more hands, in whole shoes."""
        until = min(self.wanted, self.hands + hands)
        while self.hands < until:
            self._count(next(self._shoes).winners[: self.wanted - self.hands])

    def _count(self, shoe: bytes) -> None:
        decided = shoe.replace(bytes([Side.TIE]), b"")
        self.hands += len(shoe)
        self.shoe_lengths[len(decided)] += 1
        for side in SIDES:
            lengths = list(map(len, decided.split(bytes([side.other]))))
            self.runs[side].update(filter(None, lengths))
            self.last_runs[side].update(filter(None, lengths[-1:]))

    def expected(self, side: Side, length: int, *, or_more: bool = False) -> float:
        """The runs that chance predicts in shoes of these lengths."""
        win, loss = CHANCE[side], CHANCE[side.other]
        # A run starts on a shoe's first hand, or just after a loss.
        at_least = sum(
            shoes * win**length * (1 + (hands - length) * loss)
            for hands, shoes in sorted(self.shoe_lengths.items())
            if hands >= length
        )
        return at_least if or_more else at_least - self.expected(side, length + 1, or_more=True)

    def at_least(self, side: Side, length: int) -> int:
        """How many of that side's runs reached that length."""
        return sum(runs for each, runs in self.runs[side].items() if each >= length)

    def next_winner(self, side: Side, length: int) -> NextWinner:
        ended_by_a_loss = self.runs[side][length] - self.last_runs[side][length]
        return NextWinner(again=self.at_least(side, length + 1), other=ended_by_a_loss)
