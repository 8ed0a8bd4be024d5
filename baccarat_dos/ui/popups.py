"""The boxes that open over a screen."""

from collections.abc import Sequence
from math import ceil
from textwrap import wrap

from ..textmode.screen import COLUMNS, Box, Screen
from ..textmode.widgets import PAGE, Panel, line_of
from .commands import Command, put_buttons
from .message import Message, worded
from .theme import Theme

_LIST_WIDTH = 38
_LONGEST_LIST = 21  # any more take two columns
_LONGEST_ROOMY_LIST = 18
_QUESTION_WIDTH = 56
_LONGEST_NOTICE = 12  # in lines
_KEYPAD = Box(15, 34, 9, 46)
_KEYPAD_TITLE = Message("Choose, or Type", touch="Choose")
_SHORTCUT_WIDTH = 5
_EXPLAINED_WIDTH = 74
_EXPLAINED_CLICKS_WIDTH = 56  # short of where the table's Quit will be once the list has gone
EXPLAINED_LABEL_WIDTH = 22

CHOOSE_FROM_THE_MENU = Message("Press a letter from the menu.", touch="Choose from the menu.")


def _open_popup(screen: Screen, theme: Theme, box: Box, title: str) -> None:
    """Draws an empty box, with the drop shadow of its day. Nothing under it can be pressed."""
    screen.hotspots.clear()
    screen.prose.clear()
    screen.cursor = None
    screen.recolour(Box(box.top + 1, box.left + 2, box.height, box.width), lambda _: theme.shadow)
    screen.frame(box, theme.popup.frame, title, theme.popup.title)


def _centred(height: int, width: int) -> Box:
    return Box((PAGE.height - height) // 2, (COLUMNS - width) // 2, height, width)


def draw_list(
    screen: Screen, theme: Theme, title: str, commands: list[Command], shortcuts: Sequence[str] = ()
) -> None:
    """Draws a line for each command: its letter, label, value and any other key. A caption heads a group."""
    panel = theme.popup
    columns = 1 if len(commands) <= _LONGEST_LIST else 2
    lines = ceil(len(commands) / columns)
    gap = 1 if commands[0].key else 0  # a caption needs none above it
    box = _centred(gap + lines + 3, columns * _LIST_WIDTH)
    if lines > _LONGEST_ROOMY_LIST:  # it keeps clear of the row that a terminal of 24 leaves out
        box = box._replace(top=0, height=gap + lines + 2)
    _open_popup(screen, theme, box, title)
    for number, command in enumerate(commands):
        column, line = divmod(number, lines)
        place = line_of(box._replace(left=box.left + column * _LIST_WIDTH, width=_LIST_WIDTH), gap + line)
        if command.key:
            _put_choice(screen, panel, place, command, shortcuts[number] if shortcuts else None)
            command.mark(screen, place)
        else:
            screen.rule(place.top, box, panel.frame)
            screen.put(place.top, place.left, f" {command.label} ", panel.title)


def draw_explained_list(
    screen: Screen, theme: Theme, title: str, commands: list[Command], footnotes: Sequence[str]
) -> None:
    """Draws a list with each command's `about` beside it, unless it is too long for that."""
    if len(commands) > _LONGEST_ROOMY_LIST:
        draw_list(screen, theme, title, commands)
        return
    panel = theme.popup
    box = _centred(len(commands) + len(footnotes) + 3, _EXPLAINED_WIDTH)
    _open_popup(screen, theme, box, title)
    for line, command in enumerate(commands):
        place = line_of(box, line)
        _put_choice(screen, panel, place, command, None)
        command.mark(screen, place._replace(width=_EXPLAINED_CLICKS_WIDTH))
        screen.put(place.top, place.left + EXPLAINED_LABEL_WIDTH + 4, command.about, panel.accent)
        screen.tell(f"{command.label}: {command.about}.")
    screen.rule(line_of(box, len(commands)).top, box, panel.frame)
    for line, footnote in enumerate(footnotes, len(commands) + 1):
        place = line_of(box, line)
        screen.put(place.top, place.left, footnote, panel.text)


def _put_choice(screen: Screen, panel: Panel, place: Box, command: Command, shortcut: str | None) -> None:
    """Draws one line of a list. `shortcut` is None in a list that has no column for them."""
    label_left = place.left + 3
    value_right = place.right if shortcut is None else place.right - _SHORTCUT_WIDTH
    screen.put(place.top, label_left, command.label, panel.text)
    screen.put_right(place.top, value_right, command.value, panel.accent)
    if screen.touch:
        return
    screen.put(place.top, place.left, command.key, panel.key)
    if shortcut is not None:
        screen.put_right(place.top, place.right, shortcut, panel.text)
        letter = command.key if command.key in command.label else command.key.lower()
        if letter in command.label:
            screen.put(place.top, label_left + command.label.index(letter), letter, panel.key)


def draw_question(screen: Screen, theme: Theme, title: str, lines: list[str], answers: list[Command]) -> None:
    panel = theme.popup
    box = _centred(len(lines) + 6, _QUESTION_WIDTH)
    _open_popup(screen, theme, box, title)
    for row, line in enumerate(lines, box.top + 2):
        screen.put_centred(row, box, line, panel.text)
    screen.tell(" ".join(lines))
    put_buttons(screen, theme, line_of(box, len(lines) + 2), answers)


def draw_notice(screen: Screen, theme: Theme, title: str, text: str, answers: list[Command]) -> None:
    draw_question(screen, theme, title, wrap(text, _QUESTION_WIDTH - 4, max_lines=_LONGEST_NOTICE), answers)


def draw_keypad(screen: Screen, theme: Theme, commands: list[Command]) -> None:
    """Covers the hands with buttons, for a player with no keyboard. Those of one `row` stand side by side."""
    screen.hotspots.clear()
    screen.frame(_KEYPAD, theme.popup.frame, worded(screen, _KEYPAD_TITLE), theme.popup.title)
    for row in sorted({command.row for command in commands}):
        line = line_of(_KEYPAD, 2 * row)._replace(left=_KEYPAD.left + 1, width=_KEYPAD.width - 2)
        put_buttons(screen, theme, line, [command for command in commands if command.row == row])
