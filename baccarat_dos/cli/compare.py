"""The `compare` command."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from ..analysis.showdown import Showdown, Terms
from ..analysis.showdown_report import draw_ruin, draw_showdown, page_count, short_name
from ..analysis.standings import Standing
from ..core import Side
from ..core.systems import USUAL_SYSTEMS, AnySystem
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
    systems: tuple[AnySystem, ...] = USUAL_SYSTEMS
    csv: Path | None = None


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
    terms, seed = _terms(options), options.seed_used
    if recording := options.read_recording(interruption):
        terms = _on_recorded_shoes(terms, recording, options)
    work = terms.sittings * terms.hands * (3 + len(terms.systems)) // 4
    engine = fast_engine(options, work, interruption)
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
    console.show(_as_json(showdown, seed, options.hands) if options.json else _as_text(showdown, seed))
    return 1 if sheet and sheet.fault else interruption.status


def _terms(options: Options) -> Terms:
    rules = options.rules
    chosen = options.banker is not None or options.player is not None
    return Terms(
        *(options.side_and_unit() if chosen else (Terms.side, rules.minimum)),
        at_limit=options.at_limit or Terms.at_limit,
        sittings=options.sittings or Terms.sittings,
        hands=options.hands or Terms.hands,
        rules=rules,
        systems=options.systems,
        side_rule=options.side_rule,
        wait_for=options.wait_for,
        stops=options.stops,
    )


def _on_recorded_shoes(terms: Terms, recording: Recording, options: Options) -> Terms:
    sittings = min(options.sittings or recording.shoe_count, recording.shoe_count)
    past_the_longest = 1 + max(len(shoe.winners) for shoe in recording.shoes())
    return replace(terms, sittings=sittings, hands=options.hands or past_the_longest, recorded=True)


def _as_text(showdown: Showdown, seed: int | None) -> str:
    lines, standings = [], showdown.standings()
    for draw in (draw_showdown, draw_ruin) if showdown.terms.stops else (draw_showdown,):
        for page in range(page_count(len(standings))):
            draw(screen := Screen(), ON_PAPER, showdown, standings, page)
            lines += screen.lines()[: PAGE.height]
    for standing in standings:
        if (shown := cp437.decode(cp437.encode(short_name(standing.label)))) != standing.label:
            lines.append(f"{shown} is {standing.label}")
    return "\n".join(lines if seed is None else [*lines, f"Seed {seed}"])


def _as_json(showdown: Showdown, seed: int | None, hands_asked: int | None) -> str:
    terms = showdown.terms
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
        "systems": [_figures(standing) for standing in showdown.standings()],
    }
    return json.dumps(figures, indent=2)


def _figures(standing: Standing) -> dict[str, object]:
    return {
        "system": standing.name,
        "share_ahead": standing.ahead,
        "share_ahead_error": standing.ahead_error,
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
        "share_reaching_goal": standing.reaching_goal,
        "share_reaching_goal_error": standing.reaching_goal_error,
        "share_at_stop_loss": standing.at_stop_loss,
        "share_at_stop_loss_error": standing.at_stop_loss_error,
        "median_hands": standing.typical_hands,
        "bankroll_95_cents": standing.bankroll_95,
        "bankroll_99_cents": standing.bankroll_99,
    }
