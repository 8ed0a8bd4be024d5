"""The systems beyond 1986's, the side rules, and figures from elsewhere."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from random import Random

import pytest
from helpers import cards, shoe_for

from baccarat_dos.core import SYSTEMS, AtLimit, HouseRules, Side, SideRule, Stops, System, SystemBet, Table
from baccarat_dos.core.ledger import Stopped, Tally
from baccarat_dos.core.shoe import RecordedShoe
from baccarat_dos.core.strategy import Interpreter


def stakes(results, name, unit=1, at_limit="restart", **more):
    """Each hand's bet, and the next: 0 for none, and negative on Banker."""
    table = Table(Random(1), cards(shoe_for(results)))
    table.place(SystemBet(SYSTEMS[name], Side.PLAYER, unit * 100, AtLimit(at_limit), **more))
    return " ".join(
        str((bets.player - bets.banker) // 100)
        for bets in [*(table.play().bets for _ in results), table.next_bets]
    )


@pytest.mark.parametrize(
    ("name", "unit", "rule", "results", "expected"),
    [
        ("flat", 3, "restart", "WLT", "3 3 3 3"),
        ("fibonacci", 1, "restart", "LLLLTWWWW", "1 2 3 5 8 8 3 1 1 1"),
        ("fibonacci", 50, "restart", "LLLL", "50 100 150 50 100"),
        ("fibonacci", 50, "hold", "LLLLW", "50 100 150 200 200 150"),
        ("labouchere", 1, "restart", "LLWWTWWWW", "2 3 4 3 2 2 2 2 2 2"),
        ("labouchere", 1, "restart", "LWWWWWW", "2 3 2 2 2 2 1 2"),
        ("labouchere", 60, "hold", "LLLWWW", "120 180 200 200 200 180 120"),
        ("labouchere", 60, "restart", "LLL", "120 180 120 180"),
        ("labouchere", 200, "restart", "LW", "200 200 200"),
        ("oscar", 1, "restart", "WLWW", "1 1 1 1 1"),
        ("oscar", 1, "restart", "LLLLWLTWWW", "1 1 1 1 1 2 2 2 3 1 1"),
        ("paroli", 1, "restart", "WWWWLW", "1 2 4 1 2 1 2"),
        ("1-3-2-6", 5, "restart", "WWWWWTL", "5 15 10 30 5 15 15 5"),
    ],
)
def test_stakes(name, unit, rule, results, expected):
    assert stakes(results, name, unit, rule) == expected


@pytest.mark.parametrize(
    ("more", "results", "expected"),
    [
        ({"side_rule": SideRule.FOLLOW}, "TLLTWW", "1 1 -2 -1 -1 2 1"),
        ({"side_rule": SideRule.OPPOSE}, "TWWL", "1 1 -1 -2 1"),
        ({"wait_for": 2}, "LWLTLLLWLL", "0 0 0 0 0 1 2 4 0 0 1"),
        ({"wait_for": 2, "side_rule": SideRule.FOLLOW}, "LWLLL", "0 0 1 -2 0 0"),
    ],
)
def test_sides_and_waiting(more, results, expected):
    assert stakes(results, "martingale", **more) == expected


def oscars_moves(most):
    """Asks the strategy what a win does at each stake and debt. It gives the next stake, or None at the end."""
    bet = SystemBet(SYSTEMS["oscar"], rules=HouseRules(maximum=most * 100))
    states = {(100, 0): bet.start()}

    @cache
    def after_a_win(stake, debt):
        won, lost = bet.after(states[stake, debt], Side.PLAYER), bet.after(states[stake, debt], Side.BANKER)
        assert bet.bets(lost).total == stake
        states[stake, debt + stake] = lost
        if won.hit_limit or stake > debt:
            return None
        states[(next_stake := bet.bets(won).total), debt - stake] = won
        return next_stake

    return after_a_win


def chance_of_gaining_a_unit(most, win, after_a_win):
    """Follows every path, until what is left could not show in eight places."""
    gained, waiting = 0.0, defaultdict(lambda: defaultdict(float), {100: defaultdict(float, {0: 1.0})})
    while sum(sum(debts.values()) for debts in waiting.values()) > 1e-9:
        for stake in range(100, most * 100 + 1, 100):
            debts = waiting.pop(stake, {})
            for debt in sorted(debts):
                share = debts.pop(debt, 0.0)
                while share > 1e-15:
                    if next_stake := after_a_win(stake, debt):
                        waiting[next_stake][debt - stake] += share * win
                    elif stake > debt:
                        gained += share * win
                    debt += stake
                    share = share * (1 - win) + debts.pop(debt, 0.0)
    return gained


@pytest.mark.parametrize(
    ("most", "ethier"),
    [(50, (0.99078112, 0.99734697)), pytest.param(100, (0.99464246, 0.99904342), marks=pytest.mark.slow)],
)
def test_oscars_system_against_ethier_1996(most, ethier):
    moves = oscars_moves(most)
    assert [chance_of_gaining_a_unit(most, win, moves) for win in (9 / 19, 1 / 2)] == pytest.approx(
        ethier, abs=1e-8
    )


def test_a_martingale_with_31_units_gains_one_on_a_fair_coin():
    def stopped(tosses):
        tally = Tally()
        winners = bytes(tosses >> place & 1 for place in range(6))
        tally.add(
            Interpreter(SystemBet(System.MARTINGALE), HouseRules()).follow(
                [RecordedShoe(winners).stretch(0, 6)]
            ),
            Stops(31_00, 1_00),
        )
        return tally.stopped

    ends = [stopped(tosses) for tosses in range(64)]
    assert (Fraction(ends.count(Stopped.STOP_WIN), 64), ends.count(Stopped.BANKROLL)) == (
        Fraction("0.96875"),
        2,
    )
