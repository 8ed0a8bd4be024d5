"""Plays the speaker's tunes and the floppy drive's noise through SDL."""

from array import array
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import TypeVar

import pygame

from ...ui.sounds import Seek, Tune
from . import quiet_stderr
from .synthesis import SAMPLE_RATE, of_the_head, of_the_motor, of_the_speaker

_SIGNED_16_BITS = -16
_BUFFER_SAMPLES = 512
_SPEAKER, _MOTOR, _HEAD = range(3)  # the mixer's channels

Score = TypeVar("Score", bound=Hashable)


class Speaker:
    """Plays one tune at a time. It is silent until it is opened, and if there is no audio device."""

    def __init__(self) -> None:
        self._was_opened = False
        self._has_a_device = False
        self._sounds: dict[Hashable, pygame.mixer.Sound] = {}  # each is made when it is first wanted

    def open(self) -> None:
        if not self._was_opened:
            self._was_opened = True
            with suppress(pygame.error, NotImplementedError), quiet_stderr():
                pygame.mixer.init(
                    SAMPLE_RATE, size=_SIGNED_16_BITS, channels=1, buffer=_BUFFER_SAMPLES, allowedchanges=0
                )
                self._has_a_device = True

    def play(self, tune: Tune) -> None:
        self._play(_SPEAKER, of_the_speaker, tune)

    def run_the_drive(self, seeks: tuple[Seek, ...]) -> None:
        self._play(_MOTOR, of_the_motor, seeks)
        self._play(_HEAD, of_the_head, seeks)

    def hush(self) -> None:
        """Stops whatever is playing."""
        if self._has_a_device:
            pygame.mixer.stop()

    def _play(self, channel: int, synthesise: Callable[[Score], "array[int]"], score: Score) -> None:
        if not self._has_a_device:
            return
        if (channel, score) not in self._sounds:
            self._sounds[channel, score] = pygame.mixer.Sound(buffer=synthesise(score))
        pygame.mixer.Channel(channel).play(self._sounds[channel, score])
