"""`terminal`, as a real process on a real pty, pipes, a socket and a serial port."""

import json
import os
import signal
import sys

import pytest
from helpers import Player, new_host, read_log, wait_until
from terminals import SKIP_THE_PAUSE

from baccarat_dos.textmode.monitors import MONITORS
from baccarat_dos.ui.context import Capabilities, Feature

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pty")
WITHOUT_ROW_24 = [*range(23), 24]
DROP_FILE = (
    "2\r\n-1\r\n38400\r\nTest BBS\r\n1\r\nReal Name\r\n{alias}\r\n50\r\n{minutes}\r\n{emulation}\r\n1\r\n"
)


@pytest.fixture
def drop_file(tmp_path):
    def write(alias="Zero Day", minutes=30, emulation=1):
        (tmp_path / "DOOR32.SYS").write_bytes(
            DROP_FILE.format(alias=alias, minutes=minutes, emulation=emulation).encode("cp437")
        )
        return tmp_path / "DOOR32.SYS"

    return write


@pytest.mark.parametrize(
    ("charset", "env"),
    [("utf-8", {}), ("cp437", {"TERM": "syncterm"}), ("ascii", {"LANG": "C"})],
)
def test_it_shows_replays_screens_in_colour_and_never_scrolls(terminal, charset, env):
    plain = ["--charset=ascii"] if charset == "ascii" else []
    tty = terminal("--pace=brisk", *plain, charset=charset, env=env | {"PYTHONPROFILEIMPORTTIME": "1"})
    tty.shows("Options")
    without_the_window = Capabilities(dict.fromkeys(Feature, "No."), half_blocks=not plain)
    player = Player("/P<Esc>", host=new_host(capabilities=without_the_window))
    for sent, keys in [
        (b"b25\rT5\ra3\r\r", "B25<Enter>T5<Enter>A3<Enter><Enter>"),
        (b"/", "/"),
        (b"c", "C"),
        (b"?3", "?3"),
        (b"/g\r", "/G<Enter>"),
    ]:
        tty.send(sent).matches(player.type(keys).screen)
    assert {byte for byte in tty.received if byte < 0x20} == {0x1B}
    status, imports = tty.send(b"qy").ends()
    assert (status, "baccarat_dos.ui" in imports, "pygame" in imports) == (0, True, False)


@pytest.mark.parametrize(
    ("charset", "env", "cent"),
    [("utf-8", {}, "¢"), ("cp437", {"TERM": "syncterm"}, "c"), ("ascii", {"LANG": "C"}, "c")],
)
def test_the_race_shows_and_quit_leaves_the_list_of_runs(terminal, charset, env, cent):
    tty = terminal(charset=charset, env=env).shows("Options")
    tty.send(b"p5\rhca9\r\r").shows("Dealt 9 hands").send(b"a8\r\r").shows("Dealt 8 hands")
    tty.send(b"/e").shows("In the long run").send(b"\x1b").shows("Options").send(b"q").ends()
    assert bytes(tty.received).rstrip().endswith(cent.encode())


@pytest.mark.parametrize(
    ("options", "env", "charset"),
    [
        (["--monitor=green"], {}, "utf-8"),
        ([], {"NO_COLOR": "1"}, "utf-8"),
        (["--charset=ascii"], {"TERM": "vt220"}, "ascii"),
    ],
)
def test_the_monochrome_theme(terminal, options, env, charset):
    tty = terminal(*options, env=env, charset=charset).shows("Options").send(b"b5\r\r")
    tty.matches(Player("B5<Enter><Enter>", monitor=MONITORS["green"]).screen, monochrome=True)


@pytest.mark.parametrize("variable", ["NO_COLOR", "FORCE_COLOR"])
def test_the_colour_variables_leave_every_key_working(terminal, variable):
    tty = terminal("--monitor=green", env={variable: "1"}).shows("Options")
    tty.send(b"\x1b[15~").shows("Profit")
    tty.send(b"\x1b[18~").shows("Challenge")
    tty.send(b"\x1b[21~").shows("Showdown")
    tty.send(b"\x1b[21~b\x1bOA")
    tty.matches(Player("<F7>B<Up>", monitor=MONITORS["green"]).screen, monochrome=True)
    assert b"\x1bP" not in tty.received


@pytest.mark.parametrize(("options", "env"), [(["--monitor=green"], {}), ([], {"NO_COLOR": "1"})])
def test_a_qr_code_is_black_on_white_whatever_the_terminals_own_colours(terminal, options, env):
    tty = terminal("--challenge", "--url=https://example.org/", *options, env=env).shows("Banker")
    tty.send(b"p" + b"\r\r" * 20 + SKIP_THE_PAUSE).shows("initials")
    tty.send(b"A\rs").shows("?rival=")

    def looks():
        cells = (tty.screen.buffer[row][column] for row in range(8, 16) for column in range(12, 36))
        return {(cell.fg, cell.bg, cell.reverse) for cell in cells}

    tty.read_until(lambda: len(looks()) == 1)
    assert looks() == {("black", "white", False)}
    tty.send(b"\x1b").shows("Challenge Over")
    tty.read_until(lambda: {(ink, paper) for ink, paper, _ in looks()} == {("default", "default")})


def test_the_title_fills_even_the_last_cell(terminal):
    still = new_host(capabilities=Capabilities(animates=False))
    sign = "W" * 74  # so that the title outlasts the note on how to end a kiosk
    terminal("--kiosk", "--baud=1000000", f"--sign={sign}").matches(
        Player(kiosk=True, sign=sign, host=still).screen
    )


def test_at_80_by_24_and_with_no_size_the_prompt_shows_and_can_be_clicked(terminal):
    tty = terminal(size=(80, 24)).shows("Options").send(b"b25")
    tty.matches(Player("B25").screen, WITHOUT_ROW_24)
    assert (tty.screen.cursor.y, tty.screen.cursor.x, tty.screen.cursor.hidden) == (23, 39, False)
    tty.resize(0, 0, screen=False)
    tty.send(b"\x1b[<0;75;24M\x1b[<0;75;24m").matches(Player("<F1>").screen, [*range(22), 23, 24])


def test_a_small_terminal_gets_a_message_until_it_is_enlarged(terminal):
    tty = terminal(size=(60, 20)).shows("Enlarge to 80x24").send(b"b")
    tty.read(0.3)
    tty.resize(100, 30)
    tty.matches(Player().screen)


def test_nothing_is_sent_at_rest_and_ctrl_l_sends_everything(terminal):
    tty = terminal().shows("Options").send(b"b").matches(Player("B").screen)
    tty.read(0.2)
    assert tty.read(1.0) == b""
    tty.screen.reset()
    tty.send(b"\x0c").matches(Player("B").screen)


@pytest.mark.parametrize("way", [b"q", b"\x03", "SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT"])
def test_every_way_out_leaves_the_terminal_as_it_was_found(terminal, way, tmp_path):
    tty = terminal("--log", tmp_path / "log.csv").shows("Options").send(b"b5\rha99999\r\r").shows("to go")
    if isinstance(way, bytes):
        tty.send(way)
    else:
        tty.game.send_signal(getattr(signal, way))
    assert tty.ends() == (0, "")
    assert tty.is_as_it_was_found()
    assert f"Hands dealt {len(read_log(tmp_path / 'log.csv'))} " in " ".join(tty.received.decode().split())


def test_a_fault_leaves_it_as_it_was_found_too(terminal):
    broken = (
        "from baccarat_dos import cli\n"
        "from baccarat_dos.ui.table.game import Game\n"
        "Game._deal = lambda self: 1 / 0\n"
        "cli.main()"
    )
    tty = terminal(command=[sys.executable, "-c", broken]).shows("Options").send(b"\r")
    assert (tty.ends()[0], tty.is_as_it_was_found()) == (1, True)


def test_ctrl_z_gives_the_terminal_back_until_the_game_goes_on(terminal):
    tty = terminal().shows("Options").send(b"b\x1a")
    assert os.WIFSTOPPED(os.waitpid(tty.game.pid, os.WUNTRACED)[1])
    tty.read()
    assert tty.is_as_it_was_found()
    tty.screen.reset()
    tty.game.send_signal(signal.SIGCONT)
    tty.shows("Options").send(b"7").matches(Player("B7").screen)


@pytest.mark.parametrize("over", ["pty", "pipes", "socket"])
def test_a_door_plays_and_a_hang_up_keeps_the_log_and_the_score(terminal, drop_file, over, tmp_path):
    options = [
        "--door",
        drop_file("Zero \x1b[2J\x1b]0;x\x07Day\x03"),
        "--challenge",
        "--scores=s.json",
        "--log=log.csv",
    ]
    tty = terminal(*options, over=over, size=(80, 24), charset="cp437", cwd=tmp_path)
    tty.shows("Welcome, Zero Day! Q returns to the board.").shows("╔═")
    assert (tty.received.count(b"\x1b[2J"), b"\x1b]" in tty.received) == (1, False)
    tty.send(b"\x1a\x1b[24~").shows("switched off")
    tty.send(b"1" + b"\r\0\r\n" * 20 + SKIP_THE_PAUSE).shows("Your initials: ZD")
    tty.hang_up()
    assert tty.ends() == (0, "")
    assert [score["initials"] for score in json.loads((tmp_path / "s.json").read_text())["scores"]] == ["ZD"]
    assert len(read_log(tmp_path / "log.csv")) == 20
    assert {path.name for path in tmp_path.glob("[!.]*")} == {"DOOR32.SYS", "s.json", "log.csv"}


def test_a_caller_without_ansi_gets_plain_lines(terminal, drop_file):
    tty = terminal("--door", drop_file(emulation=0), over="pipes", size=(80, 24), charset="ascii")
    tty.shows("Welcome").send(b"b25\r\r").shows("You win $23.75").send(b"q")
    assert tty.screen.display[16].rstrip().endswith("|5    ||8    ||KS   ||||5    ||JH   |")
    assert tty.ends() == (0, "")
    assert b"\x1b" not in tty.received
    assert tty.received.count(b"\n") == tty.received.count(b"\r\n")


def test_the_end_of_input_ends_it_even_if_nobody_reads(terminal, tmp_path):
    tty = terminal("--log", tmp_path / "log.csv", over="pipes").send(b"b5\rhca99999999\r\r")
    log = tmp_path / "log.csv"
    wait_until(log.exists)
    for _ in range(30):  # more than a pipe holds
        size = log.stat().st_size
        tty.send(b"\x0c")
        wait_until(lambda size=size: log.stat().st_size > size)
    os.close(tty.writer)
    assert tty.game.wait(30) == 0
    assert read_log(tmp_path / "log.csv")


def test_a_serial_terminal_gets_its_picture_back_when_it_is_switched_on(terminal):
    tty = terminal("--baud=115200", "--charset=cp437", over="device", size=(80, 24), charset="cp437")
    tty.shows("Options").send(b"b25").matches(Player("B25").screen, WITHOUT_ROW_24)
    tty.screen.reset()
    tty.send(b"\x11").matches(Player("B25").screen, WITHOUT_ROW_24)
    assert tty.send(b"\rq").ends() == (0, "")


@pytest.mark.parametrize("kiosk", [False, True])
def test_ctrl_c_on_a_serial_port_ends_a_game_but_not_a_kiosk(terminal, kiosk):
    options = ["--kiosk"] if kiosk else []
    tty = terminal("--baud=115200", *options, over="device", size=(80, 24), charset="ascii")
    tty.shows("Press ").send(b"\r").shows("Options").send(b"\x03b")
    if kiosk:
        tty.shows("Bet on Banker").game.terminate()
    assert tty.ends() == (0, "")


def test_raw_mode_keeps_a_real_terminals_flow_control_and_its_returns(terminal):
    import termios

    start = (
        "import termios\n"
        "from baccarat_dos import cli\n"
        "modes = termios.tcgetattr(0)\n"
        "modes[0] |= termios.INLCR | termios.IGNCR\n"
        "termios.tcsetattr(0, termios.TCSANOW, modes)\n"
        "cli.main()"
    )
    tty = terminal(command=[sys.executable, "-c", start]).shows("Options")
    kept = termios.IXON | termios.IXANY
    dropped = termios.INLCR | termios.IGNCR
    assert termios.tcgetattr(tty.tty)[0] & (kept | dropped) == kept
    assert tty.send(b"q").ends() == (0, "")


@pytest.mark.parametrize(
    ("options", "moves"), [([], True), (["--baud=115200"], False), (["--charset=ascii"], False)]
)
def test_large_cards_need_a_fast_line_and_half_blocks(terminal, options, moves):
    tty = terminal("--challenge", *options).shows("Your Bet").send(b"\r").shows("wins with")
    assert (b"Any key finishes" in tty.received) == moves
