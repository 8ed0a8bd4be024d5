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

from .cards import COUNT_MOVES, FIRST_COUNT, PACK, Card
from .messages import InputError
from .rules import Hand, deal_hand
from .shortcuts import draw_tree

PACKS = 8
SHOE_SIZE = PACKS * len(PACK)
CUTS = range(16, 31)  # how many cards may lie behind the cut card

# A card is kept as its code, which is its place in PACK. "Tens" are all the cards that count 0.
_TENS = [code for code, card in enumerate(PACK) if card.value == 0] * PACKS
_OTHERS = [code for code, card in enumerate(PACK) if card.value != 0] * PACKS
_SOME_TEN = len(PACK)  # the code of a ten whose rank and suit have yet to be chosen
_VALUE_OF_CODE = bytes(card.value for card in PACK).ljust(256, b"\0")  # for bytes.translate


class Shoe:
    """The cards between one shuffle and the next.

    `layout` has each card's code, in order. No hand starts with `cut` cards or fewer left. Which ten lies
    where changes no result, so that part of the shuffle waits, as `tens_seed`, until a card is shown.
    """

    def __init__(self, layout: bytes, cut: int = 0, tens_seed: int = 0) -> None:
        self.layout = layout
        self.cut = cut
        self.tens_seed = tens_seed
        self._endings = draw_tree.endings_of(layout.translate(_VALUE_OF_CODE), cut)
        self.winners = draw_tree.winners_of(self._endings)  # a Side for each hand

    def hand(self, index: int) -> Hand:
        """The cards of one hand. The shoe's first is hand 0."""
        return deal_hand(PACK[code] for code in self._codes_in(index))

    def held(self, index: int) -> tuple[bytes, bytes]:
        """The same as the codes of Player's cards and of Banker's, which is quicker for a log."""
        return draw_tree.split_hand(self._codes_in(index), self._endings[index])

    def stretch(self, first: int, most: int) -> "Stretch":
        """Up to `most` hands, from hand `first` on."""
        return Stretch(self, first, self.winners[first : first + most])

    def cards_left(self, hands_dealt: int) -> int:
        return len(self.layout) - self._starts[hands_dealt]

    @cached_property
    def codes(self) -> bytes:
        """Every card's code in order, with each ten chosen."""
        tens = iter(_shuffle_into(bytearray(), _TENS_TO_SHUFFLE, Random(self.tens_seed)))
        return bytes([next(tens) if code == _SOME_TEN else code for code in self.layout])

    @cached_property
    def counts(self) -> list[int]:
        """The card count before each hand, and after the last."""
        moves = [COUNT_MOVES[value] for value in self.layout.translate(_VALUE_OF_CODE)]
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
    """Some consecutive hands of one shoe, from its hand `first` on, with a Side for each in `winners`."""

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

    def held(self, index: int) -> tuple[bytes, bytes]:
        return b"", b""

    @cached_property
    def counts(self) -> list[int]:
        return list(accumulate(self._count_moves, initial=FIRST_COUNT))


def stacked_shoe(cards: Sequence[Card]) -> Shoe:
    """A shoe that deals these cards in order, for as many hands as they can finish."""
    if len(cards) > SHOE_SIZE:
        raise InputError(f"A shoe holds {SHOE_SIZE} cards, not {len(cards)}.")
    return Shoe(bytes(map(PACK.index, cards)))


def shuffled_shoe(random: Random) -> Shoe:
    """Shuffles the other cards in among the tens, and cuts. These draws fix what a seed deals."""
    tens = bytearray([_SOME_TEN]) * len(_TENS)
    layout = _shuffle_into(tens, _OTHERS_TO_SHUFFLE, random)
    cut = CUTS[floor(random.random() * len(CUTS))]
    tens_seed = floor(random.random() * 2**53)
    return Shoe(bytes(layout), cut, tens_seed)


def shuffled_shoes(random: Random) -> Iterator[Shoe]:
    while True:
        yield shuffled_shoe(random)


def _shuffle_into(pile: bytearray, cards: list[tuple[int, float]], random: Random) -> bytearray:
    """Slips each card into a random gap in the pile, which makes every order equally likely.

    Python promises to keep only `random()` the same for a seed, so nothing else is drawn on.
    """
    draw, insert = random.random, pile.insert
    for code, gaps in cards:
        insert(floor(draw() * gaps), code)
    return pile


# Each card, with the number of gaps that the pile has when its turn comes. Working these out once, as
# floats, takes 30% off a shuffle.
_TENS_TO_SHUFFLE = [(code, float(gaps)) for gaps, code in enumerate(_TENS, 1)]
_OTHERS_TO_SHUFFLE = [(code, float(gaps)) for gaps, code in enumerate(_OTHERS, len(_TENS) + 1)]
