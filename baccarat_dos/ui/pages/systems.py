"""Every system that a game knows, as a menu."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase, digits

from ...analysis.verdict import short_name
from ...core import SYSTEMS
from ...core.systems import NamedSystem
from ...textmode.screen import Screen
from ..commands import Command, Place, placed
from ..context import Context
from ..popups import draw_list
from ..scene import Page
from ..table.game import Game
from ..theme import Theme

_KEYS = ascii_uppercase.replace("Q", "") + digits


def all_systems(context: Context) -> list[NamedSystem]:
    """The built-in ones, and then the others of --systems."""
    return list(dict.fromkeys((*SYSTEMS.values(), *context.options.systems)))


def system_commands(
    systems: Sequence[NamedSystem],
    choose: Callable[[NamedSystem], None],
    value: Callable[[NamedSystem], str] = lambda system: "",
) -> list[Command]:
    return [
        Command(key, short_name(system.label, 28), partial(choose, system), value=value(system))
        for key, system in zip(_KEYS, systems, strict=False)
    ]


class MoreSystemsMenu(Page):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.line.say("Choose a system to play at the table.")
        self._systems = all_systems(context)
        self._game = game

    def commands(self) -> list[Command]:
        return [*system_commands(self._systems, self._choose), self.back_command()]

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._game.draw(screen, theme)
        draw_list(screen, theme, "More Systems", placed(self.commands(), Place.MENU))

    def _choose(self, system: NamedSystem) -> None:
        self._game.choose(system)
        self.close()
