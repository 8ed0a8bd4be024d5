"""A row for each system and sitting."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import count, islice

from ..core.money import decimal
from .writing import LogFile

HEADER = "system,sitting,hands,stopped,result,wagered,limit_hits,bankroll_needed,version"
_VERSION = 1
_ROWS_A_WRITE = 10_000

SittingRow = tuple[int, str, int, int, int, int]  # the header's columns from hands to bankroll_needed


def _as_text(name: str) -> str:
    """Guards a name that starts like a formula, which a spreadsheet would run."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name


def write_sittings(file: LogFile, systems: Iterable[tuple[str, Iterator[SittingRow]]]) -> None:
    file.append(f"{HEADER}\n".encode())
    for name, sittings in systems:
        text_name = _as_text(name)
        rows = (
            (
                text_name,
                number,
                hands,
                stopped,
                decimal(result),
                decimal(wagered),
                hits,
                decimal(needed),
                _VERSION,
            )
            for number, (hands, stopped, result, wagered, hits, needed) in zip(count(1), sittings)
        )
        while not file.fault and (some := list(islice(rows, _ROWS_A_WRITE))):
            text = StringIO()
            csv.writer(text, lineterminator="\n").writerows(some)
            file.append(text.getvalue().encode())
    file.close()
