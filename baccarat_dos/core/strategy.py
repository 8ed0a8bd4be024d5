"""Ways of betting, and following one from hand to hand.

`Interpreter` is the reference. `LookUp` gives the same answers from a table that the interpreter made.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple, Protocol, TypeVar

from .bets import Bets, HouseRules, expectation
from .messages import InputError
from .rules import Side
from .shoe import Stretch
from .systems import SystemBet

MOST_STATES = 4_096
_SIDES = tuple(Side)

State = TypeVar("State")


class Strategy(Protocol[State]):
    """A way of betting. It sees past winners only, and keeps what it knows in a state of its choosing.

    A state with a true `hit_limit` attribute counts as one in which the table limit got in the way.
    """

    def start(self) -> State:
        """The state before the first hand."""

    def bets(self, state: State) -> Bets:
        """What to bet on the next hand. `Bets()` sits it out."""

    def after(self, state: State, winner: Side) -> State:
        """The state once `winner` has won that hand."""


Wager = Bets | Strategy[Any]


@dataclass(frozen=True, slots=True)
class _StandingBets:
    """The strategy of making the same bets on every hand."""

    standing: Bets

    def start(self) -> None:
        return None

    def bets(self, state: None) -> Bets:
        return self.standing

    def after(self, state: None, winner: Side) -> None:
        return None


@dataclass(frozen=True, slots=True, eq=False)
class Settlement:
    """What some bets come to when `winner` wins."""

    bets: Bets
    winner: Side
    wagered: int
    commission: int
    result: int
    expectation: int
    hits_limit: bool


@lru_cache(maxsize=8_192)
def _settlement(bets: Bets, winner: Side, hits_limit: bool, rules: HouseRules) -> Settlement:
    bets = replace(bets, rules=rules)  # which holds them to the table's limits
    commission, result = bets.commission(winner), bets.result(winner)
    return Settlement(bets, winner, bets.total, commission, result, expectation(bets), hits_limit)


class Interpreter:
    """Follows a strategy by asking it about every hand."""

    def __init__(self, wager: Wager, rules: HouseRules) -> None:
        self._strategy: Strategy[Any] = _StandingBets(wager) if isinstance(wager, Bets) else wager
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
        return _settlement(bets, winner, bool(getattr(self.state, "hit_limit", False)), self._rules)

    def follow(self, stretches: Iterable[Stretch]) -> Iterator[Settlement]:
        """Settles each hand as it is asked for, so that none is settled in vain after a stop."""
        for stretch in stretches:
            for winner in stretch.winners:
                yield self.settle(_SIDES[winner])


class StepTable(NamedTuple):
    """Every state of a strategy, from its first. For each Side, a step has a settlement and a next step."""

    states: list[Any]
    steps: list[tuple[tuple[Settlement, int], ...]]


def step_table(wager: Wager, rules: HouseRules) -> StepTable | None:
    """Tabulates a built-in wager of few enough states. A user's class may not always answer alike."""
    return _tabulate(wager, rules) if type(wager) is Bets or type(wager) is SystemBet else None


@lru_cache(maxsize=32)
def _tabulate(wager: Bets | SystemBet, rules: HouseRules) -> StepTable | None:
    interpreter = Interpreter(wager, rules)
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


class LookUp:
    """Follows a strategy through its table. A million hands take a quarter of the interpreter's time."""

    def __init__(self, table: StepTable) -> None:
        self._table = table
        self.restart()

    def restart(self) -> None:
        self.move_to(self._table.states[0])

    def move_to(self, state: Any) -> None:
        self._step = self._table.states.index(state)

    @property
    def state(self) -> Any:
        return self._table.states[self._step]

    @property
    def next_bets(self) -> Bets:
        settlement, _ = self._table.steps[self._step][0]
        return settlement.bets

    def follow(self, stretches: Iterable[Stretch]) -> Iterator[Settlement]:
        steps, step = self._table.steps, self._step
        for stretch in stretches:
            for winner in stretch.winners:
                settlement, step = steps[step][winner]
                yield settlement
        self._step = step


def bettor_for(wager: Wager, rules: HouseRules) -> Interpreter | LookUp:
    if isinstance(wager, SystemBet) and wager.rules != rules:
        raise InputError("Give a SystemBet the same house rules as its table.")
    table = step_table(wager, rules)
    return LookUp(table) if table else Interpreter(wager, rules)
