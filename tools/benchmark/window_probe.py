"""Starts the real game in its window, types at it, and prints what it measured as JSON.

`window.py` runs it on this version and on 1.3.0, so it uses only what both have. Its arguments are the job,
which is `start`, `frames`, `rest` or `runs`, and then the game's own options.
"""

import json
import resource
import sys
from collections.abc import Callable
from random import Random
from statistics import median, quantiles
from threading import Timer
from time import monotonic, perf_counter, process_time
from typing import Any

from baccarat_dos.cli import main
from baccarat_dos.core import Bets, Table
from baccarat_dos.core.table import HANDS_AT_A_TIME
from baccarat_dos.frontends.replay import parse_script, play_script
from baccarat_dos.frontends.window.loop import Loop

import pygame  # isort: skip (the window layer sets up its environment first)

_HANDS = 1_000_000
_WAITING_SECONDS = 5.0
_run = Loop.run


class Probe:
    def __init__(self, loop: Any) -> None:
        self._loop = loop
        scene = loop._driver.scene
        self._session = getattr(scene, "visit", None) or scene.inner

    def start(self) -> dict[str, float]:
        """The key comes just after the first picture, which is the slowest moment for it."""
        self._loop.turn()
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="B"))
        self._loop.turn()
        assert self._session.typing
        return {"acted_at": monotonic()}

    def frames(self) -> dict[str, float]:
        self._type("B25<Enter> T5<Enter>")
        self._run_for(0.5)
        cards = self._card_frames()
        return {
            "card_median": median(cards),
            "card_95": quantiles(cards, n=20)[-1],
            "whole_screen": median(self._redraw(key) for key in [pygame.K_F1, pygame.K_ESCAPE] * 10),
        }

    def rest(self) -> dict[str, float]:
        self._run_for(3.0)  # through the opening
        figures = {"waiting": self._waiting()}
        self._type("B")
        figures["at_a_prompt"] = self._waiting()
        self._type("25<Enter><Enter>")
        for key in (pygame.K_F1, pygame.K_ESCAPE, pygame.K_F5):
            self._redraw(key)
        return figures | {"megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}

    def runs(self) -> dict[str, float]:
        self._type("B25<Enter> T5<Enter> HC")
        self._run_for(1.0)
        return {
            "rate": median(self._share_of_the_engines_rate() for _ in range(7)),
            "escape": max(self._time_to_stop(0.2 + attempt / 200) for attempt in range(20)),
        }

    def _type(self, script: str) -> None:
        play_script(self._loop._driver, parse_script(script))

    def _run_for(self, seconds: float) -> None:
        end = perf_counter() + seconds
        _run(self._loop, lambda: perf_counter() > end)

    def _deal(self, hands: int) -> None:
        self._type(f"A{hands}<Enter>")
        _post(pygame.K_RETURN)
        self._loop.turn()
        _run(self._loop, lambda: not self._session.busy)

    def _card_frames(self) -> list[float]:
        frames = []
        turn = self._loop.turn

        def cards_showing() -> int:
            showing = self._session.game.showing
            return len(showing.player + showing.banker) if showing else 0

        def timed_turn() -> None:
            before = cards_showing()
            milliseconds = _milliseconds(turn)
            if cards_showing() > before:
                frames.append(milliseconds)

        self._loop.turn = timed_turn
        self._deal(12)
        self._loop.turn = turn
        return frames

    def _redraw(self, key: int) -> float:
        self._run_for(0.1)
        _post(key)
        return _milliseconds(self._loop.turn)

    def _waiting(self) -> float:
        """In percent of a core."""
        self._run_for(1.0)
        started = process_time()
        self._run_for(_WAITING_SECONDS)
        return 100 * (process_time() - started) / _WAITING_SECONDS

    def _share_of_the_engines_rate(self) -> float:
        table = Table(Random(1))
        table.place(Bets(banker=25_00, tie=5_00))
        steps = range(_HANDS // HANDS_AT_A_TIME)
        alone = _milliseconds(lambda: [table.play(HANDS_AT_A_TIME) for _ in steps])
        return alone / _milliseconds(lambda: self._deal(_HANDS))

    def _time_to_stop(self, after: float) -> float:
        Timer(after, _post, [pygame.K_ESCAPE]).start()
        return _milliseconds(lambda: self._deal(10 * _HANDS)) - 1000 * after


def _milliseconds(work: Callable[[], object]) -> float:
    started = perf_counter()
    work()
    return 1000 * (perf_counter() - started)


def _post(key: int) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, mod=0, scancode=0))


def _measure(loop: Loop, interrupted: object) -> None:
    print(json.dumps(getattr(Probe(loop), sys.argv[1])()), flush=True)


if __name__ == "__main__":
    Loop.run = _measure  # type: ignore[method-assign, assignment]
    main(sys.argv[2:])
