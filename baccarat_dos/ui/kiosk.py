"""The unattended game: the attract loop, and a fresh table for each visitor."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ..core import Table
from . import keys
from .attract import Attract
from .cabinet import Cabinet, Sound
from .session import Session
from .timing import Timer

DEFAULT_IDLE_SECONDS = 60
WARNING_SECONDS = 10


class Kiosk:
    """The first visitor's table is made from `seed`, the next from `seed + 1`, and so on."""

    def __init__(self, new_table: Callable[[int], Table], cabinet: Cabinet, seed: int, idle: float) -> None:
        self.cabinet = cabinet
        self.over = False
        self.visits = 0
        self.hands = 0  # these two cover the visits that have ended
        self.profit = 0
        self.countdown: int | None = None  # the seconds that the warning has left
        self._new_table = new_table
        self._seed = seed
        self._idle = idle
        self._timer = Timer(idle)
        self._organisers_settings = replace(cabinet.settings)
        self._attract = Attract(Random(f"attract {seed}"), self._organisers_settings)
        self.showing: Attract | Session = self._attract

    @property
    def busy(self) -> bool:
        return isinstance(self.showing, Session) and self.showing.busy

    @property
    def wait(self) -> float:
        if isinstance(self.showing, Attract):
            return self.showing.wait
        return min(self.showing.wait, self._timer.wait)

    def tick(self, seconds: float) -> None:
        self.showing.tick(seconds)
        if isinstance(self.showing, Attract) or not self._timer.tick(seconds):
            return
        # One step a tick: even if the clock jumps by an hour, the visitor gets the whole warning.
        if self.countdown is None:
            self.countdown = WARNING_SECONDS
            self.cabinet.play(Sound.BEEP)
        else:
            self.countdown -= 1
        self._timer.extend(1.0)
        if not self.countdown:
            self.end_visit()

    def hurry(self) -> None:
        if isinstance(self.showing, Session):
            self.showing.hurry()

    def press(self, key: str) -> None:
        self._timer = Timer(self._idle)
        if key == keys.ORGANISER_EXIT:
            self.over = True
        elif isinstance(self.showing, Attract):
            seed = self._seed + self.visits
            self.visits += 1
            self.showing = Session(self._new_table(seed), self.cabinet, seed)
        elif self.countdown:
            self.countdown = None
        else:
            self.showing.press(key)
            if self.showing.over:
                self.end_visit()

    def end_visit(self) -> None:
        if isinstance(self.showing, Session):
            totals = self.showing.game.table.totals
            self.hands += totals.hands
            self.profit += totals.profit
            self.countdown = None
            self.cabinet.settings = replace(self._organisers_settings)
            self._attract.restart()
            self.showing = self._attract
