"""A system as a strategy: its progression, on a side, within the house rules."""

from dataclasses import KW_ONLY, dataclass, field
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from ..dealing.rules import Side
from ..errors import InputError
from .bets import Bets
from .house import RULES_OF_1986, HouseRules
from .progressions import Position
from .systems import System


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


class Play(NamedTuple):
    """How far a system has got."""

    position: Position
    hit_limit: bool = False


@lru_cache(maxsize=4096)
def _one_bet(side: Side, cents: int, rules: HouseRules) -> Bets:
    return Bets().with_bet(side, cents, rules)


@dataclass(frozen=True, slots=True)
class SystemBet:
    """A system, played on one side with a unit in cents."""

    system: System
    side: Side = Side.PLAYER
    unit: int = RULES_OF_1986.minimum
    at_limit: AtLimit = AtLimit.RESTART
    _: KW_ONLY
    rules: HouseRules = field(default=RULES_OF_1986, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.system, System) or not isinstance(self.at_limit, AtLimit):
            raise InputError("Give the system as a System, and the limit rule as an AtLimit.")
        if self.side is not Side.BANKER and self.side is not Side.PLAYER:
            raise InputError("A system is played on Side.BANKER or Side.PLAYER.")
        self.rules.check_stake(self.side, self.unit)

    def start(self) -> Play:
        return Play(self.system.progression.first(self.unit))

    def bets(self, state: Play) -> Bets:
        return _one_bet(self.side, state.position.stake, self.rules)

    def after(self, state: Play, winner: Side) -> Play:
        if winner is Side.TIE:
            return Play(state.position)
        wanted = self.system.progression.after(state.position, winner is self.side, self.unit)
        if wanted.stake <= self.rules.maximum:
            return Play(wanted)
        if self.at_limit is AtLimit.RESTART:
            return Play(self.start().position, hit_limit=True)
        return Play(wanted._replace(stake=self.rules.maximum), hit_limit=True)
