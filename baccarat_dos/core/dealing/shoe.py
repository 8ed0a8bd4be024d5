"""The shoe: shuffled or stacked, cut, and dealt out in one go.

Nobody has a choice to make in baccarat, so a shoe's hands are fixed once it is shuffled. Working
them all out at once is what makes the game fast; the table then takes one or thousands at a time.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, product
from math import floor
from random import Random
from typing import Any

from ..errors import InputError
from .cards import PACK, Card
from .rules import Hand, Side, next_to_draw, score, winner

PACKS = 8
SHOE_SIZE = PACKS * len(PACK)
CUTS = range(16, 31)
_LONGEST_HAND = 6

# "Tens" are all the cards that count 0. A blank keeps the place of one until somebody looks.
_TENS = [code for code, card in enumerate(PACK) if not card.value] * PACKS
_OTHERS = [code for code, card in enumerate(PACK) if card.value] * PACKS
_BLANK = len(PACK)

# The ways in which a hand can end: who wins, and how many cards Player and Banker hold.
_ENDINGS = list(product(Side, (2, 3), (2, 3)))


def _translation(values: Sequence[int]) -> bytes:
    return bytes(values).ljust(256, b"\0")


_THIRD_NAME = [f" {card}" for card in PACK]
_TWO_NAMES = [[first + second for second in _THIRD_NAME] for first in map(str, PACK)]
_VALUE_OF_CARD = _translation([card.value for card in PACK])
_WINNER_OF_ENDING = _translation([side for side, _, _ in _ENDINGS])
_LENGTH_OF_ENDING = _translation([player + banker for _, player, banker in _ENDINGS])


def _draws(player: tuple[int, ...], banker: tuple[int, ...]) -> int | list[Any]:
    """The rules as a tree: an index into _ENDINGS, or a branch for each value of the next card."""
    side = next_to_draw(player, banker)
    if side is Side.PLAYER:
        return [_draws((*player, value), banker) for value in range(10)]
    if side is Side.BANKER:
        return [_draws(player, (*banker, value)) for value in range(10)]
    return _ENDINGS.index((winner(score(player), score(banker)), len(player), len(banker)))


# Indexed by each side's two cards added up. The repeats stand in for "mod 10".
_OPENINGS: list[list[Any]] = [
    [_draws((player, 0), (banker, 0)) for banker in range(10)] * 2 for player in range(10)
] * 2


def _deal(values: bytes) -> bytearray:
    """The ending of each hand that these card values are enough to finish."""
    endings = bytearray()
    cards = iter(values)
    try:
        for player_1, banker_1, player_2, banker_2 in zip(cards, cards, cards, cards, strict=False):
            node = _OPENINGS[player_1 + player_2][banker_1 + banker_2]
            while type(node) is list:
                node = node[next(cards)]
            endings.append(node)
    except StopIteration:
        pass  # the last hand wants a card that is not there
    return endings


def first_hand(values: bytes) -> tuple[Side, int]:
    """Who wins the hand that these six card values begin with, and how many of them it takes."""
    side, player_holds, banker_holds = _ENDINGS[_deal(values)[0]]
    return side, player_holds + banker_holds


def follows_the_rules(player: Sequence[int], banker: Sequence[int]) -> bool:
    """Whether those values are a whole hand, with every third card due and none besides."""
    if len(player) < 2 or len(banker) < 2:
        return False
    node = _OPENINGS[player[0] + player[1]][banker[0] + banker[1]]
    for third in (*player[2:], *banker[2:]):
        node = node[third] if type(node) is list else None
    return type(node) is int and _ENDINGS[node][1:] == (len(player), len(banker))


def _with_gaps(codes: list[int], already_in_pile: int) -> list[tuple[int, float]]:
    """Each card, with the number of places that it could take in the pile when its turn comes."""
    return [(code, float(gaps)) for gaps, code in enumerate(codes, already_in_pile + 1)]


_TENS_TO_SHUFFLE = _with_gaps(_TENS, 0)
_OTHERS_TO_SHUFFLE = _with_gaps(_OTHERS, len(_TENS))

# For the compiled engine: the values that `shuffled_shoes` slips in among the tens, one draw each and in
# this order. A draw for the cut follows, and one for the tens.
SHUFFLED_VALUES = [PACK[code].value for code in _OTHERS]
DRAWS_A_SHOE = len(SHUFFLED_VALUES) + 2


def _shuffle_into(pile: bytearray, cards: list[tuple[int, float]], random: Random) -> bytearray:
    """Slips each card into a random gap, which makes every order equally likely.

    Python promises to keep only `random()` the same for a seed, so nothing else is drawn on.
    """
    draw, insert = random.random, pile.insert
    for code, gaps in cards:
        insert(floor(draw() * gaps), code)
    return pile


class Shoe:
    """`winners` has a Side for each hand. No hand starts with `cut` cards or fewer left.

    Which ten fills which blank changes no result, so that third of the shuffle waits, as
    `tens_seed`, until a card is shown or logged.
    """

    def __init__(self, layout: bytes, cut: int = 0, tens_seed: int = 0) -> None:
        self.cut = cut
        self._layout = layout
        self._tens_seed = tens_seed
        in_front = len(layout) - cut
        endings = _deal(layout[: in_front + _LONGEST_HAND - 1].translate(_VALUE_OF_CARD))
        if endings and sum(endings[:-1].translate(_LENGTH_OF_ENDING)) >= in_front:
            endings.pop()  # the cards kept to finish the last hand were enough for one more
        self._endings = bytes(endings)
        self.winners = self._endings.translate(_WINNER_OF_ENDING)

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate(self._endings.translate(_LENGTH_OF_ENDING), initial=0))

    @cached_property
    def _codes(self) -> bytes:
        tens = _shuffle_into(bytearray(), _TENS_TO_SHUFFLE, Random(self._tens_seed))
        # Formatting fills the blanks at C's speed. No card's code needs escaping but the one for "%".
        template = self._layout.replace(b"%", b"%%").replace(bytes([_BLANK]), b"%c")
        return template % tuple(tens[: self._layout.count(_BLANK)])

    @cached_property
    def cards(self) -> list[Card]:
        return [PACK[code] for code in self._codes]

    @cached_property
    def spelled(self) -> list[str]:
        """Each hand as a log has it, `KS AH 5C,10D 5C`, made without a Hand."""
        codes, hands = self._codes, []
        for ending, at in zip(self._endings, self._starts, strict=False):
            _, player_holds, banker_holds = _ENDINGS[ending]
            player, banker = _TWO_NAMES[codes[at]][codes[at + 2]], _TWO_NAMES[codes[at + 1]][codes[at + 3]]
            player_third = _THIRD_NAME[codes[at + 4]] if player_holds == 3 else ""
            banker_third = _THIRD_NAME[codes[at + player_holds + 2]] if banker_holds == 3 else ""
            hands.append(f"{player}{player_third},{banker}{banker_third}")
        return hands

    def hand(self, index: int) -> Hand:
        _, player_holds, _ = _ENDINGS[self._endings[index]]
        cards = self.cards[self._starts[index] : self._starts[index + 1]]
        thirds = player_holds + 2
        return Hand((cards[0], cards[2], *cards[4:thirds]), (cards[1], cards[3], *cards[thirds:]))

    def cards_left(self, hands_dealt: int) -> int:
        return len(self._layout) - self._starts[hands_dealt]


class RecordedShoe(Shoe):
    """Someone else's shoe, of which only the winners are kept."""

    def __init__(self, winners: bytes) -> None:
        super().__init__(b"")
        self.winners = winners
        self.spelled = [","] * len(winners)

    def hand(self, index: int) -> Hand:
        return Hand((), ())


def shuffled_shoes(random: Random) -> Iterator[Shoe]:
    while True:
        layout = _shuffle_into(bytearray([_BLANK]) * len(_TENS), _OTHERS_TO_SHUFFLE, random)
        cut = CUTS[floor(random.random() * len(CUTS))]
        yield Shoe(bytes(layout), cut, tens_seed=floor(random.random() * 2**53))


def stacked_shoe(cards: Sequence[Card]) -> Shoe:
    if len(cards) > SHOE_SIZE:
        raise InputError(f"A shoe holds {SHOE_SIZE} cards, not {len(cards)}.")
    return Shoe(bytes(map(PACK.index, cards)))
