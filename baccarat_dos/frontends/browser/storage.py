"""Scores and settings in the browser's storage, as the same text that their files would hold."""

from collections.abc import Callable
from typing import Protocol

from ...core.highscores import Score, ScoreFault
from ...files.scoreformat import format_scores, parse_scores
from ...files.versioned import UnreadableError

SCORES, SETTINGS = "baccarat-dos/scores.json", "baccarat-dos/settings.json"
_REFUSED = "the browser refuses storage"


class Storage(Protocol):
    def read(self, name: str) -> str:
        """Empty if there is nothing, or if the browser refuses."""

    def write(self, name: str, text: str) -> bool:
        """Returns whether the browser took it."""


class StoredScores:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def read(self) -> list[Score]:
        try:
            return parse_scores(self._storage.read(SCORES))
        except UnreadableError as error:
            raise ScoreFault(f"the stored table is {error}", "") from error

    def update(self, change: Callable[[list[Score]], list[Score]]) -> list[Score]:
        scores = change(self.read())
        if not self._storage.write(SCORES, format_scores(scores)):
            raise ScoreFault(_REFUSED, "")
        return scores
