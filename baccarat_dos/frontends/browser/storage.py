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

SCORES = "baccarat-dos/scores.json"
SETTINGS = "baccarat-dos/settings.json"
GAME = "baccarat-dos/game?"  # and then the address's query
ADDRESSES = "baccarat-dos/games"  # the names of the stored games, newest first
_MOST_GAMES = 30
_REFUSED = "the browser refuses storage"


class Storage(Protocol):
    """The browser's local storage, or a tab's session storage."""

    def read(self, name: str) -> str:
        """The text under that name. It is empty if there is none, or if the browser refuses."""

    def write(self, name: str, text: str) -> bool:
        """Stores the text, and returns whether the browser took it. Empty text removes the name."""


class StoredSettings:
    """A `SettingsStore` in the browser's storage."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def read(self) -> Settings:
        text = self._storage.read(SETTINGS)
        if not text:
            return Settings()
        try:
            return parse_settings(text)
        except UnreadableError as error:
            raise InputError(f"The stored settings are {error}, so these are the defaults.") from error

    def write(self, text: str) -> bool:
        return self._storage.write(SETTINGS, text)


class StoredGame:
    """The saved game of one address. Each tab has its own, and a new tab takes up the last played there."""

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
            self._listed = True
        self.text = text

    def _drop_the_oldest(self) -> None:
        """Lists this game first, and removes the oldest, or friends' links would fill the storage."""
        listed = self._shared.read(ADDRESSES).split()
        others = [name for name in listed if name != self._name and name.startswith(GAME)]
        names = [self._name, *others]
        for name in names[_MOST_GAMES:]:
            self._shared.write(name, "")
        self._shared.write(ADDRESSES, " ".join(names[:_MOST_GAMES]))


class StoredScores:
    """A `ScoreStore` in the browser's storage."""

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
