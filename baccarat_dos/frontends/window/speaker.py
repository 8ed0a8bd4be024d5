"""Plays the driver's tunes through SDL."""

from array import array
from contextlib import suppress

import pygame

from ...ui.sounds import TIMER_HERTZ, TUNES, Tune
from . import quiet_stderr

SAMPLE_RATE = 44_100
_LEVEL = 2_400  # of 32,767: a square wave is loud for its size
_SIGNED_16_BITS = -16
_BUFFER_SAMPLES = 512


def synthesise(tune: Tune) -> "array[int]":
    """The samples of a tune, as the PC's square wave. A note whose divisor is 0 is a rest."""
    samples = array("h")
    for divisor, seconds in tune:
        count = round(seconds * SAMPLE_RATE)
        if divisor:
            half_waves = (2 * index * TIMER_HERTZ // (divisor * SAMPLE_RATE) for index in range(count))
            samples.extend(-_LEVEL if half % 2 else _LEVEL for half in half_waves)
        else:
            samples.extend([0] * count)
    return samples


class Speaker:
    """Plays one tune at a time. It is silent until it is opened, and if there is no audio device."""

    def __init__(self) -> None:
        self._sounds: dict[Tune, pygame.mixer.Sound] | None = None

    def open(self) -> None:
        if self._sounds is None:
            self._sounds = {}
            with suppress(pygame.error, NotImplementedError), quiet_stderr():
                pygame.mixer.init(
                    SAMPLE_RATE, size=_SIGNED_16_BITS, channels=1, buffer=_BUFFER_SAMPLES, allowedchanges=0
                )
                self._sounds = {tune: pygame.mixer.Sound(buffer=synthesise(tune)) for tune in TUNES.values()}

    def play(self, tune: Tune) -> None:
        if self._sounds:
            pygame.mixer.Channel(0).play(self._sounds[tune])
