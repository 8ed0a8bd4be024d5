"""The cards' faces, and how they are dealt in the contests."""

import pytest
from helpers import Player, new_host, rig_the_shuffle

from baccarat_dos.core.cards import PACK, SUIT_SYMBOLS
from baccarat_dos.textmode.widgets import headline
from baccarat_dos.ui.context import Capabilities
from baccarat_dos.ui.settings import Pace
from baccarat_dos.ui.sounds import Sound

NATURAL = "9S 2H KC 5D"
BOTH_STAND = "6S 7H KC QD"
PLAYER_DRAWS = "2S 7H 3C KD 9H"
BANKER_DRAWS = "6S 2H KC 3D 4C"
BOTH_DRAW = "AS 2H JC KD QH 3S"
HANDS = [NATURAL, BOTH_STAND, PLAYER_DRAWS, BANKER_DRAWS, BOTH_DRAW]
SLOW_LINE = new_host(capabilities=Capabilities(animates=False))


def dealing(cards, keys="<Enter><Wait 0>", **options):
    rig_the_shuffle(cards)
    return Player(keys, challenge=True, **options)


def small_face(player):
    return [line[36:41] for line in player.lines[16:21]]


def large_card(player, top, place):
    left = 36 + 12 * place
    return [line[left : left + 11] for line in player.lines[top : top + 8]]


def seconds_until_settled(player):
    seconds = 0.0
    while not player.hands:
        seconds += player.scene.wait
        player.driver.tick(player.scene.wait)
    return seconds


def test_every_card_has_its_own_face_with_its_rank_and_its_number_of_pips():
    faces = set()
    for card in PACK:
        player = dealing(f"{card} 9 K K", "<Enter><Wait 1>")
        large = large_card(player, 1, 0)
        small = small_face(player.type("<Wait 9>"))
        assert (small[0].startswith(card.rank), small[-1].endswith(card.rank)) == (True, True)
        if card.rank.isdigit():
            pips = ["".join(face).count(SUIT_SYMBOLS[card.suit]) for face in (small, large)]
            assert pips == [int(card.rank)] * 2
        if card.rank != "10":
            assert [row.strip() for row in large[:4]] == [
                row.strip() for row in headline(card.rank, lowered=True)
            ]
        faces |= {"".join(small[1:4]), "".join(large[4:])}
    assert len(faces) == 2 * len(PACK)


def test_three_cards_each_stay_inside_the_1986_hand_boxes():
    lines = Player("B5<Enter><Enter>", shoe=BOTH_DRAW).lines
    assert {line[34] + line[56:58] + line[79] for line in lines[16:23]} == {"║║║║"}


@pytest.mark.parametrize("hints", [True, False])
def test_with_hints_a_keyboard_player_sees_how_the_cards_count_and_why_they_were_drawn(hints):
    text = Player("B5<Enter><Enter>", shoe=BOTH_DRAW, hints=hints).text
    assert ["A+J+Q counts 1" in text, "Player drew on 1; Banker drew on 2" in text] == [hints, hints]


def test_a_card_slides_from_the_shoe_and_lands_face_down():
    player, lefts = dealing(NATURAL), []
    for _ in range(5):
        lefts.append(min(line.index("┌") for line in player.lines if "┌" in line))
        player.type("<Wait 0.03>")
    assert (lefts == sorted(set(lefts), reverse=True), lefts[0] > 60) == (True, True)
    assert (large_card(player, 1, 0)[1], player.heard()) == ("│▒▒▒▒▒▒▒▒▒│", Sound.CARD)


@pytest.mark.parametrize(
    ("cards", "top", "place"),
    [(NATURAL, 15, 1), (PLAYER_DRAWS, 1, 2), (BANKER_DRAWS, 15, 2), (BOTH_DRAW, 15, 2)],
)
def test_the_last_card_is_held_and_turned_slowly_and_nothing_gives_it_away(cards, top, place):
    player, looks = dealing(cards), []
    while not player.hands:
        looks.append(large_card(player, top, place)[1])
        if "▒" in looks[-1]:
            rank = cards.split()[-1][:-1]
            assert f"+{rank} counts" not in player.lines[top - 1]
            assert "wins" not in player.message
        player.type("<Wait 0.03>")
    lying = "│▒▒▒▒▒▒▒▒▒│"
    widths = [len(look.strip()) for look in looks[looks.index(lying) :]]
    assert looks.count(lying) >= 8
    assert sum(width < 9 for width in widths if width) >= 5


@pytest.mark.parametrize("cards", HANDS)
def test_a_hand_takes_at_most_a_second_more_than_at_the_1986_table_and_follows_the_pace(cards):
    plain = seconds_until_settled(Player("B5<Enter><Enter><Wait 0>", shoe=cards))
    relaxed, normal, brisk = (seconds_until_settled(dealing(cards, pace=pace)) for pace in Pace)
    assert plain < normal <= plain + 1
    assert brisk < 0.6 * normal < 0.3 * relaxed


@pytest.mark.parametrize(
    ("cards", "word", "lit"),
    [(NATURAL, "WINS ↑", (1, 0)), (BOTH_STAND, "WINS ↓", (0, 4)), ("8 8 K K", "TIE", (1, 4))],
)
def test_the_winner_is_named_in_large_type_and_the_loser_goes_dark(cards, word, lit):
    player = dealing(cards, "<Enter><Wait 2.5>")
    for part in word.split():
        large = headline(part)
        assert [row in line for row, line in zip(large, player.lines[10:14], strict=True)] == [True] * 4
    assert tuple(player.screen.memory[2 * (80 * row + 35) + 1] >> 4 for row in (1, 15)) == lit
    assert "[ Your Bet ]" in player.type("<Wait 1.5>").text


@pytest.mark.parametrize("key", ["x", "<Enter>", "<Esc>", "P", "<F2>", "<Click 1 1>"])
def test_any_key_finishes_the_hand_as_the_screen_says(key):
    player = dealing(BOTH_DRAW, "<Enter><Wait 0.7>")
    assert "Any key finishes the hand." in player.text
    assert len(player.type(f"{key}<Wait 0>").hands) == 1


@pytest.mark.parametrize("press", ["<Enter>", "<Click 12 76>"])
def test_the_next_hand_need_not_wait_for_the_large_result_to_go(press):
    player = dealing(f"{NATURAL} " * 2, "<Enter><Wait 2>")
    assert (player.lines[11][73:].strip(), player.type(f"{press}<Wait 0>").message) == ("Enter", "Dealing")


@pytest.mark.parametrize("keys", ["<F7><Enter>", "/A2C<Enter><Enter><Enter>", "B5<Enter><Enter>"])
def test_a_slow_line_gets_four_small_cards_at_once(keys):
    player = Player(f"{keys}<Wait 0>", host=SLOW_LINE, shoe=NATURAL)
    assert (player.text.count("▐"), "natural 9" in player.message) == (20, True)
    assert not player.type("<Wait 0.41>").scene.busy


def test_the_1986_table_and_its_runs_have_no_moving_cards():
    player = Player("B5<Enter> A3<Enter><Enter><Wait 0>")
    while player.scene.busy:
        assert ("┌" in player.text, "[ Players Hand ]" in player.text) == (False, True)
        player.type("<Wait 0.05>")


@pytest.mark.parametrize(("side", "rows"), [("P", [6]), ("B", [16]), ("T", [])])
@pytest.mark.parametrize("seconds", [0.9, 2.5])
def test_the_hand_that_you_bet_on_is_marked(side, rows, seconds):
    lines = dealing(NATURAL, f"{side}<Enter><Wait {seconds}>").lines
    assert [row for row, line in enumerate(lines) if "Your" in line[72:]] == rows
