"""The real window, full screen with its tube on, in turns with version 1.3.0. It needs Linux and git."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from compileall import compile_dir
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from .commands import ROOT
from .figure import Figure
from .released import unpack

_COMMIT = "ff52892"  # of 1.3.0
_PROBE = Path(__file__).with_name("window_probe.py")
_TURNS = {"start": 9, "frames": 5, "rest": 3}
# Each figure's name and unit, and the most that it may be against 1.3.0's.
_TARGETS = {
    "whole_screen": ("the whole screen", "ms", 0.6),
    "card_median": ("a card's frame, median", "ms", 0.8),
    "card_95": ("a card's frame, 95th percentile", "ms", 0.8),
    "first_key": ("from the start to the first key", "ms", 1.15),
    "megabytes": ("peak memory", "MB", 1.3),
    "waiting": ("waiting for a key", "% of a core", 1.2),
    "at_a_prompt": ("waiting at a prompt", "% of a core", 1.2),
}


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        released = unpack(_COMMIT, Path(folder))
        for code in (released, ROOT):
            compile_dir(code / "baccarat_dos", quiet=1)
        for monitor in ("cga", "amber"):
            for job, turns in _TURNS.items():
                pairs = [_probe_both(released, job, monitor) for _ in range(turns)]
                yield from (_compared(monitor, name, pairs) for name in pairs[0][0])
            runs = _probe(ROOT, "runs", monitor)
            rate, escape = runs["rate"], runs["escape"]
            yield Figure(
                f"{monitor}: a flat-out run", f"{rate:.0%} of the engine's (target 90%)", rate >= 0.9
            )
            yield Figure(f"{monitor}: Esc, worst of 20", f"{escape:.0f} ms (target 100)", escape < 100)


def _compared(monitor: str, name: str, pairs: list[tuple[dict[str, float], dict[str, float]]]) -> Figure:
    label, unit, most = _TARGETS[name]
    old = median(figures[name] for figures, _ in pairs)
    new = median(figures[name] for _, figures in pairs)
    reading = f"{new:.2f} {unit} against {old:.2f}: {new / old:.2f}x (target {most}x)"
    return Figure(f"{monitor}: {label}", reading, new <= most * old)


def _probe_both(released: Path, job: str, monitor: str) -> tuple[dict[str, float], dict[str, float]]:
    """Two games at rest do not compete, so they run at once, at whatever speed the machine then has."""
    with ThreadPoolExecutor(2 if job == "rest" else 1) as pool:
        old, new = pool.map(lambda code: _probe(code, job, monitor), (released, ROOT))
    return old, new


def _probe(code: Path, job: str, monitor: str) -> dict[str, float]:
    """Runs one job on the version whose package is in `code`, with none of the user's own settings."""
    options = ["--fullscreen", "--crt", "--seed=1", f"--monitor={monitor}"]
    with TemporaryDirectory() as home:
        folders = {"PYTHONPATH": str(code), "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
        started = monotonic()
        printed = subprocess.check_output(
            [sys.executable, _PROBE, job, *options], env=os.environ | folders | {"SDL_AUDIODRIVER": "dummy"}
        )
    figures: dict[str, float] = json.loads(printed.splitlines()[0])
    return {"first_key": 1000 * (figures["acted_at"] - started)} if job == "start" else figures
