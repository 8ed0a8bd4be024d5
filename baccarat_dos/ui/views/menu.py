"""The menu box: Options, Systems, or a system's own."""

from collections.abc import Mapping
from itertools import groupby

from ...textmode.screen import Box, Screen
from ...textmode.widgets import line_of, put_field
from ..commands import Command, Place, placed
from .labels import put_command
from .theme import Theme

_BOX = Box(3, 61, 12, 19)


def draw_menu(
    screen: Screen,
    theme: Theme,
    title: str,
    commands: list[Command],
    figures: Mapping[int, tuple[str, str]] | None = None,
) -> None:
    """Commands with the same row stand side by side. `figures` are rows that no key changes."""
    panel = theme.menu
    screen.frame(_BOX, panel.frame, title, panel.title)
    listed = sorted(placed(commands, Place.MENU), key=lambda command: command.row)
    for row, (first, *others) in groupby(listed, lambda command: command.row):
        place = line_of(_BOX, row)
        if others:
            for command in (first, *others):
                place = place._replace(
                    left=put_command(screen, place.top, place.left, command, panel).right + 3
                )
        else:
            put_field(screen, place, first.marked_up, first.value, panel, panel.accent)
            screen.mark(place, first.key)
    for row, (label, figure) in (figures or {}).items():
        put_field(screen, line_of(_BOX, row), label, figure, panel, panel.accent)
