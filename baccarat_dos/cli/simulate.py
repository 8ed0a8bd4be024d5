"""The `simulate` command."""

import json
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from ..core import AtLimit, Bets, Card, InputError, Side, SideRule, Stops, SystemBet, Table, Totals
from ..core.ledger import Stopped, broke_below
from ..core.messages import counted
from ..core.programs import AnySystem, AnySystemBet, Program, ProgramBet
from ..core.shoe import stacked_shoe
from ..core.summary import summary, totals_rows
from ..core.systems import FLAT
from ..core.table import HANDS_AT_A_TIME, MOST_HANDS
from ..files.handlog import HandLog, open_log
from ..files.writing import LogFile
from . import console, on_demand
from .engines import fast_engine
from .lab import BettingOptions, add_betting_options, add_dealing_options
from .options import STANDARD_OUTPUT, SYSTEM_NAMES, Parser, add_shoe, amount, file_name, system_named

if TYPE_CHECKING:
    from ..analysis.fast.engine import FastSitting
    from ..recorded.recording import Recording
    from .simulate_luck import LuckReport


@dataclass(frozen=True, kw_only=True)
class SimulateOptions(BettingOptions):
    system: AnySystem | None = None
    shoe: tuple[Card, ...] = ()
    log: Path | str | None = None  # a file, or STANDARD_OUTPUT


class _PlainSitting:
    """One wager played on and on at a table. `FastSitting` is the fast engine's."""

    def __init__(self, table: Table, wager: Bets | AnySystemBet, stops: Stops) -> None:
        table.place(wager)
        table.seat.stops = stops
        self._table = table

    @property
    def hands(self) -> int:
        return self._table.seat.ledger.hands

    @property
    def stopped(self) -> Stopped | None:
        return self._table.seat.ledger.stopped

    @property
    def totals(self) -> Totals:
        return self._table.totals

    def play(self, most: int) -> None:
        self._table.play_within_shoe(min(most, HANDS_AT_A_TIME))


def add_options(parser: Parser) -> None:
    parser.add("--hands", amount(1, MOST_HANDS), "N", "how many hands to deal")
    parser.add(
        "--system",
        system_named,
        "NAME",
        f"the system to play: {SYSTEM_NAMES}; --banker or --player sets its side and unit",
    )
    add_betting_options(parser, list(Side), "bet D dollars")
    add_shoe(parser)
    parser.add(
        "--log",
        _file_or_output,
        "FILE",
        "write a CSV row for each hand to a new file, or - for standard output",
    )
    add_dealing_options(parser)


def _file_or_output(text: str) -> Path | str:
    return text if text == STANDARD_OUTPUT else file_name(text)


def run(options: SimulateOptions, interruption: console.Interruption) -> int:
    wager = _wager(options)
    if options.shoe and options.recorded:
        raise InputError("Give --shoe or --recorded, not both.")
    systems = [] if isinstance(wager, Bets) else [wager]
    recording = options.read_recording(interruption, systems)
    wanted = options.hands_wanted(recording)
    stacked = stacked_shoe(options.shoe)
    engine = fast_engine(
        options, wanted, interruption, obstacle="--log" if options.log else "", systems=systems
    )
    file = LogFile(options.log) if isinstance(options.log, Path) else console.PipedLog()
    with (
        open_log(file, console.warn) if options.log else nullcontext() as log,
        console.Progress(wanted, "hands") as progress,
    ):
        sitting: FastSitting | _PlainSitting
        if engine:
            sitting = engine.sitting(stacked, wager, options.rules, options.stops)
        else:
            sitting = _PlainSitting(_table(options, recording, log), wager, options.stops)
        while sitting.hands < wanted and not (sitting.stopped or interruption() or file.fault):
            sitting.play(wanted - sitting.hands)
            progress.update(sitting.hands)

    totals = sitting.totals
    stopped = sitting.stopped
    if totals.profit < broke_below(options.stops.bankroll, options.rules):
        stopped = Stopped.BANKROLL
    elif not stopped and totals.hands == wanted:
        stopped = Stopped.HANDS if wanted == options.hands else Stopped.RECORDING
    stacked_hands = len(stacked.winners)
    if options.shoe and stacked_hands < totals.hands:
        console.warn(
            f"The --shoe file ran out after {counted(stacked_hands)}: "
            f"from hand {stacked_hands + 1}, the cards were shuffled ones."
        )
    if interruption():
        console.warn(f"Interrupted after {totals.hands:,} of {wanted:,} hands.")
    luck = None
    if recording and systems:
        luck = on_demand.simulate_luck.luck_report(
            recording,
            wager,
            hands=totals.hands if interruption() else wanted,
            profit=totals.profit,
            rules=options.rules,
            stops=options.stops,
            interrupted=interruption,
        )

    if options.json:
        text = _as_json(totals, options.seed_used, stopped, luck)
    else:
        text = _as_text(totals, options, stopped, luck, recording)
    if options.log == STANDARD_OUTPUT:
        console.aside(f"{text}\n")
    else:
        console.show(text)
    options.say_what_was_read(recording)
    return 1 if file.fault else interruption.status


def _table(options: SimulateOptions, recording: "Recording | None", log: HandLog | None) -> Table:
    return Table(
        Random(options.seed),
        options.shoe,
        rules=options.rules,
        on_batch=log.write if log else None,
        shoes=options.shoes(recording),
    )


def _wager(options: SimulateOptions) -> Bets | AnySystemBet:
    rules = options.rules
    if options.at_limit and not options.system:
        raise InputError("--at-limit only works with --system.")
    if options.system or options.side_rule is not SideRule.FIXED or options.wait_for:
        if options.tie is not None:
            raise InputError(
                "--tie cannot be used with --system, --side-rule or --wait-for, which bet on one side."
            )
        if isinstance(options.system, Program):
            return _program_bet(options.system, options)
        side, unit = options.side_and_unit(optional=bool(options.system and options.system.sides))
        at_limit = options.at_limit or AtLimit.RESTART
        return SystemBet(
            options.system or FLAT, side, unit, at_limit, rules, options.side_rule, options.wait_for
        )
    banker, player, tie = (options.stake_on(side) or 0 for side in Side)
    if not banker + player + tie:
        raise InputError("There is no bet. Give --banker, --player or --tie.")
    return Bets(banker, player, tie, rules)


def _program_bet(program: Program, options: SimulateOptions) -> ProgramBet:
    if options.at_limit or options.side_rule is not SideRule.FIXED or options.wait_for:
        raise InputError("--at-limit, --side-rule and --wait-for do not apply to a system in Python.")
    side, unit = options.side_and_unit(optional=program.side is not None)
    return ProgramBet(program, side, unit, options.rules)


def _as_text(
    totals: Totals,
    options: SimulateOptions,
    stopped: Stopped | None,
    luck: "LuckReport | None",
    recording: "Recording | None",
) -> str:
    rows = totals_rows([totals], options.seed_used)
    if stopped and (options.stops or recording or stopped is Stopped.STRATEGY):
        rows["Stopped by"] = stopped.value
    if not luck:
        return summary(rows)
    paragraphs = [summary(rows | luck.rows()), *luck.paragraphs()]
    return "\n".join(paragraphs)


def _as_json(totals: Totals, seed: int | None, stopped: Stopped | None, luck: "LuckReport | None") -> str:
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
    fair = luck.json_fields() if luck else {}
    return json.dumps(figures | fair, indent=2)
