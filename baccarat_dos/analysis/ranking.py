"""Whether one entrant does something more often than the others by more than luck explains."""

from collections.abc import Sequence
from math import comb, sqrt
from operator import ne
from statistics import NormalDist

_FALSE_RANKINGS = 0.05  # of showdowns between entrants that are truly alike
_RANKINGS_A_SHOWDOWN = 3  # who ends ahead, who goes broke and who reaches the goal

Outcomes = Sequence[bool]  # whether it happened, in each sitting


def contenders(entrants: Sequence[Outcomes]) -> list[int]:
    """The places of the leader and of all that luck could have put behind it. Alone, it leads beyond luck."""
    leader = max(entrants, key=sum)
    # The leader is picked after the results are in, so any pair could have been the one that is compared.
    comparisons = _RANKINGS_A_SHOWDOWN * max(1, comb(len(entrants), 2))
    errors_needed = NormalDist().inv_cdf(1 - _FALSE_RANKINGS / comparisons / 2)
    return [place for place, each in enumerate(entrants) if not _leads(leader, each, errors_needed)]


def _leads(leader: Outcomes, other: Outcomes, errors_needed: float) -> bool:
    lead = sum(leader) - sum(other) - 1  # less one, since a bell curve is smooth and a count is not
    return lead > errors_needed * _spread_of_the_lead(leader, other)


def _spread_of_the_lead(leader: Outcomes, other: Outcomes) -> float:
    """The standard error, in sittings.

    Both played the same cards, so only the sittings in which they differ can make a lead. But it is never
    less than their own errors together, or a page would rank two figures whose ± say that it cannot.
    """
    on_the_same_cards = sum(map(ne, leader, other))
    on_their_own = _variance(leader) + _variance(other)
    return sqrt(max(on_the_same_cards, on_their_own))


def _variance(outcomes: Outcomes) -> float:
    times = sum(outcomes)
    return times * (1 - times / len(outcomes))
