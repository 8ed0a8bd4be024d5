"""The tournament, from choosing the seats to the rematch."""

import json
import re
from random import Random

import pytest
from helpers import Player, cents, new_host, read_log, rig_the_shuffle, run, shoe_for
from tabs import Page

from baccarat_dos.core import Bets, Side, Table
from baccarat_dos.textmode.monitors import MONITORS
from baccarat_dos.textmode.screen import REVERSE
from baccarat_dos.textmode.widgets import headline
from baccarat_dos.ui.contests.rules import Bet, Who
from baccarat_dos.ui.contests.tournament.computers import COMPUTERS, InView, Opponent, shark
from baccarat_dos.ui.contests.tournament.rules import Tournament
from baccarat_dos.ui.context import Capabilities
from baccarat_dos.ui.sounds import Sound
from tools.benchmark.tournament import OTHERS, STEADY, share_won

TWO = "2C N ANN<Enter> BOB<Enter> <Enter>"
BANKER, PLAYER = Side.BANKER, Side.PLAYER


def at_a_table(keys, results="", **options):
    """In `results`, W is a win for Player and L one for Banker. The rest are ties."""
    return Player(keys, tournament=True, shoe=shoe_for(results.ljust(10, "T")), **options)


def words(player):
    return " ".join(player.text.replace("║", " ").split())


def seats(player):
    """The three lines of each seat."""
    lines = [" ".join(line[1:33].split()) for line in player.lines]
    return [lines[top : top + 3] for top in (7, 11, 15, 19) if lines[top]]


def names_at(player):
    return [re.fullmatch(r"\d\w\w (.+) \$.*", heading)[1] for heading, _, _ in seats(player)]


def whose_turn(player):
    return player.lines[5][1:33].strip().removesuffix(" to bet")


@pytest.mark.parametrize(
    ("keys", "people", "computers"),
    [
        ("", 1, 3),
        ("2", 2, 2),
        ("3", 3, 1),
        ("4", 4, 0),
        ("C", 1, 1),
        ("2C", 2, 0),
        ("C3", 3, 0),
        ("CC", 1, 3),
    ],
)
def test_computers_fill_the_table_the_shark_first(keys, people, computers):
    names = names_at(at_a_table(f"{keys}<Enter>"))
    assert names[:people] == [f"Seat {seat + 1}" for seat in range(people)]
    assert (len(set(names)), names[people : people + 1]) == (people + computers, ["Shark"][:computers])
    assert set(names[people:]) <= set(COMPUTERS)


def test_each_of_the_four_systems_gets_its_turn_at_a_table():
    seen = "".join(Player(tournament=True, seed=seed).text for seed in range(9))
    assert [name for name in COMPUTERS if name not in seen] == []


def test_names_may_be_skipped_erased_and_not_repeated():
    player = at_a_table("4N abcd<Backspace>z<Enter> <Enter> abz<Enter>")
    assert player.message == "ABZ has a seat already. Choose other letters."
    player.type("abq<Enter> xy<Esc> <Enter>")
    assert names_at(player) == ["ABZ", "Seat 2", "ABQ", "Seat 4"]


@pytest.mark.parametrize(
    "options", [{}, {"tournament": True, "kiosk": True}, {"challenge": True, "kiosk": True}]
)
def test_the_ways_in(options):
    keys = "xF" if "challenge" in options else "x" if options else "/A"
    assert "How many people are playing?" in Player(keys, **options).text
    assert Page("?tournament").words["line"] == "How many people are playing?"


def test_only_a_kiosks_challenge_offers_it_at_its_table_and_its_ending():
    ending = "<Enter>" * 20 + "<Esc>"
    for keys in ("", ending):
        assert "Friends" not in Player(keys, challenge=True).text
        assert "Choose the Seats" in Player(f"x{keys}", challenge=True, kiosk=True).click("Friends").text


def test_a_hand_shows_each_seats_bet_then_its_money_and_place_and_who_gained():
    player = at_a_table(f"{TWO} P3<Enter>", "WL")
    assert seats(player) == [
        ["1st ANN $500.00", "Level Bets first", "Bets $50 on Player"],
        ["1st BOB $500.00", "Level", ""],
    ]
    assert seats(player.type("<Enter>")) == [
        ["1st ANN $550.00", "$75 ahead", "Had $50 on Player +$50"],
        ["2nd BOB $475.00", "$75 behind Bets first", "Had $25 on Banker -$25"],
    ]
    assert (player.message, player.heard()) == (
        "Player wins with a natural 9. ANN gains. ANN takes the lead.",
        Sound.WIN,
    )
    assert (
        player.type("120<Enter><Enter> <Enter>").message
        == "Banker wins with a natural 9. BOB gains. BOB takes the lead."
    )
    assert player.type("<Enter><Enter>").message == "Tie at natural 8. Nobody gains."


def test_whose_turn_it_is_shows_large_and_lit_in_monochrome():
    player = at_a_table(f"{TWO}<Enter>", monitor=MONITORS["green"])
    assert [line[1:33].strip() for line in player.lines[1:5]] == [line.strip() for line in headline("BOB")]
    lit = [row for row in range(24) if player.screen.memory[160 * row + 2 * 10 + 1] == REVERSE]
    assert lit == [1, 2, 3, 4, 5, 11]


def test_the_marker_moves_on_and_the_last_hand_goes_by_the_money():
    player = at_a_table("3C<Enter>", "W")
    turns = []
    for turn in range(30):
        turns.append(whose_turn(player)[-1])
        if turn == 27:
            assert (player.message, "LAST HAND" in player.text) == (
                "Tie at natural 8. Nobody gains. Last hand!",
                True,
            )
            assert "Seat 3 leads Seat 1 by $50." in player.text
        if turn == 28:
            assert player.message == "Last hand! Seat 1 is $50 behind Seat 3."
        player.type("P<Enter>" if turn == 2 else "<Enter>")
    assert " ".join(re.findall("...", "".join(turns))) == "123 231 312 " * 3 + "312"


def play_at_random(player, random, people):
    """Makes any bets, and works out on paper what each seat must have. It returns that, and the hands."""
    money, hands, bets = [500_00] * people, 0, {}
    while "Tournament Over" not in player.text:
        seat = int(whose_turn(player)[-1]) - 1
        side, chip = random.choice("BBPPT"), random.choice([1, 3, 5, 5, 5])
        stake = min([5, 25, 50, 100, 200][chip - 1], 25 if side == "T" else 200, money[seat] // 100) * 100
        assert (seat not in bets, stake > 0) == (True, True)
        bets[seat] = side, stake
        player.type(f"{side}{chip}<Enter>")
        if len(player.hands) > hands:
            assert len(bets) == sum(each >= 100 for each in money)
            winner = player.hands[hands].winner.label[0]
            assert player.hands[hands].bets.total == bets.get(0, ("", 0))[1]
            for each, (side, stake) in bets.items():
                won = {"B": stake - max(25, stake // 20), "P": stake, "T": 8 * stake}[side]
                money[each] += won if side == winner else 0 if winner == "T" else -stake
            hands, bets = hands + 1, {}
    return money, hands


@pytest.mark.parametrize("seed", range(24))
def test_any_tournament_ends_as_worked_out_on_paper(seed):
    people = 2 + seed % 3
    player = Player(f"{people}C<Enter>", tournament=True, seed=seed)
    money, hands = play_at_random(player, Random(seed), people)
    assert [cents(each.replace(",", "")) for each in re.findall(r"\$(\S+)", player.lines[20])] == money
    winners = [f"Seat {seat + 1}" for seat in range(people) if money[seat] == max(money)]
    assert re.findall(r"Seat \d", player.lines[5]) == winners
    assert (hands < 10) == ("only one seat had money left" in player.text)
    assert hands == 10 or sum(each >= 100 for each in money) < 2
    assert player.board.scores == []


def test_it_ends_when_no_person_is_left():
    player = at_a_table("<Enter> 5<Enter><Enter><Enter>", "WWW")
    assert "It ended after hand 3, since no person had money left." in player.text
    assert player.heard() is not Sound.FANFARE


def test_level_leaders_share_the_win_and_a_rematch_keeps_the_seats_and_the_tally():
    player = at_a_table(TWO + "<Enter>" * 20, "W")
    assert ("ANN and BOB share the win, with $475.00." in player.text, player.heard()) == (
        True,
        Sound.FANFARE,
    )
    assert player.type("<Enter>").lines[24].split()[:3] == ["Rematch", "New", "seats"]
    player.type("R P" + "<Enter>" * 20)
    assert ("ANN wins with $525.00." in player.text, "Wins so far. ANN: 2, BOB: 1" in words(player)) == (
        True,
        True,
    )
    assert [line[1:79].strip() for line in player.lines[1:5]] == [
        line.strip() for line in headline("ANN WINS")
    ]
    assert "ANN: 1, BOB: 1" in player.type("N" + "<Enter>" * 21).text


def test_each_tournament_has_cards_of_its_own():
    player = Player(f"2C{'<Enter>' * 21} R{'<Enter>' * 20} <F7>{'<Enter>' * 10}", tournament=True)
    assert len({record.hand for record in player.hands}) == 30


def test_the_chart_has_a_bar_for_each_seat_and_hand():
    player = at_a_table(f"{TWO} P5<Enter> 5<Enter> <Enter><Enter> <F5>", "WW")
    columns = ["".join(line[column] for line in player.lines[8:18]) for column in range(10, 79)]
    halves = [2 * each.count("█") + each.count("▄") for each in columns if each.strip()]
    assert (halves, player.lines[9].split()[1]) == ([10, 14, 18, 10, 6, 2], "$800_")


def test_computers_bet_in_their_own_time_and_a_quick_key_is_not_lost():
    player = at_a_table("<Enter> <Enter><Wait 1.1>", "W")
    assert (whose_turn(player), "Shark is betting" in player.text) == ("", True)
    assert seats(player.type("<Wait 0.2>"))[1][2] == "Bets $50 on Player"
    assert "$25 on Player" in player.type("P<Wait 0>").lines[11]
    assert (whose_turn(player), len(player.hands)) == ("Seat 1", 1)


@pytest.mark.parametrize(
    ("name", "stakes"),
    [
        ("Martingale", [50, 100, 100, 200, 50]),
        ("D'Alembert", [50, 100, 100, 150, 100]),
        ("Best Bet", [50, 50, 50, 50, 100]),
        ("Thirty-One", [50, 50, 50, 50, 100]),
    ],
)
def test_a_system_plays_with_a_50_dollar_unit(name, stakes):
    winners = [BANKER, Side.TIE, BANKER, PLAYER]
    bets = [COMPUTERS[name](InView(500_00, [], winners[:hand])).bet for hand in range(5)]
    assert bets == [Bet(PLAYER, 100 * stake) for stake in stakes]


@pytest.mark.parametrize(
    ("name", "money", "winners", "tactic"),
    [
        ("Martingale", 500_00, [], ""),
        ("Martingale", 450_00, [BANKER], "doubles after a loss"),
        ("Martingale", 450_00, [BANKER, Side.TIE], ""),
        ("Martingale", 550_00, [BANKER, PLAYER], "drops to $50"),
        ("Martingale", 150_00, [BANKER, BANKER], "goes for broke"),
        ("D'Alembert", 450_00, [BANKER], "raises after a loss"),
        ("Best Bet", 550_00, [PLAYER], "raises after a win"),
    ],
)
def test_a_system_says_why_its_stake_has_changed(name, money, winners, tactic):
    assert COMPUTERS[name](InView(money, [], winners)).tactic == tactic


@pytest.mark.parametrize(
    ("money", "has_bet", "bet", "tactic"),
    [
        (601_00, True, Bet(PLAYER, 25_00), "copies ANN"),
        (601_00, False, Bet(PLAYER, 25_00), "copies ANN's last bet"),
        (600_00, True, Bet(BANKER, 50_00), "bets against ANN"),
        (500_00, True, Bet(BANKER, 100_00), "bets against ANN"),
        (500_00, False, Bet(BANKER, 100_00), "chases ANN"),
        (300_00, True, Bet(BANKER, 200_00), "goes for broke"),
    ],
)
def test_the_shark_copies_when_ahead_and_opposes_when_behind(money, has_bet, bet, tactic):
    opponents = [
        Opponent("BOB", 200_00, Bet(BANKER, 50_00), has_bet=True),
        Opponent("ANN", 600_00, Bet(PLAYER, 25_00), has_bet),
    ]
    assert shark(InView(money, opponents, [])) == (bet, tactic)


@pytest.mark.parametrize(("people", "whom"), [(["ANN"], "you"), (["ANN", "BOB"], "ANN")])
def test_the_shark_calls_someone_alone_you(people, whom):
    line_up = [*(Who(name, is_person=True) for name in people), Who("Shark", is_person=False)]
    tournament = Tournament(Table(Random(1)), 1, line_up)
    for _ in people:
        tournament.place_bet()
    assert shark(tournament.seen_by(tournament.turn)).tactic == f"bets against {whom}"


def test_a_tactic_has_at_most_28_characters():
    rival = Opponent(max(COMPUTERS, key=len), 500_00, Bet(PLAYER, 25_00), has_bet=False)
    assert len(shark(InView(600_00, [rival], [])).tactic) <= 28


def test_the_shark_beats_steady_bets():
    assert [share_won([steady, shark], 1, 150) > 2 / 3 for steady in STEADY.values()] == [True, True]
    sharks, *steadies = (share_won([each, *OTHERS], 0, 400) for each in (shark, *STEADY.values()))
    assert sharks > max(steadies)


def test_the_cards_are_the_same_whoever_sits_down():
    alone, four = (
        Player(keys, tournament=True) for keys in ("<Enter>1" + "<Enter>" * 3, "4" + "<Enter>" * 13)
    )
    assert [each.hand for each in alone.hands] == [each.hand for each in four.hands] != []


def test_only_someone_alone_at_a_table_must_bet():
    table = Table(Random(1))
    table.dealer.take_bet(table.add_seat(), Bets(5_00))
    assert table.play().bets == Bets()


def test_it_waits_while_it_is_put_away_and_q_asks():
    player = at_a_table(f"{TWO} P3<Enter>")
    before = player.lines[:24]
    assert player.type("<Esc>").message == "This is the 1986 table. Your tournament is waiting."
    assert player.type("Q").message == "Quit?"
    assert player.type("N").click("Back to your tournament").type("P B").lines[:24] == before
    assert player.type("<F7> /A").lines[:24] == before
    assert (player.type("Q").message, player.type("Y").scene.over) == ("Quit?", True)


def test_a_mouse_and_a_gamepad_play_it():
    player = (
        at_a_table("").click("[   2   ]").click("Computer").click("Starts").click("$100").click("Enter Bets")
    )
    for _ in range(2):
        player.driver.choose()
    assert [bet for _, _, bet in seats(player)] == ["Bets $100 on Banker", "Bets $25 on Banker"]


def test_help_teaches_the_two_tactics():
    text = at_a_table("<Enter>?").text
    assert ("Ahead? Copy." in text, "Behind? Oppose." in text) == (True, True)


def test_a_kiosk_logs_it_and_report_counts_it(tmp_path):
    keys = f"x 2C<Enter> P3{'<Enter>' * 20} Q  x <Esc> B5<Enter><Enter> Q"
    run("replay", keys, "--kiosk", "--tournament", "--seed=7", "--log-dir", tmp_path)
    visits = [row.split(",")[2:4] for row in (tmp_path / "visits.csv").read_text().splitlines()[1:]]
    assert visits == [["tournament", "10"], ["table", "1"]]
    assert json.loads(run("report", tmp_path, "--json").stdout)["days"][0]["tournament_visits"] == 1
    assert re.findall(r"Tournament visits +(\d)", run("report", tmp_path).stdout) == ["1", "1"]


def test_the_log_has_every_hand_with_the_first_persons_bet_even_once_they_are_out(tmp_path):
    (tmp_path / "shoe").write_text(shoe_for("L" * 10))
    run("replay", "3C<Enter> P5" + "<Enter>" * 23, "--tournament", "--shoe=shoe", "--log=log", cwd=tmp_path)
    assert [row["player_bet"] for row in read_log(tmp_path / "log")] == ["200", "200", "100", *"0" * 7]


@pytest.mark.parametrize("seed", range(4))
def test_the_site_resumes_it_after_every_key(seed):
    random = Random(seed)
    start = ["<Enter>", "2NA<Enter>B<Enter><Enter>", "4<Enter>", "3C<Enter>"][seed]
    kept_open, other = (Page("?tournament").play(start) for _ in range(2))
    for _ in range(45):
        ended = "Tournament Over" in kept_open.words["lines"][0]
        key = "R" if ended else random.choice(["P", "B", "P5", "B1", "<Esc>/A", *["<Enter>"] * 9])
        other = Page("?tournament", other.play(key).stored, seed=99)
        assert other.picture() == kept_open.play(key).picture()


def test_a_last_hand_that_a_reload_finishes_is_counted_once():
    rig_the_shuffle(shoe_for("T" * 10))
    page = Page("?tournament").play("2C" + "<Enter>" * 20).tap("Bet")
    for _ in range(2):
        page = Page("?tournament", page.stored).press("x")
        assert "Seat 1: 1, Seat 2: 1" in page.words["lines"][22]


def test_a_phone_shows_whose_turn_it_is_and_every_bet_and_a_double_tap_bets_for_one_seat():
    page = Page("?tournament", keyboard=False).tap("2", "Start", "Player", "Bet").tap("Bet", after=0.2)
    assert list(page.figures.items())[:4] == [
        ("To bet", "Seat 2"),
        ("Seat 1 $25 P", "$500.00"),
        ("Seat 2", "$500.00"),
        ("Hands left", "10"),
    ]
    assert page.words["prose"][0] == "Seat 2 is level with 3 others."
    on_a_phone = at_a_table("<Enter>", host=new_host(capabilities=Capabilities(keyboard=False)))
    assert on_a_phone.message.endswith("Pick a bet, then tap Bet.")


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ("", "ANN BOB"),
        ("3 N<Enter><Enter>CY<Enter>", "ANN BOB CY"),
        ("N<Esc>", "ANN BOB"),
        ("NBOB<Enter><Esc>", "BOB Seat 2"),
    ],
)
def test_new_seats_start_from_the_old(keys, names):
    player = at_a_table(f"{TWO}{'<Enter>' * 20} N {keys} <Enter>")
    assert " ".join(names_at(player)) == names


def test_q_asks_before_it_ends_a_tally_and_the_totals_say_whose_they_are():
    player = at_a_table(f"{TWO}{'<Enter>' * 20} R Q")
    assert player.message == "Quit?"
    note = "For a tournament, the totals include only the first seat's bets."
    assert (player.scene.summary().splitlines()[-1], note in Player().scene.summary()) == (note, False)
    at_dos = at_a_table(f"baccarat<Enter> {TWO}<Enter><Enter> QY", dos=True)
    assert (note in at_dos.text, note in at_dos.type("baccarat<Enter>Q").scene.summary()) == (True, True)


def test_a_fourth_letter_is_refused():
    player = at_a_table("N abcd")
    assert (player.message, player.heard()) == ("Type up to three letters, then Enter.", Sound.BEEP)


def test_skipping_a_name_that_is_half_typed_keeps_the_old_one():
    player = at_a_table("2C N ann<Enter> bob<Enter> N <Enter> j")
    assert ("Who is playing?" in player.text, "How many" in player.text) == (True, False)
    player.type("<Esc> <Enter>")
    assert names_at(player) == ["ANN", "BOB"]


def test_new_seats_say_that_the_tally_starts_again():
    player = at_a_table(f"{TWO}{'<Enter>' * 20} N")
    assert player.message == "With new seats, the count of wins starts again. U undoes this."


@pytest.mark.parametrize(("people", "whom"), [(2, "Seat 2"), (3, "2 others"), (4, "3 others")])
def test_a_seat_is_told_how_many_it_is_level_with(people, whom):
    assert f"Seat 1 is level with {whom}." in at_a_table(f"{people}C<Enter>").text


def test_a_seat_that_goes_out_is_announced_once_and_then_shown_as_out():
    player = at_a_table("3C<Enter> 5" + "<Enter>" * 9 + "<Wait 2>", "WWW")
    assert player.lines[5][1:33].strip() == "Seat 1 is out."
    assert player.message == "Player wins with a natural 9. Nobody gains. Seat 1 is out."
    assert [place for _, place, _ in seats(player)] == ["Out: no money left", "Level Bets first", "Level"]
    assert "is out" not in player.type("<Enter><Enter><Wait 2>").text


def test_a_hand_ends_with_the_luckiest_persons_result_in_large_type():
    player = at_a_table(f"{TWO} <Enter> P4<Enter><Wait 2>", "W")
    banner = [line[1:33].strip() for line in player.lines[1:6]]
    assert banner == [*map(str.strip, headline("+100")), "BOB wins $100."]
    assert whose_turn(player.type("<Wait 2>")) == "BOB"


def test_the_shark_says_what_it_did():
    player = at_a_table("C<Enter> <Enter><Wait 1.3>", "W")
    assert (seats(player)[1][1], "The Shark bets against you." in player.screen.prose) == (
        "Bets against you",
        True,
    )
    assert "The Shark bets against you." in player.type("<Wait 0.9>").text
    assert seats(player.type("<Wait 9>"))[1][1] == "Copies your last bet"


def test_a_tap_copies_a_bet_that_no_chip_could():
    page = Page("?tournament", keyboard=False).play("2C<Enter>")
    assert not page.buttons["Same as the leader"]["key"]
    page.play("P114<Enter><Enter>").tap("Same as Seat 1")
    assert page.words["line"] == "Seat 2: $114 on Player. Tap Bet."
    player = at_a_table(f"{TWO} <Enter> P<Enter> T7<Enter><Enter>", "W")
    assert player.click("Same as the leader").message == "ANN: $7 on Tie. Enter places it."


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ("/A<Enter><Enter> Q", "Your tournament will end."),
        ("/A<Enter><Enter> <Esc> Q", "Your tournament will end."),
        ("/A<Enter><Enter> <F7><Enter> Q", "Your challenge and tournament will end."),
        ("/A<Enter><Enter> <F7><Enter> /N", "Your challenge will end."),
        ("/A<Enter><Enter> <Esc> /N", "Your bets, totals and chart will be lost."),
    ],
)
def test_the_question_before_quitting_names_what_will_end(keys, warning):
    assert warning in Player(keys).text


def test_after_a_reload_it_says_how_the_hand_that_was_being_dealt_ended():
    rig_the_shuffle(shoe_for("W" * 10))
    page = Page("?tournament").play("2C<Enter> P<Enter>").tap("Bet")
    assert Page("?tournament", page.stored).words["line"].endswith("Seat 1 gains. Seat 1 takes the lead.")


def test_someone_alone_is_called_you_and_a_result_keeps_its_own_hands_number():
    player = at_a_table("C<Enter>", "W")
    assert [line[1:33].strip() for line in player.lines[1:5]] == [*map(str.strip, headline("YOU"))]
    assert "Hand 1 of 10" in player.type("<Enter><Wait 3.1>").lines[0]
    assert (player.lines[5][1:33].strip(), "Hand 2 of" in player.type("<Wait 9>").text) == (
        "Seat 1 loses $25.",
        True,
    )


def test_while_a_computer_bets_the_box_stays_and_the_line_keeps_the_persons_bet():
    player = at_a_table("C<Enter> <Enter><Wait 0.1>")
    assert ("[ Bets ]" in player.text, player.message) == (True, "Seat 1 bets $25 on Banker.")
