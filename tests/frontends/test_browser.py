"""The browser's Python side and the build's refusals, with no browser and no Node."""

import json
import subprocess
import sys
from itertools import chain

import pytest
from helpers import ROOT, Player, environment

from baccarat_dos.frontends.browser.game import BrowserGame
from baccarat_dos.frontends.browser.storage import SCORES, SETTINGS
from baccarat_dos.textmode.monitors import MONITORS, scan_line_levels

CHALLENGE = ["1", *["Enter"] * 41]


class Page:
    def __init__(self, query="", stored=None, refuses=False, can_fill_screen=True):
        self.stored, self.refuses, self.now, self.announced = (
            {} if stored is None else stored,
            refuses,
            0.0,
            [],
        )
        self.game = BrowserGame(
            f"https://example.org/a/{query}", self, 7, lambda: "1986-05-01", can_fill_screen
        )
        self.tiles, self.cells = {}, {}
        self.turn()

    def read(self, name):
        return self.stored.get(name, "")

    def write(self, name, text):
        self.stored |= {} if self.refuses else {name: text}
        return not self.refuses

    def turn(self):
        self.game.advance(self.now)
        self.news = json.loads(self.game.turn(self.now))
        for frame in filter(None, [(self.news["picture"] or {}).get("frame"), self.news["frame"]]):
            self.tiles |= {tile.pop("number"): tile for tile in frame["tiles"]}
            self.cells |= {(row, column): self.tiles[number] for row, column, number in frame["cells"]}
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


@pytest.mark.parametrize(
    ("keys", "rows"),
    [
        (
            [],
            "Banker, Player, Tie, Auto Play | Systems, Hands On, Card, Marker | Redo, Quit, Extras, Help | Deals",
        ),
        (["B"], "$1, $5, $25, $100, $200 | 1, 2, 3, 4, 5 | 6, 7, 8, 9, 0 | Erase, Cancel, Help | OK"),
        (["S"], "Best Bet, D'Alembert, Martingale, Thirty-One | Options, Extras, Help | "),
        (
            ["S", "M"],
            "Banker, Player, Hands, Limit | Card, Marker, Redo, Options | Quit, Extras, Help | Deals",
        ),
        (["F1"], "Previous page, Goes back, Extras | Next page"),
        (["F5"], "Goes back, Redo, Extras | Deals"),
        (["F6"], "Figures, Ruin, Streaks, Terms | Cancels, Extras | New shoes"),
        (["F7"], "Banker, Player, Tie | $5, $25, $50, $100, $200 | 1986 table, Quit, Extras, Help | Deals"),
        (
            ["F7", *CHALLENGE],
            "A, B, C, D, E, F, G | H, I, J, K, L, M | N, O, P, Q, R, S, T | U, V, W, X, Y, Z | Erase, Skips | Save",
        ),
        (["Q"], "Play"),
    ],
    ids=range(10),
)
def test_a_phones_buttons(keys, rows):
    assert (
        " | ".join(", ".join(each["label"] for each in row) for row in Page().press(*keys).words["buttons"])
        == rows
    )


def test_a_button_has_its_key_its_value_and_whether_it_is_chosen():
    assert {"key": "H", "label": "Hands On", "value": "Y", "chosen": False} in chain(*Page().words["buttons"])
    assert [each["key"] for row in Page("?challenge").words["buttons"] for each in row if each["chosen"]] == [
        "B",
        "2",
    ]


@pytest.mark.parametrize(("keys", "monitor"), [([], "cga"), (["F2"], "ega"), (["F2", "F2"], "green")])
def test_the_canvas_is_sent_every_cells_dots(keys, monitor):
    page, monitor = Page().press(*keys, "B"), MONITORS[monitor]
    screen = Player("B", monitor=monitor).screen
    for (row, column), tile in page.cells.items():
        character, attribute = screen.memory[160 * row + 2 * column :][:2]
        dots = monitor.dots(character, attribute, blinked_off=False, cursor=(row, column) == screen.cursor)
        assert tile == {name: list(value) for name, value in dots._asdict().items()}
    assert (len(page.cells), page.news["frame"]["cell"]) == (2_000, [monitor.cell_width, monitor.cell_height])
    assert json.loads(page.game.scan_lines(900)) == scan_line_levels(900, monitor.size[1])


def test_a_blink_sends_a_cell_and_no_words():
    page = Page().press("B")
    page.now += page.news["wait"]
    page.turn()
    assert (len(page.news["frame"]["cells"]), "words" in page.news) == (1, False)


def test_a_saved_picture_is_whole_and_has_no_menu():
    page = Page().press("/", "V")
    assert (
        page.news["picture"]["name"],
        len(page.news["picture"]["frame"]["cells"]),
        page.words["line"],
    ) == ("baccarat.png", 2_000, "Saved baccarat.png")
    assert page.press("C").news["picture"] is None


def test_full_screen():
    page = Page()
    assert [page.news["fullScreen"], page.press("F11").news["fullScreen"]] == [False, True]
    page.game.note_full_screen(False)
    page.turn()
    assert (page.news["fullScreen"], len(page.news["frame"]["cells"])) == (False, 2_000)
    assert [Page("?kiosk", can_fill_screen=can).news["fullScreen"] for can in (True, False)] == [True, False]
    assert (
        Page(can_fill_screen=False).press("F11").words["line"].startswith("This browser has no full screen.")
    )


def test_clicks_and_the_pointer():
    page = Page()
    for across, down in ((1, 0.2), (0.8, 1), (-0.1, 0.2), (0.8, -0.1), (0, 0), (0.8, 0.17)):
        page.game.click(across, down)
    page.turn()
    assert page.announced[-1] == "Marker is #: wins are counted."
    page.game.point(0, 0)
    page.turn()
    assert [cell[:2] for cell in page.news["frame"]["cells"]] == [[0, 0]]


def test_only_digits_and_editing_keys_repeat():
    page = Page().press("Ｂ")
    for key in ("5", "x", "5", "5", "Backspace", "Enter"):
        page.game.press(key, held=True)
    page.turn()
    assert page.words["line"].endswith("$55")
    assert [page.game.uses(key) for key in ("x", "Esc", "Shift")] == [True, True, False]


def test_a_tune_is_sent_once_in_hertz_and_seconds():
    page = Page().press("z")
    assert page.news["tune"] == [[pytest.approx(800, abs=1), 0.25]]
    assert page.press("C").news["tune"] == []


def test_flat_out_it_asks_to_be_called_again_at_once():
    page = Page().press(*"B5", "Enter", *"HCA5000", "Enter", "Enter")
    assert [page.game.advance(0.0) for _ in range(2)] == [True, False]


def test_bad_limits_in_a_link_are_ignored_and_a_fault_shows_until_a_key():
    page = Page("?limits=500-5&tie-limit=9&challenge=0")
    assert (
        page.words["line"]
        == "The link's limits are ignored: The limits $500-$5 have the minimum above the ma"
    )
    assert (page.press("T").words["line"], page.words["faults"]) == ("Bet on Tie ($1-$25, 0 clears): $", [])


def test_settings_that_cannot_be_read_are_reported():
    note = "The stored settings are damaged, so these are the defaults."
    assert (Page(stored={SETTINGS: "{"}).words["faults"], Page(stored={SETTINGS: "{"}).words["line"]) == (
        [note],
        note,
    )


def test_storage_that_is_refused_is_reported():
    assert "Not saved: the browser refuses storage" in "".join(
        Page("?challenge", refuses=True).press(*CHALLENGE).words["lines"]
    )


def test_a_link_for_a_friend_is_only_the_cards_and_only_at_an_ending():
    page = Page("?challenge&cards=12&monitor=ega#top")
    assert (page.words["link"], page.press(*CHALLENGE).words["link"]) == (
        None,
        "https://example.org/a/?challenge&cards=12",
    )
    assert [page.press(key).words["link"] for key in ("Q", "x")] == [None, None]
    assert "Challenge: Practice" in Page("?cards=12").words["lines"][0]
