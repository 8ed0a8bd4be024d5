"""The shoe: eight packs, shuffled together and cut.

Nobody has a choice to make, so every hand of a shoe is fixed once it is shuffled. A shoe therefore knows all
its winners from the start, and the dealer takes one or thousands at a time.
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
    """How each hand ends. A hand that has begun is finished, but none starts once the cut card is reached."""
    in_front = len(values) - cut
    within_reach = values[: in_front + _LONGEST_HAND - 1]
    endings = draw_tree.endings_of(within_reach)
    last_starts_at = draw_tree.cards_in(endings[:-1])
    return endings if last_starts_at < in_front else endings[:-1]


class Shoe:
    """The cards between one shuffle and the next, and the hands that they make.

    `layout` and `tens_seed` are the cards, in the form that `shuffle` describes. `cut` of them lie behind the
    cut card. `winners` has a byte for each hand, which is the number of the Side that wins it.
    """

    def __init__(self, layout: bytes, cut: int = 0, tens_seed: int = 0) -> None:
        self.layout = layout
        self.cut = cut
        self.tens_seed = tens_seed
        self._endings = _deal_to_the_cut(values_of(layout), cut)
        self.winners = draw_tree.winners_of(self._endings)

    def hand(self, index: int) -> Hand:
        """The cards of one hand. The shoe's first is hand 0."""
        return deal_hand(PACK[code] for code in self._codes_in(index))

    def hand_as_codes(self, index: int) -> tuple[bytes, bytes]:
        """Player's cards and Banker's in one hand, as codes. For a log, that is quicker than `hand`."""
        return draw_tree.split_hand(self._codes_in(index), self._endings[index])

    def stretch(self, first: int, most: int) -> "Stretch":
        """Up to `most` hands, from hand `first` on."""
        return Stretch(self, first, self.winners[first : first + most])

    def cards_left(self, hands_dealt: int) -> int:
        return len(self.layout) - self._starts[hands_dealt]

    @cached_property
    def codes(self) -> bytes:
        """Every card in order, as its place in PACK."""
        return with_tens_chosen(self.layout, self.tens_seed)

    @cached_property
    def counts(self) -> list[int]:
        """A card counter's count before each hand, and after the last."""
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
    """Some consecutive hands of one shoe, from its hand `first` on, and their part of its `winners`."""

    shoe: Shoe
    first: int
    winners: bytes


class RecordedShoe(Shoe):
    """A shoe of which only the winners are known, and perhaps how each hand moved the card count."""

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
