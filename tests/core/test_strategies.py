"""A strategy of one's own, at a table and in a showdown."""

from random import Random

import pytest
from helpers import cards, shoe_for

from baccarat_dos.analysis.showdown import run_showdown
from baccarat_dos.core import (
    Bets,
    HouseRules,
    InputError,
    Side,
    Stops,
    System,
    SystemBet,
    Table,
)

HIGH = HouseRules(25_00, 1000_00, 100_00)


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


class Watches(Remembers):
    """Its state is the hands of this shoe. It notes what it knew when it made each bet."""

    def __init__(self):
        self.knew = []

    def start(self):
        return None

    def bets(self, seen):
        return Bets(player=1_00)

    def after(self, seen, winner):
        self.knew.append(seen)
        return seen

    def after_cards(self, seen, hand):
        return [*seen, hand]

    def after_shuffle(self, seen):
        return []


def test_a_strategy_is_shown_every_hand_of_this_shoe_even_if_it_sits_down_late():
    records, at_a_table, in_a_showdown = [], Watches(), Watches()
    table = Table(Random(1), on_hands=records.extend)
    table.place(Bets(tie=1_00))
    table.play(30)
    table.place(at_a_table)
    table.play(270)
    run_showdown({"Mine": in_a_showdown}, Random(1), sittings=10, hands=30)
    before = [
        [each.hand for each in records[:place] if each.shoe == now.shoe] for place, now in enumerate(records)
    ]
    assert (at_a_table.knew, in_a_showdown.knew) == (before[30:], before)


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


class Uncapped:
    """A $1 Martingale that knows nothing of the limit. Its `rules` decide who notices: `Bets`, or the table."""

    def __init__(self, rules):
        self.rules = rules

    def start(self):
        return 1_00

    def bets(self, stake):
        return Bets(player=stake, rules=self.rules)

    def after(self, stake, winner):
        return {Side.PLAYER: 1_00, Side.BANKER: 2 * stake, Side.TIE: stake}[winner]


def played_until_refused(seed, rules, hands_at_a_time):
    records = []
    table = Table(Random(seed), on_hands=records.extend)
    table.place(Uncapped(rules))
    with pytest.raises(InputError, match=r"from \$1 to \$200, not \$256"):  # noqa: PT012
        while True:
            table.play(hands_at_a_time)
    return table, records


WHO_NOTICES = pytest.mark.parametrize(
    "rules", [HouseRules(), HouseRules(maximum=999_00)], ids=["Bets", "table"]
)


@WHO_NOTICES
@pytest.mark.parametrize("hands_at_a_time", [1, 100_000])
def test_the_lost_bet_of_128_dollars_is_the_last_that_counts(rules, hands_at_a_time):
    table, records = played_until_refused(7, rules, hands_at_a_time)
    assert (table.totals.hands, table.totals.profit, records[-1].bets) == (178, -166_00, Bets(player=128_00))


@WHO_NOTICES
@pytest.mark.parametrize("seed", range(25))
def test_every_hand_before_a_bad_bet_counts_and_the_next_is_still_in_the_shoe(seed, rules):
    """Up to its eighth loss running, the 1986 Martingale makes the same bets."""
    table, records = played_until_refused(seed, rules, 1 + seed**3)
    expected = []
    lawful = Table(Random(seed), on_hands=expected.extend)
    lawful.place(SystemBet(System.MARTINGALE))
    while lawful.play().result != -128_00:
        pass
    assert (records, table.totals, table.score_card()) == (expected, lawful.totals, lawful.score_card())
    with pytest.raises(InputError):
        table.play()
    for each in (table, lawful):
        each.place(Bets(tie=1_00))
    assert table.play() == lawful.play()


def test_a_bad_bet_that_a_sitting_ends_before_is_never_refused():
    """The eighth loss running is hand 178."""
    mine = {"Mine": Uncapped(HouseRules())}
    for terms in ({"hands": 178}, {"hands": 999, "stops": Stops(stop_loss=166_00)}):
        (standing,) = run_showdown(mine, Random(7), sittings=1, **terms)
        assert list(standing.results) == [-166_00]
    with pytest.raises(InputError, match=r"^Mine, in sitting 1: A Player bet .* not \$256"):
        run_showdown({"Flat": Bets(player=1_00)} | mine, Random(7), sittings=1, hands=179)


def test_nor_is_one_that_comes_only_as_a_ruined_sitting_is_played_on():
    """The $128 bet comes at a loss of $38, so $166 would have seen it that far."""
    mine = {"Mine": Uncapped(HouseRules())}
    (standing,) = run_showdown(mine, Random(7), sittings=1, hands=999, stops=Stops(bankroll=165_00))
    assert (list(standing.results), standing.ruined, standing.bankroll_95) == ([-38_00], 1, 166_00)


def test_a_refused_strategy_starts_afresh_when_it_is_put_down_again():
    table, _ = played_until_refused(7, HouseRules(), 999)
    table.place(table.wager)
    assert (table.play().bets, table.totals.hands) == (Bets(player=1_00), 179)


@pytest.mark.parametrize(("wager", "kind"), [(System.MARTINGALE, "System"), (5_00, "int")])
def test_what_is_no_wager_is_refused_and_the_old_one_stands(wager, kind):
    table = Table(Random(1))
    table.place(Bets(tie=1_00))
    with pytest.raises(InputError, match=f"with start, bets and after, not {kind}."):
        table.place(wager)
    assert table.play().bets == Bets(tie=1_00)


def test_a_strategy_is_asked_once_for_each_bet():
    asked, mine = [], Remembers()
    mine.bets = lambda winners: asked.append(len(winners)) or Bets(tie=100 * len(asked))
    table = Table(Random(1))
    table.place(mine)
    assert [(table.next_bets.tie, table.play().bets.tie) for _ in range(3)] == [
        (1_00, 1_00),
        (2_00, 2_00),
        (3_00, 3_00),
    ]
    assert asked == [0, 1, 2]
