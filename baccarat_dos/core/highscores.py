"""The challenge's ten best scores."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from .errors import InputError

PLACES = 10
MOST_INITIALS = 3
NOBODY = "---"


class Score(NamedTuple):
    initials: str
    cents: int
    date: str


def initials_of(name: str) -> str:
    """The first letter of each word, or the first letters of a single word."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    words: list[str] = re.findall("[A-Z]+", plain.upper())
    return "".join([word[0] for word in words] if len(words) > 1 else words)[:MOST_INITIALS]


def top_ten(scores: Iterable[Score]) -> list[Score]:
    """Of equal scores, the earlier stays ahead."""
    return sorted(scores, key=lambda score: -score.cents)[:PLACES]


class ScoreFault(InputError):  # noqa: N818 (a fault is this project's word for it)
    """`cause` is short enough for the screen, and names no file."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause


class ScoreStore(Protocol):
    """Other games may share it. Both methods raise ScoreFault."""

    def read(self) -> list[Score]: ...

    def update(self, change: Callable[[list[Score]], list[Score]]) -> list[Score]: ...


class ScoreBoard:
    """What the store cannot take stays on the board, and is offered to it again with the next score."""

    def __init__(
        self,
        store: ScoreStore | None = None,
        today: Callable[[], str] = str,
        on_fault: Callable[[str], object] = str,
    ) -> None:
        self.fault = ""
        self._store = store
        self._today = today
        self._on_fault = on_fault
        self._stored: list[Score] = []
        self._changes: list[tuple[Score | None, Score]] = []  # an entry to replace, and the one to put in

    @property
    def scores(self) -> list[Score]:
        return self._changed(self._stored)

    def refresh(self) -> None:
        """Takes in other games' scores."""
        try:
            if not self._store:
                self._stored = self.scores
            else:
                self._stored = self._store.update(self._changed) if self._changes else self._store.read()
            self._changes, self.fault = [], ""
        except ScoreFault as fault:
            if fault.cause != self.fault:
                self._on_fault(str(fault))
            self.fault = fault.cause

    def enter(self, cents: int, initials: str = "") -> Score | None:
        """Saves a top-ten score at once, before it is signed, so that not even a power cut loses it."""
        self.refresh()
        if len(self.scores) == PLACES and cents <= self.scores[-1].cents:
            return None
        return self._put(None, Score(initials or NOBODY, cents, self._today()))

    def sign(self, score: Score, initials: str) -> Score:
        return self._put(score, score._replace(initials=initials))

    def _put(self, old: Score | None, new: Score) -> Score:
        self._changes.append((old, new))
        self.refresh()
        return new

    def _changed(self, scores: list[Score]) -> list[Score]:
        scores = list(scores)
        for old, new in self._changes:
            if old in scores:
                scores[last_place_of(old, scores)] = new
            else:
                scores.append(new)
        return top_ten(scores)


def last_place_of(score: Score | None, scores: list[Score]) -> int:
    """Of entries that are alike, the newest is the last. -1 if there is none."""
    return max((place for place, each in enumerate(scores) if each == score), default=-1)
