"""Scripts of keys, such as `B25<Enter> <Wait 5>`, played with no window and no waiting."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..core import InputError
from . import keys
from .kiosk import Kiosk
from .session import Session

Machine = Session | Kiosk

LONGEST_WAIT = 86_400
# No clock runs here, so a flat-out step is deemed to take this long.
_FLAT_OUT_STEP_SECONDS = 0.1

_TOKEN = re.compile(r"<([^<>]*)>|(\S)")
_WAIT = re.compile(r"wait\s*([0-9]+(\.[0-9]*)?|\.[0-9]+)", re.IGNORECASE)
_NAMES = {name.lower(): name for name in keys.NAMED_KEYS} | {"space": " "}


class Wait(NamedTuple):
    seconds: float


def parse_script(script: str) -> list[str | Wait]:
    steps: list[str | Wait] = []
    for match in _TOKEN.finditer(script):
        name, character = match.groups()
        if character == "<":
            raise InputError(f'The "<" at position {match.start() + 1} of the keys has no closing ">".')
        steps.append(character or _named_step(name.strip()))
    return steps


def _named_step(name: str) -> str | Wait:
    if name.lower() in _NAMES:
        return _NAMES[name.lower()]
    if not name.lower().startswith("wait"):
        raise InputError(
            f"<{name}> is not a key. Try <Enter>, <Esc>, <Backspace>, <F1> to <F12> or <Wait 90>."
        )
    match = _WAIT.fullmatch(name)
    if not match or float(match[1]) > LONGEST_WAIT:
        raise InputError(f"<{name}> needs a number of seconds from 0 to {LONGEST_WAIT}, as in <Wait 90>.")
    return Wait(float(match[1]))


def play_script(
    machine: Machine, steps: Iterable[str | Wait], interrupted: Callable[[], bool] = lambda: False
) -> None:
    """What a key starts is finished in no time, unless a Wait follows: then it gets just that long."""
    after_key = False
    for step in steps:
        if after_key and not isinstance(step, Wait):
            _finish(machine, interrupted)
        if machine.over or interrupted():
            return
        if isinstance(step, Wait):
            _pass_time(machine, step.seconds, interrupted)
        else:
            machine.press(step)
        after_key = not isinstance(step, Wait)
    if after_key:
        _finish(machine, interrupted)


def _finish(machine: Machine, interrupted: Callable[[], bool]) -> None:
    while machine.busy and not machine.over and not interrupted():
        machine.hurry()


def _pass_time(machine: Machine, seconds: float, interrupted: Callable[[], bool]) -> None:
    while seconds > 0 and not interrupted():
        step = min(seconds, machine.wait or _FLAT_OUT_STEP_SECONDS)
        machine.tick(step)
        seconds -= step
