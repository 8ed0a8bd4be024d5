"""The `simulate` command."""

import json
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import accumulate, pairwise, takewhile
from pathlib import Path
from random import Random
from textwrap import fill
from typing import TYPE_CHECKING

from ..analysis.luck import Luck, against_fair_shoes, oddities
from ..analysis.showdown import Terms
from ..analysis.summary import summary, totals_rows
from ..analysis.verdict import in_words
from ..core import AtLimit, Bets, Card, InputError, Side, SideRule, Stops, SystemBet, Table, Totals
from ..core.ledger import Stopped, Tally
from ..core.messages import counted
from ..core.shoe import stacked_shoe
from ..core.systems import FLAT, AnySystem
from ..core.table import HANDS_AT_A_TIME, MOST_HANDS
from ..files.handlog import open_log
from ..files.recorded.recording import Recording
from ..files.writing import LogFile
from . import console
from .engines import fast_engine
from .lab import BettingOptions, add_betting_options, add_dealing_options
from .options import STANDARD_OUTPUT, SYSTEM_NAMES, Parser, add_shoe, amount, file_name, system_named

if TYPE_CHECKING:
    from ..analysis.fast.engine import FastSitting


@dataclass(frozen=True, kw_only=True)
class Options(BettingOptions):
    system: AnySystem | None = None
    shoe: tuple[Card, ...] = ()
    log: Path | str | None = None  # a file, or STANDARD_OUTPUT


class _PlainSitting:
    def __init__(self, table: Table, wager: Bets | SystemBet, stops: Stops) -> None:
        table.place(wager)
        self.ledger = table.ledger
        self._table = table
        self._stops = stops

    def play(self, most: int) -> None:
        self._table.play_batch(min(most, HANDS_AT_A_TIME), self._stops)


def add_options(parser: Parser) -> None:
    parser.add("--hands", amount(1, MOST_HANDS), "N", "hands to deal")
    parser.add("--system", system_named, "NAME", f"{SYSTEM_NAMES}; --banker or --player is its side and unit")
    add_betting_options(parser, list(Side), "dollars")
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


def run(options: Options, interruption: console.Interruption) -> int:
    wager, rules, stops = _wager(options), options.rules, options.stops
    if options.shoe and options.recorded:
        raise InputError("Give --shoe or --recorded, not both.")
    systems = [wager] if isinstance(wager, SystemBet) else []
    recording = options.read_recording(interruption, systems)
    wanted = options.hands_wanted(recording)
    stacked = stacked_shoe(options.shoe)
    engine = fast_engine(options, wanted, interruption, logged=bool(options.log), systems=systems)
    file = LogFile(options.log) if isinstance(options.log, Path) else console.PipedLog()
    with (
        open_log(file, console.warn) if options.log else nullcontext() as log,
        console.Progress(wanted, "hands") as progress,
    ):
        if engine:
            sitting: FastSitting | _PlainSitting = engine.sitting(stacked, wager, rules, stops)
        else:
            shoes, write = options.shoes(recording), log.write if log else None
            table = Table(Random(options.seed), options.shoe, rules=rules, on_batch=write, shoes=shoes)
            sitting = _PlainSitting(table, wager, stops)
        tally = Tally()
        while tally.hands < wanted and not (tally.stopped or interruption() or file.fault):
            sitting.play(wanted - tally.hands)
            tally = sitting.ledger.tally
            progress.update(tally.hands)
    totals = sitting.ledger.totals()
    ran_out = Stopped.HANDS if wanted == options.hands else Stopped.RECORDING
    stopped = tally.stopped or (ran_out if totals.hands == wanted else None)
    if options.shoe and (from_file := len(stacked.winners)) < totals.hands:
        console.warn(
            f"The --shoe file ran out after {counted(from_file)}: "
            f"from hand {from_file + 1}, the cards were shuffled ones."
        )
    if interruption():
        console.warn(f"Interrupted after {totals.hands:,} of {wanted:,} hands.")
    luck = None
    if recording and systems:
        sizes = _sizes(recording, totals.hands if interruption() else wanted)
        luck = against_fair_shoes(
            [(wager, [totals.profit])], [sizes], Terms(rules=rules, stops=stops), interruption
        )
    if options.json:
        text = _as_json(totals, options.seed_used, stopped, luck)
    else:
        why = {"Stopped by": stopped.value} if stopped and (stops or recording) else {}
        if luck and (chance := luck.chances[0]) is not None:
            why |= {"Fair sets": f"{luck.sets:,}", "Doing as well": " in ".join(in_words(luck, chance))}
        text = summary(totals_rows([totals], options.seed_used) | why)
        for oddity in oddities(recording.shoes()) if recording and luck else ():
            text += f"\n{fill(oddity, 80)}"
    if options.log == STANDARD_OUTPUT:
        console.aside(f"{text}\n")
    else:
        console.show(text)
    options.say_what_was_read(recording)
    return 1 if file.fault else interruption.status


def _sizes(recording: Recording, hands: int) -> list[int]:
    """The shoes that so many of its hands fill."""
    ends = [0, *takewhile(hands.__gt__, accumulate(len(shoe.winners) for shoe in recording.shoes())), hands]
    return [end - start for start, end in pairwise(ends) if end]


def _wager(options: Options) -> Bets | SystemBet:
    rules = options.rules
    if options.at_limit and not options.system:
        raise InputError("--at-limit only works with --system.")
    if options.system or options.side_rule is not SideRule.FIXED or options.wait_for:
        if options.tie is not None:
            raise InputError(
                "--tie does not go with --system, --side-rule or --wait-for, which bet on one side."
            )
        side, unit = options.side_and_unit(optional=bool(getattr(options.system, "side", "")))
        at_limit = options.at_limit or AtLimit.RESTART
        return SystemBet(
            options.system or FLAT, side, unit, at_limit, rules, options.side_rule, options.wait_for
        )
    banker, player, tie = (options.stake_on(side) or 0 for side in Side)
    if not banker + player + tie:
        raise InputError("There is no bet. Give --banker, --player or --tie.")
    return Bets(banker, player, tie, rules)


def _as_json(totals: Totals, seed: int | None, stopped: Stopped | None, luck: Luck | None) -> str:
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
    fair = {"chance_as_good": luck.chances[0], "fair_sets": luck.sets} if luck else {}
    return json.dumps(figures | fair, indent=2)
