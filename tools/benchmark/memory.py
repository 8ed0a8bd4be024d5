"""The peak memory of `simulate`, at one million hands and at ten. It needs Linux or macOS."""

import os
import subprocess
import sys
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from time import perf_counter

from .figure import Figure

NOISE_MB = 1.0


def megabytes(max_rss: int) -> float:
    return max_rss / (2**20 if sys.platform == "darwin" else 2**10)


def measure() -> Iterator[Figure]:
    for name, logged in (("Memory, 1 and 10 million hands", False), ("The same with --log", True)):
        (small, seconds), (large, _) = (_simulate(hands, logged) for hands in (1_000_000, 10_000_000))
        reading = f"{small:.1f} and {large:.1f} MB; the million takes {seconds:.1f} s"
        yield Figure(name, reading, large <= small + NOISE_MB)


def _simulate(hands: int, logged: bool) -> tuple[float, float]:
    command = [sys.executable, "-m", "baccarat_dos", "simulate", f"--hands={hands}", "--banker=25"]
    with TemporaryDirectory() as folder:
        started = perf_counter()
        log = [f"--log={folder}/log.csv"] if logged else []
        process = subprocess.Popen(command + log, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise RuntimeError(f"simulate failed with wait status {status}")
        return megabytes(usage.ru_maxrss), perf_counter() - started
