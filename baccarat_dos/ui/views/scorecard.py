"""The score card: four pairs of columns, filled downwards and then across."""

from math import ceil

from ...core import Side, Table
from ...textmode.screen import Box, Screen
from ...textmode.widgets import first_that_fits
from .theme import Theme

_BOX = Box(0, 0, 24, 33)
_PAIRS = 4
_ROWS = 21
_PAIR_WIDTH = 8
_OFFSET = {Side.BANKER: 1, Side.PLAYER: 5}


def draw_score_card(screen: Screen, theme: Theme, table: Table, *, numbered: bool) -> None:
    panel = theme.score_card
    shoe = f"Shoe # {table.shoe_number}"
    title = first_that_fits(_BOX.width - 6, f"Score Card   {shoe}", f"Card   {shoe}", shoe)
    screen.frame(_BOX, panel.frame, title, panel.title)
    for row in range(1, _BOX.bottom):
        screen.put(row, 0, "║   │   " * _PAIRS, panel.frame)
    screen.put(_BOX.bottom, 1, "╩".join(["═══╧═══"] * _PAIRS), panel.frame)
    for pair in range(_PAIRS):
        for side, offset in _OFFSET.items():
            screen.put(1, pair * _PAIR_WIDTH + offset + 1, side.label[0], theme.marks[side])

    marks = table.score_card()
    pairs_out_of_sight = max(0, ceil(len(marks) / _ROWS) - _PAIRS)
    for place, mark in enumerate(marks[pairs_out_of_sight * _ROWS :]):
        if not mark:
            continue
        pair, row = divmod(place, _ROWS)
        text = "---" if mark.winner is Side.TIE else f"{mark.wins_in_shoe:>2}" if numbered else " X"
        for side, offset in _OFFSET.items():
            if mark.winner in (side, Side.TIE):
                screen.put(2 + row, pair * _PAIR_WIDTH + offset, text, theme.marks[mark.winner])
