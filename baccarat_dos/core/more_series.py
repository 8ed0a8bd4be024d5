"""Betting series that are not in the 1986 manual. A TOML system file describes a Ladder or a Cancellation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from .series import Series
from .shortcuts.long_list import appended

Move = int | Literal["first"]  # rungs to move up (down if negative), or back to the first


@dataclass(frozen=True, slots=True)
class Ladder(Series):
    """Moves up and down a fixed list of `units`. With the defaults, it always bets one unit."""

    units: tuple[int, ...] = (1,)
    on_loss: Move = 1
    on_win: Move = "first"
    at_end: Literal["first", "stay"] = "first"
    rung: int = 0

    def start(self, unit: int) -> Series:
        return self._on_rung(0, unit)

    def after_win(self) -> Series:
        return self._moved(self.on_win)

    def after_loss(self) -> Series:
        return self._moved(self.on_loss)

    def _moved(self, move: Move) -> Series:
        rung = 0 if move == "first" else max(0, self.rung + move)
        top = len(self.units) - 1
        if rung > top:
            rung = top if self.at_end == "stay" else 0
        return self._on_rung(rung, self.unit)

    def _on_rung(self, rung: int, unit: int) -> Series:
        stake = unit * self.units[rung]
        return Ladder(unit, stake, self.units, self.on_loss, self.on_win, self.at_end, rung)


def _fibonacci_numbers() -> tuple[int, ...]:
    numbers = [1, 2]
    while len(numbers) < 40:  # by then it is past any limit
        numbers.append(numbers[-2] + numbers[-1])
    return tuple(numbers)


@dataclass(frozen=True, slots=True)
class Fibonacci(Series):
    """Bets 1 2 3 5 8 units and so on: one step up after a loss, and two down after a win."""

    units: ClassVar[tuple[int, ...]] = _fibonacci_numbers()
    on_loss: ClassVar[int] = 1
    on_win: ClassVar[int] = -2
    rung: int = 0

    def after_win(self) -> Series:
        return self._on_rung(max(0, self.rung + self.on_win))

    def after_loss(self) -> Series:
        return self._on_rung(self.rung + self.on_loss)

    def _on_rung(self, rung: int) -> Series:
        units = self.units[min(rung, len(self.units) - 1)]
        return Fibonacci(self.unit, self.unit * units, rung)


@dataclass(frozen=True, slots=True)
class Oscar(Series):
    """Aims to win one unit.

    A loss repeats the bet. A win raises it by a unit, but not past what is needed.
    """

    deficit: int = 0  # the cents that this series is down, with no commission counted

    def after_win(self) -> Series:
        deficit = self.deficit - self.stake
        still_to_win = deficit + self.unit
        if still_to_win <= 0:
            return self.start_over()
        return Oscar(self.unit, min(self.stake + self.unit, still_to_win), deficit)

    def after_loss(self) -> Series:
        return Oscar(self.unit, self.stake, self.deficit + self.stake)


@dataclass(frozen=True, slots=True)
class Cancellation(Series):
    """Bets the sum of the first and last numbers in a list, which starts as `units`.

    A loss appends the stake to the list. A win removes both ends, or `strike` numbers from the front. When
    the list is empty, the series restarts.
    """

    units: tuple[int, ...] = (1, 2, 3, 4)
    strike: int | Literal["ends"] = "ends"
    numbers: Sequence[int] = ()  # the list as it stands, in cents

    def start(self, unit: int) -> Series:
        return self._with_list(tuple([unit * each for each in self.units]), unit)

    def after_win(self) -> Series:
        left = self.numbers[1:-1] if self.strike == "ends" else self.numbers[self.strike :]
        return self._with_list(left, self.unit) if left else self.start_over()

    def after_loss(self) -> Series:
        return self._with_list(appended(self.numbers, self.stake), self.unit)

    def _with_list(self, numbers: Sequence[int], unit: int) -> Series:
        stake = numbers[0] + numbers[-1] if len(numbers) > 1 else numbers[0]
        return Cancellation(unit, stake, self.units, self.strike, numbers)
