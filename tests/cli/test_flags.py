"""Every option of every command, through `main`. Each case must hold with its option, and fail without it."""

import os
import re
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import mkdtemp

import pytest
from helpers import ROOT, needs_numba, run, shoe_for
from unattended import run_unattended

from baccarat_dos import __version__
from baccarat_dos.cli import COMMANDS

pytestmark = pytest.mark.usefixtures("short_showdowns")

RELEASED = ROOT / "tests" / "released" / "1.1.0"
FILES = {
    "losses": shoe_for("LLLW"),
    "shoes": "BBBPT\nPPB\n",
    "odd": "a,b\nP,T\nB,X\n",
    "lists": '{"a": [{"winner": "P"}, {"winner": "B"}], "b": [{"winner": "B"}, {"winner": "B"}]}',
    "visits.csv": "start,seconds,hands\n05/01/2026 10:00,90,20\n",
    "door": "1\n-1\n9600\nBoard\n1\nReal Name\nZero Day\n50\n30\n1\n1\n",
}
# Each case is the option, whatever else is typed, and words that the output or a file then has.
ON_PLAYER = "--recorded shoes --player 10"
BETTING = [
    (
        "--banker 20",
        "--recorded shoes",
        {"simulate": "Profit/loss +$16.00", "compare": "flat,1,5,recording,37.00,100.00"},
    ),
    (
        "--player 20",
        "--recorded shoes",
        {"simulate": "Profit/loss -$20.00", "compare": "flat,1,5,recording,-40.00,100.00"},
    ),
    (
        "--side-rule follow",
        ON_PLAYER,
        {"simulate": "Profit/loss +$9.00", "compare": "flat,1,5,recording,-1.00,50.00"},
    ),
    (
        "--side-rule oppose",
        "--recorded shoes --banker 10",
        {"simulate": "Profit/loss -$11.00", "compare": "flat,1,5,recording,-0.50,50.00"},
    ),
    ("--wait-for 2", ON_PLAYER, {"simulate": "Total bet $20.00", "compare": "flat,1,5,recording,0.00,20.00"}),
    (
        "--bankroll 25",
        ON_PLAYER,
        {
            "simulate": "-$20.00 Expected P/L -$0.25 Stopped by bankroll",
            "compare": "flat,1,2,bankroll,-20.00",
        },
    ),
    (
        "--stop-loss 30",
        ON_PLAYER,
        {
            "simulate": "-$30.00 Expected P/L -$0.37 Stopped by stop-loss",
            "compare": "flat,1,3,stop-loss,-30.00",
        },
    ),
    (
        "--stop-win 19",
        "--recorded shoes --banker 10",
        {
            "simulate": "+$19.00 Expected P/L -$0.21 Stopped by stop-win",
            "compare": "flat,1,2,stop-win,19.00",
        },
    ),
    (
        "--limits 5-500",
        "--recorded shoes --player 500",
        {"simulate": "Total bet $4,000.00", "compare": "flat,1,5,recording,-1000.00,2500.00"},
    ),
    ("--hands 2", ON_PLAYER, {"simulate": "Hands dealt 2 ", "compare": "flat,2,2,hands,20.00"}),
    (
        "--recorded shoes",
        "--player 10 --hands 4 --seed 7",
        {"simulate": "Banker wins 3 Player wins 1", "compare": "2 recorded shoes"},
    ),
    ("--seed 7", "--player 10 --hands 20", {"simulate": "Seed 7 ", "compare": "Seed 7 "}),
    ("--json", ON_PLAYER, {"simulate": '"profit_cents": -1000', "compare": '"worst_cents": -2000'}),
    (
        "--engine fast",
        ON_PLAYER,
        dict.fromkeys(("simulate", "compare"), "--engine fast cannot be used with --recorded."),
    ),
]
CODE = "12D30-FT1RZ-GXASD-5C0FK-WKX6"
ALSO = {"simulate": "", "compare": "--systems flat --sittings 2 --csv out"}
GAME = [
    ("--seed 7", "", "B25<Enter> A1000<Enter><Enter>", "P/L +211.25"),
    ("--shoe losses", "--seed 7", "P5<Enter> A3<Enter><Enter>", "Cards Left 4 "),
    ("--log out", "--seed 7", "B25<Enter><Enter>", "1,1,5D 8C KS,5S JH,banker,25,0,0,1.25,23.75,23.75"),
    ("--monitor amber", "", "/", "Monitor MDA, amber"),
    ("--pace brisk", "", "/", "Pace brisk"),
    ("--slow", "", "/", "Turbo off"),
    ("--no-hints", "", "/", "Hints off"),
    ("--hints", "--no-hints", "/", "Hints on"),
    ("--limits 5-500", "", "B", "Bet on Banker ($5-$500,"),
    ("--tie-limit 50", "", "T", "Bet on Tie ($1-$50,"),
    ("--systems paroli", "", "<F6><Wait 0>T", "Choose systems 1"),
    ("--challenge", "", "", "Hands left 20"),
    ("--tournament", "", "", "How many people are playing?"),
    ("--prize 'A pot of tea'", "--challenge", "", "A pot of tea"),
    (f"--rival {CODE}", "", "<Enter>", "AB $523.75"),
    ("--scores scores.json", "--challenge", "", "1. RMB"),
    ("--kiosk", "", "<Wait 3>", "Press any key to play"),
    ("--idle 5", "--kiosk", "x <Wait 7.5>", "this game ends in "),
    ("--sign 'Retro Computer Fair'", "--kiosk", "<Wait 1>", "Retro Computer Fair"),
    ("--url https://example.org/", "--kiosk", "<Wait 45>", "https://example.org/"),
    ("--log-dir logs", "--seed 7", "B25<Enter><Enter><Wait 9>", ",9,table,1,23.75,2,0,0,,hands-"),
    ("--dos", "", "ver<Enter>", "DOS Version 3.20"),
]
CASES = [
    *(
        (command, option, f"{rest} {ALSO[command]}", "", words[command])
        for option, rest, words in BETTING
        for command in words
    ),
    *((command, *case) for case in GAME for command in ("", "terminal", "replay")),
    *(
        (command, option, f"--recorded odd {rest}" + " --player 1" * (command != "streaks"), "", expected)
        for command in ("simulate", "compare", "streaks")
        for option, rest, expected in [
            ("--columns winner=a", "", "starting PB,"),
            ("--words player=X", "--columns winner=b", "starting TP,"),
            ("--skip-bad", "--columns winner=b", "starting T,"),
            ("--encoding utf-32", "", "cannot be read as utf-32"),
        ]
    ),
    *(
        (
            command,
            "--all-sheets",
            "--recorded lists" + " --player 1" * (command != "streaks"),
            "",
            "read 2 shoes",
        )
        for command in ("simulate", "compare", "streaks")
    ),
    ("simulate", "--tie 5", "--recorded shoes", "", "Profit/loss +$5.00"),
    ("simulate", "--tie-limit 50", "--recorded shoes --tie 50", "", "Profit/loss +$50.00"),
    ("simulate", "--system martingale", ON_PLAYER, "", "Profit/loss +$20.00"),
    (
        "simulate",
        "--at-limit hold",
        "--recorded shoes --system martingale --player 150 --hands 3",
        "",
        "Total bet $550.00",
    ),
    ("simulate", "--shoe losses", "--seed 7 --hands 3 --player 1 --log -", "", "3,1,8S KD,9H KC,banker"),
    ("simulate", "--log out", ON_PLAYER, "", "8,2,,,banker,0,10,0,0.00,-10.00,-10.00"),
    ("compare", "--tie-limit 201", ON_PLAYER, "", "The Tie limit of $201 must lie within $1-$200."),
    ("compare", "--systems oscar", f"{ON_PLAYER} --csv out", "", "oscar,1,5,recording,-20.00,60.00"),
    (
        "compare",
        "--at-limit hold",
        "--recorded shoes --player 150 --hands 3 --csv out",
        "",
        "martingale,1,3,hands,-550.00",
    ),
    ("compare", "--sittings 1", ON_PLAYER, "", "1 recorded shoe,"),
    ("compare", "--csv out", ON_PLAYER, "", "flat,2,3,recording,10.00,30.00,0,10.00,1"),
    ("streaks", "--hands 4", "--recorded shoes", "", "4 hands from 1 shoe."),
    ("streaks", "--recorded shoes", "--hands 99", "", "8 hands from 2 shoes."),
    ("streaks", "--seed 7", "--hands 99", "", "Seed 7 "),
    ("streaks", "--json", "--recorded shoes", "", '"hands": 8, "shoes": 2'),
    ("streaks", "--engine fast", "--recorded shoes", "", "--engine fast cannot be used with --recorded."),
    ("scores", "--scores scores.json", "", "", "1. RMB $650.00"),
    ("scores", "--json", "--scores scores.json --clear", "", '{ "scores": [] }'),
    ("scores", "--remove 1", "--scores scores.json", "", "1. --- $502.75"),
    ("scores", "--clear", "--scores scores.json", "", "There are no scores yet."),
    ("report", "--dates day-first", ".", "", "2026-01-05 Visits 1 "),
    ("report", "--json", ". --dates month-first", "", '"date": "2026-05-01", "visits": 1,'),
    ("placard", "--out out", "", "", "Raymond M. Buti, 1986"),
    ("placard", "--sign 'Retro Fair'", "--out out", "", "<header>Retro Fair<"),
    ("placard", "--url https://example.org/", "--out out", "", "<code>https://example.org/<"),
    ("placard", "--challenge", "--out out", "", "You have $500 and 20 hands."),
    ("placard", "--tournament", "--out out", "", "Who has most after 10 hands?"),
    ("placard", "--prize 'A pot of tea'", "--out out", "", "A pot of tea"),
    ("report", "--scores scores.json", ". --dates day-first", "", "Top ten 1. RMB $650.00"),
    ("placard", "--dos", "--out out", "", "Press any key, then Enter"),
    ("placard", f"--rival {CODE}", "--out out", "", "You have $500 and 20 hands."),
    ("replay", "--png out", "", "", "PNG"),
    ("", "--version", "", "", f"baccarat-dos {__version__}"),
    ("", "--fullscreen", "", "/", "Full screen on"),
    ("", "--crt", "--no-crt", "/", "Tube effect on"),
    ("", "--mute", "", "/", "Sound off"),
    ("", "--no-crt", "--crt", "/", "Tube effect off"),
    ("", "--sound", "--mute", "/", "Sound on"),
    ("", "--no-mute", "--mute", "/", "Sound on"),
    ("", "--margin 10%", "", "", "picture (640, 480)"),
    ("terminal", "--mute", "", "z", "bells 0"),
    ("terminal", "--charset utf-8", "--charset ascii", "", "sent ╔"),
    ("terminal", "--term vt52", "", "", "rows 0"),
    ("terminal", "--rows 24", "", "", "rows 24"),
    ("terminal", "--door door", "", "", "Welcome, Zero Day!"),
    ("terminal", "--baud 2400", "", "", "less than a screen"),
    ("terminal", "--device nowhere", "--baud 9600", "", "Cannot open nowhere: "),
]
TESTED_APART = {"simulate --threads", "compare --threads", "streaks --threads", "terminal --flow"}


def outcome(command, options, keys, tmp_path):
    """All that the command showed or wrote, as one line of words."""
    folder = Path(mkdtemp(dir=tmp_path))
    for name, text in FILES.items():
        (folder / name).write_text(text)
    shutil.copy(RELEASED / "scores.json", folder)
    first = {"": [], "replay": ["replay", keys]}.get(command, [command])
    done = run_unattended(*first, *shlex.split(options), keys=keys, cwd=folder)
    seen = [done.stdout, done.stderr]
    seen += [path.read_text("latin-1") for path in (*folder.glob("out"), *folder.glob("logs/visits.csv"))]
    if done.loop and command == "terminal":
        rows = max(map(int, re.findall(rb"\x1b\[([0-9]+)[;0-9]*H", done.sent)), default=0)
        seen += [f"bells {done.sent.count(7)} rows {rows}", "sent ╔" * ("╔".encode() in done.sent)]
        seen += ["less than a screen" * (len(done.sent) < 2_000)]
    elif done.loop:
        seen += [f"picture {done.loop._display._area.size}"]
    return " ".join(" ".join(seen).split()) + " "


@pytest.mark.parametrize(
    ("command", "option", "rest", "keys", "expected"),
    CASES,
    ids=[f"{case[0] or 'window'} {case[1]}" for case in CASES],
)
def test_an_option_does_its_work(command, option, rest, keys, expected, tmp_path):
    assert expected in outcome(command, f"{rest} {option}", keys, tmp_path)
    assert expected not in outcome(command, rest, keys, tmp_path)


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_no_option_is_without_a_case(command):
    listed = set(re.findall(r"(?:^  |, )(--[a-z-]+)", run(*command.split(), "--help").stdout, re.MULTILINE))
    tested = {f"{case[0]} {case[1].split()[0]}" for case in CASES} | TESTED_APART
    assert {f"{command} {flag}" for flag in listed - {"--help"}} == {
        each for each in tested if each.startswith(f"{command} ")
    }


@needs_numba
@pytest.mark.parametrize(
    "command", ["simulate --hands=300000 --tie=1", "compare --sittings=3000", "streaks --hands=300000"]
)
def test_threads(command, monkeypatch):
    pools = []
    monkeypatch.setattr(
        "baccarat_dos.analysis.fast.shoes.ThreadPoolExecutor",
        lambda size: (pools.append(size), ThreadPoolExecutor(size))[1],
    )
    for threads in (1, 5):
        assert run(*command.split(), "--engine=fast", f"--threads={threads}").returncode == 0
    assert pools == [5]


@pytest.mark.skipif(os.name != "posix", reason="needs a pty")
@pytest.mark.parametrize(
    ("flow", "software", "hardware"),
    [([], False, False), (["--flow=xonxoff"], True, False), (["--flow=rtscts"], False, True)],
)
def test_a_port_is_set_to_its_speed_and_flow_control(flow, software, hardware):
    import termios

    _, port = os.openpty()
    assert run_unattended("terminal", "--device", os.ttyname(port), "--baud=2400", *flow).returncode == 0
    reading, _, control, _, speed, *_ = termios.tcgetattr(port)
    assert (speed, bool(reading & termios.IXON), bool(control & termios.CRTSCTS)) == (
        termios.B2400,
        software,
        hardware,
    )
