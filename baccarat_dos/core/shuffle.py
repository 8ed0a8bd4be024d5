"""Shuffles eight packs. Never change the order of the random draws: a seed must always deal the same cards.

A card is stored as a code, which is its index in PACK. Tens and court cards all count 0, so their order
affects no result. For speed, the shuffle leaves `_SOME_TEN` in their places, and `with_tens_chosen` fills
those in when the cards are needed.
"""

from math import floor
from random import Random

from .cards import PACK

PACKS = 8

_TENS = [code for code, card in enumerate(PACK) if card.value == 0] * PACKS
_OTHERS = [code for code, card in enumerate(PACK) if card.value != 0] * PACKS
_SOME_TEN = len(PACK)
_VALUE_OF_CODE = bytes(card.value for card in PACK).ljust(256, b"\0")  # for bytes.translate

# Each card, with the number of gaps that the pile has when its turn comes. Working these out once, as
# floats, takes 30% off a shuffle.
_TENS_TO_SHUFFLE = [(code, float(gaps)) for gaps, code in enumerate(_TENS, 1)]
_OTHERS_TO_SHUFFLE = [(code, float(gaps)) for gaps, code in enumerate(_OTHERS, len(_TENS) + 1)]


def shuffled_layout(random: Random) -> bytes:
    """Returns the codes of all the cards in random order, with `_SOME_TEN` for each card that counts 0."""
    tens = bytearray([_SOME_TEN]) * len(_TENS)
    return _shuffle_into(tens, _OTHERS_TO_SHUFFLE, random)


def with_tens_chosen(layout: bytes, seed: int) -> bytes:
    """Returns the layout with a real ten or court card in place of each `_SOME_TEN`."""
    tens = iter(_shuffle_into(bytearray(), _TENS_TO_SHUFFLE, Random(seed)))
    return bytes([next(tens) if code == _SOME_TEN else code for code in layout])


def values_of(layout: bytes) -> bytes:
    """What each card of a layout counts."""
    return layout.translate(_VALUE_OF_CODE)


def _shuffle_into(pile: bytearray, cards: list[tuple[int, float]], random: Random) -> bytes:
    """Inserts each card at a random position in the pile, which makes every order equally likely.

    It calls only `random()`, the one method whose results Python promises to keep the same for a seed.
    """
    draw = random.random
    for code, gaps in cards:
        pile.insert(floor(draw() * gaps), code)
    return bytes(pile)
