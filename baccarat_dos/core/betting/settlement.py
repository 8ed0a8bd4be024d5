"""Follows a strategy from hand to hand, and says what each hand does to the money.

`Interpreter` is the reference. `LookUp` gives the same answers from a table, at one indexing a hand.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Protocol

from ..dealing.rules import Side
from ..errors import InputError
from .bets import Bets
from .house import HouseRules
from .odds import expectation
from .strategy import StandingBets, Strategy
from .system_bet import SystemBet

MOST_STATES = 4_096

Wager = Bets | Strategy[Any]

_SIDES = tuple(Side)
_BITS = 52  # room for ten million of the largest bets at a time
_FIELD = (1 << _BITS) - 1


@dataclass(frozen=True, slots=True, eq=False)
class Settlement:
    """What some bets come to when `winner` wins. It hashes by identity, which is quick."""

    bets: Bets
    winner: Side
    wagered: int
    commission: int
    result: int
    expectation: int
    hits_limit: bool
    sums: int  # four of those side by side, so that one addition totals them all


def unpacked(sums: int) -> tuple[int, int, int, int]:
    """The limit hits, commission, wagered and expectation. Only the last can be negative."""
    return sums & _FIELD, sums >> _BITS & _FIELD, sums >> 2 * _BITS & _FIELD, sums >> 3 * _BITS


@lru_cache(maxsize=8_192)
def _settlement(bets: Bets, winner: Side, hits_limit: bool, rules: HouseRules) -> Settlement:
    bets.check(rules)
    commission, expected = bets.commission(winner), expectation(bets)
    sums = bool(hits_limit) + (commission << _BITS) + (bets.total << 2 * _BITS) + (expected << 3 * _BITS)
    return Settlement(bets, winner, bets.total, commission, bets.result(winner), expected, hits_limit, sums)


class Bettor(Protocol):
    """A strategy that is being played."""

    @property
    def state(self) -> Any: ...

    @property
    def next_bets(self) -> Bets: ...

    def follow(self, winners: bytes) -> list[Settlement]: ...

    def restart(self) -> None: ...


class Interpreter:
    """Asks the strategy about every hand."""

    def __init__(self, strategy: Strategy[Any], rules: HouseRules) -> None:
        self._strategy = strategy
        self._rules = rules
        self.restart()

    def restart(self) -> None:
        self.move_to(self._strategy.start())

    def move_to(self, state: Any) -> None:
        self.state = state
        self.next_bets = self._strategy.bets(state)
        if not isinstance(self.next_bets, Bets):
            raise InputError(f"A strategy's bets() must return Bets, not {type(self.next_bets).__name__}.")

    def settle(self, winner: Side) -> Settlement:
        bets = self.next_bets
        self.move_to(self._strategy.after(self.state, winner))
        return _settlement(bets, winner, getattr(self.state, "hit_limit", False), self._rules)

    def follow(self, winners: bytes) -> list[Settlement]:
        return [self.settle(_SIDES[winner]) for winner in winners]


@dataclass(frozen=True, eq=False, repr=False)
class StepTable:
    """Every state of a strategy, from its first. For each Side, a step has a settlement and a next step."""

    states: list[Any]
    steps: list[tuple[tuple[Settlement, int], ...]]


@lru_cache(maxsize=32)
def _tabulate(wager: Bets | SystemBet, rules: HouseRules) -> StepTable | None:
    interpreter = Interpreter(as_strategy(wager), rules)
    table = StepTable([interpreter.state], [])
    numbers = {interpreter.state: 0}
    for state in table.states:  # it grows as new states turn up
        step = []
        for winner in Side:
            interpreter.move_to(state)
            settlement = interpreter.settle(winner)
            if interpreter.state not in numbers:
                numbers[interpreter.state] = len(table.states)
                table.states.append(interpreter.state)
            step.append((settlement, numbers[interpreter.state]))
        table.steps.append(tuple(step))
        if len(table.states) > MOST_STATES:
            return None
    return table


def as_strategy(wager: Wager) -> Strategy[Any]:
    return StandingBets(wager) if isinstance(wager, Bets) else wager


def step_table(wager: Wager, rules: HouseRules) -> StepTable | None:
    """None for too many states, and for a user's class, which may not always answer alike."""
    return _tabulate(wager, rules) if type(wager) is Bets or type(wager) is SystemBet else None


class LookUp:
    def __init__(self, table: StepTable) -> None:
        self._table = table
        self.step = 0

    def restart(self) -> None:
        self.step = 0

    @property
    def state(self) -> Any:
        return self._table.states[self.step]

    @property
    def next_bets(self) -> Bets:
        settlement, _ = self._table.steps[self.step][0]
        return settlement.bets

    def follow(self, winners: bytes) -> list[Settlement]:
        steps, step = self._table.steps, self.step
        settlements = []
        for winner in winners:
            settlement, step = steps[step][winner]
            settlements.append(settlement)
        self.step = step
        return settlements


def bettor_for(wager: Wager, rules: HouseRules) -> Bettor:
    if isinstance(wager, SystemBet) and wager.rules != rules:
        raise InputError("Give a SystemBet the same house rules as its table.")
    table = step_table(wager, rules)
    return LookUp(table) if table else Interpreter(as_strategy(wager), rules)
