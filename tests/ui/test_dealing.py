"""What happens while the cards come out."""

from itertools import groupby

import pytest
from helpers import TIE, Player, shoe_for

from baccarat_dos.core import Bets
from baccarat_dos.ui.sounds import Sound
from baccarat_dos.ui.table.game import State

pytestmark = pytest.mark.usefixtures("short_showdowns")

SIX_CARDS = "KS 10D AH 5C 4C 3H"


def moments(player):
    """Steps through a deal, stopping wherever the screen may have changed."""
    player.driver.press("Enter")
    while player.scene.busy:
        yield player
        player.driver.tick(player.scene.wait)
    yield player


def seconds_to_deal(keys, **settings):
    machine, seconds = Player(keys + "<Enter><Wait 0>", **settings).scene, 0.0
    while machine.busy:
        seconds += machine.wait
        machine.tick(machine.wait)
    return seconds


def test_cards_come_one_at_a_time_and_the_money_waits_for_the_last():
    seen = [
        (
            now.lines[17][34:57].count("▐"),
            now.lines[17][57:].count("▐"),
            "+23.75" in now.text,
            "X" in now.lines[2][:33],
        )
        for now in moments(Player("B25<Enter>", shoe=SIX_CARDS))
    ]
    unsettled = [(*held, False, False) for held in [(1, 0), (1, 1), (2, 1), (2, 2), (3, 2), (3, 3)]]
    assert seen == [*unsettled, (3, 3, True, True)]


@pytest.mark.parametrize(
    ("shoe", "said"),
    [
        (
            SIX_CARDS,
            "Player's K+A counts 1: Player draws | Banker's 10+5 counts 5, Player drew a 4: Banker draws"
            " | Banker wins with 8. You win $23.75 after $1.25 commission.",
        ),
        (
            "K 3 A K 8",
            "Player's K+A counts 1: Player draws | Banker's 3+K counts 3, Player drew an 8: Banker stands"
            " | Player wins with 9. You lose $25.00.",
        ),
        (
            "7 5 K K 2",
            "Player's 7+K counts 7: Player stands | Banker's 5+K counts 5, Player stood: Banker draws"
            " | Tie at 7. Your bet is returned.",
        ),
        (
            "9 2 K K",
            "Player has a natural 9: no more cards | Player wins with a natural 9. You lose $25.00.",
        ),
        (
            TIE,
            "Player has a natural 8, Banker has a natural 8: no more cards"
            " | Tie at natural 8. Your bet is returned.",
        ),
    ],
)
def test_row_25_explains_the_hand(shoe, said):
    messages = [
        message for message, _ in groupby(now.message for now in moments(Player("B25<Enter>", shoe=shoe)))
    ]
    assert messages == ["Dealing", *said.split(" | ")]


def test_sounds_follow_the_hand():
    player = Player("B5<Enter><Enter>", shoe=TIE, seed=7)
    heard = [now.heard() for now in moments(player)]
    assert heard[:5] == [Sound.SHUFFLE] + [Sound.CARD] * 4
    assert (heard[-1], player.hands[-1].result) == (Sound.WIN, 4_75)


@pytest.mark.parametrize(("result", "sound"), [("W", Sound.WIN), ("L", Sound.LOSS), ("T", None)])
def test_the_result_has_its_sound(result, sound):
    assert [now.heard() for now in moments(Player("P5<Enter>", shoe=shoe_for(result)))][-1] == sound


@pytest.mark.parametrize("keys", ["H", "HC", "<F9>"])
def test_fast_runs_and_a_muted_game_are_silent(keys):
    assert {now.heard() for now in moments(Player(f"B5<Enter> A100<Enter> {keys}"))} == {None}


def test_a_key_finishes_a_single_hand_and_then_acts():
    player = Player("B5<Enter> <Enter><Wait 0> <Enter><Wait 0> P9<Enter>")
    assert (len(player.hands), player.game.table.wager) == (2, Bets(500, 900))
    assert len(player.type("<Enter><Wait 0> Q").hands) == 3


@pytest.mark.parametrize(("seconds", "settled", "in_the_end"), [(0.5, 0, 1), (1.5, 1, 1), (1.8, 1, 2)])
def test_esc_finishes_the_hand_that_has_begun_and_starts_no_other(seconds, settled, in_the_end):
    player = Player(f"B5<Enter> A100<Enter> <Enter><Wait {seconds}>", shoe=f"{SIX_CARDS} " * 3)
    assert len(player.hands) == settled
    assert len(player.type("<Esc>").hands) == in_the_end
    assert f"Cards Left {18 - 6 * in_the_end:>11}" in player.text


@pytest.mark.parametrize("display", ["", "H", "C", "HC"])
def test_a_run_ends_with_its_own_total(display):
    player = Player(f"{display} P25<Enter> <Enter> A3<Enter> <Enter>", shoe=shoe_for("WLLT"))
    assert player.message == "Dealt 3 hands. You lose $50.00."


@pytest.mark.parametrize("ending", ["<Esc>", "H", "/O<Esc>"])
def test_a_run_that_is_cut_short_in_its_last_hand_ends_with_its_total_too(ending):
    player = Player(f"P25<Enter> A2<Enter> <Enter><Wait 1.3> {ending}", shoe=shoe_for("WW"))
    assert player.message == "Dealt 2 hands. You win $50.00."


def test_a_run_counts_down_and_esc_stops_it():
    player = Player("P5<Enter> <Enter> A100<Enter> <Enter><Wait 3.6>", shoe=shoe_for("WLLTLW"))
    assert "Auto Play    97" in player.text
    assert player.type("<Esc>").message == "Stopped after 4 hands, with 96 left. You lose $15.00."
    assert (player.game.state, player.game.set_up.count) == (State.OPTIONS, None)
    player.hands.clear()
    assert len(player.type("R").hands) == 100


def test_in_a_run_only_the_display_keys_and_q_act():
    player = Player("B5<Enter> A9000<Enter> <Enter><Wait 0.2>")
    for key in [*"BPTASRLO7", "Enter"]:
        player.driver.press(key)
        assert (player.game.state, player.hands) == (State.RUN, [])
    assert "Esc stops" in player.message
    player.type("H<Wait 1>")
    assert "▐" not in player.text
    assert len(player.hands) == 61
    assert f"{9000 - len(player.hands):,} to go" in player.lines[24]
    assert player.type("C<Wait 0>").scene.wait == 0
    assert player.type("Q").scene.over


def test_the_paces():
    assert seconds_to_deal("B5<Enter> A9<Enter>", shoe=f"{SIX_CARDS} " * 9) == pytest.approx(9 * 1.73 - 0.4)
    assert seconds_to_deal("B5<Enter> A600<Enter> H") == pytest.approx(10)
    assert seconds_to_deal("B5<Enter> A9000<Enter> HC") == 0
    assert seconds_to_deal("B5<Enter> A100<Enter> HC <F4>") == pytest.approx(23)
    assert seconds_to_deal("B5<Enter> A100<Enter> HC", slow=True) == pytest.approx(23)


def test_late_frames_do_not_slow_the_1986_pace():
    player = Player("B5<Enter> A999<Enter> HC <Enter><Wait 0>", slow=True)
    for _ in range(23 * 30 + 1):
        player.driver.tick(1 / 30)
    assert len(player.hands) == 100


def test_a_clock_that_jumps_an_hour_takes_one_step():
    player = Player("B5<Enter> A100<Enter> <Enter><Wait 0>")
    player.driver.tick(3600)
    assert (player.hands, player.text.count("▐")) == ([], 10)
    assert player.scene.wait > 0


@pytest.mark.parametrize("set_up", ["B5<Enter> T1<Enter> A", "ST B3<Enter> H"])
def test_hands_on_and_card_never_change_the_log(set_up):
    keys = f"{set_up}200<Enter> <Enter><Wait 900> <Enter><Wait 9> R"
    logs = [Player(display + keys).hands for display in ("", "H", "C", "HC")]
    assert len(logs[0]) == 202
    assert logs == [logs[0]] * 4


def test_extras_never_change_a_card():
    extras = "<F1><Esc> <F2><F3><F4> <F5><F5> <F6> B5<Enter> <Esc> <F9><F11><F12>"
    assert Player(f"B5<Enter><Enter> {extras} A99<Enter> R").hands == Player("B5<Enter> A100<Enter> R").hands


def test_help_pauses_a_run_and_keeps_a_prompt():
    player = Player("B2 <F1> 3 <Esc> 5<Enter> A9<Enter> <Enter><Wait 0> ? <Wait 60>")
    assert (player.hands, player.game.table.wager) == ([], Bets(banker=25_00))
    assert len(player.type("<Esc>").hands) == 9


def test_the_longest_result_leaves_out_the_commission_to_fit_row_25():
    player = Player("B200<Enter> <Enter>", shoe=TIE, seed=2)
    assert player.type("<Enter>").message == ("New shoe. Banker wins with a natural 9. You win $190.00.")


def test_a_tie_is_shown_under_both_hands_and_a_tie_bet_is_paid():
    player = Player("T5<Enter><Enter>", shoe=TIE)
    assert (player.lines[22].count("Score 8  TIE"), player.message) == (
        2,
        "Tie at natural 8. You win $40.00.",
    )


def test_bets_that_cancel_out_break_even():
    assert (
        Player("B5<Enter> P5<Enter><Enter>", shoe=shoe_for("W")).message
        == "Player wins with a natural 9. Banker -$5, Player +$5. You break even."
    )


def test_a_shuffle_clears_the_hands_and_takes_a_second():
    player = Player("B5<Enter><Enter>", shoe=TIE)
    player.heard()
    player.driver.press("Enter")
    assert (player.message, player.heard(), player.scene.wait) == ("Shuffling shoe # 2", Sound.SHUFFLE, 1)
    assert "Score" not in player.lines[22]


def test_a_page_is_busy_only_while_a_hand_is_dealt():
    player = Player("BACCARAT<Enter> B5<Enter>", dos=True)
    busy = [player.type(keys).scene.busy for keys in ("", "<Enter><Wait 0>", "Q")]
    assert busy == [False, True, False]


@pytest.mark.parametrize(("hands", "announced"), [(20, True), (21, False)])
def test_a_run_without_cards_announces_a_shoe_for_twenty_hands(hands, announced):
    player = Player("B5<Enter> H A200<Enter> <Enter><Wait 0>")
    while (player.game.table.shoe_number, player.game.table.hands_in_shoe) != (2, hands):
        player.driver.tick(player.scene.wait)
    assert ("New shoe" in player.message) == announced
