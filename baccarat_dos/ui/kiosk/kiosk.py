"""The unattended game: the attract loop, and a fresh table for each visitor."""

from collections.abc import Callable
from dataclasses import replace

from ...analysis.summary import summary
from ...core.money import dollars
from ...textmode.screen import Screen
from .. import keys
from ..commands import Command
from ..context import Context, Feature
from ..options import DEFAULT_IDLE_SECONDS
from ..scene import Scene
from ..session import Session
from ..sounds import Sound
from ..status import draw_banner
from ..theme import Theme
from ..timing import Timer
from .attract import Attract

WARNING_SECONDS = 10
NOT_FOR_VISITORS = dict.fromkeys(
    (Feature.FULL_SCREEN, Feature.PICTURES), "That key is switched off at this exhibit."
)


class Kiosk(Scene):
    """Gives each visitor a session. The first has the options' seed, the next one more, and so on."""

    def __init__(self, new_session: Callable[[int], Session], context: Context) -> None:
        self.visit: Session | None = None
        self.visits = 0
        self.hands = 0  # these two cover the visits that have ended
        self.profit = 0
        self.countdown: int | None = None  # the seconds that the warning has left
        self._new_session = new_session
        self._context = context
        self._seed = context.options.seed
        self._idle = context.options.idle or DEFAULT_IDLE_SECONDS
        self._timer = Timer(self._idle)
        self._organisers_settings = replace(context.settings)
        self._attract = Attract(context)

    @property
    def _showing(self) -> Scene:
        return self.visit or self._attract

    @property
    def busy(self) -> bool:
        return self._showing.busy

    @property
    def wait(self) -> float:
        return min(self.visit.wait, self._timer.wait) if self.visit else self._attract.wait

    def tick(self, seconds: float) -> None:
        self._showing.tick(seconds)
        if not self.visit or not self._timer.tick(seconds):
            return
        # One step a tick: even if the clock jumps by an hour, the visitor gets the whole warning.
        if self.countdown is None:
            self.countdown = WARNING_SECONDS
            self._context.sounds.play(Sound.BEEP)
        else:
            self.countdown -= 1
        self._timer.extend(1.0)
        if not self.countdown:
            self.leave()

    def hurry(self) -> None:
        self._showing.hurry()

    def skip(self, seconds: float) -> float:
        return self._showing.skip(seconds)

    def commands(self) -> list[Command]:
        if self.countdown:
            return [Command(keys.ENTER, "Play on", self._play_on)]
        return self.visit.commands() if self.visit else [Command(keys.ENTER, "Play", self._begin_visit)]

    def press(self, key: str) -> None:
        self._timer = Timer(self._idle)
        if key == keys.ORGANISER_EXIT:
            self.over = True
        elif not self.visit:
            self._begin_visit()
        elif self.countdown:
            self._play_on()
            if key.isdecimal() or (self.visit.view.typing and len(key) == 1):
                self.visit.press(key)  # or the initials or the amount would lack it
        else:
            self.visit.press(key)
            if self.visit.over:
                self.leave()

    def leave(self) -> None:
        """Ends the visit, if there is one."""
        if self.visit:
            self.visit.leave()
            self.hands += sum(totals.hands for totals in self.visit.totals)
            self.profit += sum(totals.profit for totals in self.visit.totals)
            self.visit = self.countdown = None
            self._context.settings.restore(self._organisers_settings)
            self._attract.restart()

    def summary(self) -> str:
        profit = dollars(self.profit, signed=True)
        return summary(
            {
                "Visits": f"{self.visits:,}",
                "Hands dealt": f"{self.hands:,}",
                "Profit/loss": profit,
                "Seed": str(self._seed),
            }
        )

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._showing.draw(screen, theme)
        if self.countdown:
            draw_banner(screen, theme, f"Still there? Press any key, or this game ends in {self.countdown}.")

    def _begin_visit(self) -> None:
        self.visit = self._new_session(self._seed + self.visits)
        self.visits += 1

    def _play_on(self) -> None:
        self.countdown = None
