"""Makes the samples of the PC's speaker and of its floppy drive. None of it is recorded."""

from array import array
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from math import cos, exp, sin, sqrt, tau
from random import Random

from ...ui.sounds import SPEAKER_BAND, TIMER_HERTZ, Seek, Tune

SAMPLE_RATE = 44_100
_SPEAKER_LEVEL = 2_400  # of 32,767: a square wave is loud for its size
_RING_SECONDS = 0.01  # after a tune, while the cone comes to rest

_TURN_SECONDS = 0.2  # the diskette turns five times a second
_MOTOR_LEVEL = 170
_SPIN_UP_TURNS, _SPIN_DOWN_TURNS = 2, 2
_RUN_ON_SECONDS = 2.0  # the BIOS leaves the motor on this long after the last read
_STEP_SECONDS = 0.007
_SETTLE_SECONDS = 0.025
_STEP_LEVEL = 750
# What rings in the drive's frame at each step: its hertz, its strength, and the seconds in which it fades.
_RESONANCES = ((290, 1.0, 0.006), (720, 0.8, 0.004), (1_650, 0.5, 0.002), (2_900, 0.25, 0.001))


def of_the_speaker(tune: Tune) -> "array[int]":
    """A tune as the timer's square wave, through a small cone that has no bass and little treble."""
    wave: list[float] = []
    for divisor, seconds in tune:
        wave += _square_wave(TIMER_HERTZ / divisor, seconds) if divisor else [0.0] * _count(seconds)
    wave += [0.0] * _count(_RING_SECONDS)
    lowest, highest = SPEAKER_BAND
    return _whole(_filtered(_filtered(wave, lowest, passes_high=True), highest), _SPEAKER_LEVEL)


def of_the_head(seeks: tuple[Seek, ...]) -> "array[int]":
    """The head's steps, which begin once the motor is up to speed."""
    samples = _silence(_SPIN_UP_TURNS * _TURN_SECONDS)
    for tracks, turns in seeks:
        samples += _step(_STEP_SECONDS) * (tracks - 1) + _step(_SETTLE_SECONDS)
        samples += _silence(turns * _TURN_SECONDS)
    return samples


def of_the_motor(seeks: tuple[Seek, ...]) -> "array[int]":
    """The motor starting, turning while the head works and for a while after, and stopping."""
    reading = sum(tracks * _STEP_SECONDS + turns * _TURN_SECONDS for tracks, turns in seeks)
    steady = _whole(_one_turn(), _MOTOR_LEVEL) * round((reading + _RUN_ON_SECONDS) / _TURN_SECONDS)
    return _spinning_up(_SPIN_UP_TURNS) + steady + _spinning_up(_SPIN_DOWN_TURNS)[::-1]


def _square_wave(hertz: float, seconds: float) -> list[float]:
    """Each sample is the wave's mean over its span. Otherwise edges between samples would add stray tones."""
    step = hertz / SAMPLE_RATE
    areas = [0.5 - abs(index * step % 1 - 0.5) for index in range(_count(seconds) + 1)]
    return [(after - before) / step for before, after in pairwise(areas)]


def _filtered(samples: list[float], hertz: float, *, passes_high: bool = False) -> list[float]:
    """Through a two-pole Butterworth filter that turns over at that frequency."""
    angle = tau * hertz / SAMPLE_RATE
    damping = sin(angle) / sqrt(2)
    sign = -1 if passes_high else 1
    outer = (1 - sign * cos(angle)) / 2 / (1 + damping)
    middle = sign * 2 * outer
    feedback_1 = 2 * cos(angle) / (1 + damping)
    feedback_2 = (damping - 1) / (1 + damping)
    carry_1 = carry_2 = 0.0
    filtered = []
    for sample in samples:
        output = outer * sample + carry_1
        carry_1 = middle * sample + feedback_1 * output + carry_2
        carry_2 = outer * sample + feedback_2 * output
        filtered.append(output)
    return filtered


@cache
def _step(seconds: float) -> "array[int]":
    """That much of the knock of one step."""
    times = [index / SAMPLE_RATE for index in range(_count(seconds))]
    knock = (
        sum(strength * exp(-time / fade) * sin(tau * hertz * time) for hertz, strength, fade in _RESONANCES)
        * (1 - (time / seconds) ** 8)  # so that it ends without a click
        for time in times
    )
    return _whole(knock, _STEP_LEVEL)


@cache
def _one_turn() -> list[float]:
    """The motor's hum, and the swish of the diskette in its sleeve, which swells once in each turn."""
    random = Random("motor")
    count = _count(_TURN_SECONDS)
    hiss = _filtered([random.uniform(-1, 1) for _ in range(count)], 1_100)
    samples = []
    for index, noise in enumerate(hiss):
        angle = tau * index / count
        hum = 0.5 * sin(20 * angle) + 0.3 * sin(48 * angle)
        samples.append(hum + noise * (4 + 2.5 * sin(angle)))
    return samples


@cache
def _spinning_up(turns: int) -> "array[int]":
    """The same sound as it rises from nothing, in pitch and in loudness."""
    turn = _one_turn()
    count = turns * len(turn)
    rising = (turn[index * index // (2 * count) % len(turn)] * index / count for index in range(count))
    return _whole(rising, _MOTOR_LEVEL)


def _count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def _silence(seconds: float) -> "array[int]":
    return array("h", [0]) * _count(seconds)


def _whole(samples: Iterable[float], level: int) -> "array[int]":
    return array("h", [int(level * sample) for sample in samples])
