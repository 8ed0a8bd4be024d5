"""A session's contests of one kind. Each covers the 1986 table, and can be put away."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, NamedTuple

from ...core import Table, Totals
from ...textmode.screen import Screen
from .. import keys
from ..commands import Command, Place
from ..context import Context
from ..extras import Extra
from ..pages.chart import draw_chart
from ..scene import View
from ..theme import Theme
from ..views import Layer, ViewStack
from .rules import Contest
from .table import ContestTable, TableCallbacks


class _Undo(NamedTuple):
    """The way back to the last result. It holds only while `hands_begun` stays as it is."""

    action: Callable[[], None]
    hands_begun: int
    snapshot: dict[str, Any] | None  # of the game that had that result, so that a reload keeps the way back


class Contests(ABC):
    """Starts the contests of one kind, one at a time, and shows each one's table and ending."""

    name: str  # as a player is told it
    key: str  # that brings it back from the 1986 table
    saved_as: str  # its field in a saved game
    note_on_the_totals = ""  # printed below them, once one has been played

    def __init__(
        self, context: Context, seed: int, views: ViewStack, quit_command: Callable[[Place], Command]
    ) -> None:
        self.seed = seed
        self.table: ContestTable[Contest] | None = None  # the latest one's, even after it has ended
        self.quit_command = quit_command
        self._context = context
        self._views = views
        self._earlier: list[Totals] = []
        self._undo: _Undo | None = None

    @property
    @abstractmethod
    def is_asked_for(self) -> bool:
        """Whether the options open a session with it."""

    @abstractmethod
    def extra(self, action: Callable[[], None]) -> Extra:
        """Its row of the Extras menu."""

    @abstractmethod
    def open(self) -> None:
        """Brings back what was put away, or starts one."""

    @abstractmethod
    def start_another(self) -> None: ...

    @abstractmethod
    def _record(self) -> None:
        """Takes note of the latest one's result, as its last hand is paid."""

    @abstractmethod
    def _show_the_ending(self) -> None: ...

    @abstractmethod
    def _return_to_this_result(self) -> Callable[[], None]:
        """An action that will bring back the latest, which is over, in place of any that follows it."""

    @property
    def latest(self) -> Contest | None:
        return self.table.contest if self.table else None

    @property
    def is_over(self) -> bool:
        """Whether the latest has ended."""
        return self.latest is not None and self.latest.finished

    @property
    def under_way(self) -> bool:
        """Whether the latest has not ended, and there is something to lose by ending it."""
        if not self.latest or self.is_over:
            return False
        return any(each.bets for each in self.latest.contestants)

    @property
    def hands_begun(self) -> int:
        return self.latest.hands_begun if self.latest else 0

    @property
    def totals(self) -> list[Totals]:
        """The totals of each so far. Their money is the first seat's."""
        return [*self._earlier, self.latest.table.totals] if self.latest else list(self._earlier)

    @property
    def was_played(self) -> bool:
        return any(totals.hands for totals in self.totals)

    def leave(self) -> None:
        """Finishes a hand that is on its way, since the player has gone and it may be the last."""
        if self.table:
            self.table.leave()

    def snapshot(self) -> dict[str, Any]:
        undo = self._undo_on_offer
        return self._snapshot() | {"last_result": undo.snapshot if undo else None}

    def restore(self, snapshot: dict[str, Any]) -> None:
        if snapshot["last_result"]:
            self._restore(snapshot["last_result"])
            self._keep_the_result()
        self._restore(snapshot)
        if not snapshot["in_view"]:
            self.put_away()

    def _snapshot(self) -> dict[str, Any]:
        """Each kind adds its own fields to these."""
        earlier = [asdict(totals) for totals in self._earlier]
        return {"seed": self.seed, "earlier": earlier, "in_view": self.in_view}

    def _restore(self, snapshot: dict[str, Any]) -> None:
        self.seed = snapshot["seed"]
        self._earlier = [Totals(**totals) for totals in snapshot["earlier"]]

    def offer_undo(self, action: Callable[[], None]) -> None:
        """Offers that as the way back to the last result, until the next hand is dealt."""
        self._undo = _Undo(action, self.hands_begun, None)

    def _keep_the_result(self) -> None:
        """Comes before another is started, so that starting it can be undone until its first hand."""
        if self.is_over:
            self._undo = _Undo(self._return_to_this_result(), 0, self._snapshot())
        elif self.hands_begun:
            self._undo = None

    @property
    def _undo_on_offer(self) -> _Undo | None:
        undo = self._undo
        return undo if undo and undo.hands_begun == self.hands_begun else None

    def _undo_commands(self) -> list[Command]:
        undo = self._undo_on_offer
        if not undo:
            return []
        return [Command("U", "Undo: back to the result", undo.action, row=3, button_label="Undo")]

    @property
    def in_view(self) -> bool:
        """Whether one of its screens covers the 1986 table."""
        return self._views.name_at(Layer.CONTEST) == self.name

    @property
    def waiting(self) -> bool:
        """Whether an unfinished one has been put away."""
        return self.table is not None and not self.in_view and not self.is_over

    def put_away(self) -> None:
        if self.in_view:
            self._views.pop_from(Layer.CONTEST)

    def way_back(self, action: Callable[[], None]) -> list[Command]:
        """The 1986 table's button for a player who came there from one."""
        label = f"Back to your {self.name if self.waiting else 'result'}"
        return [Command(self.key, label, action, chosen=self.waiting)] if self.table else []

    def draw_chart(self, screen: Screen, theme: Theme, table: Table) -> None:
        draw_chart(screen, theme, table)

    def _show(self, view: View) -> None:
        self._views.push(Layer.CONTEST, view, self.name)

    def _callbacks(self) -> TableCallbacks:
        return TableCallbacks(self._exits, self._undo_commands, self._record, self._show_the_ending)

    def _exits(self, place: Place) -> list[Command]:
        return [Command(keys.ESC, "1986 table", self.put_away, place, row=3), self.quit_command(place)]
