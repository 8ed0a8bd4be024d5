"""The command line."""

import re
import secrets
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from .. import __version__
from ..core import AtLimit, Card, InputError, Side, System
from ..core.bets import LIMITS
from ..core.money import DOLLAR, short_dollars
from ..core.showdown import Terms
from ..files.shoefile import read_shoe
from ..textmode.monitors import CGA, MONITORS
from ..ui.amounts import MOST_HANDS, parse_amount
from ..ui.kiosk import DEFAULT_IDLE_SECONDS
from ..ui.script import LONGEST_WAIT
from . import console

_LARGEST_SEED = 2**64 - 1
_MOST_SITTINGS = 100_000
_MOST_HANDS_A_SITTING = 10_000


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)

    def _print_message(self, message: str, file: Any = None) -> None:
        console.show(message.rstrip("\n"))


@contextmanager
def _keeping_the_cause() -> Iterator[None]:
    """argparse replaces a ValueError's message with a bare "invalid value"."""
    try:
        yield
    except InputError as error:
        raise ArgumentTypeError(str(error)) from None


def _amount(least: int, most: int, currency: str = "") -> Callable[[str], int]:
    def convert(text: str) -> int:
        with _keeping_the_cause():
            amount = parse_amount(text, most, currency)
        if amount < least:
            raise ArgumentTypeError(f"the least is {currency}{least}.")
        return amount * DOLLAR if currency else amount

    return convert


def _seed(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text) or int(text) > _LARGEST_SEED:
        raise ArgumentTypeError(f'"{text}" is not a whole number from 0 to {_LARGEST_SEED}.')
    return int(text)


def _path(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("the file name is empty.")
    return Path(text)


def _shoe(text: str) -> list[Card]:
    with _keeping_the_cause():
        cards, heading = read_shoe(_path(text))
    if heading:
        console.warn(f"{text}: skipped the heading that ends on line {heading}.")
    return cards


def _add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=_seed,
        default=secrets.randbelow(10**9),
        metavar="N",
        help="the same N always deals the same cards (default: a random one)",
    )


def _add_table_options(parser: ArgumentParser) -> None:
    _add_seed(parser)
    parser.add_argument(
        "--shoe", type=_shoe, default=[], metavar="FILE", help="stack the first shoe with these cards"
    )
    parser.add_argument(
        "--log", type=_path, metavar="FILE", help="write a CSV row for each hand to a new file"
    )


def _add_cabinet_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--monitor", type=str.lower, choices=MONITORS, default=CGA.name, help="the monitor (default: cga)")
    add("--slow", action="store_true", help="start with turbo off: 100 unseen hands in 23 seconds")
    add("--kiosk", action="store_true", help="run unattended and full screen; Ctrl+Shift+Q leaves")
    add(
        "--idle",
        type=_amount(1, LONGEST_WAIT),
        metavar="SECONDS",
        help=f"how long a kiosk waits for a key (default: {DEFAULT_IDLE_SECONDS})",
    )


def _add_betting_options(parser: ArgumentParser, sides: Sequence[Side], what: str) -> None:
    for side in sides:
        parser.add_argument(
            f"--{side.name.lower()}",
            type=_amount(0, LIMITS[side] // DOLLAR, "$"),
            metavar="D",
            help=f"{what} on {side.label}, up to {short_dollars(LIMITS[side])}",
        )
    parser.add_argument(
        "--at-limit",
        type=str.lower,
        choices=[rule.value for rule in AtLimit],
        help="what a system does when a bet would pass the limit (default: restart)",
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def _play(parser: ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"{console.PROGRAM} {__version__}")
    _add_table_options(parser)
    _add_cabinet_options(parser)
    parser.add_argument("--fullscreen", action="store_true", help="start full screen")
    parser.add_argument("--crt", action="store_true", help="start with scan lines and glow")
    parser.add_argument("--mute", action="store_true", help="start with the sound off")
    listing = "\n".join(f"  {name:<10}{summary}" for name, (summary, _) in _SUBCOMMANDS.items())
    parser.epilog = f"commands, each with its own --help and no window:\n{listing}"


def _replay(parser: ArgumentParser) -> None:
    parser.add_argument(
        "keys",
        metavar="KEYS",
        help="characters, <Enter>, <Esc>, <Backspace>, <F1> to <F12> and <Wait SECONDS>; spaces are ignored",
    )
    _add_table_options(parser)
    _add_cabinet_options(parser)
    parser.add_argument(
        "--png", type=_path, metavar="FILE", help="save the picture at the adapter's own size"
    )


def _simulate(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--hands", type=_amount(1, MOST_HANDS), required=True, metavar="N", help="hands to deal"
    )
    parser.add_argument(
        "--system",
        type=str.lower,
        choices=[system.value for system in System],
        help="play this system, with --banker or --player as its side and unit",
    )
    _add_betting_options(parser, list(Side), "dollars")
    _add_table_options(parser)


def _compare(parser: ArgumentParser) -> None:
    for name, most, default, what in (
        ("--sittings", _MOST_SITTINGS, Terms.sittings, "sittings to play"),
        ("--hands", _MOST_HANDS_A_SITTING, Terms.hands, "hands in a sitting"),
    ):
        parser.add_argument(
            name, type=_amount(1, most), default=default, metavar="N", help=f"{what} (default: {default})"
        )
    _add_betting_options(parser, (Side.BANKER, Side.PLAYER), "the unit in dollars")
    _add_seed(parser)


_SUBCOMMANDS = {
    "replay": ("Type KEYS at the game and print its last screen.", _replay),
    "simulate": ("Deal many hands and print the totals.", _simulate),
    "compare": ("Try flat betting and the four systems on the same cards.", _compare),
}


def parse_arguments(argv: Sequence[str]) -> Namespace:
    if argv and argv[0] in _SUBCOMMANDS:
        command, *rest = argv
        program = f"{console.PROGRAM} {command}"
        summary, add_options = _SUBCOMMANDS[command]
    else:
        command, rest, program = "play", list(argv), console.PROGRAM
        summary, add_options = "Play a port of Raymond M. Buti's 1986 Baccarat in a window.", _play
    parser = _Parser(
        program, description=summary, formatter_class=RawDescriptionHelpFormatter, allow_abbrev=False
    )
    add_options(parser)
    arguments, unknown = parser.parse_known_args(rest, Namespace(command=command))
    if unknown and unknown[0] in _SUBCOMMANDS:
        raise InputError(f'Put "{unknown[0]}" first, before the options.')
    if unknown:
        raise InputError(f'"{unknown[0]}" was not expected. See "{program} --help".')
    return arguments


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
