"""Draws a command's label, and marks where it can be pressed."""

from ...textmode.screen import Box, Screen
from ...textmode.widgets import Panel, put_marked_up
from ..commands import Command
from .theme import Theme


def put_command(screen: Screen, row: int, column: int, command: Command, panel: Panel) -> Box:
    box = Box(row, column, 1, put_marked_up(screen, row, column, command.marked_up, panel))
    screen.mark(box, command.key)
    return box


def put_buttons(
    screen: Screen, theme: Theme, line: Box, commands: list[Command], *, keyed: bool = False
) -> list[Box]:
    """Shares the line among them. A key shows if it is the label's first letter, or if they are `keyed`."""
    pitch = (line.width + 1) // len(commands)
    left = line.left + (line.width + 1 - pitch * len(commands)) // 2
    boxes = [Box(line.top, left + place * pitch, 1, pitch - 1) for place in range(len(commands))]
    for command, box in zip(commands, boxes, strict=True):
        panel, (opening, closing) = (theme.chosen, "►◄") if command.chosen else (theme.button, "[]")
        text = command.label
        if keyed:
            text = f"*{command.key}* {text}"
        elif command.key.isalpha() and text.startswith(command.key):
            text = command.marked_up
        screen.put(box.top, box.left, opening + " " * (box.width - 2) + closing, panel.frame)
        put_marked_up(screen, box.top, box.left + (box.width - len(text.replace("*", ""))) // 2, text, panel)
        screen.mark(box, command.key)
    return boxes
