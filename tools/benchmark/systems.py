"""Every system's CPU time on one thread of the fast engine against Martingale's, and how time grows."""

from collections.abc import Iterator
from math import inf
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from baccarat_dos.core import SYSTEMS, AtLimit, HouseRules, SystemBet, Table
from baccarat_dos.core.bets import HIGHEST_LIMIT
from baccarat_dos.core.systems import NamedSystem
from baccarat_dos.files.systemfile import read_system

from .commands import run
from .figure import Figure

_HANDS = 99_999_999
_HIGH_TABLE = "--limits=1-1000000 --at-limit=hold"
_FILES = {
    "chop.toml": 'name = "Chop"\nlist = [1, 1, 2, 3]\nside = "oppose"\nwait_for = 2\nmaximum = 50',
    "long.toml": 'name = "Long"\nlist = [1, 2]\nstrike = 1',  # with Hold, its list grows without end
}
_TURNS = 4
_MOST_AGAINST_MARTINGALE = 1.15
_MOST_GROWTH = 12


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        for name, text in _FILES.items():
            (Path(folder) / name).write_text(text)
        yield from _against_martingale(folder)
        for system in (SYSTEMS["oscar"], read_system(Path(folder) / "long.toml")):
            growth = median(
                _plain_seconds(system, 500_000) / _plain_seconds(system, 50_000) for _ in range(3)
            )
            reading = f"{growth:.1f}x (target {_MOST_GROWTH}x)"
            yield Figure(f"{system.label} held, plain: ten times the hands", reading, growth <= _MOST_GROWTH)


def _against_martingale(folder: str) -> Iterator[Figure]:
    """The systems take turns, and each one's best counts. That leaves out compiling."""
    systems = [*SYSTEMS, "chop.toml", "labouchere@count", f"oscar {_HIGH_TABLE}", f"long.toml {_HIGH_TABLE}"]
    best = dict.fromkeys(systems, inf)
    for _ in range(_TURNS):
        for system in systems:
            command = f"simulate --seed=1 --player=1 --hands={_HANDS} --engine=fast --threads=1"
            best[system] = min(best[system], run(f"{command} --system={system}", folder=folder).cpu)
    for system, seconds in best.items():
        ratio = seconds / best["martingale"]
        reading = f"{seconds:.2f} s, {ratio:.2f}x Martingale's (target {_MOST_AGAINST_MARTINGALE}x)"
        yield Figure(system.replace(_HIGH_TABLE, "held"), reading, ratio <= _MOST_AGAINST_MARTINGALE)


def _plain_seconds(system: NamedSystem, hands: int) -> float:
    """The CPU time for the hands alone, since starting up would hide how it grows."""
    rules = HouseRules(maximum=HIGHEST_LIMIT)
    table = Table(Random(1), rules=rules)
    table.place(SystemBet(system, at_limit=AtLimit.HOLD, rules=rules))
    started = process_time()
    table.play(hands)
    return process_time() - started
