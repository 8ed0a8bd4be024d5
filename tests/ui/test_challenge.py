"""The challenge, from its first key to its initials."""

import re

import pytest
from helpers import Player, rig_the_shuffle, run, shoe_for

from baccarat_dos.core import Bets, Side
from baccarat_dos.textmode.widgets import headline
from baccarat_dos.ui.contests.challenge.ending import ChallengeEnding
from baccarat_dos.ui.contests.challenge.money import short_money
from baccarat_dos.ui.contests.challenge.scores import Score
from baccarat_dos.ui.kiosk.posters import read_address
from baccarat_dos.ui.sounds import Sound
from baccarat_dos.ui.timing import NEVER

ALL_HANDS = "<Enter>" * 20
ONE_WIN = shoe_for("W" + "T" * 19)


def challenger(keys, results="", **options):
    rig_the_shuffle(shoe_for(results.ljust(20, "T")))
    return Player(keys, challenge=True, **options)


def words(player):
    return " ".join(player.text.replace("║", " ").split())


def shows_large(word, player):
    return all(line.strip() in player.text for line in headline(word))


def lit(player):
    return re.findall(r"► *(\S+?) *◄", player.text)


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
    assert player.board.scores == []
    assert "You went broke on hand 4, so there is no score." in player.text
    assert shows_large("BROKE", player)
    assert "top ten" not in player.text


def test_the_screen_always_has_the_money_the_hands_the_target_and_the_lesson():
    player = challenger("P<Enter> <Enter><Wait 0.3>", "WL")
    for expected in ("Money $525.00", "Hands left 19", "To beat $500.00", "Nearest to 9 wins"):
        assert expected in words(player)


@pytest.mark.parametrize(
    "key", ["<Enter>", "Q", "<Esc>", "<F1>", "<F2>", "/", "<Click 14 75>", "<Click 20 50>"]
)
def test_a_key_while_cards_are_dealt_only_finishes_the_hand(key):
    assert challenger(f"P <Enter><Wait 0.2> {key} P", "WW").lines == challenger("P <Enter> P", "WW").lines


def test_the_last_result_is_seen_before_the_ending():
    player = challenger(f"P{ALL_HANDS}<Wait 0> <Enter><Wait 2.4>", "T" * 19 + "W")
    assert player.message == "Player wins with a natural 9. You win $25.00."
    assert "Challenge Over" in player.type("<Wait 0.2>").lines[0]


def test_the_1986_table_waits_untouched_and_so_does_an_unfinished_challenge():
    player = Player("B7<Enter> <Enter> <F7> T<Enter><Enter> <Esc> <Enter>")
    assert player.lines[3:] == Player("B7<Enter> <Enter> <Enter>").lines[3:]
    assert "Hands left 18" in words(player.click("F7 Back to your challenge"))


def test_each_challenge_has_cards_that_no_other_table_gives_away():
    player = Player(f"B7<Enter> A20<Enter><Enter> <F7>1{ALL_HANDS}<Esc> A1{ALL_HANDS}")
    assert len({record.hand for record in player.hands}) == len(player.hands) == 60


@pytest.mark.parametrize(
    ("results", "verdict"),
    [
        ("W", "With average luck you would have $493.82. You did $31.18 better."),
        ("L", "With average luck you would have $493.82. You did $18.82 worse."),
        ("T", "With average luck you would have $493.82. You did $6.18 better."),
    ],
)
def test_the_ending_parts_luck_from_the_edge(results, verdict):
    assert verdict in words(challenger(f"P{ALL_HANDS}", results + "T" * 19))


def test_a_record_a_win_and_a_loss_are_told_apart():
    player, seen = challenger("", "T" * 19 + "W"), []
    for keys in ("P3", "P2", "P3", "B2"):
        player.type(f"<F7>{keys}{ALL_HANDS}")
        seen.append((player.heard(), "A new record!" in player.text, "☼" in player.text))
        player.type("A<Enter>")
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
        ("ab", "AB"),
        ("ab<Backspace><Backspace>", "---"),
        ("a<Esc><Esc>", "---"),
    ],
)
def test_initials(keys, initials):
    player = challenger(f"P{ALL_HANDS}{keys}", "W" + "T" * 19)
    assert (player.board.scores, player.scene.over) == (
        [Score(initials, 525_00, "1986-05-01", "12:00")],
        False,
    )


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
    assert (player.session, player.board.scores) == (None, [Score("AB", 525_00, "1986-05-01", "12:00")])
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
    ChallengeEnding(player.session.challenges.latest, player.context, list, print)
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
    assert [totals.profit for totals in player.session.record.totals] == [0, 25_00, 25_00]


@pytest.mark.parametrize(
    ("keys", "bets"),
    [
        ("B25<Enter><Enter>", [Bets(25_00)]),
        ("B100<Enter>", []),
        ("B100<Enter><Enter>", [Bets(100_00)]),
        ("P7<Enter><Enter>", [Bets(0, 7_00)]),
        ("$5<Enter><Enter>", [Bets(5_00)]),
        ("5 P 1<Enter>", [Bets(0, 5_00)]),
        ("5 ?Q 1<Enter>", [Bets(5_00)]),
        ("3B 15<Esc><Enter>", [Bets(50_00)]),
        ("3B 1.5<Enter><Enter>", [Bets(50_00)]),
        ("3B 201<Enter><Enter>", [Bets(50_00)]),
        ("3B 0<Enter><Enter>", [Bets(50_00)]),
        ("T26<Enter> B<Enter>", [Bets(25_00)]),
        ("<Click 9 48> <Click 9 72> <Enter>", [Bets(200_00)]),
        ("<Click 9 48> 5 <Enter>", [Bets(200_00)]),
        ("<Click 16 35> <Click 24 80>", [Bets(25_00)] * 2),
    ],
)
def test_one_digit_is_a_chip_and_more_are_an_amount(keys, bets):
    assert [record.bets for record in challenger(keys).hands] == bets


@pytest.mark.parametrize(
    ("keys", "bets"),
    [
        ("T", Bets(0, 0, 25_00)),
        ("5", Bets(200_00)),
        ("1<Wait 0>2<Wait 0><Enter>", Bets(12_00)),
        ("1<Wait 9>2", Bets(25_00)),
    ],
)
def test_a_bet_made_while_cards_are_coming_finishes_the_hand_and_holds_for_the_next(keys, bets):
    player = challenger(f"<Enter><Wait 0.2> {keys}<Wait 0>", "WW")
    assert len(player.hands) == 1
    assert [record.bets for record in player.type("<Wait 9><Enter>").hands] == [Bets(25_00), bets]


def test_an_amount_that_is_cancelled_leaves_the_chip_chosen_before_it():
    assert [each.bets for each in challenger("4B 7<Esc> <Enter>").hands] == [Bets(100_00)]


def test_while_the_last_hand_is_coming_there_is_no_next_to_bet_on():
    player = challenger("<Enter>" * 20 + "<Wait 0.2> P<Wait 0>")
    assert ("Hands left 0" in words(player), player.session.challenges.latest.player.side) == (
        True,
        Side.BANKER,
    )


def test_an_amount_that_is_half_typed_when_the_money_runs_out_is_dropped():
    player = challenger("P5<Enter><Enter> <Enter><Wait 0> 7<Wait 9>", "LLL")
    assert (player.session.view.prompt, "went broke on hand 3" in player.text) == (None, True)


@pytest.mark.parametrize(
    ("keys", "chosen"),
    [
        ("5T", ["Tie", "$25"]),
        ("5TP", ["Player", "$200"]),
        ("P5<Enter><Enter>", ["Player", "$100"]),
        ("7<Enter>", ["Banker"]),
    ],
)
def test_the_lit_chip_is_the_stake_that_will_be_bet(keys, chosen):
    assert lit(challenger(keys, "LL")) == chosen


@pytest.mark.parametrize(
    ("keys", "results", "large", "small"),
    [
        ("B5", "L", "+190", "You win $190.00."),
        ("P2", "L", "-25", "You lose $25.00."),
        ("B01<Enter>", "L", "+75¢", "You win $0.75."),
        ("P", "T", "TIE", "You break even."),
    ],
)
def test_each_result_is_shown_large(keys, results, large, small):
    player = challenger(f"{keys}<Enter>", results)
    assert [line[2:32].strip() for line in player.lines[12:17]] == [*map(str.strip, headline(large)), small]


@pytest.mark.parametrize(("results", "amounts"), [("W", [500, 566, 633, 700]), ("L", [500, 433, 366, 300])])
def test_the_money_counts_up_or_down(results, amounts):
    player = challenger("P5<Enter><Wait 1.76>", results)
    for amount in amounts:
        assert [line[2:32].strip() for line in player.lines[2:6]] == [*map(str.strip, headline(f"${amount}"))]
        player.type("<Wait 0.15>")
    assert player.type("<Wait 1.1>").scene.wait == NEVER


@pytest.mark.parametrize(("wins", "large"), [(0, "$500"), (3, "1100")])
def test_the_large_money_keeps_clear_of_its_frame(wins, large):
    player = challenger("P5" + "<Enter>" * wins, "W" * 20)
    assert shows_large(large, player)
    assert {line[:2] + line[32:34] for line in player.lines[2:6]} == {"║  ║"}


def test_every_amount_has_a_large_spelling_that_fits():
    assert max(len(headline(short_money(100 * whole))[0]) for whole in range(4_501)) == 30


def test_the_hands_are_marked_and_the_last_is_announced():
    player = challenger("P" + "<Enter>" * 7, "WLTWWLL")
    assert player.lines[9][:34] == "║ You    ▲▼=▲▲ ▼▼··· ····· ····· ║"
    assert "LAST HAND" not in player.type("<Enter>" * 11).text
    assert player.type("<Enter>").message == "Tie at natural 8. Your bet is returned. One hand left!"
    assert "LAST HAND" in player.lines[1]
    assert "LAST HAND" not in player.type("<Enter><Wait 2>").text


@pytest.mark.parametrize(("keys", "initials"), [("AB", "AB"), ("<Esc>B", "B"), ("<Enter>", "---")])
def test_the_key_that_dismisses_the_idle_warning_types_its_letter(keys, initials):
    player = challenger(f"x P{ALL_HANDS} <Wait 62> {keys} <Wait 71>", "W", kiosk=True)
    assert player.board.scores == [Score(initials, 525_00, "1986-05-01", "12:00")]


@pytest.mark.parametrize(
    ("keys", "bets"), [("25<Enter>", Bets(25_00)), ("T", Bets(50_00)), ("Q", Bets(50_00))]
)
def test_it_types_its_digit_too_but_gives_no_command(keys, bets):
    assert [each.bets for each in challenger(f"x 3B <Wait 62> {keys}<Enter>", kiosk=True).hands] == [bets]


def test_after_an_ending_the_1986_table_offers_the_way_back_and_a_prompt_or_page_hides_the_offer():
    player = challenger(f"P{ALL_HANDS}<Esc><Esc>")
    assert "waiting" not in player.text
    assert ["F7" in player.type(keys).lines[2] for keys in ("B", "<Esc>", "<F5>", "<Esc>")] == [
        False,
        True,
    ] * 2
    assert player.click("Back to your result").lines == challenger(f"P{ALL_HANDS}<Esc>").lines
    assert "Hands left 20" in words(player.type("<F7>"))


def test_new_game_in_a_challenge_starts_another_and_leaves_the_1986_table():
    player = Player("B7<Enter><Enter> <F7><Enter><Enter> /NY <Enter>")
    assert [totals.hands for totals in player.session.record.totals] == [1, 2, 1]
    assert player.hands[1].hand != player.hands[3].hand


def test_its_help_is_about_the_challenge_at_the_1986_limits():
    player = challenger("?", limits=(25_00, 1000_00))
    assert "Banker $1 to $200" in words(player)
    assert [player.type(page).lines[0].strip("╔═╗[] ") for page in "1234"] == [
        "The Challenge",
        "The Third Card",
        "The House Edge",
        "Who Made It",
    ]


def test_a_push_is_in_the_colour_of_neither_a_win_nor_a_loss():
    def colour_of_the_result(results):
        screen = Player("P<Enter>", challenge=True, shoe=shoe_for(results)).screen
        return screen.memory[2 * (80 * 13 + 17) + 1]

    assert [colour_of_the_result(results) for results in "WLT"] == [0x0A, 0x0C, 0x07]


@pytest.mark.parametrize(("wait", "bet"), [(2, Bets(35_00)), (2.01, Bets(200_00)), (30, Bets(200_00))])
def test_digits_make_an_amount_only_within_two_seconds(wait, bet):
    assert challenger(f"<Wait 9> 3<Wait {wait}>5<Enter><Enter>").hands[0].bets == bet


@pytest.mark.parametrize(
    ("keys", "asks"),
    [
        ("", False),
        ("<Enter>", True),
        ("<Enter><Esc>", True),
        ("<Enter><Esc>S", True),
        (f"{ALL_HANDS}<Esc>", False),
    ],
)
def test_q_asks_before_it_ends_a_challenge_that_is_under_way(keys, asks):
    player = challenger(f"{keys} Q")
    assert (player.scene.over, player.message == "Quit?") == (not asks, asks)
    assert player.type("Y").scene.over


def test_but_not_in_a_replay():
    printed = run("replay", "<Enter> Q <Enter>", "--challenge").stdout
    assert (re.search(r"Hands left +(\d+)", printed)[1], "Quit?" in printed) == ("19", False)


@pytest.mark.parametrize(
    ("table", "keys", "to_beat"),
    [
        ([300], "", 500),
        ([900, 300], "", 500),
        ([900, 600], "P<Enter>", 600),
        ([900, 510], "P<Enter>", 900),
        ([510], "P<Enter>", 510),
        ([*range(1000, 600, -40)], "", 640),
        ([*range(490, 390, -10)], "B<Enter>", 500),
    ],
)
def test_to_beat_is_the_next_place_up_and_never_under_500(table, keys, to_beat):
    player = challenger("", "W")
    for dollars in table:
        player.board.enter(100 * dollars)
    assert f"To beat ${to_beat}.00" in words(player.type(f"2{keys}"))


@pytest.mark.parametrize(
    ("options", "offered"),
    [({}, True), ({"kiosk": True}, False), ({"kiosk": True, "url": read_address("example.org")}, True)],
)
def test_share_is_offered_only_where_it_is_of_use(options, offered):
    player = challenger(f"<Click 1 1> {ALL_HANDS}<Esc>", **options)
    assert ("Share" in player.text, "Share" in player.type("?").text) == (offered, offered)
