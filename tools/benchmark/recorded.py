"""Time and memory to read 10,000 and 100,000 recorded shoes of 80 hands, in each format. It needs Linux."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from openpyxl import Workbook

from . import memory
from .figure import Figure

MOST_GROWTH = 13  # for ten times the shoes


def _csv(shoes: list[str]) -> str:
    rows = (f"{at},{hand},{won}\n" for at, shoe in enumerate(shoes) for hand, won in enumerate(shoe, 1))
    return "shoe,hand,winner\n" + "".join(rows)


def _workbook(path: Path, shoes: list[str]) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for shoe in shoes:
        sheet.append(list(shoe))
    book.save(path)


FORMATS: dict[str, Callable[[Path, list[str]], object]] = {
    "Text, a shoe a line": lambda path, shoes: path.write_text("\n".join(shoes)),
    "CSV, a hand a row": lambda path, shoes: path.write_text(_csv(shoes)),
    "JSON Lines, a shoe a line": lambda path, shoes: path.write_text(
        "\n".join(json.dumps({"results": list(shoe)}) for shoe in shoes)
    ),
    "JSON, an object a hand": lambda path, shoes: path.write_text(
        json.dumps([[{"winner": won} for won in shoe] for shoe in shoes])
    ),
    "Workbook, a shoe a row and a hand a cell": _workbook,
}


def measure() -> Iterator[Figure]:
    random = Random(1)
    shoes = ["".join(random.choices("BPT", (46, 45, 9), k=80)) for _ in range(100_000)]
    for name, write in FORMATS.items():
        (brief, small), (long, large) = (_read(write, shoes[:count]) for count in (10_000, 100_000))
        reading = f"{brief:.1f} and {long:.1f} s; {small:.0f} and {large:.0f} MB"
        yield Figure(name, reading, max(long / brief, large / small) <= MOST_GROWTH)


def _read(write: Callable[[Path, list[str]], object], shoes: list[str]) -> tuple[float, float]:
    with TemporaryDirectory() as folder:
        write(path := Path(folder) / "shoes", shoes)
        command = [sys.executable, "-m", memory.__name__, "streaks", "--hands=1", f"--recorded={path}"]
        started = perf_counter()
        done = subprocess.run(command, capture_output=True, text=True)
    if f"read {len(shoes):,} shoes, {80 * len(shoes):,} hands" not in done.stderr:
        raise RuntimeError(done.stderr)
    return perf_counter() - started, float(done.stdout.split()[-1])
