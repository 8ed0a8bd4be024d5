"""The front end that plays a script, with no window and no waiting."""

from collections.abc import Callable, Iterable

from .driver import Driver
from .script import Click, Step, Wait

# No clock runs here, so a flat-out step is deemed to take this long.
_FLAT_OUT_STEP_SECONDS = 0.1


def play_script(
    driver: Driver, steps: Iterable[Step], interrupted: Callable[[], bool] = lambda: False
) -> None:
    """What a key starts is finished in no time, unless a Wait follows: then it gets just that long."""
    after_key = False
    for step in steps:
        if after_key and not isinstance(step, Wait):
            _finish(driver, interrupted)
        if driver.over or interrupted():
            return
        if isinstance(step, Wait):
            _pass_time(driver, step.seconds, interrupted)
        elif isinstance(step, Click):
            driver.click(step)
        else:
            driver.press(step)
        after_key = not isinstance(step, Wait)
    if after_key:
        _finish(driver, interrupted)


def _finish(driver: Driver, interrupted: Callable[[], bool]) -> None:
    while driver.scene.busy and not driver.over and not interrupted():
        driver.hurry()


def _pass_time(driver: Driver, seconds: float, interrupted: Callable[[], bool]) -> None:
    while seconds > 0 and not interrupted():
        seconds -= driver.scene.skip(seconds)
        step = min(seconds, driver.scene.wait or _FLAT_OUT_STEP_SECONDS)
        driver.tick(step)
        seconds -= step
