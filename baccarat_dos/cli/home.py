"""The settings that the window remembers at home."""

import os
from collections.abc import Callable
from pathlib import Path

from ..core import InputError
from ..core.errors import reason
from ..files.atomic import replace_file
from ..files.textfile import read_text
from ..files.versioned import UnreadableError
from ..frontends.preferences import Preferences, parse_settings
from ..ui.settings import Settings
from . import console


class SettingsFile:
    """One that cannot be read is left as it is, and `note` says so."""

    def __init__(self, path: Path) -> None:
        self.stored = Settings()
        self.note = ""
        self._path = path
        try:
            if os.path.exists(path):  # noqa: PTH110 (Path.exists raises for a folder that cannot be read)
                self.stored = parse_settings(read_text(path))
        except (InputError, UnreadableError) as error:
            cause = error if isinstance(error, UnreadableError) else "unreadable"
            self.note = f"The settings file is {cause}, so these are the defaults."
            console.warn(f"{self.note} Mend or delete {path} to have settings remembered again.")

    def keeper(self, started_with: Settings) -> Callable[[Settings], None] | None:
        return None if self.note else Preferences(self.stored, started_with, self._save).remember

    def _save(self, text: str) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(self._path, text.encode())
        except OSError as error:
            console.warn(f"Cannot save the settings in {self._path}: {reason(error)}.")
