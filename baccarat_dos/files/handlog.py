"""The CSV log, which holds whole rows whatever goes wrong."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..core import HandRecord, InputError
from ..core.errors import reason
from ..core.money import DOLLAR, decimal

HEADER = "hand,shoe,player_cards,banker_cards,winner,banker_bet,player_bet,tie_bet,commission,result,profit"


def _row(record: HandRecord) -> str:
    # Cards and figures never need quoting.
    hand, bets = record.hand, record.bets
    return (
        f"{record.number},{record.shoe},{' '.join(map(str, hand.player))},{' '.join(map(str, hand.banker))},"
        f"{record.winner.name.lower()},{bets.banker // DOLLAR},{bets.player // DOLLAR},{bets.tie // DOLLAR},"
        f"{decimal(record.commission)},{decimal(record.result)},{decimal(record.profit)}\n"
    )


class HandLog:
    """Stops for good at the first fault, since a gap would spoil the running totals."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.rows = 0
        self.fault: str | None = None
        self.on_fault: Callable[[str], object] | None = None
        try:
            self._file = path.open("xb", buffering=0)
        except FileExistsError:
            raise InputError(f"{path} already exists, and a log never overwrites a file.") from None
        except OSError as error:
            raise InputError(f"Cannot create the log {path}: {reason(error)}.") from error
        self._append(HEADER + "\n")
        if self.fault:
            self.discard()
            raise InputError(f"Cannot write the log {path}: {self.fault}.")

    def write(self, records: list[HandRecord]) -> None:
        if not self.fault:
            self.rows += self._append("".join(map(_row, records)))

    def close(self) -> None:
        try:
            self._file.close()
        except OSError as error:  # a network disk may own up only now
            self.fault = self.fault or reason(error)

    def discard(self) -> None:
        """Removes a log that play never reached, so that the same command can be tried again."""
        self.close()
        with suppress(OSError):
            self.path.unlink()

    def _append(self, lines: str) -> int:
        """Returns how many of the lines are now in the file."""
        data = lines.encode("ascii")
        written = 0
        try:
            while written < len(data):
                written += self._file.write(data[written:])
        except OSError as error:
            torn = written - (data.rfind(b"\n", 0, written) + 1)
            with suppress(OSError):
                self._file.truncate(self._file.tell() - torn)
            self.fault = reason(error)
            if self.on_fault:
                self.on_fault(self.fault)
        return data.count(b"\n", 0, written)
