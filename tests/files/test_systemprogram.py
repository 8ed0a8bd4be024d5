"""A system in Python, and the examples."""

import csv
import json
import re
from random import Random

import pytest
from helpers import ROOT, cents, read_log, run, run_process
from tabs import Page

from baccarat_dos.analysis import roads, run_showdown
from baccarat_dos.core import Bets, InputError, Side, Table

EXAMPLES = ROOT / "examples"
FLAT = """\
from baccarat_dos.core import Bets

class Mine:
    def __init__(self, bet):
        self.bet = bet
    def start(self):
        return 0
    def bets(self, hands):
        return self.bet
    def after(self, hands, winner):
        return hands + 1

def strategy(side, unit):
    return Mine(Bets().with_bet(side, unit))
"""
LEAVES = FLAT.replace(
    "    def start", "    def leaves(self, hands):\n        return hands == 3\n    def start"
)
FAILS = FLAT.replace("hands + 1", "hands + 1 + 0 // (3 - hands)")
# As a NumPy array is, what `leaves` returns is neither true nor false.
UNDECIDED = LEAVES.replace("hands == 3", "type('Array', (), {'__bool__': list})()")


@pytest.fixture
def mine(tmp_path):
    def with_program(source, command, *more):
        (tmp_path / "mine.py").write_text(source, encoding="utf-8")
        return run(*command.split(), *more, "--seed=7", cwd=tmp_path)

    return with_program


@pytest.mark.parametrize(("side", "name"), [("", "mine"), ("@player", "mine@player")])
def test_it_plays_as_a_built_in_system_does(mine, side, name):
    done = mine(
        FLAT, f"compare --systems=mine.py{side},flat{side} --banker=5 --sittings=40 --bankroll=30 --json"
    )
    own, flat = json.loads(done.stdout)["systems"]
    assert own == flat | {"system": name}


def test_it_may_have_a_name_and_be_saved_as_notepad_saves(mine):
    done = mine(f"\ufeffname = 'Été'\r\n{FLAT}", "compare --systems=mine.py --sittings=1")
    assert done.stdout.splitlines()[4].startswith("Été ")


def test_it_may_use_dataclasses_and_the_files_beside_it(mine, tmp_path):
    (tmp_path / "beside_mine.py").write_text("name = 'Beside'")
    source = f"from dataclasses import dataclass\nfrom beside_mine import name\n@dataclass\nclass A:\n    a: 'int'\n{FLAT}"
    assert "Beside lost" in mine(source, "compare --systems=mine.py --sittings=99").stdout


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (FAILS, "mine.py, line 11: ZeroDivisionError: integer division or modulo by zero"),
        (FLAT.replace("(self):", "(self)"), "mine.py, line 6: SyntaxError: expected ':'"),
        ("\nimport no_such_thing", "mine.py, line 2: ModuleNotFoundError: No module named 'no_such_thing'"),
        ("raise SystemExit", "mine.py, line 1: SystemExit"),
        ("", "mine.py needs def strategy(side, unit), which returns a strategy."),
        (f"name = 3\n{FLAT}", "mine.py: name must be 1 to 40 characters of text, on one line."),
        (
            "def strategy(side, unit): pass",
            "mine.py, line 1: strategy() returned NoneType, which has no start().",
        ),
        (FLAT.replace("return self.bet", "return 5"), "mine.py, line 8: bets() must return Bets, not int."),
        (
            FLAT.replace("return self.bet", "return Bets(5)"),
            "mine.py, line 9: A Banker bet is whole dollars from $1 to $200, given in cents as an int ($25 is 2500), not 5.",
        ),
        (
            FLAT.replace("return self.bet", "return Bets(320_00)"),
            "mine.py, line 9: A Banker bet is whole dollars from $1 to $200, not $320.",
        ),
        (
            LEAVES.replace("leaves", "leave"),
            "mine.py, line 6: leave() is not called by the game. Is it meant to be leaves()?",
        ),
        (
            FLAT.replace("hands, winner", "hands"),
            "mine.py, line 10: TypeError: Mine.after() takes 2 positional arguments but 3 were given",
        ),
        (
            UNDECIDED,
            "mine.py, line 6: TypeError: __bool__ should return bool, returned list",
        ),
        (
            FLAT.replace("hands + 1", "self") + "Mine.hit_limit = property(lambda self: {}['cap'])",
            "mine.py, line 15: KeyError: 'cap'",
        ),
        (
            FLAT + "Mine.leaves = property(lambda self: 1 // 0)",
            "mine.py, line 15: ZeroDivisionError: integer division or modulo by zero",
        ),
        (FLAT.replace("return hands + 1", "raise GeneratorExit"), "mine.py, line 11: GeneratorExit"),
    ],
    ids=range(16),
)
@pytest.mark.parametrize("command", ["compare --csv=out --systems", "simulate --hands=9 --player=1 --system"])
def test_an_error_is_shown_with_its_file_and_line(mine, source, message, command, tmp_path):
    done = mine(source, command, "mine.py")
    assert (done.returncode, done.stdout, done.stderr.endswith(f": {message}\n")) == (2, "", True), (
        done.stderr
    )
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("source", "command", "message"),
    [
        (
            FLAT,
            "compare --systems=mine.py --engine=fast",
            "--engine fast cannot be used with a system in Python.",
        ),
        (
            FLAT,
            "compare --systems=mine.py@follow",
            "mine is a program, so only banker or player may follow its @.",
        ),
        (FLAT, "simulate --system=mine.py --player=1 --wait-for=1", "do not apply to a system in Python."),
        (
            FLAT,
            "compare --systems=mine.py --limits=500-900",
            "write strategy(side, unit, rules), and give each Bets the rules.",
        ),
        (
            FLAT.replace("return self.bet", "return Bets(100_00)"),
            "compare --systems=mine.py --limits=1-50 --player=1",
            "mine.py, line 8: A Banker bet is whole dollars from $1 to $50, not $100.",
        ),
        (FLAT, "compare --systems=mine.py --limits=1-2 --player=2 --recorded=none.py", "none.py"),
        (
            FLAT.replace("def start", "def after_cards(self, hands, hand): return hands\n    def start"),
            f"compare --systems=mine.py --recorded={ROOT / 'docs' / 'trip.txt'}",
            "mine has after_cards(), but --recorded gives it only the winners.",
        ),
    ],
    ids=range(7),
)
def test_what_a_program_cannot_do_is_refused(mine, source, command, message):
    done = mine(source, command)
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr


def test_compare_says_that_a_program_goes_by_its_own_rules(mine):
    said = " ".join(mine(FLAT, "compare --systems=flat,mine.py --sittings=1 --wait-for=1").stdout.split())
    assert "The side rule, wait and limit rule do not apply to systems written in Python: mine." in said


@pytest.mark.parametrize(
    ("systems", "terms"),
    [
        ("mine.py", ""),
        ("flat,mine.py", "With Hold at the limit and a wait for 2 losses in a row (not for Python systems)"),
    ],
)
def test_the_heading_claims_no_rule_for_a_program_that_ignores_it(mine, systems, terms):
    printed = mine(FLAT, f"compare --systems={systems} --sittings=1 --at-limit=hold --wait-for=2").stdout
    heading, second_line = printed.splitlines()[:2]
    assert ("Hold" in heading, second_line if "With" in second_line else "") == (False, terms)


TUNED = {
    "at the top": "import tuning\n" + FLAT.replace("side, unit))", "side, tuning.STAKE))"),
    "in a method": FLAT.replace("return self.bet", "from tuning import STAKE; return Bets(player=STAKE)"),
    "in a package": FLAT.replace(
        "return self.bet", "from kit.more import stake; return Bets(player=stake())"
    ),
}


@pytest.mark.parametrize("source", TUNED.values(), ids=TUNED)
def test_programs_in_different_folders_each_import_their_own_files(source, tmp_path):
    for name, stake in (("low", 2_00), ("high", 7_00)):
        (tmp_path / name / "kit").mkdir(parents=True)
        (tmp_path / name / "mine.py").write_text(f"name = '{name}'\n{source}")
        (tmp_path / name / "tuning.py").write_text(f"STAKE = {stake}")
        (tmp_path / name / "kit" / "more.py").write_text("def stake(): import tuning; return tuning.STAKE")
    terms = ("--systems=mine.py,../high/mine.py", "--sittings=3", "--hands=10", "--json")
    systems = json.loads(run_process("compare", *terms, cwd=tmp_path / "low").stdout)["systems"]
    assert [each["wagered_cents"] for each in systems] == [30 * 2_00, 30 * 7_00]


def test_an_error_in_a_file_beside_it_is_shown_with_that_files_line(mine, tmp_path):
    (tmp_path / "tuning.py").write_text("\ndef step():\n    return {}['stake']")
    source = FLAT.replace("hands + 1", "__import__('tuning').step()")
    assert mine(source, "compare --systems=mine.py").stderr.endswith("tuning.py, line 3: KeyError: 'stake'\n")


def test_an_error_in_the_longer_sittings_that_are_tried_follows_the_figures(mine):
    done = mine(FAILS, "compare --systems=mine.py --hands=3 --stop-win=50 --sittings=5 --json")
    assert (done.returncode, json.loads(done.stdout)["sittings"]) == (2, 5)
    error, when, consequence = done.stderr.splitlines()
    assert "mine.py, line 11: ZeroDivisionError" in error
    assert "in longer trial sittings" in when
    assert "--hands, so there is no suggestion" in consequence
    assert json.loads(done.stdout)["hands_to_finish"] is None


@pytest.mark.parametrize(
    ("stake", "error"),
    [("1_00 * [1, 200][hands]", "mine.py, line 9: IndexError"), ("1_00 * [1, 200, 400][hands]", "")],
)
def test_when_a_ruined_sitting_is_played_on_only_a_bad_bet_is_passed_over(mine, stake, error):
    source = FLAT.replace("return self.bet", f"return Bets(player={stake})")
    done = mine(source, "compare --systems=mine.py --bankroll=9 --sittings=5")
    assert (done.returncode, error in done.stderr) == (2 if error else 0, True)


def test_a_second_ctrl_c_ends_a_program_that_hangs(tmp_path):
    hangs = "import signal\n        while True: signal.raise_signal(signal.SIGINT)"
    (tmp_path / "mine.py").write_text(FLAT.replace("return hands + 1", hangs))
    done = run_process("compare", "--systems=mine.py", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (130, "")


# Leaving


def test_a_strategy_may_leave(mine, tmp_path):
    figures = json.loads(
        mine(LEAVES, "simulate --system=mine.py --player=1 --hands=9 --json --log=log").stdout
    )
    assert (figures["hands"], figures["stopped"], len(read_log(tmp_path / "log"))) == (3, "strategy", 3)
    assert mine(LEAVES, "simulate --system=mine.py@banker --hands=9").stdout.split()[-3:] == [
        "Stopped",
        "by",
        "strategy",
    ]
    printed = mine(LEAVES, "compare --systems=mine.py --sittings=2 --csv=out").stdout
    assert "Share of sittings in which the system chose to leave: 100.0% for mine." in printed
    rows = csv.DictReader((tmp_path / "out").read_text().splitlines())
    assert [(row["hands"], row["stopped"]) for row in rows] == [("3", "strategy")] * 2


def test_it_leaves_a_table_and_a_showdown_in_python_too():
    exec(LEAVES, program := {})
    leaver = program["strategy"](Side.PLAYER, 1_00)
    table, other = Table(Random(1)), Table(Random(1))
    table.place(leaver)
    other.place(Bets(player=1_00))
    assert table.play(9) == other.play(3)
    with pytest.raises(InputError, match="The strategy has left the table"):
        table.play()
    table.place(leaver)
    assert table.play(9) == other.play(3)
    (standing,) = run_showdown({"Mine": leaver}, Random(1), sittings=5)
    assert (standing.leaving, standing.typical_hands, standing.out_of_hands) == (1, 3, 0)


# In the game


def screen(mine, source, keys):
    return mine(source, "replay --systems=mine.py", keys).stdout.splitlines()


@pytest.mark.usefixtures("short_showdowns")
def test_it_joins_the_showdown_and_its_error_is_shown_there(mine):
    assert "No. mine lost money overall." in screen(mine, FLAT, "<F6>")[2]
    assert "chose to leave: 100.0% for mine." in screen(mine, LEAVES, "<F6>")[21]
    assert screen(mine, LEAVES, "<F6>K9<Enter>R")[7][1:-1].strip() == "100% leave"
    assert "mine.py, line 11: ZeroDivisionError" in screen(mine, FAILS, "<F6>")[9]


@pytest.mark.parametrize(
    ("source", "keys", "hands", "menu", "message"),
    [
        (FLAT, "B5<Enter>H9<Enter><Enter>", 9, "mine", "Dealt 9 hands."),
        (LEAVES, "H9<Enter><Enter>", 3, "mine", "The system stopped after 3 hands."),
        (LEAVES, "H9<Enter><Enter>R", 6, "mine", "The system stopped after 3 hands."),
        (FAILS, "H9<Enter><Enter>", 3, "Options", "mine.py, line 11: ZeroDivisionError"),
        (
            FLAT.replace("return self.bet", "return self.bet if hands < 2 else 0"),
            "<Enter><Enter>",
            2,
            "Options",
            "mine.py, line 8: bets() must",
        ),
        (FLAT.replace("return 0", "return x"), "", 0, "Options", "mine.py, line 7: NameError"),
        (
            FLAT.replace("side, unit))", "side, 100 // (unit == 100)))"),
            "B5<Enter>",
            0,
            "Options",
            "mine.py, line 14: Zero",
        ),
        (UNDECIDED, "", 0, "Options", "mine.py, line 6: TypeError"),
    ],
    ids=range(8),
)
def test_it_can_be_played_at_the_table(mine, source, keys, hands, menu, message):
    assert message in "".join(screen(mine, source, f"/YP{keys}"))
    lines = screen(mine, source, f"/YP{keys}<Esc>")
    assert (int(lines[9][48:59]), f"[ {menu} ]" in lines[3]) == (hands, True)


# Only a path that the user typed is ever run


def test_only_the_command_line_runs_a_file():
    sources = {
        path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
        for path in ROOT.glob("baccarat_dos/**/*.py")
    }
    assert {name for name in sources if "read_program" in sources[name]} == {
        "baccarat_dos/cli/options.py",
        "baccarat_dos/files/systemprogram.py",
    }
    assert [name for name in sources if re.search(r"\bexec\b", sources[name])] == [
        "baccarat_dos/files/systemprogram.py"
    ]


@pytest.mark.usefixtures("short_showdowns")
def test_a_link_or_a_saved_game_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(f"open('ran', 'w')\n{FLAT}")
    session = Page("?systems=mine.py&system=mine.py").play("<F6>").game._scene.visit
    snapshot = session.snapshot()
    snapshot["showdown_terms"] |= {"systems": ["mine.py", "oscar"], "tables_system": "mine.py"}
    session.restore(snapshot)
    assert (session.snapshot()["showdown_terms"]["systems"], (tmp_path / "ran").exists()) == (
        ["oscar"],
        False,
    )


@pytest.mark.parametrize("name", ["martingale@banker", "Flat@BBP", "mine.py@banker"])
def test_a_file_with_a_systems_name_does_not_change_what_it_means(mine, name, tmp_path):
    before = mine(FLAT, "compare --sittings=2 --systems", name)
    (tmp_path / name).write_text('name = "Impostor"')
    assert (before.returncode, mine(FLAT, "compare --sittings=2 --systems", name).stdout) == (
        0,
        before.stdout,
    )
    assert "Impostor" in mine(FLAT, "compare --sittings=2 --systems", f"./{name}").stdout or name.startswith(
        "mine"
    )


# The examples


def bets_of(example, shoes, tmp_path, *options):
    """Each hand's bet in $5 units, with B after one on Banker."""
    (tmp_path / "shoes").write_text("\n".join(shoes))
    done = run(
        "simulate",
        "--system",
        EXAMPLES / example,
        "--recorded=shoes",
        "--log=log",
        *options or ["--player=5"],
        cwd=tmp_path,
    )
    assert done.returncode == 0, done.stderr
    rows = read_log(tmp_path / "log")
    return " ".join(
        f"{int(row['banker_bet']) // 5}B" if cents(row["banker_bet"]) else str(int(row["player_bet"]) // 5)
        for row in rows
    )


@pytest.mark.parametrize(
    ("example", "shoes", "bets"),
    [
        ("grand-martingale.toml", ["BBTBPBPP"], "1 3 7 7 15 1 3 1"),
        ("grand-martingale.toml", ["BBBBBBB"], "1 3 7 15 31 1 3"),  # 63 units would pass $200
        ("reverse-labouchere.py", ["PPTBBBPB"], "5 6 7 7 7 7 5 6"),
        ("reverse-labouchere.py", ["PBBPBB"], "5 6 6 3 6 5"),
        ("reverse-labouchere.py", ["P" * 38], " ".join(map(str, [*range(5, 41), 5, 6]))),
        ("after-bbp.py", ["BBPPBBTPTBBP", "PBB", "PP"], "0 0 0 1 0 0 0 0 1 1 0 0 0 0 0 0 0"),
        ("big-eye.py", ["BBPPTPBBB", "BPB"], "0 0 0 1 1B 1B 1 1B 1B 0 0 1B"),
        ("three-and-out.py", ["BBPBTBBPP"], "1 1 1 1 1 1 1"),
        ("trailing-stop.py", ["PPP" + "B" * 9 + "PTBBPP"], " ".join("1" * 16)),
    ],
)
def test_an_example_bets_as_worked_out_on_paper(example, shoes, bets, tmp_path):
    assert bets_of(example, shoes, tmp_path) == bets


def test_big_eye_always_bets_for_a_red_mark(tmp_path):
    shoe = Random(1).choices(list(Side), k=200)
    expected = []
    for dealt in range(len(shoe)):
        marks = len(roads(shoe[:dealt]).big_eye)
        red = [
            side for side in (Side.BANKER, Side.PLAYER) if roads([*shoe[:dealt], side]).big_eye[marks:] == "r"
        ]
        expected.append({(): "0", (Side.BANKER,): "1B", (Side.PLAYER,): "1"}[tuple(red)])
    assert bets_of("big-eye.py", ["".join(side.name[0] for side in shoe)], tmp_path).split() == expected


def test_the_examples_play_on_either_side_at_any_table():
    names = ",".join(str(path) for path in sorted(EXAMPLES.glob("*.*")))
    done = run(
        "compare",
        "--systems",
        names,
        "--limits=500-9000",
        "--banker=500",
        "--sittings=9",
        "--seed=1",
        "--json",
    )
    assert {
        each["system"]: each["biggest_bet_cents"] // 500_00 for each in json.loads(done.stdout)["systems"]
    } == {
        "After BBP": 1,
        "Big eye": 1,
        "Grand Martingale": 15,
        "Reverse Labouchere": 18,
        "Three and out": 1,
        "Trailing stop": 1,
    }
