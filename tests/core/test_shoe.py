"""Shuffling, cutting and stacking."""

from collections import Counter
from itertools import islice, pairwise
from math import sqrt
from random import Random

import pytest
from helpers import PLAYER_WINS, cards

from baccarat_dos.core import Bets, InputError, Side, Table
from baccarat_dos.core.cards import PACK
from baccarat_dos.core.odds import ALL_WAYS, WAYS
from baccarat_dos.core.shoe import shuffled_shoes, stacked_shoe


@pytest.fixture(scope="module")
def shoes():
    return list(islice(shuffled_shoes(Random(1986)), 3_000))


def in_order(shoe):
    return [PACK[code] for code in shoe.codes]


def standard_deviations_off(counts, expected):
    """Pearson's chi-squared, as a distance from its own mean."""
    chi_squared = sum((counts[key] - mean) ** 2 / mean for key, mean in expected.items())
    return abs(chi_squared - len(expected)) / sqrt(2 * len(expected))


def test_every_shoe_is_eight_packs(shoes):
    for shoe in shoes[:50]:
        assert Counter(in_order(shoe)) == dict.fromkeys(PACK, 8)


def test_any_card_is_as_likely_in_any_place(shoes):
    counts = Counter((place, str(card)) for shoe in shoes for place, card in enumerate(in_order(shoe)))
    expected = {(place, str(card)): len(shoes) / 52 for place in range(416) for card in PACK}
    assert standard_deviations_off(counts, expected) < 4 + 416 / sqrt(
        2 * len(expected)
    )  # less the fixed totals


def test_no_card_favours_a_neighbour(shoes):
    counts = Counter(pair for shoe in shoes for pair in pairwise(map(str, in_order(shoe))))
    expected = {(str(a), str(b)): len(shoes) * 8 * (7 if a == b else 8) / 416 for a in PACK for b in PACK}
    assert standard_deviations_off(counts, expected) < 4


def test_the_cut_is_even_from_16_to_30(shoes):
    counts = Counter(shoe.cut for shoe in shoes)
    assert set(counts) == set(range(16, 31))
    assert standard_deviations_off(counts, dict.fromkeys(counts, len(shoes) / 15)) < 4


def test_results_agree_with_the_odds(shoes):
    winners = b"".join(shoe.winners for shoe in shoes)
    expected = {side: len(winners) * WAYS[side] / ALL_WAYS for side in Side}
    assert standard_deviations_off(Counter(winners), expected) < 4


def test_hands_run_up_to_the_cut_with_no_burn(shoes):
    for shoe in shoes[:300]:
        hands = len(shoe.winners)
        assert shoe.cards_left(hands - 1) > shoe.cut >= shoe.cards_left(hands)
        assert shoe.hand(0).player[0] == in_order(shoe)[0]
        assert stacked_shoe(in_order(shoe)).winners[:hands] == shoe.winners


def test_only_random_is_drawn_on():
    class OnlyRandom:
        random = Random(7).random

    assert in_order(next(shuffled_shoes(OnlyRandom()))) == in_order(next(shuffled_shoes(Random(7))))


def test_a_seed_keeps_dealing_the_same_cards():
    """These figures are a promise to users: if they change, so does every recorded game."""
    table = Table(Random(7))
    table.place(Bets(banker=25_00))
    assert (
        " ".join(map(str, in_order(next(shuffled_shoes(Random(7))))[:12]))
        == "5D 5S 8C JH KS 10D 3H 10C 2S 9S 5H AS"
    )
    assert (table.play(100_000).profit, table.shoe_number) == (-2039750, 1253)


@pytest.mark.parametrize(
    ("leftover", "stacked_hands"),
    [
        ("", 1),
        ("A A A", 1),
        ("2 2 2 2", 1),
        ("2 2 2 2 4", 1),
        ("6 7 K K", 2),
        ("2 7 K K 4", 2),
        ("2 2 2 2 4 4", 2),
    ],
)
def test_a_stacked_shoe_deals_every_hand_that_it_can_finish(leftover, stacked_hands):
    records = []
    table = Table(Random(7), cards(PLAYER_WINS + leftover), records.extend)
    table.place(Bets(player=1_00))
    table.play(3)
    assert [record.shoe for record in records] == [1] * stacked_hands + [2] * (3 - stacked_hands)
    assert records[stacked_hands].hand == Table(Random(7)).peek()


def test_a_stack_too_short_for_one_hand_gives_way_at_once():
    table = Table(Random(7), cards("A A"))
    table.place(Bets(player=1_00))
    assert table.play().shoe == 2


def test_a_stack_holds_416_cards():
    assert len(stacked_shoe([PACK[8]] * 416).winners) == 104
    with pytest.raises(InputError, match="416"):
        stacked_shoe([PACK[8]] * 417)
