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
        return _around(at, unit, set(range(unit, limit + 1, unit)))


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


BEST_BET = Ladder((1, 2, 3, 5, 5, 8), on_loss=FIRST, on_win=1, at_end=STAY)
