"""The options that every front end shares with the shell: the limits, and systems by name or file."""

from argparse import Namespace

from ..analysis.showdown import MOST_SYSTEMS
from ..core import HouseRules, InputError
from ..core.amounts import parse_limit, parse_limits, rules_from
from ..core.betting.systems import SYSTEMS, AnySystem
from ..core.wording import shortened
from ..files.systemfile import read_system
from .arguments import Parser, file_name, keeping_the_cause

SYSTEM_NAMES = f"{', '.join(SYSTEMS)}, or a .toml file"


def add_limits(parser: Parser) -> None:
    add = parser.add_argument
    add(
        "--limits",
        type=keeping_the_cause(parse_limits),
        metavar="MIN-MAX",
        help="the table's (default: 1-200)",
    )
    add("--tie-limit", type=keeping_the_cause(parse_limit), metavar="D", help="the most on Tie (default: 25)")


def house_rules(arguments: Namespace) -> HouseRules:
    return rules_from(arguments.limits, arguments.tie_limit)


@keeping_the_cause
def system_named(text: str) -> AnySystem:
    if known := SYSTEMS.get(text.strip().lower()):
        return known
    if not any(mark in text for mark in "./\\"):
        raise InputError(f'"{shortened(text)}" is not one of {SYSTEM_NAMES}.')
    return read_system(file_name(text.strip()))


@keeping_the_cause
def systems_named(text: str) -> tuple[AnySystem, ...]:
    names = text.split(",")
    if len(names) > MOST_SYSTEMS:
        raise InputError(f"the limit is {MOST_SYSTEMS} systems.")
    systems = tuple(map(system_named, names))
    for place, system in enumerate(systems):
        if system.value in [earlier.value for earlier in systems[:place]]:
            raise InputError(f'two systems are both called "{system.value}".')
    return systems
