"""The CSV log of hands."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from ..core import InputError
from ..core.betting.settlement import Settlement
from ..core.errors import reason
from ..core.money import DOLLAR, decimal
from ..core.table import Batch

HEADER = "hand,shoe,player_cards,banker_cards,winner,banker_bet,player_bet,tie_bet,commission,result,profit"


_CENTS = [f".{cents:02}\n" for cents in range(DOLLAR)]


@lru_cache(maxsize=4_096)
def _money_columns(settlement: Settlement) -> str:
    bets = settlement.bets
    stakes = f"{bets.banker // DOLLAR},{bets.player // DOLLAR},{bets.tie // DOLLAR}"
    money = f"{decimal(settlement.commission)},{decimal(settlement.result)}"
    return f",{settlement.winner.name.lower()},{stakes},{money},"


def _rows(batch: Batch) -> str:
    """Cards and figures never need quoting. This runs for every hand, so it spells the profit itself."""
    number, profit, shoe, rows = batch.first_number, batch.opening_profit, f",{batch.shoe_number},", []
    for cards, settlement in zip(batch.shoe.spelled[batch.first_in_shoe :], batch.settlements, strict=False):
        profit += settlement.result
        sign, size = ("-", -profit) if profit < 0 else ("", profit)
        rows.append(
            f"{number}{shoe}{cards}{_money_columns(settlement)}{sign}{size // DOLLAR}{_CENTS[size % DOLLAR]}"
        )
        number += 1
    return "".join(rows)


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
        self.rows += self.destination.append(_rows(batch).encode())
        if self.destination.fault and self.on_fault:
            self.on_fault(self.destination.fault)
