"""Ctrl+Shift+O: the organiser's page."""

import re

import pytest
from helpers import ROOT, Player, new_host, read_log, rig_the_shuffle, run, shoe_for

from baccarat_dos.frontends.build import build
from baccarat_dos.frontends.replay import parse_script, play_script
from baccarat_dos.ui.options import GameOptions

pytestmark = pytest.mark.usefixtures("short_showdowns")

OPEN = "<Ctrl+Shift+O>"
STORED = (ROOT / "tests/released/1.1.0/scores.json").read_bytes()


@pytest.fixture
def scores(tmp_path):
    (tmp_path / "scores.json").write_bytes(STORED)
    return tmp_path / "scores.json"


def initials_in(path):
    return re.findall(r"\d\. (\S+)", run("scores", "--scores", path).stdout)


def is_open(player):
    return "[ Organiser ]" in player.text


@pytest.mark.parametrize(
    ("keys", "left"),
    [("1y", ["---"]), ("2Y", ["RMB"]), ("1Y1Y", []), ("1N", ["RMB", "---"]), ("3Y", ["RMB", "---"])],
)
def test_a_score_is_struck_out_after_a_question(keys, left, scores):
    player = Player(OPEN + keys, kiosk=True, scores=scores)
    assert (initials_in(scores), "RMB" in player.text) == (left, "RMB" in left)


def test_the_score_that_was_asked_about_goes_even_if_the_table_has_moved(scores):
    player = Player(f"{OPEN} 2", kiosk=True, scores=scores)
    assert player.message == "Remove ---, $502.75? Press Y or N."
    run("scores", "--scores", scores, "--remove=1")
    player.type("Y")
    assert initials_in(scores) == []


def test_a_fresh_table_keeps_each_old_one(scores):
    player = Player(f"{OPEN} FY", kiosk=True, scores=scores)
    assert (player.message, "RMB" in player.text) == (
        "The old table is in scores-1986-05-01-120000.json.",
        False,
    )
    assert player.type("FY").message == "The table is empty."
    scores.write_bytes(STORED)
    player.type("1Y FY")
    assert {path.name: initials_in(path) for path in scores.parent.glob("*.json")} == {
        "scores.json": [],
        "scores-1986-05-01-120000.json": ["RMB", "---"],
        "scores-1986-05-01-120000-2.json": ["RMB", "---"],
    }


def test_muting_outlasts_the_visit():
    player = Player(f"x {OPEN} M", kiosk=True)
    assert "Turn the sound on. It is off." in player.text
    assert not player.type("<Esc> Q x").context.settings.sound
    assert player.type(f"{OPEN} M <Esc> Q x").context.settings.sound


def test_a_visitor_cannot_undo_the_mute():
    player = Player(f"{OPEN} M <Esc> x <F9>", kiosk=True)
    assert (player.message, player.context.settings.sound) == ("The organiser has muted the game.", False)
    assert player.type(f"{OPEN} M <Esc> <F9>").message == "Sound off."


def test_todays_figures_count_this_start_and_the_folders(tmp_path):
    earlier = "start,seconds,mode,hands\n1986-04-30T10:00:00,999,table,7\n1986-05-01T09:00:00,61,table,100\n"
    rig_the_shuffle(shoe_for("L" * 20))
    keys = f"x {'<Enter>' * 20} AB<Enter> <Wait 9> Q  x Q  x <Enter> <Wait 3> QY {OPEN}"
    (tmp_path / "visits.csv").write_text(earlier)
    with build(GameOptions(kiosk=True, challenge=True, log_dir=tmp_path), new_host()) as app:
        play_script(app.driver, parse_script(keys))
        lines = app.driver.screen.lines()
    assert [" ".join(line[44:79].split()) for line in lines[4:12]] == [
        "Visits 3",
        "Empty visits 1",
        "Challenges begun 2",
        "Challenges finished 1",
        "Hands dealt 121",
        "Typical visit 0 min 09 s",
        "Longest visit 1 min 01 s",
        "Best score $975.00",
    ]
    assert [line[44:79].strip() for line in lines[12:15]] == ["", "A visit counts once it ends.", ""]


@pytest.mark.parametrize(
    ("files", "visits", "warning"),
    [
        (
            {"visits.csv": "{header}{row}\0\0\0\0\0\0"},
            1,
            "visits.csv: left out 1 row with no whole visit: line 3.",
        ),
        ({"visits.csv": "start,sec"}, 0, "visits.csv has no header with start, seconds and hands."),
        (
            {"visits.csv": "start,sec", "visits-2.csv": "{header}{row}1986-05-01T"},
            1,
            "visits-2.csv: left out 1 row with no whole visit: line 3. And 1 more: see report.",
        ),
    ],
)
def test_damage_to_the_log_is_named_beside_the_figures(files, visits, warning, tmp_path):
    for name, text in files.items():
        (tmp_path / name).write_text(
            text.format(header="start,seconds,hands\n", row="1986-05-01T09:00:00,61,100\n")
        )
    with build(GameOptions(kiosk=True, log_dir=tmp_path), new_host()) as app:
        play_script(app.driver, parse_script(OPEN))
        lines = [" ".join(line[44:79].split()) for line in app.driver.screen.lines()]
    assert (lines[4], " ".join(lines[12:15]).strip()) == (f"Visits {visits}", warning)


@pytest.mark.parametrize("closing", ["<Esc>", OPEN, "<Wait 1.1>"])
def test_a_visit_waits_beneath_it(closing):
    player = Player("x B5<Enter><Enter> <Wait 50>", kiosk=True)
    before = player.lines
    assert player.type(f"{OPEN} <Wait 59> MM <Wait 59> {closing}").lines == before


def test_it_closes_when_idle_and_no_tap_or_button_works_it_or_keeps_it_open(scores):
    player = Player(f"{OPEN} <Wait 4>", kiosk=True, idle=5, scores=scores)
    before = player.lines
    for row in range(25):
        player.driver.click((row, 4))
    for button in ("Down", "Enter"):
        player.driver.press_button(button)
    assert (player.lines, is_open(player.type("<Wait 1.1>"))) == (before, False)


@pytest.mark.parametrize("options", [{}, {"dos": True}, {"challenge": True}])
def test_only_a_kiosk_has_it(options):
    assert not is_open(Player(OPEN, **options))


def test_leaving_from_it_finishes_the_visitors_hand(tmp_path):
    keys = f"x P3<Enter><Enter><Wait 0.3> {OPEN} <Ctrl+Shift+Q>"
    run("replay", keys, "--kiosk", "--log", tmp_path / "log.csv")
    assert [row["player_bet"] for row in read_log(tmp_path / "log.csv")] == ["3"]
