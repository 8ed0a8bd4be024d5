"""The settings that are remembered from one start to the next: as text, and in their file."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

from ..core import InputError
from ..core.messages import reason
from ..textmode.monitors import MONITORS
from ..ui.settings import Pace, Settings
from .paths import fault_in_folders
from .textfile import read_text
from .versioned import DAMAGED, UnreadableError, format_versioned, parse_versioned
from .writing import replace_file

VERSION = 1


def _remembered(settings: Settings) -> dict[str, Any]:
    return {
        "monitor": settings.monitor.name,
        "tube": settings.tube,
        "sound": settings.sound,
        "pace": settings.pace.value,
        "hints": settings.hints,
    }


def parse_settings(text: str) -> Settings:
    stored = _remembered(Settings()) | parse_versioned(text, VERSION)
    try:
        monitor, pace = MONITORS[stored["monitor"]], Pace(stored["pace"])
    except (KeyError, TypeError, ValueError):
        raise UnreadableError(DAMAGED) from None
    switches = {name: stored[name] for name in ("tube", "sound", "hints")}
    if not all(isinstance(value, bool) for value in switches.values()):
        raise UnreadableError(DAMAGED)
    return Settings(monitor=monitor, pace=pace, **switches)


class SettingsStore(Protocol):
    """Where settings are kept."""

    def read(self) -> Settings:
        """The stored settings. If they cannot be read, it raises InputError with a note for the screen."""

    def write(self, text: str) -> object: ...


class Preferences:
    """Saves what the player changes, and leaves the rest as it is stored, since other games may share it."""

    def __init__(self, store: SettingsStore, started_with: Settings) -> None:
        self._store = store
        self._last = _remembered(started_with)

    def remember(self, settings: Settings) -> None:
        """Saves whichever settings have changed since the last call."""
        current = _remembered(settings)
        changed = {name: value for name, value in current.items() if value != self._last[name]}
        self._last = current
        if changed:
            with suppress(InputError):  # nothing is saved over what cannot be read
                merged = _remembered(self._store.read()) | changed
                self._store.write(format_versioned(VERSION, **merged))


class SettingsFile:
    """A `SettingsStore` on disk, which tells `warn` of its faults."""

    def __init__(self, path: Path, warn: Callable[[str], object]) -> None:
        self._path = path
        self._warn = warn

    def read(self) -> Settings:
        if not os.path.exists(self._path):  # noqa: PTH110 (Path.exists raises for a folder that cannot be read)
            return Settings()
        try:
            return parse_settings(read_text(self._path))
        except (InputError, UnreadableError) as error:
            cause = error if isinstance(error, UnreadableError) else "unreadable"
            note = f"The settings file is {cause}, so these are the defaults."
            self._warn(f"{note} Fix or delete {self._path} to have settings remembered again.")
            raise InputError(note) from error

    def write(self, text: str) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(self._path, text.encode())
        except OSError as error:
            cause = fault_in_folders(self._path) or reason(error)
            self._warn(f"Cannot save the settings in {self._path}: {cause}.")
