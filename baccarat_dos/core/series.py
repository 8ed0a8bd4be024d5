"""The manual's four systems. Each is a series of bets, and says only how much to bet next.

A series is a value: a win or a loss gives a new one. Ties, sides and limits are left to `system_bet`.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class Series(ABC):
    """A place in a system's series. `stake` is the next bet, in cents. Until it is started, it has none.

    A stake is whole dollars. The table's limits may change it before it is bet, so a win or a loss goes by
    what was really bet.
    """

    unit: int = 0
    stake: int = 0

    def start(self, unit: int) -> "Series":
        """The series at its first bet. One with settings of its own must override this, to keep them."""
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
    """Climbs a rung with each loss, and so risks 31 units in all.

    A win on the first rung ends the series. Any later win is let ride, and only a second win ends it.
    """

    units: ClassVar[tuple[int, ...]] = (1, 1, 1, 2, 2, 4, 4, 8, 8)
    rung: int = 0
    riding: bool = False  # a win has been left on the table, to double up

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
    """Climbs a rung with each win, and stays on the top one. Any loss starts the series over."""

    units: ClassVar[tuple[int, ...]] = (1, 2, 3, 5, 5, 8)
    rung: int = 0

    def after_win(self) -> Series:
        rung = min(self.rung + 1, len(self.units) - 1)
        return BestBet(self.unit, stake=self.unit * self.units[rung], rung=rung)

    def after_loss(self) -> Series:
        return self.start_over()
