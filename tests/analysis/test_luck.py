"""The verdict: whether a profit was luck, on dealt shoes and on recorded ones."""

import json
import re
from math import comb
from random import Random

import pytest
from helpers import run

from baccarat_dos.analysis import luck
from baccarat_dos.analysis.conclusions import verdict_on
from baccarat_dos.analysis.findings import Verdict

PLAYER, BANKER = 0.446247, 0.458597


@pytest.fixture
def recorded(tmp_path):
    def play(shoes, *options, command="compare"):
        (tmp_path / "shoes").write_text("".join(f"{shoe}\n" for shoe in shoes))
        printed = run(command, "--recorded=shoes", *options, cwd=tmp_path).stdout
        return json.loads(printed) if "--json" in options else " ".join(printed.replace("║", " ").split())

    return play


def exact_chance(hands, lead):
    """That Player wins at least `lead` more of those hands than Banker does."""
    return sum(
        comb(hands, won)
        * comb(hands - won, lost)
        * PLAYER**won
        * BANKER**lost
        * (1 - PLAYER - BANKER) ** (hands - won - lost)
        for won in range(hands + 1)
        for lost in range(min(hands - won, won - lead) + 1)
    )


def test_the_chance_is_that_of_fair_shoes_of_the_same_sizes(recorded):
    figures = recorded(["PPBPT", "PBPPBPPBTP"], "--systems=flat", "--json")
    assert (figures["fair_sets"], figures["systems"][0]["chance_as_good"]) == (
        1_000,
        pytest.approx(exact_chance(15, 5), abs=0.025),
    )
    assert figures["verdict"] == (
        "Flat won $5.00. On fair shoes it does at least as well 1 time in 12. Luck is enough to explain that. "
        "For comparison, each system also played 1,000 sets of fairly shuffled shoes of the same sizes. "
        "If the recorded shoes were kept because they were unusual, they prove nothing. 2 sittings are too few for a margin of error or a ranking."
    )


def test_simulate_gives_it_for_a_system_and_both_go_by_the_hands_that_were_played(recorded):
    shoes = ["PPBPT", "PBPPBPPBTP" + "B" * 9]
    options = ["--system=flat", "--player=1", "--hands=15"]
    assert recorded(shoes, *options, "--json", command="simulate")["chance_as_good"] == pytest.approx(
        exact_chance(15, 5), abs=0.025
    )
    assert "Fair sets 1,000 Doing as well 1 in 12 For" in recorded(shoes, *options, command="simulate")
    cut = recorded([*shoes, "B"], "--systems=flat", "--hands=10", "--sittings=2", "--json")
    assert cut["systems"][0]["chance_as_good"] == pytest.approx(exact_chance(15, 5), abs=0.025)


def test_a_shoe_may_be_longer_than_any_fair_one(recorded, monkeypatch):
    monkeypatch.setattr(luck, "MOST_SETS", 400)
    (flat,) = recorded(["PBT" * 60 + "P" * 12], "--systems=flat", "--json")["systems"]
    assert flat["chance_as_good"] == pytest.approx(exact_chance(192, 12), abs=0.04)


@pytest.mark.parametrize(
    ("systems", "words"),
    [
        ("flat", ". That is better than luck can explain."),
        (
            "flat,flat@B,flat@BP,flat@PB",
            ". With 4 systems tried, luck could explain that, but it would be unusual.",
        ),
        (
            ",".join(["flat", *(f"flat@B{'P' * n}" for n in range(12))]),
            "With 13 systems tried, luck is enough to explain",
        ),
        ("flat@B", "Flat@B lost $7.00. On fair shoes it nearly always does at least as well."),
    ],
)
def test_trying_more_systems_makes_a_result_less_surprising(recorded, systems, words):
    assert words in recorded(["PPPPPPP"], "--systems", systems, "--player=1")


def test_a_recording_that_is_unlike_chance_is_called_so(recorded):
    said = recorded(["BP" * 30] * 2, "--systems=opposite,flat")
    assert (
        "Opposite won $101.50. It did worse on every set of fair shoes (1,000 tried). That is better than luck can explain."
        in said
    )
    assert (
        "not look random: the last winner wins again 0.0% of the time, against 50.0% on fair shoes. Check"
        in said
    )


@pytest.mark.parametrize(
    ("shoe", "odd"),
    [
        ("BBPP" * 50, "0.0% of the hands are ties, against 9.5% on fair shoes"),
        ("BBBBPBBPTB" * 20, "Banker wins 77.8% of the hands that are not ties, against 50.7% on fair shoes"),
        ("BBPPBPPBTBP" * 20, None),
        ("BP" * 14, None),
    ],
    ids=["no ties", "banker", "fair", "too short"],
)
def test_what_is_odd_about_a_recording(recorded, monkeypatch, shoe, odd):
    monkeypatch.setattr(luck, "MOST_SETS", 1)
    found = re.search(r"not look random: (.*)\. Check", recorded([shoe], "--systems=flat"))
    assert (found and found[1]) == odd


@pytest.mark.parametrize(
    ("budget", "sets", "words"),
    [
        (
            2_100,
            10,
            "Too few sets of fair shoes were played to tell whether that was luck. For comparison, each system also played 10 sets",
        ),
        (
            100,
            0,
            "Flat won $20.00. Too few sets of fair shoes were played to tell whether that was luck. There was not time to",
        ),
    ],
)
def test_too_few_sets_are_called_too_few(recorded, monkeypatch, budget, sets, words):
    monkeypatch.setattr(luck, "_MOST_MICROSECONDS", budget)
    monkeypatch.setattr(luck, "_TO_DEAL_A_SHOE", 180)
    monkeypatch.setattr(luck, "_TO_LOOK_UP_A_HAND", 1.5)
    figures = recorded(["P" * 20], "--systems=flat", "--json")
    assert (figures["fair_sets"], words in figures["verdict"]) == (sets, True)
    assert figures["systems"][0]["chance_as_good"] == (1 / 11 if sets else None)


def test_many_shoes_get_their_chance_from_a_bell_curve(recorded, monkeypatch):
    monkeypatch.setattr(luck, "MOST_SETS", 30)
    figures = recorded(["PB"] * 95 + ["PP"] * 5, "--systems=flat", "--json")
    assert figures["systems"][0]["chance_as_good"] == pytest.approx(exact_chance(200, 10), abs=0.07)
    assert (
        "played 3,000 fair shoes (30 sets as long as the recording). The chances come from a bell curve"
        in figures["verdict"]
    )


@pytest.mark.parametrize("sets", [4, 200])
def test_a_rare_jackpot_is_not_judged_by_a_bell_curve(recorded, monkeypatch, tmp_path, sets):
    monkeypatch.setattr(luck, "MOST_SETS", sets)
    (tmp_path / "ride.toml").write_text(
        f'name = "Ride"\nunits = {[2**step for step in range(9)]}\non_win = 1\non_loss = "first"'
    )
    figures = recorded(["P" * 9] + ["BPBPBPBPB"] * 29, "--systems=ride.toml", "--limits=1-999", "--json")
    assert ("bell curve" in figures["verdict"], "Luck is enough to explain that" in figures["verdict"]) == (
        True,
        True,
    )


def test_many_rigged_shoes_are_beyond_any_luck(recorded, monkeypatch):
    monkeypatch.setattr(luck, "MOST_SETS", 5)
    said = recorded(["P" * 9] * 30, "--systems=flat,flat@B,martingale@B", "--wait-for=0")
    assert (
        "Flat won $270.00. On fair shoes it does at least as well 1 time in over a million. That is better than luck can explain."
        in said
    )
    assert "Flat never placed a bet." in recorded(["P" * 9], "--systems=flat", "--wait-for=1")
    assert "This recording does not look random" in recorded(
        ["P" * 99], "--system=flat", "--player=1", command="simulate"
    )


def test_fair_recordings_get_chances_that_are_spread_evenly(recorded, monkeypatch):
    monkeypatch.setattr(luck, "MOST_SETS", 100)
    random = Random(1)
    shoes = ("".join(random.choices("PBT", [PLAYER, BANKER, 1 - PLAYER - BANKER], k=70)) for _ in range(30))
    chances = [
        recorded([shoe], "--systems=dalembert@follow", "--json")["systems"][0]["chance_as_good"]
        for shoe in shoes
    ]
    assert max(abs(chance - (place + 0.5) / 30) for place, chance in enumerate(sorted(chances))) < 0.25


def test_five_sittings_are_too_few_and_their_share_has_a_range(recorded, monkeypatch):
    monkeypatch.setattr(luck, "MOST_SETS", 1)
    shoes = ["PPB"] * 4 + ["BBP"]
    said, figures = (
        recorded(shoes, "--systems=flat", "--bankroll=9"),
        recorded(shoes, "--systems=flat", "--json"),
    )
    assert "Flat 80.0% (37-97) +$0.60 0.0% (0-44) -20.00¢ 3 " in said
    assert "5 sittings are too few for a margin of error or a ranking." in said
    assert (said.count("±"), figures["too_few_sittings"]) == (0, True)
    assert (figures["systems"][0]["share_ahead_error"], figures["systems"][0]["share_ahead_interval"]) == (
        None,
        pytest.approx([0.3755, 0.9638], abs=1e-4),
    )


@pytest.mark.parametrize(
    ("ahead", "cell"),
    [(40, "100.0% (91-100)"), (39, "97.5% (87-100)"), (0, "0.0% (0-9)"), (20, "50.0% ±15.7")],
)
def test_no_interval_runs_past_nothing_or_everything(recorded, monkeypatch, ahead, cell):
    monkeypatch.setattr(luck, "MOST_SETS", 1)
    assert f"Flat {cell} " in recorded(["PP"] * ahead + ["BB"] * (40 - ahead), "--systems=flat")


@pytest.mark.parametrize(
    ("options", "answer", "below"),
    [
        (
            "--systems flat,martingale --banker 10 --wait-for 4 --hands 80",
            "Martingale did not lose this time, but only by luck.",
            "Martingale won $0.94 per sitting on average. That is within the margin of error of ±$3.08. The profit was luck: the shoes were fair, and in the long run its bets lose $1.15 per sitting.",
        ),
        (
            "--systems martingale --limits 1-1000000 --sittings 30",
            "Martingale did not lose this time, but only by luck.",
            "outside the margin of error of ±",
        ),
        (
            "--systems martingale,oscar --limits 1-99999 --sittings 3",
            "Martingale and Oscar did not lose this time, but only by luck.",
            "too few sittings",
        ),
        (
            "--systems flat --bankroll 1 --player 2 --sittings 30",
            "Flat never placed a bet.",
            "Nothing was bet, so the house edge took nothing.",
        ),
    ],
    ids=["within", "past", "too few", "idle"],
)
def test_on_dealt_shoes_a_system_that_is_ahead_is_put_down_to_luck(options, answer, below):
    findings = run("compare", "--seed=1", *options.split()).stdout.rpartition("---\n")[2]
    assert (findings.splitlines()[0], below in " ".join(findings.split())) == (answer, True)


@pytest.mark.parametrize("systems", [1, 2, 5, 15])
@pytest.mark.parametrize(("sets", "fitted"), [(4, 0), (104, 0), (310, 0), (1_000, 0), (20, 900)])
def test_a_stronger_result_never_gets_a_weaker_verdict(systems, sets, fitted):
    chances = [(1 + as_good) / (1 + sets) for as_good in range(sets + 1)]
    tried = luck.Luck([0.5] * systems, sets, fitted)
    strengths = [list(Verdict).index(verdict_on(chance, tried)) for chance in chances]
    assert strengths == sorted(strengths, reverse=True)


@pytest.mark.parametrize(
    ("chance", "sets", "verdict"),
    [
        (0.002, 1_000, Verdict.BEYOND_LUCK),
        (0.0022, 1_000, Verdict.SELDOM_LUCK),  # 0.011 in all
        (1 / 104, 103, Verdict.SELDOM_LUCK),  # 0.048, from beating every set
        (0.01, 1_000, Verdict.SELDOM_LUCK),
        (0.0102, 1_000, Verdict.LUCK),
        (1 / 99, 98, Verdict.TOO_FEW_SETS),
    ],
)
def test_the_verdict_goes_by_the_chance_times_the_systems_tried(chance, sets, verdict):
    assert verdict_on(chance, luck.Luck([chance] * 5, sets)) is verdict
