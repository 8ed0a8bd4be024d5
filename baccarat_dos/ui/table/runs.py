"""The list of runs: the totals of each run at the table, and of each stretch of single hands."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...core import HouseRules, Table
from ...core.wagers import Wager, restored_wager, snapshot_of
from .deal import Run

MOST_ROWS = 15  # which fill the screen


class RunTotals(NamedTuple):
    """A row of the list, in cents. It has no `wager` if it stands for several, or for one that is unknown."""

    wager: Wager | None
    runs: int  # how many it stands for. Single hands are none.
    hands: int
    wagered: int
    profit: int
    limit_hits: int
    biggest_bet: int

    def snapshot(self) -> dict[str, Any]:
        return self._asdict() | {"wager": self.wager and snapshot_of(self.wager)}

    @staticmethod
    def restored(snapshot: dict[str, Any], rules: HouseRules) -> "RunTotals":
        wager = snapshot["wager"] and restored_wager(snapshot["wager"], rules)
        return RunTotals(**snapshot)._replace(wager=wager)


def folded(rows: Sequence[RunTotals]) -> RunTotals:
    """One row that stands for all of those."""
    return RunTotals(
        wager=None,
        runs=sum(row.runs for row in rows),
        hands=sum(row.hands for row in rows),
        wagered=sum(row.wagered for row in rows),
        profit=sum(row.profit for row in rows),
        limit_hits=sum(row.limit_hits for row in rows),
        biggest_bet=max((row.biggest_bet for row in rows), default=0),
    )


class RunList:
    """Its latest row is whatever the table's ledger has beyond the others, so the rows always add up."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._ended: list[RunTotals] = []
        self._wager: Wager | None = None  # of the latest
        self._is_a_run = False

    @property
    def rows(self) -> list[RunTotals]:
        """The oldest first. Any that there is no room for are folded into that one."""
        ledger = self._table.seat.ledger
        before = folded(self._ended)
        latest = RunTotals(
            wager=self._wager,
            runs=int(self._is_a_run),
            hands=ledger.hands - before.hands,
            wagered=ledger.wagered - before.wagered,
            profit=ledger.profit - before.profit,
            limit_hits=ledger.limit_hits - before.limit_hits,
            biggest_bet=ledger.biggest_bet,
        )
        rows = [*self._ended, latest] if latest.hands else [*self._ended]
        if len(rows) > MOST_ROWS:
            rows[:2] = [folded(rows[:2])]
        return rows

    @property
    def hands_of_the_last_run(self) -> int | None:
        runs = [row for row in self.rows if row.runs and row.wager]
        return runs[-1].hands if runs else None

    def begin(self, run: Run) -> None:
        """Call it before each deal. A run starts a row, unless it goes on after a reload."""
        ledger = self._table.seat.ledger
        is_a_run = run.hands > 1
        goes_on = run.hands_before < ledger.hands if is_a_run else not self._is_a_run
        if goes_on and self._wager == self._table.wager:
            return
        self._ended = self.rows
        self._wager = self._table.wager
        self._is_a_run = is_a_run
        ledger.forget_the_biggest_bet()

    def snapshot(self) -> dict[str, Any]:
        return {
            "ended": [row.snapshot() for row in self._ended],
            "wager": self._wager and snapshot_of(self._wager),
            "is_a_run": self._is_a_run,
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        rules = self._table.rules
        self._ended = [RunTotals.restored(row, rules) for row in snapshot["ended"]]
        self._wager = snapshot["wager"] and restored_wager(snapshot["wager"], rules)
        self._is_a_run = snapshot["is_a_run"]
