"""Time and memory to read recorded shoes, in each format and beside version 1.3.0. It needs Linux and git."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font

from . import memory
from .commands import run
from .figure import Figure
from .released import side_by_side, unpack

MOST_GROWTH = 13  # for ten times the shoes
_COMMIT = "ff52892"  # of 1.3.0
_TURNS = 5
_MOST_TIME = 1.0  # against 1.3.0's
_MOST_WORKBOOK_TIME = 0.2
_MOST_EXTRA_MB = 15  # for empty cells and rows, which make the file itself bigger
_LAST_ROW = 1_048_576
_LAST_COLUMN = 16_384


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
    yield from _beside_1_3_0(shoes[:10_000])
    yield from _empty_formats(shoes[:120])
    for name, write in FORMATS.items():
        (brief, small), (long, large) = (_read(write, shoes[:count]) for count in (10_000, 100_000))
        reading = f"{brief:.1f} and {long:.1f} s; {small:.0f} and {large:.0f} MB"
        yield Figure(name, reading, max(long / brief, large / small) <= MOST_GROWTH)


def _own_log(path: Path, shoes: list[str]) -> None:
    """As many hands, whose every card is checked when they are read."""
    run(f"simulate --hands={sum(map(len, shoes))} --banker=25 --seed=1 --engine=plain --log={path}")


def _beside_1_3_0(shoes: list[str]) -> Iterator[Figure]:
    writers = FORMATS | {"Our own log": _own_log}
    with TemporaryDirectory() as name:
        folder = Path(name)
        released = unpack(_COMMIT, folder / "released")
        for place, (title, write) in enumerate(writers.items()):
            write(file := folder / f"{place}.shoes", shoes)
            pairs = side_by_side(f"streaks --hands=1 --recorded={file}", released, _TURNS)
            time = median(new.cpu / old.cpu for old, new in pairs)
            seconds = median(new.cpu for _, new in pairs)
            most = _MOST_WORKBOOK_TIME if write is _workbook else _MOST_TIME
            yield Figure(title, f"{seconds:.1f} s: {time:.2f}x 1.3.0's (target {most}x)", time <= most)


def _empty_formats(shoes: list[str]) -> Iterator[Figure]:
    """The same hands in a plain workbook, and in two with formats on cells or rows that are empty."""
    _, plain = _read(_hands_in_a_workbook, shoes)
    for title, write in (
        (
            "Workbook, with formats in the last column",
            partial(_hands_in_a_workbook, far_cells=True),
        ),
        ("Workbook, with formats down to the last row", partial(_hands_in_a_workbook, far_rows=True)),
    ):
        seconds, megabytes = _read(write, shoes)
        reading = f"{seconds:.1f} s; {megabytes:.0f} MB, and {plain:.0f} MB without them"
        yield Figure(title, reading, megabytes <= plain + _MOST_EXTRA_MB)


def _hands_in_a_workbook(
    path: Path, shoes: list[str], *, far_cells: bool = False, far_rows: bool = False
) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    empty = WriteOnlyCell(sheet)
    empty.font = Font(bold=True)
    rows = [line.split(",") for line in _csv(shoes).split()]
    for row in rows:
        padding = [None] * (_LAST_COLUMN - len(row) - 1) + [empty] if far_cells else []
        sheet.append([*row, *padding])
    for _ in range(_LAST_ROW - len(rows) if far_rows else 0):
        sheet.append([empty])
    book.save(path)


def _read(write: Callable[[Path, list[str]], object], shoes: list[str]) -> tuple[float, float]:
    with TemporaryDirectory() as folder:
        write(path := Path(folder) / "shoes", shoes)
        command = [sys.executable, "-m", memory.__name__, "streaks", "--hands=1", f"--recorded={path}"]
        started = perf_counter()
        done = subprocess.run(command, capture_output=True, text=True)
    if f"read {len(shoes):,} shoes, {80 * len(shoes):,} hands" not in done.stderr:
        raise RuntimeError(done.stderr)
    return perf_counter() - started, float(done.stdout.split()[-1])
