"""The `compare` command."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from textwrap import wrap
from typing import NamedTuple

from ..analysis.luck import Luck, against_fair_shoes, oddities
from ..analysis.showdown import Showdown, Terms
from ..analysis.showdown_report import draw_ruin, draw_showdown, name_lines, page_count
from ..analysis.standings import Standing
from ..analysis.verdict import on_dealt_shoes, on_recorded_shoes, verdict_on
from ..core import Side, SystemBet
from ..core.systems import USUAL_SYSTEMS, NamedSystem
from ..core.table import HANDS_AT_A_TIME
from ..files.recorded.recording import Recording
from ..files.sittingscsv import write_sittings
from ..files.writing import LogFile
from ..textmode import cp437
from ..textmode.screen import Screen
from ..textmode.widgets import ON_PAPER, PAGE
from . import console
from .engines import fast_engine
from .lab import BettingOptions, add_betting_options, add_dealing_options
from .options import SYSTEM_NAMES, Parser, amount, file_name, systems_named

_MOST_SITTINGS = 100_000
_MOST_HANDS_A_SITTING = 10_000


@dataclass(frozen=True, kw_only=True)
class Options(BettingOptions):
    sittings: int | None = None
    systems: tuple[NamedSystem, ...] = USUAL_SYSTEMS
    csv: Path | None = None


class _Report(NamedTuple):
    showdown: Showdown
    standings: list[Standing]
    luck: Luck | None
    verdict: list[str]
    seed: int | None


def add_options(parser: Parser) -> None:
    parser.add("--sittings", amount(1, _MOST_SITTINGS), "N", f"sittings to play (default: {Terms.sittings})")
    parser.add(
        "--hands", amount(1, _MOST_HANDS_A_SITTING), "N", f"hands in a sitting (default: {Terms.hands})"
    )
    parser.add("--systems", systems_named, "A,B", f"any of {SYSTEM_NAMES}")
    add_betting_options(parser, (Side.BANKER, Side.PLAYER), "the unit in dollars")
    add_dealing_options(parser)
    parser.add("--csv", file_name, "FILE", "write a row for each system and sitting to a new file")


def run(options: Options, interruption: console.Interruption) -> int:
    terms = _terms(options)
    if recording := options.read_recording(interruption, terms.bets):
        terms = _on_recorded_shoes(terms, recording, options)
    # Dealing a hand costs about as much as three systems' bets on it, and `work` counts hands with one.
    work = terms.sittings * terms.hands * (3 + len(terms.systems)) // 4
    engine = fast_engine(options, work, interruption, systems=terms.bets)
    showdown = engine.showdown(terms) if engine else Showdown(options.shoes(recording), terms)
    sheet = LogFile(options.csv, "sheet") if options.csv else None
    with console.Progress(terms.sittings, "sittings") as progress:
        while not showdown.finished and not (showdown.played and interruption()):
            showdown.play(HANDS_AT_A_TIME)
            progress.update(showdown.played)
    if interruption():
        console.warn(f"Interrupted after {showdown.played:,} of {terms.sittings:,} sittings.")
    if sheet:
        write_sittings(sheet, ((each.name, each.sittings.rows()) for each in showdown.entrants))
        if sheet.fault:
            console.warn(f"{sheet.name} was cut short: {sheet.fault}.")
    standings = showdown.standings()
    luck = None
    if recording:
        sittings = [
            [min(len(shoe.winners), terms.hands)] for shoe in islice(recording.shoes(), showdown.played)
        ]
        profits = [(bet, each.results) for bet, each in zip(terms.bets, standings, strict=True)]
        luck = against_fair_shoes(profits, sittings, terms, interruption)
        verdict = [*on_recorded_shoes(standings, luck), *oddities(recording.shoes())]
    else:
        verdict = list(on_dealt_shoes(standings))
    report = _Report(showdown, standings, luck, verdict, options.seed_used)
    console.show(_as_json(report, options.hands) if options.json else _as_text(report))
    options.say_what_was_read(recording)
    return 1 if sheet and sheet.fault else interruption.status


def _terms(options: Options) -> Terms:
    return Terms(
        *options.side_and_unit(optional=True),
        at_limit=options.at_limit or Terms.at_limit,
        sittings=options.sittings or Terms.sittings,
        hands=options.hands or Terms.hands,
        rules=options.rules,
        systems=options.systems,
        side_rule=options.side_rule,
        wait_for=options.wait_for,
        stops=options.stops,
    )


def _on_recorded_shoes(terms: Terms, recording: Recording, options: Options) -> Terms:
    sittings = min(options.sittings or recording.shoe_count, recording.shoe_count)
    past_the_longest = 1 + max(len(shoe.winners) for shoe in recording.shoes())
    return replace(terms, sittings=sittings, hands=options.hands or past_the_longest, recorded=True)


def _as_text(report: _Report) -> str:
    showdown, standings, luck, verdict, seed = report
    lines = []
    sheets: list[Callable[..., None]] = [partial(draw_showdown, luck=luck), draw_ruin]
    for draw in sheets if showdown.terms.stops else sheets[:1]:
        for page in range(page_count(len(standings))):
            draw(screen := Screen(), ON_PAPER, showdown, standings, page)
            lines += screen.lines()[: PAGE.height]
    for standing in standings:
        shown = cp437.decode(cp437.encode("".join(name_lines(standing.label))))
        if shown not in (standing.label, standing.label.replace("@", "")):
            lines.append(f"{shown} is {standing.label}")
    lines += (line for each in verdict for line in wrap(each, PAGE.width, subsequent_indent="  "))
    return "\n".join(lines if seed is None else [*lines, f"Seed {seed}"])


def _as_json(report: _Report, hands_asked: int | None) -> str:
    showdown, standings, luck, verdict, seed = report
    terms = showdown.terms
    chances = luck.chances if luck else [None] * len(standings)
    figures = {
        "seed": seed,
        "sittings": showdown.played,
        "hands_per_sitting": hands_asked if terms.recorded else terms.hands,
        "side": terms.side.name.lower(),
        "unit_cents": terms.unit,
        "at_limit": terms.at_limit.value,
        "side_rule": terms.side_rule.value,
        "wait_for": terms.wait_for,
        "minimum_cents": terms.rules.minimum,
        "maximum_cents": terms.rules.maximum,
        "bankroll_cents": terms.stops.bankroll,
        "stop_win_cents": terms.stops.stop_win,
        "stop_loss_cents": terms.stops.stop_loss,
        "too_few_sittings": standings[0].too_few,
        "fair_sets": luck and luck.sets,
        "verdict": " ".join(verdict or verdict_on(standings, standings, luck, PAGE.width)),
        "systems": list(map(_figures, standings, terms.bets, chances)),
    }
    return json.dumps(figures, indent=2)


def _figures(standing: Standing, bet: SystemBet, chance: float | None) -> dict[str, object]:
    return {
        "system": standing.name,
        "side": bet.side_choice,
        "chance_as_good": chance,
        "share_ahead": standing.ahead,
        "share_ahead_error": standing.ahead_error,
        "share_ahead_interval": standing.interval(standing.ahead),
        "average_cents": standing.average,
        "average_error_cents": standing.average_error,
        "median_cents": standing.median,
        "best_cents": standing.best,
        "worst_cents": standing.worst,
        "biggest_bet_cents": standing.biggest_bet,
        "limit_hits": standing.limit_hits,
        "share_hitting_limit": standing.sittings_at_limit,
        "wagered_cents": standing.wagered,
        "loss_per_dollar": standing.loss_rate,
        "loss_per_dollar_error": standing.loss_rate_error,
        "house_edge": standing.house_edge,
        "share_ruined": standing.ruined,
        "share_ruined_error": standing.ruined_error,
        "share_ruined_interval": standing.interval(standing.ruined),
        "share_reaching_goal": standing.reaching_goal,
        "share_reaching_goal_error": standing.reaching_goal_error,
        "share_reaching_goal_interval": standing.interval(standing.reaching_goal),
        "share_at_stop_loss": standing.at_stop_loss,
        "share_at_stop_loss_error": standing.at_stop_loss_error,
        "share_at_stop_loss_interval": standing.interval(standing.at_stop_loss),
        "median_hands": standing.typical_hands,
        "bankroll_95_cents": standing.bankroll_95,
        "bankroll_99_cents": standing.bankroll_99,
    }
