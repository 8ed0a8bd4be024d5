"""Pages that show a table in another way, such as the chart and the roads."""

from collections.abc import Callable
from dataclasses import replace

from ...core import Table
from ...textmode.screen import Box, Screen
from ...textmode.widgets import PAGE
from .. import keys
from ..commands import Command, Place, find, put_buttons
from ..context import Context
from ..message import Words, worded
from ..prompt import Prompt
from ..scene import Page, Wrapper
from ..table.game import Game, State
from ..table.hands import scores_of
from ..theme import Theme
from .chart import RULE, draw_chart
from .runs import draw_runs

_KEYS_THAT_DEAL = {keys.ENTER: Place.FRAME, "R": Place.CORNER}
_SWITCH = Box(RULE, 1, 1, 10)
_CAPTIONS = {"chart": "Profit and loss so far.", "roads": "The winner of each hand in this shoe."}

Draw = Callable[[Screen, Theme, Table], None]


class StillPage(Page):
    """Shows a table that waits meanwhile, as a challenge's does."""

    def __init__(self, context: Context, table: Table, draw: Draw, help_topic: str) -> None:
        super().__init__(context)
        self.help_topic = help_topic
        self.line.say(_CAPTIONS[help_topic])
        self._table = table
        self._draw = draw

    def commands(self) -> list[Command]:
        return [self.back_command()]

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._draw(screen, theme, self._table)


class LivePage(Wrapper, Page):
    """Shows the 1986 game, which goes on underneath. A key that needs the table in view brings it back."""

    def __init__(self, game: Game, draw: Draw, help_topic: str) -> None:
        self.help_topic = help_topic
        self.line = game.line
        self._game = game
        self._draw = draw
        self._has_news = self._game_has_the_keys  # what the game said before the page opened is stale

    @property
    def inner(self) -> Game:
        return self._game

    @property
    def turn(self) -> object:
        return self

    @property
    def prompt(self) -> Prompt | None:
        return self._game.prompt

    @property
    def message(self) -> Words:
        return self._game.news if self._has_news else _CAPTIONS[self.help_topic]

    @property
    def figures(self) -> dict[str, str]:
        """The last hand is not in view, so its scores are left out."""
        scores = scores_of(self._game.table, None)
        return {name: figure for name, figure in self._game.figures.items() if name not in scores}

    @property
    def _game_has_the_keys(self) -> bool:
        return self._game.state in (State.RUN, State.PROMPT)

    @property
    def takes_every_key(self) -> bool:
        return self._game.takes_every_key

    def pause(self) -> None:
        self._game.pause()

    def cover(self) -> None:
        self._game.cover()

    def commands(self) -> list[Command]:
        if self._game_has_the_keys:
            return self._game.commands()
        dealing = [command for command in self._game.commands() if command.key in _KEYS_THAT_DEAL]
        return [self.back_command(), *(replace(each, place=_KEYS_THAT_DEAL[each.key]) for each in dealing)]

    def press(self, key: str) -> None:
        if not self._game_has_the_keys and key == keys.ESC:
            self.close()
            return
        works_from_here = self._game_has_the_keys or key == keys.TOUCH or find(self.commands(), key)
        if not works_from_here:
            self.close()
        self._has_news |= key != keys.TOUCH
        self._game.press(key)

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._draw_the_table(screen, theme)
        if hands_to_go := worded(screen, self._game.hands_to_go):
            screen.put_right(PAGE.bottom, PAGE.right - 3, f"[ {hands_to_go} ]", theme.graph.panel.accent)

    def _draw_the_table(self, screen: Screen, theme: Theme) -> None:
        self._draw(screen, theme, self._game.table)


class ChartPage(LivePage):
    """The chart of the 1986 game, and behind it the list of runs."""

    def __init__(self, game: Game) -> None:
        super().__init__(game, draw_chart, "chart")
        self._is_listing = False

    def commands(self) -> list[Command]:
        if self.prompt or self.takes_every_key:
            return super().commands()
        return [*super().commands(), self._switch_command]

    @property
    def _switch_command(self) -> Command:
        return Command("L", "Chart" if self._is_listing else "Runs", self._switch)

    def _switch(self) -> None:
        self._is_listing = not self._is_listing

    def press(self, key: str) -> None:
        command = find(self.commands(), key)
        is_going_back = self._is_listing and key == keys.ESC and not self._game_has_the_keys
        if is_going_back or command == self._switch_command:
            self._switch()
        else:
            super().press(key)

    def _draw_the_table(self, screen: Screen, theme: Theme) -> None:
        draw = draw_runs if self._is_listing else draw_chart
        draw(screen, theme, self._game.table, self._game.runs.rows)
        put_buttons(screen, theme, _SWITCH, [self._switch_command], keyed=True)
