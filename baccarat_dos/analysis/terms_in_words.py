"""What a showdown played, as the heading of its figures."""

from ..core.bets import RULES_OF_1986
from ..core.messages import counted
from ..core.money import short_dollars
from ..core.programs import Program, where_it_bets
from .showdown import Terms


def main_terms(terms: Terms, sittings: int) -> list[str]:
    """Returns wordings of the main terms, longest first."""
    what = _sittings(terms, sittings)
    places = set(map(where_it_bets, terms.bets))
    where = places.pop() if len(places) == 1 else "on various sides"
    with_the_unit = f"{what}, {short_dollars(terms.unit)} unit {where}"
    shorter = [with_the_unit, f"{what}, {where}"]
    if _has_a_program(terms):
        return shorter
    with_the_limit = f"{with_the_unit}, {terms.at_limit.label}"
    return [f"{with_the_limit} at the limit", with_the_limit, *shorter]


def _sittings(terms: Terms, sittings: int) -> str:
    if terms.recorded:
        return counted(sittings, "recorded shoe")
    length = "one shoe" if terms.whole_shoes else counted(terms.hands)
    if terms.sittings == 1 and not terms.whole_shoes:
        return length
    return f"{counted(sittings, 'sitting')} of {length}"


def further_terms(terms: Terms) -> str:
    """Describes the stops, table limits and wait, or returns "" if none is set."""
    stops = {
        "bankroll": terms.stops.bankroll,
        "stop-win": terms.stops.stop_win,
        "stop-loss": terms.stops.stop_loss,
    }
    phrases = [f"{short_dollars(cents)} {name}" for name, cents in stops.items() if cents]
    if terms.rules != RULES_OF_1986:
        phrases.append(f"{terms.rules.span(terms.side)} table")
    losses = "1 loss" if terms.wait_for == 1 else f"{terms.wait_for} losses in a row"
    wait = [f"a wait for {losses}"] if terms.wait_for else []
    if not _has_a_program(terms):
        phrases += wait
    elif not all(isinstance(system, Program) for system in terms.systems):
        built_in_rules = " and ".join([f"{terms.at_limit.label} at the limit", *wait])
        phrases.append(f"{built_in_rules} (not for Python systems)")
    return f"With {', '.join(phrases)}" if phrases else ""


def _has_a_program(terms: Terms) -> bool:
    """A program ignores the terms' wait and their rule at the limit, so no heading may claim them for it."""
    return any(isinstance(system, Program) for system in terms.systems)
