"""How a recording compares with fair shoes: in what systems won on it, and in its results themselves."""

from collections.abc import Callable, Iterable, Sequence
from itertools import cycle, islice
from math import sqrt
from operator import eq
from random import Random
from statistics import NormalDist, fmean, pstdev
from typing import Literal, NamedTuple

from ..core import Side
from ..core.odds import ALL_WAYS, WAYS
from ..core.shoe import Shoe, shuffled_shoes
from ..core.shortcuts.step_table import step_table
from ..core.wagers import Wager
from .showdown import Entrant, Showdown, Terms
from .streaks import CHANCE, strays

MOST_SETS = 1_000
_SEED = "fair shoes"  # so that a recording always gets the same answer
# The work is limited by what it roughly costs, and not by a clock, for the same reason.
_MOST_MICROSECONDS = 4_000_000
_TO_DEAL_A_SHOE = 200
_TO_LOOK_UP_A_HAND = 0.3
_TO_FOLLOW_A_HAND = 4.0
_HANDS_A_SHOE = 80
SELDOM = 0.05
# A total over this many sittings is near enough to a bell curve, which then tells more than so few sets do.
_MANY_SITTINGS = 30
_FEW_SETS = 300


class Luck(NamedTuple):
    """For each wager, the chance that fair shoes do as well. It is None if not even one set could be played.

    `fitted` counts the fair sittings to which a bell curve was fitted, and is 0 if the sets were counted.
    """

    chances: list[float | None]
    sets: int
    fitted: int = 0

    def beat_every_set(self, chance: float) -> bool:
        """Whether that is the least chance that counting can give, with no fair set as good."""
        return not self.fitted and chance * (self.sets + 1) < 1.5


def against_fair_shoes(
    profits: Sequence[tuple[Wager, Sequence[int]]],
    sittings: Sequence[Sequence[int]],
    terms: Terms,
    interrupted: Callable[[], bool],
) -> Luck:
    """Plays each wager on sets of fair shoes. `profits` has its result in each recorded sitting.

    `sittings` has the size of each shoe in each of those.
    """
    entrants = [Entrant("", "", wager) for wager, _ in profits]
    showdown = Showdown(shuffled_shoes(Random(_SEED)), terms, entrants)
    a_hand = sum(
        _TO_LOOK_UP_A_HAND if step_table(wager, terms.rules) else _TO_FOLLOW_A_HAND for wager, _ in profits
    )
    spent = 0.0
    for sizes in islice(cycle(sittings), MOST_SETS * len(sittings)):
        spent += sum(_TO_DEAL_A_SHOE * max(1, size / _HANDS_A_SHOE) + a_hand * size for size in sizes)
        if spent > _MOST_MICROSECONDS or interrupted():
            break
        showdown.play_like(sizes)
    played = showdown.played
    size = len(sittings)
    pairs = [
        (entrant.sittings.results, profit) for entrant, (_, profit) in zip(entrants, profits, strict=True)
    ]
    if min(size, played) >= _MANY_SITTINGS and played // size < _FEW_SETS:
        return Luck([_by_bell_curve(*pair) for pair in pairs], played // size, played)
    return Luck([_by_counting(*pair) for pair in pairs], played // size)


def _sets_as_good(fair: Sequence[int], recorded: Sequence[int]) -> list[bool]:
    """For each whole set of fair sittings, whether its total is at least the recording's."""
    size = len(recorded)
    profit = sum(recorded)
    return [sum(fair[end - size : end]) >= profit for end in range(size, len(fair) + 1, size)]


def _by_counting(fair: Sequence[int], recorded: Sequence[int]) -> float | None:
    """The share of sets that did as well. The recording counts as one, so that it is never nothing."""
    sets = _sets_as_good(fair, recorded)
    return (1 + sum(sets)) / (1 + len(sets)) if sets else None


def _by_bell_curve(fair: Sequence[int], recorded: Sequence[int]) -> float:
    """The chance of doing as well, by a bell curve that is fitted to the fair sittings.

    A rare jackpot fits no bell curve. So the wider spread counts, and so do the sets that did as well.
    """
    size = len(recorded)
    sets = _sets_as_good(fair, recorded)
    lead = sum(recorded) - size * fmean(fair)
    shoes_worth = size * (1 + size / len(fair))  # more than `size`, since the mean has an error too
    spread = max(pstdev(fair), pstdev(recorded)) * sqrt(shoes_worth)
    chance = NormalDist().cdf(-lead / spread) if spread else float(lead <= 0)
    return max(chance, sum(sets) / (1 + len(sets))) if chance < SELDOM else chance


class Oddity(NamedTuple):
    """A share of a recording's hands that is far from its `chance`."""

    what: Literal["ties", "banker", "repeats"]
    share: float
    chance: float


def oddities(shoes: Iterable[Shoe]) -> list[Oddity]:
    """The ways in which recorded results are themselves unlike chance."""
    hands = bankers = decided = repeats = pairs = 0
    for shoe in shoes:
        winners = shoe.winners.replace(bytes([Side.TIE]), b"")
        hands += len(shoe.winners)
        decided += len(winners)
        bankers += winners.count(Side.BANKER)
        pairs += len(winners[1:])
        repeats += sum(map(eq, winners, winners[1:]))
    chance_of_a_tie = WAYS[Side.TIE] / ALL_WAYS
    chance_of_a_repeat = sum(each**2 for each in CHANCE.values())
    found = []
    if strays(hands - decided, hands, chance_of_a_tie):
        found.append(Oddity("ties", (hands - decided) / hands, chance_of_a_tie))
    if strays(bankers, decided, CHANCE[Side.BANKER]):
        found.append(Oddity("banker", bankers / decided, CHANCE[Side.BANKER]))
    if strays(repeats, pairs, chance_of_a_repeat):
        found.append(Oddity("repeats", repeats / pairs, chance_of_a_repeat))
    return found
