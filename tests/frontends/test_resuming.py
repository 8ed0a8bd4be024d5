"""The site keeps the game."""

import json
import re
from random import Random

import pytest
from helpers import ROOT, Player
from tabs import CHALLENGE, Page, Storage

from baccarat_dos.files.savedgame import VERSION
from baccarat_dos.frontends.browser.storage import GAME, SCORES
from baccarat_dos.frontends.replay import parse_script

RIVAL = "?rival=12D30FT1RZGXASD5C0FKWKX6"
VERSION_1 = (ROOT / "tests" / "released" / "game-1.json").read_text()
RESUMED = "Game resumed. For a new one, choose Extras, then New game."


def reloaded(page):
    return Page("?" + page.words["address"].partition("?")[2], page.stored, own=page.own, seed=99)


@pytest.mark.parametrize(
    ("query", "before", "after"),
    [
        (
            "",
            "B25<Enter> T5<Enter> MH A130<Enter><Enter> C A9<Enter><Enter> P3<Enter> A4<Enter>",
            "<Enter> R",
        ),
        ("", "B9<Enter> A5<Enter> HC ST B3<Enter> L H2500<Enter><Enter>", "<Enter> R <F5> <Esc> O <Enter>"),
        ("", "SD H90<Enter> /O<Esc> <Enter> O P1<Enter>", "R <Enter>"),
        ("?limits=5-900", "B900<Enter><Enter> /NY P800<Enter><Enter>", "R /NY B5<Enter><Enter> Q"),
        ("?challenge", "P5<Enter> T<Enter> B17<Enter><Enter> P3", "<Enter> <F5>"),
        ("?challenge", "<Enter> /NY <Enter> <Esc> B5<Enter><Enter>", "<F7><Enter> /NY <Enter> Q x <Enter>"),
        ("?challenge", "1" + "<Enter>" * 20 + "AB", "C<Enter> S <Esc> A <Enter>"),
        ("?challenge", "1" + "<Enter>" * 20 + "A<Enter> <Esc>", "<F7>A<Enter>"),
        (RIVAL, "<Enter>" * 20 + "SB", "O<Enter>"),
        (RIVAL, "<Enter>" * 5, "<Enter>" * 15 + "A<Enter>"),
    ],
    ids=range(10),
)
def test_a_reload_changes_nothing_then_or_later(query, before, after):
    kept_open, other = Page(query).play(before), reloaded(Page(query).play(before))
    assert other.picture() == kept_open.picture()
    for key in parse_script(after):
        script = key if len(key) == 1 else f"<{key}>"
        assert other.play(script).picture() == kept_open.play(script).picture(), key
    assert other.stored.get(SCORES) == kept_open.stored.get(SCORES)


@pytest.mark.parametrize("seed", range(6))
def test_so_does_a_reload_after_every_phrase(seed):
    phrases = [
        "B7<Enter>",
        "T1<Enter>",
        "A90<Enter>",
        "SM",
        "SB",
        "O",
        "L",
        "R",
        "M",
        "C",
        "<F7>",
        "<Esc>",
        "/NY",
    ]
    random, kept_open, other = Random(seed), *(Page().play("H") for _ in range(2))
    for phrase in random.choices([*phrases, *["<Enter>"] * 5], k=25):
        for page in (kept_open, other):
            page.play(phrase)
            page.play("<Esc>" * bool(page.game._scene.visit.view.prompt))
        if "[ Systems ]" not in kept_open.words["lines"][3]:
            other = reloaded(other)
        assert other.picture() == kept_open.picture(), phrase


def test_it_says_that_the_game_was_resumed_and_how_to_start_again():
    assert reloaded(Page("?challenge")).words["line"].startswith("$500 and 20 hands.")
    page = reloaded(Page("?challenge").play("<Enter>"))
    assert (page.words["line"], page.announced) == (RESUMED, [RESUMED])
    assert ["Hands left", "20"] in reloaded(page.play("/NY")).words["figures"]
    assert reloaded(page.press(*CHALLENGE)).words["line"] == "Game resumed. Finish your initials, then Save."
    ended = reloaded(page.press("Esc"))
    assert ended.words["line"] == "Game resumed: this challenge is over. Again starts a new one."


@pytest.mark.parametrize(("query", "bet"), [("", "B5<Enter>"), ("", "B5<Enter>C"), ("?challenge", "5")])
def test_a_hand_counts_from_the_moment_that_it_is_dealt(query, bet):
    in_mid_hand = Page(query).play(bet).press("Enter")
    assert reloaded(reloaded(in_mid_hand)).picture() == Page(query).play(f"{bet}<Enter>").picture()


def test_a_last_hand_that_a_reload_finishes_is_scored_once():
    page = Page("?challenge").press(*CHALLENGE[:40])
    assert SCORES not in page.stored
    for _ in range(2):
        page = Page("?challenge", page.stored)
    assert [each["initials"] for each in json.loads(page.press("Z").stored[SCORES])["scores"]] == ["Z"]


def test_a_run_stops_and_the_rest_waits_for_enter():
    page = reloaded(Page().play("B5<Enter> A9<Enter>").press("Enter"))
    assert page.picture() == Player("B5<Enter><Enter> A8<Enter>").lines[:24]


def test_a_reload_during_the_shuffle_loses_no_hand():
    page = Page().play("B5<Enter> HC A1<Enter>")
    table = page.game._scene.visit.game.table
    page.play(f"A{len(table.dealer.shoe.winners)}<Enter><Enter> HC").press("Enter")
    assert page.words["line"] == "Shuffling shoe # 2"
    assert reloaded(page).play("<Enter>").picture() == page.settle().picture()


@pytest.mark.parametrize(
    ("own_game", "left"),
    [("<Enter>" * 3, "17"), ("<Enter><Esc>", "19"), ("<Enter>" * 20 + "<Esc>", "20")],
    ids=range(3),
)
def test_again_after_a_rival_takes_up_the_visitors_own_game(own_game, left):
    own = Page("?challenge").play(own_game)
    page = Page(RIVAL, own.stored, own=own.own).play("<Enter>" * 20 + "<F11>A")
    assert page.news["fullScreen"]
    for each in (page, reloaded(page)):
        assert (each.words["address"], dict(each.words["figures"])["Hands left"]) == (
            own.words["address"],
            left,
        )


def test_after_quit_in_a_run_the_page_rests():
    page = Page().play("B5<Enter> A99<Enter>").press("Enter", "Q")
    assert (page.words["line"], page.game._scene.wait) == ("Press any key to play", float("inf"))


def test_quit_ends_the_game_for_good():
    page = Page().play("B5<Enter><Enter> Q")
    assert (reloaded(page).words["lines"], GAME in page.stored) == (Player().lines, False)


def test_a_kiosk_neither_keeps_nor_resumes():
    saved = Page().play("B5<Enter><Enter>").stored[GAME]
    page = Page("?kiosk", {f"{GAME}kiosk=": saved}).play("x")
    assert (page.words["lines"], page.stored, page.own) == (Player().lines, {f"{GAME}kiosk=": saved}, {})


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda text: text[:-9], "damaged"),
        (lambda text: text.replace('"banker": 500', '"banker": 900'), "damaged"),
        (lambda text: '{"version": 1}', "damaged"),
        (lambda text: text.replace(f'"version": {VERSION}', '"version": 4'), "damaged"),
        (lambda text: VERSION_1.replace('"version": 1', '"version": 3'), "damaged"),
        (lambda text: VERSION_1.replace('"version": 1', '"version": 4'), "damaged"),
        (lambda text: VERSION_1.replace('"version": 1', '"version": 5'), "damaged"),
        (lambda text: VERSION_1.replace('"version": 1', '"version": 6'), "damaged"),
        (lambda text: text.replace(f'"version": {VERSION}', '"version": 99'), "from a newer version"),
    ],
)
def test_a_game_that_cannot_be_read_gives_a_note_and_a_fresh_one(spoil, fault):
    page = Page(stored={GAME: spoil(Page().play("B5<Enter><Enter>").stored[GAME])})
    assert page.words["line"] == f"The saved game is {fault}, so this is a new one."
    assert page.words["lines"][:24] == Player().lines[:24]


def test_the_thirty_latest_addresses_keep_their_games():
    stored = Storage()
    for seed in (*range(30), 0, 30):
        Page(f"?seed={seed}", stored).press("M")
    assert {name for name in stored if name.startswith(GAME)} == {
        f"{GAME}seed={seed}" for seed in {*range(31)} - {1}
    }


def test_a_game_of_version_1_opens_whole():
    page = Page(stored={GAME: VERSION_1})
    keys = "B9<Enter> HC ST B3<Enter> L H150<Enter><Enter> <F7> P5<Enter> B17<Enter><Enter>"
    for more in ("", "<Enter>", "<Esc>", "R", "O<Enter>"):
        keys += more
        assert page.play(more).picture() == Player(keys).lines[:24]


@pytest.mark.parametrize("letter", "GHKM")
def test_one_of_the_more_systems_comes_back_with_its_list_or_its_count(letter):
    keys = f"/Y{letter} H37<Enter><Enter>"
    page = Page(stored=Page().play(keys).stored)
    assert page.play("R").picture() == Player(f"{keys} R").lines[:24]


@pytest.mark.usefixtures("short_showdowns")
def test_a_game_of_version_3_opens_whole():
    resumed = Page(stored={GAME: (ROOT / "tests" / "released" / "game-3.json").read_text()}, seed=99)
    kept_open = Page().play("/YK B5<Enter> H9<Enter><Enter>")
    for keys in ("", "R", "<F6>"):
        assert resumed.play(keys).picture() == kept_open.play(keys).picture()
    assert re.search("Earlier hands─+┬Cancellation, ", resumed.play("<F5>").picture()[4])


def test_a_game_of_version_4_opens_whole():
    resumed = Page(stored={GAME: (ROOT / "tests" / "released" / "game-4.json").read_text()}, seed=99)
    kept_open = Page().play("B5<Enter><Enter> <F7> P3<Enter>")
    for keys in ("", "<Enter>", "<Esc>R<F5>"):
        assert resumed.play(keys).picture() == kept_open.play(keys).picture()


@pytest.mark.parametrize("version", range(5, VERSION + 1))
def test_a_tournament_opens_whole_in_every_version_that_had_one(version):
    saved = (ROOT / "tests" / "released" / f"game-{version}.json").read_text()
    resumed = Page(stored={GAME: saved}, seed=99)
    kept_open = Page().play(
        "B5<Enter><Enter> <F7> P3<Enter> /A 2C N A<Enter>B<Enter> <Enter> P3<Enter> T1<Enter> B4<Enter>"
    )
    assert json.loads(saved)["version"] == version
    for keys in ("", "<Enter>", "<F7><Enter>", "<Esc>R<F5>"):
        assert resumed.play(keys).picture() == kept_open.play(keys).picture()


def test_there_is_a_sample_of_every_version():
    released = ROOT / "tests" / "released"
    samples = [*released.glob("game-*.json"), *released.glob("*/games/*.json")]
    assert {json.loads(each.read_text())["version"] for each in samples} == set(range(1, VERSION + 1))


def in_mid_run():
    page = Page().play("B25<Enter><Enter> H A100<Enter>").press("Enter")
    for _ in range(21):
        page.now += page.news["wait"]
        page.turn()
    return page


@pytest.mark.parametrize("reloads", [1, 2])
def test_a_resumed_run_keeps_its_count_and_its_total(reloads):
    page = resumed = in_mid_run()
    for _ in range(reloads):
        resumed = Page(stored=dict(resumed.stored), seed=99).press("M", "M")
    ending = page.settle().words["line"]
    assert (resumed.play("<Enter>").words["line"], ending[:16]) == (ending, "Dealt 100 hands.")
    assert resumed.play("R").words["line"] == page.play("R").words["line"]


@pytest.mark.parametrize(
    ("keys", "hands"),
    [("R", "100"), ("P5<Enter>R", "100"), ("A9<Enter><Enter>", "9"), ("P5<Enter><Enter>", "79")],
)
def test_any_other_run_after_the_reload_is_a_new_one(keys, hands):
    resumed = reloaded(in_mid_run()).play(keys)
    resumed.picture()  # which waits for any notice to go
    assert resumed.words["line"].startswith(f"Dealt {hands} hands.")
    assert int(resumed.figures["Hands"]) == 22 + int(hands)


@pytest.mark.parametrize("keys", ["3C N A<Enter>BO", "3C N A<Enter>BO<Enter><Enter> <Esc>"])
def test_the_seats_that_are_being_chosen_are_kept(keys):
    page = Page("?tournament").play(keys)
    resumed = Page("?tournament", dict(page.stored), seed=99)
    for more in ("", "<F10>A", "<Enter>" * 3):
        assert resumed.play(more).picture() == page.play(more).picture()
    assert "BO " in "".join(resumed.words["lines"])


@pytest.mark.parametrize("query", ["", "?challenge"])
@pytest.mark.parametrize(("hands", "shown"), [(3, "Hands left 17"), (20, "Your initials")])
def test_again_after_a_rival_finds_what_is_unfinished_at_either_address(query, hands, shown):
    own = Page(query).play("<F7>" + "<Enter>" * hands)
    page = Page(RIVAL, own.stored).play("<Enter>" * 20 + "A")
    assert page.words["address"] == own.words["address"]
    assert shown in " ".join("".join(page.words["lines"]).split())


@pytest.mark.parametrize("own_game", ["", "<Enter>", "<Enter>" * 20 + "<Esc>"], ids=range(3))
def test_again_after_a_rival_can_be_undone(own_game):
    page = Page(RIVAL, Page("?challenge").play(own_game).stored).play("<Enter>" * 20)
    result = page.picture()
    assert page.play("AU").picture() == result


class FullStorage(Storage):
    """As a browser's is when it is full: it takes nothing that would make it bigger."""

    is_full = False

    def write(self, name, text):
        return not (self.is_full and len(text) > len(self.read(name))) and super().write(name, text)


def test_when_the_storage_fills_up_the_game_says_so_and_a_reload_takes_back_no_hand():
    page = Page("?challenge", FullStorage()).play("<Enter>" * 3)
    page.stored.is_full = True
    page.play("<Enter>" * 5).picture()
    assert "Game not saved: storage full or off" in page.words["prose"]
    assert reloaded(page).figures["Hands left"] == "12"
    in_a_new_tab = Page("?challenge", page.stored, seed=99)
    assert (in_a_new_tab.figures["Hands left"], "resumed" in in_a_new_tab.words["line"]) == ("20", False)

    page.stored.is_full = False
    assert "not saved" not in "".join(page.play("<Enter>").picture())
    assert (Page("?challenge", page.stored).figures["Hands left"], page.own) == ("11", {})
