"""An address has one game, whatever tabs it is open in, and a device finishes no cards twice."""

import json
from random import Random

import pytest
from helpers import ROOT
from tabs import CHALLENGE, SITE, Page, Storage
from unattended import run_unattended

from baccarat_dos.cli.user_folders import finished_path
from baccarat_dos.frontends.browser.storage import FINISHED, GAME, SCORES

MOVED_ON = "You played on in another tab or window. This tab has now caught up."
ALL_HANDS = "<Enter>" * 20


def scores_in(stored):
    return [(each["initials"], each["cents"]) for each in json.loads(stored[SCORES])["scores"]]


@pytest.mark.parametrize("comes_back", [Page.turn, lambda page: page.press("Enter")], ids=["shown", "tapped"])
def test_a_page_that_is_behind_takes_up_the_newer_game_and_says_so(comes_back):
    first = Page("?challenge").play("<Enter>" * 6)
    second = Page("?utm_source=x&challenge", first.stored, seed=8).play("<Enter>" * 6)
    saved = dict(first.stored)
    comes_back(first)
    assert (first.figures["Hands left"], first.words["line"], first.stored) == ("8", MOVED_ON, saved)
    assert first.picture() == second.picture()
    assert first.play("<Enter>").figures["Hands left"] == "7"


def test_a_key_that_was_meant_for_the_old_screen_deals_nothing():
    first = Page("?challenge").play("<Enter>")
    Page("?challenge", first.stored).play("<Enter>")
    first.game.advance(0.0)  # as the page does before any key
    first.game.press("Enter")
    assert first.settle().picture() == Page("?challenge").play("<Enter>" * 2).picture()


def test_a_page_that_only_looks_on_does_not_take_the_game_from_one_in_mid_run():
    playing = Page().play("B5<Enter> A3<Enter>").press("Enter")
    Page("", playing.stored).turn()
    assert playing.settle().words["line"].startswith("Dealt 3 hands.")


def test_quit_in_one_tab_gives_the_other_new_cards():
    first = Page("?challenge").play("<Enter>")
    seen = first.picture()[15:]
    Page("?challenge", first.stored).play("QY")
    first.turn()
    assert first.words["line"] == "You ended that game in another tab or window, so this is a new one."
    assert first.play("<Enter>").picture()[15:] != seen


def test_a_game_whose_storage_was_cleared_plays_on_and_is_saved_again():
    page = Page("?challenge").play("<Enter>")
    page.stored.clear()
    assert Page("?challenge", page.play("<Enter>").stored).figures["Hands left"] == "18"


def test_a_last_hand_that_several_pages_settle_is_recorded_once_and_can_be_signed():
    first = Page("?challenge").press(*CHALLENGE[:40])
    for _ in range(2):
        Page("?challenge", first.stored)
    first.press("Enter", "Enter", "Z")
    assert (scores_in(first.stored), "A new record!" in first.words["lines"][5]) == ([("Z", 502_50)], True)


def test_cards_that_this_device_has_finished_are_practice():
    first = Page("?challenge&seed=1").play(f"1{ALL_HANDS}A<Enter>")
    again = Page("?challenge&seed=1&pace=brisk", first.stored)
    assert "Challenge: Practice" in again.words["lines"][0]
    again.play(f"P1{ALL_HANDS}")
    assert len(scores_in(first.stored)) == 1


def test_the_same_cards_finished_at_two_addresses_at_once_are_recorded_once():
    first = Page("?challenge&seed=1")
    second = Page("?challenge&seed=1&pace=brisk", first.stored)
    first.play(f"1{ALL_HANDS}")
    assert "Practice: not recorded" in "".join(second.play(f"P1{ALL_HANDS}").words["lines"])
    assert len(scores_in(first.stored)) == 1


def hands_dealt(page):
    """The hands whose first card this page has shown, at all its tables."""
    visit = page.game._scene.visit
    challenge = visit.challenges.latest
    in_mid_hand = visit.game.showing or (challenge and challenge.has_bet(challenge.player))
    return sum(totals.hands for totals in visit.record.totals) + bool(in_mid_hand)


@pytest.mark.parametrize("seed", range(12))
def test_no_hand_that_was_dealt_is_ever_taken_back(seed):
    """A page that is left alone is one that is hidden, or is kept for Back: it gets no turn until it is back."""
    random = Random(seed)
    query = "?challenge" if seed % 2 else ""
    pages = [Page(query).play("1" if query else "B1<Enter>")]
    stored = pages[0].stored
    most_dealt = 0
    for step in range(70):
        place = random.randrange(len(pages))
        page = pages[place]
        deed = random.choice(["deal", "deal", "deal", "many", "wait", "come back", "reload", "new tab"])
        if deed == "reload":
            page = pages[place] = Page(query, stored, seed=step)
        elif deed == "new tab":
            page = Page(query, stored, seed=step)
            pages.append(page)
        elif deed == "deal":
            page.press("Enter")
        elif deed == "many":
            page.turn()
            page.press(*["Enter"] * 9 if query else ["Esc", "A", "3", "0", "Enter", "Enter"])
        else:
            page.now += 0.6 * (deed == "wait")
            page.turn()
        assert hands_dealt(page) >= most_dealt, (step, deed)
        most_dealt = hands_dealt(page)
    assert hands_dealt(Page(query, stored)) == most_dealt > 5
    if query:
        assert (most_dealt, len(scores_in(stored))) == (20, 1)


@pytest.mark.parametrize(("shared", "hands"), [("", "9"), ("P1<Enter><Enter>", "1")])
def test_a_game_that_only_a_tab_kept_becomes_the_addresss(shared, hands):
    own = Storage({GAME: (ROOT / "tests" / "released" / "game-3.json").read_text()})
    page = Page("", Page().play(shared).stored, own=own)
    assert (page.figures["Hands"], Page("", page.stored).figures["Hands"], own) == (hands, hands, {})


@pytest.mark.parametrize(
    ("query", "script", "keys", "line"),
    [
        ("", "P25<Enter>", ["Enter"], "Game resumed. Banker wins with 5. You lose $25.00."),
        ("?challenge", "P", ["Enter"], "Game resumed. Banker wins with 6. You lose $25.00."),
        ("", "P25<Enter> H A900<Enter>", ["Enter"], "Game resumed. A run of 900 hands waits for Enter."),
        (
            "",
            "P25<Enter> A9<Enter>",
            ["Enter"],
            "Game resumed. Banker wins with 5. You lose $25.00. 8 hands to go: Enter deals.",
        ),
    ],
)
def test_a_reload_says_what_became_of_the_hand_and_the_run(query, script, keys, line):
    assert Page(query, Page(query).play(script).press(*keys).stored).words["line"] == line


def test_turbo_is_kept_with_the_game():
    page = Page("", Page().play("<F4>").stored)
    assert page.press("/").buttons["Turbo"]["value"] == "off"


def test_a_reply_shows_its_result_at_once_and_each_message_says_who_scored_what():
    ann = Page("?challenge&seed=3").play(f"P{ALL_HANDS}ANN<Enter>").press("S")
    assert (
        ann.news["send"]["text"]
        == "ANN turned $500 at baccarat into $575.00. Can you do better on the same cards?"
    )
    bob = Page(ann.words["link"].removeprefix(SITE)).play(f"{ALL_HANDS}SBOB").press("Enter")
    assert bob.news["send"]["text"] == (
        "BOB turned $500 at baccarat into $416.25. On the same cards, ANN finished with $575.00."
    )
    reply = Page(bob.words["link"].removeprefix(SITE) + ".", ann.stored)
    assert (reply.words["prose"][0], "ractice" in str(reply.words)) == (
        "You beat BOB by $158.75. This is from your earlier game with these cards.",
        False,
    )
    assert bob.words["line"] == "Send it back, and your rival sees who won."
    for page in (reply, Page(bob.words["link"].removeprefix(SITE), reply.press("x").stored)):
        assert "You beat BOB by $158.75." in page.words["lines"][5]
    assert len(scores_in(ann.stored)) == 1
    assert reply.press("Q").words["prose"][0] == "Hands dealt 0"


@pytest.mark.parametrize("command", [[], ["terminal"]], ids=["window", "terminal"])
def test_so_it_does_away_from_the_browser_but_not_in_a_kiosk(command):
    run_unattended(*command, "--challenge", "--seed=3", keys=f"P{ALL_HANDS}")
    reply = [*command, "--rival=12D30FT1RZGXASD5C0FKWKX6"]
    assert "You beat AB by $158.75." in run_unattended(*reply).stdout
    assert "AB's Challenge" in run_unattended(*reply, "--kiosk", keys="x").stdout
    assert json.loads(finished_path().read_text())["version"] == 1


@pytest.mark.parametrize("spoil", ["{", '{"version": 2}', '{"version": 1, "bets_by_seed": []}'])
def test_a_list_of_finished_challenges_that_cannot_be_read_is_left_alone(spoil):
    page = Page("?challenge", {FINISHED: spoil}).play(f"1{ALL_HANDS}")
    assert (page.stored[FINISHED], len(scores_in(page.stored))) == (spoil, 1)


@pytest.mark.parametrize("entry", ["banker 2500", "banker x", "nobody 1", 7, "tie 90000"])
def test_an_entry_that_is_no_whole_challenge_is_passed_over(entry):
    first = Page("?challenge&seed=3").play(f"1{ALL_HANDS}")
    (seed,) = json.loads(first.stored[FINISHED])["bets_by_seed"]
    stored = {FINISHED: json.dumps({"version": 1, "bets_by_seed": {seed: entry}})}
    assert Page("?rival=12D30FT1RZGXASD5C0FKWKX6", stored).figures["Hands left"] == "20"
