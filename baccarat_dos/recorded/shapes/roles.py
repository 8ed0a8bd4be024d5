"""Which column holds what, by its name."""

import re
from itertools import pairwise, starmap

from .. import cells, names
from ..formats.sheet import MOST_COLUMNS
from ..names import CARDS, HAND, SHOE, STATUS, TABLE, TIME, TOTALS, WINNER
from .layout import Columns, Layout, places_in

_CARD_PLACES = [f"(card|c)?({place})(card)?" for place in ("1|1st|first", "2|2nd|second", "3|3rd|third")]
_TOTAL = "(final|hand)?(hands?|totals?|tot|scores?|points?|pts|values?|sum|count|[点點][数數]?)?"
_ALL_CARDS = "(final|hand)?(cards?|hands?|values?|牌)?"
_CLOCK = re.compile(r"\d:\d\d")


def may_name_results(name: str) -> bool:
    """Whether it could head the winner, or Player's cards or total."""
    players = _pattern_for(names.SIDES[0], "|".join([_CARD_PLACES[0], _TOTAL, _ALL_CARDS]))
    return bool(name) and (names.has_role(name, WINNER) or names.matches(name, players))


def are_named(layout: Layout) -> bool:
    """Whether the header has a sure name for who won, or for the cards or totals."""
    for at in layout.with_role(WINNER):
        if at in layout.result_columns or at in layout.shoe_columns:
            return True
    return bool(of_the_sides(layout))


def of_the_sides(layout: Layout) -> Columns:
    """The columns of both sides' cards, and of both their totals."""
    found: Columns = {}
    for side, cards, total in zip(names.SIDES, CARDS, TOTALS, strict=True):
        found[cards] = _single_cards(layout, side) or _all_cards(layout, side)
        found[total] = _only_one(layout, [at for at in _totals(layout, side) if at not in found[cards]])
    columns: Columns = {}
    for pair in (CARDS, TOTALS):
        if all(found[role] for role in pair):
            columns |= {role: found[role] for role in pair}
    return columns


def _pattern_for(side: str, what: str) -> str:
    """Matches names such as `player total`, `total player` and `p total`."""
    return f"({side})s?({what})|({what})({side})s?|{side[0]}({what})"


def _named_for(layout: Layout, side: str, what: str) -> list[int]:
    pattern = _pattern_for(side, what)
    return [at for at, name in enumerate(layout.names[:MOST_COLUMNS]) if names.matches(name, pattern)]


def _single_cards(layout: Layout, side: str) -> list[int]:
    first, second, third = (_only_one(layout, _named_for(layout, side, place)) for place in _CARD_PLACES)
    if not first or not second or not layout.mostly(_is_a_card, first[0]):
        return []
    return first + second + third


def _all_cards(layout: Layout, side: str) -> list[int]:
    def holds_cards(cell: str) -> bool:
        listed = cells.listed_cards(cell)
        return bool(listed) and all(_is_a_card(each) or cells.is_nothing(each) for each in listed)

    def is_no_total(cell: str) -> bool:
        return holds_cards(cell) and len(cell) > 1 and cells.number(cell.replace(",", " ")) is None

    found = []
    for at in _named_for(layout, side, _ALL_CARDS):
        counts_cards = layout.filled(at) and set(layout.filled(at)) <= {"2", "3"}
        says_cards = "card" in layout.name_at(at).lower() and not counts_cards
        is_yet_to_be_dealt = says_cards and not layout.filled(at) and not layout.result_columns
        if is_yet_to_be_dealt or layout.mostly(holds_cards if says_cards else is_no_total, at):
            found.append(at)
    return _only_one(layout, found)


def _totals(layout: Layout, side: str) -> list[int]:
    def is_a_total(cell: str) -> bool:
        return cells.total(cell) is not None

    found = [at for at in _named_for(layout, side, _TOTAL) if layout.mostly(is_a_total, at)]
    if len(layout.body) > 1:  # one figure alone is a tally's
        return [at for at in found if len(layout.filled(at)) > 1]
    return found


def _is_a_card(cell: str) -> bool:
    return cells.card(cell) is not None


def _only_one(layout: Layout, found: list[int]) -> list[int]:
    """Of columns whose names mean the same, the first if they hold the same too, and else none."""
    return found[:1] if all(layout.filled(at) == layout.filled(found[0]) for at in found) else []


def with_places(layout: Layout, columns: Columns) -> Columns:
    """Adds the columns whose names say where a hand belongs, or whether it counts. None gets two roles."""
    columns = dict(columns)
    for role, places in _named_places(layout).items():
        taken = places_in(columns)
        if free := [at for at in places if at not in taken]:
            columns[role] = free
    return columns


def _named_places(layout: Layout) -> Columns:
    times = {*layout.with_role(TIME), *(clocks(layout) if layout.names else ())}
    holding_results = {*layout.result_columns, *layout.shoe_columns}
    statuses = [at for at in layout.with_role(STATUS) if at not in holding_results]
    return {
        # A shoe or a table may be called B or P.
        SHOE: [at for at in layout.with_role(SHOE) if at not in layout.shoe_columns],
        TABLE: [at for at in layout.with_role(TABLE) if at not in layout.shoe_columns],
        HAND: _hand_numbers(layout),
        TIME: [at for at in sorted(times) if layout.filled(at)],
        STATUS: [at for at in statuses if not layout.is_of_bets(at)],
    }


def _hand_numbers(layout: Layout) -> list[int]:
    """The column that numbers hands, if any does. Of `game` and `round`, it is the one with more numbers."""
    named = layout.with_role(HAND)
    for at in layout.places:
        if names.matches(layout.name_at(at), "id|no") and steps_of(layout, at) in ({1}, {-1}):
            named.append(at)
    found = [at for at in named if layout.mostly(cells.is_figure, at)]
    return sorted(found, key=lambda at: -len(set(layout.filled(at))))[:1]


def steps_of(layout: Layout, at: int) -> set[int | None]:
    return set(starmap(cells.step, pairwise(layout.filled(at))))


def clocks(layout: Layout) -> list[int]:
    """The first column that has a time of day in most rows, if any has."""

    def is_a_clock(at: int) -> bool:
        filled = layout.filled(at)
        return 2 * len(filled) > len(layout.body) and all(map(_CLOCK.search, filled))

    return [at for at in layout.places if is_a_clock(at)][:1]
