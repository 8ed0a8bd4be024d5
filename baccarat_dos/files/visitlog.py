"""A folder with a new log for each start, and a row for each visit. It never grows past its cap."""

import os
from collections.abc import Callable
from datetime import datetime
from itertools import count
from pathlib import Path

from ..core import InputError
from ..core.messages import FileError, reason
from ..core.money import decimal
from ..core.table import Batch
from .handlog import HandLog
from .writing import LogFile, append_rows

MOST_HANDS_A_VISIT = 10_000
MOST_BYTES = 500_000_000
VISITS_HEADER = "start,seconds,mode,hands,result,version"
_VISITS_VERSION = 1
_KEPT_FOR_VISITS = 0.02  # the share of the cap that hands may not take


class _CappedFile(LogFile):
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

    def __init__(self, folder: Path, now: Callable[[], datetime], on_fault: Callable[[str], object]) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            used = sum(entry.stat().st_size for entry in os.scandir(folder) if entry.is_file())
        except OSError as error:
            cause = "it is not a folder" if isinstance(error, FileExistsError) else reason(error)
            raise InputError(f"Cannot use {folder} for logs: {cause}.") from error
        self._log: HandLog | None = None
        self._visits = folder / "visits.csv"
        self._now = now
        self._on_fault = on_fault
        self._room_for_visits = min(MOST_BYTES - used, round(MOST_BYTES * _KEPT_FOR_VISITS))
        self.begin_visit()
        try:
            room = MOST_BYTES - used - self._room_for_visits
            self._log = HandLog(_CappedFile(self._free_name(folder), room), on_fault)
        except FileError as error:
            on_fault(error.cause)

    def begin_visit(self) -> None:
        self._start = self._now()
        self._hands_left = MOST_HANDS_A_VISIT

    def write(self, batch: Batch) -> None:
        if self._log and self._hands_left:
            kept = batch.profits[: self._hands_left]
            self._hands_left -= len(kept)
            self._log.write(batch._replace(profits=kept))

    def end_visit(self, seconds: float, mode: str, hands: int, result: int) -> None:
        start = self._start.isoformat(timespec="seconds")
        row = f"{start},{round(seconds)},{mode},{hands},{decimal(result)},{_VISITS_VERSION}\n".encode()
        self._room_for_visits -= len(row)
        try:
            fault = "the folder is full" if self._room_for_visits < 0 else self._append_visit(row)
        except OSError as error:
            fault = reason(error)
        if fault:
            self._on_fault(fault)

    def close(self) -> None:
        if self._log:
            self._log.destination.close()

    def _free_name(self, folder: Path) -> Path:
        stem = f"hands-{self._start:%Y-%m-%d-%H%M%S}"
        paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.csv" for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def _append_visit(self, row: bytes) -> str:
        with self._visits.open("a+b", buffering=0) as file:
            if file.seek(0, os.SEEK_END):
                file.seek(0)
                if VISITS_HEADER.encode() not in file.read(200).replace(b'"', b""):
                    return "visits.csv has other columns"
                file.seek(-1, os.SEEK_END)
                row = row if file.read(1) == b"\n" else b"\n" + row  # a power cut may have torn the last
            else:
                row = f"{VISITS_HEADER}\n".encode() + row
            _, fault = append_rows(file, row)
            os.fsync(file.fileno())
        return fault
