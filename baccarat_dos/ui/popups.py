"""The boxes that open over a screen."""

from collections.abc import Sequence
from math import ceil

from ..textmode.screen import COLUMNS, Box, Screen
from ..textmode.widgets import PAGE, line_of
from .commands import Command, put_buttons
from .theme import Theme
from .touch import worded

_LIST_WIDTH = 38
_LONGEST_LIST = 18  # any more take two columns
_QUESTION_WIDTH = 56
_KEYPAD = Box(15, 34, 9, 46)


def _open_popup(screen: Screen, theme: Theme, box: Box, title: str) -> None:
    """Draws an empty box, with the drop shadow of its day. Nothing under it can be pressed."""
    screen.hotspots.clear()
    screen.cursor = None
    screen.recolour(Box(box.top + 1, box.left + 2, box.height, box.width), lambda _: theme.shadow)
    screen.frame(box, theme.popup.frame, title, theme.popup.title)


def _centred(height: int, width: int) -> Box:
    return Box((PAGE.height - height) // 2, (COLUMNS - width) // 2, height, width)


def draw_list(
    screen: Screen, theme: Theme, title: str, commands: list[Command], shortcuts: Sequence[str] = ()
) -> None:
    """A line for each command: its letter, label, value and any other key. A caption heads a group."""
    columns = 1 if len(commands) <= _LONGEST_LIST else 2
    lines = ceil(len(commands) / columns)
    gap = bool(commands[0].key)  # a caption needs none above it
    panel, box = theme.popup, _centred(gap + lines + 3, columns * _LIST_WIDTH)
    _open_popup(screen, theme, box, title)
    for number, (command, shortcut) in enumerate(
        zip(commands, shortcuts or [""] * len(commands), strict=True)
    ):
        column, line = divmod(number, lines)
        place = line_of(box._replace(left=box.left + column * _LIST_WIDTH, width=_LIST_WIDTH), gap + line)
        if not command.key:
            screen.rule(place.top, box, panel.frame)
            screen.put(place.top, place.left, f" {command.label} ", panel.title)
            continue
        screen.put(place.top, place.left, "" if screen.touch else command.key, panel.key)
        screen.put(place.top, place.left + 3, command.label, panel.text)
        if shortcuts and not screen.touch and (at := _place_in_label(command)) >= 0:
            screen.put(place.top, place.left + 3 + at, command.label[at], panel.key)
        screen.put_right(place.top, place.right - 5 * bool(shortcuts), command.value, panel.accent)
        screen.put_right(place.top, place.right, "" if screen.touch else shortcut, panel.text)
        command.mark(screen, place)


def _place_in_label(command: Command) -> int:
    """Where its letter is: as a capital if there is one."""
    return command.label.find(command.key if command.key in command.label else command.key.lower())


def draw_question(screen: Screen, theme: Theme, title: str, lines: list[str], answers: list[Command]) -> None:
    panel, box = theme.popup, _centred(len(lines) + 6, _QUESTION_WIDTH)
    _open_popup(screen, theme, box, title)
    for row, line in enumerate(lines, box.top + 2):
        screen.put_centred(row, box, line, panel.text)
    put_buttons(screen, theme, line_of(box, len(lines) + 2), answers)


def draw_keypad(screen: Screen, theme: Theme, commands: list[Command]) -> None:
    """Covers the hands with buttons, for a player with no keyboard. Those of one `row` stand side by side."""
    screen.hotspots.clear()
    screen.frame(_KEYPAD, theme.popup.frame, worded(screen, "Choose, or Type"), theme.popup.title)
    for row in sorted({command.row for command in commands}):
        line = line_of(_KEYPAD, 2 * row)._replace(left=_KEYPAD.left + 1, width=_KEYPAD.width - 2)
        put_buttons(screen, theme, line, [command for command in commands if command.row == row])
