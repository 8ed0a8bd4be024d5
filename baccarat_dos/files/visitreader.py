"""Reads a log folder's visits, as any version wrote them, or as a spreadsheet has saved them since."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from ..analysis.visits import Visit
from ..core import InputError
from ..core.messages import counted, reason, shortened
from .paths import fault_in_folders, is_not_a_folder
from .textfile import INVISIBLE, SEPARATOR_HINT, ZERO_RUN, read_whole
from .visitlog import VISITS_HEADER, VISITS_VERSION

DATE_ORDERS = {"day-first": "%d %m", "month-first": "%m %d"}
_MOST_BYTES = 50_000_000
_SEPARATORS = ",;\t|"
_NEEDED = {"start", "seconds", "hands"}
_MOST_LINES_NAMED = 5
_LARGEST_COUNT = 10**15
_DAY_ZERO = datetime(1899, 12, 30)  # of a spreadsheet that shows a time as a number
_SECONDS_A_DAY = 86_400
_DATE_AND_TIME = re.compile(
    r"(\d+)([-/.])(\d+)\2(\d+)"  # three numbers, with the same mark between them
    r"[T, ]+(\d+):(\d\d)(?::(\d\d))?"  # the time, perhaps with seconds
    r" ?(?:([ap])\.?m\.?)?",
    re.IGNORECASE,
)
_AMOUNT = re.compile(
    r"(?P<whole>[0-9]+|[0-9]{1,3}(?:[,.' ][0-9]{3})+)"  # either mark may group thousands,
    r"(?:[,.](?P<fraction>[0-9]{1,2}))?"  # since a fraction has at most two figures
)

_OUR_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:")
_ALL_NAMES = VISITS_HEADER.split(",")
_NAMES_BY_VERSION = {"1": _ALL_NAMES[: _ALL_NAMES.index("version") + 1], "2": _ALL_NAMES}

_Place = tuple[int, int]  # a row's line, which damage may make it share, and its number among the rows
_Rows = dict[_Place, dict[str, str]]  # and then by the column's name


def read_visits(folder: Path, warn: Callable[[str], object], date_order: str | None = None) -> list[Visit]:
    """Reads visits.csv, visits-2.csv and so on. `date_order` is a value of DATE_ORDERS, if it is known.

    Each row or file that cannot be read is named to `warn`. If no file can be, that is an InputError.
    """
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
        raise InputError(f"{folder} has no visits.csv. Give the folder that you gave to --log-dir.")
    for name in others:
        warn(f"{folder / name} is not read: only visits.csv, visits-2.csv and so on are.")
    visits = []
    faults = []
    for name in files:
        try:
            visits += _visits_in(folder / name, warn, date_order)
        except InputError as fault:
            faults.append(fault)
    none_was_read = len(faults) == len(files)
    last_fault = faults.pop() if faults and none_was_read else None
    for each in faults:
        warn(f"Left out a whole file. {each}")
    if last_fault:
        raise last_fault
    return visits


def _visits_in(path: Path, warn: Callable[[str], object], date_order: str | None) -> list[Visit]:
    rows = _rows_of(path)
    newer = [place for place, row in rows.items() if _is_newer(row)]
    for place in newer:
        del rows[place]
    visits = _read_in_order(rows, date_order) if date_order else _read_in_either_order(path, rows)
    if newer and not visits:
        raise InputError(f"{path}, line {newer[0][0]}: it is from a newer version of the game.")
    if not visits:
        _check_dates(path, rows)
    _name_what_is_left_out(path, newer, "from a newer version of the game", warn)
    unread = [place for place in rows if place not in visits]
    _name_what_is_left_out(path, unread, "with no whole visit", warn)
    return list(visits.values())


def _is_newer(row: dict[str, str]) -> bool:
    version = row.get("version", "")
    return bool(re.fullmatch("[0-9]", version)) and int(version) > VISITS_VERSION and _is_a_time(row["start"])


def _name_what_is_left_out(path: Path, places: list[_Place], why: str, warn: Callable[[str], object]) -> None:
    lines = sorted({line for line, _ in places})
    if lines:
        named = [f"line {line}" for line in lines[:_MOST_LINES_NAMED]]
        if lines[_MOST_LINES_NAMED:]:
            named.append("...")
        warn(f"{path}: left out {counted(len(lines), 'row')} {why}: {', '.join(named)}")


def _read_in_order(rows: _Rows, date_order: str) -> dict[_Place, Visit]:
    """The visit in each row that has one, with dates read in that order."""
    visits = {}
    for place, row in rows.items():
        with suppress(ValueError, OverflowError):
            visits[place] = _visit(row, date_order)
    return visits


def _read_in_either_order(path: Path, rows: _Rows) -> dict[_Place, Visit]:
    """Reads dates in the order that suits more rows. If that leaves one in doubt, it refuses the file."""
    day_first = _read_in_order(rows, DATE_ORDERS["day-first"])
    month_first = _read_in_order(rows, DATE_ORDERS["month-first"])
    if len(day_first) != len(month_first):  # one day past the 12th settles the order
        return max(day_first, month_first, key=len)
    for (line, place), row in rows.items():
        if day_first.get((line, place)) != month_first.get((line, place)):
            flags = " or ".join(f"--dates {name}" for name in DATE_ORDERS)
            raise InputError(f'{path}, line {line}: "{row["start"]}" could be two dates. Give {flags}')
    return day_first


def _check_dates(path: Path, rows: _Rows) -> None:
    """Refuses the first row that has hands, and a start that cannot be read in either order."""
    for (line, _), row in rows.items():
        if row["hands"] and not _is_a_time(row["start"]):
            wanted = "a date and time in figures, such as 2026-05-01 09:31"
            raise InputError(f'{path}, line {line}: "{shortened(row["start"])}" is not {wanted}.')


def _is_a_time(cell: str) -> bool:
    for order in DATE_ORDERS.values():
        with suppress(ValueError, OverflowError):
            _time(cell, order)
            return True
    return False


def _rows_of(path: Path) -> _Rows:
    """The cells of each row below the header, by their columns' names."""
    try:
        found = list(_cells_by_line(read_whole(path, most_bytes=_MOST_BYTES)))
    except csv.Error as error:
        raise InputError(f"{path} cannot be read as CSV: {error}.") from None
    names: list[str] = []
    rows = {}
    for place, (line, cells) in enumerate(found):
        lowered = [cell.lower() for cell in cells]
        if _NEEDED.issubset(lowered):
            names = lowered
            continue
        could_be_torn = VISITS_HEADER.startswith(",".join(names))
        own_names = _names_by_version(cells) if could_be_torn else []
        if own_names or names:
            rows[line, place] = _cells_by_name(cells, own_names or names)
    if found and not names and not rows:
        raise InputError(f"{path} has no header with start, seconds and hands.")
    if not names:  # what stands where the header was is named too
        rows = {(line, place): _cells_by_name([], []) for place, (line, _) in enumerate(found)} | rows
    return rows


def _cells_by_line(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty. Lines are split one by one, so that damage to one costs no other."""
    text = unicodedata.normalize("NFKC", INVISIBLE.sub("", text))
    separator = max(_SEPARATORS, key=text.count)
    for number, line in enumerate(text.split("\n"), 1):
        pieces = ZERO_RUN.split(line)
        if pieces[1:]:
            yield number, []  # the row that a power cut lost
        for piece in pieces:
            (row,) = csv.reader([piece.replace("\0", "?")], delimiter=separator, skipinitialspace=True)
            cells = [cell.strip() for cell in row]
            if any(cells) and not SEPARATOR_HINT.fullmatch(piece[:20]):
                yield number, cells


def _names_by_version(cells: list[str]) -> list[str]:
    """The names of a row as we wrote it, which says its own version, and so needs no header."""
    version = dict(zip(_ALL_NAMES, cells, strict=False)).get("version", "")
    names = _NAMES_BY_VERSION.get(version, [])
    return names if len(cells) == len(names) else []


def _cells_by_name(cells: list[str], names: list[str]) -> dict[str, str]:
    """A row that is two run together comes back empty."""
    is_two_rows = sum(bool(_OUR_TIME.search(cell)) for cell in cells) > 1 and any(cells[len(names) :])
    if is_two_rows or not names:
        return dict.fromkeys(_NEEDED, "")
    return dict(zip(names, cells + [""] * len(names), strict=False))


def _visit(row: dict[str, str], date_order: str) -> Visit:
    """Reads a row. It raises ValueError if the row is torn, or is no visit."""
    for last_column in ("version", "lines"):  # of each version, which a torn row lacks
        if last_column in row:
            _whole(row[last_column])
    begun = finished = None
    if "begun" in row and "finished" in row:
        begun = _whole(row["begun"])
        finished = _whole(row["finished"])
    elif row.get("mode", "").lower() == "table":  # no challenge was played
        begun = finished = 0
    return Visit(
        start=_time(row["start"], date_order).isoformat(timespec="seconds"),
        seconds=_whole(row["seconds"]),
        hands=_whole(row["hands"]),
        begun=begun,
        finished=finished,
        best=_cents(row["best"]) if row.get("best") else None,
        mode=row.get("mode", "").lower(),
    )


def _cents(cell: str) -> int:
    """Reads an amount such as $1,200.25 or 1.200,25 as hundredths."""
    found = _AMOUNT.fullmatch(cell.strip("$€£ "))
    if not found:
        raise ValueError(cell)
    whole = re.sub(r"\D", "", found["whole"])
    hundredths = (found["fraction"] or "").ljust(2, "0")
    return int(whole + hundredths)


def _whole(cell: str) -> int:
    whole, fraction = divmod(_cents(cell), 100)
    if fraction or whole > _LARGEST_COUNT:
        raise ValueError(cell)
    return whole


def _time(cell: str, date_order: str) -> datetime:
    """Reads a date and time in figures, or a spreadsheet's count of days."""
    if re.fullmatch(r"[0-9]{5}[.,][0-9]+", cell):
        days = float(cell.replace(",", "."))
        return _DAY_ZERO + timedelta(seconds=round(days * _SECONDS_A_DAY))
    found = _DATE_AND_TIME.fullmatch(cell)
    if not found:
        raise ValueError(cell)
    first, mark, second, third, hour, minute, seconds, half = found.groups()
    if len(first) == len("2026"):
        form = "%Y %m %d"
    else:
        order = (
            DATE_ORDERS["day-first"] if mark == "." else date_order
        )  # with points, the day is always first
        year = "%Y" if len(third) == len("2026") else "%y"
        form = f"{order} {year}"
    hours = int(hour)
    if half:
        hours %= 12
        if half.lower() == "p":
            hours += 12
    date = datetime.strptime(f"{first} {second} {third}", form)
    return date.replace(hour=hours, minute=int(minute), second=int(seconds or 0))
