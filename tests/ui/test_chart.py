"""The chart, read back from the screen and checked against a log."""

import re
from itertools import accumulate

import pytest
from helpers import Player, cents, read_log, run, shoe_for

from baccarat_dos.core.money import dollars
from baccarat_dos.ui.pages.chart import PLOT
from baccarat_dos.ui.table.game import State


def lit_heights(lines):
    """For each column, the values that its lowest and highest blocks stand for, going by the axis labels."""
    labels = {}
    for row in range(PLOT.top, PLOT.bottom + 1):
        if match := re.search(r"([+-]?)\$([\d.]+)(K?)", lines[row][: PLOT.left]):
            labels[row] = float(match[1] + match[2]) * (100_000 if match[3] else 100)
    (row_a, value_a), (row_b, value_b) = list(labels.items())[:2]
    a_row = (value_a - value_b) / (row_b - row_a)
    columns = []
    for column in range(PLOT.left, PLOT.right + 1):
        values = [
            value_a - (row - row_a - offset) * a_row
            for row in range(PLOT.top, PLOT.bottom + 1)
            for offset in {"▀": [0.25], "▄": [-0.25], "█": [0.25, -0.25]}.get(lines[row][column], [])
        ]
        if values:
            columns.append((min(values), max(values)))
    return columns, a_row


@pytest.mark.parametrize(
    "keys", ["SM H20000", "SD B3<Enter> H5000", "B1<Enter> T2<Enter> A50", "P5<Enter> A1"]
)
def test_the_figures_agree_with_the_log(keys, tmp_path):
    log = tmp_path / "log.csv"
    screen = run("replay", f"{keys}<Enter><Enter><F5>", "--seed=3", "--log", log).stdout
    rows = read_log(log)
    profits = [0, *(cents(row["profit"]) for row in rows)]
    fall = max(peak - now for peak, now in zip(accumulate(profits, max), profits, strict=True))
    total = sum(int(row[f"{side}_bet"]) for row in rows for side in ("banker", "player", "tie"))
    words = " ".join(screen.split())
    assert f"Your profit or loss {dollars(profits[-1], signed=True)} " in words
    assert f"Highest point {dollars(max(profits), signed=True)} " in words
    assert f"Lowest point {dollars(min(profits))} " in words
    assert f"Total of all your bets ${total:,} Biggest drop from a high {dollars(fall)} " in words

    predicted = sum(
        int(row["player_bet"]) * 1.235081
        + int(row["tie_bet"]) * 14.359629
        + (max(25, 5 * banker) * 0.45859742 - banker * 1.235081 if (banker := int(row["banker_bet"])) else 0)
        for row in rows
    )
    assert cents(re.search(r"average luck -\$(\S+)", words)[1].replace(",", "")) == pytest.approx(
        predicted, abs=1
    )

    columns, a_row = lit_heights(screen.splitlines())
    assert min(low for low, _ in columns) == pytest.approx(min(profits), abs=a_row / 4)
    assert max(high for _, high in columns) == pytest.approx(max(profits), abs=a_row / 4)


def test_a_cliff_shows_even_if_it_is_won_back_at_once():
    shoe = shoe_for("T" * 50 + "L" * 7 + "W" + "T" * 46)
    columns, a_row = lit_heights(Player("SM H104<Enter><Enter><F5>", shoe=shoe).lines)
    assert max(high - low for low, high in columns) == pytest.approx(128_00, abs=a_row)


def test_it_draws_live_and_esc_stops_the_run_before_it_closes_the_chart():
    player = Player("B5<Enter> HC A999999<Enter> <Enter><Wait 0> <F5><Wait 0.1>")
    assert "over 2,000 hands" in player.lines[0]
    assert "over 4,000 hands" in player.type("<Wait 0.1>").lines[0]
    assert "over 4,000 hands" in player.type("<Esc>").lines[0]
    assert "over 4,001 hands" in player.type("<Enter>").lines[0]
    assert "Score Card" in player.type("<Esc>").lines[0]


def test_a_menu_key_brings_the_table_back():
    player = Player("<F5> S")
    assert player.game.state is State.SYSTEMS_MENU
    assert "[ Systems ]" in player.text


def test_a_label_is_shortened_only_where_its_figure_needs_the_room():
    printed = run("replay", "B1000000<Enter> HC A20000<Enter><Enter> <F5>", "--limits=1-1000000", "--seed=1")
    assert [line[4:40] for line in printed.stdout.splitlines()[1:4]] == [
        "Your profit or loss -$181,950,000.00",
        "Average luck        -$211,581,156.85",
        "Total bet            $20,000,000,000",
    ]


def test_help_over_the_chart_first_finishes_the_hand_beneath():
    player = Player("B5<Enter> <F5> <Enter><Wait 0>")
    assert (len(player.hands), len(player.type("<F1><Wait 0>").hands)) == (0, 1)


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ("B5<Enter>", ""),
        ("B5<Enter>T1<Enter><Enter>P9<Enter>", "$5 on Banker and $1 on Tie"),
        ("B5<Enter><Enter>R SM<Enter>", "┬$5 on Banker───────┬Martingale, $1 unit on Player"),
        ("B1<Enter><Enter> B2<Enter><Enter> B3<Enter><Enter>", "┬$1 B─────┬$2 B─────┬$3 on Banker"),
        (
            "B1<Enter>A95<Enter><Enter> B2<Enter><Enter> B3<Enter>A24<Enter><Enter>",
            f"┬$1 on Banker{'─' * 34}┬┬$3 on Banker",
        ),
        ("/YN<Enter>", "Follow, $1 unit on the last winner"),
    ],
)
def test_it_names_what_was_played(keys, named):
    assert Player(f"{keys}<F5>").lines[4][PLOT.left :].strip("─╢ ") == named
