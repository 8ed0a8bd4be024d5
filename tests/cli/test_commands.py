"""The commands, as a shell runs them."""

import json
import re
import signal
import struct
import sys
from itertools import count
from types import SimpleNamespace

import pytest
from helpers import ROOT, cents, read_log, run, run_process
from unattended import run_unattended

from baccarat_dos import __version__
from baccarat_dos.cli import COMMANDS, main

HEADER = "hand,shoe,player_cards,banker_cards,winner,banker_bet,player_bet,tie_bet,commission,result,profit"


def test_help_and_version_have_no_banner():
    assert run("--version").stdout == f"baccarat-dos {__version__}\n"
    for command in ([], ["replay"], ["simulate"], ["compare"], ["scores"], ["terminal"], ["streaks"]):
        done = run(*command, "--help")
        assert (done.returncode, done.stderr) == (0, "")
        assert done.stdout.startswith("usage: baccarat-dos")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_the_terminal_and_leaves_no_log(tmp_path):
    done = run_process("--log", tmp_path / "log.csv")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "no display" in done.stderr
    assert "baccarat-dos terminal" in done.stderr
    assert not list(tmp_path.iterdir())


def test_a_stacked_hand_in_the_log(tmp_path):
    (tmp_path / "shoe.txt").write_text("Lesson notes\nKS 10D AH 5C 5C 3H")
    done = run("replay", "B25<Enter> T5<Enter> <Enter>", "--shoe=shoe.txt", "--log=log.csv", cwd=tmp_path)
    row = "1,1,KS AH 5C,10D 5C 3H,banker,25,0,5,1.25,18.75,18.75"
    assert (tmp_path / "log.csv").read_bytes() == f"{HEADER}\n{row}\n".encode()
    assert "skipped the heading that ends on line 1" in done.stderr


@pytest.mark.parametrize(
    ("options", "keys"),
    [
        ("--banker 25 --player 3 --tie 5", "B25<Enter> P3<Enter> T5<Enter> A"),
        ("--system martingale --player 1", "SM H"),
        ("--system dalembert --banker 30 --at-limit hold", "SD B30<Enter> L H"),
    ],
)
def test_simulate_gives_the_games_log_and_totals(options, keys, tmp_path):
    logs = tmp_path / "simulate.csv", tmp_path / "replay.csv"
    figures = json.loads(
        run("simulate", "--hands=4,500", *options.split(), "--seed=9", "--json", "--log", logs[0]).stdout
    )
    run("replay", f"{keys}4500<Enter><Enter>", "--seed=9", "--log", logs[1])
    rows = read_log(logs[0])
    assert rows == read_log(logs[1])
    winners = [row["winner"] for row in rows]
    expected = {
        "seed": 9,
        "hands": 4500,
        "banker_wins": winners.count("banker"),
        "player_wins": winners.count("player"),
        "ties": winners.count("tie"),
        "wagered_cents": sum(
            cents(row[f"{side}_bet"]) for row in rows for side in ("banker", "player", "tie")
        ),
        "commission_cents": sum(cents(row["commission"]) for row in rows),
        "profit_cents": cents(rows[-1]["profit"]),
    }
    assert figures.items() >= expected.items()


def test_each_start_without_a_seed_picks_a_new_one():
    # Real processes, since the seeds picked in this one are fixed. Three agree once in 10**18 runs.
    starts = [run_process("simulate", "--hands=1", "--tie=1", "--json") for _ in range(3)]
    assert len({json.loads(done.stdout)["seed"] for done in starts}) > 1


def test_the_printed_seed_repeats_the_game():
    first = run("simulate", "--hands=500", "--tie=1")
    assert first.stderr == ""
    assert (
        run("simulate", "--hands=500", "--tie=1", "--seed", first.stdout.split()[-1]).stdout == first.stdout
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate --hands 5 --banker 201", "$200 limit"),
        ("simulate --hands 5 --tie 26", "$25 limit"),
        ("simulate --hands 5 --player 2.50", "whole dollars"),
        ("simulate --hands 5", "no bet"),
        ("simulate --banker 5", "--hands"),
        ("simulate --hands 0 --banker 5", "least is 1"),
        ("simulate --hands 100000000 --banker 5", "99,999,999"),
        ("simulate --hands 5 --system martingale", "exactly one"),
        ("simulate --hands 5 --system martingale --banker 1 --player 1", "exactly one"),
        ("simulate --hands 5 --system martingale --banker 0", "cannot be $0"),
        ("simulate --hands 5 --system martingale --banker 1 --tie 1", "--tie"),
        ("simulate --hands 5 --banker 1 --at-limit hold", "--system"),
        ("simulate --hands 5 --banker 1 --log nowhere/log.csv", "Cannot create the log"),
        ("simulate --hands 5 --banker 1 --log log.csv --shoe absent", "absent"),
        ("compare --banker 1 --player 1", "exactly one"),
        ("replay <Entr> --log log.csv", "<Entr>"),
        ("replay x --idle 5 --log log.csv", "--kiosk"),
        ("replay x --png nowhere/a.png --log log.csv", "no folder"),
        ("replay x --png same --log same", "not a PNG"),
        ("--seed seven", "whole number"),
        ("--seed 7 replay x", "first"),
        ("--monitor vga", "amber"),
        ("--shoe \x1b[2J", "\\x1b[2J"),
        ("simulat", "--help"),
        ("replay x --log -", "only with simulate --log"),
        ("replay x --png -", "only with simulate --log"),
        ("replay x --shoe -", "only with simulate --log"),
        ("--log -", "only with simulate --log"),
        ("replay x --sign Fair", "--kiosk"),
        ("replay x --kiosk --sign 10€", 'has no "€"'),
        ("replay x --kiosk --sign a\x1b[2J", "has no"),
        ("replay x --kiosk --sign " + "x" * 75, "75 characters, and 74 fit"),
        ("replay x --kiosk --url " + "x" * 107, "107 characters, and 106 fit"),
        ("replay x --kiosk --url " + "é" * 60, "120 bytes, and 106 fit"),
        ("replay x --log a --log-dir b", "not both"),
        ("replay <Click>", "row from 1 to 25"),
        ("--margin 21", "20 limit"),
        ("scores --remove 1 --scores scores.json", "no rank 1"),
        ("terminal --device /nowhere", "--baud"),
        ("terminal --device nowhere --baud 9600 --log log.csv", "Cannot open nowhere"),
        ("terminal --flow xonxoff", "--device"),
        ("terminal --door absent", "Cannot read absent"),
        ("simulate --hands 5 --banker 4 --limits 5-500", "under the $5 minimum"),
        ("simulate --hands 5 --tie 51 --limits 5-500 --tie-limit 50", "$50 limit"),
        ("simulate --hands 5 --banker 5 --limits 500-5", "minimum above the maximum"),
        ("replay x --limits 500", "such as 5-500"),
        ("replay x --tie-limit 201 --log log.csv", "must lie within $1-$200"),
        ("simulate --hands 5 --banker 5 --bankroll 0", "least is $1"),
        ("simulate --hands 5 --banker 5 --tie 1 --wait-for 2", "--tie"),
        ("simulate --hands 5 --banker 5 --system fibonaci", "fibonacci"),
        ("simulate --banker 5 --recorded absent --log log.csv", "Cannot read absent"),
        ("compare --systems flat,oscar,flat --csv a.csv", 'both called "flat"'),
        ("compare --csv -", "only with simulate --log"),
        ("streaks", "--hands"),
        ("simulate --hands 5 --tie 1 --engine fast --log log.csv", "cannot be used with --log"),
        ("--pace fast", "relaxed, normal, brisk"),
        ("replay x --log=", "the file name is empty"),
        ("replay x --kiosk --sign=", "it is empty"),
        ("replay x --limits 0-5", "a limit is at least $1"),
        ("replay ab<", 'The "<" at position 3 of the keys'),
        ("replay <Tab>", "<Tab> is not a key"),
        ("--seed 18446744073709551616", "from 0 to 18446744073709551615"),
        ("terminal --door absent --kiosk", "--door does not go with"),
        ("terminal --door absent --device port --baud 300", "--door does not go with"),
        ("scores --clear --remove 1", "not both"),
        ("simulate --hands 5 --banker 5 --wait-for 51", "over the 50 limit"),
        ("simulate --hands 5 --banker 0 --player 0", "no bet"),
        ("compare --systems " + "flat," * 15 + "oscar", "the limit is 15 systems"),
        ("compare --systems " + "flat," * 14 + "oscar", 'both called "flat"'),
        ("replay x --mon cga", '"--mon" was not expected'),
    ],
)
def test_bad_input_gets_one_line_and_status_2_and_leaves_nothing(arguments, cause, tmp_path):
    done = run(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("option", ["--log", "--png"])
def test_a_users_file_is_never_overwritten(option, tmp_path):
    precious = tmp_path / "precious"
    precious.write_text("mine")
    done = run("replay", "B5<Enter><Enter>", option, precious)
    assert (done.returncode, precious.read_text()) == (2, "mine")
    assert "already exists" in done.stderr


def test_png_is_the_adapters_own_size(tmp_path):
    png = tmp_path / "screen.png"
    for keys, monitor, size in [
        ("", "cga", (640, 200)),
        ("", "amber", (720, 350)),
        ("<F2>", "cga", (640, 350)),
    ]:
        done = run("replay", keys, "--monitor", monitor, "--png", png)
        assert len(done.stdout.splitlines()) == 25
        assert struct.unpack(">II", png.read_bytes()[16:24]) == size
    assert list(tmp_path.iterdir()) == [png]


@pytest.mark.parametrize(
    "command",
    ["simulate --hands=5 --tie=1", "compare --sittings=2", "streaks --hands=9", "replay x", "--help"],
)
def test_shell_commands_never_load_pygame(command):
    imports = run_process(*command.split(), env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "baccarat_dos.core" in imports
    assert "pygame" not in imports
    assert ("baccarat_dos.ui.options" in imports) == (command in ("replay x", "--help"))


@pytest.mark.parametrize(
    "arguments",
    ["--seed {}", "--monitor {}", "{}", "replay <{}>", "replay <Wait{}>", "--shoe {}", "replay x --log {}"],
)
def test_long_input_is_not_echoed_in_full(arguments, tmp_path):
    done = run(*arguments.format("9" * 5000).split(), cwd=tmp_path)
    assert (done.returncode, "99..." in done.stderr, len(done.stderr) < 250) == (2, True, True)


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_a_dash_sends_the_log_to_standard_output_and_the_summary_to_standard_error(form, tmp_path):
    command = ["simulate", "--hands=2500", "--banker=5", "--seed=7", *form, "--log"]
    piped = run(*command, "-", cwd=tmp_path)
    assert list(tmp_path.iterdir()) == []
    filed = run(*command, tmp_path / "log.csv")
    assert (piped.returncode, piped.stdout, piped.stderr) == (
        0,
        (tmp_path / "log.csv").read_text(),
        filed.stdout,
    )


@pytest.mark.parametrize(
    ("hands", "note"),
    [
        (2, ""),
        (
            3,
            "baccarat-dos: The --shoe file ran out after 2 hands: from hand 3, the cards were shuffled ones.\n",
        ),
    ],
)
def test_simulate_says_where_a_stacked_shoe_ran_out(hands, note, tmp_path):
    (tmp_path / "shoe.txt").write_text("9 8 K K  9 8 K K  5")
    assert run("simulate", f"--hands={hands}", "--tie=1", "--shoe", tmp_path / "shoe.txt").stderr == note


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_the_help(command, request, monkeypatch):
    """Each Python lays out the usage in its own way, so that is left off."""
    monkeypatch.setenv("COLUMNS", "200")
    path, text = (
        ROOT / "tests" / "help" / f"{command or 'window'}.txt",
        run(*command.split(), "--help").stdout.partition("\n\n")[2],
    )
    if request.config.getoption("--update-screens"):
        path.write_text(text)
    assert [" ".join(part.split()) for part in text.split("\n  ") if part.strip()] == [
        " ".join(part.split()) for part in path.read_text().split("\n  ") if part.strip()
    ]


def test_the_last_values_that_fit_are_taken():
    most = [
        "--seed=18446744073709551615",
        "--hands=1",
        "--wait-for=50",
        "--stop-win=99999999",
        "--limits=9-9",
    ]
    assert run("simulate", *most, "--player=9").returncode == 0
    assert run("replay", "<Wait 86400><Click 25 80><Click 1 1>").returncode == 0
    assert run("simulate", "--hands=1", "--banker=5", "--player=5").returncode == 0


@pytest.mark.parametrize(
    "command", ["simulate --hands=9 --tie=1", "compare --sittings=2", "streaks --hands=9", "scores"]
)
def test_json_is_laid_out_to_be_read(command):
    printed = run(*command.split(), "--json").stdout
    assert printed == json.dumps(json.loads(printed), indent=2) + "\n"


def test_a_shoe_and_a_recording_do_not_go_together(tmp_path):
    (tmp_path / "shoe").write_text("9 8 K K")
    assert (
        run("simulate", "--tie=1", "--shoe=shoe", "--recorded=shoe", cwd=tmp_path).stderr
        == "baccarat-dos: Give --shoe or --recorded, not both.\n"
    )


def test_a_kiosk_ends_with_its_takings(tmp_path):
    (tmp_path / "shoe").write_text("9 8 K K")
    done = run_unattended(
        "--kiosk", "--seed=7", "--shoe=shoe", keys="x P5<Enter><Enter> Q x P9<Enter><Enter>", cwd=tmp_path
    )
    assert (
        " ".join(done.stdout.split()[-12:])
        == "Visits 2 Empty visits 0 Hands dealt 2 Profit/loss +$14.00 Seed 7"
    )
    assert done.loop._driver.context.settings.fullscreen


@pytest.mark.parametrize(
    ("command", "unit"),
    [
        ("simulate --hands=9000 --tie=1", "9,000 hands"),
        ("streaks --hands=9000", "9,000 hands"),
        ("compare --sittings=90", "90 sittings"),
    ],
)
def test_progress_is_shown_on_a_terminal_and_then_wiped(command, unit, monkeypatch, capsys):
    seconds = count(100)
    monkeypatch.setattr("baccarat_dos.cli.console.time", SimpleNamespace(monotonic=lambda: next(seconds)))
    assert (main(command.split()), capsys.readouterr().err) == (0, "")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(command.split())
    _, first, *_, last, wiped, end = capsys.readouterr().err.split("\r")
    shown = re.fullmatch(rf" *([0-9]+)%  ([0-9,]+) of {unit}  ([0-9]+):([0-9][0-9]) left", first).groups()
    total, percent, done, minutes, left = (int(each.replace(",", "")) for each in (unit.split()[0], *shown))
    assert (percent, 60 * minutes + left) == (100 * done // total, round((total - done) / done))
    assert (last.rstrip().endswith(f"of {unit}  0:00 left"), wiped, end) == (True, " " * len(last), "")


@pytest.mark.parametrize(
    ("command", "note"),
    [
        ("compare --sittings=900", "Interrupted after 20 of 900 sittings."),
        ("streaks --hands=9000", "Interrupted after 2,0"),
        ("simulate --hands=9000 --tie=1", "Interrupted after "),
    ],
)
def test_ctrl_c_reports_what_was_finished(command, note, monkeypatch):
    monkeypatch.setattr(
        "baccarat_dos.cli.console.Progress.update", lambda *_: signal.raise_signal(signal.SIGINT)
    )
    before, done = signal.getsignal(signal.SIGINT), run(*command.split(), "--seed=7")
    assert (done.returncode, note in done.stderr, done.stdout.split()[-2:]) == (130, True, ["Seed", "7"])
    assert ("20 sittings of" in done.stdout, signal.getsignal(signal.SIGINT)) == (
        "compare" in command,
        before,
    )


def test_ctrl_c_does_not_wait_for_a_long_sitting(monkeypatch, tmp_path):
    monkeypatch.setattr(
        "baccarat_dos.cli.console.Progress.update", lambda *_: signal.raise_signal(signal.SIGINT)
    )
    done = run("compare", "--hands=1000000000", "--engine=plain", "--csv=a", cwd=tmp_path)
    assert (done.returncode, done.stdout, (tmp_path / "a").exists()) == (130, "", False)
    assert "Interrupted after 0 of 1 sittings." in done.stderr


def test_the_limit_is_on_all_the_hands_of_a_showdown():
    done = run("compare", "--sittings=3", "--hands=333333334")
    assert (done.returncode, done.stderr) == (
        2,
        "baccarat-dos: --sittings times --hands must be at most 1,000,000,000.\n",
    )


@pytest.mark.parametrize(
    ("reader", "option"),
    [("recorded.file.read_file", "--recorded=any"), ("files.shoefile.read_shoe", "--shoe=any")],
)
def test_ctrl_c_does_not_wait_for_a_file_to_be_read(reader, option, monkeypatch):
    monkeypatch.setattr(
        f"baccarat_dos.{reader}",
        lambda *what: (signal.raise_signal(signal.SIGINT), pytest.fail("it read on")),
    )
    done = run("simulate", "--tie=1", option)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")


@pytest.mark.parametrize("kiosk", [False, True])
def test_only_a_kiosks_window_is_a_kiosks(kiosk):
    assert run_unattended(*["--kiosk"] * kiosk).loop._display.kiosk is kiosk


def test_a_run_that_is_interrupted_gives_no_reason_for_stopping(monkeypatch):
    monkeypatch.setattr(
        "baccarat_dos.cli.console.Progress.update", lambda *_: signal.raise_signal(signal.SIGINT)
    )
    assert json.loads(run("simulate", "--hands=9000", "--tie=1", "--json").stdout)["stopped"] is None


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="needs SIGHUP")
def test_under_nohup_a_hang_up_stops_nothing(monkeypatch):
    monkeypatch.setattr(
        "baccarat_dos.cli.console.Progress.update", lambda *_: signal.raise_signal(signal.SIGHUP)
    )
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        done = run("simulate", "--hands=9000", "--tie=1", "--json")
    finally:
        signal.signal(signal.SIGHUP, before)
    assert (done.returncode, json.loads(done.stdout)["hands"]) == (0, 9000)


def test_progress_is_shown_four_times_a_second(monkeypatch, capsys):
    seconds = count(100, 0.125)
    monkeypatch.setattr("baccarat_dos.cli.console.time", SimpleNamespace(monotonic=lambda: next(seconds)))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["compare", "--sittings=100", "--systems=flat"])
    assert re.findall("([0-9]+) of 100", capsys.readouterr().err) == ["40", "80"]
