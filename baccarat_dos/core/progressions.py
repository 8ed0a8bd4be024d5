"""How each system's stake moves after a win or a loss. Sides and limits are not their concern."""

from dataclasses import dataclass
from itertools import count, takewhile
from typing import Literal, NamedTuple, Protocol

FIRST: Literal["first"] = "first"
STAY: Literal["stay"] = "stay"


class Position(NamedTuple):
    """A place in a series. The table limit may lower `stake`; the rest is the progression's own."""

    stake: int
    step: int = 0
    riding: bool = False
    line: tuple[int, ...] = ()


class Progression(Protocol):
    def first(self, unit: int) -> Position: ...

    def after(self, at: Position, won: bool, unit: int) -> Position: ...


class Series(NamedTuple):
    """A system's stakes in units, and which of them is next."""

    units: list[float]
    step: int


def _around(at: Position, unit: int, stakes: set[int]) -> Series:
    """A stake that was held at the limit may lie between two steps."""
    ordered = sorted(stakes | {at.stake})
    return Series([stake / unit for stake in ordered], ordered.index(at.stake))


@dataclass(frozen=True, slots=True)
class Ladder:
    """Fixed steps. A move is a number of steps, never back past the first, or FIRST."""

    units: tuple[int, ...]
    on_loss: int | Literal["first"]
    on_win: int | Literal["first"]
    at_end: Literal["first", "stay"] = FIRST

    def first(self, unit: int) -> Position:
        return Position(unit * self.units[0])

    def after(self, at: Position, won: bool, unit: int) -> Position:
        move = self.on_win if won else self.on_loss
        step = 0 if move == FIRST else max(0, at.step + move)
        if step >= len(self.units):
            step = len(self.units) - 1 if self.at_end == STAY else 0
        return Position(unit * self.units[step], step)

    def series(self, at: Position, unit: int, limit: int) -> Series:
        return Series(list(self.units), at.step)


class FromOneUnit:
    def first(self, unit: int) -> Position:
        return Position(unit)


class DAlembert(FromOneUnit):
    def after(self, at: Position, won: bool, unit: int) -> Position:
        return Position(max(unit, at.stake - unit) if won else at.stake + unit)

    def series(self, at: Position, unit: int, limit: int) -> Series:
        units = at.stake // unit  # at a high table, there are too many steps to list them all
        nearby = range(max(1, units - 20) * unit, min(limit, (units + 20) * unit) + 1, unit)
        return _around(at, unit, set(nearby))


class Martingale(FromOneUnit):
    def after(self, at: Position, won: bool, unit: int) -> Position:
        return Position(unit if won else 2 * at.stake)

    def series(self, at: Position, unit: int, limit: int) -> Series:
        doubles = (unit << losses for losses in count())
        return _around(at, unit, set(takewhile(lambda stake: stake <= limit, doubles)))


class ThirtyOne(FromOneUnit):
    units = (1, 1, 1, 2, 2, 4, 4, 8, 8)

    def after(self, at: Position, won: bool, unit: int) -> Position:
        if won and at.step > 0 and not at.riding:
            return Position(2 * at.stake, at.step, riding=True)
        step = 0 if won else (at.step + 1) % len(self.units)
        return Position(unit * self.units[step], step)

    def series(self, at: Position, unit: int, limit: int) -> Series:
        return Series(list(self.units), at.step)


class Fibonacci(FromOneUnit):
    def after(self, at: Position, won: bool, unit: int) -> Position:
        step = max(0, at.step - 2) if won else at.step + 1
        units, following = 1, 2
        for _ in range(min(step, 40)):  # by then it is past any limit
            units, following = following, units + following
        return Position(unit * units, step)


class Labouchere:
    """`line` is its list, in cents."""

    def first(self, unit: int) -> Position:
        return Position(2 * unit, line=(unit,) * 10)

    def after(self, at: Position, won: bool, unit: int) -> Position:
        line = at.line[1:-1] if won else (*at.line, at.stake)
        if not line:
            return self.first(unit)
        return Position(line[0] + line[-1] if len(line) > 1 else line[0], line=line)


class Oscar(FromOneUnit):
    """`step` is the cents that the series has lost, with no commission counted."""

    def after(self, at: Position, won: bool, unit: int) -> Position:
        if not won:
            return Position(at.stake, at.step + at.stake)
        still_to_win = at.step - at.stake + unit
        if still_to_win <= 0:
            return self.first(unit)
        return Position(min(at.stake + unit, still_to_win), at.step - at.stake)


BEST_BET = Ladder((1, 2, 3, 5, 5, 8), on_loss=FIRST, on_win=1, at_end=STAY)
