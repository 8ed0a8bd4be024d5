"""What the challenge and the tournament have in common: each covers the 1986 table, and can be put away."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from ..core import Table, Totals
from ..textmode.screen import Box, Screen
from . import keys
from .commands import Command, Place, put_buttons
from .context import Context
from .pages.chart import draw_chart
from .scene import View
from .table.view import TITLE
from .theme import Theme
from .views import Layer, ViewStack


class _Undo(NamedTuple):
    """The way back to the last result. It holds only while `hands_begun` stays as it is."""

    action: Callable[[], None]
    hands_begun: int
    snapshot: dict[str, Any] | None  # of the game that had that result, so that a reload keeps the way back


class Contests(ABC):
    """A session's games of one kind, one at a time. `name` is the kind's, as a player is told it."""

    name: str
    key: str  # that brings it back from the 1986 table

    def __init__(self, context: Context, views: ViewStack, quit_command: Callable[[Place], Command]) -> None:
        self.quit_command = quit_command
        self._context = context
        self._views = views
        self._undo: _Undo | None = None

    @property
    @abstractmethod
    def table(self) -> View | None:
        """The latest one's, even after it has ended."""

    @property
    @abstractmethod
    def dealt_at(self) -> Table | None:
        """The core's table beneath that."""

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Whether the latest has ended."""

    @property
    @abstractmethod
    def under_way(self) -> bool:
        """Whether the latest has not ended, and there is something to lose by ending it."""

    @property
    @abstractmethod
    def hands_begun(self) -> int:
        """How many hands of the latest have been dealt, or are being dealt."""

    @property
    @abstractmethod
    def totals(self) -> list[Totals]:
        """The totals of each so far."""

    @abstractmethod
    def open(self) -> None:
        """Brings back what was put away, or starts one."""

    @abstractmethod
    def start_another(self) -> None: ...

    @abstractmethod
    def leave(self) -> None:
        """Finishes a hand that is on its way, since the player has gone."""

    @abstractmethod
    def _snapshot(self) -> dict[str, Any]: ...

    @abstractmethod
    def _restore(self, snapshot: dict[str, Any]) -> None: ...

    @abstractmethod
    def _return_to_this_result(self) -> Callable[[], None]:
        """An action that will bring back the latest, which is over, in place of any that follows it."""

    def snapshot(self) -> dict[str, Any]:
        undo = self._undo_on_offer
        return self._snapshot() | {"last_result": undo.snapshot if undo else None}

    def restore(self, snapshot: dict[str, Any]) -> None:
        if snapshot["last_result"]:
            self._restore(snapshot["last_result"])
            self._keep_the_result()
        self._restore(snapshot)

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

    def _exits(self, place: Place) -> list[Command]:
        return [Command(keys.ESC, "1986 table", self.put_away, place, row=3), self.quit_command(place)]


def draw_way_back(screen: Screen, theme: Theme, command: Command) -> None:
    put_buttons(screen, theme, Box(TITLE.bottom, TITLE.left + 6, 1, TITLE.width - 12), [command], keyed=True)
