"""`streaks`."""

import json
from itertools import groupby, product
from math import prod

import pytest
from helpers import Player, read_log, run

from baccarat_dos.analysis.streaks import CHANCE, SIDES, Streaks
from baccarat_dos.core.shoe import RecordedShoe


def test_runs_pass_over_ties_and_end_with_their_shoe(tmp_path):
    (tmp_path / "shoes").write_text("BBTBPBB\nBPPTT\n")
    figures = json.loads(run("streaks", "--recorded", tmp_path / "shoes", "--json").stdout)
    counts = {
        side: [(row["runs"], row["next_same"], row["next_other"]) for row in figures[side]["lengths"]]
        for side in ("banker", "player")
    }
    assert counts == {
        "banker": [(1, 2, 1), (1, 1, 0), (1, 0, 1)],
        "player": [(1, 1, 1), (1, 0, 0), (0, 0, 0)],
    }
    first = figures["banker"]["lengths"][0]
    assert (first["share_next_same"], first["share_next_same_error"]) == pytest.approx(
        (2 / 3, 1.96 * (0.25 / 3) ** 0.5), abs=1e-4
    )


def test_the_prediction_is_the_average_over_every_shoe_that_could_be():
    streaks = Streaks(iter([RecordedShoe(bytes(7))]), 7)
    streaks.play(7)
    for side, length in product(SIDES, range(1, 9)):
        average = sum(
            prod(CHANCE[each] for each in shoe)
            * [(who, len(list(run))) for who, run in groupby(shoe)].count((side, length))
            for shoe in product(SIDES, repeat=7)
        )
        assert streaks.expected(side, length) == pytest.approx(average)


def test_a_seed_its_log_and_the_screen_agree(tmp_path):
    run("simulate", "--hands=5000", "--tie=1", "--seed=7", "--log", tmp_path / "log")
    dealt, logged = (
        json.loads(run("streaks", "--json", *source).stdout)
        for source in (["--hands=5000", "--seed=7"], ["--recorded", tmp_path / "log"])
    )
    assert dealt == logged | {"seed": 7}
    assert dealt["shoes"] == int(read_log(tmp_path / "log")[-1]["shoe"])
    assert (
        Player("<F6><Wait 0>SS").lines[:24]
        == run("streaks", "--hands=200000", "--seed=7").stdout.splitlines()[:24]
    )


@pytest.mark.parametrize(
    ("text", "answer", "second"),
    [
        ("BP" * 60, "These shoes look odd: after 1 in a row, Banker won again 0% of the time.", "0.0%"),
        ("BBP" * 5, "There are too few hands to tell.", "too few"),
        (
            "BPBBPPBBBBPPPP" * 2 + "BPBBPP" * 12,
            "No sign of it. After each run, the next hand had about the usual odds.",
            "53.3% ±17.9",
        ),
    ],
    ids=["chop", "short", "fair"],
)
def test_the_answer_comes_from_the_hands(text, answer, second, tmp_path):
    (tmp_path / "shoe").write_text(text)
    lines = run("streaks", "--recorded", tmp_path / "shoe").stdout.splitlines()
    assert (lines[2][1:-1].strip(), lines[6][29:42].strip()) == (answer, second)


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("replay <F6>S --seed=38", "No. The shoes were fair, so a figure that looks odd here is only luck."),
        (
            "streaks --hands=200000 --seed=38",
            "No. The shoes were fair, so a figure that looks odd here is only luck.",
        ),
        ("streaks --hands=999 --seed=1", "No. However long the run, the next hand had about the usual odds."),
        ("streaks --hands=9 --seed=1", "No. The shoes were fair, though there are too few hands to show it."),
    ],
)
def test_shoes_that_we_dealt_are_never_called_unlike_chance(command, answer):
    assert run(*command.split()).stdout.splitlines()[2][1:-1].strip() == answer


def test_streaks_of_no_wins_at_all(tmp_path):
    (tmp_path / "shoes").write_text("TTT\n")
    found = json.loads(run("streaks", "--recorded", tmp_path / "shoes", "--json").stdout)
    assert (found["hands"], found["banker"]["lengths"], found["player"]["lengths"]) == (3, [], [])
