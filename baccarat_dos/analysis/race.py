"""The race: a showdown of flat betting and the four systems of 1986, in one long sitting."""

from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter
from random import Random
from typing import NamedTuple

from ..core.ledger import NO_STOPS, Ledger
from ..core.messages import listed
from ..core.odds import edge_on
from ..core.shoe import shuffled_shoes
from ..core.systems import USUAL_SYSTEMS
from .showdown import Showdown, Terms
from .wording import cents_a_dollar

USUAL_LENGTH = 1_000_000


class Runner(NamedTuple):
    """How one system stands at some moment of the race, in cents."""

    label: str
    profit: int
    wagered: int
    expectation: int

    @staticmethod
    def of(label: str, ledger: Ledger) -> "Runner":
        return Runner(label, ledger.profit, ledger.wagered, ledger.expectation)

    @property
    def loss_rate(self) -> float:
        """The share of its bets that it has lost. It may not have bet yet."""
        return -self.profit / self.wagered if self.wagered else 0.0


class Race:
    """Plays to each of the `marks` in turn, which are counts of hands, and keeps the `course` at those.

    It takes the unit, the side, the wait and the limits from `terms`. It has no stops, so all five finish.
    """

    def __init__(self, seed: int, terms: Terms, marks: Sequence[int]) -> None:
        self.terms = replace(terms, systems=USUAL_SYSTEMS, stops=NO_STOPS, sittings=1).lasting(marks[-1])
        self.course: list[list[Runner]] = []
        self._marks = marks
        self._showdown = Showdown(shuffled_shoes(Random(seed)), self.terms)

    @property
    def hands(self) -> int:
        return self._showdown.hands_dealt

    @property
    def finished(self) -> bool:
        return len(self.course) == len(self._marks)

    @property
    def runners(self) -> list[Runner]:
        labels = [entrant.label for entrant in self._showdown.entrants]
        return list(map(Runner.of, labels, self._showdown.ledgers))

    def play(self, most: int) -> bool:
        """Plays up to that many hands, but not past the next mark, and returns whether it reached that."""
        mark = self._marks[len(self.course)]
        self._showdown.play(min(most, mark - self.hands))
        if self.hands == mark:
            self.course.append(self.runners)
        return self.hands == mark


def house_edges(runners: Sequence[Runner]) -> list[float]:
    """Each one's, from the lowest. The minimum commission, or a choice of sides, makes them differ."""
    return sorted(edge_on(each.wagered, each.expectation) for each in runners if each.wagered)


def verdict(runners: Sequence[Runner]) -> str:
    """One sentence on what their figures show."""
    edges = list(map(cents_a_dollar, house_edges(runners)))
    if not edges:
        return "No system has made a bet yet."
    if edges[0] == edges[-1]:
        lesson = f"In the long run all five lose {edges[0]} of each dollar bet"
    else:
        lesson = f"In the long run they lose {edges[0]} to {edges[-1]} of each dollar"
    ahead = [each.label for each in runners if each.profit > 0]
    if len(ahead) == len(runners):
        return f"{lesson}, so it is only by luck that they are all ahead."
    if ahead:
        return f"{lesson}, so {listed(ahead)} {'are' if ahead[1:] else 'is'} ahead only by luck."
    if loser := _loser_by_betting_most(runners):
        least = min(filter(attrgetter("wagered"), runners), key=attrgetter("wagered"))
        times = loser.wagered / least.wagered
        how_much = f": {times:,.0f} times as much as {least.label}" if times >= 2 else ""
        return f"{lesson}, and {loser.label} lost most because it bet most{how_much}."
    return f"{lesson}, so none of them can expect to win."


def _loser_by_betting_most(runners: Sequence[Runner]) -> Runner | None:
    """The one that lost most, if it would have done so even at the luckiest one's rate."""
    worst, next_worst, *_ = sorted(runners, key=lambda each: each.profit)
    at_the_luckiest_rate = worst.wagered * min(each.loss_rate for each in runners)
    return worst if at_the_luckiest_rate > -next_worst.profit else None
