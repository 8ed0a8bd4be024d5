"""The race against one system alone, its growth with its length, and how soon it sees Esc. It needs Linux."""

import os
import subprocess
import sys
from collections.abc import Iterator
from statistics import median
from time import process_time

from baccarat_dos.ui.options import GameOptions

from ..rig import new_game, type_at
from . import memory
from .commands import run
from .figure import Figure

_HANDS = 1_000_000
_TURNS = 5
_MOST_FOR_FIVE = 2.5
_MOST_GROWTH = 11
_MOST_MEMORY_GROWTH = 1.1
_STEPS = 500


def measure() -> Iterator[Figure]:
    compare = f"compare --sittings=1 --hands={_HANDS} --engine=plain --seed=1"
    pairs = [(run(f"{compare} --systems=martingale").cpu, run(compare).cpu) for _ in range(_TURNS)]
    ratio = median(five / one for one, five in pairs)
    reading = f"{median(five for _, five in pairs):.1f} s: {ratio:.2f}x one's (target {_MOST_FOR_FIVE}x)"
    yield Figure("Five systems, a million hands", reading, ratio <= _MOST_FOR_FIVE)

    (brief, small), (long, large) = _race(_HANDS), _race(10 * _HANDS)
    reading = f"{brief:.1f} and {long:.1f} s (target {_MOST_GROWTH}x)"
    yield Figure("Time for 1 and 10 million hands", reading, long <= _MOST_GROWTH * brief)
    reading = f"{small:.1f} and {large:.1f} MB (target {_MOST_MEMORY_GROWTH}x)"
    yield Figure("Memory for the same", reading, large <= _MOST_MEMORY_GROWTH * small)

    in_a_run = _step_seconds("B25<Enter> HC A99999999<Enter><Enter><Wait 0>")
    in_a_race = _step_seconds("<F8><Wait 0>")
    reading = f"{1000 * in_a_race:.1f} ms, and a run's {1000 * in_a_run:.1f} ms (target: no longer)"
    yield Figure("A step, after which Esc is seen", reading, in_a_race <= in_a_run)


def _race(hands: int) -> tuple[float, float]:
    """The CPU time and the peak memory of a replay."""
    keys = f"<F8><Wait 0><Esc> H{hands}<Enter>"
    before = os.times().children_user
    output = subprocess.check_output([sys.executable, "-m", memory.__name__, "replay", keys, "--seed=1"])
    return os.times().children_user - before, float(output.split()[-1])


def _step_seconds(keys: str) -> float:
    driver = new_game(GameOptions(seed=1)).driver
    type_at(driver, keys)
    started = process_time()
    for _ in range(_STEPS):
        driver.hurry()
    return (process_time() - started) / _STEPS
