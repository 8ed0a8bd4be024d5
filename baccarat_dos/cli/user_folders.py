"""Where the game keeps its files in the user's own folders."""

from pathlib import Path

from platformdirs import PlatformDirs

_USER_FOLDERS = PlatformDirs("baccarat-dos", appauthor=False)


def scores_path() -> Path:
    return _USER_FOLDERS.user_data_path / "scores.json"


def finished_path() -> Path:
    return _USER_FOLDERS.user_data_path / "finished.json"


def settings_path() -> Path:
    return _USER_FOLDERS.user_config_path / "settings.json"
