"""What the browser keeps: games, and scores and settings as the same text that their files would hold."""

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
GAME, ADDRESSES = "baccarat-dos/game?", "baccarat-dos/games"
_MOST_GAMES = 30
_REFUSED = "the browser refuses storage"


class Storage(Protocol):
    def read(self, name: str) -> str:
        """Empty if there is nothing, or if the browser refuses."""

    def write(self, name: str, text: str) -> bool:
        """Returns whether the browser took it. Empty text removes the name."""


class StoredSettings:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def read(self) -> Settings:
        try:
            return parse_settings(text) if (text := self._storage.read(SETTINGS)) else Settings()
        except UnreadableError as error:
            raise InputError(f"The stored settings are {error}, so these are the defaults.") from error

    def write(self, text: str) -> bool:
        return self._storage.write(SETTINGS, text)


class StoredGame:
    """An address's game. Each tab keeps its own, and one that has none takes up the last played there."""

    def __init__(self, shared: Storage, tabs_own: Storage, query: str) -> None:
        self.text = tabs_own.read(GAME + query) or shared.read(GAME + query)
        self._shared = shared
        self._own = tabs_own
        self._name = GAME + query
        self._listed = False
        tabs_own.write(self._name, self.text)

    def write(self, text: str) -> None:
        if text == self.text:
            return
        self._own.write(self._name, text)
        if text or self._shared.read(self._name) == self.text:  # Quit ends no other tab's game
            self._shared.write(self._name, text)
        if not self._listed:
            self._drop_the_oldest()
        self.text, self._listed = text, True

    def _drop_the_oldest(self) -> None:
        """Every friend's link is an address of its own, and together they would fill the storage."""
        others = (name for name in self._shared.read(ADDRESSES).split() if name != self._name)
        names = [self._name, *(name for name in others if name.startswith(GAME))]
        for name in names[_MOST_GAMES:]:
            self._shared.write(name, "")
        self._shared.write(ADDRESSES, " ".join(names[:_MOST_GAMES]))


class StoredScores:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def read(self) -> list[Score]:
        try:
            return parse_scores(self._storage.read(SCORES))
        except UnreadableError as error:
            raise FileError(f"the stored table is {error}", "") from error

    def update(self, change: Callable[[list[Score]], list[Score]], *, wait: bool = True) -> list[Score]:
        scores = change(self.read())
        if not self._storage.write(SCORES, format_scores(scores)):
            raise FileError(_REFUSED, "")
        return scores

    def start_afresh(self, stamp: str) -> str:
        kept = SCORES.replace(".json", f"-{stamp}.json")
        if not self._storage.write(kept, format_scores(self.read())):
            raise FileError(_REFUSED, "")
        self.update(lambda _: [])
        return kept
