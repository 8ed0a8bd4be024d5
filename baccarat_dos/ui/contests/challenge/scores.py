"""The challenge's ten best scores, and those that would come back if one were struck out."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple, Protocol

from ....core.messages import BusyError, FileError
from ....core.money import dollars
from ...timing import NEVER, Timer
from ..rules import BANKROLL, MOST_INITIALS

PLACES = 10
NOBODY = "---"

_MOST_IN_RESERVE = 100
_CLAIMS = range(1_000, 10_000)
_RETRY_SECONDS = 0.2


class Score(NamedTuple):
    initials: str
    cents: int
    date: str
    time: str = ""  # of day, as 09:31
    claim: str = ""  # the number that shows whose it is, if it was played for a prize


def initials_of(name: str) -> str:
    """The first letter of each word, or the first letters of a single word."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    words: list[str] = re.findall("[A-Z]+", plain.upper())
    letters = words[0] if len(words) == 1 else "".join(word[0] for word in words)
    return letters[:MOST_INITIALS]


def top_ten(scores: Iterable[Score], *, one_each: bool = False, sparing: Score | None = None) -> list[Score]:
    """The best, in order. Of equal scores, the earlier stays ahead.

    With `one_each`, or once any was played for a prize, each set of initials keeps only its best place. The
    score that it is `sparing` is not yet signed, and so belongs to no set.
    """
    in_order = best_first(scores)
    if not one_each and not any(score.claim for score in in_order):
        return in_order[:PLACES]
    best: dict[str | None, Score] = {}
    for score in in_order:
        best.setdefault(None if score == sparing else score.initials, score)
    return list(best.values())[:PLACES]


def _worth_keeping(scores: list[Score]) -> list[Score]:
    """The top ten, the best of those that they have displaced, and the latest, all in order.

    The latest may still be being signed in another game, and other initials could give them a place.
    """
    in_order = best_first(scores)
    latest = sorted(scores, key=lambda score: (score.date, score.time))[-PLACES:]
    spared = {*top_ten(in_order), *latest}
    most = PLACES + _MOST_IN_RESERVE
    best = in_order[:most]
    return best + [score for score in dict.fromkeys(in_order[most:]) if score in spared and score not in best]


def best_first(scores: Iterable[Score]) -> list[Score]:
    return sorted(scores, key=lambda score: -score.cents)


class ScoreStore(Protocol):
    """Where scores are kept. Other games may share it. Its methods raise FileError."""

    def read(self) -> list[Score]: ...

    def update(self, change: Callable[[list[Score]], list[Score]], *, wait: bool) -> list[Score]:
        """Passes the stored scores through `change`, and saves and returns the result.

        Without `wait`, it raises BusyError at once if someone else has the store.
        """

    def start_afresh(self, stamp: str) -> str:
        """Moves the scores, even if damaged, to a place named after `stamp`, and returns its name."""


class ScoreBoard:
    """The scores in view. One that the store refuses stays here, and is offered again at each `refresh`.

    It never waits for a store that is busy, but tries again as time passes. `now` gives the date and any
    time of day. With `claims` it is for a prize, and draws its claim numbers from that.
    """

    def __init__(
        self,
        store: ScoreStore | None = None,
        now: Callable[[], str] = str,
        on_fault: Callable[[str], object] = str,
        claims: Random | None = None,
    ) -> None:
        self.fault = ""
        self._store = store
        self._now = now
        self._on_fault = on_fault
        self._claims = claims
        self._is_for_a_prize = claims is not None
        self._retry = Timer(NEVER)
        self._stored: list[Score] = []
        self._changes: list[tuple[Score | None, Score | None]] = []  # an entry to take out, and one to put in
        self._being_signed: Score | None = None

    @property
    def scores(self) -> list[Score]:
        """The top ten."""
        return top_ten(self._changed(self._stored), one_each=self._is_for_a_prize, sparing=self._being_signed)

    def holds(self, score: Score) -> bool:
        """Whether it is on the table or in reserve, and so has not been struck out or put away."""
        return score in self._changed(self._stored)

    def claim_of(self, score: Score | None) -> str:
        """Its claim number, if the organiser can look that up: only once it is saved in the top ten."""
        return score.claim if score and score in top_ten(self._stored) else ""

    @property
    def record(self) -> int:
        """The best score in cents, but no less than a challenge starts with."""
        return max([BANKROLL, *(score.cents for score in self.scores)])

    def to_beat(self, money: int) -> int:
        """The score of the next place up from that money, but no less than a challenge starts with.

        For a prize, it is the top score.
        """
        if self._is_for_a_prize:
            return self.record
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
                self._stored = self._changed(self._stored)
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
        except FileError as fault:
            if fault.cause != self.fault:
                self._on_fault(str(fault))
            self.fault = fault.cause

    def close(self) -> None:
        """Makes a last try to save what is unsaved, for which it may wait. It names whatever is lost."""
        if self._changes:
            self.refresh(wait=True)
        if not self._changes:
            return
        now = self._changed(self._stored)
        unsaved = [score for score in now if score not in self._stored]
        struck_out = [old for old, new in self._changes if old in self._stored and old and not new]
        for outcome, scores in (("Not saved", unsaved), ("Not removed", struck_out)):
            if scores:
                self._on_fault(f"{outcome} ({self.fault}): {', '.join(map(_in_words, scores))}.")

    def enter(self, cents: int, initials: str = "") -> Score | None:
        """Saves a top-ten score at once, before it is signed, so that not even a power cut loses it."""
        self.stop_signing()
        if len(self.scores) == PLACES and cents <= self.scores[-1].cents:
            return None
        date, _, time = self._now().partition(" ")
        return self._put(None, Score(initials or NOBODY, cents, date, time, self._new_claim()))

    def _new_claim(self) -> str:
        if not self._claims:
            return ""
        taken = {score.claim for score in self._changed(self._stored)}
        return self._claims.choice([str(number) for number in _CLAIMS if str(number) not in taken])

    def signed(self, initials: str) -> list[Score]:
        """Every score with those initials, on the table or in reserve."""
        return [score for score in self._changed(self._stored) if score.initials == initials]

    def unsigned(self, cents: int) -> Score | None:
        """The entry of that amount which still waits for initials, if there is one."""
        return next((score for score in self.signed(NOBODY) if score.cents == cents), None)

    def sign(self, score: Score, initials: str) -> Score:
        """Puts initials on a score, and returns it. One that has been struck out meanwhile stays out."""
        if not self.holds(score):
            return score
        return self._put(score, score._replace(initials=initials or NOBODY))

    def stop_signing(self) -> None:
        """Says that the latest score has all the initials that it will get."""
        self._being_signed = None

    def strike(self, *scores: Score) -> None:
        """Takes scores off the table, which brings back any that they displaced."""
        self._changes += [(score, None) for score in scores]
        self.refresh()

    def start_afresh(self, stamp: str) -> str:
        """Empties the table, and returns the name of where the old one is kept, if anywhere.

        A score that is being signed goes on the new table, and so does any that the old could not take.
        """
        self.refresh(wait=True)
        signing = self._being_signed if self._being_signed and self.holds(self._being_signed) else None
        kept_in = self._store.start_afresh(stamp) if self._store and (self._stored or self.fault) else ""
        self._stored = []
        if signing and not self.holds(signing):
            self._changes.append((None, signing))
        self.refresh()
        return kept_in

    def _put(self, old: Score | None, new: Score) -> Score:
        self._changes.append((old, new))
        self._being_signed = new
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
            elif old:  # another game has struck it out, or has put the table away
                continue
            else:  # only a new entry clears any away, so that none is lost as its initials are typed
                scores = _worth_keeping(scores)
            if new:
                scores.insert(place, new)
        return best_first(scores)


def _in_words(score: Score) -> str:
    claim = f" (claim {score.claim})" if score.claim else ""
    return f"{score.initials} {dollars(score.cents)}{claim}"


def last_place_of(score: Score | None, scores: list[Score]) -> int:
    """A score's place from 0, or -1 if it has none. Of entries that are alike, the newest is the last."""
    return max((place for place, each in enumerate(scores) if each == score), default=-1)
