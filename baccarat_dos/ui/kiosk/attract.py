"""The attract loop, which a kiosk shows between visitors: title, hands, the race, and the game's story."""

from collections.abc import Callable, Iterator
from functools import partial
from math import floor, inf
from random import Random
from typing import NamedTuple

from ...analysis.race import Race
from ...analysis.showdown import Terms
from ...textmode.screen import Screen
from ..commands import Command
from ..context import Context
from ..scene import Scene
from ..showdown.race_picture import marks_for
from ..theme import Theme
from ..timing import FRAME, Timer
from .demonstration import BETS, Demonstration, demonstration_for
from .posters import draw_address, draw_hall_of_fame, draw_race_poster, draw_story
from .title import draw_kiosk_title, title_seconds

_FRAME_SECONDS = 0.04
_SECONDS_A_HAND = 4.75
_SLOW_MOTION = 1.3  # someone who is only passing needs longer to follow the cards
_RACE_SECONDS = 9.0
_RACE_HANDS = 100_000
_SECONDS_A_COLUMN = 0.12
_STORY_SECONDS = 9.0
_TOP_TEN_SECONDS = 5.0
_ADDRESS_SECONDS = 8.0  # to take out a phone

Script = Iterator[float]  # yields the seconds to pause
Picture = Callable[[Screen, Theme], None]


class _Act(NamedTuple):
    """Its last picture stays until its seconds are up, so that a round's length is known beforehand."""

    seconds: float
    script: Callable[[], Script]


class Attract(Scene):
    """Shows its acts round after round, with new cards each time."""

    timer: Timer
    _picture: Picture
    _seed: int | None

    def __init__(self, context: Context) -> None:
        self._context = context
        self._random = Random(f"attract {context.options.seed}")
        self.restart()

    def restart(self) -> None:
        self._script = self._rounds()
        self.timer = Timer(next(self._script))

    @property
    def busy(self) -> bool:
        return False

    def tick(self, seconds: float) -> None:
        if self.timer.tick(seconds):
            self.timer.extend(next(self._script))

    def skip(self, seconds: float) -> float:
        round_seconds = sum(act.seconds for act in self._acts())
        rounds = floor(seconds / round_seconds) if self._seed is None else 0
        for _ in range(rounds):
            self._next_seed()
        return rounds * round_seconds

    def commands(self) -> list[Command]:
        return []

    def press(self, key: str) -> None:
        """The kiosk takes every key for itself."""

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._picture(screen, theme)
        screen.hotspots.clear()

    def _next_seed(self) -> int:
        return floor(self._random.random() * 2**53)

    def _this_rounds_seed(self) -> int:
        """It is drawn only once it is needed. Until then, whole rounds can be skipped."""
        if self._seed is None:
            self._seed = self._next_seed()
        return self._seed

    def _rounds(self) -> Script:
        while True:
            self._seed = None
            if self._offers_the_challenge:
                self._context.scores.refresh()
            for act in self._acts():
                left = act.seconds
                for pause in act.script():
                    left -= pause
                    yield pause
                if left > FRAME:
                    yield left

    @property
    def _offers_the_challenge(self) -> bool:
        return self._context.options.challenge or bool(self._context.options.prize)

    def _acts(self) -> list[_Act]:
        options = self._context.options
        board = self._context.scores
        acts = [
            _Act(title_seconds(options.sign), self._title),
            _Act(_SECONDS_A_HAND * len(BETS), self._hands),
        ]
        if self._offers_the_challenge and (board.scores or board.fault):
            top_ten = partial(draw_hall_of_fame, board=board, prize=options.prize)
            acts.append(_Act(_TOP_TEN_SECONDS, partial(self._still, top_ten)))
        acts += [_Act(_RACE_SECONDS, self._race), _Act(_STORY_SECONDS, self._story)]
        if options.url:
            address = partial(
                draw_address, address=options.url, scannable=self._context.capabilities.qr_codes
            )
            acts.append(_Act(_ADDRESS_SECONDS, partial(self._still, address)))
        return acts

    def _still(self, picture: Picture) -> Script:
        self._picture = picture
        yield from ()

    def _moving(self, draw: Callable[..., None], seconds: float) -> Script:
        """Shows a picture that changes with the `seconds` since it began. A slow line gets it at rest."""
        if not self._context.capabilities.animates:
            self._picture = partial(draw, seconds=inf)
            return
        for frame in range(floor(seconds / _FRAME_SECONDS) - 1):
            self._picture = partial(draw, seconds=frame * _FRAME_SECONDS)
            yield _FRAME_SECONDS

    def _title(self) -> Script:
        options = self._context.options
        draw = partial(draw_kiosk_title, sign=options.sign, prize=options.prize, board=self._context.scores)
        return self._moving(draw, title_seconds(options.sign))

    def _story(self) -> Script:
        return self._moving(draw_story, _STORY_SECONDS / 2)

    def _hands(self) -> Script:
        demonstration = demonstration_for(self._context, self._this_rounds_seed())
        self._picture = demonstration.draw
        for bet in BETS:
            demonstration.deal(bet)
            yield from _watch(demonstration)

    def _race(self) -> Script:
        race = Race(self._this_rounds_seed(), Terms(), marks_for(_RACE_HANDS))
        self._picture = partial(draw_race_poster, race=race)
        while not race.finished:
            race.play(_RACE_HANDS)
            yield _SECONDS_A_COLUMN


def _watch(demonstration: Demonstration) -> Script:
    """Lets one hand's time pass."""
    left = _SECONDS_A_HAND
    while (step := demonstration.wait) * _SLOW_MOTION < left:
        left -= step * _SLOW_MOTION
        yield step * _SLOW_MOTION
        demonstration.tick(step)
    yield left
