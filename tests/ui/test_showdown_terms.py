"""The showdown's terms: how they are set, and how long they last."""

import json
import re

import pytest
from helpers import Player, run
from tabs import Page

pytestmark = pytest.mark.usefixtures("short_showdowns")


def words(lines):
    return " ".join(" ".join(lines).replace("║", " ").split())


def names(player):
    return [line[2:13].strip() for line in player.lines if re.match(r"║ \S.*% of sittings   ", line)]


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
        ("A3<Enter>", "Wait for losses 3"),
        ("A3<Enter>A0<Enter>", "Wait for losses none"),
        ("H1,000<Enter>", "Hands per sitting 1,000"),
        ("H0<Enter>", "Hands per sitting a shoe"),
        ("DW", "Side to bet on Before last"),
        ("DWD", "Oppose the last winner N W The winner before last Y"),
        ("DB", "Unit on Banker $1 P Unit on Player D Side to bet on Banker"),
        ("DTbb p<Enter>D", "Type a pattern BBP"),
        ("DTbbp<Enter>DF", "Side to bet on Follow"),
        ("DFDT<Enter><Esc>", "Side to bet on Follow"),
        (f"DT{'bp' * 50}<Enter>", "Side to bet on BPBPBPBPBP..."),
    ],
)
def test_the_menus_show_each_change(keys, value):
    player = Player(f"<F6>T{keys}<Wait 0>")
    assert value in words(line[22:57] for line in player.lines)


@pytest.mark.parametrize(
    ("keys", "refusal"),
    [
        ("DTbpt<Enter>", '"BPt" is not all B and P. Nothing changed.'),
        (f"DT{'b' * 101}<Enter>", "That is too long: the limit is 100 letters. Nothing changed."),
        ("DT<Left>", "Type B and P and press Enter. Backspace edits, Esc cancels."),
        ("H100000000<Enter>", '"100000000" is over the 99,999,999 limit. Nothing changed.'),
        ("A51<Enter>", '"51" is over the 50 limit. Nothing changed.'),
        ("CABCDE", "A showdown needs at least one system."),
    ],
)
def test_a_bad_term_is_refused(keys, refusal):
    assert Player(f"<F6>{keys}<Wait 0>").message == refusal


@pytest.mark.parametrize(
    ("keys", "options"),
    [
        ("DF<Esc>W200<Enter>", "--systems=paroli@follow --stop-win=200"),
        ("DO<Esc>H30<Enter>", "--systems=paroli@oppose --hands=30"),
        ("DC<Esc>H0<Enter>", "--systems=paroli@count --hands=shoe"),
        ("DB<Esc>A2<Enter>", "--systems=paroli@banker --wait-for=2"),
        ("DTbbp<Enter><Esc>", "--systems=paroli@BBP"),
    ],
)
def test_the_game_can_ask_what_compare_can(keys, options):
    player = Player(f"<F6>CIABCDE<Esc><Esc>P25<Enter>{keys}FF")
    (figures,) = json.loads(
        run("compare", "--seed=7", "--sittings=100", "--player=25", "--json", *options.split()).stdout
    )["systems"]
    average = figures["average_cents"]
    assert f"Average {'-' if average < 0 else '+'}${abs(average) / 100:,.2f} " in words(player.lines)


def test_long_sittings_are_fewer():
    player = Player("<F6> H500000<Enter><Wait 0>")
    assert "40 sittings of 500,000 hands" in player.lines[1]
    assert "100 sittings of 30 hands" in player.type("<Wait 0>H<Wait 0>3<Wait 0>0<Wait 0><Enter>").lines[1]


def test_the_terms_survive_a_new_unit_at_the_table():
    player = Player("SM <F6>K90<Enter>H30<Enter>A1<Enter>LDF<Esc><Esc> B7<Enter> <F6>")
    assert (
        words(player.lines[1:2]) == "100 sittings of 30 hands, $7 unit on the last winner, Hold at the limit"
    )
    assert words(player.lines[3:4]) == "With $90 bankroll, a wait for 1 loss"


def test_a_unit_that_was_set_in_the_terms_stands_until_the_tables_changes():
    player = Player("SM P5<Enter> <F6>B9<Enter><Esc> <Enter> L <F6>")
    assert "$9 unit on Banker, Hold" in player.lines[1]
    assert "$6 unit on Player, Hold" in player.type("<Esc> P6<Enter> <F6>").lines[1]


def test_the_tables_own_system_comes_first():
    player = Player("SM <F6>")
    assert names(player) == ["Martingale", "Flat", "Best Bet", "D'Alembert", "Thirty-One"]
    assert names(player.type("CDD<Esc><Esc>"))[0] == "Martingale"
    assert names(player.type("<Esc> /YI <F6>"))[:2] == ["Paroli", "Martingale"]
    assert names(player.type("<Right><Esc> /YH <F6>"))[:2] == ["Oscar", "Martingale"]
    assert names(player.type("<Right>")) == ["Thirty-One"]  # Paroli was there only as the table's


def test_a_change_keeps_the_page():
    player = Player("<F6>CI<Esc><Esc>R")
    for keys in ("K50<Enter>", "L", "<Enter>", "CH<Esc><Esc>"):
        assert "Who Goes Broke? (2 of 2)" in player.type(keys).lines[0]
    assert "[ Showdown: Who Goes Broke? ]" in player.type("CHI<Esc><Esc>").lines[0]


@pytest.mark.parametrize(
    ("table", "terms"),
    [("B5<Enter>L", "P9<Enter>LH30<Enter>DF<Esc>"), ("P5<Enter>", "B9<Enter>LH0<Enter>DTbbp<Enter><Esc>")],
)
def test_the_terms_survive_a_reload(table, terms):
    page = Page().play(f"/YI {table} <F6>K90<Enter>W50<Enter>O80<Enter>A1<Enter>CA<Esc><Esc>{terms}")
    reloaded = Page(stored=dict(page.stored), seed=99)
    assert reloaded.play("<F6>").picture() == page.picture()
    for each in (page, reloaded):
        each.play("<Esc>/YH<F6>")
    assert reloaded.picture() == page.picture()
