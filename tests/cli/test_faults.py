"""Full disks, signals, closed pipes and plain consoles."""

import errno
import json
import os
import signal
import subprocess
import sys
from io import FileIO
from pathlib import Path
from types import SimpleNamespace

import pytest
from helpers import GAME, Player, environment, read_log, run, run_process, wait_until
from unattended import run_unattended

from baccarat_dos.cli import main
from baccarat_dos.ui.sounds import Sound

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, limits or terminals")
LONG_RUN = ["simulate", "--hands=99999999", "--banker=5", "--seed=7", "--json"]


def disk_of(size):
    """The kernel refuses writes past `size`, even in mid-row, as a full disk would."""
    import resource

    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def start(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": environment()} | options
    return subprocess.Popen([*GAME, *map(str, arguments)], text=True, **options)


@posix
def test_simulate_stops_and_fails_when_the_disk_fills(tmp_path):
    done = run_process(*LONG_RUN, "--log", tmp_path / "log.csv", **disk_of(10_000))
    rows = read_log(tmp_path / "log.csv")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"stopped after {len(rows)} rows" in done.stderr
    assert (tmp_path / "log.csv").stat().st_size > 9_900


@posix
def test_the_game_says_so_and_plays_on_when_the_disk_fills(tmp_path):
    keys = "B5<Enter> A100<Enter><Enter> R"
    done = run_process("replay", keys, "--seed=7", "--log", tmp_path / "log.csv", **disk_of(1_000))
    assert "Log stopped: File too large" in done.stdout
    assert "Hands Dealt        200" in done.stdout
    assert 0 < len(read_log(tmp_path / "log.csv")) < 100


def test_a_stopped_log_is_reported_on_the_chart_too():
    player = Player("<F5>")
    player.context.log_stopped("No space left on device")
    assert "Log stopped: No space left on device" in player.text


@posix
@pytest.mark.parametrize("option", ["--log", "--png"])
def test_a_disk_that_is_full_already_is_reported_and_left_clean(option, tmp_path):
    done = run_process("replay", "", option, tmp_path / "file", **disk_of(10))
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "Cannot write" in done.stderr


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_leaves_every_finished_hand_in_the_log(name, tmp_path):
    number = getattr(signal, name)
    log = tmp_path / "log.csv"
    with start(*LONG_RUN, "--log", log) as process:
        try:
            wait_until(lambda: log.exists() and log.stat().st_size > 10_000)
        finally:
            process.send_signal(number)
        output, errors = process.communicate()
    hands = json.loads(output)["hands"]
    assert (process.returncode, len(read_log(log))) == (128 + number, hands)
    assert errors == f"baccarat-dos: Interrupted after {hands:,} of 99,999,999 hands.\n"


@posix
@pytest.mark.parametrize(
    "command", [[*LONG_RUN, "--engine=plain"], ["compare", "--sittings=100000", "--json", "--engine=plain"]]
)
def test_a_terminal_gets_progress_and_time_left(command):
    reader, terminal = os.openpty()
    with start(*command, stderr=terminal) as process:
        os.close(terminal)
        try:
            shown = os.read(reader, 200).decode()
        finally:
            process.send_signal(signal.SIGINT)
        assert "seed" in json.loads(process.communicate()[0])
    os.close(reader)
    assert "%" in shown
    assert " left" in shown


@pytest.mark.parametrize(
    "command",
    [
        "replay x",
        "simulate --hands=5 --tie=1",
        "simulate --hands=9 --tie=1 --log -",
        "compare --sittings=2",
        "--help",
    ],
)
def test_a_closed_pipe_is_quiet(command):
    reader, writer = os.pipe()
    os.close(reader)
    done = run_process(*command.split(), stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_is_reported():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = run_process("replay", "x", stdout=full)
    assert (done.returncode, done.stderr) == (
        1,
        "baccarat-dos: Cannot write the output: No space left on device.\n",
    )


def test_a_console_that_is_not_utf_8():
    plain = {"env": {"PYTHONIOENCODING": "ascii"}}
    assert run_process("replay", "", **plain).stdout.startswith("╔═══")
    table = run_process("compare", "--sittings=20", "--systems=flat", "--seed=7", **plain).stdout
    assert table.isascii()
    assert "20 sittings are too few for a margin of error or a ranking." in table
    assert "\\u2663" in run_process("replay", "<♣>", **plain).stderr


def test_windows_way_of_reporting_a_closed_pipe_is_quiet_too(monkeypatch, capsys):
    def closed(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", SimpleNamespace(write=closed))
    assert (main(["replay", "x"]), capsys.readouterr().err) == (1, "")


def test_a_picture_that_is_open_elsewhere_is_kept_and_nothing_is_left_beside_it(
    monkeypatch, capsys, tmp_path
):
    def in_use(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    png = tmp_path / "screen.png"
    png.write_bytes(b"\x89PNG")
    monkeypatch.setattr(Path, "replace", in_use)
    assert main(["replay", "", f"--png={png}"]) == 2
    assert capsys.readouterr().err == f"baccarat-dos: Cannot write {png}: Access is denied.\n"
    assert (list(tmp_path.iterdir()), png.read_bytes()) == ([png], b"\x89PNG")


@posix
def test_a_sheet_that_fills_the_disk_keeps_whole_rows_and_the_figures_are_still_printed(tmp_path):
    done = run_process("compare", "--sittings=50", "--seed=7", "--csv=a.csv", cwd=tmp_path, **disk_of(1_000))
    assert (done.returncode, done.stderr) == (1, "baccarat-dos: a.csv is incomplete: File too large.\n")
    assert ("Martingale" in done.stdout, (tmp_path / "a.csv").read_text().endswith(",1\n")) == (True, True)


class FullDisk(FileIO):
    """Takes 150 bytes."""

    def write(self, data):
        if self.tell() >= 150:
            raise OSError(errno.ENOSPC, "No space left")
        return super().write(data[: 150 - self.tell()])


@pytest.fixture
def full_disk(monkeypatch):
    real = Path.open
    monkeypatch.setattr(
        Path,
        "open",
        lambda path, mode="r", *rest, **more: (
            FullDisk(path, mode) if mode == "xb" else real(path, mode, *rest, **more)
        ),
    )


@pytest.mark.usefixtures("full_disk")
@pytest.mark.parametrize(
    "command",
    [[], ["terminal"], ["replay", "B25<Enter><Enter><Enter>"]],
    ids=["window", "terminal", "replay"],
)
@pytest.mark.parametrize(
    ("option", "note"),
    [
        ("--log=log", "The log log stopped after 1 rows: No space left."),
        ("--log-dir=.", "The log has stopped: No space left."),
    ],
)
def test_a_log_that_stops_is_shown_reported_and_left_whole(command, option, note, tmp_path):
    done = run_unattended(*command, option, "--seed=7", keys="B25<Enter><Enter><Enter>", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (1, f"baccarat-dos: {note}\n")
    assert done.stdout.splitlines()[2].endswith("╚═══════[ Log stopped: No space left ]═══════╝")
    assert len(read_log(next(path for path in tmp_path.iterdir() if path.name != "visits.csv"))) == 1


@pytest.mark.usefixtures("full_disk")
def test_a_picture_that_fills_the_disk_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(FullDisk, "tell", lambda file: 150)
    assert "The picture was not saved: No space left." in run_unattended(keys="<F12>", cwd=tmp_path).stdout
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("keys", "row", "frame"),
    [
        ("", 2, "╚[ Log stopped: " + "x" * 24 + "... ]╝"),
        ("<F7>", 2, "╚[ Log stopped: " + "x" * 24 + "... ]╝"),
        ("?", 23, "╚══[ Log stopped: " + "x" * 34 + "... ]══"),
    ],
)
def test_a_long_cause_stays_within_its_frame(keys, row, frame):
    player = Player(keys)
    player.context.log_stopped("x" * 99)
    assert (frame in player.lines[row], player.heard()) == (True, Sound.BEEP)


def test_a_log_folder_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "logs").touch()
    assert (
        run("replay", "", "--log-dir=logs", cwd=tmp_path).stderr
        == "baccarat-dos: Cannot use logs for logs: it is not a folder.\n"
    )


@pytest.mark.usefixtures("full_disk")
@pytest.mark.parametrize(
    ("option", "status", "note"),
    [
        ("--log=log", 2, "Cannot write the log log: No space left."),
        ("--log-dir=.", 1, "The log has stopped: No space left."),
    ],
)
def test_a_log_with_no_room_for_its_header_is_removed(option, status, note, tmp_path, monkeypatch):
    monkeypatch.setattr(FullDisk, "tell", lambda file: 150)
    done = run("replay", "", option, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (status, f"baccarat-dos: {note}\n")
    assert [path.name for path in tmp_path.iterdir()] == ["visits.csv"] * (status == 1)


@pytest.mark.usefixtures("full_disk")
@pytest.mark.parametrize(
    ("command", "note"),
    [
        ("replay x --log=a", "The log a stopped after 0 rows: Disk gone."),
        ("compare --sittings=1 --systems=flat --csv=a", "a is incomplete: Disk gone."),
    ],
)
def test_a_disk_that_fails_only_at_the_close_is_reported(command, note, monkeypatch):
    def close(file):
        if not file.closed:
            FileIO.close(file)
            raise OSError(errno.EIO, "Disk gone")

    monkeypatch.setattr(FullDisk, "close", close)
    done = run(*command.split())
    assert (done.returncode, done.stderr) == (1, f"baccarat-dos: {note}\n")


@pytest.mark.usefixtures("full_disk")
@pytest.mark.parametrize("option", ["--log=log", "--log-dir=."])
def test_a_log_is_closed_at_the_end(option, monkeypatch):
    opened = []
    monkeypatch.setattr(FullDisk, "write", lambda file, data: opened.append(file) or len(data))
    run("replay", "", option)
    assert [file.closed for file in opened] == [True]


@pytest.mark.usefixtures("full_disk")
def test_a_full_disk_keeps_the_whole_rows_of_the_last_write(tmp_path):
    (tmp_path / "shoes").write_text("TTTT\n")
    done = run("simulate", "--recorded=shoes", "--player=1", "--log=log", cwd=tmp_path)
    assert done.stderr.startswith("baccarat-dos: The log log stopped after 1 rows: No space left.\n")
    assert (tmp_path / "log").read_text().split("\n")[1:] == ["1,1,,,tie,0,1,0,0.00,0.00,0.00", ""]


def test_a_picture_never_replaces_a_file_that_appeared_during_the_game(tmp_path):
    done = run("replay", "", "--png=visits.csv", "--log-dir=.", cwd=tmp_path)
    assert (done.returncode, (tmp_path / "visits.csv").read_text()[:6]) == (2, "start,")


def test_a_closed_pipe_is_quiet_when_output_is_buffered():
    reader, writer = os.pipe()
    os.close(reader)
    done = run_process("scores", stdout=writer, env={"PYTHONUNBUFFERED": ""})
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", *["SIGBREAK"] * (sys.platform == "win32")])
def test_a_signal_from_within_ends_a_run_on_any_system(name, monkeypatch):
    number = getattr(signal, name)
    monkeypatch.setattr("baccarat_dos.cli.console.Progress.update", lambda *_: signal.raise_signal(number))
    done = run(*LONG_RUN, "--engine=plain")
    assert (done.returncode, "Interrupted after" in done.stderr) == (128 + number, True)


@pytest.mark.parametrize(("length", "quoted"), [(24, "x" * 24), (25, "x" * 24 + "...")])
def test_a_message_quotes_24_characters(length, quoted):
    assert f'"{quoted}"' in run("replay", "", "--pace", "x" * length).stderr


def test_a_message_spells_out_control_codes_and_nothing_else():
    assert '"a\\b\\x07"' in run("replay", "", "--pace", "a\\b\a").stderr
