"""What a showdown played, as the heading of its figures."""

from ..core.bets import RULES_OF_1986
from ..core.messages import counted
from ..core.money import short_dollars
from ..core.programs import Program, where_it_bets
from .showdown import Terms


def main_terms(terms: Terms, sittings: int) -> list[str]:
    """Its spellings, from the fullest to the shortest."""
    what = _sittings(terms, sittings)
    places = set(map(where_it_bets, terms.bets))
    where = places.pop() if len(places) == 1 else "on each one's side"
    with_the_unit = f"{what}, {short_dollars(terms.unit)} unit {where}"
    shorter = [with_the_unit, f"{what}, {where}"]
    if all(isinstance(system, Program) for system in terms.systems):  # which meet the limit in their own way
        return shorter
    with_the_limit = f"{with_the_unit}, {terms.at_limit.label}"
    return [f"{with_the_limit} at the limit", with_the_limit, *shorter]


def _sittings(terms: Terms, sittings: int) -> str:
    if terms.recorded:
        return counted(sittings, "recorded shoe")
    length = "one shoe" if terms.whole_shoes else counted(terms.hands)
    return f"{counted(sittings, 'sitting')} of {length}"


def further_terms(terms: Terms) -> str:
    """What goes beyond 1986, if anything does."""
    stops = {
        "bankroll": terms.stops.bankroll,
        "stop-win": terms.stops.stop_win,
        "stop-loss": terms.stops.stop_loss,
    }
    phrases = [f"{short_dollars(cents)} {name}" for name, cents in stops.items() if cents]
    if terms.rules != RULES_OF_1986:
        phrases.append(f"{terms.rules.span(terms.side)} table")
    if terms.wait_for:
        phrases.append(f"a wait for {terms.wait_for} lost in a row")
    return f"With {', '.join(phrases)}" if phrases else ""
