"""The Extras menu, and the question that it asks before a game is thrown away."""

from collections.abc import Callable
from functools import partial

from ...textmode.screen import Screen
from .. import keys
from ..cabinet import Cabinet
from ..commands import Command, Place, placed
from ..extras import Extra
from ..scene import Room
from ..views.popups import draw_list, draw_question
from ..views.theme import Theme
from .page import Page


class ExtrasMenu(Page):
    def __init__(
        self, cabinet: Cabinet, under: Room, extras: Callable[[], list[Extra]], use: Callable[[Extra], None]
    ) -> None:
        super().__init__(cabinet)
        self.line.say("Press a letter from the menu.")
        self._under = under
        self._extras = extras
        self._use = use

    def commands(self) -> list[Command]:
        return [
            *(
                Command(extra.letter, extra.label, partial(self._choose, extra), value=extra.value)
                for extra in self._extras()
            ),
            self.back_command(),
        ]

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._under.draw(screen, theme)
        shortcuts = [extra.function_key for extra in self._extras()]
        draw_list(screen, theme, "Extras", placed(self.commands(), Place.MENU), shortcuts)

    def _choose(self, extra: Extra) -> None:
        self.over = not extra.value
        self._use(extra)


class NewGameQuestion(Page):
    def __init__(self, cabinet: Cabinet, under: Room, start_again: Callable[[], None]) -> None:
        super().__init__(cabinet)
        self._under = under
        self._start_again = start_again

    def commands(self) -> list[Command]:
        return [
            Command("N", "No, keep this game", self.close, also=(keys.ESC,)),
            Command("Y", "Yes, start again", self._start_again),
        ]

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._under.draw(screen, theme)
        question = ["Start again with a fresh table and shoe?", "Your bets, totals and chart will go."]
        draw_question(screen, theme, "New Game", question, self.commands())
