"""Reads a betting system of the user's own. It is data, and never code."""

import sys
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ..core import InputError
from ..core.messages import shortened
from ..core.more_series import Cancellation, Ladder
from ..core.series import Series
from ..core.sides import SIDE_NAMES, SideChoice, parse_side
from ..core.system_bet import LONGEST_WAIT_FOR
from ..core.systems import NamedSystem
from .textfile import read_text

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

VERSION = 1
LONGEST_NAME = 40
NAME_WANTED = f"1 to {LONGEST_NAME} characters of text, on one line"
_MOST_STEPS = 200
_MOST_UNITS = 1_000_000
_LADDERS_KEYS = ("units", "on_loss", "on_win", "at_end")


class _Key(NamedTuple):
    """How to read one key's value. `read` gives None for a bad one, and `wanted` says what is right."""

    read: Callable[[Any], object]
    wanted: str


def _number(value: Any, least: int, most: int) -> int | None:
    return value if type(value) is int and least <= value <= most else None


def _word(value: Any, *words: str) -> str | None:
    word = value.strip().lower() if isinstance(value, str) else None
    return word if word in words else None


def name_in(value: Any) -> str | None:
    """The value as a system's name, if it can be one."""
    is_text = isinstance(value, str) and value.replace("\u200d", "").isprintable()  # that one joins emoji
    return value.strip() if is_text and 0 < len(value.strip()) <= LONGEST_NAME else None


def _units(value: Any) -> tuple[int, ...] | None:
    is_list = isinstance(value, list) and 0 < len(value) <= _MOST_STEPS
    return tuple(value) if is_list and all(_number(each, 1, _MOST_UNITS) for each in value) else None


def _move(value: Any) -> int | str | None:
    return _word(value, "first") or _number(value, -_MOST_STEPS, _MOST_STEPS)


def _strike(value: Any) -> int | str | None:
    return _word(value, "ends") or _number(value, 1, _MOST_STEPS)


def _side(value: Any) -> SideChoice | None:
    with suppress(InputError):
        return parse_side(value) if isinstance(value, str) else None
    return None


_UNITS = _Key(_units, f"a list of 1 to {_MOST_STEPS} whole numbers, each from 1 to {_MOST_UNITS:,}")
_MOVE = _Key(_move, f'a number of steps from -{_MOST_STEPS} to {_MOST_STEPS}, or "first"')
_KEYS = {
    "name": _Key(name_in, NAME_WANTED),
    "units": _UNITS,
    "on_loss": _MOVE,
    "on_win": _MOVE,
    "at_end": _Key(lambda value: _word(value, "first", "stay"), '"first" or "stay"'),
    "list": _UNITS,
    "strike": _Key(_strike, f'"ends", or a number from 1 to {_MOST_STEPS}'),
    "side": _Key(_side, SIDE_NAMES),
    "wait_for": _Key(
        partial(_number, least=0, most=LONGEST_WAIT_FOR), f"a number of losses from 0 to {LONGEST_WAIT_FOR}"
    ),
    "maximum": _Key(
        partial(_number, least=1, most=_MOST_UNITS), f"a number of units from 1 to {_MOST_UNITS:,}"
    ),
}


def read_system(path: Path) -> NamedSystem:
    """The system that a TOML file describes. Any fault in the file is an InputError that names it."""
    fields = _checked(path, _fields_in(path))
    return NamedSystem(
        value=fields["name"],
        label=fields["name"],
        series=_series(path, fields),
        sides=fields.get("side"),
        wait_for=fields.get("wait_for"),
        maximum=fields.get("maximum"),
    )


def _fields_in(path: Path) -> dict[str, Any]:
    text = read_text(path).replace("\xa0", " ")  # web pages leave no-break spaces
    try:
        fields = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {shortened(str(error), 100)}.") from error
    version = fields.pop("version", VERSION)
    if type(version) is not int or version != VERSION:
        raise InputError(
            f"{path}: version must be {VERSION}, the only version of system files that this game reads."
        )
    return fields


def _checked(path: Path, fields: dict[str, Any]) -> dict[str, Any]:
    for key in fields:
        if key not in _KEYS:
            nearest = get_close_matches(key.lower(), _KEYS, 1)
            advice = f"Did you mean {nearest[0]}?" if nearest else f"The keys are {', '.join(_KEYS)}."
            raise InputError(f'{path}: "{shortened(key)}" is not a key. {advice}')
    if "name" not in fields:
        raise InputError(f"{path}: name is missing. It must be {_KEYS['name'].wanted}.")
    checked = {}
    for key, value in fields.items():
        checked[key] = _KEYS[key].read(value)
        if checked[key] is None:
            raise InputError(f"{path}: {key} must be {_KEYS[key].wanted}.")
    return checked


def _series(path: Path, fields: dict[str, Any]) -> Series:
    ladder = {key: fields[key] for key in _LADDERS_KEYS if key in fields}
    if "list" in fields:
        if ladder:
            raise InputError(
                f"{path}: {next(iter(ladder))} cannot be used with list, which defines a cancellation system."
            )
        return Cancellation(units=fields["list"], strike=fields.get("strike", "ends"))
    if "strike" in fields:
        raise InputError(f"{path}: strike can only be used with list.")
    return Ladder(**ladder)
