"""Keeps games, settings and scores in the browser's storage, in the same formats as their files."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from ...core import InputError
from ...core.messages import FileError
from ...files.finished import StoredChallenges
from ...files.scores import format_scores, parse_scores
from ...files.settings import parse_settings
from ...files.versioned import UnreadableError
from ...ui.contests.challenge.scores import Score
from ...ui.settings import Settings

SCORES = "baccarat-dos/scores.json"
SETTINGS = "baccarat-dos/settings.json"
FINISHED = "baccarat-dos/finished.json"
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


def stored_challenges(storage: Storage) -> StoredChallenges:
    return StoredChallenges(partial(storage.read, FINISHED), partial(storage.write, FINISHED))


class StoredGame:
    """The one game of an address, which every page that is open there shares.

    If the shared storage refuses it, the tab's own keeps it, and the older copy is removed: a reload must
    never take hands back. `text` is the game as this page last read or wrote it, and is empty after Quit.
    """

    def __init__(self, storage: Storage, tabs_own: Storage, query: str) -> None:
        self._storage = storage
        self._tabs_own = tabs_own
        self._name = GAME + query
        self.text = self._shared_text = storage.read(self._name)
        in_the_tab = tabs_own.read(self._name)
        if self.text:
            tabs_own.write(self._name, "")
        elif in_the_tab:
            self.write(in_the_tab)

    @property
    def is_refused(self) -> bool:
        """Whether the shared storage lacks the game, so that it will not outlast the tab."""
        return self.text != self._shared_text

    @property
    def has_moved_on(self) -> bool:
        """Whether another tab has since played or quit. Clearing the storage does not count."""
        stored = self._storage.read(self._name)
        return stored != self._shared_text and (bool(stored) or self._name in self._listed())

    def write(self, text: str) -> None:
        if text == self.text:
            return
        self.text = text
        self._tabs_own.write(self._name, "")
        if self._storage.write(self._name, text):
            self._shared_text = text
            if self._listed()[:1] != [self._name]:
                self._drop_the_oldest()
            return
        self._tabs_own.write(self._name, text)
        if self._storage.write(self._name, ""):
            self._shared_text = ""

    def _listed(self) -> list[str]:
        return self._storage.read(ADDRESSES).split()

    def _drop_the_oldest(self) -> None:
        """Lists this game first, and removes the oldest, or friends' links would fill the storage."""
        others = [name for name in self._listed() if name != self._name and name.startswith(GAME)]
        names = [self._name, *others]
        for name in names[_MOST_GAMES:]:
            self._storage.write(name, "")
        self._storage.write(ADDRESSES, " ".join(names[:_MOST_GAMES]))


class StoredScores:
    """A `ScoreStore` in the browser's storage. `download` is given an old table's name and text."""

    def __init__(self, storage: Storage, download: Callable[[str, str], None]) -> None:
        self._storage = storage
        self._download = download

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
        """Downloads the old table and empties it. A copy is stored, in case the download is blocked."""
        text = self._storage.read(SCORES)
        copy = SCORES.replace(".json", f"-{stamp}.json")
        if not (self._storage.write(copy, text) and self._storage.write(SCORES, format_scores([]))):
            raise FileError(_REFUSED, "")
        name = copy.rpartition("/")[2]
        self._download(name, text)
        return f"your downloads, as {name}"
