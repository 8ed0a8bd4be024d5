"""Shuffles eight packs. The order of its draws fixes what a seed deals, so it must never change.

A card is kept as its code, which is its place in PACK. The tens and court cards all count 0, so which of them
lies where changes no result. A shuffle therefore leaves each as `_SOME_TEN`, to be chosen once it is shown.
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
    """The codes of all the cards in a random order, with the tens not yet told apart."""
    tens = bytearray([_SOME_TEN]) * len(_TENS)
    return _shuffle_into(tens, _OTHERS_TO_SHUFFLE, random)


def with_tens_chosen(layout: bytes, seed: int) -> bytes:
    """The same layout, with a ten or a court card in each place that was left for one."""
    tens = iter(_shuffle_into(bytearray(), _TENS_TO_SHUFFLE, Random(seed)))
    return bytes([next(tens) if code == _SOME_TEN else code for code in layout])


def values_of(layout: bytes) -> bytes:
    """What each card of a layout counts."""
    return layout.translate(_VALUE_OF_CODE)


def _shuffle_into(pile: bytearray, cards: list[tuple[int, float]], random: Random) -> bytes:
    """Slips each card into a random gap in the pile, which makes every order equally likely.

    Python promises to keep only `random()` the same for a seed, so nothing else is drawn on.
    """
    draw = random.random
    for code, gaps in cards:
        pile.insert(floor(draw() * gaps), code)
    return bytes(pile)
