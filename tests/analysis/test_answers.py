"""The showdown answers the question that its terms ask, about the systems that are in view."""

import json
import re

import pytest
from helpers import Player, run
from tabs import Page

from baccarat_dos.core import SYSTEMS

pytestmark = pytest.mark.usefixtures("short_showdowns")

FIRST_FIVE = ["Flat", "Best Bet", "D'Alembert", "Martingale", "Thirty-One"]
ALL_SHEETS = ("", "F", "FF", "R", "RR")


def showdown(keys, **options):
    """It is played only once, after the last of the keys."""
    return Player("<F6><Wait 0>" + re.sub(r"(<\w+>|.)", r"\1<Wait 0>", keys) + "<Wait 99>", **options)


def words_on(player):
    return " ".join(" ".join(line[1:-1] for line in player.lines[1:23]).split())


def printed(options):
    return run("compare", "--seed=7", *options.split()).stdout


def compared(options):
    return json.loads(printed(f"--json {options}"))


def findings_printed(options):
    return " ".join(printed(options).rpartition("---\n")[2].split())


# The systems in view


def test_a_system_that_is_added_comes_into_view():
    player = showdown("CI<Esc><Esc>")
    assert ("(2 of 2)" in player.lines[0], player.lines[6][2:8]) == (True, "Paroli")


@pytest.mark.parametrize("keys", ["", "R", "K100<Enter>RR", "K100<Enter>W20<Enter>", "P25<Enter>FF"])
def test_no_sentence_is_only_about_systems_on_another_page(keys):
    systems = (*list(SYSTEMS.values())[:5], SYSTEMS["paroli"])
    player = showdown(f"{keys}<Right>", systems=systems)
    assert "(2 of 2)" in player.lines[0]
    about_others = [each for each in player.screen.prose if any(name in each for name in FIRST_FIVE)]
    assert [each for each in about_others if "Paroli" not in each] == []


def test_a_page_without_the_leader_compares_its_own_best_with_it():
    *_, martingale, _, paroli = compared(
        "--sittings=100 --systems=flat,best-bet,dalembert,martingale,thirty-one,paroli"
    )["systems"]
    own, leaders = (round(100 * each["share_ahead"]) for each in (paroli, martingale))
    sentence = re.search(
        r"Paroli ends ahead in (\d+)% of sittings, against (.*?)\.", words_on(showdown("CI<Esc><Esc>"))
    )
    assert (int(sentence[1]), f"{leaders}% for " in sentence[2], "Martingale" in sentence[2]) == (
        own,
        True,
        True,
    )


# A stop-win


def test_with_a_stop_win_the_summary_leads_with_how_often_it_is_reached():
    figures = compared("--sittings=100 --player=5 --stop-win=200")
    player = showdown("P5<Enter>W200<Enter>")
    assert "Who Reaches the Stop-Win?" in player.lines[0]
    assert re.match(r"Within 100 hands, .* \$200 ahead", player.lines[2][1:-1].strip())
    for name, each in zip(FIRST_FIVE, figures["systems"], strict=True):
        assert f"{name} {round(100 * each['share_reaching_goal'])}% of sittings " in words_on(player)


@pytest.mark.parametrize(
    ("options", "opening"),
    [
        ("--sittings=100", "Within 100 hands, Martingale gets $20 ahead "),
        ("--sittings=5", "Martingale got $20 ahead in 4 of 5 sittings."),
        ("--sittings=1", "Martingale got $20 ahead."),
        ("--sittings=5 --hands=3", "No system here got $20 ahead."),
    ],
)
def test_so_does_compare(options, opening):
    assert findings_printed(f"--systems=martingale --stop-win=20 {options}").startswith(opening)


def test_the_unit_is_called_too_small_where_a_bigger_one_gets_there():
    assert showdown("CI<Esc>DF<Esc>W200<Enter>").lines[2][1:-1].strip() == (
        "Within 100 hands, no sitting got $200 ahead: the $1 unit is too small."
    )
    assert "no sitting got" not in words_on(showdown("CI<Esc>DF<Esc>W200<Enter>P10<Enter>"))


@pytest.mark.parametrize(
    "obstacle",
    ["--bankroll=2", "--stop-loss=2", "--wait-for=50", "--limits=1-2", "--stop-win=99999"],
)
def test_the_unit_is_not_blamed_for_another_obstacle(obstacle):
    terms = "--systems=flat --sittings=100 --stop-win=200"
    assert "unit is too small" in findings_printed(terms)
    said = findings_printed(f"{terms} {obstacle}")
    assert ("o sitting got" in said, "too small" in said) == (True, False)


# Shortened sentences


def test_a_ranking_takes_a_second_line_to_name_its_leaders():
    terms = "--sittings=100 --player=25 --bankroll=300"
    (broke,) = [each for each in compared(terms)["findings"] if each["finding"] == "goes_broke"]
    assert len(broke["systems"]) > 2
    assert broke["text"] in words_on(showdown("P25<Enter>K300<Enter>R"))


@pytest.mark.parametrize(
    ("sheet", "sentence"),
    [
        ("", r"hands, {who} get \$1 ahead"),
        ("", r"{who} ran out of hands"),
        ("", r"minimum commission (on bets under \$5 )?costs {who} "),
        ("R", r"With \$9, {who} go broke"),
    ],
)
def test_a_sentence_about_many_systems_with_long_names_still_says_which(sheet, sentence):
    systems = tuple(each.on_side("before-last") for each in SYSTEMS.values())
    player = showdown(f"H9<Enter>K9<Enter>W1<Enter>{sheet}", systems=systems)
    assert re.search(sentence.format(who=r"([^.:$]*[@~][^.:$]*|[Aa]ll five)"), words_on(player))


def test_a_sentence_about_every_system_on_the_page_says_all_five():
    words = words_on(showdown("B1<Enter>K200<Enter>W50<Enter>"))
    assert ". All five ran out of hands in " in words
    assert "minimum commission costs all five " in words


def test_a_sitting_is_explained_where_it_is_first_met():
    for said in (words_on(showdown("")), findings_printed("--sittings=100")):
        assert "A sitting is one visit to the table." in said


def test_a_phones_panel_has_the_full_wording():
    terms = "--sittings=100 --banker=1 --bankroll=50 --stop-win=20"
    in_full = {each["finding"]: each["text"] for each in compared(terms)["findings"]}
    page = Page("?seed=7", keyboard=False).play("<F6>B1<Enter>K50<Enter>W20<Enter>").settle()
    for kind in ("reaches_the_goal", "ceiling", "money_left", "out_of_hands", "minimum_commission"):
        assert in_full[kind] in page.words["prose"]


def test_only_the_page_that_asks_whether_a_system_works_says_no():
    lost = "Every system here lost money overall."
    assert f"No. {lost}" in words_on(showdown(""))
    for said in (words_on(showdown("FF")), findings_printed("--sittings=100")):
        assert (lost in said, "No." in said) == (True, False)


# Running out of hands


@pytest.mark.parametrize("stops", ["--bankroll=100", "--stop-loss=50", "--bankroll=100 --stop-loss=50"])
def test_with_no_goal_a_sitting_that_lasts_has_not_run_out_of_hands(stops):
    figures = compared(f"--sittings=100 {stops}")
    assert ("out of hands" in figures["verdict"], figures["hands_to_finish"]) == (False, None)
    assert figures["systems"][0]["share_out_of_hands"] == 1


@pytest.mark.parametrize("sheet", ALL_SHEETS[:1] + ALL_SHEETS[2:])
def test_nor_has_it_on_the_screen(sheet):
    assert "out of hands" not in words_on(showdown(f"K100<Enter>{sheet}"))


# Very long sittings


def test_one_sitting_has_each_systems_result_and_total_bet_and_few_findings():
    lines = printed("--sittings=1 --hands=20000").splitlines()
    alone = json.loads(
        run("simulate", "--seed=7", "--system=martingale", "--player=1", "--hands=20000", "--json").stdout
    )
    lost, bet = -alone["profit_cents"], alone["wagered_cents"]
    assert lines[2].split()[:6] == ["System", "Result", "bet", "$1", "bet", "edge"]
    assert lines[7].split()[:5] == [
        "Martingale",
        f"-${lost / 100:,.2f}",
        f"${bet // 100:,}",
        f"{100 * lost / bet:.2f}¢",
        "1.24¢",
    ]
    assert lines[10:] == [
        "D'Alembert did not lose this time, but only by luck.",
        "In the long run the house edge takes 1.24¢ of each dollar bet.",
        "Seed 7",
    ]


def test_one_sitting_says_how_it_ended_and_nothing_about_shares():
    terms = "--systems=flat --sittings=1 --hands=20000 --bankroll=20"
    hands = round(compared(terms)["systems"][0]["median_hands"])
    assert f"broke after {hands:,} hands" in printed(terms)
    assert re.findall("%|typical|sittings", printed(terms)) == []


@pytest.fixture
def few_hands_in_all(monkeypatch):
    """So that 2,000 hands make one sitting, as 20,000,000 do for a player."""
    monkeypatch.setattr("baccarat_dos.analysis.showdown._MOST_HANDS_UNASKED", 2_000)


@pytest.mark.usefixtures("few_hands_in_all")
@pytest.mark.parametrize("sheet", ALL_SHEETS)
def test_the_screen_shows_one_sitting_as_compare_does_from_whichever_sheet(sheet):
    words = words_on(showdown(f"{sheet}H2000<Enter>{sheet}"))
    for row in printed("--sittings=1 --hands=2000").splitlines()[4:9]:
        assert " ".join(row.split()[:-2]) in words
    assert re.findall("±|%|[Aa]verage", words) == []


@pytest.mark.usefixtures("few_hands_in_all")
def test_a_few_sittings_are_counted_and_not_given_as_shares():
    (figures,) = compared("--systems=martingale --sittings=4 --hands=500 --bankroll=200 --stop-win=100")[
        "systems"
    ]
    words = words_on(showdown("H500<Enter>K200<Enter>W100<Enter>", systems=(SYSTEMS["martingale"],)))
    reached, broke = (round(4 * figures[f"share_{name}"]) for name in ("reaching_goal", "ruined"))
    assert re.search(f"stop-win {reached} times?, broke {broke} time", words)


def test_a_few_sittings_have_no_sheets_of_shares_to_offer():
    assert Player("<F6>H20000000<Enter><Wait 0>").lines[24].startswith(" Streaks   Terms ")


def test_the_progress_of_one_sitting_is_in_hands():
    assert " of 20,000,000 hands played" in run("replay", "<F6><Wait 0>H20000000<Enter><Wait 0>").stdout
