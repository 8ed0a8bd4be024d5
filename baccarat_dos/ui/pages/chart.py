"""The chart. The game goes on underneath, and a key that needs the table in view brings it back."""

from dataclasses import replace

from ...core.betting.ledger import Ledger
from ...textmode.screen import Screen
from .. import keys
from ..cabinet import Cabinet
from ..commands import Command, Place, find
from ..prompt import Prompt
from ..table.game import Game, State
from ..views.chart import draw_chart
from ..views.theme import Theme
from .page import Page

_KEYS_THAT_DEAL = (keys.ENTER, "R")


class StillChartPage(Page):
    """The chart of a table that waits meanwhile."""

    def __init__(self, cabinet: Cabinet, ledger: Ledger) -> None:
        super().__init__(cabinet)
        self._ledger = ledger

    def commands(self) -> list[Command]:
        return [self.back_command()]

    def draw(self, screen: Screen, theme: Theme) -> None:
        draw_chart(screen, theme, self._ledger)


class ChartPage(Page):
    def __init__(self, cabinet: Cabinet, game: Game) -> None:
        super().__init__(cabinet)
        self.line = game.line
        self._game = game

    @property
    def prompt(self) -> Prompt | None:
        return self._game.prompt

    @property
    def message(self) -> str:
        return self._game.message

    @property
    def wait(self) -> float:
        return self._game.wait

    @property
    def _game_has_the_keys(self) -> bool:
        return self._game.state in (State.RUN, State.PROMPT)

    def tick(self, seconds: float) -> None:
        self._game.tick(seconds)

    def hurry(self) -> None:
        self._game.hurry()

    def cover(self) -> None:
        self._game.cover()

    def commands(self) -> list[Command]:
        if self._game_has_the_keys:
            return self._game.commands()
        dealing = [command for command in self._game.commands() if command.key in _KEYS_THAT_DEAL]
        return [self.back_command(), *(replace(command, place=Place.CORNER) for command in dealing[::-1])]

    def press(self, key: str) -> None:
        if not self._game_has_the_keys and key == keys.ESC:
            self.close()
            return
        self.over = not (self._game_has_the_keys or key == keys.TOUCH or find(self.commands(), key))
        self._game.press(key)

    def draw(self, screen: Screen, theme: Theme) -> None:
        draw_chart(screen, theme, self._game.table.ledger)
