"""The commands, as a shell runs them."""

import json
import struct
import sys

import pytest
from helpers import cents, read_log, run, run_process

from baccarat_dos import __version__

HEADER = "hand,shoe,player_cards,banker_cards,winner,banker_bet,player_bet,tie_bet,commission,result,profit"


def test_help_and_version_have_no_banner():
    assert run("--version").stdout == f"baccarat-dos {__version__}\n"
    for command in ([], ["replay"], ["simulate"], ["compare"], ["scores"], ["terminal"], ["streaks"]):
        done = run(*command, "--help")
        assert (done.returncode, done.stderr) == (0, "")
        assert done.stdout.startswith("usage: baccarat-dos")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_replay_and_leaves_no_log(tmp_path):
    done = run_process("--log", tmp_path / "log.csv")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "no display" in done.stderr
    assert "replay" in done.stderr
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
        ("terminal --device /nowhere --baud 9600 --log log.csv", "Cannot open /nowhere"),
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
        ("simulate --hands 5 --tie 1 --engine fast --log log.csv", "cannot do --log"),
        ("--pace fast", "relaxed, normal, brisk"),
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
    assert ("baccarat_dos.ui" in imports) == (command in ("replay x", "--help"))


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
