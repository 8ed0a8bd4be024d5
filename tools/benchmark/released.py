"""Whole commands, beside the same of version 1.2.0. It needs Linux, two cores, git and the fast extra."""

import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from .commands import ROOT, Run, run
from .figure import Figure

_COMMIT = "000b03f"  # of 1.2.0
_TURNS = 9
_MOST_MEMORY = 1.1

_PLAIN = "simulate --engine=plain --player=1 --hands=1000000"
_ASKED = "simulate --engine=plain --player=1 --hands=500000"
_FAST = "--engine=fast --threads=1"
# Each job's command, and the most CPU time that it may take against 1.2.0's.
_JOBS = {
    **{
        name: (f"{_PLAIN} --system={name}", 1.1)
        for name in ("best-bet", "dalembert", "martingale", "thirty-one")
    },
    "The default showdown": ("compare", 1.1),
    "--log": (f"{_PLAIN} --log=log.csv", 1.1),
    **{
        name: (f"{_ASKED} --system={name}", 2.0)
        for name in ("cancellation", "triple-cancellation", "labouchere", "oscar", "card-count")
    },
    "oscar, held at $1,000,000": (f"{_ASKED} --system=oscar --limits=1-1000000 --at-limit=hold", 2.0),
    "martingale, fast": (f"simulate {_FAST} --player=1 --hands=99999999 --system=martingale", 1.1),
    "A showdown, fast": (f"compare {_FAST} --sittings=30000 --hands=1000 --bankroll=500", 1.1),
}


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        released = unpack(_COMMIT, Path(folder))
        for name, (command, most) in _JOBS.items():
            yield _race(name, f"{command} --seed=1 --json", released, most)


def unpack(commit: str, folder: Path) -> Path:
    """Puts that version of the game in the folder."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
    ZipFile(BytesIO(archive)).extractall(folder)
    return folder


def side_by_side(command: str, released: Path, turns: int) -> list[tuple[Run, Run]]:
    """Runs it in that version and in this at once, so that a change in the machine's speed affects both."""
    with ThreadPoolExecutor(2) as pool:
        runs = (pool.map(partial(_run_afresh, command), (released, ROOT)) for _ in range(turns))
        return [(old, new) for old, new in runs]


def _race(name: str, command: str, released: Path, most: float) -> Figure:
    pairs = side_by_side(command, released, _TURNS)
    time = median(new.cpu / old.cpu for old, new in pairs)
    memory = median(new.megabytes / old.megabytes for old, new in pairs)
    seconds = median(new.cpu for _, new in pairs)
    reading = f"{seconds:.2f} s: {time:.2f}x (target {most}x); memory {memory:.2f}x (target {_MOST_MEMORY}x)"
    return Figure(name, reading, time <= most and memory <= _MOST_MEMORY)


def _run_afresh(command: str, code: Path) -> Run:
    with TemporaryDirectory() as folder:
        return run(command, code=code, folder=folder)
