"""The parser, the kinds of value that options take, and the options that most commands share."""

import os
import secrets
from argparse import (
    SUPPRESS,
    Action,
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from ..core import SYSTEMS, Card, InputError
from ..core.messages import shortened
from ..core.money import DOLLAR
from ..core.programs import AnySystem, Program
from ..parsing import parse_amount, parse_choice, parse_limit, parse_limits, parse_seed
from . import console, on_demand

STANDARD_OUTPUT = "-"
SYSTEM_NAMES = f"{', '.join(SYSTEMS)}, or a .toml or .py file, optionally followed by @SIDE"
_MOST_SYSTEMS = 15  # in one showdown


class _Ignore(Action):
    def __call__(self, *_: Any, **__: Any) -> None:
        return


class Parser(ArgumentParser):
    """Parses one command's options, and raises InputError for a bad one.

    An option that is not given is left out, so that its default stands once, in the command's record.
    """

    def __init__(self, program: str, summary: str) -> None:
        super().__init__(
            program,
            description=summary,
            formatter_class=RawDescriptionHelpFormatter,
            argument_default=SUPPRESS,
            allow_abbrev=False,
        )
        self.ignored_words: set[str] = set()

    def error(self, message: str) -> NoReturn:
        raise InputError(message)

    def _print_message(self, message: str, file: Any = None) -> None:
        console.show(message.rstrip("\n"))

    def add(self, flag: str, read: Callable[[str], object], metavar: str, help: str, **more: Any) -> None:
        """Adds an option that takes a value. `read` raises InputError for a bad one."""

        def convert(text: str) -> object:
            try:
                return read(text)
            except InputError as error:  # argparse would replace its message with a bare "invalid value"
                raise ArgumentTypeError(str(error)) from None

        self.add_argument(flag, type=convert, metavar=metavar, help=help, **more)

    def add_switch(self, flag: str, help: str) -> None:
        self.add_argument(flag, action="store_true", help=help)

    def add_choice(self, flag: str, choices: Mapping[str, object] | Sequence[str], help: str) -> None:
        by_name = choices if isinstance(choices, Mapping) else {name: name for name in choices}
        self.add(flag, partial(parse_choice, choices=by_name), f"{{{','.join(choices)}}}", help)

    def ignore_the_other_options_of(self, add_options: Callable[["Parser"], None]) -> None:
        """Accepts another command's options too. Their values are not read, so no file is opened."""
        other = Parser(self.prog, "")
        add_options(other)
        for flag, action in other._option_string_actions.items():
            if flag not in self._option_string_actions:
                self.add_argument(flag, action=_Ignore, nargs=action.nargs, help=SUPPRESS)


def amount(least: int, most: int, currency: str = "") -> Callable[[str], int]:
    """A reader for a whole number. Dollars come back as cents."""

    def read(text: str) -> int:
        number = parse_amount(text, most, currency)
        if number < least:
            raise InputError(f"the least is {currency}{least}.")
        return number * DOLLAR if currency else number

    return read


def file_name(text: str) -> Path:
    if not text:
        raise InputError("the file name is empty.")
    if text == STANDARD_OUTPUT:
        raise InputError(
            '"-" works only with simulate --log and --recorded. Give a file name, or ./- for one called that.'
        )
    return Path(text)


def system_named(text: str) -> AnySystem:
    """Reads a built-in system's name or a file's, with any @side."""
    name, at, side = text.rpartition("@")
    if not at or _is_a_path(side) or _is_a_file_with_an_at(text, name):
        return _system_or_file(text)
    return _system_or_file(name).on_side(side)


def _is_a_file_with_an_at(text: str, before_the_at: str) -> bool:
    """Whatever files there are, they never take the place of a system that could go before the @."""
    is_a_system = before_the_at.strip().lower() in SYSTEMS or os.path.lexists(before_the_at.strip())
    return not is_a_system and os.path.lexists(text.strip())


def _is_a_path(text: str) -> bool:
    return any(mark in text for mark in "./\\")


def _system_or_file(text: str) -> AnySystem:
    if known := SYSTEMS.get(text.strip().lower()):
        return known
    if not _is_a_path(text):
        raise InputError(f'"{shortened(text)}" is not one of {SYSTEM_NAMES}.')
    path = file_name(text.strip())
    if path.suffix.lower() == ".py":
        return on_demand.systemprogram.read_program(path)
    return on_demand.systemfile.read_system(path)


def systems_named(text: str) -> tuple[AnySystem, ...]:
    names = text.split(",")
    if len(names) > _MOST_SYSTEMS:
        raise InputError(f"the limit is {_MOST_SYSTEMS} systems.")
    systems = tuple(map(system_named, names))
    for place, system in enumerate(systems):
        if system.value in [earlier.value for earlier in systems[:place]]:
            raise InputError(
                f'two systems are both called "{system.value}". A file can set its own: name = "..."'
            )
    return systems


def names_a_program(arguments: Namespace) -> bool:
    systems = [getattr(arguments, "system", None), *getattr(arguments, "systems", ())]
    return any(isinstance(system, Program) for system in systems)


def _shoe_in(name: str) -> tuple[Card, ...]:
    cards, heading = on_demand.shoefile.read_shoe(file_name(name))
    if heading:
        console.warn(f"{name}: skipped the heading that ends on line {heading}.")
    return tuple(cards)


def add_seed(parser: Parser) -> None:
    parser.add("--seed", parse_seed, "N", "the same N always deals the same cards (default: a random one)")
    parser.set_defaults(seed=secrets.randbelow(10**9))


def add_shoe(parser: Parser) -> None:
    parser.add("--shoe", _shoe_in, "FILE", "deal these cards first, in order")


def add_limits(parser: Parser) -> None:
    parser.add(
        "--limits",
        parse_limits,
        "MIN-MAX",
        "the least and most on Banker or Player, in dollars (default: 1-200)",
    )
    parser.add("--tie-limit", parse_limit, "D", "the most on Tie, in dollars (default: 25)")
