"""Bankrolls and stops, in `simulate` and `compare`."""

import csv
import json
from math import sqrt
from random import Random
from statistics import median

import pytest
from helpers import Player, cents, read_log, run, shoe_for

from baccarat_dos.analysis import run_showdown
from baccarat_dos.core import SYSTEMS, Bets, Side, Stops, SystemBet, Table


@pytest.mark.parametrize(
    ("options", "results", "hands", "profit", "stopped"),
    [
        ("--stop-win=20", "WLWWWW", 3, 20, "stop-win"),
        ("--stop-win=10 --hands=1", "W", 1, 10, "stop-win"),
        ("--stop-loss=30", "LTLLL", 3, -30, "stop-loss"),
        ("--bankroll=69", "LLLW", 2, -30, "bankroll"),
        ("--bankroll=70", "LLLW", 3, -70, "bankroll"),
        ("--bankroll=70 --hands=3", "LLL", 3, -70, "bankroll"),
        ("--bankroll=71 --hands=3", "LLL", 3, -70, "hands"),
        ("--bankroll=70 --stop-loss=70", "LLL", 3, -70, "bankroll"),
        ("--bankroll=9", "W", 0, 0, "bankroll"),
        ("--bankroll=10 --wait-for=2", "LLLWW", 3, -10, "bankroll"),
    ],
)
def test_simulate_stops(options, results, hands, profit, stopped, tmp_path):
    (tmp_path / "shoe").write_text(shoe_for(results))
    command = f"simulate --hands=9 --system=martingale --player=10 --shoe=shoe {options}".split()
    figures = json.loads(run(*command, "--json", "--log=log", cwd=tmp_path).stdout)
    assert (figures["hands"], figures["profit_cents"], figures["stopped"]) == (hands, profit * 100, stopped)
    assert (
        figures["banker_wins"] + figures["player_wins"] + figures["ties"]
        == len(read_log(tmp_path / "log"))
        == hands
    )
    assert run(*command, cwd=tmp_path).stdout.split()[-3:] == ["Stopped", "by", stopped]


def sitting(bet, winners, bankroll):
    """The rules as the manual page words them, a hand at a time."""
    state, profit, needed = bet.start(), 0, 0
    for hands, winner in enumerate(winners):
        bets = bet.bets(state)
        if bets.total > bankroll + profit:
            return hands, "bankroll", profit, needed
        needed = max(needed, bets.total - profit)
        profit, state = profit + bets.result(winner), bet.after(state, winner)
        if profit >= 60_00 or profit <= -150_00:
            return hands + 1, "stop-win" if profit > 0 else "stop-loss", profit, needed
    return len(winners), "hands", profit, needed


def test_compare_against_each_sitting_played_out_plainly(tmp_path):
    options = (
        "--seed=5 --banker=5 --sittings=100 --hands=300 --bankroll=170 --stop-win=60 --stop-loss=150 --json"
    )
    done = run("compare", *options.split(), "--systems", ",".join(SYSTEMS), "--csv", tmp_path / "a.csv")
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text().splitlines()))
    records = []
    table = Table(Random(5), on_hands=records.extend)
    table.place(Bets(tie=100))
    table.play(30_000)
    blocks = [[record.winner for record in records[start : start + 300]] for start in range(0, 30_000, 300)]
    for figures in (each for each in json.loads(done.stdout)["systems"] if each["side"] != "count"):
        bet = SystemBet(SYSTEMS[figures["system"]], Side.BANKER, 5_00)
        expected = [(*sitting(bet, block, 170_00)[:3], sitting(bet, block, 10**9)[3]) for block in blocks]
        mine = [row for row in rows if row["system"] == figures["system"]]
        assert [
            (int(row["hands"]), row["stopped"], cents(row["result"]), cents(row["bankroll_needed"]))
            for row in mine
        ] == expected
        hands, stopped, _, needed = zip(*expected, strict=True)
        for name, why in (
            ("ruined", "bankroll"),
            ("reaching_goal", "stop-win"),
            ("at_stop_loss", "stop-loss"),
        ):
            share = stopped.count(why) / 100
            assert figures[f"share_{name}"] == share
            error = 1.96 * sqrt(share * (1 - share) / 99)
            assert figures[f"share_{name}_error"] == (
                pytest.approx(error) if error <= min(share, 1 - share) else None
            )
        assert [figures[name] for name in ("median_hands", "bankroll_95_cents", "bankroll_99_cents")] == [
            median(hands),
            sorted(needed)[94],
            sorted(needed)[98],
        ]
    assert {row["stopped"] for row in rows} == {"hands", "stop-win", "stop-loss", "bankroll"}


@pytest.mark.usefixtures("short_showdowns")
def test_python_and_the_screen_give_what_compare_does():
    printed = run(
        "compare", "--seed=7", "--bankroll=20", "--stop-win=9", "--systems=flat,oscar", "--sittings=100"
    ).stdout.splitlines()
    keys = ["<F6>", *"K20", "<Enter>", *"W9", "<Enter>", *"CBCDEH", "<Esc>", "<Esc>", "F", "F"]
    player = Player("<Wait 0>".join(keys))  # or each change of terms would be played out
    (oscar,) = run_showdown(
        {"Oscar": SystemBet(SYSTEMS["oscar"])}, Random(7), sittings=100, stops=Stops(20_00, 9_00)
    )
    on_the_screen = next(line for line in player.type("RR").lines if "║ Oscar" in line).split()[2:4]
    in_the_shell = next(line for line in printed if line.startswith("Oscar ")).split()
    assert (
        on_the_screen
        == [in_the_shell[7], in_the_shell[1]]
        == [f"{oscar.ruined:.1%}", f"{oscar.reaching_goal:.1%}"]
    )


@pytest.mark.parametrize(
    "limits", [(2, 4, 3), (5, 500, 25), (25, 1000, 100), (999_999, 1_000_000, 1_000_000)]
)
def test_every_screen_follows_the_limits_but_the_challenge(limits):
    least, most, tie = limits
    player = Player(limits=(least * 100, most * 100), tie_limit=tie * 100)
    assert player.type("T").message.startswith(f"Bet on Tie (${least:,}-${tie:,},")
    assert f"under the ${least:,} minimum" in player.type(f"{least - 1}<Enter>").message
    assert f"${least:,} to ${most:,}" in player.type("?").text
    for page in "23456":
        assert {line[0] + line[-1] for line in player.type(page).lines[1:23]} == {"║║"}
    assert "$200" not in player.type("4").text
    stakes = {record.bets.total for record in player.type("<Esc> SM L H999<Enter><Enter>").hands}
    assert (min(stakes), max(stakes)) == (least * 100, most * 100)
    assert player.type("B" + "9" * 27).screen.cursor[1] < 80
    assert f"${least:,} unit on Player" in player.type("<Esc> <F6>").text
    assert player.type("<F7> 1<Enter>").hands[-1].bets == Bets(5_00)


def test_a_stop_that_is_never_reached_changes_nothing():
    strategies = {name: SystemBet(system, Side.BANKER, 9_00, wait_for=1) for name, system in SYSTEMS.items()}
    quick, plain = (
        run_showdown(strategies, Random(2), sittings=60, hands=203, stops=stops)
        for stops in (Stops(), Stops(stop_win=10**9))
    )
    assert quick == plain
