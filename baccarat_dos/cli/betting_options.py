"""The options that say what is bet, and when to stop."""

from argparse import Namespace
from collections.abc import Sequence

from ..core import AtLimit, InputError, Side, SideRule, Stops
from ..core.amounts import parse_stake
from ..core.betting.stops import MOST_MONEY
from ..core.betting.system_bet import LONGEST_WAIT_FOR
from ..core.money import DOLLAR
from .arguments import Parser, amount
from .table_options import add_limits, house_rules


def add_betting_options(parser: Parser, sides: Sequence[Side], what: str) -> None:
    add = parser.add_argument
    for side in sides:
        add(f"--{side.name.lower()}", metavar="D", help=f"{what} on {side.label}")
    parser.add_choice(
        "--at-limit",
        [rule.value for rule in AtLimit],
        "what a system does when a bet would pass the limit (default: restart)",
    )
    parser.add_choice(
        "--side-rule", ["follow", "oppose"], "bet on, or against, the last winner that was not a tie"
    )
    add(
        "--wait-for",
        type=amount(0, LONGEST_WAIT_FOR),
        default=0,
        metavar="N",
        help="sit out until the side has lost N running, then play until it wins",
    )
    money = amount(1, MOST_MONEY // DOLLAR, "$")
    add("--bankroll", type=money, metavar="D", help="stop before a bet that the money left cannot cover")
    add("--stop-win", type=money, metavar="D", help="stop once profit reaches this")
    add("--stop-loss", type=money, metavar="D", help="stop once the loss reaches this")
    add_limits(parser)
    add("--json", action="store_true", help="print the figures as JSON")


def stake_on(side: Side, arguments: Namespace) -> int | None:
    """It is read only now, when the limits are known."""
    name, rules = side.name.lower(), house_rules(arguments)
    text = getattr(arguments, name, None)
    try:
        return None if text is None else parse_stake(text, rules.minimum, rules.limit(side))
    except InputError as error:
        raise InputError(f"argument --{name}: {error}") from None


def side_and_unit(arguments: Namespace) -> tuple[Side, int]:
    banker, player = stake_on(Side.BANKER, arguments), stake_on(Side.PLAYER, arguments)
    if (banker is None) == (player is None):
        raise InputError("A system needs exactly one of --banker and --player, as its side and unit.")
    unit = banker or player
    if not unit:
        raise InputError("A system's unit cannot be $0.")
    return Side.PLAYER if banker is None else Side.BANKER, unit


def limit_rule(arguments: Namespace) -> AtLimit:
    return AtLimit(arguments.at_limit or AtLimit.RESTART)


def side_rule(arguments: Namespace) -> SideRule:
    return SideRule(arguments.side_rule or SideRule.FIXED)


def stops_from(arguments: Namespace) -> Stops:
    return Stops(arguments.bankroll, arguments.stop_win, arguments.stop_loss)
