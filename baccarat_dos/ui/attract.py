"""The attract loop: a script that types at the real game."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import floor
from random import Random

from ..core import Table
from . import keys
from .cabinet import Cabinet, Settings
from .session import Session
from .timing import Timer

COMMAND = "BACCARAT"
_KEYSTROKE_SECONDS = 0.2
# Flat-out work is spread over frames, so that passers-by see the chart grow and the machine stays cool.
_FLAT_OUT_STEP_SECONDS = 0.04

Script = Iterator[float]  # yields the seconds to pause


@dataclass
class DosPrompt:
    typed: str = ""


class TitleCard:
    """The name in block letters."""


@dataclass
class Demonstration:
    session: Session
    caption: str = ""


class Attract:
    def __init__(self, random: Random, settings: Settings) -> None:
        self.scene: DosPrompt | TitleCard | Demonstration = DosPrompt()
        self._random = random
        self._settings = settings
        self.restart()

    def restart(self) -> None:
        self._script = self._rounds()
        self._timer = Timer(next(self._script))

    @property
    def wait(self) -> float:
        return self._timer.wait

    def tick(self, seconds: float) -> None:
        if self._timer.tick(seconds):
            self._timer.extend(next(self._script))

    def _rounds(self) -> Script:
        while True:
            self.scene = DosPrompt()
            yield 1.5
            for length in range(1, len(COMMAND) + 1):
                self.scene = DosPrompt(COMMAND[:length])
                yield _KEYSTROKE_SECONDS
            yield 0.8
            self.scene = TitleCard()
            yield 7.0
            # A cabinet of its own keeps the demonstration silent, and its table has no log.
            seed = floor(self._random.random() * 2**53)
            cabinet = Cabinet(replace(self._settings, turbo=True, sound=False))
            self.scene = Demonstration(Session(Table(Random(seed)), cabinet, seed))
            yield from _demonstrate(self.scene)


def _demonstrate(demo: Demonstration) -> Script:
    enter = keys.ENTER
    acts = [
        ("Bet on Banker or Player: nearest 9 wins", ["B", *"25", enter, enter], 2.0),
        ("Fixed rules decide every third card", [enter], 2.0),
        ("Aces count 1; tens and faces count 0", [enter], 2.0),
        ("A win on Banker costs 5% commission", [enter], 2.0),
        ("Martingale doubles the bet after a loss", ["H", "S", "M", "H", *"65", enter, enter], 4.0),
        ("250,000 hands: 16 hours at 1986 speed", ["C", "H", *"250000", enter, "F5", enter], 7.0),
        ("Four systems, the same cards: none beats the house edge", ["F6"], 14.0),
    ]
    for caption, typed, linger in acts:
        demo.caption = caption
        for key in typed:
            demo.session.press(key)
            if not demo.session.busy:
                yield _KEYSTROKE_SECONDS
        while demo.session.busy:
            pause = max(demo.session.wait, _FLAT_OUT_STEP_SECONDS)
            yield pause
            demo.session.tick(pause)
        yield linger
