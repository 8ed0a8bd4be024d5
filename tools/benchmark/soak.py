"""Twelve simulated hours of a kiosk: the attract loop and its visitors, drawn and logged.

Every hour has the same typing and new cards. So each ends in the same state, and what the later ones hold
beyond the earlier ones is a leak.
"""

import gc
import sys
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from baccarat_dos.core import Table
from baccarat_dos.files.handlog import HandLog, LogFile
from baccarat_dos.frontends.driver import Driver
from baccarat_dos.frontends.replay import play_script
from baccarat_dos.frontends.script import Step, Wait, parse_script
from baccarat_dos.frontends.window.picture import Picture
from baccarat_dos.textmode.monitors import CGA
from baccarat_dos.ui import keys
from baccarat_dos.ui.cabinet import Cabinet
from baccarat_dos.ui.exhibit.kiosk import DEFAULT_IDLE_SECONDS, Kiosk
from baccarat_dos.ui.fittings import NOT_FOR_VISITORS, Fittings
from baccarat_dos.ui.session import Session

from .figure import Figure
from .memory import NOISE_MB, peak_megabytes

HOURS = 12
_WARM_AFTER_HOURS = 2  # the caches are bounded, but take a while to fill
_NOISE_IN_OBJECTS = 0.01
_VISITS = [
    "B25<Enter> <Enter><Wait 3> <Enter><Wait 3> <Enter><Wait 3> Q",
    "P10<Enter> HC A100000<Enter> <Enter><Wait 2> <F5><Wait 9>",
    "SD B5<Enter> L H99999999<Enter> <Enter><Wait 9> H",
    "<F1>23456 <F6><Wait 12> B20<Enter><Wait 5> <Esc> T",
    "T5<Enter> A99999999<Enter> <Enter>",
]
_STRAY_KEYS = [*"BPTASHCMROLD?15", *[keys.ENTER] * 5, keys.ESC, *keys.FUNCTION_KEYS]


def _hour() -> Iterator[Step]:
    """Half the visitors go on to press keys at random, and nearly all just walk away."""
    random, seconds = Random(1), 0.0
    for visit in cycle(_VISITS):
        strays = random.choices(_STRAY_KEYS, k=random.choice((0, 30)))
        for step in parse_script(f"x {visit}") + strays + [Wait(1.0)] * random.randrange(100, 400):
            yield step
            if isinstance(step, str):
                yield (step := Wait(random.random()))
            seconds += step.seconds
            if seconds >= 3600:
                return


def measure() -> Iterator[Figure]:
    peaks, objects = [], []
    with TemporaryDirectory() as folder:
        log = HandLog(LogFile(Path(folder, "log.csv")))
        cabinet = Cabinet(fittings=Fittings(NOT_FOR_VISITORS))
        new_session = partial(Session, lambda seed: Table(Random(seed), (), log.write), cabinet)
        kiosk = Kiosk(new_session, cabinet, 1, DEFAULT_IDLE_SECONDS)
        driver = Driver(kiosk, cabinet)
        picture, clock = Picture(CGA, (640, 480), tube=True), 0.0
        for _ in range(HOURS):
            for step in _hour():
                if isinstance(step, str):
                    driver.press(step)
                else:
                    play_script(driver, [step])
                    clock += step.seconds
                    frame = driver.frame(clock)
                    picture.update(frame.changes if frame else {}, clock)
            kiosk.press(keys.OTHER)  # a last visit, so that no demonstration is left in memory
            kiosk.leave()
            gc.collect()
            peaks.append(peak_megabytes())
            objects.append(sys.getallocatedblocks())
        log.destination.close()
    warm = _WARM_AFTER_HOURS - 1
    yield Figure(
        "Soak: visits, and hands logged", f"{kiosk.visits:,} and {log.rows:,}", log.rows == kiosk.hands
    )
    yield Figure(
        "Soak: peak MB by the hour",
        " ".join(f"{peak:.1f}" for peak in peaks),
        peaks[-1] <= peaks[warm] + NOISE_MB,
    )
    yield Figure(
        "Soak: live objects by the hour",
        " ".join(map(str, objects)),
        objects[-1] <= objects[warm] * (1 + _NOISE_IN_OBJECTS),
    )
