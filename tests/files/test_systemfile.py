"""Systems of one's own."""

import csv

import pytest
from helpers import read_log, run, shoe_for

from baccarat_dos.core import InputError
from baccarat_dos.files.systemfile import read_system

SLOW = 'name = "Slow climb"\nunits = [1, 1, 2, 3, 5]\non_loss = 1  # a note\non_win = -2\nat_end = "first"\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


@pytest.mark.parametrize(
    ("text", "stakes"),
    [
        (SLOW, "1 1 2 3 5 1 1 1"),
        (SLOW.replace('"first"', '"Stay"'), "1 1 2 3 5 5 2 1"),
        (SLOW.replace("-2", '"first"').replace("= 1 ", "= 2 "), "1 2 5 1 2 5 1 1"),
    ],
    ids=["first", "stay", "leaps"],
)
def test_it_plays(path, text, stakes):
    path.write_text(text)
    path.with_name("shoe").write_text(shoe_for("LLLLLWWW"))
    run(
        "simulate",
        "--hands=8",
        "--player=1",
        "--system=mine.toml",
        "--shoe=shoe",
        "--log=log",
        cwd=path.parent,
    )
    assert " ".join(row["player_bet"] for row in read_log(path.with_name("log"))) == stakes


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]
)
def test_it_reads_the_same_however_it_was_saved(path, encoding, line_end):
    path.write_text(SLOW)
    clean = read_system(path)
    path.write_bytes(f"version = 1\n{SLOW}".replace("\n", line_end).replace(" = ", "\xa0= ").encode(encoding))
    assert read_system(path) == clean


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("on_win", "onwin", '"onwin" is not a key. Did you mean on_win?'),
        ("on_win = -2\n", "", "on_win is missing"),
        ("-2", "true", "on_win must be"),
        ("-2", "1.5", "on_win must be"),
        ("-2", "back", "line 4"),
        ("[1, 1, 2, 3, 5]", "[]", "units must be"),
        ("[1, 1,", "[1, 0,", "units must be"),
        ("[1, 1,", "[" * 5000, "not valid TOML"),
        ('"first"', '["stay"]', "at_end must be"),
        ("Slow", "\\u001b[2J", "name must be"),
        ("name", "version = 2\nname", "version 1"),
        ("name", "version = true\nname", "version 1"),
        ("name", "colour = 1\nname", "The keys are name, units, on_loss, on_win, at_end."),
        ("[1, 1, 2, 3, 5]", "5", "units must be"),
        ("[1, 1, 2, 3, 5]", str([1] * 201), "units must be"),
        ("[1, 1,", "[1000001, 1,", "units must be"),
        ("-2", "-201", "on_win must be"),
        ("Slow climb", " ", "name must be"),
        ("Slow climb", "x" * 41, "name must be"),
        ('"Slow climb"', "5", "name must be"),
    ],
    ids=range(20),
)
def test_a_mistake_is_refused_with_its_key_or_line(path, old, new, cause):
    path.write_text(SLOW.replace(old, new))
    with pytest.raises(InputError) as refusal:
        read_system(path)
    assert cause in str(refusal.value)


def test_a_name_stays_text(path):
    path.write_text(SLOW.replace('"Slow climb"', """'=*A*^{0}^,"x" 日本'"""), encoding="utf-8")
    done = run("compare", "--sittings=2", "--systems=flat,mine.toml", "--csv=a.csv", cwd=path.parent)
    assert '=*A*^{0~ ?? is =*A*^{0}^,"x" 日本' in done.stdout
    rows = list(csv.DictReader(path.with_name("a.csv").read_text(encoding="utf-8").splitlines()))
    assert [row["system"] for row in rows] == ["flat", "flat", *["""'=*A*^{0}^,"x" 日本"""] * 2]
    assert "=*A*^{0}^," in run("replay", "<F6><Wait 0>C<Wait 0>", "--systems", path).stdout


def test_the_largest_system_is_taken(path):
    path.write_text(
        f'name = "{"X" * 40}"\nunits = {[1_000_000] * 200}\non_loss = 200\non_win = -200\nat_end = "stay"\n'
    )
    assert read_system(path).label == "X" * 40
