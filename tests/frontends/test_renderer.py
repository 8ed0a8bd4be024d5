"""From cells to pixels, checked against PC-BASIC and the adapters' documented rules."""

from hashlib import sha256
from random import Random

import pcbasic
import pytest
from helpers import Player

from baccarat_dos.frontends.window.display import first_size
from baccarat_dos.frontends.window.picture import Picture, still
from baccarat_dos.resources import asset
from baccarat_dos.textmode import cp437
from baccarat_dos.textmode.changes import ChangeFinder
from baccarat_dos.textmode.glass import GlassLayout, lay_out
from baccarat_dos.textmode.monitors import CGA, MONITORS, PALETTE, Phase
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
    ours = pixels(still(screen, MONITORS[adapter], GlassLayout.without_a_border(MONITORS[adapter].size)))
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
    picture = Picture(monitor, GlassLayout.without_a_border(monitor.size))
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
    ("desktop", "first"),
    [
        ((1366, 768), (880, 660)),
        ((1920, 1080), (1200, 900)),
        ((3840, 2160), (2480, 1860)),
        ((1080, 1920), (880, 660)),
    ],
)
def test_the_window_opens_at_four_by_three(desktop, first):
    assert first_size(desktop) == first


@pytest.mark.parametrize(
    ("monitor", "size", "more", "text"),
    [
        ("cga", (1920, 1080), {}, (293, 40, 1333, 1000)),  # five pixels to a line
        ("green", (1920, 1080), {}, (260, 15, 1400, 1050)),  # the border gives way, for three
        ("cga", (1024, 768), {}, (51, 38, 921, 691)),
        ("cga", (1080, 1920), {}, (54, 595, 972, 729)),
        ("cga", (1920, 1080), {"margin": 5}, (376, 102, 1167, 875)),
        ("cga", (680, 510), {}, (20, 15, 640, 480)),  # the border shrinks first,
        ("cga", (640, 480), {}, (0, 0, 640, 480)),
        ("cga", (400, 300), {}, (0, 0, 400, 300)),  # and only then the text
        ("cga", (1170, 877), {"density": 3}, (0, 0, 1169, 877)),  # a phone
    ],
)
def test_the_text_is_four_by_three_and_centred_within_a_border(monitor, size, more, text):
    assert lay_out(MONITORS[monitor], size, **more).text == text


def test_without_the_tube_the_border_is_black_and_the_dots_are_exact():
    screen, layout = Player().screen, lay_out(CGA, (1024, 768))
    surface = still(screen, CGA, layout).surface
    exact = still(screen, CGA, GlassLayout.without_a_border(layout.text[2:]))
    assert pygame.image.tobytes(surface.subsurface(layout.text), "RGB") == pixels(exact)
    surface.fill("black", layout.text)
    assert not any(pygame.image.tobytes(surface, "RGB"))


@pytest.mark.parametrize("width", [880, 1024, 1440, 2880])
def test_strokes_are_even_and_crisp(width):
    screen = Screen()
    screen.put(0, 0, "│" * 80, 0x0F)
    surface = still(screen, CGA, GlassLayout.without_a_border((width, width * 3 // 4))).surface
    light = "".join(chr(surface.get_at((x, 3)).r) for x in range(width))
    strokes = [[(ord(level) / 255) ** 2.2 for level in stroke] for stroke in light.split("\0") if stroke]
    assert [sum(stroke) for stroke in strokes] == [pytest.approx(width / 320, abs=0.25)] * 80
    assert all(level == 1 for stroke in strokes for level in stroke[1:-1])


@pytest.mark.parametrize("tube", [False, True])
@pytest.mark.parametrize("size", [(400, 300), (640, 480), (1024, 768), (1600, 1200)])
@pytest.mark.parametrize("monitor", [CGA, GREEN], ids=["cga", "green"])
def test_redrawing_only_the_changes_gives_the_whole_picture(monitor, size, tube):
    player, layout = Player(monitor=monitor), lay_out(monitor, size)
    picture, finder = Picture(monitor, layout, tube=tube), ChangeFinder()
    window = picture.surface.copy()
    for now, keys in enumerate(
        ["B2", "5<Enter><Enter>", "<F1>", "<Esc> SM", "B", "1", "", "", "<Backspace>", ""]
    ):
        for area in picture.update(finder.update(player.type(keys).screen, Phase(cursor=now % 2 == 1)), now):
            window.blit(picture.surface, area, area)
    whole = still(player.screen, monitor, layout, tube=tube).surface
    # Halation that is enlarged in other pieces may round the other way.
    leeway = (3, 3, 3) if tube else (0, 0, 0)
    assert pygame.transform.threshold(None, window, None, leeway, None, 0, whole) == size[0] * size[1]
    assert picture.update(finder.update(player.screen, Phase()), 99) == []


@pytest.mark.parametrize("size", [(1, 1), (3, 200), (100, 75)])
@pytest.mark.parametrize("monitor", [CGA, GREEN], ids=["cga", "green"])
def test_a_window_too_small_for_a_cell_still_gets_a_picture(monitor, size):
    picture = still(Player("<F1>").screen, monitor, lay_out(monitor, size), tube=True)
    assert (picture.surface.size, any(pixels(picture))) == (size, True)
