"""The help pages, and turning them."""

from functools import partial

from ...core import HouseRules
from ...textmode.screen import Screen
from .. import keys
from ..cabinet import Cabinet
from ..commands import Command, Place
from ..views.help import draw_help
from ..views.theme import Theme
from .helptext import help_pages
from .page import Page


class HelpPage(Page):
    """`key_lists` are the commands of 1986 and those added since, for the page of keys."""

    def __init__(self, cabinet: Cabinet, rules: HouseRules, key_lists: list[list[Command]]) -> None:
        super().__init__(cabinet)
        self.index = 0
        self._pages = help_pages(rules)
        self._key_lists = key_lists

    def commands(self) -> list[Command]:
        forward, back = partial(self._turn_to, self.index + 1), partial(self._turn_to, self.index - 1)
        return [
            Command(
                keys.ENTER, "Next page", forward, Place.BAR, also=(keys.RIGHT, keys.DOWN, keys.PAGE_DOWN, " ")
            ),
            Command(
                keys.LEFT, "Previous page", back, Place.BAR, also=(keys.UP, keys.PAGE_UP, keys.BACKSPACE)
            ),
            *(
                Command(str(index + 1), page.title, partial(self._turn_to, index), Place.UNSEEN)
                for index, page in enumerate(self._pages)
            ),
            self.back_command(),
        ]

    def draw(self, screen: Screen, theme: Theme) -> None:
        title, lines = self._pages[self.index]
        draw_help(
            screen, theme, title, lines, f"Page {self.index + 1} of {len(self._pages)}", self._key_lists
        )

    def _turn_to(self, index: int) -> None:
        self.index = index % len(self._pages)
