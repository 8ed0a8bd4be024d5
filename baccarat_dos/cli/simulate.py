"""The `simulate` command."""

import json
from argparse import Namespace
from typing import TYPE_CHECKING

from ..core import Bets, InputError, Side, Stops, SystemBet, Table, Totals
from ..core.amounts import MOST_HANDS
from ..core.betting.stops import Stopped
from ..core.betting.systems import FLAT
from ..core.dealing.shoe import RecordedShoe, stacked_shoe
from ..core.table import HANDS_AT_A_TIME
from ..core.wording import counted
from ..reports.summary import report, totals_rows
from . import console
from .arguments import STANDARD_OUTPUT, Parser, amount
from .betting_options import add_betting_options, limit_rule, side_and_unit, side_rule, stake_on, stops_from
from .dealing_options import add_recorded, add_table_options, hands_wanted, recording_from
from .engines import add_engine_options, fast_engine
from .table_factory import TableFactory
from .table_options import SYSTEM_NAMES, house_rules, system_named

if TYPE_CHECKING:
    from ..analysis.compiled.engine import FastSitting


class _PlainSitting:
    def __init__(self, table: Table, wager: Bets | SystemBet, stops: Stops) -> None:
        table.place(wager)
        self.tally = table.ledger.tally
        self._table = table
        self._stops = stops

    @property
    def totals(self) -> Totals:
        return self._table.totals

    def play(self, most: int) -> None:
        self._table.deal(min(most, HANDS_AT_A_TIME), self._stops)


def add_options(parser: Parser) -> None:
    parser.add_argument("--hands", type=amount(1, MOST_HANDS), metavar="N", help="hands to deal")
    parser.add_argument(
        "--system",
        type=system_named,
        metavar="NAME",
        help=f"{SYSTEM_NAMES}; --banker or --player is its side and unit",
    )
    add_betting_options(parser, list(Side), "dollars")
    add_table_options(parser, may_pipe_log=True)
    add_recorded(parser)
    add_engine_options(parser)


def run(arguments: Namespace, interruption: console.Interruption) -> int:
    wager, stops = _wager(arguments), stops_from(arguments)
    if arguments.shoe and arguments.recorded:
        raise InputError("Give --shoe or --recorded, not both.")
    recording = recording_from(arguments, interruption)
    wanted = hands_wanted(arguments, recording)
    stacked = stacked_shoe(arguments.shoe).winners
    engine = fast_engine(arguments, wanted, interruption)
    with TableFactory(arguments) as tables, console.Progress(wanted, "hands") as progress:
        if engine:
            sitting: FastSitting | _PlainSitting = engine.sitting(
                stacked, wager, house_rules(arguments), stops
            )
        else:
            shoes = map(RecordedShoe, recording.shoes()) if recording else None
            sitting = _PlainSitting(tables.new(arguments.seed, house_rules(arguments), shoes), wager, stops)
        while sitting.tally.hands < wanted and not (sitting.tally.stopped or interruption() or tables.status):
            sitting.play(wanted - sitting.tally.hands)
            progress.update(sitting.tally.hands)
    totals = sitting.totals
    ran_out = Stopped.HANDS if wanted == arguments.hands else Stopped.RECORDING
    stopped = sitting.tally.stopped or (ran_out if totals.hands == wanted else None)
    if arguments.shoe and len(stacked) < totals.hands:
        console.warn(
            f"The --shoe file ran out after {counted(len(stacked))}: "
            f"from hand {len(stacked) + 1}, the cards were shuffled ones."
        )
    if interruption():
        console.warn(f"Interrupted after {totals.hands:,} of {wanted:,} hands.")
    seed = None if recording else arguments.seed
    summary = (
        _as_json(totals, seed, stopped)
        if arguments.json
        else _as_text(totals, seed, stopped if stops or recording else None)
    )
    if arguments.log == STANDARD_OUTPUT:
        console.aside(f"{summary}\n")
    else:
        console.show(summary)
    return tables.status or interruption.status


def _wager(arguments: Namespace) -> Bets | SystemBet:
    rules = house_rules(arguments)
    if arguments.at_limit and not arguments.system:
        raise InputError("--at-limit only works with --system.")
    if arguments.system or arguments.side_rule or arguments.wait_for:
        if arguments.tie is not None:
            raise InputError(
                "--tie does not go with --system, --side-rule or --wait-for, which bet on one side."
            )
        return SystemBet(
            arguments.system or FLAT,
            *side_and_unit(arguments),
            limit_rule(arguments),
            rules=rules,
            side_rule=side_rule(arguments),
            wait_for=arguments.wait_for,
        )
    banker, player, tie = (stake_on(side, arguments) or 0 for side in Side)
    if not banker + player + tie:
        raise InputError("There is no bet. Give --banker, --player or --tie.")
    return Bets(banker, player, tie, rules)


def _as_text(totals: Totals, seed: int | None, stopped: Stopped | None) -> str:
    return report(totals_rows([totals], seed) | ({"Stopped by": stopped.value} if stopped else {}))


def _as_json(totals: Totals, seed: int | None, stopped: Stopped | None) -> str:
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
        "stopped": stopped.value if stopped else None,
    }
    return json.dumps(figures, indent=2)
