"""The function keys that work on the cabinet and leave the game alone."""

from collections.abc import Callable

from ..core.errors import reason
from ..textmode.monitors import monitor_after
from ..textmode.screen import COLUMNS
from .cabinet import Cabinet

_NOT_FOR_VISITORS = "That key is switched off at this exhibit."


def _on_off(value: bool) -> str:
    return "on" if value else "off"


def _monitor(cabinet: Cabinet) -> str:
    cabinet.settings.monitor = monitor_after(cabinet.settings.monitor)
    return f"Monitor: {cabinet.settings.monitor.label}."


def _tube(cabinet: Cabinet) -> str:
    cabinet.settings.tube = not cabinet.settings.tube
    return f"Tube effect {_on_off(cabinet.settings.tube)}."


def _turbo(cabinet: Cabinet) -> str:
    cabinet.settings.turbo = not cabinet.settings.turbo
    return (
        "Turbo on." if cabinet.settings.turbo else "Turbo off: with Hands On at N, 100 hands take 23 seconds."
    )


def _sound(cabinet: Cabinet) -> str:
    cabinet.settings.sound = not cabinet.settings.sound
    return f"Sound {_on_off(cabinet.settings.sound)}."


def _fullscreen(cabinet: Cabinet) -> str:
    if cabinet.public:
        return _NOT_FOR_VISITORS
    cabinet.settings.fullscreen = not cabinet.settings.fullscreen
    return "Full screen. F11 or Alt+Enter goes back." if cabinet.settings.fullscreen else ""


def _snapshot(cabinet: Cabinet) -> str:
    if cabinet.public:
        return _NOT_FOR_VISITORS
    if not cabinet.save_picture:
        return "F12 needs the window. In a replay, use --png."
    try:
        path = str(cabinet.save_picture())
    except OSError as error:
        return f"The picture was not saved: {reason(error)}."
    room = COLUMNS - len(" Saved ... ")
    return f"Saved {path}" if len(path) <= room else f"Saved ...{path[-room:]}"


# Each returns a notice for row 25.
SWITCHES: dict[str, Callable[[Cabinet], str]] = {
    "F2": _monitor,
    "F3": _tube,
    "F4": _turbo,
    "F9": _sound,
    "F11": _fullscreen,
    "F12": _snapshot,
}
