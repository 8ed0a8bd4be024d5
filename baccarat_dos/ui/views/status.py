"""Row 25, and the alarm."""

from collections.abc import Sequence

from ...textmode.attributes import BLINK
from ...textmode.screen import COLUMNS, ROWS, Box, Screen
from ...textmode.widgets import PAGE
from ..commands import Command
from .labels import put_command
from .table import TITLE
from .theme import Theme

ROW = ROWS - 1
_LAST_COLUMN = COLUMNS - 2


def draw_status(
    screen: Screen,
    theme: Theme,
    text: str,
    corner: Sequence[Command],
    bar: Sequence[Command] = (),
    *,
    cursor: bool = False,
) -> None:
    """A `bar` of commands stands in for the text. Hints in the corner give way to either."""
    text = "" if bar else text[-_LAST_COLUMN:] if cursor else text[: COLUMNS - 1]
    screen.put(ROW, 0, f" {text}".ljust(COLUMNS), theme.status.text)
    screen.cursor = (ROW, 1 + len(text)) if cursor else screen.cursor
    used = len(text) + cursor
    for command in bar:
        used = put_command(screen, ROW, used + 4 if used else 1, command, theme.graph.panel).right
    right = _LAST_COLUMN
    for command in corner:
        if used + len(command.hint) >= right:
            break
        box = Box(ROW, right + 1 - len(command.hint), 1, len(command.hint))
        screen.put(ROW, box.left, command.hint, theme.status.frame)
        screen.mark(box, command.key)
        right = box.left - 3


def draw_banner(screen: Screen, theme: Theme, text: str) -> None:
    screen.put(ROW, 0, text.center(COLUMNS), theme.alert)
    screen.put(ROW, 1, "►►►", theme.alert | BLINK)
    screen.put_right(ROW, _LAST_COLUMN, "◄◄◄", theme.alert | BLINK)
    screen.cursor = None
    screen.hotspots.clear()


def draw_alarm(screen: Screen, theme: Theme, text: str, *, on_page: bool) -> None:
    if on_page:
        screen.put(PAGE.bottom, PAGE.left + 3, f"[ {text[:50]} ]", theme.alert)
    else:
        screen.put_centred(TITLE.bottom, TITLE, f"[ {text[: TITLE.width - 6]} ]", theme.alert)
