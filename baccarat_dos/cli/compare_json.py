"""What `compare --json` prints."""

import json
import re

from ..analysis.conclusions import Report
from ..analysis.findings import AgainstFairShoes, Ceiling, Finding, Ranking, Verdict
from ..analysis.standings import Standing
from ..analysis.wording import in_full
from ..core.programs import AnySystemBet


def as_json(report: Report, seed: int | None, hands_asked: int | None) -> str:
    terms = report.terms
    luck = report.luck
    ceiling = report.the(Ceiling)
    chances = luck.chances if luck else [None] * len(report.standings)
    entrants = zip(report.standings, terms.bets, chances, strict=True)
    figures = {
        "seed": seed,
        "sittings": report.sittings,
        "hands_per_sitting": hands_asked if terms.whole_shoes else terms.hands,
        "whole_shoes": terms.whole_shoes,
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
        "supposed_bankroll_cents": None if terms.stops.bankroll else report.bankroll,
        "ceiling": ceiling.share if ceiling else None,
        "hands_to_finish": report.length.hands if report.length else None,
        "too_few_sittings": report.standings[0].too_few,
        "fair_sets": luck.sets if luck else None,
        "verdict": " ".join(map(in_full, report.findings)),
        "findings": list(map(_finding, report.findings)),
        "systems": [_figures(*entrant, report) for entrant in entrants],
    }
    return json.dumps(figures, indent=2)


def _finding(finding: Finding) -> dict[str, object]:
    return {
        "finding": re.sub("(?<=.)([A-Z])", r"_\1", type(finding).__name__).lower(),
        "systems": [name.value for name in finding.who],
        "shares": getattr(finding, "shares", None),
        "beyond_luck": _is_beyond_luck(finding),
        "text": in_full(finding),
    }


def _is_beyond_luck(finding: Finding) -> bool | None:
    """None for a finding that compares nothing."""
    if isinstance(finding, Ranking):
        return finding.is_beyond_luck
    if isinstance(finding, AgainstFairShoes):
        return finding.verdict is Verdict.BEYOND_LUCK
    return None


def _figures(
    standing: Standing, bet: AnySystemBet, chance: float | None, report: Report
) -> dict[str, object]:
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
        "exact_edge": standing.exact_edge,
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
        "share_out_of_hands": standing.out_of_hands,
        "share_leaving": standing.leaving,
        "median_left_when_ruined_cents": report.money_left(standing),
        "minimum_commission_cents": standing.surcharge,
    }
