"""Systems of one's own."""

import csv
import json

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
        ('name = "A"', "1 1 1 1 1 1 1 1"),
        ('name = "A"\nunits = [1, 2, 4, 9]', "1 2 4 9 1 2 1 1"),
        ('name = "A"\nlist = [1, 1, 2, 3]', "4 5 6 7 8 9 8 8"),
        ('name = "A"\nlist = [1, 1, 2, 3]\nstrike = 2', "4 5 6 7 8 9 10 12"),
        ('name = "A"\nlist = [1, 1, 2, 3]\nstrike = "Ends"\nmaximum = 6', "4 5 6 4 5 6 5 5"),
        ('name = "A"\nunits = [1, 2, 4]\nwait_for = 3', "0 0 0 1 2 4 0 0"),
        ('name = "A"\nside = "follow"', "1 0 0 0 0 0 1 1"),
    ],
    ids=range(10),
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
        ('name = "Slow climb"\n', "", "name is missing"),
        ("units", "list", "on_loss cannot be used with list"),
        ("name", "list = [1]\nname", "units cannot be used with list"),
        ("name", "strike = 2\nname", "strike can only be used with list"),
        ("name", "strike = 0\nname", "strike must be"),
        ("name", "side = 'tie'\nname", "side must be banker, player"),
        ("name", "side = 1\nname", "side must be"),
        ("name", "wait_for = 51\nname", "wait_for must be"),
        ("name", "maximum = 0\nname", "maximum must be"),
        ('"first"', "1", "at_end must be"),
        ("-2", "true", "on_win must be"),
        ("-2", "1.5", "on_win must be"),
        ("-2", "back", "line 4"),
        ("[1, 1, 2, 3, 5]", "[]", "units must be"),
        ("[1, 1,", "[1, 0,", "units must be"),
        ("[1, 1,", "[" * 5000, "not valid TOML"),
        ('"first"', '["stay"]', "at_end must be"),
        ("Slow", "\\u001b[2J", "name must be"),
        ("name", "version = 2\nname", "version must be 1"),
        ("name", "version = true\nname", "version must be 1"),
        (
            "name",
            "colour = 1\nname",
            "The keys are name, units, on_loss, on_win, at_end, list, strike, side, wait_for, maximum.",
        ),
        ("[1, 1, 2, 3, 5]", "5", "units must be"),
        ("[1, 1, 2, 3, 5]", str([1] * 201), "units must be"),
        ("[1, 1,", "[1000001, 1,", "units must be"),
        ("-2", "-201", "on_win must be"),
        ("Slow climb", " ", "name must be"),
        ("Slow climb", "x" * 41, "name must be"),
        ('"Slow climb"', "5", "name must be"),
    ],
    ids=range(29),
)
def test_a_mistake_is_refused_with_its_key_or_line(path, old, new, cause):
    path.write_text(SLOW.replace(old, new))
    with pytest.raises(InputError) as refusal:
        read_system(path)
    assert cause in str(refusal.value)


def test_its_own_terms_outrank_the_options_and_an_at_sign_outranks_its_side(tmp_path):
    def played(system, *options):
        (figures,) = json.loads(
            run(
                "compare", "--seed=1", "--sittings=40", "--json", "--systems", system, *options, cwd=tmp_path
            ).stdout
        )["systems"]
        return figures.pop("system"), figures

    (tmp_path / "me@home.toml").write_text(
        'name = "A"\nlist = [1, 2, 3, 4]\nside = "oppose"\nwait_for = 0\nmaximum = 12'
    )
    options = ["--player=2", "--at-limit=hold"]
    own = played("me@home.toml", *options, "--wait-for=3", "--side-rule=follow")
    assert own == ("A", played("cancellation@oppose", *options, "--limits=1-24")[1])
    assert (own[1]["biggest_bet_cents"], own[1]["side"]) == (24_00, "oppose")
    assert played("me@home.toml@banker", *options) == (
        "A@banker",
        played("cancellation@banker", *options, "--limits=1-24")[1],
    )


def test_a_name_stays_text(path):
    path.write_text(SLOW.replace('"Slow climb"', """'=*A*^{0}^,"x" 日本'"""), encoding="utf-8")
    done = run("compare", "--sittings=2", "--systems=flat,mine.toml", "--csv=a.csv", cwd=path.parent)
    flat, mine = done.stdout.splitlines()[4:6]
    assert mine.startswith('=*A*^{0}^,"x" 日本  ')
    assert mine.index("%") + len("日本") == flat.index("%")  # each of those takes two cells
    rows = list(csv.DictReader(path.with_name("a.csv").read_text(encoding="utf-8").splitlines()))
    assert [row["system"] for row in rows] == ["flat", "flat", *["""'=*A*^{0}^,"x" 日本"""] * 2]
    assert "=*A*^{0}^," in run("replay", "<F6><Wait 0>C<Wait 0>", "--systems", path).stdout


def test_the_largest_system_is_taken(path):
    path.write_text(
        f'name = "{"X" * 40}"\nunits = {[1_000_000] * 200}\non_loss = 200\non_win = -200\nat_end = "stay"\n'
    )
    assert read_system(path).label == "X" * 40
