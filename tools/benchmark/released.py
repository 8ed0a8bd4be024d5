"""Whole commands, in turns with the same of version 1.2.0. It needs Linux, git and the fast extra."""

import subprocess
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from .commands import ROOT, Run, run
from .figure import Figure

_COMMIT = "000b03f"  # of 1.2.0
_TURNS = 5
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
        released = Path(folder)
        archive = subprocess.check_output(["git", "archive", "--format=zip", _COMMIT], cwd=ROOT)
        ZipFile(BytesIO(archive)).extractall(released)
        for name, (command, most) in _JOBS.items():
            yield _race(name, f"{command} --seed=1 --json", released, most)


def _race(name: str, command: str, released: Path, most: float) -> Figure:
    """The best of several turns counts, which leaves out compiling and the machine's other work."""
    old: list[Run] = []
    new: list[Run] = []
    for _ in range(_TURNS):
        old.append(_run_afresh(command, released))
        new.append(_run_afresh(command, ROOT))
    old_seconds, new_seconds = (min(each.cpu for each in runs) for runs in (old, new))
    old_memory, new_memory = (min(each.megabytes for each in runs) for runs in (old, new))
    reading = (
        f"{old_seconds:.2f} s, now {new_seconds:.2f}: {new_seconds / old_seconds:.2f}x (target {most}x); "
        f"{old_memory:.1f} MB, now {new_memory:.1f}"
    )
    met = new_seconds <= most * old_seconds and new_memory <= _MOST_MEMORY * old_memory
    return Figure(name, reading, met)


def _run_afresh(command: str, code: Path) -> Run:
    with TemporaryDirectory() as folder:
        return run(command, code=code, folder=folder)
