"""From cells to pixels, checked against PC-BASIC and the adapters' documented rules."""

from hashlib import sha256
from random import Random

import pcbasic
import pytest
from helpers import Player

from baccarat_dos.frontends.window.display import first_size
from baccarat_dos.frontends.window.picture import Picture, four_by_three, still
from baccarat_dos.resources import asset
from baccarat_dos.textmode import cp437
from baccarat_dos.textmode.changes import ChangeFinder
from baccarat_dos.textmode.monitors import CGA, MONITORS, PALETTE, Phase, scan_line_levels
from baccarat_dos.textmode.screen import Screen

import pygame  # isort: skip (the window layer sets up its environment first)

GREEN = MONITORS["green"]
BLACK, NORMAL, BRIGHT = (0, 0, 0), (0, 0x9A, 0), (0, 0xFF, 0)
RGBI = (
    "000000 0000AA 00AA00 00AAAA AA0000 AA00AA AA5500 AAAAAA "
    "555555 5555FF 55FF55 55FFFF FF5555 FF55FF FFFF55 FFFFFF"
)


def pixels(picture):
    return pygame.image.tobytes(picture.surface, "RGB")


def every_glyph_and_attribute():
    screen, random = Screen(), Random(1)
    screen.memory[::2] = bytes(cell % 256 for cell in range(2000))
    screen.memory[1::2] = bytes(cell if cell < 128 else random.randrange(128) for cell in range(2000))
    return screen


def pc_basic_pixels(screen, adapter, folder):
    (folder / "SCREEN.BIN").write_bytes(bytes.fromhex("FD00B80000A00F") + screen.memory + b"\x1a")
    codepage = pcbasic.data.read_codepage("437")
    # PC-BASIC is lent our EGA font, so for that adapter it checks the drawing, and a digest checks the font.
    fonts = pcbasic.data.read_fonts(codepage, ["cga"])
    if adapter == "ega":
        rom = asset("fonts/ega-8x14.bin").read_bytes()
        fonts[14] = {codepage[bytes([code])]: rom[14 * code : 14 * code + 14] for code in range(256)}
    with pcbasic.Session(
        video=adapter,
        font=fonts,
        codepage=codepage,
        devices={"A:": str(folder)},
        input_streams=None,
        output_streams=None,
    ) as session:
        for statement in ("KEY OFF", "DEF SEG=&HB800", 'BLOAD "A:SCREEN.BIN",0'):
            session.execute(statement)
        colours = [bytes.fromhex(colour) for colour in RGBI.split()]
        return b"".join(colours[index & 15] for row in session.get_pixels() for index in row)


@pytest.mark.parametrize("adapter", ["cga", "ega"])
@pytest.mark.parametrize("keys", [None, "B25<Enter> A47<Enter><Enter>", "SM H900<Enter><Enter><F5>"])
def test_it_agrees_with_pc_basic_pixel_for_pixel(adapter, keys, tmp_path):
    screen = Player(keys).screen if keys else every_glyph_and_attribute()
    ours = pixels(still(screen, MONITORS[adapter], MONITORS[adapter].size))
    theirs = pc_basic_pixels(screen, adapter, tmp_path)
    assert sum(mine != other for mine, other in zip(ours, theirs, strict=True)) == 0


@pytest.mark.parametrize(
    ("font", "digest"),
    [
        ("cga-8x8", "e1935cd2bfdf0188775e0bcfd9fdc263dcfb17c81fd465ce1c671269f3d6a2a3"),
        ("mda-9x14", "87df0bb12b3da5d3adeb562f515dbe229c8c2ae998e99367b5bd5ad915ab122a"),
        ("ega-8x14", "657ca6588b6bf729f0ed71a3d3c781a465bd30cdfb11eb5fc7e27594c0717ea1"),
    ],
)
def test_the_fonts_are_the_roms(font, digest):
    assert sha256(asset(f"fonts/{font}.bin").read_bytes()).hexdigest() == digest


def test_code_page_437():
    assert cp437.encode("♥♦♣♠ ╔é€\n") == b"\x03\x04\x05\x06 \xc9\x82??"
    assert cp437.encode(cp437.decode(bytes(range(1, 256)))) == bytes(range(1, 256))
    with pytest.raises(IndexError):
        Screen().put(0, 79, "no", 7)


def cell(monitor, text, attribute, phase=None, cursor=None):
    screen = Screen()
    screen.put(0, 0, text, attribute)
    screen.cursor = cursor
    picture = Picture(monitor, monitor.size)
    picture.update(ChangeFinder().update(screen, phase or Phase()))
    return [
        [tuple(picture.surface.get_at((x, y)))[:3] for x in range(monitor.cell_width)]
        for y in range(monitor.cell_height)
    ]


@pytest.mark.parametrize(
    ("attributes", "ink", "paper"),
    [
        ((0x00, 0x08, 0x80, 0x88), BLACK, BLACK),
        ((0x70, 0xF0), BLACK, NORMAL),
        ((0x07, 0x02, 0x20, 0x74, 0x87), NORMAL, BLACK),
        ((0x0F, 0x1E, 0x78), BRIGHT, BLACK),
    ],
)
def test_mda_attributes(attributes, ink, paper):
    for attribute in attributes:
        top_row = cell(GREEN, "▌", attribute)[0]
        assert (top_row[0], top_row[7]) == (ink, paper)


def test_mda_underline_and_ninth_column():
    assert cell(GREEN, " ", 0x09) == [[BLACK] * 9] * 12 + [[BRIGHT] * 9, [BLACK] * 9]
    assert cell(MONITORS["ega"], " ", 0x09) == [[BLACK] * 8] * 14
    assert cell(GREEN, "█", 0x07) == [[NORMAL] * 9] * 14
    eighth, ninth = list(zip(*cell(GREEN, "▓", 0x07), strict=True))[7:]
    assert (NORMAL in eighth, NORMAL in ninth) == (True, False)
    assert cell(MONITORS["amber"], "█", 0x0F)[0][0] == (0xFF, 0xD3, 0)


@pytest.mark.parametrize(("name", "rows"), [("cga", [6, 7]), ("ega", [11, 12]), ("green", [11, 12])])
def test_the_cursor(name, rows):
    on, off = (cell(MONITORS[name], " ", 0x07, Phase(cursor=shown), (0, 0)) for shown in (True, False))
    assert [index for index, row in enumerate(on) if BLACK not in row] == rows
    assert off == cell(MONITORS[name], " ", 0x07)


@pytest.mark.parametrize(("name", "hertz"), [("cga", 60), ("green", 50)])
def test_blinking(name, hertz):
    phases = [MONITORS[name].phase((frame + 0.5) / hertz) for frame in range(32)]
    assert [phase.cursor for phase in phases] == ([True] * 8 + [False] * 8) * 2
    assert [phase.text for phase in phases] == [True] * 16 + [False] * 16
    assert cell(CGA, "█", 0x9E, Phase(text=False))[0][0] == PALETTE[1]
    assert (
        cell(CGA, "█", 0x9E, Phase(text=True))[0][0]
        == cell(CGA, "█", 0x1E, Phase(text=False))[0][0]
        == PALETTE[14]
    )


@pytest.mark.parametrize(
    ("desktop", "full", "first"),
    [
        ((1366, 768), (171, 0, 1024, 768), (880, 660)),
        ((1920, 1080), (240, 0, 1440, 1080), (1200, 900)),
        ((3840, 2160), (480, 0, 2880, 2160), (2480, 1860)),
        ((1080, 1920), (0, 555, 1080, 810), (880, 660)),
    ],
)
def test_the_picture_is_four_by_three_and_centred(desktop, full, first):
    assert (tuple(four_by_three(*desktop)), first_size(desktop)) == (full, first)


@pytest.mark.parametrize("width", [880, 1024, 1440, 2880])
def test_strokes_are_even_and_crisp(width):
    screen = Screen()
    screen.put(0, 0, "│" * 80, 0x0F)
    surface = still(screen, CGA, (width, width * 3 // 4)).surface
    light = "".join(chr(surface.get_at((x, 3)).r) for x in range(width))
    strokes = [[(ord(level) / 255) ** 2.2 for level in stroke] for stroke in light.split("\0") if stroke]
    assert [sum(stroke) for stroke in strokes] == [pytest.approx(width / 320, abs=0.25)] * 80
    assert all(level == 1 for stroke in strokes for level in stroke[1:-1])


@pytest.mark.parametrize("tube", [False, True])
@pytest.mark.parametrize("size", [(4, 3), (100, 75), (1024, 768)])
@pytest.mark.parametrize("monitor", [CGA, GREEN], ids=["cga", "green"])
def test_redrawing_only_the_changes_gives_the_whole_picture(monitor, size, tube):
    player, picture, window = Player(monitor=monitor), Picture(monitor, size, tube=tube), pygame.Surface(size)
    finder = ChangeFinder()
    for now, keys in enumerate(["B2", "5<Enter><Enter>", "<F1>", "<Esc> SM", "B", ""]):
        for area in picture.update(finder.update(player.type(keys).screen, Phase(cursor=now % 2 == 1)), now):
            window.blit(picture.surface, area, area)
    same = pygame.image.tobytes(window, "RGB") == pixels(still(player.screen, monitor, size, tube=tube))
    assert same
    assert picture.update(finder.update(player.screen, Phase()), 99) == []


@pytest.mark.parametrize(("monitor", "lingers"), [(GREEN, True), (CGA, False)])
def test_only_monochrome_phosphors_fade(monitor, lingers):
    lit, picture = Screen(), Picture(monitor, (800, 600), tube=True)
    lit.put(0, 0, "███", 0x0F)
    finder = ChangeFinder()
    picture.update(finder.update(lit, Phase()), 0)
    levels = []
    for frame in range(20):
        picture.update(finder.update(Screen(), Phase()), 60 + frame / 30)
        levels.append(picture.surface.get_at((15, 10)).g)
    assert (levels[0] > levels[1] > levels[2] > 0) == lingers
    assert (levels[-1], picture.fading) == (0, False)


@pytest.mark.parametrize("lines", [200, 350])
@pytest.mark.parametrize("height", [660, 768, 900, 1080, 2160])
def test_scan_lines_have_no_moire(height, lines):
    """Moire is brightness that is still uneven after the lines themselves are blurred away."""
    light = [(level / 255) ** 2.2 for level in scan_line_levels(height, lines)]
    assert max(light) - min(light) > 0.3
    reach = 2 * round(height / lines)
    for _ in range(3):
        light = [sum(light[row : row + reach]) / reach for row in range(len(light) - reach)]
    assert max(light) - min(light) < 0.01


def test_the_tube_glows_evenly_round_a_lit_cell_and_no_further():
    screen = Screen()
    screen.put(12, 39, "██", 0x0F)
    surface = still(screen, CGA, (1280, 1000), tube=True).surface
    beside, above_and_below = [(620, 500), (659, 500)], [(640, 476), (640, 523)]
    for pair in (beside, above_and_below):
        one, other = (surface.get_at(place).g for place in pair)
        assert (one, one > 5) == (pytest.approx(other, abs=2), True)
    assert [surface.get_at(place).g for place in ((580, 500), (700, 500), (640, 420), (640, 580))] == [0] * 4


def test_the_glow_follows_a_change_into_the_cells_around_it():
    screen, finder, picture = Screen(), ChangeFinder(), Picture(CGA, (640, 500), tube=True)
    for row, column in ((0, 0), (12, 39), (13, 50), (24, 79)):
        picture.update(finder.update(screen, Phase()))
        screen.put(row, column, "█", 0x0F)
    picture.update(finder.update(screen, Phase()))
    same = pixels(picture) == pixels(still(screen, CGA, (640, 500), tube=True))
    assert same
