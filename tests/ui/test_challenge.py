"""The challenge, from its first key to its initials."""

import pytest
from helpers import Player, rig_the_shuffle, shoe_for

from baccarat_dos.core import Bets
from baccarat_dos.ui.challenge.ending import Ending
from baccarat_dos.ui.challenge.scores import Score
from baccarat_dos.ui.sounds import Sound

ALL_HANDS = "<Enter>" * 20
ONE_WIN = shoe_for("W" + "T" * 19)


def challenger(keys, results="", **options):
    rig_the_shuffle(shoe_for(results.ljust(20, "T")))
    return Player(keys, challenge=True, **options)


def words(player):
    return " ".join(player.text.replace("║", " ").split())


def test_the_one_bet_moves_and_is_cut_to_the_sides_limit():
    player = challenger("<Enter> P<Enter> 5<Enter> T<Enter> B<Enter> 1<Enter> 3<Enter> 4<Enter>", "T" * 8)
    assert [record.bets for record in player.hands] == [
        *(Bets(25_00), Bets(0, 25_00), Bets(0, 200_00), Bets(0, 0, 25_00)),
        *(Bets(200_00), Bets(5_00), Bets(50_00), Bets(100_00)),
    ]
    assert player.type("T").message == "$25 on Tie, its limit. Enter deals."


def test_the_stake_is_cut_to_the_whole_dollars_left_and_under_a_dollar_ends_it():
    player = challenger("B1<Enter> 5<Enter><Enter> 5", "LWWW")
    assert player.message == "$104 on Banker, all that you have. Enter deals."
    assert [record.bets.banker for record in player.type("<Enter><Enter>").hands] == [
        5_00,
        200_00,
        200_00,
        104_00,
    ]
    assert player.board.scores == [Score("---", 75, "1986-05-01")]


def test_the_screen_always_has_the_money_the_hands_the_target_and_the_lesson():
    player = challenger("P<Enter> <Enter><Wait 0.3>", "WL")
    for expected in ("Money $525.00", "Hands left 19", "Score to beat $500.00", "Nearest to 9 wins"):
        assert expected in words(player)


@pytest.mark.parametrize("key", ["<Enter>", "T", "5", "Q", "<Esc>", "<F1>", "<F2>", "/", "<Click 6 72>"])
def test_a_key_while_cards_are_dealt_only_finishes_the_hand(key):
    assert challenger(f"P <Enter><Wait 0.2> {key}", "WW").lines == challenger("P <Enter>", "WW").lines


def test_the_last_result_is_seen_before_the_ending():
    player = challenger(f"P{ALL_HANDS}<Wait 0> <Enter><Wait 2.4>", "T" * 19 + "W")
    assert player.message == "Player wins, natural 9 to 8. You win $25.00."
    assert "Challenge Over" in player.type("<Wait 0.2>").lines[0]


def test_the_1986_table_waits_untouched_and_so_does_an_unfinished_challenge():
    player = Player("B7<Enter> <Enter> <F7> T<Enter><Enter> <Esc> <Enter>")
    assert player.lines == Player("B7<Enter> <Enter> <Enter>").lines
    assert "Hands left 18" in words(player.type("<F7>"))


def test_each_challenge_has_cards_that_no_other_table_gives_away():
    player = Player(f"B7<Enter> A20<Enter><Enter> <F7>1{ALL_HANDS}<Esc> A1{ALL_HANDS}")
    assert len({record.hand for record in player.hands}) == len(player.hands) == 60


@pytest.mark.parametrize(
    ("results", "verdict"),
    [
        (
            "W",
            "You won $25.00 where the house edge predicted a loss of $6.18, so good luck made $31.18 of difference.",
        ),
        (
            "L",
            "You lost $25.00 where the house edge predicted a loss of $6.18, so bad luck made $18.82 of difference.",
        ),
        (
            "T",
            "You broke even where the house edge predicted a loss of $6.18, so good luck made $6.18 of difference.",
        ),
    ],
)
def test_the_ending_parts_luck_from_the_edge(results, verdict):
    assert verdict in words(challenger(f"P{ALL_HANDS}", results + "T" * 19))


def test_a_record_a_win_and_a_loss_are_told_apart():
    player, seen = challenger("", "T" * 19 + "W"), []
    for keys in ("P3", "P2", "P3", "B2"):
        player.type(f"<F7>{keys}{ALL_HANDS}")
        seen.append((player.heard(), "A new record!" in player.text, "☼" in player.text))
    assert seen == [
        (Sound.RECORD, True, True),
        *[(Sound.FANFARE, False, True)] * 2,
        (Sound.LOSS, False, False),
    ]


@pytest.mark.parametrize(
    ("keys", "initials"),
    [
        ("ab<Enter>", "AB"),
        ("<Enter>q<Enter>", "Q"),
        ("abcd<Enter>", "ABC"),
        ("a1/?é<Backspace>z<Enter>", "Z"),
        ("ab", "---"),
        ("a<Esc><Esc>", "---"),
    ],
)
def test_initials(keys, initials):
    player = challenger(f"P{ALL_HANDS}{keys}", "W" + "T" * 19)
    assert (player.board.scores, player.scene.over) == ([Score(initials, 525_00, "1986-05-01")], False)


def test_only_a_top_ten_score_is_asked_for_initials():
    player = challenger("", "W" + "T" * 19)
    for _ in range(10):
        player.board.enter(525_00)
    assert "initials" not in player.type(f"P{ALL_HANDS}").text
    assert "Challenge Over" in player.type("<Enter><Enter>").text
    assert "initials" in player.type(f"A P3{ALL_HANDS}").text


def test_a_stacked_shoe_is_practice():
    player = Player(f"P{ALL_HANDS}", challenge=True, shoe=ONE_WIN)
    assert (player.board.scores, "Practice: not recorded" in player.text, "record!" in player.text) == (
        [],
        True,
        False,
    )


@pytest.mark.parametrize("first", ["x", "<Click 1 1>"])
def test_a_kiosk_opens_on_the_challenge_and_keeps_a_score_that_is_walked_away_from(first):
    player = challenger(f"{first} P{ALL_HANDS} AB <Wait 71>", "W" + "T" * 19, kiosk=True)
    assert (player.session, player.board.scores) == (None, [Score("---", 525_00, "1986-05-01")])
    assert "Score Card" in player.type("x<Esc>").lines[0]


def test_leaving_during_the_last_hand_keeps_the_score():
    player = challenger(f"P{ALL_HANDS}<Wait 0.1>", "T" * 19 + "W")
    player.scene.leave()
    assert [score.cents for score in player.board.scores] == [525_00]


def test_the_chart_in_a_challenge_is_the_challenges():
    assert "over 2 hands" in Player("B5<Enter><Enter> <F7><Enter><Enter> <F5>").lines[0]


def test_a_last_dollar_can_still_be_bet():
    player = challenger("<Enter>".join("2554134") + "<Enter>", "WWWLLWW")
    assert "Money $1.00" in words(player)
    assert player.type("<Enter>").hands[-1].bets.total == 1_00


def test_making_an_ending_records_nothing():
    player = challenger("P<Enter>", "W")
    Ending(player.session.challenges.table.challenge, player.context, None, False, "", list)
    assert player.board.scores == []


@pytest.mark.parametrize("keys", ["<Wait 0>", "<Wait 0.2>x"])
def test_the_ending_waits_for_its_moment_or_a_key(keys):
    assert ("Challenge Over" in challenger(f"P{ALL_HANDS}<Wait 0> x{keys}").lines[0]) == keys.endswith("x")


def test_a_callers_initials_are_offered_and_the_first_letter_replaces_them():
    assert [
        challenger(f"P{ALL_HANDS}{keys}<Enter>", initials="ZD").board.scores[0].initials
        for keys in ("", "AB", "<Backspace>Y")
    ] == ["ZD", "AB", "ZY"]


def test_breaking_even_is_no_win_and_no_record():
    player = challenger(f"P{ALL_HANDS}")
    assert ("☼" in player.text, player.heard() in (Sound.RECORD, Sound.FANFARE)) == (False, False)


def test_the_totals_at_the_end_cover_every_challenge():
    player = challenger(f"P{ALL_HANDS}<Esc> A P<Enter>", "W")
    assert [totals.profit for totals in player.session.totals] == [0, 25_00, 25_00]
