"""Betting systems that users write in Python."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from .bets import HouseRules
from .messages import InputError
from .rules import Side
from .sides import SideRule, parse_side
from .strategy import Strategy
from .system_bet import SystemBet
from .systems import NamedSystem


@dataclass(frozen=True)
class Program:
    """A user's Python system, chosen by name like a NamedSystem. `make` builds its strategy."""

    value: str
    label: str
    make: Callable[[Side, int, HouseRules], Strategy[Any]]
    side: Side | None = None  # if it has its own

    def on_side(self, text: str) -> "Program":
        """Returns the program that `name@banker` or `name@player` means."""
        sides = parse_side(text)
        if sides.rule is not SideRule.FIXED or sides.pattern:
            raise InputError(f"{self.label} is a program, so only banker or player may follow its @.")
        ending = f"@{sides.name}"
        return replace(self, value=self.value + ending, label=self.label + ending, side=sides.side)


@dataclass(frozen=True)
class ProgramBet:
    """A user's Python system with a side and a unit in cents, which it may use as it likes."""

    system: Program
    side: Side
    unit: int
    rules: HouseRules

    @cached_property
    def strategy(self) -> Strategy[Any]:
        return self.system.make(self._side_given, self.unit, self.rules)

    @property
    def side_choice(self) -> str:
        """The name of the side that it is given."""
        return self._side_given.name.lower()

    @property
    def _side_given(self) -> Side:
        return self.side if self.system.side is None else self.system.side


AnySystem = NamedSystem | Program
AnySystemBet = SystemBet | ProgramBet


def where_it_bets(bet: AnySystemBet) -> str:
    """Describes the side rule in words that can follow "a $5 unit"."""
    return bet.sides.in_words if isinstance(bet, SystemBet) else "by its own rules"
