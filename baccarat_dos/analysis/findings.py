"""What the lab may say, as plain data. `conclusions` draws these from figures, and `wording` words them.

Each names in `who` the entrants that it concerns. Shares are from 0 to 1, and money is in cents.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple

from ..core import Side
from .luck import Luck, Oddity


class Name(NamedTuple):
    """An entrant's `value` is its name in options and JSON, and its `label` is for people."""

    value: str
    label: str


@dataclass(frozen=True)
class Finding:
    who: tuple[Name, ...]


# Does it work?


@dataclass(frozen=True)
class Overall(Finding):
    """On shoes that we dealt. `who` lost money, the `lucky` did not, and the `idle` never got to bet."""

    lucky: tuple[Name, ...]
    idle: tuple[Name, ...]


@dataclass(frozen=True)
class AheadByLuck(Finding):
    """One entrant's `average` sitting on shoes that we dealt. There is no `error` if they were too few."""

    average: int
    error: int | None
    expected_loss: int


@dataclass(frozen=True)
class Cost(Finding):
    """The house edge on the bets of those `who` made any. The losses of the `strays` are past their ±."""

    least_edge: float
    most_edge: float
    strays: tuple[Name, ...]


# Who does it most?


class BestInView(NamedTuple):
    """Those with the highest `share` on a page that has none of a ranking's leaders."""

    who: tuple[Name, ...]
    share: float


@dataclass(frozen=True)
class Ranking(Finding):
    """`who` has the one that does it most often, and all that are too close to tell from that one.

    It is empty if none ever did it. `among` counts all the entrants.
    """

    shares: tuple[float, ...]
    among: int
    best_in_view: BestInView | None

    @property
    def is_beyond_luck(self) -> bool:
        return len(self.who) == 1 < self.among


@dataclass(frozen=True)
class EndsAhead(Ranking):
    """If there is only one, its average loss is at least `wins_undone` times its average win."""

    wins_undone: int


@dataclass(frozen=True)
class GoesBroke(Ranking):
    bankroll: int
    is_supposed: bool


@dataclass(frozen=True)
class ReachesTheGoal(Ranking):
    """If some sittings ran out of hands, it is only a ranking of who gets there `within` that many."""

    goal: int
    within: int | None
    too_small_unit: int | None  # the unit, if it is why no sitting got there


@dataclass(frozen=True)
class TimesAtTheGoal(Finding):
    """In how many of the `sittings` each got there, when they are too few for a ranking."""

    times: tuple[int, ...]
    sittings: int
    goal: int


@dataclass(frozen=True)
class TooFew(Finding):
    sittings: int


# What shapes the answer


@dataclass(frozen=True)
class MoneyLeft(Finding):
    """What those `who` went broke typically still had, and whether any of them left in profit."""

    left: tuple[int, ...]
    are_some_ahead: bool


@dataclass(frozen=True)
class SupposedBankroll(Finding):
    bankroll: int


@dataclass(frozen=True)
class Ceiling(Finding):
    """No way of betting on fair shoes reaches the goal more often than `share`. `who` passed it here."""

    bankroll: int
    goal: int
    are_shoes_fair: bool

    @property
    def share(self) -> float:
        """A player cannot expect to end with more than the bankroll, and a winner has the goal too."""
        return self.bankroll / (self.bankroll + self.goal)


@dataclass(frozen=True)
class OutOfHands(Finding):
    """Sittings of `enough_hands` would finish nearly all the sittings of those that `would_finish`."""

    shares: tuple[float, ...]
    enough_hands: int | None
    would_finish: tuple[Name, ...]


@dataclass(frozen=True)
class Leaves(Finding):
    """The share of its sittings that each ended by a rule of its own."""

    shares: tuple[float, ...]


@dataclass(frozen=True)
class MeetsTheLimit(Finding):
    """Those whose series the limit broke into in most sittings, and so are not the systems they seem."""

    shares: tuple[float, ...]


@dataclass(frozen=True)
class MinimumCommission(Finding):
    """What it added to each one's loss, as a share of all that it bet."""

    shares: tuple[float, ...]


@dataclass(frozen=True)
class OwnRules(Finding):
    """Programs, to which the terms' side rule, wait and rule at the limit do not apply."""


# Recorded shoes, which may not be fair


class Verdict(Enum):
    """On one that is ahead, from the weakest to the strongest."""

    LUCK = "luck"
    TOO_FEW_SETS = "too few sets"
    SELDOM_LUCK = "seldom luck"
    BEYOND_LUCK = "beyond luck"


@dataclass(frozen=True)
class AgainstFairShoes(Finding):
    """One entrant's `profit`, or None if it never bet, and the `chance` that fair shoes do as well."""

    profit: int | None
    chance: float | None
    verdict: Verdict | None
    luck: Luck


@dataclass(frozen=True)
class FairSets(Finding):
    """How the chances were found."""

    luck: Luck
    would_more_help: bool


@dataclass(frozen=True)
class UnlikeChance(Finding):
    oddities: tuple[Oddity, ...]


# Streaks


class WinningRun(NamedTuple):
    """A run of wins, and the `share` of next hands that the same side won."""

    side: Side
    length: int
    share: float


@dataclass(frozen=True)
class RunsForetell(Finding):
    """Whether they do. The `oddest` is a run after which the next hand was far from chance."""

    answer: Literal["no", "no sign", "too few", "unlike chance"]
    oddest: WinningRun | None
    judged: int  # how many kinds of run came often enough
    past_their_error: int
