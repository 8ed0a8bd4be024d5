"""The keyboard, the speaker and pygame itself, on SDL's dummy drivers."""

import os
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from helpers import ROOT, Player, new_host, run_process

from baccarat_dos.frontends.window import quiet_stderr
from baccarat_dos.frontends.window.display import Display
from baccarat_dos.frontends.window.keyboard import Keyboard
from baccarat_dos.frontends.window.loop import Loop, save_picture
from baccarat_dos.frontends.window.speaker import Speaker
from baccarat_dos.ui.sounds import TUNES, Sound

import pygame  # isort: skip (the window layer sets up its environment first)

FOCUS = pygame.Event(pygame.WINDOWFOCUSGAINED)
CTRL_SHIFT = pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT


def down(key, mod=0, scancode=0):
    return pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)


def up(key):
    return pygame.Event(pygame.KEYUP, key=key)


def text(characters):
    return pygame.Event(pygame.TEXTINPUT, text=characters)


def editing(characters):
    return pygame.Event(pygame.TEXTEDITING, text=characters, start=0, length=0)


ALT_ENTER = down(pygame.K_RETURN, pygame.KMOD_LALT)
KEYBOARD_CASES = {
    "composing pinyin": ([editing("b"), editing("b"), editing("b2"), editing(""), text("b2")], [*"b2"]),
    "composing, then converted": ([editing("b"), editing(""), text("不"), text("5")], [*"b5"]),
    "composing the same letter again": ([editing("h"), editing(""), editing("h")], [*"hh"]),
    "composing japanese": ([editing("ｂ"), editing("ｂ２"), editing(""), editing("あ")], [*"b2a"]),
    "composing korean": ([editing("ㅠ"), text("ㅠ"), down(pygame.K_5), text("5")], [*"b5"]),
    "composing zhuyin": ([editing("ㄖ")], ["b"]),
    "dead key": ([editing("^"), editing(""), text("ê")], ["ê"]),
    "wayland alt+q": ([down(pygame.K_q, pygame.KMOD_LALT), text("q")], []),
    "wayland right alt+q": ([down(pygame.K_q, pygame.KMOD_RALT), text("q")], []),
    "wayland super+q": ([down(pygame.K_q, pygame.KMOD_LGUI), text("q")], []),
    "ctrl+c": ([down(pygame.K_c, pygame.KMOD_LCTRL), text("c")], ["Ctrl+C"]),
    "pause": ([down(pygame.K_PAUSE)], ["Pause"]),
    "wayland ctrl+q": ([down(pygame.K_q, pygame.KMOD_LCTRL), text("q")], []),
    "altgr": ([down(pygame.K_4, pygame.KMOD_RALT | pygame.KMOD_LCTRL), text("$")], ["$"]),
    "azerty digit": ([down(pygame.K_AMPERSAND, pygame.KMOD_SHIFT), text("1")], ["1"]),
    "keypad": ([down(pygame.K_KP5), text("5"), down(pygame.K_KP_ENTER)], ["5", "Enter"]),
    "keypad without num lock": ([down(pygame.K_KP1), down(pygame.K_KP_PERIOD), down(pygame.K_KP5)], [*"1.5"]),
    "input method": ([text("b"), text("b２５")], [*"bb25"]),
    "cyrillic": ([down(0x438, scancode=pygame.KSCAN_B), text("и")], ["b"]),
    "accent": ([down(0xE9, scancode=pygame.KSCAN_2), text("é")], ["é"]),
    "held letter": (
        [down(pygame.K_b), text("b"), text("b"), up(pygame.K_b), down(pygame.K_b), text("b")],
        [*"bb"],
    ),
    "held digit": ([down(pygame.K_0), text("0"), text("0")], [*"00"]),
    "alt+enter": ([down(pygame.K_RETURN, pygame.KMOD_LALT)], ["F11"]),
    "alt+enter held through a refocus": (
        [down(pygame.K_RETURN, pygame.KMOD_LALT), up(pygame.K_RETURN), FOCUS, down(pygame.K_RETURN)],
        ["F11"],
    ),
    "f11 twice": ([down(pygame.K_F11), up(pygame.K_F11), down(pygame.K_F11)], ["F11"] * 2),
    "a key as the focus comes": ([FOCUS, down(pygame.K_RETURN)], ["Enter"]),
    "composing, then typing": ([editing("b"), editing(""), down(pygame.K_b), text("b")], [*"bb"]),
    "alt+f4": ([down(pygame.K_F4, pygame.KMOD_LALT)], []),
    "shift alone": ([down(pygame.K_LSHIFT, pygame.KMOD_LSHIFT)], []),
    "organiser": ([down(pygame.K_q, pygame.KMOD_LCTRL | pygame.KMOD_RSHIFT)], ["Ctrl+Shift+Q"]),
    "organiser's page": ([down(pygame.K_o, CTRL_SHIFT)], ["Ctrl+Shift+O"]),
    "organiser's page in cyrillic": ([down(0x449, CTRL_SHIFT, pygame.KSCAN_O)], ["Ctrl+Shift+O"]),
    "organiser in cyrillic": ([down(0x439, CTRL_SHIFT, pygame.KSCAN_Q)], ["Ctrl+Shift+Q"]),
    "ctrl+shift+a in azerty": ([down(pygame.K_a, CTRL_SHIFT, pygame.KSCAN_Q)], []),
    "ctrl+shift and another cyrillic letter": ([down(0x438, CTRL_SHIFT, pygame.KSCAN_B)], []),
    "ctrl+q": ([down(pygame.K_q, pygame.KMOD_LCTRL)], []),
}


@pytest.mark.parametrize("case", KEYBOARD_CASES)
def test_keyboard(case):
    events, keys = KEYBOARD_CASES[case]
    keyboard = Keyboard()
    assert [key for event in events for key in keyboard.keys_from(event, now=5.0)] == keys


@pytest.mark.parametrize(
    ("key", "repeated"),
    [
        (pygame.K_BACKSPACE, ["Backspace"]),
        (pygame.K_LEFT, ["Left"]),
        (pygame.K_RETURN, []),
        (pygame.K_F2, []),
    ],
)
def test_only_editing_keys_repeat_and_only_while_the_window_has_the_focus(key, repeated):
    keyboard = Keyboard()
    keyboard.keys_from(down(key), now=0)
    assert [keyboard.repeats(now) for now in (0.4, 0.5, 0.55, 0.61)] == [[], repeated, [], repeated]
    keyboard.keys_from(pygame.Event(pygame.WINDOWFOCUSLOST), now=1)
    assert keyboard.repeats(2) == []


@pytest.mark.parametrize(("driver", "audible"), [("dummy", True), ("absent", False)])
def test_the_speaker_plays_if_it_can(driver, audible, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    speaker = Speaker()
    speaker.open()
    for sound in Sound:
        speaker.play(TUNES[sound])
    assert bool(pygame.mixer.get_init() and pygame.mixer.Channel(0).get_sound()) == audible
    pygame.mixer.quit()


@pytest.fixture
def unseen(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)


def turn(loop, *events):
    for event in events:
        pygame.event.post(event)
    loop.turn()


def has_scan_lines(picture):
    colours_down_the_felt = {tuple(picture.get_at((picture.width // 11, y))) for y in range(200, 300)}
    return len(colours_down_the_felt) > 1


@pytest.mark.usefixtures("unseen")
def test_f12_saves_what_is_seen_under_a_new_name_and_says_where(tmp_path):
    (tmp_path / "baccarat-001.png").write_text("mine")
    with closing(Display(kiosk=False)) as display:
        player = Player(host=new_host(save_picture=partial(save_picture, display)))
        loop = Loop(player.driver, display, Speaker())
        turn(loop, down(pygame.K_F12), down(pygame.K_F3), down(pygame.K_F12))
    assert player.message.endswith("baccarat-003.png")
    assert (tmp_path / "baccarat-001.png").read_text() == "mine"
    tube, plain = (pygame.image.load(f"baccarat-00{number}.png") for number in (2, 3))
    assert plain.width * 3 == plain.height * 4
    assert (has_scan_lines(plain), has_scan_lines(tube)) == (False, True)


def test_f12_reports_a_fault():
    def no_room(driver):
        raise OSError(28, "No space left on device")

    player = Player(host=new_host(save_picture=no_room))
    assert player.type("<F12>").message == "The picture was not saved: No space left on device."


@pytest.mark.parametrize(
    ("package", "cause"),
    [
        ("def init(): pass", "Classic pygame is installed in the place of pygame-ce"),
        ("", "pygame-ce is damaged"),
        ("raise ImportError('libSDL2 is gone')", "missing or damaged (ImportError: libSDL2 is gone)"),
    ],
)
@pytest.mark.parametrize("command", [[], ["replay", "x", "--png=a.png"]])
def test_the_wrong_pygame_is_named_with_its_repair(package, cause, command, tmp_path):
    (tmp_path / "pygame.py").write_text(package)
    ahead = {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}"}
    done = run_process(*command, "--log=log.csv", cwd=tmp_path, env=ahead)
    assert (done.returncode, done.stderr.count("\n"), (tmp_path / "log.csv").exists()) == (2, 1, False)
    assert cause in done.stderr
    assert "-m pip uninstall -y pygame pygame-ce && " in done.stderr
    assert done.stderr.endswith("-m pip install pygame-ce\n")


def test_good_news_rises_and_bad_news_falls():
    def hertz(sound):
        return [round(1_193_182 / divisor) for divisor, _ in TUNES[sound]]

    assert (hertz(Sound.WIN), hertz(Sound.LOSS)) == ([523, 659, 784], [247, 196])


@pytest.mark.usefixtures("unseen")
def test_a_window_that_was_covered_is_painted_again():
    with closing(Display(kiosk=False)) as display:
        loop = Loop(Player().driver, display, Speaker())
        turn(loop)
        surface = display._window.get_surface()
        surface.fill("white")
        turn(loop, pygame.Event(pygame.WINDOWEXPOSED))
        assert surface.get_at((20, 250)) == display.picture.surface.get_at((20, 250)) != pygame.Color("white")


def test_the_libraries_are_hushed_only_meanwhile(capfd):
    with quiet_stderr():
        os.write(2, b"probing")
    os.write(2, b"heard")
    assert capfd.readouterr().err == "heard"


@pytest.mark.usefixtures("unseen")
@pytest.mark.parametrize(("kiosk", "screen_saver"), [(False, "1"), (True, "0")])
def test_the_window_is_centred_in_black_and_only_a_kiosk_keeps_the_screen_saver_away(
    kiosk, screen_saver, monkeypatch
):
    unset = {name: value for name, value in os.environ.items() if "SCREENSAVER" not in name}
    monkeypatch.setattr(os, "environ", unset)
    with closing(Display(kiosk=kiosk, margin=10)) as display:
        display._window.get_surface().fill("white")
        turn(Loop(Player(crt=False).driver, display, Speaker()))
        surface = display._window.get_surface()
        assert (surface.get_at((0, 0))[:3], display._window.resizable) == ((0, 0, 0), True)
        assert surface.get_at(surface.get_rect().center)[:3] == (0, 170, 0)
    assert (os.environ["SDL_VIDEO_ALLOW_SCREENSAVER"], pygame.display.get_init()) == (screen_saver, False)


@pytest.mark.usefixtures("unseen")
def test_a_muted_game_never_opens_the_speaker():
    with closing(Display(kiosk=False)) as display:
        loop = Loop(Player(sound=False).driver, display, Speaker())
        turn(loop)
        assert not pygame.mixer.get_init()
        turn(loop, down(pygame.K_F9))
        assert pygame.mixer.get_init()


@pytest.mark.usefixtures("unseen")
def test_a_picture_leaves_out_the_menu_that_it_was_chosen_from():
    with closing(Display(kiosk=False)) as display:
        player = Player(host=new_host(save_picture=partial(save_picture, display)))
        loop = Loop(player.driver, display, Speaker())
        turn(loop, down(pygame.K_F12))
        turn(loop, down(pygame.K_F10))
        turn(loop, text("v"))
    assert Path("baccarat-001.png").read_bytes() == Path("baccarat-002.png").read_bytes()


@pytest.fixture
def desktop(unseen, monkeypatch):
    """Notes what the game asks of SDL, which the dummy driver would not show."""

    class Window(pygame.Window):
        def __init__(self, *details, **flags):
            asked.append(flags)
            super().__init__(*details, **flags)

        def set_icon(self, icon):
            asked.append((icon.size, icon.get_at((16, 16))[:3]))

        def flip(self):
            asked.append("flip")

        def set_fullscreen(self, desktop=False):
            asked.append(("full", desktop))

        def set_windowed(self):
            asked.append("windowed")

    asked = []
    monkeypatch.setattr(pygame, "Window", Window)
    monkeypatch.setattr(pygame.key, "start_text_input", partial(asked.append, "start text"))
    monkeypatch.setattr(pygame.key, "stop_text_input", partial(asked.append, "stop text"))
    monkeypatch.setattr(pygame.mouse, "set_visible", lambda shown: asked.append(("arrow", shown)))
    return asked


def test_what_the_window_asks_of_the_desktop(desktop):
    with closing(Display(kiosk=False)) as display:
        assert desktop == [{"resizable": True, "allow_high_dpi": True}, ((32, 32), (170, 0, 0)), "start text"]
        loop = Loop(Player().driver, display, Speaker())
        turn(loop)
        for events, asked in [
            ([], []),
            ([editing("c")], ["stop text", "start text", "flip"]),
            ([pygame.Event(pygame.MOUSEMOTION, pos=(99, 99))], [("arrow", False), "flip"]),
            ([down(pygame.K_F11)], [("full", True), ("arrow", False), "flip"]),
            ([ALT_ENTER], ["windowed", ("arrow", True), "flip"]),
        ]:
            desktop.clear()
            turn(loop, *events)
            assert desktop == asked
        assert os.environ["SDL_ALLOW_ALT_TAB_WHILE_GRABBED"] == "0"


@pytest.mark.usefixtures("desktop")
@pytest.mark.parametrize(
    ("driver", "name", "displays", "stretched"),
    [("x11", "", 1, True), ("x11", "GNOME", 1, False), ("x11", "", 2, True), ("wayland", "", 1, False)],
)
def test_only_on_bare_x_is_the_window_stretched_for_full_screen(
    driver, name, displays, stretched, monkeypatch
):
    monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": "dummy", "XDG_CURRENT_DESKTOP": name})
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: displays)
    with closing(Display(kiosk=False)) as display:
        loop = Loop(Player().driver, display, Speaker())
        first = display.size
        whole = pygame.display.get_desktop_sizes()[0]
        turn(loop, down(pygame.K_F11))
        assert display.size == (whole if stretched else first)
        turn(loop, ALT_ENTER)
        assert display.size == first
    assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == ("0" if driver == "x11" else None)


@pytest.mark.parametrize(("platform", "keys"), [("linux", []), ("darwin", ["$"])])
def test_left_alt_types_only_on_a_mac(platform, keys, monkeypatch):
    keyboard = Keyboard()
    keyboard.keys_from(down(pygame.K_4, pygame.KMOD_LALT), now=0)
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", platform)
        assert keyboard.keys_from(text("$"), now=0) == keys
