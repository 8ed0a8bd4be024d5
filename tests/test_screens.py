"""Seed + keys -> screen. Each file in screens/ is a command line, then the 25 lines that it prints.

To accept a change: pytest tests/test_screens.py --update-screens
"""

import shlex
from pathlib import Path

import pytest
from helpers import Player

from baccarat_dos.cli import main
from baccarat_dos.textmode.attributes import BLINK, BRIGHT, NORMAL, REVERSE, UNDERLINE
from baccarat_dos.textmode.monitors import MONITORS
from baccarat_dos.ui.views import draw

SCREENS = sorted(Path(__file__).with_name("screens").glob("*.txt"))


@pytest.mark.parametrize("path", SCREENS, ids=lambda path: path.stem)
def test_screen(path, request, capsys):
    command, _, expected = path.read_text(encoding="utf-8").partition("\n")
    assert main(shlex.split(command)[1:]) == 0
    printed = capsys.readouterr().out
    if request.config.getoption("--update-screens"):
        path.write_text(f"{command}\n{printed}", encoding="utf-8", newline="\n")
        expected = printed
    assert printed == expected
    assert [len(line) for line in printed.splitlines()] == [80] * 25


@pytest.mark.parametrize("path", SCREENS, ids=lambda path: path.stem)
def test_monochrome_shows_the_same_text_with_attributes_that_an_mda_has(path):
    arguments = shlex.split(path.read_text(encoding="utf-8").partition("\n")[0])
    colour, mono = (
        draw(
            Player(
                arguments[2].replace("000000", "000"), kiosk="--kiosk" in arguments, monitor=MONITORS[name]
            ).machine
        )
        for name in ("cga", "green")
    )
    assert mono.lines() == colour.lines()
    used = {attribute & ~BLINK for attribute in mono.memory[1::2]}
    assert used <= {NORMAL, NORMAL | BRIGHT, UNDERLINE | BRIGHT, REVERSE}


def test_monochrome_picks_out_key_letters_and_the_winner():
    screen = draw(Player("B5<Enter><Enter>", shoe="8 9 K K", monitor=MONITORS["amber"]).machine)

    def attribute_of(text):
        return screen.memory[2 * "".join(screen.lines()).index(text) + 1]

    assert [attribute_of(text) for text in ("Marker", "arker", "WINS", "Score 8")] == [0x09, 0x07, 0x70, 0x07]


def test_the_third_card_table_lines_up():
    rows = [line for line in Player("<F1>2").lines if "│" in line or "┼" in line]
    assert len(rows) == 11
    assert len({tuple(at for at, glyph in enumerate(row) if glyph in "│┼") for row in rows}) == 1
