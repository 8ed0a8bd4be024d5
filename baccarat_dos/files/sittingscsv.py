"""Writes a showdown's results as CSV, with a row for each system and sitting."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import islice

from ..core.money import decimal
from .writing import LogFile

HEADER = "system,sitting,hands,stopped,result,wagered,limit_hits,bankroll_needed,version"
_VERSION = 1
_ROWS_A_WRITE = 10_000

SittingRow = tuple[int, str, int, int, int, int]  # the header's columns from hands to bankroll_needed


def _as_text(name: str) -> str:
    """Guards a name that starts like a formula, which a spreadsheet would run."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name


def _rows(name: str, sittings: Iterator[SittingRow]) -> Iterator[tuple[object, ...]]:
    system = _as_text(name)
    for number, (hands, stopped, result, wagered, hits, needed) in enumerate(sittings, 1):
        yield (
            system,
            number,
            hands,
            stopped,
            decimal(result),
            decimal(wagered),
            hits,
            decimal(needed),
            _VERSION,
        )


def write_sittings(file: LogFile, systems: Iterable[tuple[str, Iterator[SittingRow]]]) -> None:
    """Writes each named system's sittings until the file has a fault, and closes it."""
    file.append(f"{HEADER}\n".encode())
    for name, sittings in systems:
        rows = _rows(name, sittings)
        while not file.fault and (some := list(islice(rows, _ROWS_A_WRITE))):
            text = StringIO()
            csv.writer(text, lineterminator="\n").writerows(some)
            file.append(text.getvalue().encode())
    file.close()
