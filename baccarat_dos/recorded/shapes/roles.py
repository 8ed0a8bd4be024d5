"""Which column holds what, by its name."""

import re
from itertools import pairwise, starmap

from .. import cells, names
from ..formats.sheet import MOST_COLUMNS
from ..names import CARDS, HAND, SHOE, STATUS, TABLE, TIME, TOTALS, WINNER
from ..words import TRANSLATIONS
from .table import Columns, Table, places_in

_CARD_PLACES = [f"(card|c)?({place})(card)?" for place in ("1|1st|first", "2|2nd|second", "3|3rd|third")]
_TOTAL = "(final|hand)?(hands?|totals?|tot|scores?|points?|pts|values?|sum|count|[点點][数數]?)?"
_ALL_CARDS = "(final|hand)?(cards?|hands?|values?|牌)?"
_CLOCK = re.compile(r"\d:\d\d")


def may_name_results(name: str) -> bool:
    """Whether it could head the winner, or Player's cards or total."""
    players = _pattern_for(names.SIDES[0], "|".join([_CARD_PLACES[0], _TOTAL, _ALL_CARDS]))
    return bool(name) and (names.has_role(name, WINNER) or names.matches(name, players))


def are_named(table: Table) -> bool:
    """Whether the header has a sure name for who won, or for the cards or totals."""

    def stands_for_a_result(cell: str) -> bool:
        return cell == cells.UNSAVED or cell.lower() in TRANSLATIONS

    for at in table.with_role(WINNER):
        if at in table.result_columns or at in table.shoe_columns or table.mostly(stands_for_a_result, at):
            return True
    return bool(of_the_sides(table))


def of_the_sides(table: Table) -> Columns:
    """The columns of both sides' cards, and of both their totals."""
    found: Columns = {}
    for side, cards, total in zip(names.SIDES, CARDS, TOTALS, strict=True):
        found[cards] = _single_cards(table, side) or _all_cards(table, side)
        found[total] = _only_one(table, [at for at in _totals(table, side) if at not in found[cards]])
    columns: Columns = {}
    for pair in (CARDS, TOTALS):
        if all(found[role] for role in pair):
            columns |= {role: found[role] for role in pair}
    return columns


def _pattern_for(side: str, what: str) -> str:
    """Matches names such as `player total`, `total player` and `p total`."""
    return f"({side})s?({what})|({what})({side})s?|{side[0]}({what})"


def _named_for(table: Table, side: str, what: str) -> list[int]:
    pattern = _pattern_for(side, what)
    return [at for at, name in enumerate(table.names[:MOST_COLUMNS]) if names.matches(name, pattern)]


def _single_cards(table: Table, side: str) -> list[int]:
    first, second, third = (_only_one(table, _named_for(table, side, place)) for place in _CARD_PLACES)
    if not first or not second or not table.mostly(_is_a_card, first[0]):
        return []
    return first + second + third


def _all_cards(table: Table, side: str) -> list[int]:
    def holds_cards(cell: str) -> bool:
        listed = cells.listed_cards(cell)
        return bool(listed) and all(_is_a_card(each) or cells.is_nothing(each) for each in listed)

    def is_no_total(cell: str) -> bool:
        return holds_cards(cell) and len(cell) > 1 and cells.number(cell.replace(",", " ")) is None

    found = []
    for at in _named_for(table, side, _ALL_CARDS):
        counts_cards = table.filled(at) and set(table.filled(at)) <= {"2", "3"}
        says_cards = "card" in table.name_at(at).lower() and not counts_cards
        is_yet_to_be_dealt = says_cards and not table.filled(at) and not table.result_columns
        if is_yet_to_be_dealt or table.mostly(holds_cards if says_cards else is_no_total, at):
            found.append(at)
    return _only_one(table, found)


def _totals(table: Table, side: str) -> list[int]:
    def is_a_total(cell: str) -> bool:
        return cells.total(cell) is not None

    found = [at for at in _named_for(table, side, _TOTAL) if table.mostly(is_a_total, at)]
    if len(table.body) > 1:  # one figure alone is a tally's
        return [at for at in found if len(table.filled(at)) > 1]
    return found


def _is_a_card(cell: str) -> bool:
    return cells.card(cell) is not None


def _only_one(table: Table, found: list[int]) -> list[int]:
    """Of columns whose names mean the same, the first if they hold the same too, and else none."""
    return found[:1] if all(table.filled(at) == table.filled(found[0]) for at in found) else []


def with_places(table: Table, columns: Columns) -> Columns:
    """Adds the columns whose names say where a hand belongs, or whether it counts. None gets two roles."""
    columns = dict(columns)
    for role, places in _named_places(table).items():
        taken = {*table.tally_columns, *places_in(columns)}
        if free := [at for at in places if at not in taken]:
            columns[role] = free
    for role in columns.keys() & {SHOE, TABLE, HAND}:
        columns[role] = columns[role] + _successors(table, columns, role)
    if SHOE in columns and not _has_formulas(table, columns[SHOE]):
        for role in columns.keys() & {HAND, TIME}:  # which the shoes can then do without
            if _has_formulas(table, columns[role]):
                del columns[role]
    if SHOE in columns and HAND in columns and TABLE not in columns and _are_interleaved(table, columns):
        columns[TABLE] = columns.pop(SHOE)
    return columns


def _named_places(table: Table) -> Columns:
    times = {*table.with_role(TIME), *(clocks(table) if table.names else ())}
    holding_results = {*table.result_columns, *table.shoe_columns}
    statuses = [at for at in table.with_role(STATUS) if at not in holding_results]
    return {
        # A shoe or a table may be called B or P.
        SHOE: [at for at in table.with_role(SHOE) if at not in table.shoe_columns],
        TABLE: [at for at in table.with_role(TABLE) if at not in table.shoe_columns],
        HAND: _hand_numbers(table),
        TIME: [at for at in sorted(times) if table.filled(at)],
        STATUS: [at for at in statuses if not table.is_of_bets(at)],
    }


def _has_formulas(table: Table, places: list[int]) -> bool:
    return any(cells.UNSAVED in table.filled(at) for at in places)


def _successors(table: Table, columns: Columns, role: str) -> list[int]:
    """The columns that take over where a role's own stop, as when a program renames a key."""
    places = columns[role]
    before = list(table.body)
    after = []
    while before and all(cells.is_nothing(before[-1].cell(at)) for at in places):
        after.append(before.pop())
    if not before or not after:
        return []
    form = cells.form_of(before[-1].cell(places[0]))
    taken = places_in(columns)

    def takes_over(at: int) -> bool:
        is_new = all(cells.is_nothing(row.cell(at)) for row in before)
        is_alike = 2 * sum(cells.form_of(row.cell(at)) == form for row in after) > len(after)
        return is_new and is_alike and at not in taken and not names.is_money(table.name_at(at))

    return list(filter(takes_over, table.places))[:1]


def _hand_numbers(table: Table) -> list[int]:
    """The first column that numbers hands, if any does."""
    named = table.with_role(HAND)
    for at in table.places:
        if names.matches(table.name_at(at), "id|no") and steps_of(table, at) in ({1}, {-1}):
            named.append(at)
    found = [
        at for at in named if table.mostly(cells.is_figure, at) and not _numbers_groups_of_hands(table, at)
    ]
    return found[:1]


def _numbers_groups_of_hands(table: Table, at: int) -> bool:
    """A column such as `game` may keep one number for many rows, whose results differ."""
    places = [at, *table.with_role(TABLE), *table.with_role(SHOE)]
    pairs = [
        (old, new)
        for old, new in pairwise(table.body)
        if all(old.cell(each) == new.cell(each) for each in places)
    ]
    if 2 * len(pairs) < len(table.body):
        return False
    results = [each for each in table.result_columns if not names.is_beside_the_hand(table.name_at(each))]
    return not results or any(old.cell(results[0]) != new.cell(results[0]) for old, new in pairs)


def steps_of(table: Table, at: int) -> set[int | None]:
    filled = [row.cell(at) for row in table.unbroken_body if row.cell(at) not in ("", "null")]
    return set(starmap(cells.step, pairwise(filled)))


def clocks(table: Table) -> list[int]:
    """The first column that has a time of day in most rows, if any has."""

    def is_a_clock(at: int) -> bool:
        filled = table.filled(at)
        return 2 * len(filled) > len(table.body) and all(map(_CLOCK.search, filled))

    return [at for at in table.places if is_a_clock(at)][:1]


def _are_interleaved(table: Table, columns: Columns) -> bool:
    """Whether shoes that were left are taken up again at their next hand."""
    latest: dict[str, int] = {}
    previous = ""
    returns = 0
    for row in table.body:
        shoe = row.cell(columns[SHOE][0])
        number = cells.number(row.cell(columns[HAND][0]))
        if shoe and number is not None:
            if shoe != previous and shoe in latest and abs(number - latest[shoe]) == 1:
                returns += 1
            latest[shoe] = number
            previous = shoe
    return returns > 1
