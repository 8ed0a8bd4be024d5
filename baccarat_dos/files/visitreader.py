"""Reads a log folder's visits, as any version wrote them, or as a spreadsheet has saved them since."""

import csv
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from ..analysis.visits import Visit
from ..core import InputError
from ..core.messages import counted, reason, shortened
from .paths import fault_in_folders, is_not_a_folder
from .recorded.cells import holds
from .recorded.recording import RowError
from .recorded.rows import sheets_of
from .textfile import open_text
from .visitlog import VISITS_VERSION

DATE_ORDERS = {"day-first": "%d %m", "month-first": "%m %d"}
_MOST_BYTES = 50_000_000
_NEEDED = {"start", "seconds", "hands"}
_DAY_ZERO = datetime(1899, 12, 30)  # of a spreadsheet that shows a time as a number


def read_visits(folder: Path, warn: Callable[[str], object], date_order: str | None = None) -> list[Visit]:
    if is_not_a_folder(folder):
        raise InputError(f"{folder} is a file. Give the folder that it is in.")
    try:
        names = sorted(path.name for path in folder.iterdir())
    except OSError as error:
        cause = fault_in_folders(folder) or reason(error)
        raise InputError(f"Cannot read the folder {folder}: {cause}.") from error
    files = [name for name in names if re.fullmatch(r"(?i)visits(-[0-9]+)?\.csv", name)]
    others = [name for name in names if name.lower().startswith("visits") and name not in files]
    if others and not files:
        raise InputError(f"{folder} has no visits.csv. Save {others[0]} as CSV, under that name.")
    if not files and not any(name.startswith("hands-") for name in names):
        raise InputError(f"{folder} has no visits.csv. Give the folder that --log-dir named.")
    for name in others:
        warn(f"{folder / name} is not read: only visits.csv, visits-2.csv and so on are.")
    return [visit for name in files for visit in _visits_in(folder / name, warn, date_order)]


def _visits_in(path: Path, warn: Callable[[str], object], date_order: str | None) -> list[Visit]:
    rows = _rows_of(path)
    readings: list[dict[int, Visit]] = []
    for order in [date_order] if date_order else DATE_ORDERS.values():
        readings.append({})
        for line, row in rows.items():
            with suppress(ValueError, OverflowError):
                readings[-1][line] = _visit(row, order)
    visits, other = sorted(readings, key=len)[-1], min(readings, key=len)
    for line in rows if len(other) == len(visits) else ():  # one day past the 12th settles the order
        if visits.get(line) != other.get(line):
            flags = " or ".join(f"--dates {name}" for name in DATE_ORDERS)
            raise InputError(f'{path}, line {line}: "{rows[line]["start"]}" could be two dates. Give {flags}')
    for line, row in {} if visits else rows.items():
        if row["hands"] and not any(holds(_time, row["start"], order) for order in DATE_ORDERS.values()):
            wanted = "a date and time in figures, such as 2026-05-01 09:31"
            raise InputError(f'{path}, line {line}: "{shortened(row["start"])}" is not {wanted}.')
    if left_out := [f"line {line}" for line in rows if line not in visits]:
        places = ", ".join(left_out[:5]) + ", ..." * bool(left_out[5:])
        warn(f"{path}: left out {counted(len(left_out), 'row')} with no whole visit: {places}")
    return list(visits.values())


def _rows_of(path: Path) -> dict[int, dict[str, str]]:
    """The cells of each line below the header, by their columns' names."""
    names: list[str] = []
    rows = {}
    try:
        with open_text(path, _MOST_BYTES) as file:
            sheet = sheets_of(file)[0]
            for row in sheet.rows:
                if set(lowered := [cell.lower() for cell in row.cells]) >= _NEEDED:
                    names = lowered
                elif names:
                    rows[row.line] = {name: row.cell(at) for at, name in enumerate(names)}
    except (RowError, csv.Error, RecursionError) as error:
        raise InputError(f"{path} cannot be read as CSV: {error.args[-1]}") from None
    if sheet.sample and not names:
        raise InputError(f"{path} has no header with start, seconds and hands.")
    for line, cells in rows.items():
        if re.fullmatch("[0-9]", version := cells.get("version", "")) and int(version) > VISITS_VERSION:
            raise InputError(f"{path}, line {line}: it is from a newer version of the game.")
    return rows


def _visit(row: dict[str, str], date_order: str) -> Visit:
    """Raises ValueError for a row that is torn, or is no visit."""
    for last in row.keys() & {"version", "lines"}:  # each version's last cell
        _whole(row[last])
    start, seconds, hands = _time(row["start"], date_order), _whole(row["seconds"]), _whole(row["hands"])
    begun = finished = 0 if row.get("mode", "").lower() == "table" else None
    if row.keys() >= {"begun", "finished"}:
        begun, finished = _whole(row["begun"]), _whole(row["finished"])
    best = _cents(row["best"]) if row.get("best") else None
    return Visit(start.isoformat(timespec="seconds"), seconds, hands, begun, finished, best)


def _cents(cell: str) -> int:
    """Either mark may group thousands, since a fraction has at most two figures."""
    found = re.fullmatch(r"([0-9]+|[0-9]{1,3}(?:[,.' ][0-9]{3})+)(?:[,.]([0-9]{1,2}))?", cell.strip("$€£ "))
    if not found:
        raise ValueError(cell)
    return int(re.sub(r"\D", "", found[1]) + (found[2] or "").ljust(2, "0"))


def _whole(cell: str) -> int:
    whole, fraction = divmod(_cents(cell), 100)
    if fraction or whole > 10**15:
        raise ValueError(cell)
    return whole


def _time(cell: str, date_order: str) -> datetime:
    if re.fullmatch(r"[0-9]{5}[.,][0-9]+", cell):
        return _DAY_ZERO + timedelta(seconds=round(float(cell.replace(",", ".")) * 86_400))
    found = re.fullmatch(
        r"(?i)(\d+)([-/.])(\d+)\2(\d+)[T, ]+(\d+):(\d\d)(?::(\d\d))? ?(?:([ap])\.?m\.?)?", cell
    )
    if not found:
        raise ValueError(cell)
    first, mark, second, third, hour, minute, seconds, half = found.groups()
    year = "%Y" if len(third) == 4 else "%y"
    form = (
        "%Y %m %d" if len(first) == 4 else f"{DATE_ORDERS['day-first'] if mark == '.' else date_order} {year}"
    )
    hours = int(hour) % 12 + 12 * (half.lower() == "p") if half else int(hour)
    date = datetime.strptime(f"{first} {second} {third}", form)
    return date.replace(hour=hours, minute=int(minute), second=int(seconds or 0))
