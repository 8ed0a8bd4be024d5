"""The unattended game: the attract loop, and a fresh table for each visitor."""

from collections.abc import Callable
from dataclasses import replace

from ...analysis.visits import Visit, day_of
from ...core.money import dollars
from ...core.summary import summary
from ...textmode.screen import Screen
from .. import keys
from ..commands import Command, find
from ..context import Context, Feature
from ..options import DEFAULT_IDLE_SECONDS
from ..scene import Scene, Wrapper
from ..session import Session
from ..status import draw_banner
from ..theme import Theme
from ..timelimit import IdleLimit
from ..timing import Timer
from .attract import Attract
from .dos import Dos, play_command
from .organiser import OrganisersPage

_NOTE_SECONDS = 8.0
_FIRST_STEPS = set("BPT12345")  # a visitor who wakes it with one of these is probably following the placard
NOT_FOR_VISITORS = dict.fromkeys(
    (Feature.FULL_SCREEN, Feature.PICTURES), "That key is switched off at this exhibit."
)


class Kiosk(Wrapper):
    """Gives each visitor a session. The first has the options' seed, the next one more, and so on."""

    def __init__(self, new_session: Callable[[int], Session], context: Context) -> None:
        self.visit: Session | None = None
        self.visits = 0
        self._earlier_visits = len(context.visits)
        self._visitor: IdleLimit | None = None
        self._organiser: OrganisersPage | None = None  # a visit waits beneath it
        self._new_session = new_session
        self._context = context
        self._seed = context.options.seed
        self._idle = context.options.idle or DEFAULT_IDLE_SECONDS
        self._organisers_settings = replace(context.settings)
        self._attract = Attract(context)
        if context.options.note_for_the_organiser:
            self.timer = Timer(_NOTE_SECONDS)

    @property
    def inner(self) -> Scene:
        return self._organiser or self._visitor or self._attract

    @property
    def _ended(self) -> list[Visit]:
        """The visits of this start that have ended."""
        return self._context.visits[self._earlier_visits :]

    @property
    def hands(self) -> int:
        return sum(visit.hands for visit in self._ended)

    @property
    def profit(self) -> int:
        return sum(visit.result for visit in self._ended)

    def tick(self, seconds: float) -> None:
        if self.timer and self.timer.tick(seconds):
            self.timer = None
        self.inner.tick(seconds)
        self._put_away_what_is_over()

    def skip(self, seconds: float) -> float:
        return self.inner.skip(seconds)

    def commands(self) -> list[Command]:
        return [play_command(self)] if self.inner is self._attract else self.inner.commands()

    def draw(self, screen: Screen, theme: Theme) -> None:
        self.inner.draw(screen, theme)
        if self.timer:
            draw_banner(screen, theme, self._context.options.note_for_the_organiser)

    def press(self, key: str) -> None:
        self.timer = None
        self.over = key == keys.ORGANISER_EXIT
        if self.over:
            self._organiser = None  # so that the visit beneath finishes its hand
        if key == keys.ORGANISERS_PAGE and self._organiser:
            self._organiser = None
        elif key == keys.ORGANISERS_PAGE:
            self._organiser = OrganisersPage(self._context, self._organisers_settings, self._idle)
        elif self.inner is not self._attract:
            self.inner.press(key)
        elif not self.over:
            self._wake(key)
        if not self.over:
            self._put_away_what_is_over()

    def leave(self) -> None:
        """Ends the visit, if there is one, and goes back to the loop."""
        self._end_visit()
        self._visitor = None
        self._attract.restart()

    def summary(self) -> str:
        """This start's figures, counted as `report` counts them, and the whole log's if that has more."""
        this_start = day_of("", self._ended)
        rows = {
            "Visits": f"{this_start.visits:,}",
            "Empty visits": f"{this_start.strays:,}",
            "Hands dealt": f"{self.hands:,}",
            "Profit/loss": dollars(self.profit, signed=True),
            "Seed": str(self._seed),
        }
        if self._earlier_visits:
            in_all = day_of("", self._context.visits)
            rows |= {"Visits in all": f"{in_all.visits:,}", "Hands in all": f"{in_all.hands:,}"}
        return summary(rows)

    def _wake(self, key: str) -> None:
        scene: Scene
        if self._context.options.dos:
            scene = Dos(self._context, lambda _: self._begin_visit())
            scene.wake_with(key)
        else:
            scene = self._begin_visit()
            if keys.command(key) in _FIRST_STEPS and find(scene.commands(), key):
                scene.press(key)
        self._visitor = IdleLimit(scene, self._idle, self._context.sounds)

    def _begin_visit(self) -> Session:
        self.visit = self._new_session(self._seed + self.visits)
        self.visits += 1
        return self.visit

    def _end_visit(self) -> None:
        if self.visit:
            self.visit.leave()
            self.visit = None
            self._context.settings.restore(self._organisers_settings)

    def _put_away_what_is_over(self) -> None:
        if self._organiser and self._organiser.over:
            self._organiser = None
        if self.visit and self.visit.over:
            self._end_visit()  # with --dos, the visitor is still at the prompt
        if self._visitor and self._visitor.over:
            self.leave()
