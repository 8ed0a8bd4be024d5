"""The four betting systems and the two rules for the table limit."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from .bets import TABLE_LIMIT, TABLE_MINIMUM, Bets, check_stake
from .errors import InputError
from .rules import Side

BEST_BET_UNITS = (1, 2, 3, 5, 5, 8)
THIRTY_ONE_UNITS = (1, 1, 1, 2, 2, 4, 4, 8, 8)


class System(Enum):
    BEST_BET = "best-bet"
    DALEMBERT = "dalembert"
    MARTINGALE = "martingale"
    THIRTY_ONE = "thirty-one"

    @property
    def label(self) -> str:
        return _SYSTEMS[self][0]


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


class Position(NamedTuple):
    """A place in a series. Every system starts at `Position(unit)`."""

    stake: int
    step: int = 0
    riding: bool = False


def _best_bet(at: Position, won: bool, unit: int) -> Position:
    step = min(at.step + 1, len(BEST_BET_UNITS) - 1) if won else 0
    return Position(unit * BEST_BET_UNITS[step], step)


def _dalembert(at: Position, won: bool, unit: int) -> Position:
    return Position(max(unit, at.stake - unit) if won else at.stake + unit)


def _martingale(at: Position, won: bool, unit: int) -> Position:
    return Position(unit if won else 2 * at.stake)


def _thirty_one(at: Position, won: bool, unit: int) -> Position:
    if won and at.step > 0 and not at.riding:
        return Position(2 * at.stake, at.step, riding=True)
    step = 0 if won else (at.step + 1) % len(THIRTY_ONE_UNITS)
    return Position(unit * THIRTY_ONE_UNITS[step], step)


_SYSTEMS: dict[System, tuple[str, Callable[[Position, bool, int], Position]]] = {
    System.BEST_BET: ("Best Bet", _best_bet),
    System.DALEMBERT: ("D'Alembert", _dalembert),
    System.MARTINGALE: ("Martingale", _martingale),
    System.THIRTY_ONE: ("Thirty-One", _thirty_one),
}


@dataclass(frozen=True, slots=True)
class SystemBet:
    """A system, played on one side with a unit in cents."""

    system: System
    side: Side = Side.PLAYER
    unit: int = TABLE_MINIMUM
    at_limit: AtLimit = AtLimit.RESTART

    def __post_init__(self) -> None:
        if not isinstance(self.system, System) or not isinstance(self.at_limit, AtLimit):
            raise InputError("Give the system as a System, and the limit rule as an AtLimit.")
        if self.side is not Side.BANKER and self.side is not Side.PLAYER:
            raise InputError("A system is played on Side.BANKER or Side.PLAYER.")
        check_stake(self.side, self.unit)


Wager = Bets | SystemBet


def first_position(wager: Wager) -> Position:
    return Position(wager.unit if isinstance(wager, SystemBet) else wager.total)


def bets_at(wager: Wager, at: Position) -> Bets:
    return Bets().with_bet(wager.side, at.stake) if isinstance(wager, SystemBet) else wager


def position_after(wager: Wager, at: Position, winner: Side) -> tuple[Position, bool]:
    """Where a hand leads, and whether the table limit got in the way."""
    if isinstance(wager, Bets) or winner is Side.TIE:
        return at, False
    _, advance = _SYSTEMS[wager.system]
    wanted = advance(at, winner is wager.side, wager.unit)
    if wanted.stake <= TABLE_LIMIT:
        return wanted, False
    if wager.at_limit is AtLimit.RESTART:
        return first_position(wager), True
    return wanted._replace(stake=TABLE_LIMIT), True
