"""The `compare` command."""

import json
from argparse import Namespace
from dataclasses import replace
from random import Random

from ..analysis.showdown import Showdown, Terms, shuffled_winners
from ..analysis.standings import Standing
from ..core import Side
from ..core.betting.systems import USUAL_SYSTEMS
from ..core.table import HANDS_AT_A_TIME
from ..files.handlog import LogFile
from ..files.recorded.recording import Recording
from ..files.sittingscsv import write_sittings
from ..reports.heading import page_count, short_name
from ..reports.inks import ON_PAPER
from ..reports.ruin import draw_ruin
from ..reports.showdown import draw_showdown
from ..textmode import cp437
from ..textmode.screen import Screen
from ..textmode.widgets import PAGE
from . import console
from .arguments import Parser, amount, file_name
from .betting_options import add_betting_options, limit_rule, side_and_unit, side_rule, stops_from
from .dealing_options import add_recorded, add_seed, recording_from
from .engines import add_engine_options, fast_engine
from .table_options import SYSTEM_NAMES, house_rules, systems_named

_MOST_SITTINGS = 100_000
_MOST_HANDS_A_SITTING = 10_000


def add_options(parser: Parser) -> None:
    add = parser.add_argument
    for name, most, default, what in (
        ("--sittings", _MOST_SITTINGS, Terms.sittings, "sittings to play"),
        ("--hands", _MOST_HANDS_A_SITTING, Terms.hands, "hands in a sitting"),
    ):
        add(name, type=amount(1, most), metavar="N", help=f"{what} (default: {default})")
    add("--systems", type=systems_named, default=USUAL_SYSTEMS, metavar="A,B", help=f"any of {SYSTEM_NAMES}")
    add_betting_options(parser, (Side.BANKER, Side.PLAYER), "the unit in dollars")
    add_seed(parser)
    add_recorded(parser)
    add_engine_options(parser)
    add("--csv", type=file_name, metavar="FILE", help="write a row for each system and sitting to a new file")


def run(arguments: Namespace, interruption: console.Interruption) -> int:
    terms = _terms(arguments)
    recording = recording_from(arguments, interruption)
    seed = None if recording else arguments.seed
    if recording:
        terms = _on_recorded_shoes(terms, recording, arguments)
    work = terms.sittings * terms.hands * (3 + len(terms.systems)) // 4
    if engine := fast_engine(arguments, work, interruption):
        showdown = engine.showdown(terms)
    else:
        showdown = Showdown(recording.shoes() if recording else shuffled_winners(Random(seed)), terms)
    sheet = LogFile(arguments.csv, "sheet") if arguments.csv else None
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
    console.show(_as_json(showdown, seed, arguments.hands) if arguments.json else _as_text(showdown, seed))
    return 1 if sheet and sheet.fault else interruption.status


def _terms(arguments: Namespace) -> Terms:
    rules = house_rules(arguments)
    chosen = arguments.banker is not None or arguments.player is not None
    return Terms(
        *(side_and_unit(arguments) if chosen else (Terms.side, rules.minimum)),
        at_limit=limit_rule(arguments),
        sittings=arguments.sittings or Terms.sittings,
        hands=arguments.hands or Terms.hands,
        rules=rules,
        systems=arguments.systems,
        side_rule=side_rule(arguments),
        wait_for=arguments.wait_for,
        stops=stops_from(arguments),
    )


def _on_recorded_shoes(terms: Terms, recording: Recording, arguments: Namespace) -> Terms:
    sittings = min(arguments.sittings or recording.shoe_count, recording.shoe_count)
    return replace(
        terms, sittings=sittings, hands=arguments.hands or 1 + max(map(len, recording.shoes())), recorded=True
    )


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
