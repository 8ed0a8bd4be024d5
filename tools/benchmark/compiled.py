"""Whole commands on the compiled engine, against the plain one. It needs Linux and the fast extra."""

import signal
from collections.abc import Iterator
from time import perf_counter, sleep

from .commands import Run, run, start
from .figure import Figure

_MOST_MEGABYTES = 300
_SIMULATE = "simulate --hands=99999999 --banker=25 --tie=5"
# Each with the least that it must gain in CPU time and in wall time.
_JOBS = {
    _SIMULATE: (10, 15),
    "streaks --hands=99999999": (10, 15),
    "compare --sittings=100000 --hands=1000 --bankroll=500": (10, 10),
}


def _run(job: str, engine: str) -> Run:
    return run(f"{job} --seed=1 --json --engine={engine}")


def _seconds_to_answer(after: float) -> float:
    with start(f"{_SIMULATE} --engine=fast") as process:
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
        name = job.split()[0]
        plain = _run(job, "plain")
        fast = _run(job, "fast")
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
