"""What anything must have to be played as a way of betting."""

from typing import Protocol, TypeVar

from .bets import Bets
from .rules import Side

State = TypeVar("State")


class Strategy(Protocol[State]):
    """A way of betting. It keeps what it knows in a state of its choosing.

    It may also have `after_cards(state, hand)` and `after_shuffle(state)`, which return the next state too.
    If it has `leaves(state)`, its sitting ends as soon as that is true.
    A state with a true `hit_limit` attribute counts as one in which the table limit got in the way.
    """

    def start(self) -> State:
        """The state before the first hand."""

    def bets(self, state: State) -> Bets:
        """What to bet on the next hand. `Bets()` sits it out."""

    def after(self, state: State, winner: Side) -> State:
        """The state once `winner` has won that hand."""
