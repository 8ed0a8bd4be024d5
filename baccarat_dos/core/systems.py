"""The betting systems by name, and a system in play: on a side, and within the house rules."""

from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from .bets import RULES_OF_1986, Bets, HouseRules
from .messages import InputError
from .progressions import (
    BEST_BET,
    FIRST,
    DAlembert,
    Fibonacci,
    Labouchere,
    Ladder,
    Martingale,
    Oscar,
    Position,
    Progression,
    ThirtyOne,
)
from .rules import Side

_ShowsItsSeries = Ladder | DAlembert | Martingale | ThirtyOne

LONGEST_WAIT_FOR = 50
_NO_BET = Bets()


class System(Enum):
    """The four of 1986."""

    BEST_BET = "best-bet"
    DALEMBERT = "dalembert"
    MARTINGALE = "martingale"
    THIRTY_ONE = "thirty-one"

    @property
    def label(self) -> str:
        return _OF_1986[self][0]

    @property
    def progression(self) -> _ShowsItsSeries:
        return _OF_1986[self][1]


_OF_1986: dict[System, tuple[str, _ShowsItsSeries]] = {
    System.BEST_BET: ("Best Bet", BEST_BET),
    System.DALEMBERT: ("D'Alembert", DAlembert()),
    System.MARTINGALE: ("Martingale", Martingale()),
    System.THIRTY_ONE: ("Thirty-One", ThirtyOne()),
}


@dataclass(frozen=True, slots=True)
class OtherSystem:
    """One that was added since, or a user's own. `value` is its name in options and JSON."""

    value: str
    label: str
    progression: Progression


AnySystem = System | OtherSystem

FLAT = OtherSystem("flat", "Flat", Ladder((1,), on_loss=FIRST, on_win=FIRST))
USUAL_SYSTEMS: tuple[AnySystem, ...] = (FLAT, *System)
SYSTEMS: dict[str, AnySystem] = {
    system.value: system
    for system in (
        *USUAL_SYSTEMS,
        OtherSystem("fibonacci", "Fibonacci", Fibonacci()),
        OtherSystem("labouchere", "Labouchere", Labouchere()),
        OtherSystem("oscar", "Oscar", Oscar()),
        OtherSystem("paroli", "Paroli", Ladder((1, 2, 4), on_loss=FIRST, on_win=1)),
        OtherSystem("1-3-2-6", "1-3-2-6", Ladder((1, 3, 2, 6), on_loss=FIRST, on_win=1)),
    )
}


class AtLimit(Enum):
    """What to do when the next bet would pass the table limit."""

    RESTART = "restart"
    HOLD = "hold"

    @property
    def label(self) -> str:
        return self.name.title()

    @property
    def other(self) -> "AtLimit":
        return AtLimit.HOLD if self is AtLimit.RESTART else AtLimit.RESTART


class SideRule(Enum):
    """Where to bet, once a hand that is not a tie has been seen."""

    FIXED = "fixed"
    FOLLOW = "follow"
    OPPOSE = "oppose"


class Play(NamedTuple):
    """How far a system has got. `losses` counts those that it is waiting for."""

    position: Position
    side: Side
    losses: int = 0
    hit_limit: bool = False


@lru_cache(maxsize=4096)
def _one_bet(side: Side, cents: int, rules: HouseRules) -> Bets:
    return Bets().with_bet(side, cents, rules)


@dataclass(frozen=True, slots=True)
class SystemBet:
    """A system, played on one side with a unit in cents."""

    system: AnySystem
    side: Side = Side.PLAYER
    unit: int = RULES_OF_1986.minimum
    at_limit: AtLimit = AtLimit.RESTART
    rules: HouseRules = field(default=RULES_OF_1986, repr=False)
    side_rule: SideRule = field(default=SideRule.FIXED, repr=False)
    wait_for: int = field(default=0, repr=False)

    def __post_init__(self) -> None:
        given: object = self.rules
        if isinstance(given, tuple | dict):  # as astuple and asdict leave them
            rules = HouseRules(**given) if isinstance(given, dict) else HouseRules(*given)
            object.__setattr__(self, "rules", rules)
        if not isinstance(self.system, (System, OtherSystem)) or not isinstance(self.at_limit, AtLimit):
            raise InputError("Give the system as a System, and the limit rule as an AtLimit.")
        if self.side is not Side.BANKER and self.side is not Side.PLAYER:
            raise InputError("A system is played on Side.BANKER or Side.PLAYER.")
        if not isinstance(self.side_rule, SideRule) or self.wait_for not in range(LONGEST_WAIT_FOR + 1):
            raise InputError(f"Give side_rule as a SideRule, and wait_for from 0 to {LONGEST_WAIT_FOR}.")
        self.rules.check_stake(self.side, self.unit)

    def start(self) -> Play:
        return Play(self._within_limits(self.system.progression.first(self.unit)), self.side)

    def bets(self, state: Play) -> Bets:
        if state.losses < self.wait_for:
            return _NO_BET
        return _one_bet(state.side, state.position.stake, self.rules)

    def after(self, state: Play, winner: Side) -> Play:
        position, side, losses, _ = state
        if winner is Side.TIE:
            return Play(position, side, losses)
        won = winner is side
        if self.side_rule is not SideRule.FIXED:
            side = winner if self.side_rule is SideRule.FOLLOW else winner.other
        if losses < self.wait_for:
            return Play(position, side, 0 if won else losses + 1)
        position = self.system.progression.after(position, won, self.unit)
        hit_limit = position.stake > self.rules.maximum
        if hit_limit and self.at_limit is AtLimit.RESTART:
            position = self.start().position
        return Play(self._within_limits(position), side, 0 if won else losses, hit_limit)

    def _within_limits(self, position: Position) -> Position:
        stake = min(max(position.stake, self.rules.minimum), self.rules.maximum)
        return position if stake == position.stake else position._replace(stake=stake)
