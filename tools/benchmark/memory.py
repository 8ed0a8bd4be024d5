"""The peak memory of `simulate`, at one million hands and at ten. It needs Linux."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from baccarat_dos.cli import main

from .figure import Figure

NOISE_MB = 1.0


def peak_megabytes() -> float:
    """Not from getrusage: its peak starts at that of the parent process, which would hide any growth."""
    words = Path("/proc/self/status").read_text().split()
    return int(words[words.index("VmHWM:") + 1]) / 1024


def measure() -> Iterator[Figure]:
    for name, logged in (("Memory, 1 and 10 million hands", False), ("The same with --log", True)):
        (small, seconds), (large, _) = (_simulate(hands, logged) for hands in (1_000_000, 10_000_000))
        reading = f"{small:.1f} and {large:.1f} MB; the million takes {seconds:.1f} s"
        yield Figure(name, reading, large <= small + NOISE_MB)


def _simulate(hands: int, logged: bool) -> tuple[float, float]:
    command = [
        sys.executable,
        "-m",
        __name__,
        "simulate",
        f"--hands={hands}",
        "--banker=25",
        "--engine=plain",
    ]
    with TemporaryDirectory() as folder:
        started = perf_counter()
        output = subprocess.check_output(command + ([f"--log={folder}/log.csv"] if logged else []))
        return float(output.split()[-1]), perf_counter() - started


if __name__ == "__main__":
    status = main()
    print(peak_megabytes())
    sys.exit(status)
