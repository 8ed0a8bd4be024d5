"""The extras. Each is one row, which gives its function key, its letter in the menu and its line of help."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..core.errors import reason
from ..textmode.monitors import monitor_after
from ..textmode.screen import COLUMNS
from .cabinet import Cabinet
from .fittings import Feature, Fittings
from .settings import Settings


@dataclass(frozen=True)
class Extra:
    """`action` may return a notice for row 25. The menu stays open after an extra that shows a `value`."""

    function_key: str
    letter: str
    label: str
    action: Callable[[], str | None]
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
    settings.sound = not settings.sound
    return f"Sound {_on_off(settings.sound)}."


def _pace(settings: Settings) -> str:
    settings.pace = settings.pace.following
    return f"Cards are dealt at a {settings.pace.value} pace."


def _fullscreen(settings: Settings) -> str:
    settings.fullscreen = not settings.fullscreen
    return "Full screen. F11 or Alt+Enter goes back." if settings.fullscreen else ""


def _snapshot(fittings: Fittings) -> str:
    if not fittings.save_picture:
        return "F12 needs the window. In a replay, use --png."
    try:
        path = str(fittings.save_picture())
    except OSError as error:
        return f"The picture was not saved: {reason(error)}."
    room = COLUMNS - len(" Saved ... ")
    return f"Saved {path}" if len(path) <= room else f"Saved ...{path[-room:]}"


def switches(cabinet: Cabinet) -> list[Extra]:
    """Those that work on the cabinet and leave the game alone."""
    now = cabinet.settings
    return [
        Extra("F2", "M", "Monitor", partial(_monitor, now), "Next monitor", now.monitor.label),
        Extra("F3", "T", "Tube effect", partial(_tube, now), "Tube effect", _on_off(now.tube), Feature.TUBE),
        Extra("F4", "U", "Turbo", partial(_turbo, now), "Turbo: off is 1986 speed", _on_off(now.turbo)),
        Extra("F9", "D", "Sound", partial(_sound, now), "Sound", _on_off(now.sound)),
        Extra(
            "F11",
            "F",
            "Full screen",
            partial(_fullscreen, now),
            "Full screen",
            _on_off(now.fullscreen),
            Feature.FULL_SCREEN,
        ),
        Extra(
            "F12",
            "V",
            "Save a picture",
            partial(_snapshot, cabinet.fittings),
            "Save a picture",
            needs=Feature.PICTURES,
        ),
        Extra("", "P", "Pace", partial(_pace, now), value=now.pace.value),
    ]
