"""Every system that a game knows, as a menu that gives each one's rule."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase, digits

from ...core import SYSTEMS
from ...core.programs import AnySystem
from ...core.system_rules import how_to_count, rule_of
from ...core.systems import short_name
from ...textmode.screen import Screen
from ..commands import Command, Place, placed
from ..context import Context
from ..popups import EXPLAINED_LABEL_WIDTH, draw_explained_list
from ..scene import Page
from ..table.game import Game
from ..theme import Theme

_KEYS = ascii_uppercase.replace("Q", "") + digits
_OF_LISTS = "The ends are a list's first and last numbers. A lost bet is appended."


def all_systems(context: Context) -> list[AnySystem]:
    """The built-in ones, and then the others of --systems."""
    return list(dict.fromkeys((*SYSTEMS.values(), *context.options.systems)))


def system_commands(
    systems: Sequence[AnySystem],
    choose: Callable[[AnySystem], None],
    value: Callable[[AnySystem], str] = lambda system: "",
) -> list[Command]:
    return [
        Command(
            key,
            short_name(system.label, EXPLAINED_LABEL_WIDTH),
            partial(choose, system),
            value=value(system),
            about=rule_of(system),
        )
        for key, system in zip(_KEYS, systems, strict=False)
    ]


def draw_systems(screen: Screen, theme: Theme, title: str, commands: list[Command]) -> None:
    draw_explained_list(screen, theme, title, placed(commands, Place.MENU), [_OF_LISTS, how_to_count()])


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
        draw_systems(screen, theme, "More Systems", self.commands())

    def _choose(self, system: AnySystem) -> None:
        self._game.choose(system)
        self.close()
