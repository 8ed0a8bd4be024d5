"""The game's sounds. The PC speaker plays one square wave, at the timer's clock divided by a whole number."""

from enum import Enum, auto
from typing import NamedTuple

TIMER_HERTZ = 1_193_182


class Sound(Enum):
    CARD = auto()
    SHUFFLE = auto()
    WIN = auto()
    LOSS = auto()
    BEEP = auto()
    FANFARE = auto()
    RECORD = auto()


class SoundQueue:
    """The speaker has one voice, so a new sound replaces one that has not started."""

    def __init__(self) -> None:
        self._waiting: Sound | None = None

    def play(self, sound: Sound | None) -> None:
        self._waiting = sound or self._waiting

    def take(self) -> Sound | None:
        sound, self._waiting = self._waiting, None
        return sound


class Note(NamedTuple):
    """A divisor of 0 is a rest."""

    divisor: int
    seconds: float


Tune = tuple[Note, ...]


def _tune(*notes: tuple[int, float]) -> Tune:
    return tuple(Note(round(TIMER_HERTZ / hertz) if hertz else 0, seconds) for hertz, seconds in notes)


TUNES: dict[Sound, Tune] = {
    Sound.CARD: _tune((1400, 0.008)),
    Sound.SHUFFLE: _tune(
        *(note for step in range(14) for note in ((300 + 47 * (step * 5 % 9), 0.008), (0, 0.03)))
    ),
    Sound.WIN: _tune((523, 0.05), (659, 0.05), (784, 0.09)),
    Sound.LOSS: _tune((247, 0.07), (196, 0.11)),
    Sound.BEEP: _tune((800, 0.25)),
    Sound.FANFARE: _tune((392, 0.12), (523, 0.12), (659, 0.12), (784, 0.24), (659, 0.12), (784, 0.45)),
    Sound.RECORD: _tune(
        *(
            (hertz, 0.07)
            for chord in ((523, 659, 784), (587, 740, 880), (659, 831, 988))
            for hertz in chord * 2
        ),
        (0, 0.05),
        (1319, 0.5),
    ),
}
