"""The systems beyond 1986's, the side rules, and figures from elsewhere."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from random import Random

import pytest
from helpers import cards, read_log, run, shoe_for

from baccarat_dos.core import SYSTEMS, AtLimit, HouseRules, Side, SideRule, Stops, System, SystemBet, Table
from baccarat_dos.core.ledger import Stopped
from baccarat_dos.core.shoe import RecordedShoe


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
        ("cancellation", 1, "restart", "LWLWW", "5 6 6 8 7 5"),
        ("cancellation", 1, "restart", "LTWWW", "5 6 6 6 3 5"),
        ("cancellation", 30, "hold", "LLLWW", "150 180 200 200 200 200"),
        ("triple-cancellation", 1, "restart", "LLWW", "5 6 7 10 5"),
        ("triple-cancellation", 1, "restart", "WLW", "5 4 8 5"),
        ("follow", 2, "restart", "TLTW", "2 2 -2 -2 2"),
        ("opposite", 2, "restart", "TWTL", "2 2 -2 -2 2"),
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
        ({"side_rule": SideRule.BEFORE_LAST}, "LTWLL", "1 2 2 -1 1 -2"),
        ({"wait_for": 2}, "LWLTLLLWLL", "0 0 0 0 0 1 2 4 0 0 1"),
        ({"wait_for": 2, "side_rule": SideRule.FOLLOW}, "LWLLL", "0 0 1 -2 0 0"),
    ],
)
def test_sides_and_waiting(more, results, expected):
    assert stakes(results, "martingale", **more) == expected


def logged(tmp_path, *options):
    done = run("simulate", "--seed=3", "--hands=900", "--log=log", *options, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    rows = read_log(tmp_path / "log")
    (tmp_path / "log").replace(tmp_path / "last")
    return rows, "".join("B" if int(row["banker_bet"]) else "P" for row in rows)


@pytest.mark.parametrize(
    ("side", "choose"),
    [
        ("banker", lambda past: "B"),
        (" Player", lambda past: "P"),
        ("follow", lambda past: past[-1:] or "B"),
        ("opposite", lambda past: {"B": "P"}.get(past[-1:], "B")),
        ("before-last", lambda past: past[-2:-1] or "B"),
        ("bbpbp", lambda past: "BBPBP"[len(past) % 5]),
    ],
)
def test_a_side_after_the_at_sign_runs_on_from_shoe_to_shoe_and_outranks_the_side_rule(
    side, choose, tmp_path
):
    rows, sides = logged(tmp_path, f"--system=martingale@{side}", "--banker=1", "--side-rule=oppose")
    winners = "".join(row["winner"][0].upper() for row in rows)
    assert sides == "".join(choose(winners[:hand].replace("T", "")) for hand in range(900))


def test_the_card_count_by_the_1990_rules_on_dealt_cards_and_on_their_log(tmp_path):
    moves = {"4": 3, "3": 2, "2": 1, "5": 1, "A": 0, "6": 0, "7": 0, "9": -2}
    rows, sides = logged(tmp_path, "--system=card-count")
    counts, expected = defaultdict(lambda: 14), ""
    for row in rows:
        expected += "B" if counts[row["shoe"]] >= 1 else "P"
        counts[row["shoe"]] += sum(
            moves.get(card[:-1], -1) for card in f"{row['player_cards']} {row['banker_cards']}".split()
        )
    assert (sides, set(sides)) == (expected, {"B", "P"})
    assert logged(tmp_path, "--system=flat@count", "--recorded=last")[1] == expected


def test_a_pattern_starts_afresh_with_a_sitting_but_the_count_does_not(tmp_path):
    run(
        "compare",
        "--seed=3",
        "--systems=flat@BP,flat@B,card-count",
        "--sittings=900",
        "--hands=1",
        "--csv=a",
        cwd=tmp_path,
    )
    results = [line.split(",")[4] for line in (tmp_path / "a").read_text().splitlines()[1:]]
    assert results[:900] == results[900:1800]
    assert results[1800:] == [row["result"] for row in logged(tmp_path, "--system=card-count")[0]]


@pytest.mark.parametrize(
    "command",
    ["simulate --system=card-count", "compare --systems=flat,oscar@count", "compare --side-rule=count"],
)
@pytest.mark.parametrize(
    "text", ["BPPB\nPPTB\n", "winner,player cards,banker cards\nP,9 K,8 K\nB,,\n"], ids=["none", "some"]
)
def test_the_count_is_refused_on_a_recording_without_cards(command, text, tmp_path):
    (tmp_path / "shoes").write_text(text)
    done = run(*command.split(), "--recorded=shoes", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (
        2,
        "baccarat-dos: The card count needs every hand's cards, and shoes does not have them.\n",
    )


@pytest.mark.parametrize(
    ("systems", "cause"),
    [
        (
            "flat@tie",
            '"tie" is not a side. Give banker, player, follow, oppose, before-last, count, or a pattern',
        ),
        ("flat@", '"" is not a side.'),
        ("flat@" + "B" * 101, "up to 100 of B and P"),
        ("@banker", '"" is not one of'),
        ("flat@bp,flat@BP", 'both called "flat@BP"'),
    ],
    ids=range(5),
)
def test_a_bad_side_is_refused(systems, cause):
    assert cause in run("compare", "--systems", systems).stderr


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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("most", "ethier"),
    [(50, (0.99078112, 0.99734697)), (100, (0.99464246, 0.99904342))],
)
def test_oscars_system_against_ethier_1996(most, ethier):
    moves = oscars_moves(most)
    assert [chance_of_gaining_a_unit(most, win, moves) for win in (9 / 19, 1 / 2)] == pytest.approx(
        ethier, abs=1e-8
    )


def test_a_martingale_with_31_units_gains_one_on_a_fair_coin():
    def stopped(tosses):
        winners = bytes(tosses >> place & 1 for place in range(6))
        table = Table(Random(1), shoes=iter([RecordedShoe(winners)]))
        table.seat.stops = Stops(31_00, 1_00)
        table.place(SystemBet(System.MARTINGALE))
        table.play(6)
        return table.seat.ledger.stopped

    ends = [stopped(tosses) for tosses in range(64)]
    assert (Fraction(ends.count(Stopped.STOP_WIN), 64), ends.count(Stopped.BANKROLL)) == (
        Fraction("0.96875"),
        2,
    )
