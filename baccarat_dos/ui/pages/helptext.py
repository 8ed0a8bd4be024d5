"""The help pages. Their words are in assets/help, and their figures come from the rules."""

from functools import cache
from typing import NamedTuple

from ...core import Bets, HouseRules, Side
from ...core.betting.bets import COMMISSION_PERCENT, MINIMUM_COMMISSION, TIE_ODDS
from ...core.betting.odds import ALL_WAYS, WAYS, house_edge
from ...core.betting.progressions import BEST_BET, ThirtyOne
from ...core.dealing.rules import banker_draws, is_natural, player_draws
from ...core.money import DOLLAR, dollars, short_dollars
from ...resources import asset
from ..views.help import KEY_LISTS

_OPENING_SCORES = [score for score in range(10) if not is_natural(score)]
_EDGE_BAR_CELLS = 30


class HelpText(NamedTuple):
    """In `lines`, *this* is a key and ^this^ stands out."""

    title: str
    lines: list[str]


def _banker_table() -> str:
    def cell(score: int, third: int | None) -> str:
        return "^D^" if banker_draws(score, third) else "·"

    def row(score: int) -> str:
        against_thirds = "   ".join(cell(score, third) for third in range(10))
        return f"{score:>10}       │   {cell(score, None)}   │  {against_thirds}"

    return "\n".join(map(row, _OPENING_SCORES))


def _edge_table() -> str:
    rows = [
        ("Banker, $5 or more", Side.BANKER, 5),
        *((f"Banker, ${stake}", Side.BANKER, stake) for stake in (4, 3, 2, 1)),
        ("Player", Side.PLAYER, 1),
        ("Tie", Side.TIE, 1),
    ]
    edges = [house_edge(Bets().with_bet(side, stake * DOLLAR)) for _, side, stake in rows]
    return "\n".join(
        f"{label:<20}{WAYS[side] / ALL_WAYS:>8.2%}^{edge:>12.2%}  "
        f"{'■' * round(_EDGE_BAR_CELLS * edge / max(edges))}^"
        for (label, side, _), edge in zip(rows, edges, strict=True)
    )


@cache
def help_pages(rules: HouseRules) -> list[HelpText]:
    figures = {
        "minimum": short_dollars(rules.minimum),
        "limit": short_dollars(rules.maximum),
        "tie_limit": short_dollars(rules.tie_limit),
        "key_lists": KEY_LISTS,
        "tie_odds": TIE_ODDS,
        "percent": COMMISSION_PERCENT,
        "least": MINIMUM_COMMISSION,
        "one_dollar_win": dollars(Bets(banker=DOLLAR).result(Side.BANKER)),
        "one_dollar_edge": f"{house_edge(Bets(banker=DOLLAR)):.2%}",
        "player_draws_to": max(filter(player_draws, _OPENING_SCORES)),
        "banker_table": _banker_table(),
        "edge_table": _edge_table(),
        "best_bet": " ".join(map(str, BEST_BET.units)),
        "thirty_one": " ".join(map(str, ThirtyOne.units)),
    }
    pages = []
    for path in sorted(asset("help").glob("[0-9]*.txt")):
        title, *lines = path.read_text(encoding="utf-8").format_map(figures).splitlines()
        pages.append(HelpText(title, lines))
    return pages
