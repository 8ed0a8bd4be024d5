"""The tube's picture, measured in light as a photometer would."""

from itertools import pairwise
from statistics import mean

import pytest
from helpers import Player

from baccarat_dos.frontends.window.picture import Picture, still
from baccarat_dos.textmode.changes import ChangeFinder
from baccarat_dos.textmode.glass import lay_out
from baccarat_dos.textmode.monitors import CGA, MONITORS, Phase
from baccarat_dos.textmode.screen import Screen

import pygame  # isort: skip (the window layer sets up its environment first)

pytestmark = pytest.mark.usefixtures("short_showdowns")

LIGHT = [(level / 255) ** 2.2 for level in range(256)]
LUMINANCE = (0.2126, 0.7152, 0.0722)
FULL_HD = (1920, 1080)


def light(surface, area):
    """Its mean luminance, where 1 is white."""
    pixels = pygame.image.tobytes(surface.subsurface(area), "RGB")
    channels = [pixels[channel::3] for channel in range(3)]
    totals = [sum(LIGHT[level] * each.count(level) for level in set(each)) for each in channels]
    return sum(weight * total for weight, total in zip(LUMINANCE, totals, strict=True)) / len(channels[0])


def filled(attribute, monitor=CGA, size=FULL_HD):
    screen, layout = Screen(), lay_out(monitor, size)
    for row in range(25):
        screen.put(row, 0, "█" * 80, attribute)
    return still(screen, monitor, layout, tube=True).surface, pygame.Rect(layout.text)


def down_the_middle(surface, text):
    return [light(surface, (text.centerx, y, 8, 1)) for y in range(text.top, text.bottom)]


@pytest.mark.parametrize("size", [(1024, 768), FULL_HD], ids=str)
@pytest.mark.parametrize(
    "keys", ["B25<Enter> A47<Enter><Enter>", "<F1>", "SM H3000<Enter><Enter><F5>", "<F7>P3<Enter>"]
)
@pytest.mark.parametrize("name", MONITORS)
def test_its_mean_light_is_within_a_tenth_of_the_flat_pictures(name, keys, size):
    monitor = MONITORS[name]
    screen, layout = Player(keys, monitor=monitor).screen, lay_out(monitor, size)
    with_it, flat = (
        light(still(screen, monitor, layout, tube=tube).surface, layout.text) for tube in (True, False)
    )
    assert with_it == pytest.approx(flat, rel=0.1)


@pytest.mark.parametrize(
    ("name", "height"),
    [
        *(("cga", height) for height in (615, 720, 768, 810, 1000, 1080, 1440)),
        *(("green", height) for height in (1080, 1240, 1440)),
    ],
)
def test_there_is_one_even_scan_line_for_each_row_of_dots(name, height):
    """Moire is brightness that is still uneven after the lines themselves are blurred away."""
    monitor = MONITORS[name]
    rows = down_the_middle(*filled(0x07, monitor, (height * 2, height)))
    level = mean(rows)
    assert sum(above < level <= below for above, below in pairwise(rows)) == monitor.size[1]
    reach = round(2 * len(rows) / monitor.size[1])
    for _ in range(3):
        rows = [mean(rows[row : row + reach]) for row in range(len(rows) - reach)]
    ripples = [abs(rows[row] - mean(rows[row - 20 : row + 21])) for row in range(20, len(rows) - 20)]
    assert max(ripples) < 0.015 * level


@pytest.mark.parametrize(
    ("name", "size"), [("cga", (640, 480)), ("ega", (1024, 768)), ("green", (1200, 900))]
)
def test_with_too_few_pixels_there_are_no_scan_lines(name, size):
    rows = down_the_middle(*filled(0x07, MONITORS[name], size))
    assert max(abs(above / below - 1) for above, below in pairwise(rows)) < 0.04


def test_the_beam_widens_with_brightness():
    gaps = []
    for attribute in (0x08, 0x07, 0x0F):
        rows = down_the_middle(*filled(attribute))[500:510]
        gaps.append(min(rows) / max(rows))
    assert gaps == sorted(gaps)
    assert gaps[-1] > 2 * gaps[0]


@pytest.mark.parametrize(("name", "has_one"), [("cga", True), ("ega", True), ("green", False)])
def test_only_the_colour_tubes_have_a_mask(name, has_one):
    surface, text = filled(0x07, MONITORS[name])
    greens = [surface.get_at((text.centerx + x, text.centery + 1)).g for x in range(4)]
    assert (greens[0] == greens[2], abs(greens[0] - greens[1]) > 5) == (True, has_one)


@pytest.mark.parametrize(("name", "green_to_red"), [("cga", 0x7E / 0xC4), ("ega", 0x55 / 0xAA)])
def test_the_5153s_brown_is_as_measured_and_the_5154s_is_canonical(name, green_to_red):
    surface, text = filled(0x06, MONITORS[name])
    red, green, *_ = pygame.transform.average_color(surface, text)
    assert green / red == pytest.approx(green_to_red, abs=0.04)


@pytest.mark.parametrize(
    ("ink", "paper"), [(0x0E, 0x02), (0x0F, 0x03), (0x0E, 0x03), (0x04, 0x07), (0x00, 0x02)]
)
def test_the_5153s_hardest_labels_keep_nine_tenths_of_their_flat_contrast(ink, paper):
    def contrast(lights):
        darker, lighter = sorted(lights)
        return (lighter + 0.05) / (darker + 0.05)

    flat = [
        sum(
            weight * LIGHT[level]
            for weight, level in zip(
                LUMINANCE, CGA.dots(0, each, blinked_off=False, cursor=False).ink, strict=True
            )
        )
        for each in (ink, paper)
    ]
    on_the_tube = [light(surface, (*text.center, 40, 40)) for surface, text in map(filled, (ink, paper))]
    assert contrast(on_the_tube) > 0.9 * contrast(flat)


def test_the_glass_has_a_vignette_round_corners_and_a_surround():
    surface, text = filled(0x07)
    corner, middle = (light(surface, (*place, 40, 40)) for place in (text.topleft, text.center))
    assert 0.75 < corner / middle < 0.9
    glass = pygame.Rect(lay_out(CGA, FULL_HD).glass)
    dark_border, past_the_corner, case = (
        surface.get_at(place).r
        for place in ((glass.left + 20, glass.bottom - 90), (glass.left, glass.bottom), (20, 540))
    )
    assert dark_border + 10 < past_the_corner
    assert dark_border + 10 < case


def test_halation_spreads_evenly_round_a_lit_cell_and_no_further():
    screen, layout = Screen(), lay_out(CGA, FULL_HD)
    dark = still(screen, CGA, layout, tube=True).surface
    screen.put(12, 39, "██", 0x0F)
    lit = still(screen, CGA, layout, tube=True).surface

    def glow(across, down):
        place = (959 + across, 540 + down)
        return lit.get_at(place).g - dark.get_at(place).g

    for one, other in ((glow(-22, 0), glow(21, 0)), (glow(0, -25), glow(0, 25))):
        assert (one, one > 5) == (pytest.approx(other, abs=4), True)
    assert [glow(-40, 0), glow(40, 0), glow(0, -50), glow(0, 50)] == [0] * 4


def light_after_going_out(monitor, frame_seconds):
    """For each frame from then on, the share of a lit block's light that is left."""
    lit, layout = Screen(), lay_out(monitor, (1024, 768))
    picture, finder = Picture(monitor, layout, tube=True), ChangeFinder()
    lit.put(0, 0, "███", 0x0F)
    block = (layout.text.left + 8, layout.text.top + 8, 10, 10)
    picture.update(finder.update(lit, Phase()), 0)
    picture.update({}, 9)
    at_first, shares = light(picture.surface, block), []
    for frame in range(round(0.7 / frame_seconds)):
        picture.update(finder.update(Screen(), Phase()), 60 + frame * frame_seconds)
        shares.append(light(picture.surface, block) / at_first)
    assert not picture.fading
    return shares


@pytest.mark.parametrize("frames", [3, 5, 30])
@pytest.mark.parametrize("name", ["green", "amber"])
def test_the_5151s_light_falls_to_a_tenth_in_150_ms_at_any_frame_rate(name, frames):
    shares = light_after_going_out(MONITORS[name], 0.15 / frames)
    assert shares[frames] == pytest.approx(0.1, abs=0.02)
    assert shares[2 * frames] > 1.5 * shares[-1]


def test_a_colour_tube_has_no_afterglow():
    assert max(light_after_going_out(CGA, 0.03)) < 0.01


def test_the_tube_lights_gradually():
    layout = lay_out(CGA, (640, 480))
    picture = still(Player().screen, CGA, layout, tube=True)
    lights = []
    for warmth in (0, 0.3, 0.6, 1):
        picture.dim_while_warming(seen := picture.surface.copy(), warmth)
        lights.append(light(seen, layout.text))
    assert (lights == sorted(lights), lights[0] < lights[-1] / 20) == (True, True)


def test_the_beam_spills_past_the_side_of_a_stroke():
    screen, layout = Screen(), lay_out(CGA, FULL_HD)
    screen.put(12, 40, "█", 0x0F)
    surface, text = still(screen, CGA, layout, tube=True).surface, pygame.Rect(layout.text)
    edge, top = text.centerx, text.centery - 10
    further_out, beside, inside = (light(surface, (edge + step, top, 1, 20)) for step in (-2, -1, 1))
    assert 3 * further_out < beside < inside / 3
