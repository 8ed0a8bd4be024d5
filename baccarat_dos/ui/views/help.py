"""A page of help."""

from ...textmode.screen import Screen
from ..helptext import help_pages
from .theme import Theme
from .widgets import PAGE, put_marked_up

_MARGIN = 4


def draw_help(screen: Screen, theme: Theme, index: int) -> None:
    pages, panel = help_pages(), theme.help
    screen.frame(PAGE, panel.frame, pages[index].title, panel.title)
    for row, line in enumerate(pages[index].lines, 1):
        put_marked_up(screen, row, _MARGIN, line, panel)
    screen.put_right(PAGE.bottom, PAGE.right - 3, f"[ Page {index + 1} of {len(pages)} ]", panel.frame)
