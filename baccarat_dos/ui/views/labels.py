"""Draws a command's label, and marks where it can be pressed."""

from ...textmode.screen import Box, Screen
from ...textmode.widgets import Panel, put_marked_up
from ..commands import Command


def put_command(screen: Screen, row: int, column: int, command: Command, panel: Panel) -> Box:
    box = Box(row, column, 1, put_marked_up(screen, row, column, command.marked_up, panel))
    screen.mark(box, command.key)
    return box
