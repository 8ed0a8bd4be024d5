"""The attract loop: a script that types at the real game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import floor
from random import Random

from ...textmode.screen import Screen
from .. import keys
from ..commands import Command
from ..context import Context
from ..message import worded
from ..options import GameOptions
from ..overlay import draw_bottom_line
from ..scene import Scene
from ..session import Session
from ..settings import Pace
from ..status import draw_status
from ..table.view import draw_title
from ..theme import Theme
from ..timing import Timer
from ..views import Layer
from .disk import GAME
from .dos import DosPrompt
from .posters import INVITATION, draw_address, draw_hall_of_fame, draw_title_card

# The last picture takes up the slack, so that every round lasts as long and whole ones can be skipped.
_SHOW_SECONDS = 64.0
_POSTER_SECONDS = 12.0
_KEYSTROKE_SECONDS = 0.2
# Flat-out work is spread over frames, so that passers-by see the chart grow and the machine stays cool.
_FLAT_OUT_STEP_SECONDS = 0.04

Script = Iterator[float]  # yields the seconds to pause
Picture = Callable[[Screen, Theme], None]


class Attract(Scene):
    """Shows the title, the posters and a demonstration, round after round."""

    timer: Timer
    _picture: Picture

    def __init__(self, context: Context) -> None:
        options = context.options
        self._context = context
        self._round_seconds = _SHOW_SECONDS
        if options.challenge or options.prize:
            self._round_seconds += _POSTER_SECONDS
        if options.url:
            self._round_seconds += _POSTER_SECONDS
        self._random = Random(f"attract {options.seed}")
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
        rounds = 0 if self._cards_chosen else floor(seconds / self._round_seconds)
        for _ in range(rounds):
            self._next_seed()
        return rounds * self._round_seconds

    def commands(self) -> list[Command]:
        return []

    def press(self, key: str) -> None:
        """The kiosk takes every key for itself."""

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._picture(screen, theme)
        screen.hotspots.clear()

    def _next_seed(self) -> int:
        return floor(self._random.random() * 2**53)

    def _rounds(self) -> Script:
        while True:
            left = self._round_seconds
            for pause in self._show():
                left -= pause
                yield pause
            yield left

    def _show(self) -> Script:
        options = self._context.options
        board = self._context.scores
        self._cards_chosen = False
        prompt = DosPrompt(self._context)
        self._picture = prompt.draw
        yield 1.5
        for letter in GAME:
            prompt.typed += letter
            yield _KEYSTROKE_SECONDS
        yield 0.8
        self._picture = partial(draw_title_card, sign=options.sign, prize=options.prize)
        yield 7.0
        if options.challenge or options.prize:
            board.refresh()
            self._picture = partial(draw_hall_of_fame, board=board, prize=options.prize)
            yield _POSTER_SECONDS
        if options.url:
            scannable = self._context.capabilities.qr_codes
            self._picture = partial(draw_address, address=options.url, scannable=scannable)
            yield _POSTER_SECONDS
        self._cards_chosen = True
        settings = replace(self._context.settings, turbo=True, pace=Pace.NORMAL)
        yield from self._demonstrate(Session(Context(GameOptions(), settings), self._next_seed()))

    def _demonstrate(self, session: Session) -> Script:
        enter = keys.ENTER
        acts = [
            ("Bet on Banker or Player: nearest 9 wins", ["B", *"25", enter, enter], 2.0),
            ("Fixed rules decide every third card", [enter], 2.0),
            ("Aces count 1; tens and faces count 0", [enter], 2.0),
            ("A win on Banker costs 5% commission", [enter], 2.0),
            ("Martingale doubles the bet after a loss", ["H", "S", "M", "H", *"65", enter, enter], 4.0),
            ("250,000 hands: 16 hours at 1986 speed", ["C", "H", *"250000", enter, "F5", enter], 7.0),
            ("Four systems, the same cards: none beats the house edge", ["F6"], 10.0),
        ]
        for caption, typed, linger in acts:
            self._picture = partial(_draw_demonstration, session, caption)
            for key in typed:
                session.press(key)
                if not session.busy:
                    yield _KEYSTROKE_SECONDS
            while session.busy:
                pause = max(session.wait, _FLAT_OUT_STEP_SECONDS)
                yield pause
                session.tick(pause)
            yield linger


def _draw_demonstration(session: Session, caption: str, screen: Screen, theme: Theme) -> None:
    session.view.draw(screen, theme)
    if session.views.at(Layer.PAGE):
        draw_status(screen, theme, caption, [Command.caption(worded(screen, INVITATION))])
    else:
        draw_title(screen, theme, caption, INVITATION)
        draw_bottom_line(screen, theme, session.view, [Command.caption("Demo")])
