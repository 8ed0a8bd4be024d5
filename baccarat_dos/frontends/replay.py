"""The front end that plays a script of keys, such as `B25<Enter> <Wait 5>`, with no window and no waiting."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..core import InputError
from ..core.messages import shortened
from ..textmode.screen import COLUMNS, ROWS
from ..ui import keys
from .driver import Driver

LONGEST_WAIT = 86_400  # a day, in seconds

_TOKEN = re.compile(r"<([^<>]*)>|(\S)")
_WAIT = re.compile(r"wait\s*([0-9]+(\.[0-9]*)?|\.[0-9]+)", re.IGNORECASE)
_CLICK = re.compile(r"click\s+([0-9]{1,9})[\s,]+([0-9]{1,9})", re.IGNORECASE)
_NAMES = {name.lower(): name for name in keys.NAMED_KEYS} | {"space": " "}

# No clock runs here, so a flat-out step is deemed to take this long.
_FLAT_OUT_STEP_SECONDS = 0.1


class Wait(NamedTuple):
    seconds: float


class Click(NamedTuple):
    """A click on a cell, counted from 0, though a script counts from 1."""

    row: int
    column: int


Step = str | Wait | Click


def parse_script(script: str) -> list[Step]:
    steps: list[Step] = []
    for match in _TOKEN.finditer(script):
        name, character = match.groups()
        if character == "<":
            raise InputError(f'The "<" at position {match.start() + 1} of the keys has no closing ">".')
        steps.append(character or _named_step(name.strip()))
    return steps


def _named_step(name: str) -> Step:
    if name.lower() in _NAMES:
        return _NAMES[name.lower()]
    if name.lower().startswith("click"):
        return _click(name)
    if not name.lower().startswith("wait"):
        raise InputError(
            f"<{shortened(name)}> is not a key. Try <Enter>, <Esc>, <Backspace>, <F1> to <F12> or <Wait 90>."
        )
    match = _WAIT.fullmatch(name)
    if not match or float(match[1]) > LONGEST_WAIT:
        raise InputError(
            f"<{shortened(name)}> needs a number of seconds from 0 to {LONGEST_WAIT}, as in <Wait 90>."
        )
    return Wait(float(match[1]))


def _click(name: str) -> Click:
    match = _CLICK.fullmatch(name)
    if match:
        row, column = map(int, match.groups())
        if 1 <= row <= ROWS and 1 <= column <= COLUMNS:
            return Click(row - 1, column - 1)
    raise InputError(
        f"<{shortened(name)}> needs a row from 1 to {ROWS} and a column from 1 to {COLUMNS}, "
        "as in <Click 10 65>."
    )


def play_script(
    driver: Driver, steps: Iterable[Step], interrupted: Callable[[], bool] = lambda: False
) -> None:
    """Plays the steps. What a key starts is finished in no time, unless a Wait follows to limit it."""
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
