"""The shoe: eight packs, shuffled together and cut.

No player makes a choice, so the shuffle fixes every hand. A shoe works out all its winners when it is made,
which lets the dealer take one hand or many at a time.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from math import floor
from random import Random
from typing import Any, NamedTuple

from .card_count import COUNT_MOVES, FIRST_COUNT
from .cards import PACK, Card
from .messages import InputError
from .rules import Hand, deal_hand
from .shortcuts import draw_tree
from .shuffle import PACKS, shuffled_layout, values_of, with_tens_chosen

SHOE_SIZE = PACKS * len(PACK)
CUTS = range(16, 31)  # how many cards may lie behind the cut card
_LONGEST_HAND = 6


def shuffled_shoe(random: Random) -> "Shoe":
    """Shuffles the eight packs, and puts in the cut card."""
    layout = shuffled_layout(random)
    cut = CUTS[floor(random.random() * len(CUTS))]
    tens_seed = floor(random.random() * 2**53)
    return Shoe(layout, cut, tens_seed)


def shuffled_shoes(random: Random) -> Iterator["Shoe"]:
    while True:
        yield shuffled_shoe(random)


def stacked_shoe(cards: Sequence[Card]) -> "Shoe":
    """A shoe that deals these cards in order, for as many hands as they can finish."""
    if len(cards) > SHOE_SIZE:
        raise InputError(f"A shoe holds {SHOE_SIZE} cards, not {len(cards)}.")
    return Shoe(bytes(map(PACK.index, cards)))


def _deal_to_the_cut(values: bytes, cut: int) -> bytes:
    """Deals the shoe, and returns a byte for each hand that says how it ended (see `draw_tree.ENDINGS`).

    A hand in progress is finished, but no new hand starts once the cut card is reached.
    """
    in_front = len(values) - cut
    within_reach = values[: in_front + _LONGEST_HAND - 1]
    endings = draw_tree.endings_of(within_reach)
    last_starts_at = draw_tree.cards_in(endings[:-1])
    return endings if last_starts_at < in_front else endings[:-1]


class Shoe:
    """The cards from one shuffle, and the hands that they make.

    `layout` and `tens_seed` together give the order of the cards, as `shuffle.py` explains. `cut` is the
    number of cards behind the cut card. `winners` has one byte for each hand: the value of the Side that won.
    """

    def __init__(self, layout: bytes, cut: int = 0, tens_seed: int = 0) -> None:
        self.layout = layout
        self.cut = cut
        self.tens_seed = tens_seed
        self._endings = _deal_to_the_cut(values_of(layout), cut)
        self.winners = draw_tree.winners_of(self._endings)

    def hand(self, index: int) -> Hand:
        """Returns the cards of one hand, counting hands from 0."""
        return deal_hand(PACK[code] for code in self._codes_in(index))

    def hand_as_codes(self, index: int) -> tuple[bytes, bytes]:
        """Returns Player's and Banker's cards as indexes into PACK.

        Logs use it, as it is faster than `hand`.
        """
        return draw_tree.split_hand(self._codes_in(index), self._endings[index])

    def stretch(self, first: int, most: int) -> "Stretch":
        """Returns up to `most` consecutive hands, starting at hand `first`."""
        return Stretch(self, first, self.winners[first : first + most])

    def cards_left(self, hands_dealt: int) -> int:
        return len(self.layout) - self._starts[hands_dealt]

    @cached_property
    def codes(self) -> bytes:
        """Every card in dealing order, as an index into PACK."""
        return with_tens_chosen(self.layout, self.tens_seed)

    @cached_property
    def counts(self) -> list[int]:
        """The running card count before each hand, and after the last."""
        moves = [COUNT_MOVES[value] for value in values_of(self.layout)]
        before_each_card = list(accumulate(moves, initial=FIRST_COUNT))
        return [before_each_card[start] for start in self._starts]

    def snapshot(self) -> dict[str, Any]:
        return {"layout": self.layout.hex(), "cut": self.cut, "tens_seed": self.tens_seed}

    @staticmethod
    def restored(snapshot: dict[str, Any]) -> "Shoe":
        return Shoe(bytes.fromhex(snapshot["layout"]), snapshot["cut"], snapshot["tens_seed"])

    @cached_property
    def _starts(self) -> list[int]:
        return draw_tree.starts_of(self._endings)

    def _codes_in(self, index: int) -> bytes:
        return self.codes[self._starts[index] : self._starts[index + 1]]


class Stretch(NamedTuple):
    """Consecutive hands of one shoe: the index of the first, and the winner of each."""

    shoe: Shoe
    first: int
    winners: bytes


class RecordedShoe(Shoe):
    """A shoe read from a recording. It has winners and perhaps card counts, but no cards."""

    def __init__(self, winners: bytes, count_moves: Sequence[int] = ()) -> None:
        super().__init__(b"")
        self.winners = winners
        self._count_moves = count_moves

    def hand(self, index: int) -> Hand:
        return Hand((), ())

    def hand_as_codes(self, index: int) -> tuple[bytes, bytes]:
        return b"", b""

    @cached_property
    def counts(self) -> list[int]:
        return list(accumulate(self._count_moves, initial=FIRST_COUNT))
