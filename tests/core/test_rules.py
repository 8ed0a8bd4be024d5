"""The drawing rules and payouts, against the manual and the published odds."""

from itertools import product
from math import perm, prod

import pytest
from helpers import BANKER_WINS, PLAYER_WINS, TIE, Player, cards

from baccarat_dos.core import Bets, Card, InputError, Side
from baccarat_dos.core.cards import PACK, RANKS
from baccarat_dos.core.money import decimal, dollars
from baccarat_dos.core.odds import WAYS, house_edge
from baccarat_dos.core.shoe import Shoe, stacked_shoe

RANK_WORTH = ["K", "A", *"23456789"]


def first_hand(*values):
    return stacked_shoe(cards(" ".join(RANK_WORTH[value] for value in values))).hand(0)


def test_every_deal_through_the_shoe_gives_the_published_counts():
    code_of = {card.value: code for code, card in enumerate(PACK)}
    copies = {code: 128 if value == 0 else 32 for value, code in code_of.items()}
    ways = [0, 0, 0]
    for deal in map(bytes, product(copies, repeat=6)):
        ways[Shoe(deal).winners[0]] += prod([perm(copies[code], deal.count(code)) for code in set(deal)])
    assert ways == [2_292_252_566_437_888, 2_230_518_282_592_256, 475_627_426_473_216]
    assert sum(ways) == 4_998_398_275_503_360
    assert ways == [WAYS[side] for side in Side]


def test_card_values():
    assert [Card(rank, "S").value for rank in RANKS] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0]
    with pytest.raises(InputError, match="no card"):
        Card("1", "S")


def test_cards_go_player_banker_player_banker_and_then_the_thirds():
    hand = stacked_shoe(cards("KS 10D AH 5C 5C 3H")).hand(0)
    assert (hand.player, hand.banker) == (tuple(cards("KS AH 5C")), tuple(cards("10D 5C 3H")))


@pytest.mark.parametrize(
    ("banker", "draws_against"),
    list(enumerate(["0123456789"] * 3 + ["012345679", "234567", "4567", "67", ""])),
)
def test_bankers_third_card(banker, draws_against):
    drew = [third for third in range(10) if len(first_hand(0, banker, 0, 0, third, 0).banker) == 3]
    assert "".join(map(str, drew)) == draws_against
    for player in (6, 7):
        hand = first_hand(player, banker, 0, 0, 1, 1)
        assert (len(hand.player), len(hand.banker)) == (2, 3 if banker <= 5 else 2)


@pytest.mark.parametrize("natural", [8, 9])
def test_a_natural_on_either_side_ends_the_hand(natural):
    for other in range(10):
        for hand in (first_hand(natural, other, 0, 0, 1, 1), first_hand(other, natural, 0, 0, 1, 1)):
            assert hand.natural
            assert len(hand.player + hand.banker) == 4
    assert not first_hand(5, 7, 0, 0, 4).natural


@pytest.mark.parametrize(
    ("stake", "fee"), [(1, 25), (2, 25), (4, 25), (5, 25), (6, 30), (7, 35), (200, 1000)]
)
def test_commission(stake, fee):
    bets = Bets(banker=stake * 100)
    assert [bets.commission(winner) for winner in Side] == [fee, 0, 0]
    (record,) = Player(f"B{stake}<Enter><Enter>", shoe=BANKER_WINS).hands
    assert (record.commission, record.result) == (fee, stake * 100 - fee)


@pytest.mark.parametrize(
    ("shoe", "winner", "result"),
    [(BANKER_WINS, Side.BANKER, 8_75), (PLAYER_WINS, Side.PLAYER, -20_00), (TIE, Side.TIE, 40_00)],
)
def test_three_bets_at_once(shoe, winner, result):
    assert Bets(25_00, 10_00, 5_00).result(winner) == result
    assert Player("B25<Enter> P10<Enter> T5<Enter> <Enter>", shoe=shoe).hands[0].result == result


@pytest.mark.parametrize(
    "bets",
    [{"banker": 201_00}, {"player": 201_00}, {"tie": 26_00}, {"tie": -1_00}, {"banker": 25}, {"tie": 100.0}],
)
def test_bets_outside_the_limits_are_refused(bets):
    with pytest.raises(InputError, match="whole dollars"):
        Bets(**bets)


def test_house_edges():
    best = [Bets(banker=5_00), Bets(banker=200_00), Bets(player=1_00), Bets(tie=1_00)]
    assert [f"{house_edge(bets):.4%}" for bets in best] == ["1.0579%", "1.0579%", "1.2351%", "14.3596%"]
    small = [f"{house_edge(Bets(banker=stake)):.2%}" for stake in (1_00, 2_00, 3_00, 4_00)]
    assert small == ["10.23%", "4.50%", "2.59%", "1.63%"]


def test_money_keeps_its_sign_under_a_dollar():
    assert [decimal(-25), decimal(0, signed=True), decimal(5, signed=True)] == ["-0.25", "0.00", "+0.05"]
    assert dollars(-1234_50) == "-$1,234.50"
