"""Seed + keys -> screen. Each file in screens/ is a command line, then the 25 lines that it prints, then a
letter for each cell's attribute, and what the letters mean.

To accept a change: pytest tests/ui/test_screens.py --update-screens
"""

import shlex
from string import ascii_letters

import pytest
from helpers import ROOT, Player

from baccarat_dos.cli import main, replay
from baccarat_dos.textmode.attributes import BLINK, BRIGHT, NORMAL, REVERSE, UNDERLINE
from baccarat_dos.textmode.monitors import MONITORS

SCREENS = sorted((ROOT / "tests" / "screens").glob("*.txt"))
DARK = ["black", "blue", "green", "cyan", "red", "magenta", "brown", "grey"]
COLOURS = [*DARK, "dark grey", *(f"light {name}" for name in DARK[1:6]), "yellow", "white"]
MONOCHROME = {
    0: "unlit",
    NORMAL: "normal",
    NORMAL | BRIGHT: "bright",
    UNDERLINE | BRIGHT: "bright, underlined",
    REVERSE: "reverse",
}


def attributes_of(driver):
    def name(attribute):
        colour = f"{COLOURS[attribute & 15]} on {COLOURS[attribute >> 4 & 7]}"
        steady = MONOCHROME[attribute & ~BLINK] if driver.cabinet.settings.monitor.phosphor else colour
        return steady + ", blinking" * (attribute >= BLINK)

    attributes = driver.screen.memory[1::2]
    letters = dict(zip(dict.fromkeys(attributes), ascii_letters, strict=False))
    rows = ["".join(letters[each] for each in attributes[at : at + 80]) for at in range(0, 2000, 80)]
    legend = [f"{letter} = {name(attribute)}" for attribute, letter in letters.items()]
    return "\n".join([*rows, *legend, f"cursor = {driver.screen.cursor}", ""])


@pytest.fixture
def replayed(monkeypatch, capsys):
    """Runs a command line, and gives what it printed and its driver."""
    drivers, play_script = [], replay.play_script
    monkeypatch.setattr(replay, "play_script", lambda *given: (drivers.append(given[0]), play_script(*given)))

    def run(command):
        assert main(shlex.split(command)[1:]) == 0
        return capsys.readouterr().out, drivers.pop()

    return run


@pytest.mark.parametrize("path", SCREENS, ids=lambda path: path.stem)
def test_screen(path, request, replayed):
    command, _, expected = path.read_text(encoding="utf-8").partition("\n")
    printed, driver = replayed(command)
    seen = printed + attributes_of(driver)
    if request.config.getoption("--update-screens"):
        path.write_text(f"{command}\n{seen}", encoding="utf-8", newline="\n")
        expected = seen
    assert seen == expected
    assert [len(line) for line in printed.splitlines()] == [80] * 25


@pytest.mark.parametrize("path", SCREENS, ids=lambda path: path.stem)
def test_monochrome_shows_the_same_text_with_attributes_that_an_mda_has(path, replayed):
    command, *lines = path.read_text(encoding="utf-8").splitlines()
    printed, driver = replayed(f"{command} --monitor green")
    assert printed.replace("MDA, green", "       CGA").splitlines() == lines[:25]
    assert {attribute & ~BLINK for attribute in driver.screen.memory[1::2]} <= set(MONOCHROME)


def test_hearts_and_diamonds_are_red():
    screen = Player("B5<Enter><Enter>", shoe="9S 8H KC KD").screen
    cells = "".join(screen.lines())
    assert [screen.memory[2 * cells.index(suit) + 1] for suit in "♠♥♣♦"] == [0x70, 0x74, 0x70, 0x74]


def test_monochrome_picks_out_key_letters_and_the_winner():
    screen = Player("B5<Enter><Enter>", shoe="8 9 K K", monitor=MONITORS["amber"]).screen

    def attribute_of(text):
        return screen.memory[2 * "".join(screen.lines()).index(text) + 1]

    assert [attribute_of(text) for text in ("Marker", "arker", "WINS", "Score 8")] == [0x09, 0x07, 0x70, 0x07]


def test_the_third_card_table_lines_up():
    rows = [line for line in Player("<F1>2").lines if "│" in line or "┼" in line]
    assert len(rows) == 11
    assert len({tuple(at for at, glyph in enumerate(row) if glyph in "│┼") for row in rows}) == 1
