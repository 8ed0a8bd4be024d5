"""Coaching for a stranger, and none for a purist."""

import re
from itertools import product

import pytest
from helpers import Player, shoe_for
from tabs import Page
from unattended import run_unattended

from baccarat_dos.ui.sounds import Sound

pytestmark = pytest.mark.usefixtures("short_showdowns")


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (
            "P25<Enter> B25<Enter>",
            "$25 on Banker and $25 on Player. Enter deals 1 hand. P, Enter clears Player.",
        ),
        (
            "B25<Enter> P25<Enter>",
            "$25 on Banker and $25 on Player. Enter deals 1 hand. B, Enter clears Banker.",
        ),
        ("P25<Enter> B25<Enter> P<Enter>", "No bet on Player. $25 on Banker. Enter deals 1 hand."),
        (
            "B1<Enter> P2<Enter> T3<Enter>",
            "$1 on Banker, $2 on Player and $3 on Tie. B, Enter clears Banker.",
        ),
        ("B5<Enter> SM O", "$5 on Banker. Enter deals 1 hand."),
        (
            "P25<Enter> B25<Enter><Enter>",
            "Banker wins with 5. Banker +$23.75, Player -$25. You lose $1.25.",
        ),
    ],
)
def test_the_line_names_every_standing_bet(keys, line):
    assert Player(keys).message == line


@pytest.mark.parametrize("winner", "WLT")
def test_a_result_gives_what_each_bet_won_or_lost(winner):
    for banker, player, tie in product((0, 1, 199), (0, 7, 200), (0, 25)):
        paid = {
            "W": {"Banker": -banker, "Player": player, "Tie": -tie},
            "L": {"Banker": banker - max(0.25, banker / 20), "Player": -player, "Tie": -tie},
            "T": {"Banker": 0, "Player": 0, "Tie": 8 * tie},
        }[winner]
        wanted = {side: paid[side] for side, bet in zip(paid, (banker, player, tie), strict=True) if bet}
        if len(wanted) > 1:
            keys = f"B{banker}<Enter> P{player}<Enter> T{tie}<Enter><Enter>"
            said = re.findall(
                r"(Banker|Player|Tie) (push|[-+]\$\d+(?:\.\d\d)?)",
                Player(keys, shoe=shoe_for(winner)).message,
            )
            found = {side: float(amount.replace("$", "").replace("push", "0")) for side, amount in said}
            assert found == pytest.approx(wanted)


@pytest.mark.parametrize(
    ("card", "name"),
    [
        ("K", "a King (worth 0)"),
        ("10", "a 10 (worth 0)"),
        ("A", "an Ace (worth 1)"),
        ("8", "an 8"),
        ("2", "a 2"),
    ],
)
def test_a_third_card_is_called_by_its_name(card, name):
    player = Player("B5<Enter><Enter><Wait 0.8>", shoe=f"2 7 9 K {card}")
    assert player.message == f"Banker's 7+K counts 7, Player drew {name}: Banker stands"


@pytest.mark.parametrize("page", ["<F5>", "/R"])
def test_a_mouse_can_deal_and_go_back_whatever_the_message(page):
    player = Player(f"B199<Enter> P200<Enter> T25<Enter> {page}")
    places = set()
    for _ in range(30):
        labels = {spot.key: spot.box for spot in player.screen.hotspots}
        assert "Esc" in labels
        places.add(labels["Enter"])
        player.click("Enter Deals")
    assert (len(player.hands), len(places)) == (30, 1)


def test_a_mouse_keeps_the_extras_and_the_labels_that_a_notice_would_cover():
    player = Player("B199<Enter> P200<Enter> T25<Enter>").click("Deals")
    assert player.lines[0].endswith("[/ Extras]╗")
    assert "[ Extras ]" in player.click("/ Extras").text
    ending = Player("<F7>" + "<Enter>" * 20 + "<Esc> /").click("Monitor").click("Goes back")
    ending.session.view.line.flash("A notice")
    ending.driver.repaint()
    assert ending.click("Again").session.challenges.latest.hands_left == 20


@pytest.mark.parametrize("hands_on", ["", "H"])
@pytest.mark.parametrize(("gap", "hands"), [(0.39, 1), (0.41, 2)])
def test_a_double_click_on_deal_bets_once(hands_on, gap, hands):
    player = Player(f"B5<Enter> {hands_on}")
    for now in (0, gap):
        player.driver.advance(now)
        player.driver.click_by_hand((13, 66))
    assert len(player.type("<Wait 9>").hands) == hands


RUN = "B5<Enter> A1000<Enter><Enter><Wait 5>"


def test_a_run_card_by_card_shows_the_hands_to_go_and_how_to_speed_it_up():
    player = Player(RUN)
    words = f"[ {1000 - len(player.hands)} to go. H (Hands On) speeds it up ]"
    assert (words in player.lines[2], words in player.type("<F5><Wait 0>").lines[23]) == (True, True)
    assert "speeds" not in player.type("H<Wait 0>").text
    assert (
        "99,999,999 to go. Hands On speeds it up" in Player("B5<Enter> A99999999<Enter><Enter><Wait 0>").text
    )


@pytest.mark.parametrize("before", ["", "H<Wait 0>", "<F5><Wait 0>"])
@pytest.mark.parametrize("key", ["<Esc>", "Q", "<F1>", "<Click 1 1>"])
def test_pause_holds_a_run_until_the_next_key_which_does_no_more(before, key):
    player = Player(f"{RUN} {before} <Pause><Wait 0>")
    held = player.lines
    assert (player.type("<Wait 60> <Pause><Wait 60>").lines, player.message) == (
        held,
        "Paused. Press any key to continue.",
    )
    dealt = len(player.hands)
    assert len(player.type(f"{key}<Wait 5>").hands) > dealt
    assert player.scene.busy


def test_pause_does_nothing_outside_a_run():
    player = Player("B5<Pause><Enter><Pause><Enter><Wait 0><Pause><Wait 9>")
    assert (player.lines, player.heard()) == (Player("B5<Enter><Enter>").lines, Sound.WIN)


@pytest.mark.parametrize(
    "keys",
    [
        *("", "B25<Enter>", "B25<Enter><Enter>", "B25<Enter><Enter><Wait 0.5>", "HCM", "S", "SM", "B<Esc>"),
        *("B5<Enter> A99<Enter><Enter><Wait 3>", "B5<Enter> H A999<Enter><Enter><Wait 3>"),
        *("SM H9<Enter><Enter>", "SM H99<Enter><Enter><Wait 1>H<Wait 0>", "B5<Enter><Enter> P5<Enter> R"),
        "B5<Enter> <Click 14 66>",
    ],
)
def test_with_hints_off_only_the_boxes_are_left_and_the_game_is_the_same(keys):
    purist, stranger = Player(keys, hints=False), Player(keys)
    assert purist.lines[24].strip() == ""
    assert purist.lines[:3] == [
        line[:34] + plain[34:] for line, plain in zip(stranger.lines[:3], Player().lines, strict=False)
    ]
    assert (purist.lines[3:21], purist.hands) == (stranger.lines[3:21], stranger.hands)
    assert "counts" not in purist.text


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("B2", "Bet on Banker ($1-$200, 0 clears): $2"),
        ("<Enter>", "There is no bet on the table. Press B, P or T to place a bet."),
        ("B201<Enter>", '"201" is over the $200 limit. Nothing changed.'),
        ("z", "The keys here are B P T A S H C M R Q Enter."),
        ("<F2>", "Monitor: EGA."),
        ("<F7><Enter>", ""),
    ],
)
def test_prompts_and_refusals_stay(keys, line):
    assert Player(keys, hints=False).lines[24].strip() == line


def test_with_hints_off_every_key_stays_and_a_mouse_can_stop_a_run():
    assert Player("?", hints=False).lines == Player("?").lines
    player = Player("B5<Enter> A999<Enter> <Click 14 66><Wait 1>", hints=False)
    assert player.lines[24].strip() == "Esc Stops"


def test_hints_off_is_remembered_and_can_be_asked_for():
    def bottom_line(*flags, keys="<Wait 4>"):
        return run_unattended(*flags, keys=keys).stdout.splitlines()[24].strip()

    assert bottom_line(keys="/I<Esc>") == bottom_line() == "" != bottom_line("--hints")
    assert [Page(query).words["line"] == "" for query in ("?hints=off", "?hints=on")] == [True, False]
    assert Page("", Page().play("/I").stored).words["line"] == ""


@pytest.mark.parametrize("page", ["", "<F5><Wait 0>"])
def test_a_paused_run_has_no_label_that_would_not_do_what_it_says(page):
    player = Player(f"{RUN} {page} <Pause><Wait 0>")
    assert [spot.label for spot in player.screen.hotspots] == ["Goes on"]
    assert player.click("Goes on").message.startswith("Dealt 1,000 hands.")
