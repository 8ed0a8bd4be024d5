"""The race, read back from the screen and checked against `simulate` and `compare`."""

import json
import re

import pytest
from helpers import Player, cents, run
from hypothesis import given, settings
from hypothesis import strategies as st
from tabs import Page

from baccarat_dos.core.bets import HIGHEST_LIMIT
from baccarat_dos.textmode.monitors import MONITORS
from baccarat_dos.ui.showdown.race_picture import PLOT, SYMBOLS

SYSTEMS = ["flat", "best-bet", "dalembert", "martingale", "thirty-one"]
LABELS = ["Flat", "Best Bet", "D'Alembert", "Martingale", "Thirty-One"]


def race_of(hands, before="", after="", **options):
    return Player(f"{before} <F8><Wait 0><Esc> H{hands}<Enter> {after}", **options)


def amounts(line):
    return [cents(figure.replace("$", "").replace(",", "")) for figure in re.findall(r"[-+]?\$[\d,.]+", line)]


def table_of(player):
    """The results, the total bets, and the losses per dollar."""
    results, bets, losses = player.lines[18:21]
    return amounts(results), amounts(bets), re.findall(r"\S+¢", losses)


def sentence_of(player):
    return " ".join(" ".join(line.strip("║ ") for line in player.lines[21:23]).split())


def rows_of(player, symbol, column):
    return [row for row in range(PLOT.top, PLOT.bottom + 1) if player.lines[row][column] == symbol]


@pytest.mark.parametrize(
    ("keys", "flags"), [("", "--player=1"), ("SM B7<Enter> L", "--banker=7 --at-limit=hold")]
)
def test_its_figures_are_those_of_compare_and_of_simulate(keys, flags, tmp_path):
    results, bets, losses = table_of(race_of(12_345, keys))
    common = ["--hands=12345", "--seed=7", "--json", *flags.split()]
    alone = [json.loads(run("simulate", f"--system={name}", *common).stdout) for name in SYSTEMS]
    assert results == [each["profit_cents"] for each in alone]
    assert bets == [each["wagered_cents"] for each in alone]
    assert losses == [f"{-100 * result / bet:.2f}¢" for result, bet in zip(results, bets, strict=True)]

    run("compare", "--sittings=1", "--csv=a", *common, cwd=tmp_path)
    sittings = [row.split(",") for row in (tmp_path / "a").read_text().splitlines()[1:]]
    assert [(cents(row[4]), cents(row[5])) for row in sittings] == list(zip(results, bets, strict=True))


@pytest.mark.parametrize(
    ("keys", "hands"),
    [
        ("", "1,000,000 hands"),
        ("B5<Enter><Enter><Enter>", "1,000,000 hands"),
        ("B5<Enter> A70<Enter><Enter> A30<Enter><Enter> <Enter>", "30 hands"),
    ],
)
def test_it_is_as_long_as_the_last_run_or_else_a_million(keys, hands):
    assert f" {hands}, $1 unit on Player" in Player(f"{keys} /E<Wait 0>").lines[1]


@pytest.mark.usefixtures("short_showdowns")
def test_it_takes_the_showdowns_terms_but_not_its_stops_or_its_choice_of_systems():
    player = race_of(500, "<F6> B5<Enter> K20<Enter> CA<Esc><Esc><Esc>")
    assert "$5 unit on Banker" in player.lines[1]
    assert (re.findall("|".join(LABELS), player.lines[17]), table_of(player)[1][0]) == (LABELS, 2500_00)


def test_the_tables_own_game_is_untouched():
    before, after = "B5<Enter> A9<Enter><Enter> SM", "<Enter> R"
    assert race_of(300, before, f"<Enter><Esc> {after}").lines == Player(f"{before} {after}").lines


def test_esc_stops_it_and_then_goes_back():
    player = Player("<F8><Wait 1><Esc>")
    hands = re.search(r"stopped after ([\d,]+) hands", player.lines[0])[1]
    assert table_of(player) == table_of(race_of(hands.replace(",", "")))
    assert not player.scene.busy
    assert "Score Card" in player.type("<Esc>").lines[0]


def test_enter_deals_the_next_seeds_cards_and_h_keeps_the_same():
    again = race_of(300, after="<Enter>")
    assert table_of(again) == table_of(race_of(300, seed=8)) != table_of(race_of(300))
    assert table_of(again.type("H0<Enter>")) == table_of(race_of(300, seed=8))
    assert table_of(again.type("H200<Enter>")) == table_of(race_of(200, seed=8))


def test_even_a_short_race_grows_a_column_at_a_time():
    player = Player("B5<Enter> A100<Enter><Enter> <F8><Wait 0>")
    dealt = []
    while player.scene.busy:
        player.driver.tick(0.25)
        player.driver.repaint()
        dealt += map(int, re.findall(r"(\d+) of 100 hands dealt", player.text))
    assert dealt == list(range(2, 100, 2))


@pytest.mark.parametrize("monitor", ["cga", "green"])
def test_each_line_ends_at_its_result_beside_its_label_unless_it_has_run_away(monitor):
    player = race_of(100_000, monitor=MONITORS[monitor])
    ticks = {
        row: float(found[1] + found[2]) * (100_000 if found[3] else 100)
        for row in range(PLOT.top, PLOT.bottom + 1)
        if (found := re.search(r"([-+]?)\$([\d.]+)(K?) [┤┼]", player.lines[row]))
    }
    (first, value), (second, below) = list(ticks.items())[:2]
    a_row = (value - below) / (second - first)
    plot = "\n".join(player.lines[PLOT.top : PLOT.bottom + 1])
    assert "↓D'Alembert" in player.lines[PLOT.bottom]
    for symbol, label, result in zip(SYMBOLS, LABELS, table_of(player)[0], strict=True):
        if label != "D'Alembert":
            row = first + round((value - result) / a_row)
            assert symbol in player.lines[row][PLOT.right - 2 : PLOT.right + 1]
            assert f"{symbol} {label}" in plot


def test_lines_that_are_of_a_size_all_stay_in_the_picture_and_have_a_row_for_each_label():
    lines = race_of(100).lines[PLOT.top : PLOT.bottom + 1]
    labels = [line[PLOT.right + 4 : -1].strip() for line in lines]
    assert list(filter(None, labels)) == ["Thirty-One", "Martingale", "D'Alembert", "Best Bet", "Flat"]


def test_a_gain_has_its_sign():
    assert race_of(100).lines[18].split()[2:7] == ["+$7", "+$21", "+$34", "+$46", "+$51"]


def test_by_the_dollar_the_lines_close_in_on_the_rule():
    player = race_of(200_000, after="L")
    (rule,) = [row for row, line in enumerate(player.lines) if line.startswith("║House edge╪")]

    def furthest(columns):
        return max(
            abs(row - rule) for at in columns for symbol in SYMBOLS for row in rows_of(player, symbol, at)
        )

    assert furthest(range(PLOT.right - 4, PLOT.right + 1)) < furthest(range(PLOT.left, PLOT.left + 5)) / 2
    assert "House edge" not in player.type("L").text


def test_small_bets_on_banker_have_edges_of_their_own():
    player = race_of(20_000, "SM B1<Enter>", "L")
    assert player.text.count("House edge") > 1
    assert sentence_of(player).startswith("In the long run they lose 1.07¢ to 10.23¢ of each dollar")


@settings(max_examples=40)
@given(
    seed=st.integers(0, 999),
    hands=st.sampled_from([1, 2, 7, 60, 900, 9000]),
    keys=st.sampled_from(["", "SM B1<Enter>", "SM P1000000<Enter>", "SM B333<Enter> L"]),
)
def test_the_sentence_is_true(seed, hands, keys):
    limit = HIGHEST_LIMIT if keys else 200_00
    player = race_of(hands, keys, seed=seed, limits=(1_00, limit))
    sentence = sentence_of(player)
    results, bets, _ = table_of(player)
    named = re.findall("|".join(LABELS), sentence)
    ahead = [label for label, result in zip(LABELS, results, strict=True) if result > 0]
    assert sentence == player.screen.prose[2]
    assert ("luck" in sentence) == bool(ahead)
    if ahead:
        assert named == ([] if "all ahead" in sentence else ahead)
        assert ("all ahead" in sentence) == (ahead == LABELS)
    elif named:
        loser = LABELS.index(named[0])
        assert (results[loser], bets[loser]) == (min(results), max(bets))
    assert "Loss per dollar" in player.type("L").lines[0]


@pytest.mark.parametrize(
    ("hands", "ending"),
    [
        (3, "so it is only by luck that they are all ahead."),
        (1000, "so none of them can expect to win."),
        (10_000, "and D'Alembert lost most because it bet most: 82 times as much as Flat."),
    ],
)
def test_what_it_says(hands, ending):
    assert sentence_of(race_of(hands)) == f"In the long run all five lose 1.24¢ of each dollar bet, {ending}"


@pytest.mark.usefixtures("short_showdowns")
def test_systems_that_are_still_waiting_have_nothing_to_show():
    assert sentence_of(race_of(2, "<F6> A5<Enter><Esc>", "L")) == "No system has made a bet yet."


def test_a_phone_has_its_buttons_and_is_told_its_figures():
    page = Page(keyboard=False).play("P5<Enter> A40<Enter><Enter>").tap("Extras", "Race").settle()
    assert {"Loss per dollar", "Hands", "New cards", "Back"} <= set(page.buttons)
    assert [line.partition(":")[0] for line in page.words["prose"][3:]] == LABELS


def test_a_kiosk_is_not_held_by_a_race_that_nobody_watches():
    player = Player("<Enter> <F8><Wait 0><Esc> H99999999<Enter><Wait 1>", kiosk=True)
    assert "The Race" in player.lines[0]
    assert "The Race" not in player.type("<Wait 71>").text
