"""The protocol that every betting strategy follows."""

from typing import Protocol, TypeVar

from .bets import Bets
from .rules import Side

State = TypeVar("State")


class Strategy(Protocol[State]):
    """A way of betting. It remembers the past in a state, which can be any value.

    Three more methods are optional. `after_cards(state, hand)` and `after_shuffle(state)` return the next
    state. `leaves(state)` ends the sitting when it returns true. If a state has a true `hit_limit` attribute,
    that hand counts as one on which the table limit changed the bet.
    """

    def start(self) -> State:
        """Returns the state before the first hand."""

    def bets(self, state: State) -> Bets:
        """Returns the bets for the next hand. `Bets()` sits the hand out."""

    def after(self, state: State, winner: Side) -> State:
        """Returns the state after `winner` has won a hand."""
