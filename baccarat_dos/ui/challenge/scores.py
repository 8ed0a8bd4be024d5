"""The challenge's ten best scores, and their table on the screen."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from textwrap import wrap
from typing import NamedTuple, Protocol

from ...core.messages import BusyError, FileError
from ...core.money import dollars
from ...textmode.screen import Box, Screen
from ...textmode.widgets import Panel
from ..timing import NEVER, Timer
from .rules import BANKROLL

PLACES = 10
MOST_INITIALS = 3
NOBODY = "---"

_WIDE_ENOUGH_FOR_DATES = 32
_RETRY_SECONDS = 0.2


class Score(NamedTuple):
    initials: str
    cents: int
    date: str


def initials_of(name: str) -> str:
    """The first letter of each word, or the first letters of a single word."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    words: list[str] = re.findall("[A-Z]+", plain.upper())
    letters = words[0] if len(words) == 1 else "".join(word[0] for word in words)
    return letters[:MOST_INITIALS]


def top_ten(scores: Iterable[Score]) -> list[Score]:
    """The best, in order. Of equal scores, the earlier stays ahead."""
    return sorted(scores, key=lambda score: -score.cents)[:PLACES]


class ScoreStore(Protocol):
    """Where scores are kept. Other games may share it. Its methods raise FileError."""

    def read(self) -> list[Score]: ...

    def update(self, change: Callable[[list[Score]], list[Score]], *, wait: bool) -> list[Score]:
        """Passes the stored scores through `change`, and saves and returns the result.

        Without `wait`, it raises BusyError at once if someone else has the store.
        """

    def start_afresh(self, stamp: str) -> str:
        """Moves the scores to a place that is named after `stamp`, and returns its name."""


class ScoreBoard:
    """The scores in view. One that the store refuses stays here, and is offered again at each `refresh`.

    It never waits for a store that is busy, but tries again as time passes.
    """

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
        self._retry = Timer(NEVER)
        self._stored: list[Score] = []
        self._changes: list[tuple[Score | None, Score | None]] = []  # an entry to take out, and one to put in

    @property
    def scores(self) -> list[Score]:
        return self._changed(self._stored)

    @property
    def record(self) -> int:
        """The best score in cents, but no less than a challenge starts with."""
        return max([BANKROLL, *(score.cents for score in self.scores)])

    def to_beat(self, money: int) -> int:
        """The score of the next place up from that money, but no less than a challenge starts with."""
        places = [max(BANKROLL, score.cents) for score in self.scores]
        if len(places) < PLACES:
            places.append(BANKROLL)
        return min((cents for cents in places if cents >= money), default=self.record)

    @property
    def wait(self) -> float:
        """The seconds until it next tries a store that was busy."""
        return self._retry.wait

    def tick(self, seconds: float) -> None:
        if self._retry.tick(seconds):
            self.refresh()

    def refresh(self, *, wait: bool = False) -> None:
        """Saves what is unsaved, and takes in other games' scores."""
        self._retry = Timer(NEVER)
        try:
            if not self._store:
                self._stored = self.scores
            elif self._changes:
                self._stored = self._store.update(self._changed, wait=wait)
            else:
                self._stored = self._store.read()
            self._changes = []
            self.fault = ""
        except BusyError as fault:
            if self._changes:
                self.fault = fault.cause
                self._retry = Timer(_RETRY_SECONDS)
                if wait:
                    lost = (f"{each.initials} {dollars(each.cents)}" for each in self._changed([]))
                    self._on_fault(f"{fault} Not saved: {', '.join(lost)}.")
        except FileError as fault:
            if fault.cause != self.fault:
                self._on_fault(str(fault))
            self.fault = fault.cause

    def close(self) -> None:
        """Makes a last try to save what is unsaved, for which it may wait now that the screen has gone."""
        if self._changes:
            self.refresh(wait=True)

    def enter(self, cents: int, initials: str = "") -> Score | None:
        """Saves a top-ten score at once, before it is signed, so that not even a power cut loses it."""
        if len(self.scores) == PLACES and cents <= self.scores[-1].cents:
            return None
        return self._put(None, Score(initials or NOBODY, cents, self._today()))

    def unsigned(self, cents: int) -> Score | None:
        """The entry of that amount which still waits for initials, if there is one."""
        return next((each for each in self.scores if (each.initials, each.cents) == (NOBODY, cents)), None)

    def sign(self, score: Score, initials: str) -> Score:
        """Puts initials on a score, and returns it. One that has been struck out meanwhile stays out."""
        if score not in self.scores:
            return score
        return self._put(score, score._replace(initials=initials or NOBODY))

    def strike(self, score: Score) -> None:
        """Takes a score off the table."""
        self._changes.append((score, None))
        self.refresh()

    def start_afresh(self, stamp: str) -> str:
        """Empties the table, and returns the name of where the old one is kept, if anywhere."""
        self.refresh(wait=True)
        if self.fault:
            raise FileError(self.fault, "")
        kept_in = self._store.start_afresh(stamp) if self._store and self._stored else ""
        self._stored = []
        return kept_in

    def _put(self, old: Score | None, new: Score) -> Score:
        self._changes.append((old, new))
        self.refresh()
        return new

    def _changed(self, scores: list[Score]) -> list[Score]:
        """Those scores, with the unsaved changes made to them."""
        scores = list(scores)
        for old, new in self._changes:
            place = len(scores)
            if old in scores:
                place = last_place_of(old, scores)
                del scores[place]
            if new:
                scores.insert(place, new)
        return top_ten(scores)


def last_place_of(score: Score | None, scores: list[Score]) -> int:
    """A score's place from 0, or -1 if it has none. Of entries that are alike, the newest is the last."""
    return max((place for place, each in enumerate(scores) if each == score), default=-1)


def as_text(scores: list[Score]) -> str:
    rows = (
        f"{rank:>2}. {score.initials:<3} {dollars(score.cents):>10}  {score.date}"
        for rank, score in enumerate(scores, 1)
    )
    return "\n".join(rows) or "There are no scores yet."


def draw_scores(screen: Screen, panel: Panel, area: Box, board: ScoreBoard, mine: int = -1) -> None:
    """Draws as many places as `area` has rows, and points at place `mine`, counted from 0."""
    scores = board.scores
    for place in range(area.height):
        name = figure = ""
        attribute = panel.text
        if place < len(scores):
            score = scores[place]
            name = score.initials
            if area.width >= _WIDE_ENOUGH_FOR_DATES:
                name = f"{name:<5}{score.date}"
            figure = f" {dollars(score.cents)}"
            attribute = panel.figure
        pointer = " "
        if place == mine:
            pointer = "►"
            attribute = panel.accent
        label = f"{pointer}{place + 1:>2}. {name} "
        line = label + figure.rjust(area.width - len(label), "·")
        screen.put(area.top + place, area.left, line, attribute)


def tell_the_scores(screen: Screen, board: ScoreBoard) -> None:
    places = [f"{rank}. {each.initials} {dollars(each.cents)}" for rank, each in enumerate(board.scores, 1)]
    screen.tell("The top ten:" if places else "The top ten is empty.", *places)


def draw_score_fault(screen: Screen, attribute: int, area: Box, board: ScoreBoard) -> None:
    """Draws why the scores are not saved, if they are not."""
    if board.fault:
        screen.tell(f"Not saved: {board.fault}.")
        lines = wrap(f"Not saved: {board.fault}", area.width, max_lines=area.height, placeholder="...")
        for row, line in enumerate(lines, area.top):
            screen.put(row, area.left, line.ljust(area.width), attribute)
