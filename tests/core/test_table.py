"""One engine: however a run is split, it comes to the same thing."""

import json
from itertools import accumulate
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baccarat_dos.core import (
    SYSTEMS,
    AtLimit,
    Bets,
    InputError,
    Side,
    SideRule,
    System,
    SystemBet,
    Table,
    Totals,
)
from baccarat_dos.core.history import MOST_SPANS
from baccarat_dos.core.odds import expectation_of, house_edge
from baccarat_dos.core.rules import winner


def stakes(least, most):
    return st.integers(least, most).map(lambda dollars: dollars * 100)


wagers = st.one_of(
    st.builds(Bets, stakes(0, 200), stakes(0, 200), stakes(0, 25)).filter(lambda bets: bets.total),
    st.builds(
        SystemBet,
        st.sampled_from(System),
        st.sampled_from([Side.BANKER, Side.PLAYER]),
        stakes(1, 200),
        st.sampled_from(AtLimit),
    ),
)


def played(seed, wager, runs):
    records = []
    table = Table(Random(seed), on_hands=records.extend)
    table.place(wager)
    for hands in runs:
        assert table.play(hands) == records[-1]
    return table, records


@settings(max_examples=50)
@given(st.integers(0, 2**64), wagers, st.lists(st.integers(1, 700), min_size=1, max_size=5))
def test_stepping_splitting_and_running_flat_out_agree(seed, wager, runs):
    stepped, records = played(seed, wager, [1] * sum(runs))
    unlogged = Table(Random(seed))
    unlogged.place(wager)
    unlogged.play(sum(runs))
    split, split_records = played(seed, wager, runs)
    assert split_records == records
    for table in (split, unlogged):
        assert (table.totals, table.next_bets, table.last) == (
            stepped.totals,
            stepped.next_bets,
            stepped.last,
        )
        assert (table.history.spans, table.score_card()) == (stepped.history.spans, stepped.score_card())


@settings(max_examples=40)
@given(st.integers(0, 2**64), wagers, st.integers(1, 3_000))
def test_totals_agree_with_the_hands(seed, wager, hands):
    table, records = played(seed, wager, [hands])
    for record in records:
        assert record.winner == winner(record.hand.player_score, record.hand.banker_score)
        assert record.result == record.bets.result(record.winner)
    winners = [record.winner for record in records]
    profits = list(accumulate((record.result for record in records), initial=0))
    assert table.totals == Totals(
        hands,
        *(winners.count(side) for side in Side),
        wagered=sum(record.bets.total for record in records),
        commission=sum(record.commission for record in records),
        profit=profits[-1],
        expected=pytest.approx(-sum(house_edge(each.bets) * each.bets.total for each in records), abs=0.51),
        high=max(profits),
        low=min(profits),
        deepest_fall=max(peak - now for peak, now in zip(accumulate(profits, max), profits, strict=True)),
    )
    width = table.history.span_hands
    stretches = [profits[start : start + width + 1] for start in range(0, hands, width)]
    spans = [(span.low, span.high, span.closing_profit) for span in table.history.spans]
    assert spans == [(min(stretch), max(stretch), stretch[-1]) for stretch in stretches]
    assert len(spans) <= MOST_SPANS
    expectations = list(accumulate(expectation_of(record.bets) for record in records))
    ends = [min(start + width, hands) for start in range(0, hands, width)]
    assert [span.closing_expectation for span in table.history.spans] == [
        expectations[end - 1] for end in ends
    ]


def test_nothing_is_dealt_without_a_bet_or_a_count():
    table = Table(Random(1))
    with pytest.raises(InputError, match="no bet"):
        table.play()
    table.place(Bets(tie=1_00))
    with pytest.raises(InputError, match="1 or more"):
        table.play(0)
    assert table.totals.hands == 0


@pytest.mark.parametrize("side_rule", SideRule)
@pytest.mark.parametrize("name", ["best-bet", "thirty-one", "labouchere", "oscar", "paroli"])
def test_a_table_can_be_restored_from_plain_data_in_mid_shoe(name, side_rule):
    first, second = Table(Random(1)), Table(Random(2))
    first.place(SystemBet(SYSTEMS[name], Side.BANKER, 30_00, AtLimit.HOLD, side_rule=side_rule, wait_for=1))
    first.play(531, marked=False)
    for _ in range(4):
        first.play(3)
        second.restore(json.loads(json.dumps(first.snapshot())))
        assert 0 < second.hands_in_shoe < len(second.dealer.shoe.winners)
        assert (second.score_card(), second.last, second.seat.state) == (
            first.score_card(),
            first.last,
            first.seat.state,
        )
    assert [second.play() for _ in range(100)] == [first.play() for _ in range(100)]
    assert (second.seat.ledger, second.history) == (first.seat.ledger, first.history)
