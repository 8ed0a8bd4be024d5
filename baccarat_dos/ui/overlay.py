"""What a session draws over whichever view is on top: row 25, a keypad, and any fault in storing."""

from ..core.messages import shortened
from ..textmode.screen import Box, Screen
from ..textmode.widgets import PAGE
from . import keys
from .commands import Command, Place, placed, put_buttons
from .popups import draw_keypad
from .scene import View
from .status import draw_bar, draw_on_the_frame, draw_status
from .table.view import TITLE
from .theme import Theme

_FAULT_WIDTH_ON_A_PAGE = 47


def draw_commands(
    screen: Screen, theme: Theme, view: View, commands: list[Command], *, is_a_table: bool
) -> None:
    """Draws those that the view does not draw itself, and leaves clickable only labels that still work."""
    for command in placed(commands, Place.FRAME):
        draw_on_the_frame(screen, theme, command)
    if view.prompt and screen.pointing:
        draw_keypad(screen, theme, placed(commands, Place.KEYPAD))
    corner = placed(commands, Place.CORNER)
    if is_a_table and not screen.hints:  # but for a mouse's way to stop a run
        corner = [command for command in corner if command.key == keys.ESC and screen.by_finger_or_mouse]
    _draw_bottom_line(screen, theme, view, corner)

    working = {(command.clicked, command.label) for command in commands}
    screen.hotspots = [spot for spot in screen.hotspots if (spot.key, spot.label) in working]


def _draw_bottom_line(screen: Screen, theme: Theme, view: View, corner: list[Command]) -> None:
    bar = placed(view.commands(), Place.BAR)
    if view.line.notice:
        draw_status(screen, theme, view.line.notice, corner)
        if screen.by_finger_or_mouse:  # whose player cannot do without the labels meanwhile
            draw_bar(screen, theme, PAGE.bottom, bar)
    elif view.prompt:
        draw_status(screen, theme, view.prompt.shown, corner, cursor=True)
    else:
        draw_status(screen, theme, view.message, corner, bar)


def draw_fault(screen: Screen, theme: Theme, text: str, *, on_the_title: bool) -> None:
    """Writes what is not being stored on a frame, since row 25 would soon be talked over."""
    screen.tell(text)
    if on_the_title:
        screen.put_centred(TITLE.bottom, TITLE, f"[ {shortened(text, TITLE.width - 9)} ]", theme.alert)
    else:
        screen.put(PAGE.bottom, PAGE.left + 3, f"[ {shortened(text, _FAULT_WIDTH_ON_A_PAGE)} ]", theme.alert)


def draw_way_back(screen: Screen, theme: Theme, command: Command) -> None:
    put_buttons(screen, theme, Box(TITLE.bottom, TITLE.left + 6, 1, TITLE.width - 12), [command], keyed=True)
