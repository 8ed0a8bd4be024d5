"""The Options menu, its prompts, Redo and the score card, through the keys."""

import pytest
from helpers import TIE, Player, shoe_for

from baccarat_dos.core import Bets
from baccarat_dos.ui.sounds import Sound
from baccarat_dos.ui.table.game import State


def column(player, pair, rows):
    return [line[8 * pair + 1 : 8 * pair + 8] for line in player.lines[2 : 2 + rows]]


def test_a_new_table_says_what_to_press():
    assert Player().message.startswith("Press B")


def test_with_no_bet_nothing_is_dealt_and_the_count_is_kept():
    player = Player("A5<Enter> <Enter> R")
    assert (player.hands, player.game.set_up.count, player.heard()) == ([], 5, Sound.BEEP)
    assert "no bet" in player.message


def test_bets_stand_until_changed_or_cleared():
    hands = Player("b5<Enter><Enter> p9<Enter>t1<Enter><Enter> B<Enter><Enter> T0<Enter><Enter>").hands
    assert [hand.bets for hand in hands] == [Bets(500), Bets(500, 900, 100), Bets(0, 900, 100), Bets(0, 900)]


def test_auto_play_deals_nothing_by_itself_and_is_used_up():
    player = Player("B5<Enter> A10<Enter>")
    assert not player.hands
    assert len(player.type("<Enter>").hands) == 10
    assert len(player.type("<Enter>").hands) == 11
    assert len(player.type("A10<Enter> A<Enter> <Enter>").hands) == 12


@pytest.mark.parametrize(
    ("keys", "hands"),
    [
        ("B5⏎ ⏎", 1),
        ("B5⏎ A100⏎ ⏎", 100),
        ("B5⏎ A100⏎ ⏎ ⏎", 1),
        ("B5⏎ ⏎ A20⏎", 20),
        ("B5⏎ ⏎ B⏎ P9⏎", 1),
        ("B5⏎", 1),
        ("B5⏎ A20⏎", 20),
        ("B5⏎ A20⏎ R", 20),
        ("B5⏎ A3⏎ ⏎ SM", 3),
        ("B5⏎ ⏎ SM H4⏎", 4),
        ("B5⏎ ⏎ A6⏎ SM", 6),
        ("B5⏎ A100⏎ ⏎ A0⏎", 1),
        ("B5⏎ ⏎ A6⏎ SM H4⏎", 4),
        ("B5⏎ A100⏎ ⏎ A⏎", 1),
        ("B5⏎ A100⏎ ⏎ A7⏎ A0⏎", 1),
        ("B5⏎ A100⏎ ⏎ A0⏎ SM", 1),
        ("B5⏎ A100⏎ ⏎ SM H0⏎", 1),
        ("B5⏎ A100⏎ ⏎ A<Esc>", 100),
        ("B5⏎ A100⏎ ⏎ Ax⏎", 100),
        ("B5⏎ A0⏎ A100⏎ ⏎", 100),
        ("B5⏎ A6⏎ SM O ⏎ ⏎", 1),
    ],
)
def test_redo(keys, hands):
    player = Player(keys.replace("⏎", "<Enter>"))
    player.hands.clear()
    assert [hand.bets for hand in player.type("R").hands] == [Bets(banker=5_00)] * hands
    assert (player.game.state, player.game.set_up.count) == (State.OPTIONS, None)


@pytest.mark.parametrize(
    ("keys", "hands"),
    [("SM H50⏎ ⏎ H0⏎", 1), ("SM H50⏎ ⏎ H⏎", 1), ("SM H50⏎ ⏎ O A0⏎", 1), ("A0⏎ SM H50⏎ ⏎ O", 50)],
)
def test_redo_of_a_system_with_the_count_turned_off(keys, hands):
    assert len(Player(f"{keys} R".replace("⏎", "<Enter>")).hands) == 50 + hands


def test_redo_goes_back_into_system_play_from_the_first_step():
    player = Player("S M H50<Enter> <Enter> O R", shoe=shoe_for("L" * 100))
    assert [hand.bets for hand in player.hands[50:]] == [hand.bets for hand in player.hands[:50]]
    assert (len(player.hands), player.game.state) == (100, State.SYSTEM_PLAY)


@pytest.mark.parametrize(
    "typed", ["25", "$25", "25.00", "025", "259<Backspace>", "<Backspace>25", "25<Space>"]
)
def test_a_prompt_takes_what_people_type(typed):
    assert Player(f"B{typed}<Enter>").game.table.wager == Bets(banker=25_00)


def test_a_count_takes_commas():
    assert Player("A1,000,000<Enter>").game.set_up.count == 1_000_000
    assert "Auto   99999999" in Player("A99,999,999<Enter>").text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("B2.50", "whole dollars"),
        ("B1.5", "whole dollars"),
        ("B1,5", "comma"),
        ("B-5", "negative"),
        ("Babc", "not a number"),
        ("B1?", "not a number"),
        ("Bq", "not a number"),
        ("B5²", "not a number"),
        ("B1<Space>5", "not a number"),
        ("B201", "$200 limit"),
        ("T26", "$25 limit"),
        ("A100000000", "99,999,999 limit"),
        ("A1.000", "unclear"),
        ("B" + "0" * 25 + "12345", "too long"),
    ],
)
def test_a_prompt_refuses_the_rest_and_says_why(typed, cause):
    player = Player(f"B7<Enter> A3<Enter> {typed}<Enter>")
    assert cause in player.message
    assert (player.game.table.wager, player.game.set_up.count) == (Bets(banker=7_00), 3)
    assert (player.game.state, player.heard()) == (State.OPTIONS, Sound.BEEP)


def test_a_prompt_shows_its_limits_and_a_cursor_and_esc_changes_nothing():
    player = Player("B7<Enter> B25")
    assert player.message == "Bet on Banker ($1-$200, 0 clears): $25"
    assert player.screen.cursor == (24, 39)
    assert player.type("<Esc>").game.table.wager == Bets(banker=7_00)
    assert player.screen.cursor is None


@pytest.mark.parametrize(
    ("keys", "listed"),
    [("Z", "B P T A S H C M R Q Enter"), ("SZ", "B D M T O"), ("SMT", "B P H L C M R O Q Enter")],
)
def test_a_wrong_key_says_which_work(keys, listed):
    assert listed in Player(keys).message


def test_marker_redraws_the_card_and_unmarked_hands_stay_blank():
    player = Player("P1<Enter> <Enter><Enter><Enter> C<Enter>C <Enter>", shoe=shoe_for("WLTWW"))
    assert column(player, 0, 5) == ["   │ X ", " X │   ", "---│---", "   │   ", "   │ X "]
    assert column(player.type("M"), 0, 5) == ["   │ 1 ", " 1 │   ", "---│---", "   │   ", "   │ 3 "]


def test_a_finished_card_stays_until_the_next_hand():
    player = Player("P1<Enter> <Enter>", shoe=TIE)
    assert "Shoe # 1" in player.lines[0]
    assert column(player, 0, 1) == ["---│---"]
    player.type("<Enter><Wait 0>")
    assert "Shoe # 2" in player.lines[0]
    assert (column(player, 0, 1), player.message) == (["   │   "], "Shuffling shoe # 2")


def test_the_card_moves_left_after_84_hands():
    player = Player("P1<Enter> M A84<Enter><Enter>", shoe=shoe_for("W" * 104))
    assert [column(player, pair, 1)[0][4:] for pair in range(4)] == [" 1 ", "22 ", "43 ", "64 "]
    player.type("A20<Enter><Enter>")
    assert [column(player, pair, 1)[0][4:] for pair in range(4)] == ["22 ", "43 ", "64 ", "85 "]
    assert column(player, 3, 21)[-2:] == ["   │104", "   │   "]


def test_hands_on_n_shows_only_the_scores():
    player = Player("H P1<Enter><Enter>", shoe=shoe_for("W"))
    assert "▐" not in player.text
    assert "Score 9  WINS" in player.text
    assert "Score 8" in player.text


def test_q_ends_a_replay():
    assert len(Player("P1<Enter><Enter> Q <Enter>").hands) == 1


@pytest.mark.parametrize(
    ("keys", "limits", "chips"),
    [
        ("B", None, "$1 $5 $25 $100 $200"),
        ("B", (5_00, 500_00), "$5 $25 $100 $500"),
        ("B", (100_00, 99_999_00), "$100 $500 $1K $99999"),
        ("B", (1_500_00, 123_456_00), "$1500"),
        ("A", None, "10 100 1K 100K 1M"),
    ],
)
def test_a_prompt_offers_likely_answers(keys, limits, chips):
    commands = Player(keys, limits=limits).scene.commands()
    assert " ".join(command.label for command in commands if command.key.startswith("=")) == chips


def test_redo_in_system_play_keeps_what_options_set_aside():
    player = Player("B5<Enter> A2<Enter> SM <Enter> R O <Enter>")
    assert [hand.bets for hand in player.hands[2:]] == [Bets(5_00)] * 2
