"""The betting systems by name."""

from enum import Enum

from .progressions import BEST_BET, DAlembert, Ladder, Martingale, ThirtyOne

_ShowsItsSeries = Ladder | DAlembert | Martingale | ThirtyOne


class System(Enum):
    """The four of 1986."""

    BEST_BET = "best-bet"
    DALEMBERT = "dalembert"
    MARTINGALE = "martingale"
    THIRTY_ONE = "thirty-one"

    @property
    def label(self) -> str:
        return _SYSTEMS[self][0]

    @property
    def progression(self) -> _ShowsItsSeries:
        return _SYSTEMS[self][1]


_SYSTEMS: dict[System, tuple[str, _ShowsItsSeries]] = {
    System.BEST_BET: ("Best Bet", BEST_BET),
    System.DALEMBERT: ("D'Alembert", DAlembert()),
    System.MARTINGALE: ("Martingale", Martingale()),
    System.THIRTY_ONE: ("Thirty-One", ThirtyOne()),
}
