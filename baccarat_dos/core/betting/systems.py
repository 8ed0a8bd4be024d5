"""The betting systems by name."""

from dataclasses import dataclass
from enum import Enum

from .progressions import (
    BEST_BET,
    FIRST,
    DAlembert,
    Fibonacci,
    Labouchere,
    Ladder,
    Martingale,
    Oscar,
    Progression,
    ThirtyOne,
)

_ShowsItsSeries = Ladder | DAlembert | Martingale | ThirtyOne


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
