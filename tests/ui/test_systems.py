"""The four systems, in the core and through the keys."""

import re
from random import Random

import pytest
from helpers import Player, cards, run, shoe_for
from tabs import Page

from baccarat_dos.core import SYSTEMS, AtLimit, Bets, InputError, Side, System, SystemBet, Table
from baccarat_dos.ui.table.game import State

EXAMPLES = [
    ("martingale", 1, "restart", "LLLLLLLL", "1 2 4 8 16 32 64 128 1"),
    ("martingale", 25, "hold", "LLTLLW", "25 50 100 100 200 200 25"),
    ("dalembert", 5, "restart", "WLLLWWLLWWWW", "5 5 10 15 20 15 10 15 20 15 10 5 5"),
    ("thirty-one", 1, "restart", "LLLLLWL", "1 1 1 2 2 4 8 4"),
    ("thirty-one", 1, "restart", "LLLLLLLLL", "1 1 1 2 2 4 4 8 8 1"),
    ("best-bet", 1, "restart", "WWWWWWWL", "1 2 3 5 5 8 8 8 1"),
    ("martingale", 25, "restart", "LLLL", "25 50 100 200 25"),
    ("dalembert", 70, "hold", "LLLWWW", "70 140 200 200 130 70 70"),
    ("dalembert", 70, "restart", "LLL", "70 140 70 140"),
    ("best-bet", 50, "hold", "WWWWWL", "50 100 150 200 200 200 50"),
    ("best-bet", 50, "restart", "WWWW", "50 100 150 50 100"),
    ("thirty-one", 1, "restart", "WLWTWL", "1 1 1 2 2 1 1"),
    ("thirty-one", 1, "restart", "LLLLLLLLWL", "1 1 1 2 2 4 4 8 8 16 1"),
    ("thirty-one", 60, "hold", "LLLWLLL", "60 60 60 120 200 120 200 200"),
    ("thirty-one", 60, "restart", "LLLWW", "60 60 60 120 60 60"),
]


@pytest.mark.parametrize(("system", "unit", "rule", "results", "stakes"), EXAMPLES)
def test_stakes_in_the_core(system, unit, rule, results, stakes):
    table = Table(Random(1), cards(shoe_for(results)))
    table.place(SystemBet(System(system), Side.PLAYER, unit * 100, AtLimit(rule)))
    bets = [table.play().bets for _ in results] + [table.next_bets]
    assert bets == [Bets(player=int(stake) * 100) for stake in stakes.split()]


@pytest.mark.parametrize(("system", "unit", "rule", "results", "stakes"), EXAMPLES)
def test_stakes_on_the_screen(system, unit, rule, results, stakes):
    player = Player(f"S{system[0]} P{unit}<Enter> {'L' * (rule == 'hold')}", shoe=shoe_for(results))
    shown = []
    for _ in stakes.split():
        shown.append(player.text.split("Next Bet")[1].split()[0])
        player.type("<Enter>")
    assert shown == stakes.split()
    assert [str(record.bets.player // 100) for record in player.hands] == shown


def test_the_examples_end_where_they_should():
    assert Player("SD P5<Enter> H12<Enter><Enter>", shoe=shoe_for("WLLLWWLLWWWW")).hands[-1].profit == 35_00
    assert Player("ST H9<Enter><Enter>", shoe=shoe_for("L" * 9)).hands[-1].profit == -31_00


def test_a_system_on_banker_wins_when_banker_does_and_pays_commission():
    hands = Player("SM B10<Enter> H3<Enter><Enter>", shoe=shoe_for("WLW")).hands
    assert [(hand.bets.banker, hand.result) for hand in hands] == [(1000, -1000), (2000, 1900), (1000, -1000)]


@pytest.mark.parametrize(
    ("keys", "stake"),
    [
        *((keys, 4) for keys in ("", "P1<Enter>", "B0<Enter>", "B<Enter>", "B9<Esc>", "MC", "H5<Enter>")),
        *((keys, 1) for keys in ("B1<Enter>", "L", "LL", "OSM", "P2<Enter> P1<Enter>")),
    ],
)
def test_only_a_change_of_terms_starts_the_series_afresh(keys, stake):
    assert Player(f"SM <Enter><Enter> {keys}", shoe=shoe_for("LL")).game.table.next_bets.total == stake * 100


def test_a_series_carries_on_across_redo_and_shoes():
    hands = Player("SM H2<Enter><Enter> R", shoe=shoe_for("LLL")).hands
    assert [(hand.shoe, hand.bets.player) for hand in hands] == [(1, 100), (1, 200), (1, 400), (2, 800)]


def test_options_gets_back_what_was_set_aside():
    player = Player("B5<Enter> T2<Enter> A9<Enter> SD")
    assert (player.game.table.wager, player.game.set_up.count) == (SystemBet(System.DALEMBERT), None)
    player.type("<Enter> H4<Enter> O")
    assert (player.game.state, player.game.table.wager, player.game.set_up.count) == (
        State.OPTIONS,
        Bets(500, 0, 200),
        9,
    )


@pytest.mark.parametrize(
    "terms", [{"side": Side.TIE}, {"unit": 0}, {"unit": 201_00}, {"at_limit": "restart"}]
)
def test_impossible_terms_are_refused(terms):
    with pytest.raises(InputError):
        SystemBet(System.MARTINGALE, **terms)


@pytest.mark.parametrize(
    ("system", "results", "caption", "bet"),
    [
        ("cancellation", "LWL", "List: 2 3 4 6", "8"),
        ("labouchere", "L" * 20, "List: 1 1 1 1 1 1 .. 16 17 18 19 20 21", "22"),
        ("card-count", "T", "Count: 10, so Banker", "1"),
        ("card-count", "WWW", "Count: -1, so Player", "1"),
        ("follow", "L", "One unit on the last winner", "1"),
        ("oscar", "LLLW", "Units: 2 to bet, 3 to win", "2"),
        ("fibonacci", "LL", "Units: 1 2 [3] 5 8 13 21 34 55 89 144 ..", "3"),
        ("martingale@BBPP", "WT", "B[B]PP  Units: 1 [2] 4 8 16 32 64 128", "2"),
        ("cancellation@count", "W", "Count: 9  List: 1 2 3 4 5", "6"),
        ("wait.toml", "L", "Wait 1/2  Units: [1] 3", "0"),
    ],
)
def test_more_systems_plays_any_system_with_its_state_in_view(system, results, caption, bet, tmp_path):
    (tmp_path / "wait.toml").write_text('name = "Wait"\nunits = [1, 3]\nwait_for = 2')
    (tmp_path / "shoe").write_text(shoe_for(f"{results}T"))
    letter = "ABCDEFGHIJKLMNO"[list(SYSTEMS).index(system)] if system in SYSTEMS else "P"
    keys = f"/Y{letter}" + "<Enter>" * len(results)
    lines = run("replay", keys, "--systems", system, "--shoe=shoe", cwd=tmp_path).stdout.splitlines()
    assert (lines[1][35:-1].strip(), lines[8][62:-1].split()) == (caption, ["Next", "Bet", bet])
    assert ("The system sat this hand out." in lines[24]) == (bet == "0")


@pytest.mark.parametrize("before", ["B5<Enter> A999<Enter><Enter><Wait 3>", "B5", "S", "<F5>", "SM"])
def test_more_systems_takes_over_from_whatever_was_going_on(before):
    player = Player(f"{before}<F10><Wait 0>Y<Wait 0>M<Wait 0>B<Wait 0>7<Wait 0><Enter><Wait 0>")
    assert (player.message, player.scene.busy) == (
        "The unit is $7 by the card count. Enter deals 1 hand.",
        False,
    )
    assert "Options ]" in player.type("O").text


def test_a_challenge_offers_no_systems():
    assert ["More systems" in Player("/", challenge=challenge).text for challenge in (False, True)] == [
        True,
        False,
    ]


def test_a_martingale_shows_a_step_that_is_exactly_the_limit():
    assert "Units: [1] 2 4 8 " in Player("SM B25<Enter>").text


def test_so_does_a_dalembert():
    assert "Units: [1] 2 3 4  " in Player("SD B50<Enter>").text


RULES = {
    "flat": "One unit on every hand",
    "best-bet": "1 2 3 5 5 8 on wins; a loss restarts",
    "dalembert": "Up a unit after a loss, down after a win",
    "martingale": "Double after a loss; restart after a win",
    "thirty-one": "1 1 1 2 2 4 4 8 8 on losses; wins ride",
    "fibonacci": "1 2 3 5 8 13 21..: loss up 1, win down 2",
    "labouchere": "Bet ends of 1 1 1 1 1..; a win cuts both",
    "oscar": "Raise after wins until one unit ahead",
    "paroli": "1 2 4 on wins; a loss restarts",
    "1-3-2-6": "1 3 2 6 on wins; a loss restarts",
    "cancellation": "Bet ends of 1 2 3 4; a win cuts both",
    "triple-cancellation": "Bet ends of 1 2 3 4; a win cuts first 3",
    "card-count": "Banker if count is 1+, otherwise Player",
    "follow": "One unit on the last winner",
    "opposite": "One unit against the last winner",
}
CARD_VALUES = "4:+3  3:+2  2,5:+1  8,10-K:-1  9:-2"


@pytest.mark.parametrize("menu", ["/Y", "<F6><Wait 0>C<Wait 0>"])
def test_each_system_has_its_rule_where_it_is_chosen(menu):
    lines = Player(menu).lines
    assert [line[31:73].strip() for line in lines[3:18]] == [RULES[name] for name in SYSTEMS]
    assert f"The count starts at 14. Cards add {CARD_VALUES} " in lines[20]


@pytest.mark.parametrize(("key", "name"), list(zip("ABCDEFGHIJKLMNO", SYSTEMS, strict=True)))
def test_and_where_it_is_played_unless_it_is_one_of_1986(key, name):
    title = "".join(line[34:] for line in Player(f"/Y{key}").lines[1:3])
    shown = {"flat": "Units: [1]", "card-count": f"Add {CARD_VALUES}"}.get(name, RULES[name])
    assert (shown in title) == (SYSTEMS[name] not in list(System))


@pytest.mark.parametrize(
    ("definition", "rule"),
    [
        ("units = [1, 3, 9]", "1 3 9 on losses; a win restarts"),
        ("units = [1, 2, 3]\non_loss = 0\non_win = 2", "1 2 3: loss stays, win up 2"),
        ("units = [5, 6]\non_loss = -1\non_win = 'first'", "5 6: loss down 1, win restarts"),
        ("units = [1000000, 1]\non_loss = -200\non_win = -200", "1000000 1: loss down 200, win down 200"),
        ("list = [1000000, 2]\nstrike = 200", "Bet ends of ..; a win cuts first 200"),
        ("side = 'BBP'", "One unit on the pattern BBP"),
    ],
)
def test_a_files_rule_comes_from_its_definition(definition, rule, tmp_path):
    (tmp_path / "a.toml").write_text(f"name = 'Mine'\n{definition}")
    (line,) = [
        line
        for line in run("replay", "/Y", "--systems=a.toml", cwd=tmp_path).stdout.splitlines()
        if "Mine" in line
    ]
    assert line[31:73].strip() == rule


@pytest.mark.parametrize(
    ("keys", "results", "news"),
    [
        ("/YK P30<Enter>", "LL", "The limit restarts the series."),
        ("/YK P30<Enter>L", "LL", "The limit caps the bet."),
        ("/YK P30<Enter>", "L", ""),
        ("/YK P30<Enter>", "WW", ""),  # the list was won
        ("/YK P30<Enter>", "LLT", ""),
        ("SM P200<Enter>", "L", "The limit restarts the series."),
    ],
)
def test_it_says_when_the_limit_meets_a_series(keys, results, news):
    player = Player(keys + "<Enter>" * len(results), shoe=shoe_for(results + "W"))
    said = [re.search(r"The limit .*?\.|$", player.lines[row])[0] for row in (2, 24)]
    assert said == [news, news]


def test_the_count_on_a_shoes_last_hand_is_that_shoes():
    player = Player("/YM<Enter><Enter>", shoe=shoe_for("WW"))  # each has a 9, an 8 and two kings
    assert player.lines[1][35:79].strip() == "Count: 4 (new shoe: 14)"
    assert player.type("<Enter><Wait 0.1>").lines[1][35:79].strip() == "Count: 14, so Banker"


def test_a_phone_is_told_the_rule_in_large_type():
    assert (
        Page(keyboard=False).play("/YI").words["line"]
        == f"Paroli bets a $1 unit on Player. {RULES['paroli']}."
    )
