"""The main loop: keys and time to the state machine, and its screen and sounds back out."""

import time
from collections.abc import Callable
from pathlib import Path

import pygame

from ..files.pictures import save_numbered
from ..ui.script import Machine
from ..ui.views import draw
from .display import Display
from .keyboard import Keyboard
from .speaker import Speaker

_POLL_SECONDS = 1 / 30
# Flat out, drawing gets about a twentieth of the time, but the totals never look stuck.
_WORK_PER_DRAWING = 20
_SHORTEST_FLAT_OUT_FRAME = 1 / 20
_LONGEST_FLAT_OUT_FRAME = 0.25
_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class Loop:
    def __init__(self, machine: Machine, clock: Callable[[], float] = time.perf_counter) -> None:
        self._machine = machine
        self._clock = clock
        self._display = Display(machine.cabinet.settings, kiosk=machine.cabinet.public)
        self._keyboard = Keyboard()
        self._speaker: Speaker | None = None
        self._screen = draw(machine)
        self._stale = False
        self._closed = False
        self._ticked_at = self._next_flat_out_frame = clock()
        machine.cabinet.save_picture = self._save_picture

    def close(self) -> None:
        self._display.close()

    def run(self, interrupted: Callable[[], bool]) -> None:
        while not (self._closed or self._machine.over or interrupted()):
            self.turn()
            # pygame.event.wait would wake every millisecond. Flat out, the wait is 0.
            if pause := min(self._machine.wait, _POLL_SECONDS):
                time.sleep(max(0.0, pause - (self._clock() - self._ticked_at)))

    def turn(self) -> None:
        machine, now = self._machine, self._clock()
        elapsed, self._ticked_at = max(0.0, now - self._ticked_at), now
        self._stale |= machine.wait <= elapsed + 1e-6
        machine.tick(elapsed)
        for event in pygame.event.get():
            self._handle(event, now)
        if machine.wait or now >= self._next_flat_out_frame:
            self._present()
        if machine.cabinet.settings.sound:
            # Made only now, so that looking for an audio device never holds up the first picture.
            self._speaker = self._speaker or Speaker()
            if machine.cabinet.sounds:
                self._speaker.play(machine.cabinet.sounds.pop())

    def _handle(self, event: pygame.Event, now: float) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._closed = not self._machine.cabinet.public
        elif event.type in _REPAINT:
            self._display.expose()
        for key in self._keyboard.keys_from(event, now):
            if not self._machine.over:
                self._machine.press(key)
                self._stale = True

    def _present(self) -> None:
        started = self._clock()
        if self._stale:
            self._screen, self._stale = draw(self._machine), False
        self._display.show(self._screen, self._machine.cabinet.settings, started)
        rest = _WORK_PER_DRAWING * (self._clock() - started)
        self._next_flat_out_frame = started + min(
            max(rest, _SHORTEST_FLAT_OUT_FRAME), _LONGEST_FLAT_OUT_FRAME
        )

    def _save_picture(self) -> Path:
        self._stale = True  # take in keys that came just before F12, and leave out the last notice
        self._present()
        return save_numbered(self._display.picture.png(), Path.cwd())
