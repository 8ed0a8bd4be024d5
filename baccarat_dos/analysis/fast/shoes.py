"""Shuffles and deals thousands of shoes at once. The plain twins are `shuffled_shoe` and `deal_hand`."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from ...core.card_count import COUNT_MOVES, FIRST_COUNT, count_of
from ...core.cards import PACK
from ...core.rules import score
from ...core.shoe import CUTS, SHOE_SIZE
from ...core.shortcuts.draw_tree import ENDINGS, endings_of
from ...core.shuffle import PACKS
from . import Array, compiled, compiled_loop
from .twister import WORDS, fill_with_random, twist

_GROUP = WORDS // 2  # this many shoes use up whole states of the twister
_LANES = 320  # and are padded to whole vectors
_GROUPS_A_TASK = 8
_AT_ONCE = 8

# A shuffle slips these values in among the tens, in this order and with one draw each.
_SHUFFLED_VALUES = [card.value for card in PACK if card.value] * PACKS
_DRAWS_A_SHOE = len(_SHUFFLED_VALUES) + 2  # one more is for the cut, and one for the tens


class Dealt(NamedTuple):
    """Some whole shoes, end to end: each hand's winner and the count before it, and each shoe's length."""

    winners: Array
    counts: Array
    hands: Array


class _Rules(NamedTuple):
    """The core's rules as tables.

    A hand's place in the last three is a number of four digits: Player's two-card total, Banker's, and the
    values of the two cards that follow.
    """

    shoe_size: int
    draws_a_shoe: int
    shuffled_values: Array
    cuts: Array
    first_count: int
    count_moves: Array  # by a card's value
    totals: Array  # by the sum of two cards' values
    winners: Array
    lengths: Array
    thirds_count: Array  # how far the cards after the first four move the count


@cache
def _rules() -> _Rules:
    winners, lengths, thirds_count = [], [], []
    for player, banker, *following in product(range(10), repeat=4):
        ending = ENDINGS[endings_of(bytes([player, banker, 0, 0, *following]))[0]]
        winners.append(ending.winner)
        lengths.append(ending.cards)
        thirds_count.append(count_of(following[: ending.cards - 4]))
    return _Rules(
        shoe_size=SHOE_SIZE,
        draws_a_shoe=_DRAWS_A_SHOE,
        shuffled_values=np.array(_SHUFFLED_VALUES, np.uint8),
        cuts=np.array(CUTS, np.int64),
        first_count=FIRST_COUNT,
        count_moves=np.array(COUNT_MOVES, np.int8),
        totals=np.array([score([pips]) for pips in range(19)], np.uint8),
        winners=np.array(winners, np.uint8),
        lengths=np.array(lengths, np.uint8),
        thirds_count=np.array(thirds_count, np.int8),
    )


@compiled
def _pushed(place: np.int16, gap: np.int16) -> np.int16:
    return np.int16(place + (place >= gap))


@compiled
def _follow_insertions(gaps: Array, card: int, places: Array) -> None:
    """Finds where a card ends up in each shoe: every later card that goes in before it pushes it on."""
    for lane in range(_LANES):
        places[lane] = gaps[card, lane]
    for later in range(card + 1, len(gaps) - _AT_ONCE + 1, _AT_ONCE):
        some = gaps[later : later + _AT_ONCE]
        for lane in range(_LANES):
            place = places[lane]
            for row in range(_AT_ONCE):
                place = _pushed(place, some[row, lane])
            places[lane] = place


@compiled_loop
def _shuffle(rules: _Rules, draws: Array, gaps: Array, places: Array, shoes: Array, in_front: Array) -> None:
    """Fills `shoes` with a group's card values, and `in_front` with how many lie before each cut card."""
    cards = len(rules.shuffled_values)
    tens = rules.shoe_size - cards
    for shoe in range(_GROUP):
        own = draws[shoe * rules.draws_a_shoe :]
        for card in range(cards):
            gaps[card, shoe] = np.int32(own[card] * (tens + 1 + card))
        in_front[shoe] = rules.shoe_size - rules.cuts[int(own[cards] * len(rules.cuts))]
    for card in range(cards):
        _follow_insertions(gaps, card, places[card])
    shoes[:] = 0
    for shoe in range(_GROUP):
        for card in range(cards):
            shoes[shoe, np.uint16(places[card, shoe])] = rules.shuffled_values[card]


@compiled
def _deal(
    rules: _Rules, shoes: Array, in_front: Array, counting: bool, winners: Array, counts: Array, hands: Array
) -> None:
    """Fills in each shoe's `winners`, its `counts` if it is `counting`, and its number of `hands`."""
    dealt = np.zeros(_GROUP, np.uint32)
    moves = rules.count_moves
    counts[:, 0] = rules.first_count
    # A hand from each shoe in turn, since a shoe's next hand must wait for the length of its last.
    for hand in range(winners.shape[1]):
        for shoe in range(_GROUP):
            if dealt[shoe] >= in_front[shoe]:
                continue
            cards = shoes[shoe, dealt[shoe] :]
            player_1, banker_1, player_2, banker_2 = cards[0], cards[1], cards[2], cards[3]
            opening = 10 * rules.totals[player_1 + player_2] + rules.totals[banker_1 + banker_2]
            place = np.uint32(100 * opening + 10 * cards[4] + cards[5])
            winners[shoe, hand] = rules.winners[place]
            dealt[shoe] += rules.lengths[place]
            hands[shoe] = hand + 1
            if counting:
                first_four = moves[player_1] + moves[banker_1] + moves[player_2] + moves[banker_2]
                counts[shoe, hand + 1] = counts[shoe, hand] + first_four + rules.thirds_count[place]


@compiled_loop
def _end_to_end(rows: Array, lengths: Array, target: Array) -> int:
    """Copies that much of each row to `target`, and returns how much it copied in all."""
    written = 0
    for row in range(len(rows)):
        rest = target[written:]
        for column in range(lengths[row]):
            rest[column] = rows[row, column]
        written += lengths[row]
    return written


@compiled
def _shuffle_and_deal(rules: _Rules, state: Array, counting: bool) -> tuple[Array, Array, Array]:
    """Does one task's shoes. Unless it is `counting`, the counts are left at 0."""
    cards = len(rules.shuffled_values)
    most_hands = rules.shoe_size // 4
    draws = np.empty(_GROUP * rules.draws_a_shoe)
    gaps = np.full((cards + _AT_ONCE - 1, _LANES), rules.shoe_size, np.int16)  # the spare rows push nothing
    places = np.empty((cards, _LANES), np.int16)
    shoes = np.empty((_GROUP, rules.shoe_size), np.uint8)
    in_front = np.empty(_GROUP, np.uint32)
    winners = np.empty((_GROUP, most_hands), np.uint8)
    counts = np.empty((_GROUP, most_hands + 1), np.int16)

    all_winners = np.empty(_GROUPS_A_TASK * _GROUP * most_hands, np.uint8)
    all_counts = np.zeros(len(all_winners), np.int16)
    all_hands = np.zeros(_GROUPS_A_TASK * _GROUP, np.int64)
    written = 0
    for group in range(_GROUPS_A_TASK):
        hands = all_hands[group * _GROUP :]
        fill_with_random(state, draws)
        _shuffle(rules, draws, gaps, places, shoes, in_front)
        _deal(rules, shoes, in_front, counting, winners, counts, hands)
        if counting:
            _end_to_end(counts, hands, all_counts[written:])
        written += _end_to_end(winners, hands, all_winners[written:])
    return all_winners[:written], all_counts[:written], all_hands


def dealt_from(seed: int, threads: int, *, counting: bool) -> Iterator[Dealt]:
    """The shoes of `Random(seed)`, in order. Each task is given the state at which its shoes begin."""
    state = np.array(Random(seed).getstate()[1][:WORDS], np.uint32)

    def task(start: Array) -> Dealt:
        return Dealt(*_shuffle_and_deal(_rules(), start, counting))

    def next_start() -> Array:
        start = state.copy()
        twist(state, _GROUPS_A_TASK * _DRAWS_A_SHOE)
        return start

    yield task(next_start())  # on this thread, so that a short job starts no others
    while threads == 1:
        yield task(next_start())
    with ThreadPoolExecutor(threads) as pool:
        ahead = deque(pool.submit(task, next_start()) for _ in range(threads))
        while True:
            ahead.append(pool.submit(task, next_start()))
            yield ahead.popleft().result()
