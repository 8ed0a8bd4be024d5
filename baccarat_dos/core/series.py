"""The four betting systems of the 1986 manual. Each is a Series, which decides only how much to bet next.

A Series is immutable: a win or a loss returns a new one. `system_bet.py` handles ties, sides and limits.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class Series(ABC):
    """A position in a system's sequence of bets. `stake` is the next bet in cents, and is 0 before `start`.

    Stakes are whole dollars. The table's limits may replace `stake` before it is bet, so `after_win` and
    `after_loss` work from the amount that was really bet.
    """

    unit: int = 0
    stake: int = 0

    def start(self, unit: int) -> "Series":
        """Returns the series at its first bet. A subclass with settings must override this to keep them."""
        return type(self)(unit, stake=unit)

    def start_over(self) -> "Series":
        return self.start(self.unit)

    @abstractmethod
    def after_win(self) -> "Series": ...

    @abstractmethod
    def after_loss(self) -> "Series": ...


class Martingale(Series):
    """Doubles the bet after each loss, until there is a win."""

    def after_win(self) -> Series:
        return self.start_over()

    def after_loss(self) -> Series:
        return Martingale(self.unit, stake=2 * self.stake)


class DAlembert(Series):
    """Goes up a unit after a loss, and down a unit after a win, but never below one unit."""

    def after_win(self) -> Series:
        return DAlembert(self.unit, stake=max(self.unit, self.stake - self.unit))

    def after_loss(self) -> Series:
        return DAlembert(self.unit, stake=self.stake + self.unit)


@dataclass(frozen=True, slots=True)
class ThirtyOne(Series):
    """Moves to the next of its `units` after each loss, and so risks 31 units in all.

    A win on the first rung restarts the series. After a later win the bet is doubled (a ride), and a second
    win restarts the series.
    """

    units: ClassVar[tuple[int, ...]] = (1, 1, 1, 2, 2, 4, 4, 8, 8)
    rung: int = 0
    riding: bool = False  # whether this bet is the last stake plus its winnings

    def after_win(self) -> Series:
        if self.rung == 0 or self.riding:
            return self.start_over()
        return ThirtyOne(self.unit, stake=2 * self.stake, rung=self.rung, riding=True)

    def after_loss(self) -> Series:
        rung = self.rung + 1
        if rung == len(self.units):
            return self.start_over()
        return ThirtyOne(self.unit, stake=self.unit * self.units[rung], rung=rung)


@dataclass(frozen=True, slots=True)
class BestBet(Series):
    """Moves to the next of its `units` after each win, and stays on the last. Any loss restarts it."""

    units: ClassVar[tuple[int, ...]] = (1, 2, 3, 5, 5, 8)
    rung: int = 0

    def after_win(self) -> Series:
        rung = min(self.rung + 1, len(self.units) - 1)
        return BestBet(self.unit, stake=self.unit * self.units[rung], rung=rung)

    def after_loss(self) -> Series:
        return self.start_over()
