"""Whole commands on the compiled engine, against the plain one. It needs Linux and the fast extra."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from time import perf_counter, sleep
from typing import NamedTuple

from .figure import Figure

_MOST_MEGABYTES = 300
_SIMULATE = "simulate --hands=99999999 --banker=25 --tie=5"
# Each with the least that it must gain in CPU time and in wall time.
_JOBS = {
    _SIMULATE: (10, 15),
    "streaks --hands=99999999": (10, 15),
    "compare --sittings=100000 --hands=1000 --bankroll=500": (10, 10),
}


class _Run(NamedTuple):
    output: bytes
    cpu: float
    wall: float
    megabytes: float


def _start(job: str, engine: str) -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-m", "baccarat_dos", *job.split(), "--seed=1", "--json", f"--engine={engine}"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def _run(job: str, engine: str) -> _Run:
    started, process = perf_counter(), _start(job, engine)
    output = process.stdout.read() if process.stdout else b""
    _, process.returncode, used = os.wait4(process.pid, 0)
    return _Run(output, used.ru_utime + used.ru_stime, perf_counter() - started, used.ru_maxrss / 1024)


def _seconds_to_answer(after: float) -> float:
    with _start(_SIMULATE, "fast") as process:
        sleep(after)
        started = perf_counter()
        process.send_signal(signal.SIGINT)
        if process.stdout:
            process.stdout.read(1)
        return perf_counter() - started


def measure() -> Iterator[Figure]:
    _run("streaks --hands=1", "fast")  # so that it is compiled already
    small = _run("simulate --hands=5000000 --banker=25", "fast")
    yield Figure("Memory at 5,000,000 hands", f"{small.megabytes:.0f} MB", small.megabytes < _MOST_MEGABYTES)
    for job, (least_cpu, least_wall) in _JOBS.items():
        name, plain, fast = job.split()[0], _run(job, "plain"), _run(job, "fast")
        yield Figure(
            f"{name}: output", f"{len(fast.output):,} bytes from each", fast.output == plain.output != b""
        )
        for what, slow, quick, least in (
            ("CPU", plain.cpu, fast.cpu, least_cpu),
            ("wall", plain.wall, fast.wall, least_wall),
        ):
            reading = f"{slow:.1f} s and {quick:.2f} s: {slow / quick:.1f}x (target {least}x)"
            yield Figure(f"{name}: {what} time, plain and fast", reading, slow >= least * quick)
        yield Figure(
            f"{name}: memory",
            f"{fast.megabytes:.0f} MB (target {_MOST_MEGABYTES})",
            fast.megabytes < _MOST_MEGABYTES,
        )
    worst = max(map(_seconds_to_answer, (0.3, 1.2, 1.4, 1.6, 1.8)))
    yield Figure("Ctrl-C, worst of 5", f"{worst:.3f} s to answer (target 0.2)", worst < 0.2)
