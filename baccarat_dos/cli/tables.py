"""What the commands that deal have in common: --shoe, --log and the closing totals."""

from argparse import Namespace
from random import Random

from ..core import Card, InputError, Table, Totals
from ..core.money import dollars
from ..files.handlog import HandLog
from . import console


class Tables:
    """Makes tables that start with the stacked shoe and write to the log. Use it in a `with`."""

    def __init__(self, arguments: Namespace) -> None:
        self._stacked: list[Card] = arguments.shoe
        self.log = HandLog(arguments.log) if arguments.log else None

    def __enter__(self) -> "Tables":
        return self

    def __exit__(self, _kind: object, error: object, _trace: object) -> None:
        if not self.log:
            return
        if isinstance(error, InputError) and not self.log.rows:
            self.log.discard()
            return
        self.log.close()
        if self.log.fault:
            console.warn(f"The log {self.log.path} stopped after {self.log.rows:,} rows: {self.log.fault}.")

    @property
    def status(self) -> int:
        return 1 if self.log and self.log.fault else 0

    def new(self, seed: int) -> Table:
        return Table(Random(seed), self._stacked, self.log.write if self.log else None)


def report(rows: dict[str, str]) -> str:
    return "\n".join(f"{label:<14}{figure:>20}" for label, figure in rows.items())


def totals_report(totals: Totals, seed: int) -> str:
    return report(
        {
            "Hands dealt": f"{totals.hands:,}",
            "Banker wins": f"{totals.banker_wins:,}",
            "Player wins": f"{totals.player_wins:,}",
            "Ties": f"{totals.ties:,}",
            "Total bet": dollars(totals.wagered),
            "Commission": dollars(totals.commission),
            "Profit/loss": dollars(totals.profit, signed=True),
            "Edge predicts": dollars(totals.expected),
            "Seed": str(seed),
        }
    )
