"""The options that say what is bet."""

from argparse import Namespace
from collections.abc import Sequence

from ..core import AtLimit, InputError, Side
from ..core.betting.house import RULES_OF_1986
from ..core.money import DOLLAR, short_dollars
from .arguments import Parser, amount


def add_betting_options(parser: Parser, sides: Sequence[Side], what: str) -> None:
    for side in sides:
        limit = RULES_OF_1986.limit(side)
        parser.add_argument(
            f"--{side.name.lower()}",
            type=amount(0, limit // DOLLAR, "$"),
            metavar="D",
            help=f"{what} on {side.label}, up to {short_dollars(limit)}",
        )
    parser.add_choice(
        "--at-limit",
        [rule.value for rule in AtLimit],
        "what a system does when a bet would pass the limit (default: restart)",
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def side_and_unit(arguments: Namespace) -> tuple[Side, int]:
    if (arguments.banker is None) == (arguments.player is None):
        raise InputError("A system needs exactly one of --banker and --player, as its side and unit.")
    side = Side.PLAYER if arguments.banker is None else Side.BANKER
    unit = arguments.banker or arguments.player
    if not unit:
        raise InputError("A system's unit cannot be $0.")
    return side, unit


def limit_rule(arguments: Namespace) -> AtLimit:
    return AtLimit(arguments.at_limit) if arguments.at_limit else AtLimit.RESTART
