"""Scores are never lost."""

import errno
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from filelock import FileLock
from helpers import Player, environment, rig_the_shuffle, run, shoe_for
from unattended import run_unattended

from baccarat_dos.files.scores import ScoreFile
from baccarat_dos.textmode.screen import GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW
from baccarat_dos.ui.contests.challenge.scores import Score, ScoreBoard

GAME = "P" + "<Enter>" * 20
ENTRY = '{"initials": "AB", "cents": 52500, "date": "1986-05-01"}'
VERSION_1 = f'{{"version": 1, "scores": [{ENTRY}]}}'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "scores.json"


def play(path, keys):
    rig_the_shuffle(shoe_for("W" + "T" * 19))
    return Player(GAME + keys, challenge=True, scores=path)


def test_the_stored_form(path):
    play(path, "AB<Enter>")
    assert json.loads(path.read_text()) == {
        "version": 2,
        "scores": [json.loads(ENTRY) | {"time": "12:00", "claim": ""}],
        "reserve": [],
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_however_it_was_saved(path, encoding):
    path.write_bytes(VERSION_1.replace(", ", ",\r\n").encode(encoding))
    assert ScoreFile(path).read() == [Score("AB", 525_00, "1986-05-01")]


def test_a_score_is_on_the_disk_before_its_initials_are_typed(path):
    play(path, "")
    assert ScoreFile(path).read() == [Score("---", 525_00, "1986-05-01", "12:00")]


def test_two_games_that_sign_at_once_keep_both(path):
    one, other = play(path, "A"), play(path, "B")
    one.type("<Enter>")
    other.type("<Enter>")
    assert sorted(score.initials for score in ScoreFile(path).read()) == ["A", "B"]


def test_processes_that_share_a_file_lose_no_change(path):
    script = (
        "import sys, pathlib\n"
        "from baccarat_dos.files import scores\n"
        "scores._LOCK_SECONDS = 60\n"
        "for _ in range(25):\n"
        "    scores.ScoreFile(pathlib.Path(sys.argv[1])).update(lambda all: [all[0]._replace(cents=all[0].cents + 1)])"
    )
    path.write_text(VERSION_1)
    writers = [subprocess.Popen([sys.executable, "-c", script, path], env=environment()) for _ in range(4)]
    assert [writer.wait() for writer in writers] == [0] * 4
    assert ScoreFile(path).read()[0].cents == 525_00 + 100


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (VERSION_1[:-9], "damaged"),
        ("[" * 100_000, "damaged"),
        ("my notes", "damaged"),
        ('{"scores": []}', "damaged"),
        (VERSION_1.replace('"AB"', '"\\u001b[J"'), "damaged"),
        (VERSION_1.replace("52500", "true"), "damaged"),
        (VERSION_1.replace('"version": 1', '"version": 3'), "from a newer version"),
        ("\0\1\2" * 9 + "x" * 99, "unreadable"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_read_is_never_overwritten(path, content, cause):
    path.write_text(content)
    done = run("replay", f"{GAME}AB<Enter>", "--challenge", "--scores", path)
    assert (done.returncode, done.stderr.count("\n")) == (0, 2)
    assert f"Not saved (the file is {cause}): AB $" in done.stderr
    assert f"Not saved: the file is {cause}" in done.stdout
    assert "1. AB" in done.stdout
    assert run("scores", "--scores", path, "--clear").returncode == 2
    assert (path.read_text(), list(path.parent.iterdir())) == (content, [path])


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_score_that_the_disk_refused_is_saved_when_it_can_be(path, number, monkeypatch):
    def refuse(_):
        raise OSError(number, os.strerror(number))

    path.write_text(VERSION_1)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        player = play(path, "CD<Enter>")
    assert f"Not saved: {os.strerror(number)}" in player.text
    assert (path.read_text(), list(path.parent.glob("*.part"))) == (VERSION_1, [])
    player.scene.leave()
    assert [score.initials for score in ScoreFile(path).read()] == ["AB", "CD"]


def test_the_table_keeps_the_best_ten_and_the_earlier_of_equals():
    board = ScoreBoard()
    for cents in (5, 9, 1, 9, 7, 3, 8, 2, 6, 4):
        board.sign(board.enter(cents), str(len(board.scores) % 10))
    assert board.enter(1) is None
    board.enter(2)
    assert [f"{each.initials}:{each.cents}" for each in board.scores] == [
        "2:9",
        "4:9",
        "7:8",
        "5:7",
        "9:6",
        "1:5",
        "0:4",
        "6:3",
        "8:2",
        "---:2",
    ]


def test_the_organisers_commands(path):
    def scores(*options):
        return run("scores", "--scores", path, *options).stdout

    assert (scores(), path.exists()) == ("There are no scores yet.\n", False)
    play(path, f"AB<Enter> A 4{GAME}CD<Enter>")
    assert scores() == " 1. CD     $600.00  1986-05-01 12:00\n 2. AB     $525.00  1986-05-01 12:00\n"
    assert (
        json.loads(scores("--remove=1", "--json"))
        == json.loads(scores("--json"))
        == {"scores": [json.loads(ENTRY) | {"time": "12:00", "claim": ""}]}
    )
    assert json.loads(scores("--clear", "--json")) == json.loads(scores("--json")) == {"scores": []}


def test_the_shell_commands_leave_the_users_folders_alone(home):
    for command in (
        f"replay <F2>{GAME}AB<Enter> --challenge",
        "simulate --hands=5 --tie=1",
        "compare --sittings=2",
        "scores",
    ):
        assert run(*command.split()).returncode == 0
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    "command", [[], ["terminal"], ["replay", GAME]], ids=["window", "terminal", "replay"]
)
def test_a_challenge_on_a_shoe_file_never_enters_the_scores(command, path, tmp_path):
    (tmp_path / "shoe").write_text(shoe_for("W" * 20))
    done = run_unattended(*command, "--challenge", "--shoe", tmp_path / "shoe", "--scores", path, keys=GAME)
    assert ("Practice: not recorded" in done.stdout, path.exists()) == (True, False)


@pytest.mark.parametrize("command", [[], ["terminal"]], ids=["window", "terminal"])
def test_with_no_file_named_they_are_kept_in_the_users_folder(command):
    rig_the_shuffle(shoe_for("W" + "T" * 19))
    run_unattended(*command, "--challenge", keys=f"{GAME}AB<Enter>")
    assert run("scores").stdout.startswith(" 1. AB     $525.00  ")


def test_a_folder_is_no_score_file(tmp_path):
    assert (
        run("scores", "--scores", tmp_path).stderr
        == f"baccarat-dos: {tmp_path} is not a file, so it can hold no scores.\n"
    )


def test_new_folders_are_made_for_it(tmp_path):
    play(tmp_path / "a" / "b" / "scores.json", "AB<Enter>")
    assert (
        run("scores", "--scores=a/b/scores.json", cwd=tmp_path).stdout
        == " 1. AB     $525.00  1986-05-01 12:00\n"
    )


def test_a_lock_that_another_game_holds_is_not_waited_for_and_the_score_follows(path, monkeypatch):
    monkeypatch.setattr("baccarat_dos.files.scores.time.sleep", pytest.fail)
    with FileLock(path.with_name(".scores.json.lock")):
        player = play(path, "AB<Enter><Wait 5>")
        assert ("Not saved: another game holds the file" in player.text, "1. AB" in player.text) == (
            True,
            True,
        )
        assert player.driver.wait <= 0.2
    player.driver.tick(0.2)
    assert ("Not saved" in player.text, ScoreFile(path).read()) == (
        False,
        [Score("AB", 525_00, "1986-05-01", "12:00")],
    )
    assert player.board.wait == float("inf")


@pytest.mark.parametrize("released", [True, False])
def test_a_game_that_is_ending_waits_a_moment_and_names_a_score_that_it_loses(path, monkeypatch, released):
    rig_the_shuffle(shoe_for("W" + "T" * 19))
    with FileLock(path.with_name(".scores.json.lock")) as lock:
        if released:
            monkeypatch.setattr("baccarat_dos.files.scores.time.sleep", lambda _: lock.release())
        done = run("replay", f"{GAME}AB<Enter>", "--challenge", "--scores", path)
    lost = "baccarat-dos: Not saved (another game holds the file): AB $525.00.\n"
    assert (done.stderr, len(ScoreFile(path).read())) == (("", 1) if released else (lost, 0))


def test_a_score_is_saved_once_a_reader_has_let_go_of_the_file(path):
    path.write_text(VERSION_1)
    with path.open():
        player = play(path, "CD<Enter>")
    assert "Not saved" not in player.type("<Wait 0.2>").text
    assert [score.initials for score in ScoreFile(path).read()] == ["AB", "CD"]


def test_drafts_that_a_kill_left_are_cleared_away(path, tmp_path):
    drafts = [".scores.json.0123abcd.part", ".a[1].png.0123abcd.part", ".a[1].png.4567abcd.part"]
    others = [".scores.json.mine.part", ".other.json.0123abcd.part"]
    for name in drafts + others:
        (tmp_path / name).touch()
    os.utime(tmp_path / drafts[1], (1e9, 1e9))
    play(path, "")
    run("replay", "", "--png=a[1].png", cwd=tmp_path)
    assert {each.name for each in tmp_path.glob("*.part")} == {drafts[2], *others}  # that one may be in use


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="needs root, to be two Unix users")
def test_users_in_one_group_share_a_file_whatever_their_umask():
    script = (
        "import os, sys, pathlib, filelock\n"
        "from baccarat_dos.cli import main, replay\n"
        "def play(*more): main(['replay', sys.argv[1], '--challenge', '--seed=7', *more])\n"
        "play('--scores', os.environ['HOME'] + '/warm')  # so that all is loaded while it can be read\n"
        "user = int(sys.argv[2]); os.setgroups([60000]); os.setgid(user); os.setuid(user); os.umask(0o077)\n"
        "play('--scores=scores.json')"
    )
    with tempfile.TemporaryDirectory() as name:
        os.chown(name, 0, 60_000)
        (folder := Path(name)).chmod(0o770)
        for user, initials in (("60001", "A"), ("60002", "B"), ("60001", "C")):
            command = [sys.executable, "-c", script, f"{GAME}{initials}<Enter>", user]
            assert subprocess.run(command, cwd=folder, env=environment(), capture_output=True).stderr == b""
        assert [score.initials for score in ScoreFile(folder / "scores.json").read()] == ["A", "B", "C"]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes and links")
def test_a_file_keeps_its_mode_and_a_link_stays_a_link(path):
    path.write_text(VERSION_1)
    path.chmod(0o664)
    (link := path.with_name("link")).symlink_to(path)
    play(link, "")
    assert (link.is_symlink(), path.stat().st_mode & 0o777, len(ScoreFile(path).read())) == (True, 0o664, 2)


@pytest.mark.parametrize(("cents", "opens"), [(0, True), (9_999_99, True), (-1, False), (10_000_00, False)])
def test_a_stored_score_is_one_that_could_be(path, cents, opens):
    path.write_text(VERSION_1.replace("52500", str(cents)))
    assert run("scores", "--scores", path).returncode == (0 if opens else 2)


@pytest.mark.parametrize(
    "text",
    [
        "[]",
        '{"version": 1}',
        '{"version": 1, "scores": [[]]}',
        VERSION_1.replace("1986-05-01", "May"),
        '{"version": 2, "scores": [], "reserve": 1}',
        *(VERSION_1.replace("}]", f", {more}}}]") for more in ('"time": "noon"', '"claim": 7')),
    ],
)
def test_other_json_is_damaged(path, text):
    path.write_text(text)
    assert "is damaged" in run("scores", "--scores", path).stderr


def test_the_table_and_the_loop_both_say_when_scores_are_not_being_saved(path):
    path.write_text("my notes")
    for keys, options in (("", {}), ("<Wait 12>", {"kiosk": True})):
        assert "Not saved: the file is" in Player(keys, challenge=True, scores=path, **options).text


def test_the_score_to_beat_follows_other_games(path):
    rig_the_shuffle(shoe_for("W" + "T" * 19))
    player = Player(challenge=True, scores=path)
    play(path, "")
    assert "A new record!" not in player.type(GAME).text


def inks(player, rows, columns):
    return {player.screen.memory[160 * row + 2 * column + 1] for row in rows for column in columns}


@pytest.mark.parametrize(("result", "ink"), [("W", LIGHT_GREEN), ("T", LIGHT_GREEN), ("L", LIGHT_RED)])
def test_the_money_is_red_below_the_bankroll(result, ink):
    assert inks(Player("P<Enter>", challenge=True, shoe=shoe_for(result)), [3], [16]) == {ink}


def test_a_new_score_stands_out_and_empty_places_are_dim(path):
    path.write_text(VERSION_1)
    player = play(path, "CD<Enter>")
    row, column = divmod("".join(player.lines).index("► 2. CD"), 80)
    assert [inks(player, [row + place], [column + 2]).pop() & 15 for place in (-1, 0, 1)] == [
        WHITE,
        YELLOW,
        GREY,
    ]


def test_the_lowest_score_can_be_removed_but_none_below_it(tmp_path):
    scores = "--scores", tmp_path / "scores.json"
    run("replay", "1" + "<Enter>" * 20, "--challenge", "--seed=1", *scores)
    assert (
        run("scores", *scores, "--remove=2").stderr == "baccarat-dos: There is no rank 2: the table has 1.\n"
    )
    assert run("scores", *scores, "--remove=1").stdout == "There are no scores yet.\n"
