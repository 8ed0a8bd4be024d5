"""Scores and settings in the browser's storage, as the same text that their files would hold."""

from collections.abc import Callable
from typing import Protocol

from ...core import InputError
from ...core.messages import FileError
from ...files.scores import format_scores, parse_scores
from ...files.settings import parse_settings
from ...files.versioned import UnreadableError
from ...ui.challenge.scores import Score
from ...ui.settings import Settings

SCORES, SETTINGS = "baccarat-dos/scores.json", "baccarat-dos/settings.json"
_REFUSED = "the browser refuses storage"


class Storage(Protocol):
    def read(self, name: str) -> str:
        """Empty if there is nothing, or if the browser refuses."""

    def write(self, name: str, text: str) -> bool:
        """Returns whether the browser took it."""


class StoredSettings:
    """Adds a note to `faults` if they cannot be read."""

    def __init__(self, storage: Storage, faults: list[str]) -> None:
        self._storage = storage
        self._faults = faults

    def read(self) -> Settings:
        try:
            return parse_settings(text) if (text := self._storage.read(SETTINGS)) else Settings()
        except UnreadableError as error:
            self._faults.append(f"The stored settings are {error}, so these are the defaults.")
            raise InputError(self._faults[-1]) from error

    def write(self, text: str) -> bool:
        return self._storage.write(SETTINGS, text)


class StoredScores:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def read(self) -> list[Score]:
        try:
            return parse_scores(self._storage.read(SCORES))
        except UnreadableError as error:
            raise FileError(f"the stored table is {error}", "") from error

    def update(self, change: Callable[[list[Score]], list[Score]]) -> list[Score]:
        scores = change(self.read())
        if not self._storage.write(SCORES, format_scores(scores)):
            raise FileError(_REFUSED, "")
        return scores
