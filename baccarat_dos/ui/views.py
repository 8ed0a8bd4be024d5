"""The stack of views in a session: the 1986 table at the bottom, and whatever is open over it."""

from enum import IntEnum, auto
from typing import NamedTuple

from .scene import View


class Layer(IntEnum):
    """How high a view lies. Each layer holds one view at most."""

    TABLE = auto()
    CONTEST = auto()  # a screen of the challenge or of the tournament
    SHARE = auto()
    PAGE = auto()  # the chart, the roads or the showdown
    HELP = auto()
    MENU = auto()  # or a question


class _Entry(NamedTuple):
    layer: Layer
    view: View
    name: str


class ViewStack:
    """The top view has the keys and the time. One that has closed itself is popped, but for the table."""

    def __init__(self, table: View) -> None:
        self._entries = [_Entry(Layer.TABLE, table, "")]

    @property
    def top(self) -> View:
        return self._open()[-1].view

    @property
    def top_name(self) -> str:
        return self._open()[-1].name

    def at(self, layer: Layer) -> View | None:
        """The view in that layer, if there is one."""
        return next((entry.view for entry in self._open() if entry.layer is layer), None)

    def name_at(self, layer: Layer) -> str:
        return next((entry.name for entry in self._open() if entry.layer is layer), "")

    def beneath(self, layer: Layer) -> View:
        """The highest view below that layer."""
        return [entry.view for entry in self._open() if entry.layer < layer][-1]

    def push(self, layer: Layer, view: View, name: str = "") -> None:
        """Puts a view on top, in place of all in that layer and above. A `name` lets it be found again."""
        self.pop_from(layer)
        self._entries.append(_Entry(layer, view, name))

    def pop_from(self, layer: Layer) -> None:
        """Pops every view in that layer and above."""
        self._entries = [entry for entry in self._entries if entry.layer < layer]

    def uncover(self, name: str) -> bool:
        """Pops all that lies over the view of that name, and returns whether there is such a view."""
        names = [entry.name for entry in self._open()]
        if name in names:
            del self._entries[names.index(name) + 1 :]
        return name in names

    def _open(self) -> list[_Entry]:
        while len(self._entries) > 1 and self._entries[-1].view.over:
            self._entries.pop()
        return self._entries
