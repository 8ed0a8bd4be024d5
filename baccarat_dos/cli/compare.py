"""The `compare` command."""

import json
from argparse import Namespace
from dataclasses import replace
from random import Random

from ..core.showdown import Showdown, Standing, Terms
from ..textmode.screen import Screen
from ..ui.timing import HANDS_AT_A_TIME
from ..ui.views.showdown import draw_showdown
from ..ui.views.theme import COLOUR
from ..ui.views.widgets import PAGE
from . import console
from .arguments import limit_rule, side_and_unit


def compare(arguments: Namespace, interruption: console.Interruption) -> int:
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
    draw_showdown(screen, COLOUR, showdown, showdown.standings())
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
