"""Seed + keys -> screen. Each file in screens/ is a command line, then the 25 lines that it prints, then a
letter for each cell's attribute, and what the letters mean.

To accept a change: pytest tests/ui/test_screens.py --update-screens
"""

import shlex
from string import ascii_letters

import pytest
from helpers import ROOT, Player, run

from baccarat_dos.cli import replay
from baccarat_dos.textmode.monitors import MONITORS
from baccarat_dos.textmode.screen import BLINK, BRIGHT, NORMAL, REVERSE, UNDERLINE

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
        steady = MONOCHROME[attribute & ~BLINK] if driver.context.settings.monitor.phosphor else colour
        return steady + ", blinking" * (attribute >= BLINK)

    attributes = driver.screen.memory[1::2]
    letters = dict(zip(dict.fromkeys(attributes), ascii_letters, strict=False))
    rows = ["".join(letters[each] for each in attributes[at : at + 80]) for at in range(0, 2000, 80)]
    legend = [f"{letter} = {name(attribute)}" for attribute, letter in letters.items()]
    return "\n".join([*rows, *legend, f"cursor = {driver.screen.cursor}", ""])


@pytest.mark.parametrize("path", SCREENS, ids=lambda path: path.stem)
def test_screen_in_colour_and_on_an_mda(path, request, monkeypatch):
    seen, play_script = {}, replay.play_script

    def play_and_look(driver, *rest):
        play_script(driver, *rest)
        settings, seen["attributes"] = driver.context.settings, attributes_of(driver)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(settings, "monitor", MONITORS["green"])
            driver.repaint()
            seen["mda"] = driver.screen
        driver.repaint()

    monkeypatch.setattr(replay, "play_script", play_and_look)
    command, _, expected = path.read_text(encoding="utf-8").partition("\n")
    printed = run(*shlex.split(command)[1:]).stdout
    if request.config.getoption("--update-screens"):
        expected = printed + seen["attributes"]
        path.write_text(f"{command}\n{expected}", encoding="utf-8", newline="\n")
    assert printed + seen["attributes"] == expected
    assert [len(line) for line in printed.splitlines()] == [80] * 25
    assert [line.replace("MDA, green", "       CGA") for line in seen["mda"].lines()] == printed.splitlines()
    assert {attribute & ~BLINK for attribute in seen["mda"].memory[1::2]} <= set(MONOCHROME)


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
