"""What the organiser adds to the attract loop."""

import pytest
import zxingcpp
from helpers import Player, run

from baccarat_dos.frontends.window.picture import still
from baccarat_dos.textmode.glass import lay_out
from baccarat_dos.textmode.monitors import MONITORS
from baccarat_dos.textmode.screen import REVERSE
from baccarat_dos.ui.kiosk.posters import read_address, read_sign

import pygame  # isort: skip (the window layer sets up its environment first)

pytestmark = pytest.mark.usefixtures("short_showdowns")


@pytest.mark.parametrize("tube", [False, True])
@pytest.mark.parametrize("monitor", MONITORS.values(), ids=MONITORS)
@pytest.mark.parametrize("address", ["https://example.org/café", "https://example.org/" + "x" * 86])
def test_the_code_decodes(address, monitor, tube):
    screen = Player("<Wait 12>", kiosk=True, monitor=monitor, url=read_address(address)).screen
    for width, height in ((1024, 768), (1440, 1080)):
        pixels = pygame.image.tobytes(
            still(screen, monitor, lay_out(monitor, (width, height)), tube=tube).surface, "RGB"
        )
        found = zxingcpp.read_barcodes(memoryview(pixels).cast("B", (height, width, 3)))
        assert [code.text for code in found] == [address]


def test_a_sign_reads_the_same_with_its_accents_apart():
    assert read_sign(" Re\u0301tro ") == "Rétro"


def test_the_top_ten_joins_the_loop_only_with_the_challenge(tmp_path):
    scores = tmp_path / "scores.json"
    Player("P" + "<Enter>" * 20 + "XYZ<Enter>", challenge=True, scores=scores)
    shown = [
        run("replay", "<Wait 12>", "--kiosk", "--scores", scores, *more).stdout
        for more in ([], ["--challenge"])
    ]
    assert ["1. XYZ  1986-05-01" in screen for screen in shown] == [False, True]


@pytest.mark.parametrize("rows", [24, 25])
@pytest.mark.parametrize("length", [20, 50, 106])
def test_the_code_has_four_light_modules_on_every_side(length, rows):
    player = Player("<Wait 12>", kiosk=True, url=read_address("w" * length))
    player.driver.fit(rows)
    dots = []
    for row, line in enumerate(player.lines):
        is_paper = [each == REVERSE for each in player.screen.memory[160 * row + 1 : 160 * (row + 1) : 2]]
        for dark in ("▀█", "▄█"):
            dots.append(
                "".join(" #"[glyph in dark] if is_paper[at] else "x" for at, glyph in enumerate(line))
            )
    inked = [y for y, line in enumerate(dots) if "#" in line]
    left, right = dots[inked[0]].index("#"), dots[inked[0]].rindex("#")
    assert min(inked[0], left) >= 4
    assert "x" not in "".join(line[left - 4 : right + 5] for line in dots[inked[0] - 4 : inked[-1] + 5])
