"""A press that was meant for one screen does not act on the next, and what it could lose can be had back."""

import re
from random import Random

import pytest
from helpers import Player, rig_the_shuffle, shoe_for
from tabs import CHALLENGE, Page

ALL_HANDS = "<Enter>" * 20


def bets_placed(driver):
    tournament = driver.scene.visit.games.contest_in_view.latest
    return sum(len(contestant.bets) for contestant in tournament.contestants if contestant.is_person)


def click_bet(driver):
    driver.click_by_hand((11, 66))


WAYS_TO_BET = {
    "key": lambda driver: driver.press_by_hand("Enter"),
    "click": click_bet,
    "button": lambda driver: driver.tap("Enter"),
    "gamepad": lambda driver: driver.choose(),
}


def is_waiting(driver):
    return driver.scene.view.is_waiting


def pass_time(driver, seconds):
    """Returns how long ago the turn last passed by itself."""
    end, passed_at = driver.now + seconds, -99
    while driver.now < end:
        was_waiting = is_waiting(driver)
        driver.advance(min(end, driver.now + 0.01))
        if was_waiting and not is_waiting(driver):
            passed_at = driver.now
    return driver.now - passed_at


@pytest.mark.parametrize("way", WAYS_TO_BET)
@pytest.mark.parametrize("seats", ["1", "2", "2C", "3", "4"])
def test_a_burst_of_presses_places_one_bet_if_it_began_on_a_settled_turn_and_otherwise_none(seats, way):
    random = Random(f"{seats} {way}")
    player = Player(f"{seats}<Enter>", tournament=True)
    driver = player.driver
    driver.advance(0.0)
    if way == "gamepad":
        driver.choose()  # which only shows the highlight
    while "Hand 10 of" not in player.text:
        since_the_turn_came = pass_time(driver, random.uniform(0.41, 2.5))
        if way == "click" and driver.scene.busy and not is_waiting(driver):
            continue  # the large cards hide the button
        is_deliberate = not is_waiting(driver) and since_the_turn_came >= 0.4
        before = bets_placed(driver)
        for _ in range(random.randint(1, 6)):
            WAYS_TO_BET[way](driver)
            pass_time(driver, random.uniform(0.03, 0.39))
        assert bets_placed(driver) - before == is_deliberate


def test_someone_quick_who_chooses_a_bet_first_loses_no_key():
    page = Page("?tournament").play("2C<Enter>").press("P", "3", "Enter", "T", "1", "Enter")
    assert list(page.figures)[1:3] == ["Seat 1 $50 P", "Seat 2 $5 T"]


def test_at_the_1986_table_every_enter_deals():
    assert Page().press(*"B25", *["Enter"] * 6).settle().figures["Hands"] == "5"


@pytest.mark.parametrize(
    ("query", "before", "key", "still_shown"),
    [
        ("?kiosk&challenge", "", "Enter", "Hands left +20"),
        ("?tournament", "", "Enter", "Seat 1 to bet"),
        ("", "B5<Enter><Enter><F5>", "Q", "Statistics"),
        ("?tournament", f"<Enter>{'<Enter>' * 11}<Esc>/", "A", "Tournament Over"),
    ],
)
def test_a_key_pressed_twice_neither_bets_nor_discards_on_the_screen_that_it_opens(
    query, before, key, still_shown
):
    page = Page(query)
    page.play(before).now += 0.5
    page.turn()
    assert re.search(still_shown, "\n".join(page.press(key, key).words["lines"]))


def test_a_script_is_not_held_back():
    assert bets_placed(Player("2C<Enter><Enter><Enter><Enter>", tournament=True).driver) == 3


# Taking back a bet


@pytest.mark.parametrize("seats", ["2", "1"], ids=["before a friend", "before the computer"])
def test_a_bet_can_be_taken_back_and_made_differently(seats):
    page = Page("?tournament").play(f"{seats}<Enter>").press("P", "5", "Enter", "Backspace")
    assert (page.words["line"], page.figures["To bet"]) == (
        "Seat 1 takes back $200 on Player, and bets again.",
        "Seat 1",
    )
    straight = Page("?tournament").play(f"{seats}<Enter>")
    assert page.play("T1<Enter><Enter>").picture() == straight.play("T1<Enter><Enter>").picture()


@pytest.mark.parametrize(
    ("keys", "turn"),
    [
        ("3<Enter> <Enter><Enter> <Backspace><Backspace>", "Seat 2"),  # Seat 2 had bet after Seat 1
        ("2C<Enter> <Enter><Enter> <Backspace>", "Seat 2"),  # the cards have come
        ("2C<Enter> <Enter> 12<Backspace><Backspace><Backspace>", "Seat 2"),  # it is erasing an amount
    ],
)
def test_but_not_once_someone_else_has_bet(keys, turn):
    assert Page("?tournament").play(keys).figures["To bet"] == turn


def test_a_phone_has_a_button_for_it():
    page = Page("?tournament", keyboard=False).tap("2", "Start", "Bet", "Take back")
    assert (page.figures["To bet"], page.buttons["Take back"]["key"]) == ("Seat 1", "")


# Undoing Again, Rematch and New seats

ENDINGS = {
    "Again": ("?challenge", f"1{ALL_HANDS}AB<Enter>", "A"),
    "F7": ("?challenge", f"1{ALL_HANDS}AB<Enter>", "<F7>"),
    "Rematch": ("?tournament", f"2C<Enter>{ALL_HANDS}", "R"),
    "Rematch and a bet": ("?tournament", f"2C<Enter>{ALL_HANDS}", "R<Enter>"),
    "New seats": ("?tournament", f"2C<Enter>{ALL_HANDS}", "N"),
    "New seats and Start": ("?tournament", f"2C<Enter>{ALL_HANDS}", "N3<Enter>"),
}


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize(("query", "game", "anew"), ENDINGS.values(), ids=ENDINGS)
def test_starting_anew_can_be_undone_and_leaves_no_trace(query, game, anew, reloads):
    page, untouched = Page(query).play(game + anew), Page(query).play(game)
    if reloads:
        page = Page(query, page.stored, seed=99)
    assert page.play("U").picture() == untouched.picture()
    for keys in (anew, "<Enter>" * 3, "QY"):
        assert page.play(keys).picture() == untouched.play(keys).picture()


@pytest.mark.parametrize(("query", "game", "anew"), ENDINGS.values(), ids=ENDINGS)
def test_but_not_after_the_first_hand(query, game, anew):
    page = Page(query).play(game + anew)
    assert {"Undo", "Take back"} & set(page.buttons)
    assert "Undo" not in page.play("<Enter>" * 4).buttons
    assert "Over" not in page.play("U").words["lines"][0]


def test_undoing_logs_no_hand_twice():
    player = Player(f"1{ALL_HANDS}AB<Enter> A U", challenge=True)
    assert ("Challenge Over" in player.text, len(player.hands)) == (True, 20)


@pytest.mark.parametrize(
    ("query", "keys", "discarding"),
    [
        ("?challenge", f"1{ALL_HANDS}A<Enter>", ["Again"]),
        ("?tournament", "<Enter>" * 12, ["Rematch", "New seats"]),
    ],
)
def test_a_phones_ending_keeps_deals_row_empty_and_what_discards_at_the_top(query, keys, discarding):
    rows = Page(query, keyboard=False).play(keys).words["buttons"]
    assert ([each["label"] for each in rows[0]], rows[-1]) == (discarding, [])


# Correcting the initials


@pytest.mark.parametrize("key", ["Backspace", "I"])
@pytest.mark.parametrize("too_many", [["P", "Enter"], ["Esc"]])
def test_the_initials_can_be_corrected(too_many, key):
    rig_the_shuffle(shoe_for("W" + "T" * 19))
    page = Page("?challenge&prize=Mug").press("P", *CHALLENGE, *too_many, key, *"ANN", "Enter")
    assert page.words["prose"][-2:] == ["The top ten:", "1. ANN $505.00"]
    assert Page("?challenge&prize=Mug", page.stored).words["prose"][-1] == "1. ANN $505.00"


def test_a_score_that_hammering_signed_says_how_to_correct_it():
    text = Player("P<Enter>" * 23, challenge=True).text
    assert ("Signed P. Wrong?" in text, "Press I to correct it" in text) == (True, True)


@pytest.mark.parametrize(
    ("seconds", "line"), [(1.1, "Seat 1 takes back"), (9, "A bet can be taken back only until")]
)
def test_a_person_has_a_moment_to_take_back_a_bet_before_the_computer_bets(seconds, line):
    assert Player(f"1<Enter><Enter><Wait {seconds}><Backspace>", tournament=True).message.startswith(line)
