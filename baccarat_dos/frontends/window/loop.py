"""The window's main loop. It passes SDL's events and the time to the driver, then draws and plays sound."""

import time
from collections.abc import Callable
from pathlib import Path

import pygame

from ...files.pictures import save_numbered
from ..driver import Driver
from .display import Display
from .gamepad import Gamepads
from .keyboard import Keyboard
from .mouse import Mouse
from .speaker import Speaker

_POLL_SECONDS = 1 / 30  # pygame.event.wait would wake every millisecond
_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class Loop:
    """Runs a game in a window."""

    def __init__(
        self,
        driver: Driver,
        display: Display,
        speaker: Speaker,
        clock: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._driver = driver
        self._display = display
        self._speaker = speaker
        self._clock = clock
        self._sleep = sleep
        self._keyboard = Keyboard()
        self._mouse = Mouse(driver, display)
        self._gamepads = Gamepads(driver, kiosk=display.kiosk)
        self._closed = False

    def run(self, interrupted: Callable[[], bool]) -> None:
        while not (self._closed or self._driver.over or interrupted()):
            started = self._clock()
            self.turn()
            if pause := min(self._driver.wait, _POLL_SECONDS):
                self._sleep(max(0.0, pause - (self._clock() - started)))

    def turn(self) -> None:
        """Runs the loop once: handles the waiting events, and updates the picture and the sound."""
        driver = self._driver
        now = self._clock()
        driver.advance(now)
        for event in self._display.events():
            self._handle(event, now)
        for key in self._keyboard.repeats(now):
            driver.press_by_hand(key)
        self._gamepads.repeat(now)
        self._mouse.rest(now)
        if self._keyboard.take_composition():
            self._display.cancel_composition()
        _present(self._display, driver, self._clock())
        if driver.context.settings.sound:
            self._speaker.open()  # after drawing, so that a slow audio device cannot delay the first frame
        else:
            self._speaker.hush()
        if tune := driver.tune():
            self._speaker.play(tune)
        if seeks := driver.seeks():
            self._speaker.run_the_drive(seeks)

    def _handle(self, event: pygame.Event, now: float) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._closed = not self._display.kiosk
        elif event.type in _REPAINT:
            self._display.expose()
        self._mouse.handle(event, now)
        self._gamepads.handle(event, now)
        for key in self._keyboard.keys_from(event, now):
            self._driver.press_by_hand(key)


def _present(display: Display, driver: Driver, now: float) -> None:
    if display.lay_out(driver.context.settings):
        driver.repaint()
    frame = driver.frame(now)
    if frame or driver.scene.wait:  # at full speed, animate the tube's fading only with a new frame
        display.show(frame.changes if frame else {}, now, driver.screen.warmth)


def save_picture(display: Display, driver: Driver) -> Path:
    """Saves what the window shows as a new PNG in the working folder, and returns its path."""
    driver.repaint()  # so that the picture shows the latest keys, but not the menu or a notice
    _present(display, driver, driver.now)
    return save_numbered(display.picture.png(), Path.cwd())
