"""Twelve simulated hours of a kiosk: the attract loop and careless visitors, drawn and logged."""

import gc
import resource
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from baccarat_dos.core import Table
from baccarat_dos.files.handlog import HandLog
from baccarat_dos.textmode.monitors import CGA
from baccarat_dos.ui import keys
from baccarat_dos.ui.cabinet import Cabinet
from baccarat_dos.ui.kiosk import DEFAULT_IDLE_SECONDS, Kiosk
from baccarat_dos.ui.script import Wait, parse_script, play_script
from baccarat_dos.ui.views import draw
from baccarat_dos.window.picture import Picture

from .figure import Figure
from .memory import NOISE_MB, megabytes

HOURS = 12
_WARM_AFTER_HOURS = 4  # the caches are bounded, but take a while to fill
_HABITS = [
    *(
        "B25<Enter>",
        "P10<Enter>",
        "T5<Enter>",
        "<Enter>",
        "<Enter>",
        "<Enter>",
        "A50<Enter>",
        "SM",
        "SD",
        "B1",
    ),
    *("A99999999<Enter>", *"HCMROLQ?x", "<Esc>", *(f"<{key}>" for key in keys.FUNCTION_KEYS)),
]


def _day(random: Random) -> Iterator[str | Wait]:
    while True:
        yield from [Wait(1.0)] * random.randrange(100, 500)
        for _ in range(random.randrange(1, 40)):
            for key in parse_script(random.choice(_HABITS)):
                yield key
                yield Wait(random.random())


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        log = HandLog(Path(folder, "log.csv"))
        kiosk = Kiosk(
            lambda seed: Table(Random(seed), (), log.write), Cabinet(public=True), 1, DEFAULT_IDLE_SECONDS
        )
        picture = Picture(CGA, (640, 480), tube=True)
        readings: list[tuple[float, int]] = []
        clock = 0.0
        for step in _day(Random(1)):
            if isinstance(step, str):
                kiosk.press(step)
                continue
            play_script(kiosk, [step])
            clock += step.seconds
            picture.update(draw(kiosk), CGA.phase(clock), clock)
            if clock >= 3600 * (len(readings) + 1):
                gc.collect()
                peak = megabytes(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
                readings.append((peak, sys.getallocatedblocks()))
                if len(readings) == HOURS:
                    break
        kiosk.end_visit()
        log.close()
    warm, last = readings[_WARM_AFTER_HOURS - 1][0], readings[-1][0]
    yield Figure(
        "Soak: visits and their hands", f"{kiosk.visits:,} and {kiosk.hands:,}", log.rows == kiosk.hands
    )
    yield Figure(
        "Soak: peak MB by the hour", " ".join(f"{peak:.1f}" for peak, _ in readings), last <= warm + NOISE_MB
    )
    blocks = [count for _, count in readings]
    steady = min(blocks[-_WARM_AFTER_HOURS:]) <= max(blocks[:_WARM_AFTER_HOURS])
    yield Figure("Soak: thousands of live objects", " ".join(f"{count // 1000}" for count in blocks), steady)
