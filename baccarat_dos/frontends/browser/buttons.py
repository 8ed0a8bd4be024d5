"""Lays out a phone's buttons."""

from itertools import groupby
from math import ceil

from ...ui import keys
from ...ui.commands import Command, Place

_OWN_ROW_FROM = 3
_EXTRAS = ("/", "Extras")  # a button even where the picture has no room for its hint


def buttons_for(commands: list[Command]) -> dict[str, object]:
    """The Quit button, and the rows of all the others.

    Quit has its own place, which no other button uses. Other buttons that discard something go in the top
    row, and the page moves that row down if the last tap was there.
    """
    shown = [each for each in commands if each.place is not Place.UNSEEN or (each.key, each.label) == _EXTRAS]
    quits = [each for each in shown if each.button == keys.QUIT_BUTTON]
    risky = [each for each in shown if each.risky and each not in quits]
    rows = [*_in_rows(risky), *_rows([each for each in shown if not each.risky])]
    return {
        "quit": _described(quits[0]) if quits else None,
        "buttons": [list(map(_described, row)) for row in rows],
    }


def _described(command: Command) -> dict[str, object]:
    return {
        "key": command.clicked,
        "label": command.on_a_button,
        "value": command.button_value or command.value,
        "chosen": command.chosen,
        "risky": command.risky,
    }


def _rows(commands: list[Command]) -> list[list[Command]]:
    """Groups commands into rows. The last is Enter's alone, so that a thumb that deals hits no other."""
    rows = []
    strays = []  # from groups too small for a row of their own
    others = (each for each in commands if each.key != keys.ENTER)
    for (place, _), members in groupby(others, lambda command: (command.place, command.row)):
        group = list(members)
        if len(group) >= _OWN_ROW_FROM and place is not Place.CORNER:
            rows += _in_rows(group)
        else:
            strays += group
    if len(rows) > 3 and len(strays) < _OWN_ROW_FROM:  # a phone on its side has room for five rows
        rows[-1] += strays
        strays = []
    return [*rows, *_in_rows(strays), [each for each in commands if each.key == keys.ENTER]]


def _in_rows(commands: list[Command]) -> list[list[Command]]:
    """Shares commands evenly among as few rows as will do."""
    if not commands:
        return []
    rows = ceil(len(commands) / _most_in_a_row(commands))
    across = ceil(len(commands) / rows)
    return [commands[first : first + across] for first in range(0, len(commands), across)]


def _most_in_a_row(commands: list[Command]) -> int:
    longest = max(len(command.label) for command in commands)
    if longest == 1:
        return 7
    return 5 if longest <= 5 or len(commands) > 16 else 4  # a phone on its side has room for four such rows
