"""The `compare` command."""

import json
from argparse import Namespace
from dataclasses import replace
from random import Random

from ..analysis.showdown import Showdown, Standing, Terms
from ..core import Side
from ..core.table import HANDS_AT_A_TIME
from ..reports.inks import ON_PAPER
from ..reports.showdown import draw_showdown
from ..textmode.screen import Screen
from ..textmode.widgets import PAGE
from . import console
from .arguments import Parser, amount
from .betting_options import add_betting_options, limit_rule, side_and_unit
from .dealing_options import add_seed

_MOST_SITTINGS = 100_000
_MOST_HANDS_A_SITTING = 10_000


def add_options(parser: Parser) -> None:
    for name, most, default, what in (
        ("--sittings", _MOST_SITTINGS, Terms.sittings, "sittings to play"),
        ("--hands", _MOST_HANDS_A_SITTING, Terms.hands, "hands in a sitting"),
    ):
        parser.add_argument(
            name, type=amount(1, most), default=default, metavar="N", help=f"{what} (default: {default})"
        )
    add_betting_options(parser, (Side.BANKER, Side.PLAYER), "the unit in dollars")
    add_seed(parser)


def run(arguments: Namespace, interruption: console.Interruption) -> int:
    terms = Terms(at_limit=limit_rule(arguments), sittings=arguments.sittings, hands=arguments.hands)
    if arguments.banker is not None or arguments.player is not None:
        side, unit = side_and_unit(arguments)
        terms = replace(terms, side=side, unit=unit)
    showdown = Showdown(Random(arguments.seed), terms)
    with console.Progress(terms.sittings, "sittings") as progress:
        while not showdown.finished and not (showdown.played and interruption()):
            showdown.play(HANDS_AT_A_TIME)
            progress.update(showdown.played)
    if interruption():
        console.warn(f"Interrupted after {showdown.played:,} of {terms.sittings:,} sittings.")
    console.show((_as_json if arguments.json else _as_text)(showdown, arguments.seed))
    return interruption.status


def _as_text(showdown: Showdown, seed: int) -> str:
    screen = Screen()
    draw_showdown(screen, ON_PAPER, showdown, showdown.standings())
    return "\n".join([*screen.lines()[: PAGE.height], f"Seed {seed}"])


def _as_json(showdown: Showdown, seed: int) -> str:
    terms = showdown.terms
    figures = {
        "seed": seed,
        "sittings": showdown.played,
        "hands_per_sitting": terms.hands,
        "side": terms.side.name.lower(),
        "unit_cents": terms.unit,
        "at_limit": terms.at_limit.value,
        "systems": [_figures(standing) for standing in showdown.standings()],
    }
    return json.dumps(figures, indent=2)


def _figures(standing: Standing) -> dict[str, object]:
    return {
        "system": standing.system.value if standing.system else "flat",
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
    }
