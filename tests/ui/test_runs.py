"""The list of runs, read back from the screen and checked against the log; and the hints about runs."""

import re

import pytest
from helpers import Player, cents, shoe_for
from tabs import Page

from baccarat_dos.core.bets import HIGHEST_LIMIT
from baccarat_dos.ui.pages.chart import PLOT

FIVE_RUNS = "B25<Enter> HC A1000<Enter><Enter> " + "".join(
    f"S{system} H1000<Enter><Enter> O " for system in "BDMT"
)


def listed(lines):
    """The cells of each row below the headings, with the total last."""
    return [re.split("  +", line.strip("║ ")) for line in lines[5:23] if line[0] == "║" and line.strip("║ ")]


def rows_after(keys, **options):
    return listed(Player(f"{keys} <F5>L", **options).lines)


def amount(figure):
    return cents(figure.replace("$", "").replace(",", ""))


def test_each_row_agrees_with_the_log():
    player = Player(f"{FIVE_RUNS} <F5>L")
    *rows, total = listed(player.lines)
    assert [row[0] for row in rows] == [
        "$25 on Banker",
        *(f"{name}, $1 unit on Player" for name in ("Best Bet", "D'Alembert", "Martingale", "Thirty-One")),
    ]
    runs = [player.hands[first : first + 1000] for first in range(0, 5000, 1000)]
    for (_, count, average, biggest, _, result, loss), hands in zip(
        [*rows, total], [*runs, player.hands], strict=True
    ):
        bets = [hand.bets.total for hand in hands]
        profit = sum(hand.result for hand in hands)
        assert (count, amount(result)) == (f"{len(hands):,}", profit)
        assert (amount(average), amount(biggest)) == (round(sum(bets) / len(bets)), max(bets))
        assert loss == f"{-100 * profit / sum(bets):.2f}¢"


def test_it_counts_how_often_each_run_met_the_limit():
    shoe = shoe_for("L" * 16 + "W" + "L" * 10)
    rows = rows_after("SM H17<Enter><Enter> L H10<Enter><Enter> O B5<Enter><Enter>", shoe=shoe)
    assert [(row[0], row[3], row[4]) for row in rows] == [
        ("Martingale $1 Player", "$128", "2"),
        ("Martingale $1 Player Hold", "$200", "3"),
        ("$5 on Banker", "$5", "-"),
        ("Total", "$200", "5"),
    ]


@pytest.mark.parametrize(
    ("keys", "hands"),
    [
        ("<Enter><Enter>R", [3]),
        ("<Enter> B6<Enter><Enter> B5<Enter><Enter><Enter>", [1, 1, 2]),
        ("<Enter> B6<Enter> B5<Enter><Enter>", [2]),
        ("<Enter> A3<Enter><Enter> R <Enter><Enter>", [1, 3, 3, 2]),
        ("H A9<Enter><Enter><Wait 0><Esc> A2<Enter><Enter>", [2]),
    ],
)
def test_each_run_has_a_row_and_so_has_each_stretch_of_single_hands(keys, hands):
    assert [int(row[1]) for row in rows_after(f"B5<Enter> {keys}")] == [*hands, sum(hands)]


@pytest.mark.parametrize("runs", [15, 16, 40])
def test_older_runs_fold_into_one_row_and_all_still_add_up(runs):
    keys = "".join(f"B{bet}<Enter> A2<Enter><Enter>" for bet in range(runs, 0, -1))
    player = Player(f"{keys} <F5>L")
    first, *rows, total = listed(player.lines)
    assert [row[0] for row in rows] == [f"${bet} on Banker" for bet in range(14, 0, -1)]
    assert first[:2] == ["$15 on Banker" if runs == 15 else "Earlier hands", str(2 * (runs - 14))]
    assert first[3] == total[3] == f"${runs}"
    assert sum(amount(row[5]) for row in (first, *rows)) == amount(total[5]) == player.hands[-1].profit


def test_before_any_hand_the_list_says_so():
    assert rows_after("") == [["No hands yet. Place a bet and deal."]]


def test_the_largest_figures_fit():
    keys = "HC B1000000<Enter> P999999<Enter> T1000000<Enter> A12345<Enter><Enter> /YL B999999<Enter><Enter>"
    player = Player(f"{keys} <F5>L", limits=(1_00, HIGHEST_LIMIT), tie_limit=HIGHEST_LIMIT)
    assert amount(listed(player.lines)[-1][5]) == pytest.approx(player.hands[-1].profit, abs=50)


def test_l_switches_to_the_list_and_back_even_in_a_run_and_leaves_the_limit_rule_alone():
    player = Player("SM H900<Enter><Enter><Wait 9> <F5><Wait 0> L<Wait 9>")
    assert "Your Runs" in player.lines[0]
    assert listed(player.lines)[0][1] == str(len(player.hands))
    assert "Your Runs" in player.type("<Wait 0><Esc>").lines[0]
    assert "Profit and Loss" in player.type("<Esc>").lines[0]
    assert "Profit and Loss" in player.type("LL").lines[0]
    assert "Limit   Restart" in player.type("<Esc>").text


def test_the_chart_marks_where_each_run_begins_and_names_it():
    lines = Player(f"{FIVE_RUNS} <F5>").lines
    assert [line[PLOT.left : PLOT.left + 52].rstrip("─ ") for line in lines[4:6]] == [
        "┬$25 B────┬Best Bet─┬D'Alembert─────────┬Thirty-One",
        "          │         │         ┌Martingale",
    ]
    marks = {column for line in lines[6:21] for column in range(PLOT.left, 79) if line[column] == "│"}
    assert marks == {PLOT.left + 10 * run for run in range(1, 5)}


def test_the_chart_abbreviates_a_name_while_enough_is_left_of_it():
    lines = Player("HC SD H60<Enter><Enter> O SM H40<Enter><Enter> O ST H500<Enter><Enter> <F5>").lines
    assert lines[4][PLOT.left :].startswith("┬D'Ale.───┬Thirty-One, $1 unit on Player─")
    assert lines[5][PLOT.left :].startswith("      │   │ ")


def test_the_site_keeps_the_list_through_a_reload():
    keys = (
        "".join(f"B{bet}<Enter> A2<Enter><Enter>" for bet in range(1, 18)) + "SM L H9<Enter><Enter> <Enter>"
    )
    resumed = Page(stored=Page().play(keys).stored, seed=99)
    assert resumed.play("<Enter><F5>L").picture() == Player(f"{keys}<Enter><F5>L").lines[:24]


def test_a_run_that_a_reload_cuts_short_stays_one_row():
    page = Page().play("B25<Enter> H A100<Enter>").press("Enter")
    for _ in range(21):
        page.now += page.news["wait"]
        page.turn()
    resumed = Page(stored=dict(page.stored), seed=99).play("<Enter><F5>L")
    assert [row[1] for row in listed(resumed.picture())] == ["100", "100"]


def test_a_phone_is_told_each_row():
    page = Page(keyboard=False).play("P5<Enter> A4<Enter><Enter> /C").tap("Runs")
    assert re.fullmatch(
        r"\$5 on Player: \S+ in 4 hands\. Average bet \$5\.00, biggest \$5\. Loss per dollar bet \S+¢\.",
        page.words["prose"][1],
    )


def test_quit_prints_the_list_below_the_totals():
    player = Player(f"{FIVE_RUNS} <F5>L")
    totals, table = player.scene.summary().split("\n\n")
    assert totals.startswith("Hands dealt")
    assert [re.split("  +", line) for line in table.splitlines()[2:]] == listed(player.lines)


@pytest.mark.parametrize("keys", ["A5<Enter><Enter>", "<Enter> B6<Enter><Enter> A5<Enter><Enter>"])
def test_quit_prints_no_list_after_one_run(keys):
    assert Player(f"B5<Enter> {keys}").scene.summary().splitlines()[-1].startswith("Seed")


def test_quit_says_so_if_the_list_is_not_of_all_the_hands():
    runs = "B5<Enter> A5<Enter><Enter> R"
    heading = "The last game at the 1986 table:"
    assert heading in Player(f"{runs} /NY {runs}").scene.summary()
    assert heading not in Player(runs).scene.summary()


@pytest.mark.parametrize(
    ("keys", "ending"),
    [
        ("P5<Enter> A1000<Enter><Enter>", r"\. F5 shows the chart\."),
        ("SM H1000<Enter><Enter>", r"\. F8 races the systems\."),
        ("P5<Enter> A999<Enter><Enter>", r"\.\d\d\."),
        ("P5<Enter> A1000<Enter><Enter> M", r"numbers each win\."),
        ("P5<Enter> A1000<Enter><Enter> <F5>", r"Profit and loss so far\."),
        (
            "P5<Enter> A9000<Enter><Enter><Wait 0.2><Esc>",
            r"4,000 hands, with 5,000 left\. You \S+ \S+",
        ),
    ],
)
def test_a_long_runs_last_line_says_where_to_look(keys, ending):
    assert re.search(f"{ending}$", Player(f"HC {keys}").message)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("B25<Enter> SM", "Martingale bets a $1 unit on Player. Your $25 on Banker is set aside."),
        ("B25<Enter> T1<Enter> SD", "D'Alembert bets a $1 unit on Player. Your bets are set aside."),
        ("B25<Enter> /YN", "Follow bets a $1 unit on the last winner. Your $25 on Banker is set aside."),
    ],
)
def test_choosing_a_system_says_what_it_bets_and_what_is_set_aside(keys, message):
    assert Player(keys).message == message


def in_the_hand_boxes(player):
    boxes = (slice(35, 56), slice(58, 79))
    return [" ".join(" ".join(line[box] for line in player.lines[16:21]).split()) for box in boxes]


def in_steps(player, steps, seconds):
    """Flat out, each step deals 2,000 hands."""
    for _ in range(steps):
        player.driver.tick(seconds)
    return player


def test_a_flat_out_run_shows_its_speed_and_the_time_in_1986():
    player = in_steps(Player("P5<Enter> HC A400000<Enter><Enter><Wait 0>"), 10, 0.03)
    assert in_the_hand_boxes(player) == [
        "This run dealt 67,000 hands a second.",
        "In 1986 it would have taken 1 hour 16 minutes",
    ]
    assert in_the_hand_boxes(in_steps(player, 190, 0.03))[1].endswith("taken 1 day 1 hour")
    assert in_the_hand_boxes(player.type("<Enter>")) == ["", ""]


def test_slower_hands_and_pauses_do_not_count_towards_the_speed():
    player = Player("P5<Enter> H A400000<Enter><Enter><Wait 5>")
    assert in_the_hand_boxes(player) == ["", ""]
    in_steps(player.type("C<Wait 0>"), 5, 0.1).type("<Pause><Wait 9> <Enter><Wait 0>")
    assert "20,000 hands" in in_the_hand_boxes(in_steps(player, 5, 0.1))[0]


def test_with_hints_off_none_of_that_is_said():
    player = Player("/I<Esc> P5<Enter> HC A40000<Enter><Enter><Wait 9>")
    assert (in_the_hand_boxes(player), player.message) == (["", ""], "")
