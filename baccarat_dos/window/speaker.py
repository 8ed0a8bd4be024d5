"""The PC speaker: one square wave, at the timer chip's clock divided by a whole number."""

from array import array
from contextlib import suppress

import pygame

from ..ui.cabinet import Sound
from .quiet import quiet_stderr

TIMER_HERTZ = 1_193_182
SAMPLE_RATE = 44_100
_LEVEL = 2_400  # of 32,767: a square wave is loud for its size
_REST = 0

# Notes, as hertz and seconds.
TUNES: dict[Sound, list[tuple[int, float]]] = {
    Sound.CARD: [(1400, 0.008)],
    Sound.SHUFFLE: [
        note for step in range(14) for note in ((300 + 47 * (step * 5 % 9), 0.008), (_REST, 0.03))
    ],
    Sound.WIN: [(523, 0.05), (659, 0.05), (784, 0.09)],
    Sound.LOSS: [(247, 0.07), (196, 0.11)],
    Sound.BEEP: [(800, 0.25)],
}


def synthesise(notes: list[tuple[int, float]]) -> "array[int]":
    samples = array("h")
    for hertz, seconds in notes:
        count = round(seconds * SAMPLE_RATE)
        if hertz == _REST:
            samples.extend([0] * count)
        else:
            divisor = round(TIMER_HERTZ / hertz)
            half_waves = (2 * index * TIMER_HERTZ // (divisor * SAMPLE_RATE) for index in range(count))
            samples.extend(-_LEVEL if half % 2 else _LEVEL for half in half_waves)
    return samples


class Speaker:
    """Silent if there is no audio device."""

    def __init__(self) -> None:
        self._sounds: dict[Sound, pygame.mixer.Sound] = {}
        with suppress(pygame.error, NotImplementedError), quiet_stderr():
            pygame.mixer.init(SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
            self._sounds = {
                sound: pygame.mixer.Sound(buffer=synthesise(tune)) for sound, tune in TUNES.items()
            }

    def play(self, sound: Sound) -> None:
        if self._sounds:
            pygame.mixer.Channel(0).play(self._sounds[sound])
