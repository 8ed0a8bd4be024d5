"""The switches that a player may set."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from ..textmode.monitors import CGA, Monitor


class Pauses(NamedTuple):
    """How many seconds each moment of a hand stays on the screen."""

    card: float
    players_rule: float
    bankers_rule: float
    natural: float
    result: float


class Pace(Enum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    BRISK = "brisk"

    @property
    def pauses(self) -> Pauses:
        return _PAUSES[self]

    @property
    def following(self) -> "Pace":
        paces = list(Pace)
        return paces[(paces.index(self) + 1) % len(paces)]


_PAUSES = {
    Pace.RELAXED: Pauses(0.3, 1.8, 2.6, 2.0, 2.6),  # about three words a second
    Pace.NORMAL: Pauses(0.12, 0.35, 0.5, 0.4, 0.4),
    Pace.BRISK: Pauses(0.06, 0.12, 0.12, 0.12, 0.25),
}
PACES = {pace.value: pace for pace in Pace}


@dataclass
class Settings:
    monitor: Monitor = CGA
    tube: bool = True
    turbo: bool = True
    sound: bool = True
    fullscreen: bool = False
    pace: Pace = Pace.NORMAL
    hints: bool = True
    muted: bool = False  # by a kiosk's organiser, so that no visitor turns the sound on

    def restore(self, earlier: "Settings") -> None:
        vars(self).update(vars(earlier))
