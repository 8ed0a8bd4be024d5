"""What `terminal` makes of its surroundings, and what it says as it ends."""

import os
import re
import subprocess
import sys
import time

import pytest
from helpers import GAME, environment, run, run_process
from terminals import GAME_THAT_LISTS_ITS_THREADS, PLAY_AND_LIST_THREADS
from unattended import UnseenTerminal, run_unattended

from baccarat_dos.cli import main, terminal

DROP_FILE = "{connection}\n-1\n300\nBoard\n1\nReal Name\n{alias}\n50\n{minutes}\n{emulation}\n1\n"
CORNERS = {
    "utf-8": "╔═══[".encode(),
    "cp437": "╔═══[".encode("cp437"),
    "ascii": b"+===[",
    "dec": b"lqqq\x0f[",
}


@pytest.fixture
def door(tmp_path):
    def call(*options, keys="", env=None, **caller):
        usual = {"connection": 2, "alias": "Zero Day", "minutes": 30, "emulation": 1}
        (tmp_path / "door").write_text(DROP_FILE.format(**usual | caller))
        return run_unattended("terminal", "--door=door", *options, keys=keys, env=env, cwd=tmp_path)

    return call


@pytest.mark.parametrize(
    ("env", "charset", "colour", "spare_screen"),
    [
        ({}, "utf-8" if sys.platform == "win32" else "dec", True, True),
        ({"TERM": "ansi"}, "cp437", True, False),
        ({"TERM": "ansi", "LC_ALL": "C.UTF-8"}, "cp437", True, False),
        ({"TERM": "vt100"}, "dec", False, False),
        ({"TERM": "ansi-m"}, "cp437", False, False),
        ({"TERM": "ansi", "NO_COLOR": "1"}, "cp437", False, False),
        ({"TERM": "dumb"}, "ascii", False, False),
    ],
)
def test_it_follows_the_environment(env, charset, colour, spare_screen):
    sent = run_unattended("terminal", env=env).sent
    assert (CORNERS[charset] in sent, b";47m" in sent, b"\x1b[?1049h" in sent) == (True, colour, spare_screen)


SEQUENCES = {
    "moves": rb"\[[0-9;]+H",
    "colour": rb"[;\[]4[0-7]m",
    "cursor": rb"\?25",
    "insert": rb"\[@",
    "mouse": rb"\?100[06]",
    "screen": rb"\?1049",
}
EVERYTHING = " ".join(SEQUENCES)


@pytest.mark.parametrize(
    ("names", "understood"),
    [
        (
            "xterm xterm-kitty screen.xterm-256color konsole-256color vte gnome foo-256color iTerm2.app",
            EVERYTHING,
        ),
        ("xterm-mono", "moves cursor insert mouse screen"),
        ("linux syncterm", "moves colour cursor insert mouse"),
        ("ansi pcansi", "moves colour cursor insert"),
        ("vt220 vt420 vt510 VT320-w", "moves cursor insert"),
        ("vt100 vt102 vt131", "moves"),
        ("vt52 wyse60 wy50 adm3a hpterm tvi925 dumb unknown -aliases ../x", ""),
    ],
)
def test_a_terminal_is_sent_only_what_it_understands(names, understood):
    for name in names.split():
        sent = run_unattended("terminal", env={"TERM": name}).sent
        kinds = [kind for kind, pattern in SEQUENCES.items() if re.search(pattern, sent)]
        assert kinds == understood.split(), name
        assert (b"\x1b" in sent, b"Options" in sent) == (bool(understood), True)


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ("xterm utf-8", True),
        ("ansi-m cp437", True),
        ("vt220 utf-8", False),
        ("xterm ascii", False),
        ("dumb cp437", False),
    ],
)
def test_a_qr_code_is_shown_only_where_it_is_sure_to_scan(options, shown):
    term, charset = options.split()
    screen = run_unattended(
        "terminal", "--kiosk", "--url=example.org", f"--term={term}", f"--charset={charset}", keys="<Wait 45>"
    ).stdout
    assert ("█" in screen, "camera" in screen) == (shown, shown)
    assert ("Go here" in screen) == (not shown)
    assert "example.org" in screen


def test_idle_ends_a_game_after_its_warning_and_only_if_it_is_given(door):
    def after(keys, *options):
        """Whether the game is warning, and whether it has ended for want of a key."""
        done = run_unattended("terminal", *options, keys=keys)
        warning = "ends in 9." in done.stdout
        ended = b"No key was pressed, so the game has ended.\r\nHands" in done.sent
        return warning, ended

    assert after("<Wait 31.5>", "--idle=30") == (True, False)
    assert after("<Wait 39>x<Wait 29>", "--idle=30") == (False, False)
    assert after("<Wait 9999>") == (False, False)
    assert after("Q", "--idle=30") == (False, False)
    assert after("<Wait 40.1>", "--idle=30") == (False, True)
    call = door("--idle=5", keys="<Wait 16>")
    assert call.loop._driver.over
    assert call.sent.endswith(b"so the game has ended.\r\n")


def test_a_door_follows_the_caller_and_not_the_boards_own_terminal(door):
    sent = door(env={"TERM": "dumb", "NO_COLOR": "1"}).sent
    assert CORNERS["cp437"] in sent
    assert b";47m" in sent  # colour
    assert b"\x1b[?1049h" not in sent  # the spare screen
    assert b"\x1b[25" not in sent  # the 25th row
    assert sent.endswith(b"\x1b[2J\x1b[H\x1b[?25h")
    plain = door(emulation=0).sent
    assert (CORNERS["ascii"] in plain, b"\x1b" in plain, plain.endswith(b"\r\n")) == (True, False, True)


def test_a_caller_on_a_serial_line_is_sent_no_more_than_it_carries(door):
    assert [b"Score Card" in door(connection=connection).sent for connection in (1, 2)] == [False, True]


def test_a_callers_initials_are_offered(door):
    assert "Your initials: ZD" in door("--challenge", keys="1" + "<Enter>" * 20).stdout


@pytest.mark.parametrize(
    ("caller", "cause"), [({"connection": 3}, "line 1:"), ({"emulation": "ANSI"}, "line 10:")]
)
def test_a_drop_file_with_a_bad_number_is_refused(door, caller, cause):
    assert door(**caller).stderr.startswith(f"baccarat-dos: door, {cause}")


@pytest.mark.parametrize("stream", ["stdin", "stdout"])
def test_a_closed_stream_is_refused(stream, monkeypatch, capsys):
    monkeypatch.setattr(sys, stream, None)
    assert (main(["terminal"]), "one of them is closed" in capsys.readouterr().err) == (2, True)


def test_a_caller_with_no_alias_or_no_time(door):
    assert "Welcome, caller! Q returns to the board." in door(alias="").stdout
    done = door(minutes=0)
    assert (done.returncode, done.stdout, done.sent) == (0, "", b"You have no time left on the board.\r\n")


def test_a_caller_is_told_that_time_is_up_only_if_it_is(door):
    assert door(minutes=1, keys="<Wait 61>").sent.endswith(b"Your time is up.\r\n")
    assert not door(minutes=1, keys="Q").sent.endswith(b"Your time is up.\r\n")


def test_what_needs_the_window_says_so_or_is_hidden(door):
    assert "That needs the window." in run_unattended("terminal", keys="<F3>").stdout
    assert "That key is switched off on this board." in door(keys="<F3>").stdout
    for done in (run_unattended("terminal", keys="/"), door(keys="/")):
        assert [label for label in ("Turbo", "Tube", "Full", "picture") if label in done.stdout] == ["Turbo"]


def test_the_totals_are_left_on_the_terminal():
    assert run_unattended("terminal", "--seed=7").sent.endswith(b"$0.00\r\nSeed" + b"7\r\n".rjust(32))


@pytest.mark.parametrize("one_line", [False, True])
def test_a_caller_never_sees_the_names_of_the_boards_files(door, one_line, tmp_path, monkeypatch):
    monkeypatch.setattr(os.path, "sameopenfile", lambda *_: one_line)
    (tmp_path / "secret").write_text("my notes")
    done = door("--challenge", "--scores=secret")
    assert (b"secret" in done.sent, "secret" in done.stderr) == (False, not one_line)
    own = run_unattended("terminal", "--challenge", "--scores=secret", cwd=tmp_path)
    assert (b"secret" in own.sent, "secret" in own.stderr) == (one_line, not one_line)


@pytest.mark.skipif(os.name != "posix", reason="needs a pty")
def test_with_a_serial_port_the_totals_go_to_the_host():
    _, port = os.openpty()
    done = run_unattended("terminal", "--device", os.ttyname(port), "--baud=9600", "--seed=7")
    assert done.stdout.split()[-2:] == ["Seed", "7"]


def test_a_port_that_cannot_be_used_is_refused_with_the_cause(tmp_path, monkeypatch):
    def refusal(port):
        done = run("terminal", "--device", port, "--baud=9600", cwd=tmp_path)
        return done.stderr.removeprefix("baccarat-dos: ")

    (tmp_path / "file").touch()
    assert refusal("COM99") == "Cannot open COM99: No such file or directory.\n"
    assert refusal("file") == "Cannot open file: it is not a serial port that runs at 9,600 baud.\n"
    monkeypatch.setitem(sys.modules, "serial", None)
    assert refusal("file").endswith(f'{sys.executable[-6:]} -m pip install ".[serial]"\n')


@pytest.mark.skipif(sys.platform == "win32", reason="its console always takes UTF-8")
@pytest.mark.parametrize(
    ("encoding", "env", "charset"),
    [
        ("UTF-8", {"LC_ALL": "en_GB.UTF-8", "LANG": "C"}, "utf-8"),
        ("UTF-8", {"LC_ALL": "", "LANG": "en_GB.UTF-8"}, "utf-8"),
        ("UTF-8", {"LC_ALL": "", "LANG": "POSIX"}, "dec"),
        ("ISO-8859-1", {"LC_ALL": "en_GB"}, "dec"),
    ],
)
def test_utf_8_is_sent_only_where_the_locale_asks_for_it(encoding, env, charset, monkeypatch):
    monkeypatch.setattr("locale.getpreferredencoding", lambda *_: encoding)
    sent = run_unattended("terminal", env=env).sent
    assert [name for name, corner in CORNERS.items() if corner in sent] == [charset]


@pytest.fixture
def serial_port(monkeypatch):
    port = UnseenTerminal()
    monkeypatch.setattr(terminal, "Device", lambda *_: port)
    yield port
    port.hung_up.set()


def test_a_serial_terminal_can_be_named(serial_port):
    run_unattended("terminal", "--device=port", "--baud=4000000", "--term=vt52")
    assert (CORNERS["ascii"] in serial_port.sent, b"\x1b" in serial_port.sent) == (True, False)


@pytest.mark.parametrize(("keys", "hands"), [(None, 0), ("xb5\r\x1a\r", 1)], ids=["nul", "pipe"])
def test_input_that_is_no_keyboard_is_played_to_its_end(keys, hands):
    source = {"input": keys} if keys else {"stdin": subprocess.DEVNULL}
    done = run_process("terminal", "--kiosk", env={"TERM": "dumb"}, **source)
    assert (done.returncode, done.stderr) == (0, "")
    assert re.findall(r"Hands dealt +([0-9]+)", done.stdout) == [str(hands)]


def ask_for_more_than_a_pipe_holds(game):
    for _ in range(30):
        game.stdin.write(b"\x0c")  # Ctrl-L asks for the whole picture
        time.sleep(0.03)


@pytest.mark.parametrize("ending", ["time limit", "hang-up"])
def test_a_door_on_pipes_ends_though_nobody_reads(ending, tmp_path):
    seconds = 3 if ending == "time limit" else 999
    drop = DROP_FILE.format(connection=2, alias="A", minutes=seconds, emulation=1)
    (tmp_path / "door").write_text(drop.replace("Board", "WWIV"))  # which gives seconds for minutes
    command = [*GAME, "terminal", "--door=door", "--log-dir=."]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, cwd=tmp_path, env=environment(), bufsize=0
    ) as game:
        game.stdout.read(1)
        game.stdin.write(b"b5\r\r")
        ask_for_more_than_a_pipe_holds(game)
        if ending == "hang-up":
            game.stdin.close()
        assert game.wait(30) == 0
    assert (tmp_path / "visits.csv").read_text().splitlines()[1].split(",")[2:4] == ["table", "1"]


def test_only_keys_that_are_piped_in_outside_a_door_are_a_script(door, monkeypatch):
    seen = []
    for on_a_terminal in (False, True):
        monkeypatch.setattr(os, "isatty", lambda _, answer=on_a_terminal: answer)
        seen += [run_unattended("terminal").loop._line.is_a_script, door().loop._line.is_a_script]
    assert seen == [True, False, False, False]


def test_a_serial_terminal_is_not_taken_for_the_hosts_own(serial_port):
    run_unattended("terminal", "--device=port", "--baud=4000000", env={"TERM": "ansi-m"})
    sent = serial_port.sent
    assert (CORNERS["ascii"] in sent, b";47m" in sent, b"\x1b[?1049h" in sent) == (True, True, False)


@pytest.mark.usefixtures("serial_port")
@pytest.mark.parametrize(
    ("options", "device", "suspends"),
    [
        ("", False, sys.platform != "win32"),
        ("--kiosk", False, False),
        ("--device=port --baud=9600", True, False),
        ("--device=port --baud=9600 --kiosk", True, False),
    ],
)
def test_where_xon_and_ctrl_z_act(options, device, suspends):
    line = run_unattended("terminal", *options.split()).loop._options
    assert (line.device, bool(line.suspend)) == (device, suspends)


@pytest.mark.usefixtures("serial_port")
@pytest.mark.parametrize(("options", "at_once"), [("", False), ("--device=port --baud=9600", True)])
def test_a_note_waits_for_the_end_only_if_it_would_spoil_the_screen(options, at_once, tmp_path, monkeypatch):
    def note_what_was_said(*details):
        said.append(sys.stderr.getvalue())
        return picture(*details)

    said = []
    picture = terminal.TerminalPicture
    monkeypatch.setattr(terminal, "TerminalPicture", note_what_was_said)
    (tmp_path / "scores").write_text("my notes")
    done = run_unattended("terminal", "--challenge", "--scores=scores", *options.split(), cwd=tmp_path)
    assert done.stderr.count("\n") == 1
    assert said == [done.stderr if at_once else ""]


def test_a_terminal_is_left_to_do_its_own_blinking():
    assert run_unattended("terminal", keys="B").loop._driver.wait == float("inf")


@pytest.mark.parametrize("nobody_reads", [False, True])
def test_a_game_on_pipes_leaves_no_thread_behind(nobody_reads):
    command = [*GAME_THAT_LISTS_ITS_THREADS, "terminal"]
    pipe = subprocess.PIPE
    env = environment(TERM="xterm")
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=env, bufsize=0) as game:
        game.stdout.read(1)
        if nobody_reads:
            ask_for_more_than_a_pipe_holds(game)
        game.stdin.write(b"q")  # the pipe stays open, so the game's reader is still waiting
        if not nobody_reads:
            game.stdout.read()
        assert game.wait(30) == 0
        assert game.stderr.read() == b"MainThread"


def run_on_a_windows_console(keys):
    script = (
        "import ctypes, msvcrt, os, struct\n"
        "os.dup2(os.open('CONIN$', os.O_RDWR), 0)\n"
        f"keys = b''.join(struct.pack('<HxxiHHHHI', 1, 1, 1, 0, 0, key, 0) for key in {keys})\n"
        "console, written = ctypes.c_void_p(msvcrt.get_osfhandle(0)), ctypes.byref(ctypes.c_ulong())\n"
        f"ctypes.windll.kernel32.WriteConsoleInputW(console, keys, {len(keys)}, written)\n"
    )
    command = [sys.executable, "-c", script + PLAY_AND_LIST_THREADS, "terminal", "--term=dumb"]
    hidden = subprocess.CREATE_NO_WINDOW
    return subprocess.run(command, capture_output=True, env=environment(), creationflags=hidden, timeout=60)


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows' console")
def test_on_a_windows_console_ctrl_z_is_only_a_key_and_no_thread_is_left():
    done = run_on_a_windows_console(b"\x1ab5\r\rq")
    assert (done.returncode, done.stderr) == (0, b"MainThread")
    assert re.findall(rb"Hands dealt +([0-9]+)", done.stdout) == [b"1"]
