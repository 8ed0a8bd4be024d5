"""The browser's Python side and the build's refusals, with no browser and no Node."""

import json
import re
import subprocess
import sys
from itertools import chain

import pytest
from helpers import ROOT, Player, environment
from tabs import CHALLENGE, SITE, Page

from baccarat_dos.frontends.browser.storage import SCORES, SETTINGS
from baccarat_dos.textmode.glass import lay_out
from baccarat_dos.textmode.monitors import MONITORS

pytestmark = pytest.mark.usefixtures("short_showdowns")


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


def test_share_sends_a_link_once_and_again_takes_the_rival_out_of_the_address():
    first = Page("?challenge&monitor=ega#top").press(*CHALLENGE, "Z", "Enter")
    assert (first.words["link"], first.news["send"]) == (None, None)
    link = first.press("S").words["link"]
    assert re.fullmatch(rf"{SITE}\?rival=[0-9A-Z]+", link)
    assert (first.news["send"]["url"], first.press("x").news["send"], first.press("Esc").words["link"]) == (
        link,
        None,
        None,
    )

    friend = Page(f"{link.removeprefix(SITE)}&pace=brisk").press(*CHALLENGE)
    assert friend.words["line"] == "You and Z finish level."
    assert (friend.words["address"], SCORES in friend.stored) == (f"{link}&pace=brisk", False)
    assert friend.press("A").words["address"] == f"{SITE}?challenge&pace=brisk"
    lines = friend.press("Enter", "Enter").settle().words["lines"]
    assert Page("?challenge&pace=brisk", friend.stored, own=friend.own).words["lines"][:24] == lines[:24]
    assert "[ Challenge ]" in friend.press("Q", "x").words["lines"][0]


def test_an_old_link_is_still_practice_and_a_damaged_one_a_plain_challenge():
    assert "Challenge: Practice" in Page("?challenge&cards=12").words["lines"][0]
    assert Page("?cards=12&challenge").press(*CHALLENGE, "A").words["address"] == f"{SITE}?challenge"
    words = Page("?rival=12D30").words
    assert words["faults"] == ["The link's rival is ignored: the code is mistyped or incomplete."]
    assert words["lines"] == Player(challenge=True).lines


def test_two_tabs_keep_each_others_settings_and_scores():
    first = Page("?challenge")
    second = Page("?challenge&pace=brisk", first.stored, seed=8)
    first.press("F2", *CHALLENGE, "A")
    second.press("F3", *CHALLENGE, "B")
    first.press("A")
    assert list(json.loads(first.stored[SETTINGS]).values())[1:3] == ["ega", False]
    assert {each["initials"] for each in json.loads(first.stored[SCORES])["scores"]} == {"AA", "B"}


def test_settings_are_kept_but_not_by_a_kiosk_or_a_link():
    stored = Page("?monitor=amber").press("F3").stored
    assert json.loads(stored[SETTINGS]) == {
        "version": 1,
        "monitor": "cga",
        "tube": False,
        "sound": True,
        "pace": "normal",
        "hints": True,
    }
    assert [Page(query, dict(stored)).news["look"] for query in ("", "?kiosk")] == ["cga False", "cga True"]
    assert Page("?kiosk").press("x", "F3").stored == {}


def test_what_is_stored_and_cannot_be_read_is_kept():
    stored = {SCORES: '{"version": 3}', SETTINGS: "{"}
    page = Page("?challenge", dict(stored)).press("F3", *CHALLENGE)
    assert (
        {name: page.stored[name] for name in stored},
        "Not saved: the stored table is from a newer" in "".join(page.words["lines"]),
    ) == (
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


def test_the_game_takes_every_function_key_even_between_a_kiosks_visits():
    assert [number for number in range(1, 13) if not Page("?kiosk").game.uses(f"F{number}")] == []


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
            "Banker, Player, Tie, Auto Play | Systems, Hands On, Card, Marker | Redo, Extras, Help | Deal",
        ),
        (["B"], "$1, $5, $25, $100, $200 | 1, 2, 3, 4, 5 | 6, 7, 8, 9, 0 | Erase, Cancel, Help | OK"),
        (["S"], "Best Bet, D'Alembert, Martingale, Thirty-One | Options, Extras, Help | "),
        (
            ["S", "M"],
            "Banker, Player, Hands, Limit | Card, Marker, Redo, Options | Extras, Help | Deal",
        ),
        (["F1"], "Previous page, Back, Extras | Next page"),
        (["F5"], "Back, Redo, Runs, Extras | Deal"),
        (["F6"], "Figures, Ruin, Streaks, Terms | Cancel, Extras | New shoes"),
        (["F7"], "Banker, Player, Tie | $5, $25, $50, $100, $200 | 1986 table, Extras, Help | Deal"),
        (
            ["F7", *CHALLENGE],
            "A, B, C, D, E, F, G | H, I, J, K, L, M, N | O, P, Q, R, S, T, U | V, W, X, Y, Z, Erase, Skip | Save",
        ),
        (["Q"], "Play"),
        (
            ["/"],
            "Challenge, Tournament, More systems, New game, Help | Chart, Roads, Showdown, Race, Save a picture | "
            "Monitor, Tube effect, Turbo, Sound, Full screen | Pace, Hints, Hands On, Back | ",
        ),
        (["/", "N"], "Yes, start again | No, keep this game | "),
    ],
    ids=range(12),
)
def test_a_phones_buttons(keys, rows):
    assert (
        " | ".join(", ".join(each["label"] for each in row) for row in Page().press(*keys).words["buttons"])
        == rows
    )


def test_a_button_has_its_key_its_value_and_whether_it_is_chosen():
    assert {"key": "H", "label": "Hands On", "value": "Y", "chosen": False, "risky": False} in chain(
        *Page().words["buttons"]
    )
    assert [each["key"] for row in Page("?challenge").words["buttons"] for each in row if each["chosen"]] == [
        "B",
        "$25",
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
    look = json.loads(page.game.look_at(1600, 1200, 1))
    assert look["text"] == list(lay_out(monitor, (1600, 1200)).text)
    lit = {tuple(tile[colour]) for tile in page.cells.values() for colour in ("ink", "paper")}
    assert lit - {tuple(colour) for colour, _ in look["tube"]["lights"]} <= {(0, 0, 0)}
    assert json.loads(page.press("F3").game.look_at(1600, 1200, 1)) == look | {"tube": None}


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
    assert page.announced[-1] == "Marker is #: the score card numbers each win."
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
    assert page.words["faults"] == [
        "The link's limits are ignored: The limits $500-$5 have the minimum above the maximum."
    ]
    assert page.words["lines"] == Player().lines
    assert (page.press("T").words["line"], page.words["faults"]) == ("Bet on Tie ($1-$25, 0 clears): $", [])


def test_settings_that_cannot_be_read_are_reported():
    note = "The stored settings are damaged, so these are the defaults."
    assert Page(stored={SETTINGS: "{"}).words["line"] == note


def test_storage_that_is_refused_is_reported():
    assert "Not saved: the browser refuses storage" in "".join(
        Page("?challenge", refuses=True).press(*CHALLENGE).words["lines"]
    )


@pytest.mark.parametrize(
    ("query", "keys", "figures"),
    [
        ("", [], "P/L $0.00, Hands 0, Bet $0, Player score -, Banker score -"),
        ("", [*"B25", "Enter", "Enter", "F5"], "P/L +$23.75, Hands 1, Bet $25"),
        (
            "?challenge",
            ["T", "5", "Enter"],
            "Money $500.00, To beat $500.00, Hands left 20, Bet $25 Tie, Player score -, Banker score -",
        ),
        ("?rival=12D30FT1RZGXASD5C0FKWKX6", CHALLENGE, "Your money $483.25, AB $416.25"),
        ("", ["F1"], ""),
    ],
)
def test_a_phones_figures(query, keys, figures):
    assert ", ".join(map(" ".join, Page(query).press(*keys).words["figures"])) == figures


def test_quit_has_a_place_of_its_own_and_asks_first():
    page = Page("?challenge").press("Enter", "Enter")
    assert page.press(page.words["quit"]["key"]).words["line"] == "Quit?"
    assert (page.words["quit"], page.press("Y").words["lines"][10].strip()) == (None, "A>")


def test_the_extras_button_is_on_a_page_but_not_in_its_own_menu():
    labels = [
        [each["label"] for row in Page().press(key).words["buttons"] for each in row] for key in ("F5", "/")
    ]
    assert ["Extras" in each for each in labels] == [True, False]


def test_where_the_picture_has_only_keys_on_its_bottom_line_the_panel_has_words():
    page = Page().press("F6")
    assert page.words["line"] == "Every system plays the same cards."
    page.press("T").now += 1  # frames are rationed while it works
    page.turn()
    assert page.words["line"] == "Press a letter from the menu."


def test_the_right_button_is_esc():
    page = Page().press("F5")
    page.game.right_click()
    page.turn()
    assert page.words["lines"] == Player().lines
    page = Page("?challenge")
    page.game.right_click()
    page.turn()
    assert "Back to your challenge" in Page("?challenge", page.stored).words["lines"][2]


def test_without_a_keyboard_the_words_are_for_tapping():
    page = Page(keyboard=False)
    assert page.press(*"B5", "Enter").words["line"] == "$5 on Banker. Tap Deal for 1 hand."
    assert page.words["lines"][24].split()[-2:] == ["Help", "Extras"]


def test_the_dos_link_starts_at_the_prompt_and_a_reload_goes_back_to_the_game():
    page = Page("?dos").press(*"ver", "Enter")
    assert "IBM Personal Computer DOS Version  3.20" in "".join(page.words["lines"])
    assert page.words["line"] == "Type BACCARAT and press Enter to play. DIR lists the disk."
    page.press(*"baccarat", "Enter", "B", "5", "Enter", "Enter").settle()
    assert Page("?dos", page.stored, own=page.own).words["lines"][:24] == page.words["lines"][:24]


def test_the_organisers_key_is_taken_only_in_a_kiosk_where_the_old_table_is_kept():
    assert [Page(query).game.uses("Ctrl+Shift+O") for query in ("", "?kiosk")] == [False, True]
    page = Page("?kiosk&challenge").press("x", *CHALLENGE, "Esc")
    old = page.stored[SCORES]
    page.press("Ctrl+Shift+O", "F", "Y")
    assert (
        page.stored["baccarat-dos/scores-1986-05-01-000000.json"],
        json.loads(page.stored[SCORES])["scores"],
    ) == (old, [])
