"""The showdown, against figures worked out from logs."""

import json
import re
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import mean, median, stdev

import pytest
from helpers import Player, cents, read_log, run

from baccarat_dos.analysis import run_showdown
from baccarat_dos.analysis.showdown import Showdown, Terms
from baccarat_dos.analysis.showdown_pictures import draw_cost, draw_summary
from baccarat_dos.analysis.showdown_report import money
from baccarat_dos.core import SYSTEMS, AtLimit, Bets, HouseRules, Side, Stops
from baccarat_dos.core.shoe import shuffled_shoes
from baccarat_dos.core.systems import FLAT, NamedSystem
from baccarat_dos.frontends.replay import parse_script
from baccarat_dos.textmode.screen import Screen
from baccarat_dos.textmode.widgets import ON_PAPER

SITTINGS, HANDS = 40, 60
SITTING_KEYS = {
    "flat": f"B20<Enter> A{HANDS}<Enter><Enter>",
    **{
        system: f"S{system[0]} B20<Enter> L H{HANDS}<Enter><Enter> O"
        for system in ("best-bet", "dalembert", "martingale", "thirty-one")
    },
}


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


def test_f6_shows_what_compare_prints_on_the_viewers_terms():
    printed = run("compare", "--seed=7", "--banker=5", "--at-limit=hold").stdout.splitlines()
    assert Player("<F6><Wait 0> F<Wait 0>F<Wait 0> L<Wait 0> B5<Enter>").lines[:24] == printed[:24]


def test_it_starts_on_the_terms_of_the_system_in_play():
    assert "$9 unit on Banker, Hold" in Player("SD B9<Enter> L <F6><Wait 0>").text


def test_the_system_at_the_table_joins_in_and_every_page_supposes_the_same_bankroll():
    player = Player("/YN <F6><Wait 0>R")
    assert [
        player.lines[2][1:-1].split(",")[0].strip(),
        player.type("<Right>").lines[2][1:-1].strip(),
        player.lines[6][2:8],
    ] == ["With $100", "With $100, none of these would go broke.", "Follow"]


def test_esc_cancels_and_the_players_table_is_untouched():
    player = Player("B5<Enter> A9<Enter><Enter>")
    before = player.lines
    assert "400 of 2,000 played" in player.type("<F6><Wait 1.95>").text
    assert "limit" in player.type("B999<Wait 0><Enter><Wait 0>").message
    assert player.type("<Esc>").lines == before


@pytest.mark.parametrize("terms", ["--sittings=1 --hands=1", "--sittings=2 --hands=10000 --banker=200"])
def test_extreme_terms_stay_inside_the_frame(terms):
    lines = run("compare", "--seed=1", *terms.split()).stdout.splitlines()
    assert {line[0] + line[-2:] for line in lines[1:23]} == {"║ ║"}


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
            f"{standing.label} wins {round(len(won) / 20)} in 100 ${round(mean(won) / 100)} "
            f"${round(-mean(lost) / 100)} loses ${-round(mean(standing.results)) / 100:.2f}"
        )
        assert expected in [" ".join(line[1:-1].split()) for line in lines]
    assert "Martingale wins most often, but one loss undoes 5 wins." in lines[21]


def test_enter_takes_the_next_seeds_shoes():
    assert Player("<F6><Wait 0><Enter>", seed=7).lines == Player("<F6>", seed=8).lines


def plain_page(*changes, draw=draw_summary, page=0, **terms):
    """The first page, for standings whose figures are changed to these."""
    showdown = Showdown(
        shuffled_shoes(Random(3)), Terms(sittings=2, systems=tuple(SYSTEMS.values())[: len(changes)], **terms)
    )
    showdown.play(1_000)
    usual = {"average": -1_00, "loss_rate": 0.01, "ahead": 0.5, "average_win": 10_00, "average_loss": 10_00}
    standings = [
        replace(each, **usual | change) for each, change in zip(showdown.standings(), changes, strict=True)
    ]
    draw(screen := Screen(), ON_PAPER, showdown, standings, page)
    return " ".join(" ".join(line[1:-1] for line in screen.lines()).split())


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ([{}], "No. Every way of betting here lost money overall."),
        ([{"loss_rate": 0}], "No. Flat did not lose this time"),
        ([{"average": 0}], "$10 $10 breaks even"),
        ([{"loss_rate": -1}, {"loss_rate": -1}], "No. 2 of these did not lose"),
        ([{"loss_rate": -1}], "▀ by luck The shoes were fair, and every bet loses on average."),
        ([{"average": 5}], "$10 $10 wins $0.05"),
        ([{}, {"wagered": 0}], "No. Each of these either lost money overall or never got to bet."),
        ([{"average": -99_99}], "loses $99.99"),
        ([{"average": -100_49}], "loses $100 "),
        ([{"average_win": 99, "average_loss": 1_49}], "in 100 $0.99 $1 loses"),
        ([{"average_win": 0, "average_loss": 0}], "in 100 $0 $0 loses $1.00 A system changes"),
        ([{"average_win": 1234_567_890_00}], "in 100 $1.23B $10"),
        *(
            ([{"ahead": share}], f"wins {times} in 100")
            for share, times in ((0, 0), (0.004, "<1"), (0.996, ">99"), (1, 100))
        ),
        (
            [{}, {"ahead": 0.6, "average_loss": 15_00}],
            "Best Bet wins most often, but one loss undoes 2 wins. A system changes",
        ),
        ([{"average_loss": 14_99}], "▀ A system changes"),
        ([{"label": "Eleven long"}], "Eleven long wins"),
        ([{"label": "Twelve long!"}], "Twelve ~ng! wins"),
    ],
)
def test_the_plain_pages_words(changes, words):
    assert words in plain_page(*changes)


def test_a_page_names_only_its_own_systems():
    changes = [*[{}] * 5, {"loss_rate": -1, "ahead": 0.9, "average_loss": 90_00}]
    first, second = (plain_page(*changes, page=page) for page in (0, 1))
    assert ("Fibonacci" in first, "Every way of betting here lost" in first) == (False, True)
    assert ("No. Fibonacci did not lose" in second, "Fibonacci wins most often" in second) == (True, True)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ([{"loss_rate_error": 0.003}], "About 1.24¢: every system here pays the house edge."),
        ([{"loss_rate_error": 0.002}], "About 1.24¢, the house edge, though luck put 1 here outside it."),
        ([{"loss_rate_error": 1}, {"loss_rate_error": 1, "house_edge": 0.1}], "About 1.24¢ to 10.00¢: every"),
        ([{"wagered": 0}], "Nothing, since none of these got to bet. Lost per $1 0 │ Flat never bets"),
    ],
)
def test_the_cost_pages_words(changes, words):
    assert words in plain_page(*({"house_edge": 0.0124} | each for each in changes), draw=draw_cost)


def test_with_no_bankroll_ruin_names_who_would_go_broke_most_and_offers_one():
    player = Player("<F6><Wait 0>R")
    supposed = player.lines[2]
    shares = [
        each["share_ruined"]
        for each in json.loads(run("compare", "--seed=7", "--bankroll=100", "--json").stdout)["systems"]
    ]
    assert (
        supposed[1:-1].strip()
        == f"With $100, Martingale would go broke most: {round(100 * max(shares))} in 100."
    )
    player.click("Set a bankroll").type("100<Enter>")
    assert (player.lines[2].split(), "Set a bankroll" in player.text) == (
        supposed.replace("would go", "goes").split(),
        False,
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--bankroll=9999", "With $9,999, none of these goes broke."),
        ("--bankroll=1 --player=5", "With $1, 2 of these tie for going broke most: 100 in 100."),
        ("--stop-win=5 --hands=3", "With $5, Martingale would go broke most: 10 in 100."),
    ],
)
def test_the_ruin_pages_answer(options, words):
    lines = run(
        "compare", "--seed=7", "--sittings=50", "--systems=flat,martingale", *options.split()
    ).stdout.splitlines()
    assert (lines[45][1:-1].strip(), " - " in "".join(lines[24:48])) == (words, False)


@pytest.mark.parametrize(
    ("options", "heading"),
    [
        ("--side-rule=follow", "$1 unit on the last winner, Restart"),
        ("--systems=opposite", "$1 unit against the last winner, Restart"),
        ("--systems=flat@banker --player=5", "$5 unit on Banker, Restart"),
        ("--systems=flat@BBPP", "$1 unit on the pattern BBPP, Restart"),
        ("--systems=flat,card-count", "$1 unit on each one's side, Restart"),
    ],
)
def test_the_heading_says_where_the_bets_go(options, heading):
    assert heading in run("compare", "--sittings=1", *options.split()).stdout.splitlines()[1]


def test_with_a_bankroll_it_says_how_often_each_goes_broke():
    assert "broke 25 in 100" in plain_page({"ruined": 0.25}, stops=Stops(bankroll=50_00))


@pytest.mark.parametrize(
    ("keys", "value"),
    [
        ("B7<Enter>", "Unit on Banker $7"),
        ("B0<Enter>", "Unit on Player $1"),
        ("L", "At the limit Hold"),
        ("LL", "At the limit Restart"),
        ("O9<Enter>", "Stop-loss $9"),
        ("K9<Enter>K<Enter>", "Bankroll none"),
        ("CFG<Esc>", "Choose systems 7"),
    ],
)
def test_the_terms_menu_shows_each_change(keys, value):
    player = Player()
    for key in parse_script(f"<F6>T{keys}"):
        player.driver.press(key)
    assert value in " ".join(player.text.split())


def test_the_systems_menu_has_room_for_all_of_ones_own():
    own = tuple(NamedSystem(f"own {number}", f"Own {number}", FLAT.progression) for number in range(12))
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
    own = tuple(NamedSystem(f"own {number}", f"Own {number}", FLAT.progression) for number in range(11))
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


def test_a_large_error_fits_its_column():
    lines = run("compare", "--seed=1", "--sittings=30", "--systems=flat", "--limits=50000-50000").stdout
    assert lines.splitlines()[12][1:-1].strip() == "±$207,331"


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


def test_each_share_on_the_ruin_page_has_its_own_error():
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
        f"±{100 * figures[f'share_{name}_error']:.1f}" for name in ("ruined", "reaching_goal", "at_stop_loss")
    ]
    assert (run(*words).stdout.splitlines()[32][1:-1].split(), len(set(errors))) == (errors, 3)


def test_a_sitting_that_breaks_even_is_no_win_and_counts_in_the_average_loss():
    (flat,) = run_showdown({"flat": Bets(player=10_00)}, Random(1), sittings=8, hands=2)
    assert sorted(flat.results) == [-20_00, -20_00, -20_00, 0, 10_00, 10_00, 20_00, 20_00]
    assert (flat.average_win, flat.average_loss) == (15_00, 15_00)


@pytest.mark.parametrize(("unit", "bar"), [(3, "$1 a bar"), (4, "$2 a bar")])
def test_the_bars_are_no_wider_than_they_need_be(unit, bar, tmp_path):
    (tmp_path / "shoes").write_text("PB\nBP\n")
    printed = run(
        "compare", "--recorded", tmp_path / "shoes", "--hands=1", f"--player={unit}", "--systems=flat"
    )
    assert (bar in printed.stdout, "[ Showdown: One Way to Bet" in printed.stdout) == (True, True)


def test_the_bar_of_sittings_that_broke_even_is_neither_green_nor_red():
    screen = Player("<F6><Wait 9>FF").screen
    row = next(row for row, line in enumerate(screen.lines()) if "lose│win" in line)
    column = screen.lines()[row].index("│")
    bars, labels = (screen.memory[1::2][80 * each + column - 1 :][:3] for each in (row - 1, row))
    assert (bars, len(set(bars))) == (labels, 3)


def test_the_showdown_starts_at_the_tables_own_minimum():
    assert "$25 unit on Player" in run("replay", "<F6>", "--limits=25-1000").stdout
