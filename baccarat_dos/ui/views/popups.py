"""The boxes that open over a screen."""

from ...textmode.screen import COLUMNS, Box, Screen
from ...textmode.widgets import PAGE, line_of, put_field
from ..commands import Command
from .labels import put_buttons, put_command
from .theme import Theme

_EXTRAS_WIDTH = 38
_KEYPAD = Box(15, 34, 9, 46)


def _open_popup(screen: Screen, theme: Theme, box: Box, title: str) -> None:
    """With the drop shadow of its day. Nothing under it can be pressed."""
    screen.hotspots.clear()
    screen.cursor = None
    screen.recolour(Box(box.top + 1, box.left + 2, box.height, box.width), lambda _: theme.shadow)
    screen.frame(box, theme.popup.frame, title, theme.popup.title)


def _centred(height: int, width: int) -> Box:
    return Box((PAGE.height - height) // 2, (COLUMNS - width) // 2, height, width)


def draw_extras(screen: Screen, theme: Theme, commands: list[Command], shortcuts: list[str]) -> None:
    panel, box = theme.popup, _centred(len(commands) + 4, _EXTRAS_WIDTH)
    _open_popup(screen, theme, box, "Extras")
    for line, (command, shortcut) in enumerate(zip(commands, shortcuts, strict=True), 1):
        place = line_of(box, line)
        label = f"*{command.key}*  {command.label}"
        put_field(screen, place._replace(width=place.width - 5), label, command.value, panel, panel.accent)
        screen.put_right(place.top, place.right, shortcut, panel.text)
        screen.mark(place, command.key)


def draw_question(screen: Screen, theme: Theme, title: str, lines: list[str], answers: list[Command]) -> None:
    panel, box = theme.popup, _centred(len(lines) + 6, max(map(len, lines)) + 6)
    _open_popup(screen, theme, box, title)
    for row, line in enumerate(lines, box.top + 2):
        screen.put_centred(row, box, line, panel.text)
    column = box.left + 3
    for answer in answers:
        column = put_command(screen, box.bottom - 2, column, answer, panel).right + 7


def draw_keypad(screen: Screen, theme: Theme, commands: list[Command]) -> None:
    """Over the hands, for a player with no keyboard. Commands with the same row stand side by side."""
    screen.hotspots.clear()
    screen.frame(_KEYPAD, theme.popup.frame, "Choose, or Type", theme.popup.title)
    for row in sorted({command.row for command in commands}):
        line = line_of(_KEYPAD, 2 * row)._replace(left=_KEYPAD.left + 1, width=_KEYPAD.width - 2)
        put_buttons(screen, theme, line, [command for command in commands if command.row == row])
