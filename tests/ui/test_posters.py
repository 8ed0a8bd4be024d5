"""What the organiser adds to the attract loop."""

import pytest
import zxingcpp
from helpers import Player, watch_for

from baccarat_dos.core.money import dollars
from baccarat_dos.frontends.window.picture import still
from baccarat_dos.textmode.glass import lay_out
from baccarat_dos.textmode.monitors import MONITORS
from baccarat_dos.textmode.screen import REVERSE
from baccarat_dos.textmode.widgets import headline
from baccarat_dos.ui.kiosk.posters import read_address, read_sign

import pygame  # isort: skip (the window layer sets up its environment first)

pytestmark = pytest.mark.usefixtures("short_races")


def at_the_address(**options):
    return Player("<Wait 45>", kiosk=True, **options)


@pytest.mark.parametrize("tube", [False, True])
@pytest.mark.parametrize("monitor", MONITORS.values(), ids=MONITORS)
@pytest.mark.parametrize("address", ["https://example.org/café", "https://example.org/" + "x" * 86])
def test_the_code_decodes(address, monitor, tube):
    screen = at_the_address(monitor=monitor, url=read_address(address)).screen
    for width, height in ((1024, 768), (1440, 1080)):
        pixels = pygame.image.tobytes(
            still(screen, monitor, lay_out(monitor, (width, height)), tube=tube).surface, "RGB"
        )
        found = zxingcpp.read_barcodes(memoryview(pixels).cast("B", (height, width, 3)))
        assert [code.text for code in found] == [address]


def test_a_sign_reads_the_same_with_its_accents_apart():
    assert read_sign(" Re\u0301tro ") == "Rétro"


def test_the_top_ten_joins_the_loop_only_with_the_challenge_and_a_score(tmp_path):
    def shows_it(**options):
        player = Player(kiosk=True, scores=scores, **options)
        return any("[ The Challenge ]" in player.type("<Wait 2>").text for _ in range(25))

    scores = tmp_path / "scores.json"
    assert not shows_it(challenge=True)
    Player("P" + "<Enter>" * 20 + "XYZ<Enter>", challenge=True, scores=scores)
    assert (shows_it(), shows_it(challenge=True)) == (False, True)
    assert "1. XYZ  1986-05-01" in Player("<Wait 27>", kiosk=True, challenge=True, scores=scores).text


@pytest.mark.parametrize(("prize", "label"), [("A mug", "Prize: A mug"), ("Prize: a mug", " Prize: a mug")])
def test_a_prize_is_labelled_beside_the_score_that_leads_for_it(prize, label, tmp_path):
    options = {"kiosk": True, "challenge": True, "prize": prize, "scores": tmp_path / "scores.json"}
    player = Player(**options)
    assert (player.text.count("Prize"), label in player.text, "No top score yet" in player.text) == (
        1,
        True,
        True,
    )
    Player("P" + "<Enter>" * 20 + "XYZ<Enter>", challenge=True, scores=options["scores"])
    player = Player(**options)
    to_beat = f"Top score to beat: {dollars(player.board.scores[0].cents)}"
    for page in ("Buti", "[ Player", "[ The Challenge ]"):
        text = watch_for(player, page).text
        assert (label in text, to_beat in text, "Can you" in text) == (True, True, False)


def test_the_shows_name_is_in_large_letters_and_a_long_one_passes_across():
    assert [line.strip() for line in Player(kiosk=True, sign="Retro Fair").lines[2:6]] == [
        line.strip() for line in headline("Retro Fair")
    ]
    sign = "The Festival of Old Computers"
    player = Player(kiosk=True, sign=sign)
    assert (player.lines[0].strip(), player.lines[3]) == (sign, headline(sign)[1][:80])
    assert player.type("<Wait 4.01>").lines[3] == headline(sign)[1][100:180]
    width = len(headline("Retro Fair 2027")[1])
    again = Player(f"<Wait {(width + 40) / 30 + 0.01:.3f}>", kiosk=True, sign="Retro Fair 2027")
    assert headline("Retro")[1][2:] in again.lines[3][:40]


@pytest.mark.parametrize("rows", [24, 25])
@pytest.mark.parametrize("length", [20, 50, 106])
def test_the_code_has_four_light_modules_on_every_side(length, rows):
    player = at_the_address(url=read_address("w" * length))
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
