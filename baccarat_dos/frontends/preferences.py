"""The settings that are remembered from one start to the next, as text."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..files.versioned import DAMAGED, UnreadableError, format_versioned, parse_versioned
from ..textmode.monitors import MONITORS
from ..ui.settings import Pace, Settings

VERSION = 1


def _remembered(settings: Settings) -> dict[str, Any]:
    return {
        "monitor": settings.monitor.name,
        "tube": settings.tube,
        "sound": settings.sound,
        "pace": settings.pace.value,
    }


def parse_settings(text: str) -> Settings:
    stored = _remembered(Settings()) | parse_versioned(text, VERSION)
    try:
        monitor, pace = MONITORS[stored["monitor"]], Pace(stored["pace"])
    except (KeyError, TypeError, ValueError):
        raise UnreadableError(DAMAGED) from None
    if not isinstance(stored["tube"], bool) or not isinstance(stored["sound"], bool):
        raise UnreadableError(DAMAGED)
    return replace(Settings(), monitor=monitor, tube=stored["tube"], sound=stored["sound"], pace=pace)


class Preferences:
    """Saves what the player changes. What a flag set for one start is not saved."""

    def __init__(self, stored: Settings, started_with: Settings, save: Callable[[str], object]) -> None:
        self._stored = _remembered(stored)
        self._last = _remembered(started_with)
        self._save = save

    def remember(self, settings: Settings) -> None:
        now = _remembered(settings)
        if changed := {name: value for name, value in now.items() if value != self._last[name]}:
            self._stored, self._last = self._stored | changed, now
            self._save(format_versioned(VERSION, **self._stored))
