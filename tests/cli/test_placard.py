"""The `placard` command."""

import os
import re
import shutil
import subprocess
import sys

import pytest
import segno
from helpers import run, shoe_for

from baccarat_dos.ui.kiosk.posters import LONGEST_ADDRESS, LONGEST_SIGN

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")


def placard(folder, *options):
    done = run("placard", "--out=p.html", *options, cwd=folder)
    assert done.returncode == 0, done.stderr
    return (folder / "p.html").read_text("utf-8")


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
    ("flag", "keys", "shown"),
    [
        ("", "P 2 5 Enter Enter", "You win $25.00"),
        ("", "F7", "Your Bet"),
        ("--challenge", "P 5 Enter", "You win $200"),
        ("--challenge", "F", "How many people"),
        ("--tournament", "2 Enter P 1 Enter", "$5 on Player"),
        *((flag, "Esc", "Score Card") for flag in ("--challenge", "--tournament")),
        *((flag, "F8", "Race") for flag in ("", "--challenge", "--tournament")),
        *((flag, "?", "to 9") for flag in ("", "--challenge", "--tournament")),
    ],
)
@pytest.mark.parametrize(("dos", "start"), [([], "x"), (["--dos"], "x<Enter>")])
@pytest.mark.usefixtures("short_showdowns")
def test_every_key_that_it_shows_works_at_that_kiosk(flag, keys, shown, dos, start, tmp_path):
    flags = ["--kiosk", "--shoe=shoe", *flag.split(), *dos]
    (tmp_path / "shoe").write_text(shoe_for("WW"))
    page = placard(tmp_path, *flags)
    assert set(keys.split()) <= set(re.findall("<kbd>(.*?)</kbd>", page))
    assert "The money is pretend." in page
    script = "".join(key if len(key) == 1 else f"<{key}>" for key in keys.split())
    assert shown in run("replay", start + script, *flags, cwd=tmp_path).stdout


def test_each_card_has_its_value_beneath_it(tmp_path):
    cards = re.findall(r'class="card .*?aria-label="(\w+)".*?<figcaption>(\d)', placard(tmp_path))
    assert " ".join(map("=".join, cards)) == "A=1 2=2 3=3 4=4 5=5 6=6 7=7 8=8 9=9 10=0 J=0 Q=0 K=0"


@pytest.mark.parametrize(
    "others",
    [
        "--kiosk --no-crt --mute --margin 5 --idle=90 --log-dir logs --scores top.json --monitor amber",
        "--shoe missing.txt --systems missing.py --log hands.csv --fullscreen",
        "terminal --device port --baud 9600 --flow xonxoff --term vt220 --kiosk",
    ],
)
def test_the_kiosks_other_options_change_nothing_and_touch_no_file(others, tmp_path):
    own = ["--challenge", "--sign", "terminal"]
    assert placard(tmp_path, *others.split(), *own) == placard(tmp_path, *own)
    assert [path.name for path in tmp_path.iterdir()] == ["p.html"]


def test_an_option_that_no_kiosk_has_is_refused():
    assert '"--sing" was not expected' in run("placard", "--out=p.html", "--sing", "Fair").stderr


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_fullest_placard_is_one_page(paper, tmp_path):
    three_lines = f"W {'W' * (LONGEST_SIGN - 4)} W"
    options = [f"--sign={three_lines}", f"--prize={three_lines}", f"--url={'w' * LONGEST_ADDRESS}"]
    page = tmp_path / "sized.html"
    size = f"<style>@page {{ size: {paper}; }}</style>"
    page.write_text(placard(tmp_path, "--tournament", *options) + size, "utf-8")
    flags = ["--headless", "--no-sandbox", "--disable-background-networking", f"--user-data-dir={tmp_path}"]
    pdf = tmp_path / "p.pdf"
    subprocess.run([CHROMIUM, *flags, f"--print-to-pdf={pdf}", page], capture_output=True, timeout=120)
    assert len(re.findall(rb"/Type /Page\b", pdf.read_bytes())) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="no file there has such a name")
def test_the_control_codes_in_its_name_are_spelled_out():
    assert run("placard", "--out=\x1b[2J\x9b.html").stdout.startswith("Wrote \\x1b[2J\\x9b.html.")


@pytest.mark.parametrize(("options", "words"), [([], "any key to play"), (["--dos"], "any key, then Enter")])
def test_it_says_how_to_wake_that_kiosk(options, words, tmp_path):
    run("placard", "--out=page.html", "--kiosk", *options, cwd=tmp_path)
    assert words in (tmp_path / "page.html").read_text(encoding="utf-8")
