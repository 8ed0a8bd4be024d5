"""However the line behaves, the game ends when it should, with its logs, its score and the terminal in order."""

import csv
import json
import os
import shlex
from threading import Thread

import pytest
from helpers import GAME, read_log
from terminals import GAME_THAT_LISTS_ITS_THREADS, SKIP_THE_PAUSE

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pty")


def visits(folder):
    """The mode and the hands of each visit."""
    with (folder / "visits.csv").open() as file:
        return [[row["mode"], row["hands"]] for row in csv.DictReader(file)]


@pytest.fixture
def door(terminal, tmp_path):
    """Plays a caller's challenge as far as the initials, and afterwards checks that all of it was saved."""

    def call(seconds=1_800, **more):
        (tmp_path / "door32.sys").write_text(f"2\n-1\n0\nWWIV 5.9\n1\nName\nZero Day\n50\n{seconds}\n1\n1\n")
        options = ["--door=DOOR32.SYS", "--challenge", "--scores=s.json", "--log-dir=."]
        tty = terminal(*options, size=(80, 24), charset="cp437", cwd=tmp_path, errors_shown=True, **more)
        return tty.shows("Banker").send(b"1" + b"\r" * 40 + SKIP_THE_PAUSE).shows("Your initials: ZD")

    yield call
    assert visits(tmp_path) == [["challenge", "20"]]
    assert len(read_log(next(tmp_path.glob("hands-*")))) == 20
    assert len(json.loads((tmp_path / "s.json").read_text())["scores"]) == 1


@pytest.mark.parametrize("ending", ["signal", "time limit", "hang-up"])
@pytest.mark.parametrize("stall", ["not reading", "ctrl-s"])
def test_a_caller_who_takes_no_output_holds_nothing_up(door, stall, ending):
    import termios

    tty = door(seconds=4 if ending == "time limit" else 1_800)
    if stall == "not reading":
        tty.stall()
    else:
        tty.send(b"\x0c\x13")
    if ending == "hang-up":
        tty.hang_up()
    elif ending == "signal":
        tty.game.terminate()
    assert tty.game.wait(30) == 0
    if ending != "hang-up":
        tty.read()
        assert (termios.tcgetattr(tty.tty), b"\x1b[?1000l" in tty.received) == (tty.modes, True)


@pytest.mark.parametrize("ending", ["ctrl-c", "hang-up"])
def test_an_ending_does_not_wait_behind_a_paste(door, ending):
    tty = door(over="socket")
    paste = Thread(target=tty.send, args=[b"\r" + b"ss\x1b\x1b[B" * 200_000], daemon=True)
    paste.start()
    paste.join(30)
    if ending == "ctrl-c":
        tty.send(b"\x03")
    else:
        tty.hang_up()
    assert tty.ends()[0] == 0


def test_a_note_for_a_terminal_that_has_stalled_holds_nothing_up(terminal, tmp_path):
    (tmp_path / "s.json").write_text("my notes")
    tty = terminal("--challenge", "--scores=s.json", cwd=tmp_path, errors_shown=True).shows("Not saved")
    tty.stall().game.terminate()
    assert tty.game.wait(30) == 0


@pytest.mark.parametrize(
    ("over", "stalled"),
    [("pty", False), ("pty", True), ("device", False), ("device", True), ("socket", False)],
)
def test_no_thread_is_left_behind(terminal, over, stalled):
    options = ["--baud=4000000"] if over == "device" else []
    tty = terminal(*options, over=over, command=GAME_THAT_LISTS_ITS_THREADS).shows("Options")
    if stalled:
        tty.stall()
    tty.game.terminate()
    assert tty.game.wait(30) == 0
    assert tty.game.stderr.read() == b"MainThread"


def test_no_thread_is_left_behind_a_serial_terminal_that_has_sent_xoff(terminal):
    options = ["--baud=115200", "--flow=xonxoff"]
    tty = terminal(*options, over="device", command=GAME_THAT_LISTS_ITS_THREADS).shows("Options")
    tty.send(b"\x13q")
    assert tty.ends() == (0, "MainThread")


@pytest.fixture
def suspended(terminal, tmp_path):
    """A shell whose game has dealt a hand, and has then had Ctrl-Z."""
    tty = terminal(shell=True, cwd=tmp_path, errors_shown=True, env={"PS1": "ready>"}).shows("ready>")
    tty.send(f"{shlex.join(GAME)} terminal --seed=7 --log-dir=.\n".encode()).shows("Options")
    return tty.send(b"b5\r\r").shows("You win").send(b"\x1a").shows("Stopped")


@pytest.mark.parametrize("first", ["", "bg; sleep 0.3;", "stty tostop;"])
def test_a_game_that_is_suspended_and_then_killed_ends_cleanly(suspended, first, tmp_path):
    suspended.send(f"{first} kill %1; sleep 1; wait; echo all-$((1+1))-done\n".encode()).shows("all-2-done")
    suspended.shows("Hands dealt")
    assert visits(tmp_path) == [["table", "1"]]


def test_a_game_in_the_background_leaves_the_keyboard_to_the_shell_and_comes_back(suspended):
    suspended.send(b"bg\n")
    suspended.send(b"sleep 0.3; echo one-$((1+1))\n").shows("one-2")
    suspended.send(b"echo two-$((1+1))\n").shows("two-2")
    suspended.screen.reset()
    suspended.send(b"fg\n").shows("Options").send(b"t").shows("Bet on Tie")


def test_only_the_organisers_keys_end_a_kiosk(terminal):
    tty = terminal("--kiosk").shows("To end this kiosk, hold Ctrl and type E, N, D.")
    tty.send(b"\x03").shows("Statistics").send(b"\x03\x1c\x04\x05\x04\x0e\x04\x1a").send(b"b5\r\r").shows(
        "WINS"
    )
    tty.send(b"\x05\x0e\x04").ends()
    assert tty.game.returncode == 0


def test_enter_pressed_twice_on_a_terminal_places_one_bet(terminal):
    terminal("--tournament").shows("How many").send(b"3\r").shows("Seat 1 to bet").send(b"p\r\rt").shows(
        "Seat 2: $25 on Tie"
    )
