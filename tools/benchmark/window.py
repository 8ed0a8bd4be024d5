"""The real window, full screen: a run's rate, Esc, the cost of a frame, and the cost of waiting."""

from collections.abc import Callable, Iterator
from contextlib import closing
from random import Random
from statistics import median
from threading import Timer
from time import perf_counter, process_time

from baccarat_dos.core import Table
from baccarat_dos.core.table import HANDS_AT_A_TIME
from baccarat_dos.frontends.window.display import Display
from baccarat_dos.frontends.window.loop import Loop
from baccarat_dos.frontends.window.speaker import Speaker
from baccarat_dos.textmode.monitors import MONITORS
from baccarat_dos.ui.options import GameOptions

from ..rig import new_game, type_at
from .engine import FLAT_BETS, HANDS
from .figure import Figure

import pygame  # isort: skip (the window layer sets up its environment first)

_LOOKS = {"CGA": ("cga", False), "CGA with tube": ("cga", True), "amber with tube": ("amber", True)}


class _TimedLoop(Loop):
    def __init__(self, display: Display, monitor: str, tube: bool) -> None:
        app = new_game(GameOptions(seed=1, monitor=MONITORS[monitor], crt=tube, fullscreen=True))
        assert app.scene.visit
        self.session = app.scene.visit
        self.card_frames: list[float] = []
        super().__init__(app.driver, display, Speaker())
        self.type("B25<Enter> T5<Enter>")
        self.run_for(1.0)

    def turn(self) -> None:
        before, started = self._cards_showing(), perf_counter()
        super().turn()
        if self._cards_showing() > before:
            self.card_frames.append(perf_counter() - started)

    def _cards_showing(self) -> int:
        showing = self.session.game.showing
        return len(showing.player + showing.banker) if showing else 0

    def type(self, script: str) -> None:
        type_at(self._driver, script)

    def start_dealing(self, hands: int) -> None:
        self.type(f"A{hands}<Enter>")
        _post(pygame.K_RETURN)
        self.turn()

    def run_for(self, seconds: float) -> None:
        end = perf_counter() + seconds
        self.run(lambda: perf_counter() > end)

    def run_until_dealt(self) -> None:
        self.run(lambda: not self.session.busy)


def _post(key: int) -> None:
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0, scancode=0))


def measure() -> Iterator[Figure]:
    for name, look in _LOOKS.items():
        with closing(Display(kiosk=False)) as display:
            loop = _TimedLoop(display, *look)
            width, height = pygame.display.get_desktop_sizes()[0]
            parts: list[Callable[[_TimedLoop], Figure]] = [_card_frames, _waiting, _prompting, _rate, _escape]
            for part in parts:
                figure = part(loop)
                yield figure._replace(name=f"{width}x{height} {name}: {figure.name}")


def _card_frames(loop: _TimedLoop) -> Figure:
    loop.start_dealing(20)
    loop.run_until_dealt()
    frames = [1000 * seconds for seconds in loop.card_frames]
    reading = f"median {median(frames):.1f} ms, worst {max(frames):.1f} ms of {len(frames)} (target 16)"
    return Figure("card frame", reading, max(frames) < 16)


def _waiting(loop: _TimedLoop, name: str = "waiting") -> Figure:
    loop.run_for(1.0)
    started = process_time()
    loop.run_for(5.0)
    share = (process_time() - started) / 5.0
    return Figure(name, f"{share:.1%} of a core (target 2%)", share < 0.02)


def _prompting(loop: _TimedLoop) -> Figure:
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="B"))
    figure = _waiting(loop, "at a prompt")
    loop.type("<Esc>")
    return figure


def _rate(loop: _TimedLoop) -> Figure:
    loop.type("HC")
    shares = []
    for _ in range(5):
        table = Table(Random(1))
        table.place(FLAT_BETS)
        started = perf_counter()
        for _ in range(HANDS // HANDS_AT_A_TIME):
            table.play(HANDS_AT_A_TIME)
        halfway = perf_counter()
        loop.start_dealing(HANDS)
        loop.run_until_dealt()
        shares.append((halfway - started) / (perf_counter() - halfway))
    return Figure("run", f"{median(shares):.0%} of the engine's rate (target 80%)", median(shares) >= 0.8)


def _escape(loop: _TimedLoop) -> Figure:
    delays = []
    for attempt in range(20):
        loop.start_dealing(10 * HANDS)
        after = 0.2 + attempt / 200
        pressed_at = perf_counter() + after
        Timer(after, _post, [pygame.K_ESCAPE]).start()
        loop.run_until_dealt()
        delays.append(1000 * (perf_counter() - pressed_at))
    return Figure("Esc", f"worst {max(delays):.0f} ms to stop and redraw (target 100)", max(delays) < 100)
