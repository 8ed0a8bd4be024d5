"""Where the user's own files live."""

from pathlib import Path

from platformdirs import PlatformDirs

_FOLDERS = PlatformDirs("baccarat-dos", appauthor=False)


def scores_path() -> Path:
    return _FOLDERS.user_data_path / "scores.json"


def settings_path() -> Path:
    return _FOLDERS.user_config_path / "settings.json"
