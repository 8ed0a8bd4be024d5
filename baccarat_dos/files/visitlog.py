"""A folder with a new log for each start, and a row for each visit. It never grows past its cap."""

import os
import re
from collections.abc import Callable
from datetime import datetime
from io import FileIO
from pathlib import Path

from ..analysis.visits import Visit
from ..core import InputError
from ..core.messages import FileError, reason
from ..core.money import decimal
from ..core.table import Batch
from .handlog import HandLog
from .writing import LogFile, append_rows, free_name, numbered_names

MOST_HANDS_A_VISIT = 10_000
MOST_BYTES = 500_000_000
VISITS_HEADER = "start,seconds,mode,hands,result,version,begun,finished,best,log,first_line,lines"
_HEADER_ROW = f"{VISITS_HEADER}\n".encode()
_OUR_ROW = re.compile(rb"[-0-9]+T[-+:0-9]+,[0-9]+,[a-z]+,[0-9]+,-?[0-9]+\.[0-9]{2},2(,[-.a-z0-9]*){6}")
_TAIL_BYTES = 300  # enough for a whole row and a torn one
VISITS_VERSION = 2
_KEPT_FOR_VISITS = 0.02  # the share of the cap that hands may not take


class _CappedFile(LogFile):
    """A log file that takes `room` bytes at most."""

    def __init__(self, path: Path, room: int) -> None:
        super().__init__(path)
        self._room = room

    def append(self, rows: bytes) -> int:
        self._room -= len(rows)
        if self._room < 0:
            self.fault = "the folder is full"
            return 0
        return super().append(rows)


class LogFolder:
    """Logs hands and visits. Once the folder exists, no fault stops the game: each goes to `on_fault`."""

    def __init__(self, folder: Path, start: datetime, on_fault: Callable[[str], object]) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            used = sum(entry.stat().st_size for entry in os.scandir(folder) if entry.is_file())
        except OSError as error:
            cause = "it is not a folder" if isinstance(error, FileExistsError) else reason(error)
            raise InputError(f"Cannot use {folder} for logs: {cause}.") from error
        self._log: HandLog | None = None
        self._folder = folder
        self._unwritten = b""  # visits that a full disk refused
        self._on_fault = on_fault
        self._room_for_visits = min(MOST_BYTES - used, round(MOST_BYTES * _KEPT_FOR_VISITS))
        self._logged = 0  # the log's rows from visits that have ended
        self._hands_left = MOST_HANDS_A_VISIT
        self._log_path = free_name(folder / f"hands-{start:%Y-%m-%d-%H%M%S}.csv")
        try:
            room = MOST_BYTES - used - self._room_for_visits
            self._log = HandLog(_CappedFile(self._log_path, room), on_fault)
        except FileError as error:
            on_fault(error.cause)

    def write(self, batch: Batch) -> None:
        """Logs hands, until this visit has had its share of the log."""
        if self._log and self._hands_left:
            kept = batch.profits[: self._hands_left]
            self._hands_left -= len(kept)
            self._log.write(batch._replace(profits=kept))

    def end_visit(self, visit: Visit) -> None:
        """Adds the visit's row, which also says where its hands are in the log."""
        lines = self._log.rows - self._logged if self._log else 0
        first_line = self._logged + 2  # line 1 is the header
        cells = (
            visit.start,
            visit.seconds,
            visit.mode,
            visit.hands,
            decimal(visit.result),
            VISITS_VERSION,
            visit.begun,
            visit.finished,
            decimal(visit.best) if visit.best else "",
            self._log_path.name if lines else "",
            first_line if lines else "",
            lines,
        )
        row = f"{','.join(map(str, cells))}\n".encode()
        self._logged += lines
        self._hands_left = MOST_HANDS_A_VISIT
        self._room_for_visits -= len(row)
        if self._room_for_visits < 0:
            self._on_fault("the folder is full")
        else:
            self._unwritten += row
            self._write_visits()

    def close(self) -> None:
        if self._unwritten:
            self._write_visits()
        if self._log:
            self._log.destination.close()

    def _write_visits(self) -> None:
        path = next(filter(_takes_visits, numbered_names(self._folder / "visits.csv")))
        try:
            with path.open("a+b", buffering=0) as file:
                lead_in = _lead_in(file)
                written, fault = append_rows(file, lead_in + self._unwritten)
                if lead_in:  # which counts as a row, but is no visit
                    written = max(0, written - 1)
                self._unwritten = b"".join(self._unwritten.splitlines(keepends=True)[written:])
                os.fsync(file.fileno())
        except OSError as error:
            fault = reason(error)
        if fault:
            self._on_fault(fault)


def _lead_in(file: FileIO) -> bytes:
    """What must go before more rows: the header, or the end of a row that a power cut tore."""
    size = file.seek(0, os.SEEK_END)
    if not size:
        return _HEADER_ROW
    file.seek(-1, os.SEEK_END)
    return b"" if file.read(1) == b"\n" else b"\n"


def _takes_visits(path: Path) -> bool:
    """Whether it is new, or is as we wrote it and open in no spreadsheet, which would save over our rows."""
    if not os.path.lexists(path):
        return True
    libreoffice_lock = path.with_name(f".~lock.{path.name}#")
    try:
        if not path.is_file() or libreoffice_lock.exists():
            return False
        with path.open("r+b") as file:  # Excel forbids this
            heading = file.read(len(_HEADER_ROW))
            size = file.seek(0, os.SEEK_END)
            file.seek(max(len(heading), size - _TAIL_BYTES))
            *whole_rows, _torn_row = file.read().split(b"\n")
    except OSError:
        return False
    if heading not in (b"", _HEADER_ROW):
        return False
    return not whole_rows or bool(_OUR_ROW.fullmatch(whole_rows[-1]))
