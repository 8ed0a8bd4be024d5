"""What the commands that deal have in common: --shoe and --log."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from random import Random

from ..core import Card, HouseRules, InputError, Table
from ..core.dealing.shoe import Shoe
from ..core.table import Batch
from ..files.handlog import HandLog, LogFile
from . import console
from .arguments import STANDARD_OUTPUT


class TableFactory:
    """Makes tables that start with the stacked shoe and write to the log. Use it in a `with`."""

    def __init__(self, arguments: Namespace, on_fault: Callable[[str], object] | None = None) -> None:
        self._stacked: list[Card] = arguments.shoe
        self.log: HandLog | None = None
        if arguments.log == STANDARD_OUTPUT:
            self.log = HandLog(console.PipedLog())
        elif arguments.log:
            self.log = HandLog(LogFile(arguments.log))
        self.write: Callable[[Batch], object] | None = self.log.write if self.log else None
        if self.log:
            self.log.on_fault = on_fault

    def __enter__(self) -> "TableFactory":
        return self

    def __exit__(self, _kind: object, error: object, _trace: object) -> None:
        if not self.log:
            return
        destination = self.log.destination
        if isinstance(error, InputError) and not self.log.rows:
            destination.discard()  # so that the same command can be tried again
            return
        destination.close()
        if destination.fault:
            console.warn(
                f"The log {destination.name} stopped after {self.log.rows:,} rows: {destination.fault}."
            )

    @property
    def status(self) -> int:
        return 1 if self.log and self.log.destination.fault else 0

    def new(self, seed: int, rules: HouseRules, shoes: Iterator[Shoe] | None = None) -> Table:
        return Table(Random(seed), self._stacked, rules=rules, on_batch=self.write, shoes=shoes)
