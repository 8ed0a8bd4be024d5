"""The window's loop and the driver, on a fake clock, display and speaker."""

import pytest
from helpers import Player

from baccarat_dos.frontends.window.loop import Loop
from baccarat_dos.textmode import cp437
from baccarat_dos.ui.sounds import TUNES, Sound

import pygame  # isort: skip (the window layer sets up its environment first)

ENTER = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, scancode=0)
SIX_CARDS = "KS 10D AH 5C 4C 3H"


class Rig:
    """Stands in for the display, the speaker and the clock. It knows only the cells that it was sent."""

    def __init__(self, player, *, kiosk=False):
        self.kiosk = kiosk
        self.now = 0.0
        self.queue, self.frames, self.heard, self.sleeps = [], [], [], []
        self.cells = {}
        self.new_layout = False
        self.cancelled = 0
        self.loop = Loop(player.driver, self, self, lambda: self.now, self.sleep)
        self.loop.turn()

    def sleep(self, seconds):
        self.sleeps.append(seconds)
        self.now += seconds

    def run(self, seconds, *events):
        self.queue, self.frames, end = list(events), [], self.now + seconds
        self.loop.run(lambda: self.now >= end)

    def events(self):
        events, self.queue = self.queue, []
        return events

    def lay_out(self, settings):
        fresh, self.new_layout = self.new_layout, False
        return fresh

    def cancel_composition(self):
        self.cancelled += 1

    def show(self, changes, now, warmth):
        if changes:
            self.cells |= changes
            self.frames.append((round(now, 3), len(changes), self.lines))

    def open(self):
        pass

    def hush(self):
        pass

    def play(self, tune):
        self.heard.append((round(self.now, 3), next(sound for sound in Sound if TUNES[sound] == tune)))

    @property
    def lines(self):
        return [cp437.decode(bytes(self.cells[row, column][0] for column in range(80))) for row in range(25)]


def test_cards_appear_and_sound_on_time_with_no_further_key():
    player = Player("B25<Enter>", shoe=SIX_CARDS)
    rig = Rig(player)
    rig.run(3, ENTER)
    times = [0, 0.12, 0.24, 0.36, 0.71, 1.21]
    assert [(time, lines[17].count("▐")) for time, _, lines in rig.frames] == [
        *zip(times, range(1, 7), strict=True),
        (1.33, 6),
    ]
    assert rig.heard == [*((time, Sound.CARD) for time in times), (1.33, Sound.WIN)]
    assert rig.lines == player.lines


@pytest.mark.parametrize(
    ("pace", "times"),
    [("relaxed", [0, 0.3, 0.6, 0.9, 2.7, 5.3, 5.6]), ("brisk", [0, 0.06, 0.12, 0.18, 0.3, 0.42, 0.48])],
)
def test_the_other_paces(pace, times):
    rig = Rig(Player(f"B25<Enter> /{'PP' if pace == 'relaxed' else 'P'}<Esc>", shoe=SIX_CARDS))
    rig.run(9, ENTER)
    assert [time for time, _, _ in rig.frames] == times


def test_at_rest_nothing_is_drawn_and_the_loop_sleeps():
    rig = Rig(Player())
    rig.run(5)
    assert (rig.frames, rig.heard) == ([], [])
    assert rig.sleeps == [pytest.approx(1 / 30)] * len(rig.sleeps)


@pytest.mark.parametrize(("keys", "period"), [("B", 8 / 60), ("<F2><F2> B", 8 / 50)])
def test_only_the_cursors_cell_changes_as_it_blinks(keys, period):
    rig = Rig(Player(keys))
    rig.run(4.5 * period)
    assert [(time, cells) for time, cells, _ in rig.frames] == [
        (round(period * n, 3), 1) for n in (1, 2, 3, 4)
    ]


def test_a_notice_goes_after_four_seconds():
    rig = Rig(Player("<F9>"))
    rig.run(9)
    assert [(time, lines[24][:8]) for time, _, lines in rig.frames] == [(4, " Press B")]


def test_a_new_layout_gets_every_cell():
    rig = Rig(Player())
    rig.new_layout = True
    rig.run(1)
    assert [cells for _, cells, _ in rig.frames] == [2000]


def test_flat_out_it_draws_now_and_then_and_always_at_the_end():
    player = Player("B5<Enter> HC A100000<Enter>")
    rig = Rig(player)
    rig.queue, rig.frames = [ENTER], []
    for turn in range(1, 52):
        rig.now = 1 + turn / 256
        rig.loop.turn()
    dealt = [int(lines[9][48:58]) for _, _, lines in rig.frames]
    assert dealt == [0, 42_000, 84_000, 100_000]
    assert rig.lines == player.lines


@pytest.mark.parametrize(("kiosk", "stopped_at"), [(False, 1 / 30), (True, 2)])
def test_only_a_kiosk_ignores_the_close_button(kiosk, stopped_at):
    rig = Rig(Player(kiosk=kiosk), kiosk=kiosk)
    rig.run(2, pygame.Event(pygame.QUIT))
    assert rig.now == pytest.approx(stopped_at, abs=0.04)


def test_a_clock_that_jumps_either_way_skips_no_card():
    rig = Rig(Player("B5<Enter> A9<Enter>"))
    rig.queue = [ENTER]
    for jump, cards in ((0, 1), (3600, 2), (-7200, 2), (0.2, 3)):
        rig.now += jump
        rig.loop.turn()
        assert rig.lines[17].count("▐") == cards


def test_a_held_backspace_repeats_until_it_is_let_go():
    player = Player("A12345678")
    rig = Rig(player)
    rig.run(0.69, pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0, scancode=0))
    rig.run(2, pygame.Event(pygame.KEYUP, key=pygame.K_BACKSPACE))
    assert player.game.prompt.text == "12345"


def test_an_input_method_types_while_composing_and_is_then_cancelled():
    player = Player()
    rig = Rig(player)
    rig.run(1, pygame.Event(pygame.TEXTEDITING, text="b", start=1, length=0))
    assert (player.message, rig.cancelled) == ("Bet on Banker ($1-$200, 0 clears): $", 1)


def test_blinking_text_wakes_a_front_end_that_sleeps_as_long_as_it_is_told():
    driver = Player("<Wait 40>", kiosk=True).driver
    driver.advance(0.0)
    assert driver.wait == pytest.approx(8 / 60, abs=0.001)


def test_a_parked_pointer_goes_after_ten_seconds():
    rig = Rig(Player())
    rig.cell_at, rig.show_arrow = lambda position: (4, 70), lambda wanted: None
    rig.run(12, pygame.Event(pygame.MOUSEMOTION, pos=(0, 0)))
    assert [(round(time), cells) for time, cells, _ in rig.frames] == [(0, 1), (10, 1)]


def test_a_held_stick_moves_on_but_does_not_keep_a_kiosk_awake():
    player = Player("x", kiosk=True)
    rig = Rig(player, kiosk=True)
    rig.run(0.55, pygame.Event(pygame.JOYHATMOTION, instance_id=0, value=(0, 1)))
    assert [round(time, 1) for time, _, _ in rig.frames] == [0, 0.5]
    player.type("<Wait 58>")
    rig.run(2)
    assert "Still there?" in player.text


def test_a_pads_first_press_only_shows_the_highlight():
    player, press = Player("B5<Enter>"), pygame.Event(pygame.JOYBUTTONDOWN, instance_id=0, button=0)
    rig, dealt = Rig(player), []
    for _ in range(2):
        rig.run(3, press)
        dealt.append(len(player.hands))
    assert dealt == [0, 1]


@pytest.mark.parametrize(("drawing", "rest"), [(1 / 128, 20 / 128), (1 / 8, 0.25)])
def test_flat_out_a_slow_display_is_drawn_less_often(drawing, rest):
    driver = Player("B5<Enter> HC A100000<Enter> <Enter><Wait 0>").driver
    driver.frame(8)
    driver.advance(8 + drawing)
    assert [bool(driver.frame(8 + drawing + after)) for after in (0, rest - 0.001, rest)] == [
        False,
        False,
        True,
    ]


def test_a_fading_tube_is_drawn_at_rest_but_not_flat_out():
    rig, shown = Rig(Player("B5<Enter> HC A100000<Enter>")), []
    rig.show = lambda changes, now, warmth: shown.append(bool(changes))
    for events in ([], [ENTER], [], []):
        rig.queue = events
        rig.loop.turn()
    assert shown == [False, True]
