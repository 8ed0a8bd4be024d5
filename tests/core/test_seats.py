"""One dealer and several seats."""

from random import Random

import pytest
from helpers import Player, cards, shoe_for

from baccarat_dos.core import SYSTEMS, Bets, HouseRules, InputError, Side, Stops, SystemBet, Table
from baccarat_dos.core.dealer import Dealer
from baccarat_dos.core.ledger import Stopped
from baccarat_dos.core.seat import Seat
from baccarat_dos.core.shoe import shuffled_shoes, stacked_shoe


def seated(shoes, *wagers_and_stops):
    dealer = Dealer(shoes, [Seat(HouseRules(), stops) for _, stops in wagers_and_stops])
    for seat, (wager, _) in zip(dealer.seats, wagers_and_stops, strict=True):
        seat.keep_results()
        dealer.take_bet(seat, wager)
    return dealer


def one_shoe(results):
    return iter([stacked_shoe(cards(shoe_for(results)))])


@pytest.mark.parametrize("seed", range(5))
def test_each_of_four_seats_fares_as_it_would_alone(seed):
    random = Random(seed)
    wagers = [Bets(25_00, 0, 5_00), SystemBet(SYSTEMS["card-count"])]
    wagers += [SystemBet(system, Side.BANKER, 5_00) for system in random.sample(list(SYSTEMS.values()), 2)]
    dealer = seated(shuffled_shoes(Random(seed)), *((wager, Stops()) for wager in wagers))
    for hands in (1, 130, 69):
        dealer.deal_across_shoes(hands)
    for seat, wager in zip(dealer.seats, wagers, strict=True):
        alone = Table(Random(seed))
        alone.place(wager)
        assert seat.results == [alone.play().result for _ in range(200)]
        assert seat.ledger == alone.seat.ledger


def test_a_seat_that_meets_a_stop_leaves_and_the_others_play_on():
    ten = Bets(player=10_00)
    stops = Stops(bankroll=15_00), Stops(stop_win=10_00), Stops(stop_loss=20_00), Stops()
    dealer = seated(one_shoe("LWWLLLWW"), *((ten, each) for each in stops))
    for _ in range(4):
        dealer.deal(2)
    assert [(seat.ledger.hands, seat.ledger.profit, seat.ledger.stopped) for seat in dealer.seats] == [
        (1, -10_00, Stopped.BANKROLL),
        (3, 10_00, Stopped.STOP_WIN),
        (6, -20_00, Stopped.STOP_LOSS),
        (8, 0, None),
    ]


def test_a_seat_may_change_its_bet_between_hands_and_a_new_sitting_clears_its_money():
    dealer = seated(one_shoe("WLTW"), (Bets(player=5_00), Stops()), (Bets(banker=20_00), Stops()))
    first, second = dealer.seats
    dealer.deal(1)
    dealer.take_bet(first, Bets(tie=2_00))
    dealer.deal(2)
    assert (first.results, second.results) == ([5_00, -2_00, 16_00], [-20_00, 19_00, 0])
    dealer.start_a_sitting()
    dealer.deal(1)
    assert (first.results, second.ledger.profit) == ([-2_00], -20_00)


class Breaks:
    def __init__(self, after):
        self.lawful_bets = after

    def start(self):
        return 0

    def bets(self, hands):
        return Bets(player=1_00 if hands < self.lawful_bets else 1)

    def after(self, hands, winner):
        return hands + 1


@pytest.mark.parametrize(
    ("other", "stops", "played"),
    [
        (Bets(player=1_00), Stops(), 6),
        (Breaks(after=4), Stops(), 4),
        (Bets(player=1_00), Stops(stop_win=3_00), 3),
    ],
)
def test_one_seats_bad_bet_costs_another_no_hand(other, stops, played):
    dealer = seated(one_shoe("W" * 6), (Breaks(after=2), Stops()), (other, stops))
    with pytest.raises(InputError):
        dealer.deal(6)
    assert ([seat.ledger.profit for seat in dealer.seats], dealer.dealt) == ([2_00, played * 1_00], played)


def test_a_challenges_results_owe_nothing_to_the_charts_spans(monkeypatch):
    keys = "P1" + "<Enter>" * 9
    expected = Player(keys, challenge=True).lines
    monkeypatch.setattr("baccarat_dos.core.history.MOST_SPANS", 2)
    assert Player(keys, challenge=True).lines == expected
