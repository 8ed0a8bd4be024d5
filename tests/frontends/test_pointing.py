"""The mouse, the touch screen and the gamepad."""

import ctypes
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from helpers import Player

from baccarat_dos.core import Bets
from baccarat_dos.frontends.window.display import Display
from baccarat_dos.frontends.window.gamepad import Gamepads
from baccarat_dos.frontends.window.loop import Loop
from baccarat_dos.frontends.window.mouse import Mouse
from baccarat_dos.frontends.window.raster import Raster
from baccarat_dos.frontends.window.speaker import Speaker
from baccarat_dos.textmode.glass import lay_out
from baccarat_dos.textmode.monitors import CGA

import pygame  # isort: skip (the window layer sets up its environment first)

pytestmark = pytest.mark.usefixtures("short_showdowns")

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


@pytest.mark.parametrize(
    "keys",
    [
        "B5<Enter>",
        "SM",
        "<F7><Enter>",
        "<F7><Enter><Esc>",
        "B5<Enter> A9<Enter><Enter><Wait 0>",
        f"{ENDING}<Esc>",
    ],
)
def test_a_click_on_quit_asks_first_if_there_is_something_to_lose(keys):
    player = Player(keys)
    for answer, over in (("No, keep this game", False), ("Yes, quit", True)):
        player.driver.click(next(each.box[:2] for each in player.screen.hotspots if each.label == "Quit"))
        assert not player.scene.over
        player.driver.click(next(each.box[:2] for each in player.screen.hotspots if each.label == answer))
        assert player.scene.over == over


@pytest.mark.parametrize("keys", ["", "<F7>5"])
def test_and_quits_at_once_if_there_is_not(keys):
    assert Player(keys).click("Quit").scene.over


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("SM H500<Enter><Enter><Wait 3>", "Hands       4"),
        ("B5", "Deals"),
        ("?3", "Q      Quit"),
        ("<F7>12", "1986 table"),
    ],
)
def test_a_label_whose_key_means_something_else_just_now_cannot_be_clicked(keys, text):
    player = Player(keys)
    row, column = divmod("".join(player.lines).index(text), 80)
    assert [each for each in player.screen.hotspots if each.box.holds(row, column)] == []


def test_a_long_message_moves_the_way_out_to_the_top():
    player = Player("B200<Enter> <F5><Enter>", shoe="8 9 K K")
    assert ("Esc" in player.lines[24], player.lines[0][-12:]) == (False, "═[Esc Back]╗")
    assert "Score Card" in player.click("Esc Back").lines[0]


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
    labels = [each for each in player.screen.hotspots if each.box.height == 1]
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
    area = pygame.Rect(lay_out(CGA, display.size, 5).text)
    raster = Raster(CGA, area.size)
    for x, y in zip(range(area.width), [*range(area.height)] * 2, strict=False):
        assert raster.area(*display.cell_at((area.left + x, area.top + y))).collidepoint(x, y)
    assert display.cell_at((area.left - 1, area.top)) is None


def test_a_tap_that_sdl_reports_twice_presses_once(window):
    player, display, loop = window
    area = pygame.Rect(lay_out(CGA, display.size, 5).text)
    x, y = area.left + area.width * 65 // 80, area.top + area.height * 9 // 50
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, touch=True))
    pygame.event.post(pygame.Event(pygame.FINGERDOWN, x=x / display.size[0], y=y / display.size[1]))
    loop.turn()
    assert player.message == "Marker is #: the score card numbers each win."


class VirtualPad:
    """One of SDL's own virtual joysticks, in the very library that pygame has loaded."""

    def __init__(self, loop, hats):
        maps = Path("/proc/self/maps")
        if sys.platform == "win32":
            self.sdl = ctypes.CDLL(str(Path(pygame.__file__).with_name("SDL2.dll")))
        elif maps.exists():
            self.sdl = ctypes.CDLL(next(word for word in maps.read_text().split() if "/libSDL2-2" in word))
        else:
            pytest.skip("finds SDL through /proc")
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


def lit(player):
    """The key of the label that the gamepad is on."""
    screen = player.screen
    return next(
        (key for box, key, _ in screen.hotspots if screen.memory[2 * (80 * box.top + box.right) + 1] == 0x70),
        None,
    )


@pytest.mark.parametrize(
    ("state", "moves", "visited"),
    [
        ("", "UUUUUUUUUU", "Enter Quit S T B R C H A M"),
        ("", "DDDLLRR", "Enter F1 F1 Enter Quit Enter F1"),
        ("<F7>", "UUURUDDD", "Enter $50 P T T $100 Enter Quit"),
        ("<F7>", "UULULDDD", "Enter $50 $25 P B $5 Enter Quit"),
        ("<Click 10 65>", "UULULUDDD", "Enter 9 8 3 2 =5 2 7 Esc"),
        ("B5<Enter> A9<Enter><Enter><Wait 0>", "UU", "Esc Quit"),
        ("/", "DD", "Esc Esc"),
    ],
    ids=range(7),
)
def test_where_the_highlight_goes(state, moves, visited):
    player, path = Player(state), []
    for move in moves:
        player.driver.move({"U": "Up", "D": "Down", "L": "Left", "R": "Right"}[move])
        path.append(lit(player))
    assert " ".join(path) == visited
    assert lit(player.type("<Other>")) is None


class Devices:
    """Gives the mouse and the gamepads their events, at times of its choosing."""

    def __init__(self, player, *, kiosk=False):
        self.player, self.arrows = player, []
        display = SimpleNamespace(
            size=(80, 25),
            cell_at=lambda at: (int(at[1]), int(at[0])) if at[0] < 80 else None,
            show_arrow=self.arrows.append,
        )
        self.mouse, self.pads = Mouse(player.driver, display), Gamepads(player.driver, kiosk=kiosk)

    def at(self, now, kind=None, **details):
        if kind:
            for device in (self.mouse, self.pads):
                device.handle(pygame.Event(kind, instance_id=0, **details), now)
        self.mouse.rest(now)
        self.pads.repeat(now)
        return self.player

    def pointer_shows(self, now, kind=None, **details):
        return self.at(now, kind, **details).screen.memory[2 * (4 * 80 + 70) + 1] == 0x47


def test_the_pointer_goes_when_it_rests_or_leaves_and_a_finger_has_none():
    devices, over = Devices(Player()), {"kind": pygame.MOUSEMOTION, "pos": (70, 4)}
    assert [devices.pointer_shows(1, **over), devices.pointer_shows(10.9), devices.pointer_shows(11)] == [
        True,
        True,
        False,
    ]
    assert [devices.pointer_shows(20, **over), devices.pointer_shows(20, pygame.WINDOWLEAVE)] == [True, False]
    assert not devices.pointer_shows(30, **over, touch=True)
    devices.at(30, pygame.MOUSEMOTION, pos=(99, 4))
    assert devices.arrows == [False, False, True]


@pytest.mark.parametrize(("button", "line"), [(1, "Marker is #"), (2, "Press B"), (3, "The keys here")])
def test_the_left_button_clicks_and_the_right_is_esc(button, line):
    assert (
        Devices(Player()).at(0, pygame.MOUSEBUTTONDOWN, pos=(65, 4), button=button).message.startswith(line)
    )


@pytest.mark.parametrize(
    ("second", "pause", "deals"), [((50, 19), 0.39, False), ((50, 19), 0.41, True), ((71, 20), 0.39, False)]
)
def test_a_double_click_presses_no_label_that_its_first_half_brought(second, pause, deals):
    devices = Devices(Player(kiosk=True, challenge=True))
    for now, pos in ((5, (50, 19)), (5 + pause, second)):
        devices.player.driver.advance(now)
        player = devices.at(now, pygame.MOUSEBUTTONDOWN, pos=pos, button=1)
    assert ("$25 is on Banker." in player.text) == deals


def test_two_quick_clicks_on_labels_that_were_there_both_count():
    devices = Devices(Player(challenge=True))
    for key in ("T", "$5"):
        box = next(spot.box for spot in devices.player.screen.hotspots if spot.key == key)
        player = devices.at(0, pygame.MOUSEBUTTONDOWN, pos=(box.left, box.top), button=1)
    assert player.message == "$5 on Tie. Enter deals."


@pytest.mark.skipif(sys.platform == "darwin", reason="there a finger is on the trackpad")
@pytest.mark.parametrize(
    ("taps", "presses"),
    [("F0", 1), ("F0 M0.05", 1), ("F0 M0.2", 2), ("F0 F0.05", 2), ("M5 F5 M5.05 F5.05", 2)],
)
def test_taps_are_told_from_their_echoes(taps, presses):
    devices = Devices(Player("B"))
    devices.player.driver.press_button("Touch")
    box = next(box for box, key, _ in devices.player.screen.hotspots if key == "7")
    for tap in taps.split():
        kind = pygame.FINGERDOWN if tap[0] == "F" else pygame.MOUSEBUTTONDOWN
        devices.at(
            float(tap[1:]),
            kind,
            x=(box.left + 0.5) / 80,
            y=(box.top + 0.5) / 25,
            pos=(box.left, box.top),
            touch=True,
        )
    assert devices.player.game.prompt.text == "7" * presses


@pytest.mark.parametrize(
    "release",
    [
        {"kind": pygame.JOYHATMOTION, "value": (0, 0)},
        {"kind": pygame.JOYDEVICEREMOVED},
        {"kind": pygame.WINDOWFOCUSLOST},
    ],
)
def test_a_held_stick_repeats_until_it_is_let_go(release):
    devices = Devices(Player())
    steps = [
        lit(devices.at(0, pygame.JOYHATMOTION, value=(0, 1))),
        *(lit(devices.at(now)) for now in (0.4, 0.5, 0.55, 0.61)),
    ]
    assert steps == ["Enter", "Enter", "Quit", "Quit", "S"]
    devices.at(0.62, **release)
    assert lit(devices.at(9)) == "S"


def test_a_stick_let_go_while_the_window_was_away_can_be_pushed_again():
    devices = Devices(Player())
    assert lit(devices.at(0, pygame.JOYHATMOTION, value=(0, 1))) == "Enter"
    devices.at(0.1, pygame.WINDOWFOCUSLOST)
    devices.at(0.2, pygame.JOYHATMOTION, value=(0, 0))
    devices.at(0.3, pygame.WINDOWFOCUSGAINED)
    assert lit(devices.at(0.4, pygame.JOYHATMOTION, value=(0, 1))) == "Quit"


@pytest.mark.parametrize(("kiosk", "heard"), [(False, [None, "Enter"]), (True, ["Enter", "Enter"])])
def test_outside_a_kiosk_a_pad_follows_the_focus(kiosk, heard):
    seen = []
    for events in ([pygame.WINDOWFOCUSLOST], [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED]):
        devices = Devices(Player(), kiosk=kiosk)
        for kind in events:
            devices.at(0, kind)
        seen.append(lit(devices.at(0, pygame.JOYAXISMOTION, axis=0, value=0.6)))
    assert seen == heard


@pytest.mark.parametrize(
    ("kind", "button", "open_"),
    [("JOYBUTTONDOWN", 1, False), ("JOYBUTTONUP", 1, True), ("JOYBUTTONDOWN", 2, True)],
)
def test_only_pressing_the_second_button_goes_back(kind, button, open_):
    assert ("Page 1 of" in Devices(Player("?")).at(0, getattr(pygame, kind), button=button).text) == open_
