"""The extras and their menu. Each is one row, which gives its function key, its letter and its help."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from itertools import groupby

from ..core.messages import reason
from ..textmode.monitors import monitor_after
from ..textmode.screen import COLUMNS, Screen
from . import keys
from .commands import Command, Place, placed
from .context import Context, Feature
from .popups import draw_list, draw_question
from .scene import Page, View
from .settings import Settings
from .theme import Theme

_ABOUT = {"F2": "Next monitor", "F4": "Turbo: off is 1986 speed"}
_NEEDS = {"F3": Feature.TUBE, "F11": Feature.FULL_SCREEN}


class Group(Enum):
    GAMES = "Play"
    PAGES = "Look"
    SETTINGS = "Settings"


@dataclass(frozen=True)
class Extra:
    """`action` may return a notice for row 25. The menu stays open after an extra that shows a `value`."""

    group: Group
    function_key: str
    letter: str
    label: str
    action: Callable[[], str | None]
    about: str = ""
    value: str = ""
    needs: Feature | None = None
    asks: bool = False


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


def _fullscreen(settings: Settings) -> str:
    settings.fullscreen = not settings.fullscreen
    return "Full screen. F11 or Alt+Enter goes back." if settings.fullscreen else ""


def _snapshot(context: Context) -> str:
    if not context.save_picture:
        return "F12 needs the window. In a replay, use --png."
    try:
        path = str(context.save_picture())
    except OSError as error:
        return f"The picture was not saved: {reason(error)}."
    room = COLUMNS - len(" Saved ... ")
    return f"Saved {path}" if len(path) <= room else f"Saved ...{path[-room:]}"


def switches(context: Context) -> list[Extra]:
    """The extras that change a setting or save a picture, and leave the game alone."""
    now, save = context.settings, partial(_snapshot, context)

    def setting(key: str, letter: str, label: str, change: Callable[[Settings], str], value: str) -> Extra:
        about, needs = _ABOUT.get(key, label), _NEEDS.get(key)
        return Extra(Group.SETTINGS, key, letter, label, partial(change, now), about, value, needs)

    return [
        Extra(Group.PAGES, "F12", "V", "Save a picture", save, "Save a picture", needs=Feature.PICTURES),
        setting("F2", "M", "Monitor", _monitor, now.monitor.label),
        setting("F3", "T", "Tube effect", _tube, _on_off(now.tube)),
        setting("F4", "U", "Turbo", _turbo, _on_off(now.turbo)),
        setting("F9", "D", "Sound", _sound, _on_off(now.sound)),
        setting("F11", "F", "Full screen", _fullscreen, _on_off(now.fullscreen)),
        setting("", "P", "Pace", _pace, now.pace.value),
    ]


class ExtrasMenu(Page):
    def __init__(
        self, context: Context, under: View, extras: Callable[[], list[Extra]], use: Callable[[Extra], None]
    ) -> None:
        super().__init__(context)
        self.line.say("Press a letter from the menu.")
        self._under = under
        self._extras = extras
        self._use = use

    def commands(self) -> list[Command]:
        return [
            *(
                Command(
                    each.letter, each.label, partial(self._choose, each), value=each.value, asks=each.asks
                )
                for each in self._extras()
            ),
            self.back_command(),
        ]

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._under.draw(screen, theme)
        lines: list[tuple[Command, str]] = []
        choices = zip(self._extras(), placed(self.commands(), Place.MENU), strict=True)
        for group, members in groupby(choices, lambda choice: choice[0].group):
            lines += [
                (Command.caption(group.value), ""),
                *((each, extra.function_key) for extra, each in members),
            ]
        draw_list(screen, theme, "Extras", [command for command, _ in lines], [key for _, key in lines])

    def _choose(self, extra: Extra) -> None:
        self.over = not extra.value
        self._use(extra)


class Confirmation(Page):
    """Asks before a game is thrown away."""

    def __init__(
        self, context: Context, under: View, title: str, doing: str, do: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self.line.say(f"{doing.capitalize()}?")
        self._under = under
        self._title = title
        self._yes = Command("Y", f"Yes, {doing}", do, row=1, risky=True)

    def commands(self) -> list[Command]:
        return [Command("N", "No, keep this game", self.close, also=(keys.ESC,)), self._yes]

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._under.draw(screen, theme)
        lines = [self.line.text, "Your bets, totals and chart will go."]
        draw_question(screen, theme, self._title, lines, self.commands())
