"""The mouse, the touch screen and the gamepad."""

import ctypes
from contextlib import closing
from pathlib import Path

import pytest
from helpers import Player

from baccarat_dos.core import Bets
from baccarat_dos.frontends.window.display import Display
from baccarat_dos.frontends.window.loop import Loop
from baccarat_dos.frontends.window.picture import four_by_three
from baccarat_dos.frontends.window.raster import Raster
from baccarat_dos.frontends.window.speaker import Speaker
from baccarat_dos.textmode.monitors import CGA

import pygame  # isort: skip (the window layer sets up its environment first)

ENDING = "<F7>" + "<Enter>" * 20
STATES = [
    "",
    "S",
    "SM",
    "<Click 10 65>",
    "B5<Enter> A9<Enter><Enter><Wait 0>",
    "?3",
    "<F5>",
    "/",
    "/N",
    "<F7>",
    ENDING,
    ENDING + "<Esc>",
]


@pytest.mark.parametrize("state", [*STATES, "<F6><Wait 0>", "<F6><Wait 0>T<Wait 0>", "<F6><Wait 0>C<Wait 0>"])
def test_a_click_on_any_label_does_what_its_key_does(state):
    labels = Player(state).screen.hotspots
    assert labels
    for label in labels:
        pressed, clicked = Player(state), Player(state)
        pressed.driver.press_button(label.key)
        clicked.driver.click((label.box.bottom, label.box.right))
        assert (clicked.lines, clicked.scene.over) == (pressed.lines, pressed.scene.over)


@pytest.mark.parametrize("state", STATES)
def test_a_click_on_nothing_does_nothing(state):
    player = Player(state)
    before = player.lines
    player.heard()
    player.driver.click((0, 0))
    assert (player.lines, player.heard()) == (before, None)


def test_the_table_is_played_by_clicks_alone():
    player = Player()
    for text in (
        "Banker  Pl",
        "$25",
        "Tie   ",
        "  1  ",
        "  7  ",
        "Erase",
        "  2  ",
        "OK",
        "Auto Play",
        "  3  ",
        "OK",
        "Deals",
    ):
        player.click(text)
    assert [record.bets for record in player.hands] == [Bets(25_00, 0, 12_00)] * 3


def test_initials_have_a_letter_grid():
    player = Player(ENDING).click(" Z ").click(" Q ").click("Save")
    assert player.board.scores[0].initials == "ZQ"


def test_a_tap_keeps_a_kiosk_awake_but_a_stuck_stick_does_not():
    player = Player("<Click 1 1> <Wait 50> <Click 1 1> <Wait 50>", kiosk=True)
    assert "Still there?" not in player.text
    player.driver.move("Up", repeated=True)
    assert "Still there?" in player.type("<Wait 11>").text


@pytest.mark.parametrize(("monitor", "before", "after"), [("", 0x30, 0x47), ("<F2><F2>", 0x07, 0x70)])
def test_the_pointer_is_an_inverse_block(monitor, before, after):
    player, cell = Player(monitor), 2 * (4 * 80 + 70) + 1
    assert player.screen.memory[cell] == before
    player.driver.point((4, 70))
    assert player.screen.memory[cell] == after
    assert player.type("C").screen.memory[cell] == before


@pytest.mark.parametrize("state", STATES)
def test_a_gamepad_reaches_every_label(state):
    player, reached = Player(state), set()
    labels = list(player.screen.hotspots)
    for _ in labels:
        player.driver.move("Right")
        reached |= {
            each
            for each in labels
            if player.screen.memory[2 * (80 * each.box.top + each.box.left) + 1] == 0x70
        }
    assert reached == set(labels)


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    player = Player()
    with closing(Display(kiosk=False, margin=5)) as display:
        loop = Loop(player.driver, display, Speaker())
        loop.turn()
        yield player, display, loop


def test_every_pixel_belongs_to_the_cell_that_is_drawn_there(window):
    _, display, _ = window
    area = four_by_three(*display.size, 5)
    raster = Raster(CGA, area.size)
    for x, y in zip(range(area.width), [*range(area.height)] * 2, strict=False):
        assert raster.area(*display.cell_at((area.left + x, area.top + y))).collidepoint(x, y)
    assert display.cell_at((area.left - 1, area.top)) is None
    assert tuple(four_by_three(1920, 1080, 5)) == (312, 54, 1296, 972)


def test_a_tap_that_sdl_reports_twice_presses_once(window):
    player, display, loop = window
    area = four_by_three(*display.size, 5)
    x, y = area.left + area.width * 65 // 80, area.top + area.height * 9 // 50
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, touch=True))
    pygame.event.post(pygame.Event(pygame.FINGERDOWN, x=x / display.size[0], y=y / display.size[1]))
    loop.turn()
    assert player.message == "Marker is #: wins are counted."


class VirtualPad:
    """One of SDL's own virtual joysticks, in the very library that pygame has loaded."""

    def __init__(self, loop, hats):
        maps = Path("/proc/self/maps")
        if not maps.exists():
            pytest.skip("finds SDL through /proc")
        self.sdl = ctypes.CDLL(next(word for word in maps.read_text().split() if "/libSDL2-2" in word))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.index = self.sdl.SDL_JoystickAttachVirtual(0, 2, 15, hats)
        self.handle, self.loop = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index)), loop
        loop.turn()

    def use(self, control, number, *values):
        for value in (*values, 0):
            getattr(self.sdl, f"SDL_JoystickSetVirtual{control}")(self.handle, number, value)
            self.loop.turn()

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.loop.turn()


@pytest.mark.parametrize(
    ("hats", "up", "right"),
    [
        (1, ("Hat", 0, 1), ("Hat", 0, 2)),
        (1, ("Axis", 1, -32000, -15000, -32000), ("Axis", 0, 32000)),
        (0, ("Button", 11, 1), ("Button", 14, 1)),
    ],
    ids=["hat", "trembling stick", "cross of buttons"],
)
def test_a_pad_that_is_plugged_in_late_places_a_bet_and_deals(window, hats, up, right):
    player, _, loop = window
    VirtualPad(loop, hats).unplug()
    pad, press, back = VirtualPad(loop, hats), ("Button", 0, 1), ("Button", 1, 1)
    for control in (press, up, up, up, press, back, up, up, up, press, right, right, right, press, press):
        pad.use(*control)
    pad.unplug()
    assert [record.bets for record in player.type("<Wait 5>").hands] == [Bets(tie=5_00)]
