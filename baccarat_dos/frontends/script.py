"""Reads scripts of keys, such as `B25<Enter> <Wait 5>`."""

import re
from typing import NamedTuple

from ..core import InputError
from ..core.wording import shortened
from ..ui import keys

LONGEST_WAIT = 86_400

_TOKEN = re.compile(r"<([^<>]*)>|(\S)")
_WAIT = re.compile(r"wait\s*([0-9]+(\.[0-9]*)?|\.[0-9]+)", re.IGNORECASE)
_NAMES = {name.lower(): name for name in keys.NAMED_KEYS} | {"space": " "}


class Wait(NamedTuple):
    seconds: float


Step = str | Wait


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
