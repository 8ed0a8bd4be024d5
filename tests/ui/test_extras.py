"""The Extras menu, and the one list of commands behind every label."""

import pytest
from helpers import Player, new_host, shoe_for

from baccarat_dos.core import Bets
from baccarat_dos.ui.commands import Place, placed
from baccarat_dos.ui.context import Capabilities
from baccarat_dos.ui.settings import Pace
from baccarat_dos.ui.table.game import State

pytestmark = pytest.mark.usefixtures("short_showdowns")

LETTERS = {
    "F1": "H",
    "F2": "M",
    "F3": "T",
    "F4": "U",
    "F5": "C",
    "F6": "S",
    "F7": "G",
    "F9": "D",
    "F11": "F",
    "F12": "V",
}
STATES = [
    "",
    "S",
    "SM",
    "B2",
    "B5<Enter> A9<Enter><Enter><Wait 0>",
    "?",
    "<F5>",
    "<F6><Wait 0>",
    "<F6><Wait 0>T<Wait 0>",
    "<F6><Wait 0>C<Wait 0>",
    "/",
    "/N",
    "<F7>",
    "<F7>" + "<Enter>" * 20,
    "<F7>" + "<Enter>" * 20 + "<Esc>",
]


@pytest.mark.parametrize("function_key", LETTERS)
def test_a_letter_does_what_its_function_key_does(function_key):
    direct, by_menu = Player(f"<{function_key}><Wait 0>"), Player(f"/{LETTERS[function_key].lower()}<Wait 0>")
    assert by_menu.context.settings == direct.context.settings
    assert by_menu.message == direct.message
    assert by_menu.type("/" if "[ Extras ]" in by_menu.text else "").lines[:24] == direct.lines[:24]


@pytest.mark.parametrize("keys", ["//", "/<Esc>", "<F10><F10>", "<F10>/", "/NN", "/N<Esc>"])
def test_the_menu_closes_and_leaves_the_table_as_it_was(keys):
    assert Player(f"B5<Enter><Enter> {keys}").lines == Player("B5<Enter><Enter>").lines


def test_at_a_prompt_a_slash_is_text_and_f10_is_the_menu():
    assert Player("B1/2<Enter>").message == '"1/2" is not a number. Nothing changed.'
    assert Player("B1 <F10> P <Esc> 2<Enter>").game.table.wager == Bets(12_00)


def test_pace_goes_round():
    player = Player("/")
    assert [player.type("P").context.settings.pace for _ in Pace] == [Pace.BRISK, Pace.RELAXED, Pace.NORMAL]


def test_hands_on_can_be_reached_in_system_play():
    player = Player("SM /O<Esc> <Enter>")
    assert (player.game.state, player.game.display.hands_on, "▐" in player.text) == (
        State.SYSTEM_PLAY,
        False,
        False,
    )


def test_the_menu_holds_a_run_until_it_closes():
    player = Player("B5<Enter> A9<Enter> <Enter><Wait 0> / <Wait 60>")
    assert player.hands == []
    assert len(player.type("<Esc>").hands) == 9


def test_a_new_game_has_a_fresh_table_and_other_cards():
    player = Player("B5<Enter> A30<Enter><Enter> HCM SM <F5> /NY")
    assert player.lines == Player().lines
    player.type("B5<Enter> A30<Enter><Enter>")
    first, second = player.hands[:30], player.hands[30:]
    assert [record.number for record in second] == list(range(1, 31))
    assert sum(old.hand == new.hand for old, new in zip(first, second, strict=True)) == 0
    assert [totals.profit for totals in player.session.record.totals] == [first[-1].profit, second[-1].profit]


def test_a_new_game_settles_the_hand_that_had_begun():
    assert len(Player("B5<Enter> A9<Enter> <Enter><Wait 0> /NY").hands) == 1


@pytest.mark.parametrize("state", STATES)
def test_every_listed_command_has_one_key_and_is_on_the_screen(state):
    player = Player(state)
    commands = player.session.commands()
    every_key = [key for command in commands for key in {command.key, command.clicked, *command.also}]
    assert len(every_key) == len(set(every_key))
    labelled = {each.clicked for place in (Place.MENU, Place.BAR) for each in placed(commands, place)}
    assert labelled <= {hotspot.key for hotspot in player.screen.hotspots} <= set(every_key)


def test_the_kiosks_help_and_menu_leave_out_what_is_switched_off():
    for keys in ("?3", "/"):
        at_home, at_a_show = Player(keys).text, Player(f"x{keys}", kiosk=True).text
        assert [key in at_home for key in ("F9", "F11", "F12")] == [True, True, True]
        assert [key in at_a_show for key in ("F9", "F11", "F12")] == [True, False, False]


@pytest.mark.parametrize(
    ("keys", "results", "series"),
    [
        ("ST", "LLLL", "1 1 1 2 [2] 4 4 8 8"),
        ("ST P5<Enter>", "LLLLW", "1 1 1 2 [2] 4 4 8 8  Ride"),
        ("SB", "WWT", "1 2 [3] 5 5 8"),
        ("SM", "LLL", "1 2 4 [8] 16 32 64 128"),
        ("SM L", "L" * 8, "1 2 4 8 16 32 64 128 [200]"),
        ("SD", "L" * 30, ".. 27 28 29 30 [31] 32 33 34 35 .."),
        ("SD P80<Enter> L", "LLW", "1 [1.5] 2"),
    ],
)
def test_system_play_shows_its_place_in_the_series(keys, results, series):
    player = Player(keys + "<Enter>" * len(results), shoe=shoe_for(results))
    assert player.lines[1][35:79].strip() == f"Units: {series}"


def test_opening_the_menu_finishes_a_single_hand():
    assert len(Player("B5<Enter> <Enter><Wait 0> /").hands) == 1


@pytest.mark.parametrize(
    ("keys", "page"), [("<Enter>", 2), ("<Right><PgDn><Space>", 4), ("9<Down>", 1), ("4<Up><Backspace>", 2)]
)
def test_help_turns_a_page_at_a_time(keys, page):
    assert f"[ Page {page} of 9 ]" in Player(f"?{keys}").lines[23]


@pytest.mark.parametrize("table", ["B5<Enter><Enter>", "S", "<F7><Enter>"])
@pytest.mark.parametrize("page", ["?", "<F5>", "<F6><Wait 0>", "/", "/N"])
def test_q_closes_a_page_and_quits_at_a_table(table, page):
    player = Player(f"{table} {page} q")
    assert (player.scene.over, player.lines) == (False, Player(table).lines)
    assert player.type("qy").scene.over


@pytest.mark.parametrize("leave", ["<Esc>", "Q", "<F1>"])
@pytest.mark.parametrize("page", ["B5<Enter><Enter><F5>", "<F6><Wait 0>K<Wait 0>9<Wait 0><Enter>F"])
def test_help_goes_back_to_the_page_that_it_was_opened_from(page, leave):
    assert Player(f"{page} <F1> {leave}").lines == Player(page).lines


@pytest.mark.parametrize(
    ("page", "title"),
    [
        ("", "How to Play"),
        ("<F5>", "The Chart and the Race"),
        ("/R", "The Roads"),
        ("<F6><Wait 0>", "The Showdown"),
        ("<F6><Wait 0>T<Wait 0>", "The Showdown"),
        ("<F7><F5>", "The Chart and the Race"),
        ("<F5>/", "The Chart and the Race"),
    ],
)
def test_help_opens_at_the_page_in_view(page, title):
    assert f"[ {title} ]" in Player(f"{page}<F1>").lines[0]


@pytest.mark.parametrize(
    ("keys", "title"),
    [
        ("??", "Score Card"),
        ("<F5><F5>", "Score Card"),
        ("?<F5>", "Profit and Loss"),
        ("<F5>/C", "Profit and Loss"),
        ("?<F7>", "Challenge"),
        ("<F7><F5><Esc>", "Challenge"),
    ],
)
def test_a_pages_own_key_closes_it_and_another_replaces_it(keys, title):
    assert title in Player(keys).lines[0]


@pytest.mark.parametrize("keys", ["?", "<F5><Wait 0>/", "<F7>"])
def test_whatever_covers_the_table_finishes_a_single_hand(keys):
    assert len(Player(f"B5<Enter> <Enter><Wait 0> {keys} <Wait 0>").hands) == 1


def test_a_challenges_menu_leaves_out_what_belongs_to_the_1986_table():
    assert ["O  Hands On" in Player(keys).text for keys in ("/", "<F7>/")] == [True, False]


@pytest.mark.parametrize(("length", "notice"), [(69, "Saved " + "x" * 69), (70, "Saved ..." + "x" * 69)])
def test_a_saved_pictures_path_is_cut_to_fit(length, notice):
    assert Player("<F12>", host=new_host(save_picture=lambda driver: "x" * length)).message == notice


def test_a_key_takes_a_notice_away():
    assert Player("<F2> B").message == "Bet on Banker ($1-$200, 0 clears): $"


@pytest.mark.parametrize("keys", ["/", "/N"])
def test_nothing_under_a_menu_can_be_clicked(keys):
    assert Player(f"{keys}<Click 5 65>").lines == Player(keys).lines


@pytest.mark.parametrize(
    ("limits", "rows"),
    [
        ((1_00, 2_00), ["Banker, $2", "Banker, $1"]),
        ((4_00, 5_00), ["Banker, $5 or more", "Banker, $4"]),
        ((5_00, 500_00), ["Banker"]),
        ((25_00, 500_00), ["Banker"]),
    ],
)
def test_the_help_gives_the_edge_of_each_stake_that_the_table_takes(limits, rows):
    assert [line[4:24].strip() for line in Player("?5", limits=limits).lines if "45.86%" in line] == rows


def test_a_menu_on_a_phone_shows_no_letters():
    lines = [
        next(
            line
            for line in Player("/", host=new_host(capabilities=Capabilities(keyboard=keyboard))).lines
            if "Chart" in line
        )
        for keyboard in (True, False)
    ]
    assert [line.partition("Chart")[0][-4:] for line in lines] == [" C  ", "    "]
