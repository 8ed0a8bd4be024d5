"""Every system's time on the fast engine against Martingale's, and how time grows with the hands."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from baccarat_dos.core import SYSTEMS, AtLimit, HouseRules, SystemBet, Table
from baccarat_dos.core.bets import HIGHEST_LIMIT
from baccarat_dos.core.systems import NamedSystem
from baccarat_dos.files.systemfile import read_system

from .figure import Figure

_HANDS = 99_999_999
_HIGH_TABLE = "--limits=1-1000000 --at-limit=hold"
_FILES = {
    "chop.toml": 'name = "Chop"\nlist = [1, 1, 2, 3]\nside = "oppose"\nwait_for = 2\nmaximum = 50',
    "long.toml": 'name = "Long"\nlist = [1, 2]\nstrike = 1',  # with Hold, its list grows without end
}
_MOST_GROWTH = 12


def _seconds(system: str, hands: int, engine: str, folder: str) -> float:
    words = f"simulate --seed=1 --player=1 --hands={hands} --engine={engine} --system={system}".split()
    started = perf_counter()
    subprocess.run(
        [sys.executable, "-m", "baccarat_dos", *words], cwd=folder, check=True, capture_output=True
    )
    return perf_counter() - started


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        for name, text in _FILES.items():
            (Path(folder) / name).write_text(text)
        hardest = [f"oscar {_HIGH_TABLE}", f"long.toml {_HIGH_TABLE}"]
        for system in (*SYSTEMS, "chop.toml", "labouchere@count", *hardest):
            _seconds(system, 1, "fast", folder)  # so that it is compiled already
            martingale, seconds = (_seconds(each, _HANDS, "fast", folder) for each in ("martingale", system))
            target = 3 if "count" in system else 2
            reading = f"{seconds:.1f} s, {seconds / martingale:.2f}x Martingale's (target {target}x)"
            yield Figure(system.replace(_HIGH_TABLE, "held"), reading, seconds <= target * martingale)
        for rule in (SYSTEMS["oscar"], read_system(Path(folder) / "long.toml")):
            growth = median(_plain_seconds(rule, 500_000) / _plain_seconds(rule, 50_000) for _ in range(3))
            name, reading = (
                f"{rule.label} held, plain: ten times the hands",
                f"{growth:.1f}x (target {_MOST_GROWTH}x)",
            )
            yield Figure(name, reading, growth <= _MOST_GROWTH)


def _plain_seconds(system: NamedSystem, hands: int) -> float:
    """The CPU time for the hands alone, since starting up would hide how it grows."""
    rules = HouseRules(maximum=HIGHEST_LIMIT)
    table = Table(Random(1), rules=rules)
    table.place(SystemBet(system, at_limit=AtLimit.HOLD, rules=rules))
    started = process_time()
    table.play(hands)
    return process_time() - started
