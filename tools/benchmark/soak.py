"""Twelve simulated hours of a kiosk: the attract loop and its visitors, drawn and logged.

Every hour has the same typing and new cards. So each ends in the same state, and what the later ones hold
beyond the earlier ones is a leak.
"""

import csv
import gc
import sys
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from baccarat_dos.files.visitlog import MOST_HANDS_A_VISIT
from baccarat_dos.frontends.build import App
from baccarat_dos.frontends.driver import Driver
from baccarat_dos.frontends.replay import Click, Step, Wait, parse_script, play_script
from baccarat_dos.frontends.window.picture import Picture
from baccarat_dos.textmode.glass import lay_out
from baccarat_dos.textmode.monitors import CGA
from baccarat_dos.ui import keys
from baccarat_dos.ui.kiosk.posters import read_address
from baccarat_dos.ui.options import GameOptions

from ..rig import new_game
from .figure import Figure
from .memory import NOISE_MB, peak_megabytes

HOURS = 12
_WARM_AFTER_HOURS = 2  # the caches are bounded, but take a while to fill
_NOISE_IN_OBJECTS = 0.01
_VISITS = [
    "P3" + "<Enter><Wait 2>" * 20 + "<Wait 3> AB<Enter> Q",
    "<Click 6 72>" + "<Click 12 66><Wait 2>" * 20,
    "<Esc> B25<Enter> <Enter><Wait 3> <Enter><Wait 3> <Enter><Wait 3> Q",
    "<Esc> P10<Enter> HC A100000<Enter> <Enter><Wait 2> <F5><Wait 9>",
    "<Esc> SD B5<Enter> L H99999999<Enter> <Enter><Wait 9> H",
    "<F1>23456 <F6><Wait 12> B20<Enter><Wait 5> <Esc> T",
    "<Esc> <F8><Wait 9> L<Wait 3>",
    "<Esc> T5<Enter> A99999999<Enter> <Enter>",
]
_STRAY_KEYS = [*"BPTASHCMROLD?15/", *[keys.ENTER] * 5, keys.ESC, *keys.FUNCTION_KEYS]
_BUTTON = "Button"
_GAMEPAD = (keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT, _BUTTON)


def _hour() -> Iterator[Step]:
    """Half the visitors go on to press and click at random, and nearly all just walk away."""
    random, seconds = Random(1), 0.0
    for visit in cycle(_VISITS):
        clicks = [Click(random.randrange(25), random.randrange(80)) for _ in range(10)]
        anything: list[Step] = [*_STRAY_KEYS, *_GAMEPAD * 3, *clicks]
        strays = random.choices(anything, k=random.choice((0, 30)))
        for step in parse_script(f"x {visit}") + strays + [Wait(1.0)] * random.randrange(100, 400):
            yield step
            if not isinstance(step, Wait):
                yield (step := Wait(random.random()))
            seconds += step.seconds
            if seconds >= 3600:
                return


def _give(driver: Driver, step: str | Click) -> None:
    if isinstance(step, Click):
        driver.click(step)
    elif step == _BUTTON:
        driver.choose()
    elif step in _GAMEPAD:
        driver.move(step)
    else:
        driver.press(step)


def _kiosk(folder: Path) -> App:
    url, scores = read_address("https://example.org/"), folder / "scores.json"
    return new_game(GameOptions(seed=1, kiosk=True, challenge=True, url=url, log_dir=folder, scores=scores))


def measure() -> Iterator[Figure]:
    peaks, objects = [], []
    with TemporaryDirectory() as folder, _kiosk(Path(folder)) as app:
        driver = app.driver
        picture, clock = Picture(CGA, lay_out(CGA, (640, 480)), tube=True), 0.0
        for _ in range(HOURS):
            for step in _hour():
                if isinstance(step, Wait):
                    play_script(driver, [step])
                    clock += step.seconds
                    frame = driver.frame(clock)
                    picture.update(frame.changes if frame else {}, clock)
                else:
                    _give(driver, step)
            driver.press(keys.OTHER)  # a last visit, so that no demonstration is left in memory
            driver.scene.leave()
            gc.collect()
            peaks.append(peak_megabytes())
            objects.append(sys.getallocatedblocks())
        visits = list(csv.DictReader(Path(folder, "visits.csv").read_text().splitlines()))
        logged = next(Path(folder).glob("hands-*.csv")).read_bytes().count(b"\n") - 1
    warm = _WARM_AFTER_HOURS - 1
    yield Figure(
        "Soak: visits, challenges, hands logged",
        f"{len(visits):,}, {sum(visit['mode'] != 'table' for visit in visits):,}, {logged:,}",
        logged == sum(min(int(visit["hands"]), MOST_HANDS_A_VISIT) for visit in visits),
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
