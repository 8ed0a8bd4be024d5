"""The `simulate` command."""

import json
from argparse import Namespace

from ..core import Bets, InputError, Side, System, SystemBet, Totals
from ..core.amounts import MOST_HANDS
from ..core.betting.house import RULES_OF_1986
from ..core.betting.settlement import Wager
from ..core.dealing.shoe import stacked_shoe
from ..core.table import HANDS_AT_A_TIME
from ..core.wording import counted
from ..reports.summary import report, totals_rows
from . import console
from .arguments import STANDARD_OUTPUT, Parser, amount
from .betting_options import add_betting_options, limit_rule, side_and_unit
from .dealing_options import add_table_options
from .table_factory import TableFactory


def add_options(parser: Parser) -> None:
    parser.add_argument(
        "--hands", type=amount(1, MOST_HANDS), required=True, metavar="N", help="hands to deal"
    )
    parser.add_choice(
        "--system",
        [system.value for system in System],
        "play this system, with --banker or --player as its side and unit",
    )
    add_betting_options(parser, list(Side), "dollars")
    add_table_options(parser, may_pipe_log=True)


def run(arguments: Namespace, interruption: console.Interruption) -> int:
    wager = _wager(arguments)
    with TableFactory(arguments) as tables, console.Progress(arguments.hands, "hands") as progress:
        table = tables.new(arguments.seed, RULES_OF_1986)
        table.place(wager)
        while (left := arguments.hands - table.ledger.hands) and not interruption() and not tables.status:
            table.play(min(left, HANDS_AT_A_TIME))
            progress.update(table.ledger.hands)
    totals = table.totals
    if arguments.shoe and (stacked := len(stacked_shoe(arguments.shoe).winners)) < totals.hands:
        console.warn(
            f"The --shoe file ran out after {counted(stacked)}: "
            f"from hand {stacked + 1}, the cards were shuffled ones."
        )
    if interruption():
        console.warn(f"Interrupted after {totals.hands:,} of {arguments.hands:,} hands.")
    summary = (
        _as_json(totals, arguments.seed) if arguments.json else report(totals_rows([totals], arguments.seed))
    )
    if arguments.log == STANDARD_OUTPUT:
        console.aside(f"{summary}\n")
    else:
        console.show(summary)
    return tables.status or interruption.status


def _wager(arguments: Namespace) -> Wager:
    if arguments.system:
        if arguments.tie is not None:
            raise InputError("--tie does not go with --system, which bets on Banker or Player alone.")
        return SystemBet(System(arguments.system), *side_and_unit(arguments), limit_rule(arguments))
    if arguments.at_limit:
        raise InputError("--at-limit only works with --system.")
    bets = Bets(arguments.banker or 0, arguments.player or 0, arguments.tie or 0)
    if not bets.total:
        raise InputError("There is no bet. Give --banker, --player or --tie.")
    return bets


def _as_json(totals: Totals, seed: int) -> str:
    figures = {
        "seed": seed,
        "hands": totals.hands,
        "banker_wins": totals.banker_wins,
        "player_wins": totals.player_wins,
        "ties": totals.ties,
        "wagered_cents": totals.wagered,
        "commission_cents": totals.commission,
        "profit_cents": totals.profit,
        "expected_cents": totals.expected,
        "high_cents": totals.high,
        "low_cents": totals.low,
        "deepest_fall_cents": totals.deepest_fall,
    }
    return json.dumps(figures, indent=2)
