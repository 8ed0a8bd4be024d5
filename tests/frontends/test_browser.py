"""The browser's Python side and the build's refusals, with no browser and no Node."""

import json
import subprocess
import sys

import pytest
from helpers import ROOT, Player, environment

from baccarat_dos.frontends.browser.game import BrowserGame
from baccarat_dos.frontends.browser.storage import SCORES, SETTINGS

CHALLENGE = ["1", *["Enter"] * 41]


class Page:
    def __init__(self, query="", stored=None, refuses=False):
        self.stored, self.refuses, self.now, self.announced = (
            {} if stored is None else stored,
            refuses,
            0.0,
            [],
        )
        self.game = BrowserGame(f"https://example.org/a/{query}", self, 7, lambda: "1986-05-01", True)
        self.turn()

    def read(self, name):
        return self.stored.get(name, "")

    def write(self, name, text):
        self.stored |= {} if self.refuses else {name: text}
        return not self.refuses

    def turn(self):
        self.game.advance(self.now)
        self.news = json.loads(self.game.turn(self.now))
        if "words" in self.news:
            self.words = self.news["words"]
            self.announced += filter(None, [self.words["announce"]])

    def press(self, *keys):
        for key in keys:
            self.game.press(key)
            self.turn()
        return self

    def settle(self):
        while self.news["wait"] is not None:
            self.now += self.news["wait"]
            self.turn()
        return self


def test_each_result_of_a_run_is_announced_and_no_card_is():
    page = Page().press(*"B5", "Enter", *"A3", "Enter")
    page.announced.clear()
    assert page.press("Enter").settle().announced == [
        Player("B5<Enter><Enter>").message,
        Player("B5<Enter><Enter><Enter>").message,
        Player("B5<Enter>A3<Enter><Enter>").message,
    ]


@pytest.mark.parametrize(
    ("query", "fault"),
    [
        ("?seed=x", 'The link\'s seed is ignored: "x" is not a whole number'),
        ("?monitor=<b>", 'The link\'s monitor is ignored: "<b>" is not one of cga,'),
        ("?challenge=perhaps", "The link's challenge is ignored"),
    ],
)
def test_a_bad_link_gets_a_message_and_the_game_plays(query, fault):
    page = Page(f"{query}&utm_source=show")
    assert [each[: len(fault)] for each in page.words["faults"]] == [fault]
    assert page.press("C", "C").words["lines"] == Player("CC").lines


def test_a_friends_link_deals_the_same_cards_as_practice():
    first = Page("?challenge#top").press(*CHALLENGE)
    assert first.words["link"].startswith("https://example.org/a/?challenge&cards=")
    friend = Page(first.words["link"].rpartition("/")[2]).press(*CHALLENGE)
    assert [line[:55] for line in friend.words["lines"][6:23]] == [
        line[:55] for line in first.words["lines"][6:23]
    ]
    assert (list(first.stored), friend.stored) == ([SCORES], {})
    assert list(friend.press("A", *CHALLENGE).stored) == [SCORES]


def test_settings_are_kept_but_not_by_a_kiosk_or_a_link():
    stored = Page("?monitor=amber").press("F3").stored
    assert json.loads(stored[SETTINGS]) == {
        "version": 1,
        "monitor": "cga",
        "tube": True,
        "sound": True,
        "pace": "normal",
    }
    assert [Page(query, dict(stored)).news["tube"] for query in ("", "?kiosk")] == [True, False]
    assert Page("?kiosk").press("x", "F3").stored == {}


def test_what_is_stored_and_cannot_be_read_is_kept():
    stored = {SCORES: '{"version": 2}', SETTINGS: "{"}
    page = Page("?challenge", dict(stored)).press("F3", *CHALLENGE)
    assert (page.stored, "Not saved: the stored table is from a newer" in "".join(page.words["lines"])) == (
        stored,
        True,
    )


def test_q_leaves_the_totals_at_a_dos_prompt_and_a_key_starts_again():
    page = Page().press(*"B25", "Enter", "Enter", "Q")
    assert (page.words["lines"][6].split(), page.words["lines"][10].strip()) == (
        ["Profit/loss", "+$23.75"],
        "A>",
    )
    assert page.press("x").words["lines"] == Player().lines
    for seed in (8, 9):
        assert (
            page.press(*"B5", "Enter", "Enter").settle().words["lines"]
            == Player("B5<Enter><Enter>", seed=seed).lines
        )
        page.press("Q", "x")


def test_the_browser_keeps_the_function_keys_that_the_game_has_no_use_for():
    assert [number for number in range(1, 13) if not Page("?kiosk").game.uses(f"F{number}")] == [8]


@pytest.mark.parametrize(
    ("mine", "cause"), [(False, "npm is missing"), (True, "neither empty nor an earlier build")]
)
def test_the_build_says_why_it_cannot_run(mine, cause, tmp_path):
    if mine:
        (tmp_path / "index.html").write_text("mine")
    command = [sys.executable, "-m", "tools.web", "--out", tmp_path]
    done = subprocess.run(command, cwd=ROOT, env=environment(PATH=""), capture_output=True, text=True)
    assert (done.returncode, cause in done.stderr, len(list(tmp_path.iterdir()))) == (2, True, int(mine))


def test_without_pygame_the_build_says_so(tmp_path):
    (tmp_path / "pygame.py").write_text("raise ImportError('No module named pygame')")
    command = [sys.executable, "-m", "tools.web", "--out", tmp_path / "site"]
    done = subprocess.run(command, cwd=tmp_path, env=environment(), capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("tools.web: pygame-ce is missing")


def test_a_link_sets_the_limits():
    assert Page("?limits=5-500&tie-limit=50").press("T").words["line"] == "Bet on Tie ($5-$50, 0 clears): $"
