"""The CSV log of hands."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from ..core import HandRecord, InputError
from ..core.errors import reason
from ..core.money import DOLLAR, decimal
from ..core.table import Batch

HEADER = "hand,shoe,player_cards,banker_cards,winner,banker_bet,player_bet,tie_bet,commission,result,profit"


def _row(record: HandRecord) -> str:
    # Cards and figures never need quoting.
    hand, bets = record.hand, record.bets
    return (
        f"{record.number},{record.shoe},{' '.join(map(str, hand.player))},{' '.join(map(str, hand.banker))},"
        f"{record.winner.name.lower()},{bets.banker // DOLLAR},{bets.player // DOLLAR},{bets.tie // DOLLAR},"
        f"{decimal(record.commission)},{decimal(record.result)},{decimal(record.profit)}\n"
    )


class Destination(Protocol):
    """Where rows go. `fault` says why it can take no more."""

    name: str
    fault: str | None

    def append(self, rows: bytes) -> int:
        """Returns how many of the rows it took."""

    def close(self) -> None: ...

    def discard(self) -> None: ...


class LogFile:
    """A new file that is left with whole rows, even by a write that fails half-way."""

    def __init__(self, path: Path, what: str = "log") -> None:
        self.name = str(path)
        self.fault: str | None = None
        self._path = path
        try:
            self._file = path.open("xb", buffering=0)
        except FileExistsError:
            raise InputError(f"{path} already exists, and a {what} never overwrites a file.") from None
        except OSError as error:
            raise InputError(f"Cannot create the {what} {path}: {reason(error)}.") from error

    def append(self, rows: bytes) -> int:
        written = 0
        try:
            while written < len(rows):
                written += self._file.write(rows[written:])
        except OSError as error:
            torn = written - (rows.rfind(b"\n", 0, written) + 1)
            with suppress(OSError):
                self._file.truncate(self._file.tell() - torn)
            self.fault = reason(error)
        return rows.count(b"\n", 0, written)

    def close(self) -> None:
        try:
            self._file.close()
        except OSError as error:  # a network disk may own up only now
            self.fault = self.fault or reason(error)

    def discard(self) -> None:
        self.close()
        with suppress(OSError):
            self._path.unlink()


class HandLog:
    """Stops for good at the first fault, since a gap would spoil the running totals."""

    def __init__(self, destination: Destination) -> None:
        self.destination = destination
        self.rows = 0
        self.on_fault: Callable[[str], object] | None = None
        destination.append(f"{HEADER}\n".encode())
        if destination.fault:
            destination.discard()
            raise InputError(f"Cannot write the log {destination.name}: {destination.fault}.")

    def write(self, batch: Batch) -> None:
        if self.destination.fault:
            return
        self.rows += self.destination.append("".join(map(_row, batch.records())).encode())
        if self.destination.fault and self.on_fault:
            self.on_fault(self.destination.fault)
