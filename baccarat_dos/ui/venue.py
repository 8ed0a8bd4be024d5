"""What every session in one place shares."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from ..core import HouseRules, Table
from ..core.betting.house import RULES_OF_1986
from ..core.betting.systems import USUAL_SYSTEMS, AnySystem
from ..core.highscores import ScoreBoard


def _plain_table(seed: int, rules: HouseRules) -> Table:
    return Table(Random(seed), rules=rules)


@dataclass(frozen=True)
class Venue:
    """A challenge is practice if its cards are `stacked`, or are a friend's `shared_cards`."""

    new_table: Callable[[int, HouseRules], Table] = _plain_table
    rules: HouseRules = RULES_OF_1986
    systems: tuple[AnySystem, ...] = USUAL_SYSTEMS
    scores: ScoreBoard = field(default_factory=ScoreBoard)
    stacked: bool = False
    challenge_first: bool = False
    shared_cards: int | None = None
