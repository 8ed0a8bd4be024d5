"""Lays the present commands out as rows of buttons for a thumb."""

from itertools import groupby
from math import ceil

from ...ui import keys
from ...ui.commands import Command, Place

_OWN_ROW_FROM = 3


def _in_rows(commands: list[Command]) -> list[list[Command]]:
    """Rows that are about equally full. The shorter the labels, the more fit."""
    longest = max((len(command.label) for command in commands), default=0)
    rows = ceil(len(commands) / (7 if longest == 1 else 5 if longest <= 5 else 4))
    return [
        commands[ceil(len(commands) * row / rows) : ceil(len(commands) * (row + 1) / rows)]
        for row in range(rows)
    ]


def button_rows(commands: list[Command]) -> list[list[Command]]:
    """The last row is Enter's alone, or empty, so that a thumb which keeps dealing presses nothing else."""
    shown = [each for each in commands if each.place is not Place.UNSEEN or each.key == "/"]
    rows, strays = [], []
    others = (each for each in shown if each.key != keys.ENTER)
    for (place, _), members in groupby(others, lambda command: (command.place, command.row)):
        group = list(members)
        if len(group) >= _OWN_ROW_FROM and place is not Place.CORNER:
            rows += _in_rows(group)
        else:
            strays += group
    return [*rows, *_in_rows(strays), [each for each in shown if each.key == keys.ENTER]]
