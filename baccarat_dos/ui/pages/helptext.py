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
_FAIR_COMMISSION_FROM = MINIMUM_COMMISSION * 100 // COMMISSION_PERCENT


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


def _bet_table(rules: HouseRules) -> str:
    commission = f"(at least {MINIMUM_COMMISSION} cents)"
    width = len(rules.span(Side.PLAYER, " to "))
    gap = " " if width < 19 else "\n" + " " * (width + 14)
    pays = {
        Side.PLAYER: "even money",
        Side.BANKER: f"even money, less {COMMISSION_PERCENT}%{gap}{commission}",
        Side.TIE: f"{TIE_ODDS} to 1",
    }
    return "\n".join(
        f"  {f'^{side.label}^':<11}{rules.span(side, ' to '):<{width}}   pays {text}"
        for side, text in pays.items()
    )


def _small_bets(rules: HouseRules) -> str:
    start = f"never less than {MINIMUM_COMMISSION} cents,"
    if rules.minimum >= _FAIR_COMMISSION_FROM:
        return f"{start} which makes no difference at this table."
    least = Bets(rules.minimum, rules=rules)
    stake, winnings = short_dollars(rules.minimum), dollars(least.result(Side.BANKER))
    return (
        f"{start} so a winning {stake} bet brings in only {winnings}, and\n"
        f"the best bet on the table becomes a poor one, with an edge of ^{house_edge(least):.2%}^."
    )


def _edge_table(rules: HouseRules) -> str:
    fair = max(_FAIR_COMMISSION_FROM, rules.minimum)
    stakes = [
        stake for stake in (fair, *range(4 * DOLLAR, 0, -DOLLAR)) if rules.minimum <= stake <= rules.maximum
    ]
    rows = [
        *(
            (
                "Banker"
                if stake == fair == rules.minimum
                else f"Banker, {short_dollars(stake)}{' or more' * (stake == fair)}",
                Side.BANKER,
                stake,
            )
            for stake in stakes
        ),
        ("Player", Side.PLAYER, rules.minimum),
        ("Tie", Side.TIE, rules.minimum),
    ]
    edges = [house_edge(Bets().with_bet(side, stake, rules)) for _, side, stake in rows]
    return "\n".join(
        f"{label:<20}{WAYS[side] / ALL_WAYS:>8.2%}^{edge:>12.2%}  "
        f"{'■' * round(_EDGE_BAR_CELLS * edge / max(edges))}^"
        for (label, side, _), edge in zip(rows, edges, strict=True)
    )


@cache
def help_pages(rules: HouseRules) -> list[HelpText]:
    figures = {
        "limit": short_dollars(rules.maximum),
        "bet_table": _bet_table(rules),
        "small_bets": _small_bets(rules),
        "key_lists": KEY_LISTS,
        "player_draws_to": max(filter(player_draws, _OPENING_SCORES)),
        "banker_table": _banker_table(),
        "edge_table": _edge_table(rules),
        "best_bet": " ".join(map(str, BEST_BET.units)),
        "thirty_one": " ".join(map(str, ThirtyOne.units)),
    }
    pages = []
    for path in sorted(asset("help").glob("[0-9]*.txt")):
        title, *lines = path.read_text(encoding="utf-8").format_map(figures).splitlines()
        pages.append(HelpText(title, lines))
    return pages
