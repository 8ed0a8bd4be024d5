"""The game's sounds. The PC speaker plays one square wave, at the timer's clock divided by a whole number."""

from enum import Enum, auto
from typing import NamedTuple

TIMER_HERTZ = 1_193_182
SPEAKER_BAND = (120, 4_300)  # the hertz that its small cone can make


class Sound(Enum):
    CARD = auto()
    SHUFFLE = auto()
    WIN = auto()
    LOSS = auto()
    BEEP = auto()
    FANFARE = auto()
    RECORD = auto()
    SELF_TEST = auto()


class Seek(NamedTuple):
    """The floppy drive's head moves that many tracks, and then reads for that many turns of the diskette."""

    tracks: int
    turns: float


class DiskJob(Enum):
    """What the floppy drive is heard doing. The directory is on the outermost of the 40 tracks."""

    BOOT = (Seek(39, 0.5), Seek(34, 0.5), Seek(5, 1), *[Seek(1, 1)] * 3, Seek(8, 0.5), Seek(6, 1))
    LOAD = (Seek(9, 0.5), Seek(14, 1), *[Seek(1, 1)] * 4)
    READ = (Seek(12, 1), Seek(7, 0.5))


class SoundQueue:
    """The speaker has one voice, so a new sound replaces one that has not started."""

    def __init__(self) -> None:
        self._waiting: Sound | None = None
        self._disk_job: DiskJob | None = None

    def play(self, sound: Sound | None) -> None:
        self._waiting = sound or self._waiting

    def take(self) -> Sound | None:
        sound, self._waiting = self._waiting, None
        return sound

    def run_the_drive(self, job: DiskJob) -> None:
        self._disk_job = job

    def take_the_disk_job(self) -> DiskJob | None:
        job, self._disk_job = self._disk_job, None
        return job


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
    Sound.SELF_TEST: _tune((896, 0.2)),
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
