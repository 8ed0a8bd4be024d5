"""The keyboard, the speaker and the loop, on SDL's dummy drivers."""

from contextlib import closing
from itertools import pairwise

import pytest
from helpers import Player

from baccarat_dos.ui.cabinet import Sound
from baccarat_dos.window.keyboard import Keyboard
from baccarat_dos.window.loop import Loop
from baccarat_dos.window.speaker import SAMPLE_RATE, TUNES, Speaker, synthesise

import pygame  # isort: skip (the window layer sets up its environment first)

FOCUS = pygame.Event(pygame.WINDOWFOCUSGAINED)


def down(key, mod=0, scancode=0):
    return pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)


def up(key):
    return pygame.Event(pygame.KEYUP, key=key)


def text(characters):
    return pygame.Event(pygame.TEXTINPUT, text=characters)


KEYBOARD_CASES = {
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
    "alt+f4": ([down(pygame.K_F4, pygame.KMOD_LALT)], []),
    "shift alone": ([down(pygame.K_LSHIFT, pygame.KMOD_LSHIFT)], []),
    "organiser": ([down(pygame.K_q, pygame.KMOD_LCTRL | pygame.KMOD_RSHIFT)], ["Ctrl+Shift+Q"]),
    "ctrl+q": ([down(pygame.K_q, pygame.KMOD_LCTRL)], []),
}


@pytest.mark.parametrize("case", KEYBOARD_CASES)
def test_keyboard(case):
    events, keys = KEYBOARD_CASES[case]
    keyboard = Keyboard()
    assert [key for event in events for key in keyboard.keys_from(event, now=5.0)] == keys


def test_the_beep_is_basics_square_wave():
    samples = synthesise(TUNES[Sound.BEEP])
    assert len(samples) == SAMPLE_RATE / 4
    assert set(samples) == {max(samples), -max(samples)}
    assert sum(before > after for before, after in pairwise(samples)) == 200


@pytest.mark.parametrize(("driver", "audible"), [("dummy", True), ("absent", False)])
def test_the_speaker_plays_if_it_can(driver, audible, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    speaker = Speaker()
    for sound in Sound:
        speaker.play(sound)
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


@pytest.mark.usefixtures("unseen")
def test_f12_saves_what_is_seen_under_a_new_name_and_says_where(tmp_path):
    (tmp_path / "baccarat-001.png").write_text("mine")
    player = Player()
    with closing(Loop(player.machine)) as loop:
        turn(loop, down(pygame.K_F12), down(pygame.K_F3), down(pygame.K_F12))
    assert player.message.endswith("baccarat-003.png")
    assert (tmp_path / "baccarat-001.png").read_text() == "mine"
    plain, tube = (pygame.image.load(f"baccarat-00{number}.png") for number in (2, 3))
    assert plain.width * 3 == plain.height * 4
    assert [
        len({tuple(picture.get_at((20, y))) for y in range(200, 300)}) > 1 for picture in (plain, tube)
    ] == [
        False,
        True,
    ]


def test_f12_reports_a_fault():
    def no_room():
        raise OSError(28, "No space left on device")

    player = Player()
    player.cabinet.save_picture = no_room
    assert player.type("<F12>").message == "The picture was not saved: No space left on device."


@pytest.mark.usefixtures("unseen")
@pytest.mark.parametrize("kiosk", [False, True])
def test_only_a_kiosk_ignores_the_close_button(kiosk):
    answers = [False, False, False, True]
    with closing(Loop(Player(kiosk=kiosk).machine)) as loop:
        pygame.event.post(pygame.Event(pygame.QUIT))
        loop.run(lambda: answers.pop(0))
    assert bool(answers) != kiosk, "a kiosk runs on until it is interrupted"


@pytest.mark.usefixtures("unseen")
def test_a_clock_that_jumps_either_way_skips_no_card():
    player, now = Player("B5<Enter> A9<Enter>"), 0.0
    with closing(Loop(player.machine, clock=lambda: now)) as loop:
        turn(loop, down(pygame.K_RETURN))
        for jump, cards in ((3600, 2), (-7200, 2), (0.2, 3)):
            now += jump
            turn(loop)
            assert player.lines[17].count("▐") == cards
