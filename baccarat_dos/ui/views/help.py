"""A page of help."""

from ...textmode.screen import Box, Screen
from ...textmode.widgets import PAGE, Panel, put_marked_up
from ..commands import Command
from .theme import Theme

KEY_LISTS = "(the keys)"  # a line that stands for the lists of commands
_MARGIN = 4
_LIST_WIDTH = 40


def draw_help(
    screen: Screen, theme: Theme, title: str, lines: list[str], number: str, key_lists: list[list[Command]]
) -> None:
    panel = theme.help
    screen.frame(PAGE, panel.frame, title, panel.title)
    row = 1
    for line in lines:
        if line == KEY_LISTS:
            for place, commands in enumerate(key_lists):
                _draw_keys(screen, panel, row, _MARGIN + place * _LIST_WIDTH, commands)
            row += max(map(len, key_lists))
        else:
            put_marked_up(screen, row, _MARGIN, line, panel)
            row += 1
    screen.put_right(PAGE.bottom, PAGE.right - 3, f"[ {number} ]", panel.frame)


def _draw_keys(screen: Screen, panel: Panel, top: int, left: int, commands: list[Command]) -> None:
    widest = max(len(command.key) for command in commands)
    for row, command in enumerate(commands, top):
        text = f"*{command.key}*{' ' * (widest + 2 - len(command.key))}{command.about}"
        screen.mark(Box(row, left, 1, put_marked_up(screen, row, left, text, panel)), command.key)
