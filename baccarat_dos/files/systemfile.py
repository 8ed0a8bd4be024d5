"""Reads a betting system of the user's own. It is data, and never code."""

import sys
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from ..core import InputError
from ..core.messages import shortened
from ..core.progressions import FIRST, STAY, Ladder
from ..core.systems import OtherSystem
from .textfile import read_text

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

VERSION = 1
_LONGEST_NAME = 40
_MOST_STEPS = 200
_MOST_UNITS = 1_000_000

_MOVE = f'a number of steps from -{_MOST_STEPS} to {_MOST_STEPS}, or "{FIRST}"'
_WANTED = {
    "name": f"1 to {_LONGEST_NAME} characters of text, on one line",
    "units": f"a list of 1 to {_MOST_STEPS} whole numbers, each from 1 to {_MOST_UNITS:,}",
    "on_loss": _MOVE,
    "on_win": _MOVE,
    "at_end": f'"{FIRST}" or "{STAY}"',
}


def read_system(path: Path) -> OtherSystem:
    try:
        fields = tomllib.loads(read_text(path).replace("\xa0", " "))  # web pages leave no-break spaces
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {shortened(str(error), 100)}.") from error
    version = fields.pop("version", VERSION)
    if type(version) is not int or version != VERSION:
        raise InputError(
            f"{path}: this game reads version {VERSION} of system files, and version says otherwise."
        )
    for key in fields:
        if key not in _WANTED:
            nearest = get_close_matches(key.lower(), _WANTED, 1)
            advice = f"Did you mean {nearest[0]}?" if nearest else f"The keys are {', '.join(_WANTED)}."
            raise InputError(f'{path}: "{shortened(key)}" is not a key. {advice}')
    for key, wanted in _WANTED.items():
        if key not in fields:
            raise InputError(f"{path}: {key} is missing. It must be {wanted}.")
        if key != "name" and isinstance(fields[key], str):
            fields[key] = fields[key].strip().lower()
        if not _is_valid(key, fields[key]):
            raise InputError(f"{path}: {key} must be {wanted}.")
    name = fields["name"].strip()
    return OtherSystem(
        name, name, Ladder(tuple(fields["units"]), fields["on_loss"], fields["on_win"], fields["at_end"])
    )


def _is_valid(key: str, value: Any) -> bool:
    def is_whole(number: object, least: int, most: int) -> bool:
        return type(number) is int and least <= number <= most

    if key == "name":
        return (
            isinstance(value, str)
            and value.replace("\u200d", "").isprintable()
            and 0 < len(value.strip()) <= _LONGEST_NAME
        )
    if key == "units":
        steps = value if isinstance(value, list) else []
        return 0 < len(steps) <= _MOST_STEPS and all(is_whole(units, 1, _MOST_UNITS) for units in steps)
    if key == "at_end":
        return value in (FIRST, STAY)
    return bool(value == FIRST) or is_whole(value, -_MOST_STEPS, _MOST_STEPS)
