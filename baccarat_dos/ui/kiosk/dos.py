"""A page cannot close itself, so Q leaves the totals at a DOS prompt, and any key starts again."""

from collections.abc import Callable

from ...textmode.screen import Screen
from .. import keys
from ..commands import Command
from ..scene import Scene
from ..session import Session
from ..theme import Theme
from .posters import draw_dos_prompt


class Dos(Scene):
    """Runs one session after another. Each has the next seed, as in a kiosk."""

    def __init__(self, new_session: Callable[[int], Session], seed: int) -> None:
        self.visit = new_session(seed)
        self._new_session = new_session

    @property
    def busy(self) -> bool:
        return not self.visit.over and self.visit.busy

    @property
    def wait(self) -> float:
        return super().wait if self.visit.over else self.visit.wait

    def tick(self, seconds: float) -> None:
        if not self.visit.over:
            self.visit.tick(seconds)

    def commands(self) -> list[Command]:
        return [Command(keys.ENTER, "Play", self._start_again)] if self.visit.over else self.visit.commands()

    def press(self, key: str) -> None:
        if self.visit.over:
            self._start_again()
        else:
            self.visit.press(key)

    def summary(self) -> str:
        return self.visit.summary()

    def draw(self, screen: Screen, theme: Theme) -> None:
        if self.visit.over:
            draw_dos_prompt(screen, theme, "", self.summary().splitlines())
        else:
            self.visit.draw(screen, theme)

    def _start_again(self) -> None:
        self.visit = self._new_session(self.visit.seed + 1)
