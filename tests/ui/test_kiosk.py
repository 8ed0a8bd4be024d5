"""The kiosk, on simulated time."""

import re
import weakref
from itertools import groupby

import pytest
from helpers import Player, new_host, shoe_for

from baccarat_dos.core import Bets
from baccarat_dos.textmode.monitors import MONITORS
from baccarat_dos.ui import keys
from baccarat_dos.ui.contests.challenge.rules import Rival
from baccarat_dos.ui.context import Capabilities
from baccarat_dos.ui.kiosk.attract import Attract
from baccarat_dos.ui.kiosk.posters import read_address
from baccarat_dos.ui.settings import Pace, Settings
from baccarat_dos.ui.sounds import Sound

BUSY_STATES = [
    "",
    "B2",
    "S",
    "/",
    "/N",
    "SM",
    "<F1>",
    "<F5>",
    "<F6> B",
    "B5<Enter> A99999999<Enter> <Enter>",
    "B5<Enter> H A99999999<Enter> <Enter>",
]


def attracting(player):
    return player.session is None


@pytest.mark.parametrize(
    ("options", "game"),
    [({}, "[ Score Card"), ({"challenge": True}, "[ Challenge ]"), ({"tournament": True}, "Shark")],
)
def test_the_loop_shows_each_act_in_43_seconds_with_new_cards_and_no_log_or_sound(options, game):
    landmarks = ["After the 1986 game", game, "The Race", "[ The Story ]"]
    player, seen, hands = Player("<Wait 0.25>", kiosk=True, **options), [], set()
    for _ in range(2 * 2 * 43):
        text = player.text
        assert player.heard() is None
        assert "Press any key to play" in text or "▒" in text  # a card may slide over it
        seen += [mark for mark in landmarks if mark in text]
        if " wins with " in text or "Tie at " in text:
            hands.add(tuple(re.findall(r"\S+ counts \d", text)))
        player.type("<Wait 0.5>")
    acts = [(mark, len(list(halves)) / 2) for mark, halves in groupby(seen)]
    assert acts == list(zip(landmarks, (6, 19, 9, 9), strict=True)) * 2
    assert (len(hands), player.hands) == (8, [])


def test_the_story_and_the_race_say_what_they_are_for():
    player = Player("<Wait 33>", kiosk=True)
    assert ("All five lost." in player.text, "Loss per" in player.text) == (True, False)
    assert "rebuilt from its manual alone" not in player.type("<Wait 2>").text
    assert "rebuilt from its manual alone" in player.type("<Wait 4>").text


def test_on_a_slow_line_the_title_and_the_story_stand_still():
    player = Player(kiosk=True, host=new_host(capabilities=Capabilities(animates=False)))
    assert (player.scene.wait, "▒" in player.text) == (6, False)
    assert "[ Players Hand ]" in player.type("<Wait 7>").text
    assert "manual alone" in player.type("<Wait 27.1>").text


@pytest.mark.parametrize("key", ["x", "7", "Q", "?", "<Enter>", "<Esc>", "<F2>", "<F6>", "<Other>"])
def test_any_key_gives_a_fresh_table_and_nothing_else(key):
    player = Player(f"<Wait 20> {key}", kiosk=True)
    assert (player.lines, player.context.settings) == (Player().lines, Settings())


@pytest.mark.parametrize(
    ("keys", "options"),
    [("p3<Enter>", {"challenge": True}), ("3p<Enter>", {"challenge": True}), ("P50<Enter><Enter>", {})],
)
def test_the_placards_first_step_counts_even_if_it_wakes_the_kiosk(keys, options):
    assert [hand.bets for hand in Player(keys, kiosk=True, **options).hands] == [Bets(player=50_00)]


@pytest.mark.parametrize("state", BUSY_STATES)
def test_it_warns_and_then_returns_from_any_state(state):
    player = Player(f"x {state} <Wait 59.9>", kiosk=True)
    assert "Still there?" not in player.text
    assert "ends in 10" in player.type("<Wait 0.2>").lines[24]
    assert player.heard() is Sound.BEEP or player.game.busy, "only a card may cut the beep short"
    assert "ends in 1." in player.type("<Wait 9.8>").lines[24]
    assert attracting(player.type("<Wait 0.2>"))


def test_it_returns_from_a_flat_out_run(monkeypatch):
    monkeypatch.setattr("baccarat_dos.ui.table.deal.HANDS_AT_A_TIME", 20)
    player = Player("x B5<Enter> HC A99999999<Enter> <Enter><Wait 11.5>", kiosk=True, idle=1)
    assert attracting(player)
    assert player.scene.hands == len(player.hands) > 1_000


@pytest.mark.parametrize(("dos", "waking"), [(False, "x"), (True, "BACCARAT<Enter>")])
def test_a_program_that_ends_a_visit_gets_the_loop_and_then_a_new_visit(dos, waking):
    player = Player(f"{waking} B5<Enter><Enter>", kiosk=True, dos=dos)
    player.scene.leave()
    player.type(f"{waking} B5<Enter><Enter><Enter> Q")
    assert (player.scene.visits, player.scene.hands, len(player.hands)) == (2, 3, 3)


def test_a_key_at_the_warning_only_keeps_the_game():
    player = Player("x B5<Enter> <Wait 65> Q <Wait 59>", kiosk=True)
    assert "$5 on Banker" in player.message


def test_a_clock_that_jumps_an_hour_still_gives_the_whole_warning():
    player = Player("x", kiosk=True)
    player.driver.tick(3600)
    assert not attracting(player.type("<Wait 9.5>"))
    assert attracting(player.type("<Wait 1>"))


@pytest.mark.parametrize("leaving", ["Q", "<Wait 90>"])
def test_the_organisers_settings_come_back(leaving):
    own = {"monitor": MONITORS["amber"], "tube": True, "sound": False, "turbo": False, "fullscreen": True}
    options = {"monitor": MONITORS["amber"], "crt": True, "sound": False, "slow": True, "fullscreen": True}
    player = Player("x <F2><F3><F4><F9> /P<Esc> HCM B5<Enter><Enter>", kiosk=True, **options)
    assert player.context.settings == Settings(tube=False, fullscreen=True, pace=Pace.BRISK)
    assert attracting(player.type(leaving))
    assert (player.context.settings, player.scene.over) == (Settings(**own), False)
    assert player.type("x").lines == Player().lines


def test_visitors_cannot_leave_full_screen_or_write_files():
    host = new_host(save_picture=lambda driver: pytest.fail("a visitor saved a file"))
    player = Player("x", kiosk=True, fullscreen=True, host=host)
    for key in ("<F11>", "<F12>"):
        assert "switched off" in player.type(key).message
    assert player.context.settings.fullscreen


def test_each_visitor_has_the_next_seed():
    visits = Player("x B5<Enter><Enter> Q <Wait 30> x B5<Enter><Enter>", kiosk=True, seed=7).hands
    assert visits == [Player("B5<Enter><Enter>", seed=seed).hands[0] for seed in (7, 8)]


@pytest.mark.parametrize("state", ["", *(f"x {state}" for state in BUSY_STATES), "x <Wait 65>"])
def test_the_organiser_can_always_leave(state):
    assert Player(f"{state} <Wait 0> <{keys.ORGANISER_EXIT}>", kiosk=True).scene.over


def test_the_takings_add_up_every_visitors_every_table():
    player = Player(
        "x P5<Enter><Enter> /NY P7<Enter><Enter> Q x B20<Enter><Enter> Q", shoe=shoe_for("W"), kiosk=True
    )
    assert (player.scene.visits, player.scene.hands, player.scene.profit) == (2, 3, -8_00)


@pytest.mark.usefixtures("short_races")
def test_a_long_wait_skips_whole_rounds_and_ends_on_the_same_screen(monkeypatch):
    shows, show = [], Attract._race
    monkeypatch.setattr(Attract, "_race", lambda self: (shows.append(1), show(self))[1])
    skipped = Player("<Wait 200.01>", kiosk=True).lines
    assert len(shows) == 1
    monkeypatch.setattr(Attract, "skip", lambda self, seconds: 0.0)
    assert Player("<Wait 200.01>", kiosk=True).lines == skipped
    assert len(shows) == 1 + 5


@pytest.mark.parametrize("keys", ["", "<F6><Wait 1> /", "<F7><Enter>"])
def test_a_visit_is_freed_as_it_ends_with_no_help_from_the_collector(keys):
    player = Player(f"x {keys} <Wait 0>", kiosk=True)
    visit = weakref.ref(player.session)
    player.type("<Wait 71>")
    assert visit() is None


def test_q_in_a_challenge_quits_after_a_new_game_too():
    assert Player("/NY <F7> Q").scene.over


def test_the_buttons_follow_the_loop_the_visit_and_the_warning():
    player, labels = Player(kiosk=True), []
    for typed in ("", "x", "<Wait 61>"):
        labels.append(player.type(typed).scene.commands()[0].label)
    assert (labels, Player("<Wait 20>", kiosk=True).screen.hotspots) == (["Play", "Banker", "Play on"], [])
    assert (player.screen.hotspots, Player("x B <Wait 61>", kiosk=True).screen.cursor) == ([], None)


def test_a_round_with_an_address_is_longer_by_as_much():
    player = Player("<Wait 43.1>", kiosk=True, url=read_address("https://example.org/"))
    assert ["Take It Home" in player.type(f"<Wait {wait}>").text for wait in (0, 7.8, 0.2)] == [
        True,
        True,
        False,
    ]


def test_the_demonstration_keeps_its_own_pace():
    assert (
        Player("<Wait 12>", kiosk=True, slow=True, pace=Pace.RELAXED).lines
        == Player("<Wait 12>", kiosk=True).lines
    )


def test_the_loop_starts_again_from_its_title_after_a_visit():
    assert Player("<Wait 9> x Q", kiosk=True).lines == Player(kiosk=True).lines


def test_the_loop_deals_the_game_that_a_visitor_gets_when_a_rival_overrides_the_tournament():
    player = Player("<Wait 7>", kiosk=True, tournament=True, rival=Rival(1))
    assert ("Challenge" in player.lines[0], "Challenge" in player.type("x").lines[0]) == (True, True)
