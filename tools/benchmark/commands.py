"""Runs whole commands of the game, and measures them. It needs Linux."""

import os
import subprocess
import sys
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

ROOT = Path(__file__).parents[2]


class Run(NamedTuple):
    """What a command printed, its seconds, and its peak memory, which is never less than this process's."""

    output: bytes
    cpu: float
    wall: float
    megabytes: float


def start(words: str, *, code: Path = ROOT, folder: str | None = None) -> "subprocess.Popen[bytes]":
    """Starts the game whose package is in `code`, with those words, in `folder`."""
    return subprocess.Popen(
        [sys.executable, "-m", "baccarat_dos", *words.split()],
        cwd=folder or code,
        env=os.environ | {"PYTHONPATH": str(code)},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def run(words: str, *, code: Path = ROOT, folder: str | None = None) -> Run:
    started = perf_counter()
    process = start(words, code=code, folder=folder)
    output = process.stdout.read() if process.stdout else b""
    _, process.returncode, used = os.wait4(process.pid, 0)
    if process.returncode:
        raise RuntimeError(f"This failed: baccarat-dos {words}")
    return Run(output, used.ru_utime + used.ru_stime, perf_counter() - started, used.ru_maxrss / 1024)
