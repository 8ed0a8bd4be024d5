"""What every way of betting looks like to the table."""

from dataclasses import dataclass
from typing import Protocol, TypeVar

from ..dealing.rules import Side
from .bets import Bets

State = TypeVar("State")


class Strategy(Protocol[State]):
    """A way of betting. It sees past winners only, and keeps what it knows in a state of its choosing.

    A state with a true `hit_limit` attribute counts as one in which the table limit got in the way.
    """

    def start(self) -> State:
        """The state before the first hand."""

    def bets(self, state: State) -> Bets:
        """What to bet on the next hand. `Bets()` sits it out."""

    def after(self, state: State, winner: Side) -> State:
        """The state once `winner` has won that hand."""


@dataclass(frozen=True, slots=True)
class StandingBets:
    """The same bets on every hand."""

    standing: Bets

    def start(self) -> None:
        return None

    def bets(self, state: None) -> Bets:
        return self.standing

    def after(self, state: None, winner: Side) -> None:
        return None
