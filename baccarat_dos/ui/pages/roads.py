"""Draws this shoe's bead plate, big road and three derived roads."""

from collections.abc import Sequence

from ...analysis.scorecard import ROWS, Roads, cells_of, roads
from ...core import Side, Table
from ...textmode.screen import Box, Screen
from ...textmode.widgets import PAGE
from ..theme import Theme

_HEIGHT = 1 + ROWS  # with its title
_BIG = Box(top=1, left=2, height=_HEIGHT, width=76)
_BEADS = Box(top=8, left=2, height=_HEIGHT, width=37)
_BIG_EYE = Box(top=8, left=41, height=_HEIGHT, width=37)
_SMALL = Box(top=15, left=2, height=_HEIGHT, width=37)
_COCKROACH = Box(top=15, left=41, height=_HEIGHT, width=37)
_LEGEND_ROW = 22
_LEGEND = "Tie: /    Pattern repeats: ■    Pattern breaks: o    Roads predict nothing."
_LEGEND_IN_SENTENCES = (
    "B is a win for Banker, and P a win for Player. A tie is a T, or a slash on the Big Road.",
    "On the last three roads, a square means that the Big Road repeated its pattern. "
    "A circle means that it did not.",
    "The roads cannot predict the next hand.",
)
_TIE_MARKS = " /23456789+"  # for no ties, one, two and so on
_LOOKS = {"r": ("■", Side.BANKER), "b": ("o", Side.PLAYER)}  # their shapes differ too, for monochrome

Mark = tuple[str, Side]  # its text, and the side whose colour it has


def draw_roads(screen: Screen, theme: Theme, table: Table) -> None:
    panel = theme.graph.panel
    winners = table.winners_in_shoe
    screen.frame(PAGE, panel.frame, f"The Roads of Shoe # {table.shoe_number}", panel.title)
    found = roads(winners)
    _draw_bead_plate(screen, theme, winners)
    _draw_big_road(screen, theme, winners, found)
    _draw_derived_road(screen, theme, "Big Eye", _BIG_EYE, found.big_eye)
    _draw_derived_road(screen, theme, "Small", _SMALL, found.small)
    _draw_derived_road(screen, theme, "Cockroach", _COCKROACH, found.cockroach)
    screen.put_centred(_LEGEND_ROW, PAGE, _LEGEND, panel.text)
    screen.tell(*_LEGEND_IN_SENTENCES)


def _draw_bead_plate(screen: Screen, theme: Theme, winners: list[Side]) -> None:
    cells = [(hand % ROWS, hand // ROWS) for hand in range(len(winners))]
    marks = [[_letter(side)] for side in winners]
    _draw_road(screen, theme, "Bead Plate", _BEADS, cells, marks, pitch=2)


def _draw_big_road(screen: Screen, theme: Theme, winners: list[Side], found: Roads) -> None:
    decided = [side for column in found.columns for side in column]
    cells = cells_of(decided)
    marks = [[_letter(side), _tie_mark(ties)] for side, ties in zip(decided, found.ties, strict=True)]
    if winners and not decided:  # ties alone mark the first cell, which has no letter yet
        cells = [(0, 0)]
        marks = [[(" ", Side.TIE), _tie_mark(len(winners))]]
    _draw_road(screen, theme, "Big Road", _BIG, cells, marks, pitch=2)


def _draw_derived_road(screen: Screen, theme: Theme, title: str, box: Box, road: str) -> None:
    marks = [[_LOOKS[colour]] for colour in road]
    _draw_road(screen, theme, title, box, cells_of(road), marks, pitch=1)


def _letter(side: Side) -> Mark:
    return side.label[0], side


def _tie_mark(ties: int) -> Mark:
    return _TIE_MARKS[min(ties, len(_TIE_MARKS) - 1)], Side.TIE


def _draw_road(
    screen: Screen,
    theme: Theme,
    title: str,
    box: Box,
    cells: Sequence[tuple[int, int]],
    marks: Sequence[Sequence[Mark]],
    pitch: int,
) -> None:
    """Draws each cell's marks, `pitch` characters apart. A long road moves along, to show its newest."""
    panel = theme.graph.panel
    room = box.width // pitch
    hidden = 0  # columns, off the left edge
    if cells:
        _, newest_column = cells[-1]
        hidden = max(0, newest_column + 1 - room)
    screen.put(box.top, box.left, "─" * box.width, panel.frame)
    screen.put(box.top, box.left, f"« {title} " if hidden else f"{title} ", panel.title)
    for (row, column), parts in zip(cells, marks, strict=True):
        if hidden <= column < hidden + room:
            left = box.left + pitch * (column - hidden)
            for offset, (text, side) in enumerate(parts):
                screen.put(box.top + 1 + row, left + offset, text, theme.roads[side])
