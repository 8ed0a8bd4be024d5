"""The `placard` command."""

import re

import segno
from helpers import run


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
