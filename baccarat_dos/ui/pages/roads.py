"""This shoe's bead plate, big road and three derived roads."""

from collections.abc import Sequence

from ...analysis.scorecard import ROWS, cells_of, roads
from ...core import Side, Table
from ...textmode.screen import Box, Screen
from ...textmode.widgets import PAGE
from ..theme import Theme

_BIG, _BEADS = Box(1, 2, 1 + ROWS, 76), Box(8, 2, 1 + ROWS, 37)
_DERIVED = {
    "Big Eye": _BEADS._replace(left=41),
    "Small": _BEADS._replace(top=15),
    "Cockroach": Box(15, 41, 1 + ROWS, 37),
}
_LOOKS = {"r": ("■", Side.BANKER), "b": ("o", Side.PLAYER)}  # their shapes differ too, for monochrome

Mark = tuple[str, Side]  # its text, and the side whose colour it has


def draw_roads(screen: Screen, theme: Theme, table: Table) -> None:
    panel, winners = theme.graph.panel, table.winners_in_shoe
    screen.frame(PAGE, panel.frame, f"The Roads of Shoe # {table.shoe_number}", panel.title)
    found = roads(winners)
    decided = [side for column in found.columns for side in column]
    beads = [(hand % ROWS, hand // ROWS) for hand in range(len(winners))]
    _draw_road(
        screen, theme, "Bead Plate", _BEADS, beads, [[(side.label[0], side)] for side in winners], pitch=2
    )
    marks = [
        [(side.label[0], side), (_tally(ties), Side.TIE)]
        for side, ties in zip(decided, found.ties, strict=True)
    ]
    if winners and not decided:
        decided, marks = [Side.TIE], [[(" ", Side.TIE), (_tally(len(winners)), Side.TIE)]]
    _draw_road(screen, theme, "Big Road", _BIG, cells_of(decided), marks, pitch=2)
    for (title, box), road in zip(
        _DERIVED.items(), (found.big_eye, found.small, found.cockroach), strict=True
    ):
        _draw_road(screen, theme, title, box, cells_of(road), [[_LOOKS[mark]] for mark in road], pitch=1)
    screen.put_centred(22, PAGE, "/ a tie   ■ red   o blue   The roads predict nothing.", panel.text)


def _tally(ties: int) -> str:
    return " /23456789+"[min(ties, 10)]


def _draw_road(
    screen: Screen,
    theme: Theme,
    title: str,
    box: Box,
    cells: Sequence[tuple[int, int]],
    marks: Sequence[Sequence[Mark]],
    pitch: int,
) -> None:
    """A road that outgrows its box moves along, to keep its newest mark in view."""
    panel = theme.graph.panel
    room = box.width // pitch
    hidden = max(0, cells[-1][1] + 1 - room) if cells else 0
    screen.put(box.top, box.left, "─" * box.width, panel.frame)
    screen.put(box.top, box.left, f"{'« ' * bool(hidden)}{title} ", panel.title)
    for (row, column), parts in zip(cells, marks, strict=True):
        for offset, (text, side) in enumerate(parts if 0 <= column - hidden < room else ()):
            screen.put(
                box.top + 1 + row, box.left + pitch * (column - hidden) + offset, text, theme.roads[side]
            )
