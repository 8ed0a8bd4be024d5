"""The showdown, against figures worked out from logs."""

import csv
import json
import re
from dataclasses import replace
from itertools import groupby
from math import sqrt
from random import Random
from statistics import mean, median, stdev

import pytest
from helpers import Player, cents, read_log, run

from baccarat_dos.analysis import run_showdown
from baccarat_dos.analysis.conclusions import Report
from baccarat_dos.analysis.showdown import Showdown, Terms
from baccarat_dos.core import SYSTEMS, AtLimit, Bets, HouseRules, Side, Stops
from baccarat_dos.core.shoe import shuffled_shoes
from baccarat_dos.core.systems import FLAT, NamedSystem
from baccarat_dos.textmode.screen import Screen
from baccarat_dos.textmode.widgets import ON_PAPER
from baccarat_dos.ui.showdown.pictures import draw_summary
from baccarat_dos.ui.showdown.sheet import ReportSheet, money

SITTINGS, HANDS = 40, 60
SITTING_KEYS = {
    "flat": f"B20<Enter> A{HANDS}<Enter><Enter>",
    **{
        system: f"S{system[0]} B20<Enter> L H{HANDS}<Enter><Enter> O"
        for system in ("best-bet", "dalembert", "martingale", "thirty-one")
    },
}

PRINTED = """\
2,000 sittings of 100 hands, $100 unit on Banker, Restart at the limit
With $1,000 bankroll, $1,000 stop-win
           Reaches        Ends         Average        Goes     Loss per  Typical
System    stop-win       ahead         sitting       broke       $1 bet    hands
--------------------------------------------------------------------------------
Flat    23.9% ±1.9  45.2% ±2.2  -$55.34 ±35.23  34.1% ±2.1  0.75¢ ±0.48       83
--------------------------------------------------------------------------------
Within 100 hands, Flat gets $1,000 ahead in 24% of sittings.
Flat lost money overall.
In the long run the house edge takes 1.06¢ of each dollar bet.
Flat ends ahead in 45% of sittings.
With $1,000, Flat goes broke in 34% of sittings.
Broke means unable to cover the next bet, typically with $55 left.
No system can turn $1,000 into $2,000 more than 50% of the time, even with no
  house edge. That is the ceiling.
Share of sittings that ran out of hands before reaching a stop: 42.0% for Flat.
  With 1,000 hands per sitting, nearly all would finish.
A sitting is one visit to the table. ± is the 95% margin of error.
Seed 7
"""


@pytest.fixture
def compared():
    terms = f"--seed=5 --banker=20 --at-limit=hold --sittings={SITTINGS} --hands={HANDS}"
    return {
        each["system"]: each
        for each in json.loads(run("compare", "--json", *terms.split()).stdout)["systems"]
    }


@pytest.mark.parametrize("system", SITTING_KEYS)
def test_the_figures_agree_with_a_log_of_the_same_sittings(system, compared, tmp_path):
    run("replay", SITTING_KEYS[system] * SITTINGS, "--seed=5", "--log", tmp_path / "log.csv")
    rows = read_log(tmp_path / "log.csv")
    sittings = [rows[start : start + HANDS] for start in range(0, SITTINGS * HANDS, HANDS)]
    results = [sum(cents(row["result"]) for row in sitting) for sitting in sittings]
    ahead = [result > 0 for result in results]
    wagered = sum(cents(row["banker_bet"]) for row in rows)
    expected = {
        "share_ahead": pytest.approx(mean(ahead)),
        "share_ahead_error": pytest.approx(1.96 * stdev(ahead) / sqrt(SITTINGS)),
        "average_cents": round(mean(results)),
        "average_error_cents": round(1.96 * stdev(results) / sqrt(SITTINGS)),
        "median_cents": round(median(results)),
        "best_cents": max(results),
        "worst_cents": min(results),
        "biggest_bet_cents": max(cents(row["banker_bet"]) for row in rows),
        "wagered_cents": wagered,
        "loss_per_dollar": pytest.approx(-sum(results) / wagered),
        "house_edge": pytest.approx(0.010579, abs=1e-6),
    }
    # These two want more than $200 exactly when they lose a bet of more than this.
    if (too_high := {"flat": 200, "martingale": 100, "dalembert": 180}.get(system)) is not None:
        hits = [
            sum(row["winner"] == "player" and int(row["banker_bet"]) > too_high for row in sitting)
            for sitting in sittings
        ]
        expected |= {"limit_hits": sum(hits), "share_hitting_limit": pytest.approx(mean(map(bool, hits)))}
    assert {name: compared[system][name] for name in expected} == expected


def test_the_stated_error_of_the_loss_rate_is_its_real_scatter():
    trials = []
    for seed in range(60):
        showdown = Showdown(
            shuffled_shoes(Random(seed)), Terms(Side.PLAYER, 10_00, AtLimit.RESTART, sittings=60, hands=30)
        )
        showdown.play(60 * 30)
        trials.append(showdown.standings())
    for standings in zip(*trials, strict=True):
        scatter = 1.96 * stdev(standing.loss_rate for standing in standings)
        assert mean(standing.loss_rate_error for standing in standings) == pytest.approx(scatter, rel=0.25)


def test_f6_shows_the_figures_and_findings_of_compare_on_the_viewers_terms():
    printed = run("compare", "--seed=7", "--banker=5", "--at-limit=hold").stdout.splitlines()
    player = Player("<F6><Wait 0> F<Wait 0>F<Wait 0> L<Wait 0> B5<Enter>")
    ahead, averages, losses = (player.lines[row][18:-1].split() for row in (10, 11, 18))
    rows = [line[12:].split() for line in printed[4:9]]
    assert ahead == [cell for row in rows for cell in row[:2]]
    assert (averages, losses) == ([row[2] for row in rows], [row[4] for row in rows])
    assert [player.lines[row][1:-1].strip() for row in (1, 21)] == [printed[0], printed[10]]


def test_compare_prints_one_table_and_its_findings():
    printed = run(
        "compare", "--systems=flat", "--banker=100", "--bankroll=1000", "--stop-win=1000", "--seed=7"
    )
    assert printed.stdout == PRINTED


def test_the_table_has_whole_names_no_empty_rows_and_only_the_columns_that_fit():
    names = ",".join(f"{name}@before-last" for name in SYSTEMS)
    lines = run("compare", "--seed=1", "--sittings=30", "--systems", names).stdout.splitlines()
    assert [line.partition("  ")[0] for line in lines[4:19]] == [
        f"{each.label}@before-last" for each in SYSTEMS.values()
    ]
    assert lines[1].split() == ["Ends", "Average", "Loss", "per"]
    assert ("" in lines, max(map(len, lines)) <= 80) == (False, True)


def test_a_sitting_can_be_one_whole_shoe(tmp_path):
    run("simulate", "--hands=500", "--player=1", "--seed=3", "--log=log", cwd=tmp_path)
    shoes = [list(hands) for _, hands in groupby(read_log(tmp_path / "log"), lambda row: row["shoe"])][:5]
    options = ["compare", "--hands", "shoe", "--sittings=5", "--systems=flat", "--seed=3"]
    figures = json.loads(run(*options, "--json", "--csv=sittings", cwd=tmp_path).stdout)
    sittings = csv.DictReader((tmp_path / "sittings").read_text().splitlines())
    assert [(int(row["hands"]), row["stopped"], cents(row["result"])) for row in sittings] == [
        (len(hands), "hands", sum(cents(row["result"]) for row in hands)) for hands in shoes
    ]
    assert (figures["hands_per_sitting"], figures["whole_shoes"]) == (None, True)
    assert run(*options).stdout.startswith("5 sittings of one shoe, $1 unit")
    assert (
        run(*options, "--engine=fast").stderr
        == "baccarat-dos: --engine fast cannot be used with --hands shoe. Leave --engine out.\n"
    )


def test_it_starts_on_the_terms_of_the_system_in_play():
    assert "$9 unit on Banker, Hold" in Player("SD B9<Enter> L <F6><Wait 0>").text


def test_esc_cancels_and_the_players_table_is_untouched():
    player = Player("B5<Enter> A9<Enter><Enter>")
    before = player.lines
    assert "400 of 2,000 sittings played" in player.type("<F6><Wait 1.95>").text
    assert "limit" in player.type("B999<Wait 0><Enter><Wait 0>").message
    assert player.type("<Esc>").lines == before


def test_the_plain_page_is_worded_from_the_sittings():
    showdown = Showdown(shuffled_shoes(Random(7)), Terms())
    showdown.play(200_000)
    lines = Player("<F6>").lines
    for standing in showdown.standings():
        won, lost = (
            [each for each in standing.results if each > 0],
            [each for each in standing.results if each <= 0],
        )
        expected = (
            f"{standing.label} {(len(won) + 10) // 20}% of sittings ${round(mean(won) / 100)} "
            f"${round(-mean(lost) / 100)} loses ${-round(mean(standing.results)) / 100:.2f}"
        )
        assert expected in [" ".join(line[1:-1].split()) for line in lines]
    assert "Martingale ends ahead most often (82%), but its average loss cancels 5 wins." in lines[21]


def test_enter_takes_the_next_seeds_shoes():
    assert Player("<F6><Wait 0><Enter>", seed=7).lines == Player("<F6>", seed=8).lines


def plain_page(*changes, **terms):
    """The first page, for standings whose figures are changed to these."""
    showdown = Showdown(
        shuffled_shoes(Random(3)), Terms(sittings=2, systems=tuple(SYSTEMS.values())[: len(changes)], **terms)
    )
    showdown.play(1_000)
    usual = {"average": -1_00, "loss_rate": 0.01, "ahead": 0.5, "average_win": 10_00, "average_loss": 10_00}
    standings = [
        replace(each, **usual | change) for each, change in zip(showdown.standings(), changes, strict=True)
    ]
    showdown.standings = lambda: standings
    draw_summary(ReportSheet(screen := Screen(), ON_PAPER, Report(showdown), 0))
    return " ".join(" ".join(screen.lines()).split())


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ([{}], "No. Flat lost money overall."),
        ([{}, {}], "No. Every system here lost money overall."),
        ([{"loss_rate": 0}], "No. Flat did not lose this time"),
        ([{"loss_rate": 0, "average": 0}], "$10 $10 breaks even"),
        ([{"average": 0}], "$10 $10 loses under 1¢"),
        ([{"loss_rate": -1}, {"loss_rate": -1}], "No. Flat and Best Bet did not lose"),
        ([{"loss_rate": -1}] * 5, "No. Flat, Best Bet, D'Alembert, Martingale and Thirty-One did not lose"),
        ([{"loss_rate": -1}], "▀ by luck Systems change"),
        ([{"loss_rate": -1, "average": 5}], "$10 $10 wins $0.05"),
        ([{}, {"wagered": 0}], "No. Best Bet never placed a bet, and the rest lost money."),
        ([{"wagered": 0}], "Flat never placed a bet. A sitting is"),
        ([{"wagered": 0}], "$10 $10 never bets"),
        ([{"average": -99_99}], "loses $99.99"),
        ([{"average": -100_49}], "loses $100 "),
        ([{"average_win": 99, "average_loss": 1_49}], "of sittings $0.99 $1 loses"),
        ([{"average_win": 0, "average_loss": 0}], "of sittings $0 $0 loses $1.00 Systems change"),
        ([{"average_win": 1234_567_890_00}], "of sittings $1.23B $10"),
        *(
            ([{"ahead": share}], f" {times}% of sittings")
            for share, times in ((0, 0), (0.004, "<1"), (0.996, ">99"), (1, 100))
        ),
        ([{"label": "Eleven long"}], "Eleven long 50%"),
        ([{"label": "Twelve_long!"}], "Twelve_~ng! 50%"),
        ([{"label": "Twelve long!"}], "Twelve 50% of sittings $10 $10 loses $1.00 long! "),
        ([{"ahead": 0.445}], "45% of sittings"),
    ],
)
def test_the_plain_pages_words(changes, words):
    assert words in plain_page(*changes)


def test_with_no_bankroll_ruin_names_who_would_go_broke_most_and_offers_one():
    player = Player("<F6><Wait 0>R")
    supposed = player.lines[2]
    shares = [
        each["share_ruined"]
        for each in json.loads(run("compare", "--seed=7", "--bankroll=100", "--json").stdout)["systems"]
    ]
    assert (
        supposed[1:-1].strip()
        == f"With $100, Martingale would go broke most often ({round(100 * max(shares))}% of sittings)."
    )
    assert "No bankroll is set, so this assumes $100. Broke means unable to cover a bet." in player.lines[21]
    player.click("Set a bankroll").type("100<Enter>")
    assert (player.lines[2].split(), "Set a bankroll" in player.text) == (
        supposed.replace("would go", "goes").split(),
        False,
    )


@pytest.mark.parametrize(
    ("options", "heading"),
    [
        ("--side-rule=follow", "$1 unit on the last winner, Restart"),
        ("--systems=opposite", "$1 unit against the last winner, Restart"),
        ("--systems=flat@banker --player=5", "$5 unit on Banker, Restart"),
        ("--systems=flat@BBPP", "$1 unit on the pattern BBPP, Restart"),
        ("--systems=flat,card-count", "$1 unit on various sides, Restart"),
    ],
)
def test_the_heading_says_where_the_bets_go(options, heading):
    assert heading in run("compare", "--sittings=1", *options.split()).stdout.splitlines()[0]


def test_with_a_bankroll_it_says_how_often_each_goes_broke():
    assert "25% go broke" in plain_page({"ruined": 0.25}, stops=Stops(bankroll=50_00))


def test_the_systems_menu_has_room_for_all_of_ones_own():
    own = tuple(NamedSystem(f"own {number}", f"Own {number}", FLAT.series) for number in range(12))
    text = Player("<F6><Wait 0>C<Wait 0>", systems=(SYSTEMS["1-3-2-6"], *own)).text
    listed = sorted(
        re.findall(r" ([A-Z0-9])  (\S.*?) +([YN]) ", text), key=lambda row: (row[0].isdigit(), row[0])
    )
    chosen = [
        (each.label, "Y" if each.value == "1-3-2-6" or each in own else "N")
        for each in (*SYSTEMS.values(), *own)
    ]
    assert [row[1:] for row in listed if row[2] and "  " not in row[1]] == chosen


def test_the_pages_go_round_and_streaks_show_their_progress():
    player = Player("<F6><Wait 0>", systems=tuple(SYSTEMS.values()))
    assert [player.type("<Right><Wait 0>").lines[0].count(f"({page} of 3)") for page in (2, 3, 1)] == [
        1,
        1,
        1,
    ]
    assert player.type("S<Wait 4.95>").lines[10][1:-1].strip() == "█" * 25 + "░" * 25
    assert "More" not in player.lines[24]


@pytest.mark.parametrize("key", ["<Right>", "<PgDn>", "<Space>"])
def test_the_pages_turn_forwards(key):
    own = tuple(NamedSystem(f"own {number}", f"Own {number}", FLAT.series) for number in range(11))
    assert "(2 of 3)" in Player(f"<F6><Wait 0>{key}<Wait 0>", systems=own).lines[0]


def test_enter_closes_a_menu_as_esc_does():
    assert Player("<F6><Wait 0>T<Wait 0><Enter><Wait 0>").lines == Player("<F6><Wait 0>").lines


@pytest.mark.parametrize(
    ("amount", "options", "shown"),
    [
        (1_234_56, {}, "+$1,234.56"),
        (1_234_56, {"signed": False}, "$1,234.56"),
        (123_456_78, {}, "+$123,457"),
        (123_456_78, {"width": 8, "signed": False}, "$123,457"),
        (123_456_789_00, {}, "+$123M"),
        (-123_456_789_00, {}, "-$123M"),
        (1_234_567_890_00, {"signed": False}, "$1.23B"),
    ],
)
def test_money_is_shortened_to_fit(amount, options, shown):
    assert money(amount, **options) == shown


@pytest.mark.usefixtures("short_showdowns")
def test_a_large_error_fits_its_column():
    lines = run("replay", "<F6><Wait 0>FF", "--seed=1", "--systems=flat", "--limits=100000-100000").stdout
    assert lines.splitlines()[12][1:-1].strip() == "±$183,541"


@pytest.mark.parametrize(("sittings", "unknown"), [(1, 6), (40, 0)])
def test_errors_need_two_sittings(sittings, unknown):
    (flat,) = json.loads(
        run("compare", "--seed=1", f"--sittings={sittings}", "--systems=flat", "--json").stdout
    )["systems"]
    assert [figure for name, figure in flat.items() if "error" in name].count(None) == unknown


def test_a_showdown_in_python_keeps_to_the_rules_that_it_is_given():
    rules = HouseRules(5_00, 500_00, 25_00)
    (standing,) = run_showdown(
        {"Mine": Bets(player=500_00, rules=rules)}, Random(1), sittings=1, hands=1, rules=rules
    )
    assert standing.wagered == 500_00


def test_each_share_in_the_table_has_its_own_error():
    words = [
        "compare",
        "--seed=7",
        "--sittings=50",
        "--systems=martingale",
        "--bankroll=40",
        "--stop-win=20",
        "--stop-loss=30",
    ]
    (figures,) = json.loads(run(*words, "--json").stdout)["systems"]
    errors = [
        f"±{100 * figures[f'share_{name}_error']:.1f}" for name in ("reaching_goal", "ruined", "at_stop_loss")
    ]
    cells = run(*words).stdout.splitlines()[5].split()
    assert ([cells[2], cells[8], cells[10]], len(set(errors))) == (errors, 3)


def test_a_sitting_that_breaks_even_is_no_win_and_counts_in_the_average_loss():
    (flat,) = run_showdown({"flat": Bets(player=10_00)}, Random(1), sittings=8, hands=2)
    assert sorted(flat.results) == [-20_00, -20_00, -20_00, 0, 10_00, 10_00, 20_00, 20_00]
    assert (flat.average_win, flat.average_loss) == (15_00, 15_00)


@pytest.mark.usefixtures("short_showdowns")
@pytest.mark.parametrize(("unit", "bar"), [(3, "$1 a bar"), (4, "$2 a bar")])
def test_the_bars_are_no_wider_than_they_need_be(unit, bar):
    assert bar in Player(f"<F6><Wait 0>H1<Enter>P{unit}<Enter>FF").text


def test_the_bar_of_sittings_that_broke_even_is_neither_green_nor_red():
    screen = Player("<F6><Wait 9>FF").screen
    row = next(row for row, line in enumerate(screen.lines()) if "lose│win" in line)
    column = screen.lines()[row].index("│")
    bars, labels = (screen.memory[1::2][80 * each + column - 1 :][:3] for each in (row - 1, row))
    assert (bars, len(set(bars))) == (labels, 3)


def test_the_showdown_starts_at_the_tables_own_minimum():
    assert "$25 unit on Player" in run("replay", "<F6>", "--limits=25-1000").stdout


@pytest.mark.usefixtures("short_showdowns")
def test_a_system_that_never_bets_has_no_cost_to_show():
    lines = Player("<F6><Wait 0>A50<Enter>F", systems=(FLAT,)).lines
    assert lines[2][1:-1].strip() == "Nothing was bet, so the house edge took nothing."
    assert lines[6][1:-1].split() == ["Flat", "never", "bets", "│"]


@pytest.mark.parametrize(("sittings", "hands"), [(1, 1), (2, 5), (3, 7), (40, 20)])
@pytest.mark.parametrize(("bet", "edge"), [("--player=1", "1.24¢"), ("--banker=5", "1.06¢")])
def test_the_house_edge_is_the_same_however_little_was_bet(bet, edge, sittings, hands):
    terms = ("--systems=flat,martingale", bet, f"--sittings={sittings}", f"--hands={hands}", "--seed=1")
    assert f"the house edge takes {edge} of each dollar" in run("compare", *terms).stdout
    systems = json.loads(run("compare", *terms, "--json").stdout)["systems"]
    assert [f"{100 * each['exact_edge']:.2f}¢" for each in systems] == [edge, edge]
    assert [each["house_edge"] for each in systems] == [each["exact_edge"] for each in systems]
