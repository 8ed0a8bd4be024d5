"""The `placard` command."""

import re
import sys

import pytest
import segno
from helpers import run, shoe_for


def test_the_sign_and_the_address_stay_text_and_nothing_is_fetched(tmp_path):
    run(
        "placard",
        "--out=p.html",
        "--sign=<img src=x> $sign & é",
        "--url=https://example.org/?a&b",
        cwd=tmp_path,
    )
    page = (tmp_path / "p.html").read_text("utf-8")
    assert "<header>&lt;img src=x&gt; $sign &amp; é</header>" in page
    assert "<code>https://example.org/?a&amp;b</code>" in page
    assert not re.findall(r"<(?:img|script|link)|url\(|href", page)


def test_the_qr_code_is_the_addresss(tmp_path):
    run("placard", "--out=p.html", "--url=https://example.org/", cwd=tmp_path)
    drawn = re.findall(r"M(\d+) (\d+)", (tmp_path / "p.html").read_text("utf-8").partition("QR code")[2])
    rows = segno.make_qr("https://example.org/", error="L").matrix_iter(border=4)
    assert drawn == [(str(x), str(y)) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot]


def test_it_replaces_a_placard_and_no_other_file(tmp_path):
    (tmp_path / "index.html").write_text("<!doctype html>mine")
    done = [run("placard", "--out", name, cwd=tmp_path) for name in ("p.html", "p.html", "index.html")]
    assert [each.returncode for each in done] == [0, 0, 2]
    assert "index.html already exists and is not a placard" in done[2].stderr
    assert (tmp_path / "index.html").read_text() == "<!doctype html>mine"


def test_it_is_not_passed_off_as_a_pdf(tmp_path):
    done = run("placard", "--out=p.pdf", cwd=tmp_path)
    assert (done.stderr, list(tmp_path.iterdir())) == (
        "baccarat-dos: The placard is a web page, so call it p.html. A browser can print that as a PDF.\n",
        [],
    )


@pytest.mark.parametrize(
    ("flag", "said", "keys", "shown"),
    [
        (
            "",
            "Press B or P, type a stake in dollars, and press Enter twice.",
            "P7<Enter><Enter>",
            "You win $7.00",
        ),
        (
            "--challenge",
            "Press B or P, 1 to 5 for a stake of $5 to $200, and Enter",
            "P5<Enter>",
            "You win $200",
        ),
        ("--challenge", "With friends? Press F.", "F", "How many people"),
        ("--challenge", "Esc shows the rebuilt 1986 table.", "<Esc>", "Score Card"),
        (
            "--tournament",
            "Press 1 to 4 for the number of people, then Enter.",
            "2<Enter>P1<Enter>",
            "$5 on Player",
        ),
        ("--prize=Tea", "In the game, F7 starts the challenge.", "<F7>", "Your Bet"),
        *(
            (flag, "In the game, press F6.", "<F6>", "Showdown")
            for flag in ("", "--challenge", "--tournament")
        ),
    ],
)
@pytest.mark.parametrize(("dos", "start"), [([], "x"), (["--dos"], "baccarat<Enter>")])
@pytest.mark.usefixtures("short_showdowns")
def test_every_key_that_it_names_works_at_that_kiosk(flag, said, keys, shown, dos, start, tmp_path):
    flags = [*flag.split(), *dos]
    (tmp_path / "shoe").write_text(shoe_for("WW"))
    run("placard", "--out=p.html", *flags, cwd=tmp_path)
    page = (tmp_path / "p.html").read_text("utf-8")
    assert (said in page, "The money is pretend." in page) == (True, True)
    assert shown in run("replay", start + keys, "--kiosk", "--shoe=shoe", *flags, cwd=tmp_path).stdout


@pytest.mark.skipif(sys.platform == "win32", reason="no file there has such a name")
def test_the_control_codes_in_its_name_are_spelled_out():
    assert run("placard", "--out=\x1b[2J\x9b.html").stdout.startswith("Wrote \\x1b[2J\\x9b.html.")
