"""The strategy protocol, its interpreter, and the look-up table that must equal it."""

from dataclasses import astuple
from random import Random

import pytest
from helpers import cards, shoe_for
from hypothesis import given, settings
from hypothesis import strategies as st

from baccarat_dos.analysis.showdown import run_showdown
from baccarat_dos.core import (
    SYSTEMS,
    AtLimit,
    Bets,
    HouseRules,
    InputError,
    Side,
    SideRule,
    Stops,
    System,
    SystemBet,
    Table,
)
from baccarat_dos.core.shoe import RecordedShoe
from baccarat_dos.core.strategy import Interpreter, LookUp, bettor_for

FEW_STATES = [*System, *(SYSTEMS[name] for name in ("flat", "paroli", "1-3-2-6"))]
HIGH = HouseRules(25_00, 1000_00, 100_00)


@st.composite
def wagers_and_rules(draw):
    rules = draw(st.sampled_from([HouseRules(), HIGH]))
    stake = st.integers(rules.minimum // 100, rules.maximum // 100).map(lambda dollars: dollars * 100)
    if draw(st.integers(0, 4)) == 0:
        return Bets(draw(stake), draw(stake), rules.tie_limit, rules), rules
    system, side, at_limit = (
        draw(st.sampled_from(list(each))) for each in (FEW_STATES, list(Side)[:2], AtLimit)
    )
    return SystemBet(
        system,
        side,
        draw(stake),
        at_limit,
        rules=rules,
        side_rule=draw(st.sampled_from(SideRule)),
        wait_for=draw(st.integers(0, 3)),
    ), rules


@settings(max_examples=150)
@given(wagers_and_rules(), st.integers(0, 2**32))
def test_the_look_up_table_equals_the_interpreter(wager_and_rules, seed):
    wager, rules = wager_and_rules
    quick, plain = bettor_for(wager, rules), Interpreter(wager, rules)
    assert type(quick) is LookUp
    random = Random(seed)
    for _ in range(6):
        winners = bytes(random.choices(range(3), [random.random() for _ in range(3)], k=40))
        hands = [RecordedShoe(winners).stretch(0, 40)]
        assert list(map(astuple, quick.follow(hands))) == list(map(astuple, plain.follow(hands)))
        assert (quick.state, quick.next_bets) == (plain.state, plain.next_bets)


class Remembers:
    """It has a state for every history, so no table could hold it."""

    def start(self):
        return []

    def bets(self, winners):
        return Bets(player=(1 + winners.count(Side.BANKER)) * 100)

    def after(self, winners, winner):
        return [*winners, winner]


def test_a_strategy_of_ones_own_plays_at_a_table():
    table = Table(Random(1), cards(shoe_for("LWTL")))
    table.place(Remembers())
    assert [table.play().result for _ in range(4)] == [-100, 200, 0, -200]
    assert table.next_bets == Bets(player=3_00)


def test_a_system_with_too_many_states_is_interpreted():
    rules = HouseRules(maximum=9999_00)
    assert type(bettor_for(SystemBet(System.DALEMBERT, rules=rules), rules)) is Interpreter


def test_a_table_holds_every_wager_to_its_own_rules():
    table = Table(Random(1), rules=HIGH)
    with pytest.raises(InputError, match=r"from \$25 to \$1,000"):
        table.place(Bets(banker=5_00))
    with pytest.raises(InputError, match="same house rules"):
        table.place(SystemBet(System.MARTINGALE))
    table.place(Bets(banker=1000_00, rules=HIGH))
    assert table.play().bets.banker == 1000_00


@pytest.mark.parametrize(
    "limits", [(0,), (150,), (300_00,), (1_00, 1_000_001_00), (1_00, 20_00), (30_00,), ("5",)]
)
def test_impossible_house_rules_are_refused(limits):
    with pytest.raises(InputError):
        HouseRules(*limits)


def test_a_table_and_a_showdown_both_give_the_interpreter_each_hands_shoe_and_place(monkeypatch):
    seen, follow = [], Interpreter.follow

    def watch(self, stretches):
        for shoe, first, winners in stretches:
            seen.extend((place == 0, shoe.hand(place)) for place in range(first, first + len(winners)))
        return follow(self, stretches)

    monkeypatch.setattr(Interpreter, "follow", watch)
    wager, records = SystemBet(SYSTEMS["oscar"]), []
    table = Table(Random(1), on_hands=records.extend)
    table.place(wager)
    table.play(300)
    run_showdown({"Oscar": wager}, Random(1), sittings=10, hands=30)
    shoes = [0, *(record.shoe for record in records)]
    assert (
        seen
        == [(record.shoe > before, record.hand) for before, record in zip(shoes, records, strict=False)] * 2
    )


@pytest.mark.parametrize("cents", [0, -1, 1.5, "5", 99_999_999_01])
def test_impossible_stops_are_refused(cents):
    for name in ("bankroll", "stop_win", "stop_loss"):
        with pytest.raises(InputError, match="bankroll or stop"):
            Stops(**{name: cents})


@pytest.mark.parametrize(
    "terms", [{"side_rule": "follow"}, {"wait_for": 51}, {"wait_for": -1}, {"system": "martingale"}]
)
def test_an_impossible_system_bet_is_refused(terms):
    with pytest.raises(InputError):
        SystemBet(**{"system": System.MARTINGALE} | terms)


def test_a_strategy_must_answer_with_bets():
    mine = Remembers()
    mine.bets = lambda winners: 5_00
    with pytest.raises(InputError, match="must return Bets, not int"):
        Table(Random(1)).place(mine)


@pytest.mark.parametrize(
    ("strategies", "terms"),
    [({}, {}), ({"a": Bets(tie=100)}, {"sittings": 0}), ({"a": Bets(tie=100)}, {"hands": 0})],
)
def test_an_empty_showdown_is_refused(strategies, terms):
    with pytest.raises(InputError, match="at least one"):
        run_showdown(strategies, Random(1), **terms)


def test_a_showdown_of_one_hand_at_another_table():
    (standing,) = run_showdown({"a": Bets(1000_00, rules=HIGH)}, Random(7), sittings=1, hands=1, rules=HIGH)
    assert (list(standing.results), standing.ahead_error, standing.ruined_error) == ([950_00], None, None)
