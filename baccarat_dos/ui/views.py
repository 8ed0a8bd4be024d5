"""The stack of views in a session: the 1986 table at the bottom, and whatever is open over it."""

from enum import IntEnum, auto
from typing import NamedTuple

from .scene import View


class Layer(IntEnum):
    """The positions in the stack, from bottom to top. Each holds at most one view."""

    TABLE = auto()
    CONTEST = auto()  # a screen of the challenge or of the tournament
    SHARE = auto()
    PAGE = auto()  # the chart, the roads or the showdown
    HELP = auto()
    MENU = auto()  # a menu, or a yes-or-no question


class _Entry(NamedTuple):
    layer: Layer
    view: View
    name: str


class ViewStack:
    """The open views. Only the top one receives keys and elapsed time.

    A view that has closed itself is removed automatically, except for the table at the bottom.
    """

    def __init__(self, table: View) -> None:
        self._entries = [_Entry(Layer.TABLE, table, "")]

    @property
    def top(self) -> View:
        return self._open()[-1].view

    @property
    def top_name(self) -> str:
        return self._open()[-1].name

    def at(self, layer: Layer) -> View | None:
        """Returns the view in that layer, or None."""
        return next((entry.view for entry in self._open() if entry.layer is layer), None)

    def name_at(self, layer: Layer) -> str:
        return next((entry.name for entry in self._open() if entry.layer is layer), "")

    def beneath(self, layer: Layer) -> View:
        """Returns the highest view below that layer."""
        return [entry.view for entry in self._open() if entry.layer < layer][-1]

    def push(self, layer: Layer, view: View, name: str = "") -> None:
        """Opens a view, closing any in the same layer or above. Give a `name` to find it again later."""
        self.pop_from(layer)
        self._entries.append(_Entry(layer, view, name))

    def pop_from(self, layer: Layer) -> None:
        """Removes every view in that layer and above."""
        self._entries = [entry for entry in self._entries if entry.layer < layer]

    def uncover(self, name: str) -> bool:
        """Removes the views above the named one. Returns False if no view has that name."""
        names = [entry.name for entry in self._open()]
        if name in names:
            del self._entries[names.index(name) + 1 :]
        return name in names

    def _open(self) -> list[_Entry]:
        while len(self._entries) > 1 and self._entries[-1].view.over:
            self._entries.pop()
        return self._entries
