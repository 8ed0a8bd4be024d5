"""Each shortcut gives what its plain twin does."""

from itertools import islice, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baccarat_dos.core import SYSTEMS, AtLimit, Bets, HouseRules, Side, SideRule, System, SystemBet, Table
from baccarat_dos.core.bettor import Bettor
from baccarat_dos.core.cards import PACK
from baccarat_dos.core.ledger import Settlement
from baccarat_dos.core.more_series import Cancellation
from baccarat_dos.core.rules import deal_hand, winner
from baccarat_dos.core.shoe import shuffled_shoes
from baccarat_dos.core.shortcuts import long_list
from baccarat_dos.core.shortcuts.draw_tree import ENDINGS, endings_of, follows_the_rules
from baccarat_dos.core.shortcuts.step_table import LookUpBettor, step_table
from baccarat_dos.core.systems import NamedSystem

CARD_WORTH = {card.value: card for card in PACK}
HIGH = HouseRules(25_00, 1000_00, 100_00)


def values_of(cards):
    return [card.value for card in cards]


def test_the_tree_deals_every_hand_as_the_rules_do():
    random = Random(1)
    for player, banker, fifth, sixth in product(range(10), repeat=4):
        first, second = random.randrange(10), random.randrange(10)
        values = [first, second, (player - first) % 10, (banker - second) % 10, fifth, sixth]
        hand = deal_hand(CARD_WORTH[value] for value in values)
        (ending,) = endings_of(bytes(values))
        assert ENDINGS[ending] == (
            winner(hand.player_score, hand.banker_score),
            len(hand.player),
            len(hand.banker),
        )


def test_the_tree_knows_a_lawful_hand_from_any_other():
    thirds = [[], *([value] for value in range(10)), [1, 1]]
    for player, banker, players_third, bankers_third in product(range(10), range(10), thirds, thirds):
        held = [player, 0, *players_third], [banker, 0, *bankers_third]
        values = [player, banker, 0, 0, *players_third, *bankers_third, 5, 5]
        hand = deal_hand(CARD_WORTH[value] for value in values)
        assert follows_the_rules(*held) == ((values_of(hand.player), values_of(hand.banker)) == held)
    assert [follows_the_rules([9], [9, 0]), follows_the_rules([9, 0], [9])] == [False, False]


def test_a_shoe_holds_the_hands_that_dealing_its_cards_one_by_one_gives():
    for shoe in islice(shuffled_shoes(Random(1)), 40):
        left, hands = [PACK[code] for code in shoe.codes], []
        while len(left) > shoe.cut:
            hands.append(hand := deal_hand(iter(left)))
            del left[: len(hand.player + hand.banker)]
        assert list(shoe.winners) == [winner(hand.player_score, hand.banker_score) for hand in hands]
        for index, hand in enumerate(hands):
            assert shoe.hand(index) == hand
            assert [tuple(PACK[code] for code in codes) for codes in shoe.hand_as_codes(index)] == [
                hand.player,
                hand.banker,
            ]


@st.composite
def wagers_and_rules(draw):
    rules = draw(st.sampled_from([HouseRules(), HIGH]))
    stake = st.integers(rules.minimum // 100, rules.maximum // 100).map(lambda dollars: dollars * 100)
    if draw(st.integers(0, 4)) == 0:
        return Bets(draw(stake), draw(stake), rules.tie_limit, rules), rules
    system = draw(st.sampled_from([*System, *(SYSTEMS[name] for name in ("flat", "paroli", "opposite"))]))
    return SystemBet(
        system.on_side("BBP") if draw(st.integers(0, 3)) == 0 else system,
        draw(st.sampled_from([Side.BANKER, Side.PLAYER])),
        draw(stake),
        draw(st.sampled_from(AtLimit)),
        rules=rules,
        side_rule=draw(st.sampled_from([rule for rule in SideRule if rule is not SideRule.COUNT])),
        wait_for=draw(st.integers(0, 2)),
    ), rules


def assert_followed_alike(one, other, seed):
    def figures(settlements):
        return [[getattr(each, name) for name in Settlement.__slots__] for each in settlements]

    first, second, third = islice(shuffled_shoes(Random(seed)), 3)
    late = seed % 50
    for bettor in (one, other):
        bettor.sit_down(first, late)
    # The second shoe is given up before its end.
    for hands in (
        first.stretch(late, 9),
        first.stretch(late + 9, 99),
        second.stretch(0, 60),
        third.stretch(0, 30),
    ):
        assert (one.state, one.next_bets) == (other.state, other.next_bets)
        assert figures(one.follow(hands)) == figures(other.follow(hands))


@settings(max_examples=100)
@given(wagers_and_rules(), st.integers(0, 2**32))
def test_looking_a_wager_up_equals_asking_it(wager_and_rules, seed):
    wager, rules = wager_and_rules
    assert_followed_alike(LookUpBettor(step_table(wager, rules), rules), Bettor(wager, rules), seed)


class ShownEveryCard(SystemBet):
    """As a user's class, it gets no shortcut."""


@pytest.mark.parametrize("seed", range(0, 60, 12))
def test_a_shoes_own_count_equals_counting_each_hands_cards(seed):
    terms = SYSTEMS["labouchere"].on_side("count"), Side.BANKER, 5_00
    assert_followed_alike(
        Bettor(SystemBet(*terms), HouseRules()), Bettor(ShownEveryCard(*terms), HouseRules()), seed
    )


@pytest.mark.parametrize(("most", "states"), [(200_00, 201), (4095_00, 4096), (4096_00, None)])
def test_only_a_system_with_few_states_gets_a_table(most, states):
    """D'Alembert has one for each bet, and one more for having just hit the limit."""
    rules = HouseRules(maximum=most)
    table = step_table(SystemBet(System.DALEMBERT, rules=rules), rules)
    assert (table and len(table.states)) == states


@pytest.mark.parametrize("seed", range(20))
def test_a_long_list_behaves_as_a_tuple_even_when_an_old_one_is_used_again(seed, monkeypatch):
    monkeypatch.setattr(long_list, "LONGEST_TUPLE", 3)
    random, pairs = Random(seed), [((1,), (1,))]
    for number in range(200):
        quick, plain = pairs[-1] if random.random() < 0.9 else random.choice(pairs)
        if random.random() < 0.7 or len(plain) < 3:
            pairs.append((long_list.appended(quick, number), (*plain, number)))
        else:
            part = random.choice([slice(1, -1), slice(1, None), slice(2, None), slice(None, None, 2)])
            pairs.append((quick[part], plain[part]))
    assert {type(quick) for quick, _ in pairs} == {tuple, long_list.LongList}
    for quick, plain in pairs:
        assert (tuple(quick), len(quick), quick[0], quick[-1], hash(quick)) == (
            plain,
            len(plain),
            plain[0],
            plain[-1],
            hash(plain),
        )
        assert (quick == plain, quick == (*plain, 0), quick == list(plain)) == (True, False, False)


def test_a_list_that_keeps_growing_bets_as_it_would_were_it_a_tuple(monkeypatch):
    def played():
        table = Table(Random(1))
        table.place(SystemBet(NamedSystem("l", "L", Cancellation(strike=1)), at_limit=AtLimit.HOLD))
        table.play(2_000)
        return table.totals, table.seat.state.snapshot()

    plain = played()
    monkeypatch.setattr(long_list, "LONGEST_TUPLE", 3)
    assert played() == plain
