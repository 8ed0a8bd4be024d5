"""Deals a whole shoe in one pass, using a precomputed tree of every way in which a hand can go.

It is a faster `deal_hand`. The tree is built from the same drawing rules, and takes cards in the same order.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate, product
from typing import Any, NamedTuple

from ..rules import Side, banker_draws, is_natural, player_draws, score, winner

_VALUES = range(10)
_Tree = int | list[Any]  # an ending, or a branch for each value of the next card


class Ending(NamedTuple):
    """How a hand ends: who wins, and how many cards each side holds."""

    winner: Side
    player_holds: int
    banker_holds: int

    @property
    def cards(self) -> int:
        return self.player_holds + self.banker_holds


# A shoe keeps a byte for each hand, which is its ending's place in this list.
ENDINGS = [Ending(*each) for each in product(Side, (2, 3), (2, 3))]

_PLACE_OF_ENDING: dict[tuple[Side, int, int], int] = {ending: place for place, ending in enumerate(ENDINGS)}

# Tables for bytes.translate.
_WINNER_OF_ENDING = bytes(ending.winner for ending in ENDINGS).ljust(256)
_CARDS_OF_ENDING = bytes(ending.cards for ending in ENDINGS).ljust(256)


def _ending(player: list[int], banker: list[int]) -> int:
    return _PLACE_OF_ENDING[winner(score(player), score(banker)), len(player), len(banker)]


def _bankers_turn(player: list[int], banker: list[int]) -> _Tree:
    players_third = player[2] if len(player) == 3 else None
    if banker_draws(score(banker), players_third):
        return [_ending(player, [*banker, third]) for third in _VALUES]
    return _ending(player, banker)


def _tree_from(player_total: int, banker_total: int) -> _Tree:
    player = [player_total, 0]  # only the total of the first two cards matters
    banker = [banker_total, 0]
    if is_natural(player_total) or is_natural(banker_total):
        return _ending(player, banker)
    if player_draws(player_total):
        return [_bankers_turn([*player, third], banker) for third in _VALUES]
    return _bankers_turn(player, banker)


def _opening_trees() -> list[list[Any]]:
    """A tree for each sum of Player's two values, and then of Banker's. Sums of the same score share one."""
    by_total = [[_tree_from(player, banker) for banker in _VALUES] for player in _VALUES]
    sums = range(9 + 9 + 1)
    return [[by_total[score([player])][score([banker])] for banker in sums] for player in sums]


_TREES = _opening_trees()


def endings_of(values: bytes) -> bytes:
    """The ending of each hand that cards of these values are enough to finish."""
    cards = iter(values)
    endings = []  # quicker to append to than a bytearray
    with suppress(StopIteration):  # the last hand may want a card that is not there
        for player_1, banker_1, player_2, banker_2 in zip(cards, cards, cards, cards, strict=False):
            node = _TREES[player_1 + player_2][banker_1 + banker_2]
            while type(node) is list:
                node = node[next(cards)]
            endings.append(node)
    return bytes(endings)


def winners_of(endings: bytes) -> bytes:
    """The number of the Side that wins each hand."""
    return endings.translate(_WINNER_OF_ENDING)


def cards_in(endings: bytes) -> int:
    """How many cards those hands take."""
    return sum(endings.translate(_CARDS_OF_ENDING))


def starts_of(endings: bytes) -> list[int]:
    """How many cards have been dealt before each hand, and after the last."""
    return list(accumulate(endings.translate(_CARDS_OF_ENDING), initial=0))


def split_hand(cards: bytes, ending: int) -> tuple[bytes, bytes]:
    """Player's and Banker's shares of one hand's cards, which are given in the order of the deal."""
    players_end = 2 + ENDINGS[ending].player_holds
    return cards[0:4:2] + cards[4:players_end], cards[1:4:2] + cards[players_end:]


def follows_the_rules(player: Sequence[int], banker: Sequence[int]) -> bool:
    """Whether those values are a whole hand, with every third card that is due and none besides."""
    if len(player) < 2 or len(banker) < 2:
        return False
    node = _TREES[score(player[:2])][score(banker[:2])]
    for third in (*player[2:], *banker[2:]):
        if type(node) is not list:
            return False  # the hand was over before this card
        node = node[third]
    if type(node) is list:
        return False  # another card is due
    ending: Ending = ENDINGS[node]
    return ending.player_holds == len(player) and ending.banker_holds == len(banker)
