"""The Extras menu, and its rows that change a setting. An extra is a feature that the 1986 game lacked.

The rows that open a page or a contest are in session_extras.py.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial

from ..core.messages import listed, reason
from ..textmode.monitors import monitor_after
from ..textmode.screen import COLUMNS, Screen
from . import keys
from .commands import Command
from .context import Context, Feature
from .message import Message, Words, joined
from .popups import CHOOSE_FROM_THE_MENU, draw_list, draw_question
from .scene import Page, View
from .settings import Settings
from .theme import Theme

_ABOUT = {"F2": "Next monitor", "F4": "Turbo: faster Auto Play"}
_NEEDS = {"F3": Feature.TUBE, keys.FULL_SCREEN: Feature.FULL_SCREEN}


class Group(Enum):
    """The headings of the Extras menu."""

    GAMES = "Play"
    PAGES = "Look"
    SETTINGS = "Settings"


@dataclass(slots=True)
class Extra:
    """A row of the Extras menu, which also defines its function key and its line in the help (`about`).

    `action` may return a notice for the bottom line. If the row shows a `value`, such as "on", the menu
    stays open after it is chosen. The row is left out where the feature that it `needs` is not available.
    """

    group: Group
    function_key: str
    letter: str
    label: str
    action: Callable[[], Words | None]
    about: str = ""
    value: str = ""
    needs: Feature | None = None


def _on_off(value: bool) -> str:
    return "on" if value else "off"


def _monitor(settings: Settings) -> str:
    settings.monitor = monitor_after(settings.monitor)
    return f"Monitor: {settings.monitor.label}."


def _tube(settings: Settings) -> str:
    settings.tube = not settings.tube
    return f"Tube effect {_on_off(settings.tube)}."


def _turbo(settings: Settings) -> str:
    settings.turbo = not settings.turbo
    return "Turbo on." if settings.turbo else "Turbo off: with Hands On at N, 100 hands take 23 seconds."


def _sound(settings: Settings) -> str:
    if settings.muted:
        return "The organiser has muted the game."
    settings.sound = not settings.sound
    return f"Sound {_on_off(settings.sound)}."


def _pace(settings: Settings) -> str:
    settings.pace = settings.pace.following
    return f"Cards are dealt at a {settings.pace.value} pace."


def _hints(settings: Settings) -> Words:
    settings.hints = not settings.hints
    if settings.hints:
        return "Hints on."
    return joined(
        "Hints off. To get them back, ", Message("press / and then I.", touch="choose Hints in Extras.")
    )


def switch_full_screen(settings: Settings) -> Words:
    settings.fullscreen = not settings.fullscreen
    if not settings.fullscreen:
        return ""
    return Message("Full screen. F11 or Alt+Enter goes back.", touch="Full screen.")


def _save_picture(context: Context) -> str:
    if not context.save_picture:
        return "F12 needs the window. In a replay, use --png."
    try:
        path = str(context.save_picture())
    except OSError as error:
        return f"The picture was not saved: {reason(error)}."
    room = COLUMNS - len(" Saved ... ")
    return f"Saved {path}" if len(path) <= room else f"Saved ...{path[-room:]}"


def switches(context: Context) -> list[Extra]:
    """Returns the extras that change a setting or save a picture. None of them affects play."""
    now = context.settings
    save = partial(_save_picture, context)

    def setting(key: str, letter: str, label: str, change: Callable[[Settings], Words], value: str) -> Extra:
        about = _ABOUT.get(key, label)
        return Extra(Group.SETTINGS, key, letter, label, partial(change, now), about, value, _NEEDS.get(key))

    return [
        Extra(Group.PAGES, "F12", "V", "Save a picture", save, "Save a picture", needs=Feature.PICTURES),
        setting("F2", "M", "Monitor", _monitor, now.monitor.label),
        setting("F3", "T", "Tube effect", _tube, _on_off(now.tube)),
        setting("F4", "U", "Turbo", _turbo, _on_off(now.turbo)),
        setting("F9", "D", "Sound", _sound, _on_off(now.sound)),
        setting(keys.FULL_SCREEN, "F", "Full screen", switch_full_screen, _on_off(now.fullscreen)),
        setting("", "P", "Pace", _pace, now.pace.value),
        setting("", "I", "Hints", _hints, _on_off(now.hints)),
    ]


class ExtrasMenu(Page):
    """The menu itself. It is drawn over the view `under`, and calls `use` with the chosen extra."""

    def __init__(
        self, context: Context, under: View, extras: Callable[[], list[Extra]], use: Callable[[Extra], None]
    ) -> None:
        super().__init__(context)
        self.line.say(CHOOSE_FROM_THE_MENU)
        self._under = under
        self._extras = extras
        self._use = use

    def commands(self) -> list[Command]:
        return [*map(self._command_for, self._extras()), self.back_command()]

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._under.draw(screen, theme)
        lines = []
        function_keys = []
        group = None
        for extra in self._extras():
            if extra.group is not group:
                group = extra.group
                lines.append(Command.caption(group.value))
                function_keys.append("")
            lines.append(self._command_for(extra))
            function_keys.append(extra.function_key)
        draw_list(screen, theme, "Extras", lines, function_keys)

    def _command_for(self, extra: Extra) -> Command:
        choose = partial(self._choose, extra)
        return Command(extra.letter, extra.label, choose, value=extra.value)

    def _choose(self, extra: Extra) -> None:
        self.over = not extra.value
        self._use(extra)


class Confirmation(Page):
    """Asks yes or no before discarding a game, and calls `do` on yes. `contests` names any that would end."""

    def __init__(
        self,
        context: Context,
        under: View,
        title: str,
        doing: str,
        do: Callable[[], object],
        contests: list[str],
    ) -> None:
        super().__init__(context)
        self._question = f"{doing.capitalize()}?"
        self.line.say(self._question)
        self._under = under
        self._title = title
        self._warning = (
            f"Your {listed(contests)} will end." if contests else "Your bets, totals and chart will be lost."
        )
        self._yes = Command("Y", f"Yes, {doing}", do, row=1, risky=True)

    def commands(self) -> list[Command]:
        return [Command("N", "No, keep this game", self.close, also=(keys.ESC,)), self._yes]

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._under.draw(screen, theme)
        lines = [self._question, self._warning]
        draw_question(screen, theme, self._title, lines, self.commands())
