"""The attributes that a page of figures is drawn in."""

from dataclasses import dataclass

from ..textmode.attributes import NORMAL
from ..textmode.widgets import Panel


@dataclass(frozen=True)
class Inks:
    panel: Panel
    gain: int
    loss: int

    def of(self, cents: int) -> int:
        return self.loss if cents < 0 else self.gain


ON_PAPER = Inks(Panel(*[NORMAL] * 6), NORMAL, NORMAL)
