"""The CSV log of hands."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Protocol

from ..core import InputError, Side
from ..core.cards import PACK
from ..core.ledger import Settlement
from ..core.messages import FileError
from ..core.money import DOLLAR, decimal
from ..core.table import Batch

HEADER = "hand,shoe,player_cards,banker_cards,winner,banker_bet,player_bet,tie_bet,commission,result,profit"
_NAME_OF_CODE = [str(card) for card in PACK]


@lru_cache(maxsize=4_096)  # which takes a fifth off the time for a log
def _money_columns(settlement: Settlement) -> str:
    stakes = ",".join(str(settlement.bets.on(side) // DOLLAR) for side in Side)
    money = f"{decimal(settlement.commission)},{decimal(settlement.result)}"
    return f"{settlement.winner.name.lower()},{stakes},{money}"


def _spelled(codes: bytes) -> str:
    """Those cards as text, such as `KS 10H`."""
    if len(codes) == 2:  # as most hands are, and this is quicker than a join
        first, second = codes
        return f"{_NAME_OF_CODE[first]} {_NAME_OF_CODE[second]}"
    return " ".join([_NAME_OF_CODE[code] for code in codes])


def _rows(batch: Batch) -> str:
    """The batch as CSV. Cards and figures never need quoting."""
    shoe, shoe_number, first_in_shoe, first_number, settlements, profits, _ = batch
    rows = []
    for offset, profit in enumerate(profits):
        player, banker = shoe.hand_as_codes(first_in_shoe + offset)
        cards = f"{_spelled(player)},{_spelled(banker)}"
        money = _money_columns(settlements[offset])
        rows.append(f"{first_number + offset},{shoe_number},{cards},{money},{decimal(profit)}\n")
    return "".join(rows)


class Destination(Protocol):
    """Where rows go. `fault` says why it can take no more."""

    name: str
    fault: str

    def append(self, rows: bytes) -> int:
        """Returns how many of the rows it took."""

    def close(self) -> None: ...

    def discard(self) -> None: ...


class HandLog:
    """Writes each hand to `destination`. It stops at the first fault, since a gap would spoil the totals."""

    def __init__(self, destination: Destination, on_fault: Callable[[str], object] | None = None) -> None:
        self.destination = destination
        self.rows = 0
        self._on_fault = on_fault
        destination.append(f"{HEADER}\n".encode())
        if destination.fault:
            destination.discard()
            raise FileError(
                destination.fault, f"Cannot write the log {destination.name}: {destination.fault}."
            )

    def write(self, batch: Batch) -> None:
        if not self.destination.fault:
            self.rows += self.destination.append(_rows(batch).encode())
            if self.destination.fault and self._on_fault:
                self._on_fault(self.destination.fault)


@contextmanager
def open_log(
    destination: Destination, warn: Callable[[str], object], on_fault: Callable[[str], object] | None = None
) -> Iterator[HandLog]:
    """Keeps a log open, and says at the end if it was cut short."""
    log = HandLog(destination, on_fault)
    try:
        yield log
    except InputError:
        if not log.rows:
            destination.discard()  # so that the same command can be tried again
        raise
    finally:
        destination.close()
        if destination.fault:
            warn(f"The log {destination.name} stopped after {log.rows:,} rows: {destination.fault}.")
            if on_fault:
                on_fault(destination.fault)
