"""What comes out of the loudspeaker."""

from array import array
from cmath import exp
from contextlib import closing
from math import log10, sqrt, tau

import pytest
from helpers import Player, wait_until

from baccarat_dos.frontends.window.display import Display
from baccarat_dos.frontends.window.loop import Loop
from baccarat_dos.frontends.window.speaker import Speaker
from baccarat_dos.frontends.window.synthesis import SAMPLE_RATE, of_the_head, of_the_motor, of_the_speaker
from baccarat_dos.ui.sounds import TIMER_HERTZ, TUNES, DiskJob, Note, Sound

import pygame  # isort: skip (the window layer sets up its environment first)


def decibels_at(hertz, samples):
    """The level of that one frequency, against full scale."""
    total = sum(sample * exp(-1j * tau * hertz * index / SAMPLE_RATE) for index, sample in enumerate(samples))
    return 20 * log10(2 * abs(total) / len(samples) / 32_768)


def decibels(samples):
    return 20 * log10(sqrt(sum(sample**2 for sample in samples) / len(samples)) / 32_768)


def test_the_beep_keeps_its_low_harmonics_and_loses_its_high_ones():
    (note,) = TUNES[Sound.BEEP]
    samples, hertz = of_the_speaker((note,)), TIMER_HERTZ / note.divisor

    def against_a_square_wave(harmonic):
        return decibels_at(harmonic * hertz, samples) - decibels_at(hertz, samples) + 20 * log10(harmonic)

    assert (round(hertz), against_a_square_wave(3)) == (800, pytest.approx(0, abs=1))
    assert against_a_square_wave(5) == pytest.approx(-2.5, abs=1)  # near where it turns over
    assert against_a_square_wave(11) < -12


def test_the_speaker_has_no_bass():
    low, middle = (
        decibels_at(hertz, of_the_speaker((Note(TIMER_HERTZ // hertz, 0.5),))) for hertz in (40, 800)
    )
    assert low < middle - 15


@pytest.mark.parametrize("sound", Sound)
def test_a_tune_has_its_length_and_ends_without_a_click(sound):
    samples = of_the_speaker(TUNES[sound])
    assert len(samples) / SAMPLE_RATE == pytest.approx(sum(seconds for _, seconds in TUNES[sound]), abs=0.011)
    assert abs(samples[-1]) < 30


def test_a_seek_buzzes_at_the_rate_of_its_steps():
    long_seek = of_the_head(DiskJob.BOOT.value)[round(0.4 * SAMPLE_RATE) :][: SAMPLE_RATE // 4]
    loudness = [abs(sample) for sample in long_seek]
    assert 125 <= max(range(100, 200, 4), key=lambda hertz: decibels_at(hertz, loudness)) <= 167


@pytest.mark.parametrize("job", DiskJob)
def test_the_motor_starts_softly_and_runs_on_for_two_seconds(job):
    motor, head = of_the_motor(job.value), of_the_head(job.value)
    assert (len(motor) - len(head)) / SAMPLE_RATE == pytest.approx(2.3, abs=0.3)
    assert max(decibels(motor[:2_000]), decibels(motor[-2_000:])) < decibels(motor) - 15


@pytest.fixture
def recorded(monkeypatch, tmp_path):
    """Types at the real window's loop, and gives what SDL's disk driver recorded until all was quiet."""
    path = tmp_path / "sound.raw"
    for name, value in {
        "VIDEODRIVER": "dummy",
        "AUDIODRIVER": "disk",
        "DISKAUDIOFILE": path,
        "DISKAUDIODELAY": 1,
    }.items():
        monkeypatch.setenv(f"SDL_{name}", str(value))

    def record(*scripts, **options):
        with closing(Display(kiosk=False)) as display:
            player = Player(crt=False, **options)
            loop = Loop(player.driver, display, Speaker())
            for keys in scripts:
                player.type(keys)
                loop.turn()
            was_playing = pygame.mixer.get_busy()
            wait_until(lambda: not pygame.mixer.get_busy())
        return was_playing, array("h", [sample for sample in array("h", path.read_bytes()) if sample])

    return record


def test_the_drive_is_heard_and_is_far_quieter_than_a_beep(recorded):
    _, drive = recorded("dir<Enter>", dos=True)
    _, beep = recorded("z")
    assert len(drive) > 2.5 * SAMPLE_RATE
    assert -55 < decibels(drive) < decibels(beep) - 15 < -35


def test_f9_stops_the_drive(recorded, monkeypatch):
    monkeypatch.delenv("SDL_DISKAUDIODELAY")  # so that it plays in real time
    was_playing, _ = recorded("baccarat<Enter>", "<F9>", dos=True)
    assert not was_playing


def test_the_attract_loop_is_silent():
    player = Player(kiosk=True, dos=True)
    for _ in range(200):
        assert (player.type("<Wait 0.4>").driver.tune(), player.driver.seeks()) == (None, ())
