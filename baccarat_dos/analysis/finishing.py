"""How long a sitting would have to be for it to end at a stop, found by playing some to their end."""

from collections.abc import Iterator
from itertools import tee
from random import Random
from typing import NamedTuple

from ..core.dealer import Dealer
from ..core.ledger import Stopped
from ..core.seat import Seat
from ..core.shoe import Shoe, shuffled_shoes
from ..core.wagers import can_leave
from .showdown import MORE_THAN_A_SHOE, Entrant, Showdown, Terms

_LONGEST_TRIED = 10_000  # with no bankroll or stop-loss, a sitting may never end
_SEED = "to the end"  # its shoes are its own, so that the showdown's are not disturbed
_LONG_SITTINGS_WANTED = 50
_MOST_SHOES = 1_200  # for each entrant
_ROUND_LENGTHS = [step * size for size in (1, 10, 100, 1_000, 10_000) for step in (2, 3, 5, 10)]


class Length(NamedTuple):
    """A length of sitting that would finish nearly all the sittings of the entrants in `names`."""

    hands: int
    names: tuple[str, ...]


def is_cut_short(entrant: Entrant, terms: Terms) -> bool:
    """Whether some of its sittings ran out of hands before they reached a goal.

    A bankroll or a stop-loss is not a goal: a sitting that avoids them for all its hands is complete.
    """
    has_a_goal = bool(terms.stops.stop_win) or can_leave(entrant.wager)
    return has_a_goal and not {Stopped.HANDS, Stopped.RECORDING}.isdisjoint(entrant.sittings.stopped)


class Finishing:
    """Plays on, a few hands at a time, for each entrant of a finished showdown that was cut short.

    Then `length` is one that would do for all whose sittings came to an end. It is None if there are none.
    """

    def __init__(self, showdown: Showdown) -> None:
        self.length: Length | None = None
        self.finished = False
        self._terms = showdown.terms
        self._steps = self._try_each(showdown.entrants)

    def play(self, hands: int) -> None:
        """Plays about that many hands. A program may fail on them, though it did not in the showdown."""
        try:
            for _ in range(1 + hands // MORE_THAN_A_SHOE):
                next(self._steps)
        except StopIteration:
            self.finished = True

    def _try_each(self, entrants: list[Entrant]) -> Iterator[None]:
        cut_short = [each for each in entrants if is_cut_short(each, self._terms)]
        if not cut_short or self._terms.whole_shoes:
            return
        longest = dict.fromkeys(cut_short, self._terms.hands)
        for entrant, shoes in zip(cut_short, tee(shuffled_shoes(Random(_SEED)), len(cut_short)), strict=True):
            for hands in self._hands_so_far(entrant, shoes):
                longest[entrant] = max(longest[entrant], hands)
                if longest[entrant] >= _LONGEST_TRIED:
                    break
                yield
        self.length = _length_for(longest)

    def _hands_so_far(self, entrant: Entrant, shoes: Iterator[Shoe]) -> Iterator[int]:
        """Plays sittings to their end, and after each shoe gives the length of the one in play."""
        seat = Seat(self._terms.rules, self._terms.stops)
        dealer = Dealer(shoes, [seat])
        dealer.take_bet(seat, entrant.wager)
        long_sittings = 0
        while long_sittings < _LONG_SITTINGS_WANTED and dealer.shoe_number < _MOST_SHOES:
            dealer.start_a_sitting()
            while not seat.ledger.stopped:
                dealer.deal(MORE_THAN_A_SHOE)
                yield seat.ledger.hands
            long_sittings += seat.ledger.hands >= self._terms.hands


def _length_for(longest: dict[Entrant, int]) -> Length | None:
    """Twice the longest that was seen, since a showdown plays far more sittings than were tried here."""
    finished = {entrant.name: hands for entrant, hands in longest.items() if hands < _LONGEST_TRIED}
    if not finished:
        return None
    enough = next(hands for hands in _ROUND_LENGTHS if hands >= 2 * max(finished.values()))
    return Length(enough, tuple(finished))
