"""The `simulate` command."""

import json
from argparse import Namespace

from ..core import Bets, InputError, System, SystemBet, Totals
from ..core.systems import Wager
from ..ui.timing import HANDS_AT_A_TIME
from . import console
from .arguments import limit_rule, side_and_unit
from .tables import Tables, totals_report


def simulate(arguments: Namespace, interruption: console.Interruption) -> int:
    wager = _wager(arguments)
    with Tables(arguments) as tables, console.Progress(arguments.hands, "hands") as progress:
        table = tables.new(arguments.seed)
        table.place(wager)
        while (left := arguments.hands - table.ledger.hands) and not interruption() and not tables.status:
            table.play(min(left, HANDS_AT_A_TIME))
            progress.update(table.ledger.hands)
    totals = table.totals
    if interruption():
        console.warn(f"Interrupted after {totals.hands:,} of {arguments.hands:,} hands.")
    console.show(
        _as_json(totals, arguments.seed) if arguments.json else totals_report(totals, arguments.seed)
    )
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
