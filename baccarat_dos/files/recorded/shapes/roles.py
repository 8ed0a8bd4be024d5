"""Which column holds what: by its name, or, where that says nothing, by what it looks like."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby, pairwise, starmap

from ....core import Side
from .. import cells, names
from ..formats.sheet import MOST_COLUMNS
from ..names import CARDS, HAND, SHOE, STATUS, TABLE, TIME, TOTALS, WINNER
from ..refusal import RefusalError
from ..words import TRANSLATIONS
from .table import Columns, Table

_CARD_PLACES = [f"(card|c)?({place})(card)?" for place in ("1|1st|first", "2|2nd|second", "3|3rd|third")]
_TOTAL = "(final|hand)?(hands?|totals?|tot|scores?|points?|pts|values?|sum|count|[点點][数數]?)?"
_ALL_CARDS = "(final|hand)?(cards?|hands?|values?|牌)?"
SOUNDS_LIKE_A_SHOE = re.compile("shoe|sabot|boot|deck|pack", re.IGNORECASE)
_CLOCK = re.compile(r"\d:\d\d")
_DATE_OR_EPOCH = re.compile(r"\d{4}-\d\d-\d\d|\d{10}")
_COUNTS_SOMETHING_ELSE = re.compile(
    r"bank|player|tie|streak|run|step|level|count|wins|loss|lost|total|score|seat|left|remain|row|col"
)


def may_name_results(name: str) -> bool:
    """Whether it could head the winner, or Player's cards or total."""
    players = _pattern_for(names.SIDES[0], "|".join([_CARD_PLACES[0], _TOTAL, _ALL_CARDS]))
    return bool(name) and (names.has_role(name, WINNER) or names.matches(name, players))


def are_named(table: Table) -> bool:
    """Whether the header has a sure name for who won, or for the cards or totals."""
    winners = [at for at in table.with_role(WINNER) if at not in table.tally_columns]
    if any(at in table.result_columns or at in table.shoe_columns for at in winners):
        return True
    if any(
        table.mostly(lambda cell: cell == cells.UNSAVED or cell.lower() in TRANSLATIONS, at) for at in winners
    ):
        return True
    try:
        return bool(of_the_sides(table))
    except RefusalError:  # two of them are alike
        return not any(name.lower() in ("b", "p") for name in table.names)


def of_the_sides(table: Table) -> Columns:
    """The columns of both sides' cards, and of both their totals."""
    found: Columns = {}
    for side, cards, total in zip(names.SIDES, CARDS, TOTALS, strict=True):
        found[cards] = _single_cards(table, side) or _all_cards(table, side)
        found[total] = _only_one([at for at in _totals(table, side) if at not in found[cards]])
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
    first, second, third = (_named_for(table, side, place) for place in _CARD_PLACES)
    if not second or not any(table.mostly(_is_a_card, at) for at in first):
        return []
    return [*_only_one(first), *_only_one(second), *_only_one(third)]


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
    return _only_one(found)


def _totals(table: Table, side: str) -> list[int]:
    def is_a_total(cell: str) -> bool:
        return cells.total(cell) is not None

    found = [at for at in _named_for(table, side, _TOTAL) if table.mostly(is_a_total, at)]
    is_far_too_short = [at for at in found if len(table.filled(at)) == 1 < len(table.body)]
    return [at for at in found if at not in is_far_too_short]


def _is_a_card(cell: str) -> bool:
    return cells.card(cell) is not None


def _only_one(found: list[int]) -> list[int]:
    if found[1:]:
        raise RefusalError(f"columns {found[0] + 1} and {found[1] + 1} are alike. Rename one, or remove it.")
    return found


def with_places(table: Table, columns: Columns) -> Columns:
    """Adds the columns whose names say where a hand belongs, or whether it counts. None gets two roles."""
    columns = dict(columns)

    def give(role: str, places: Iterable[int]) -> None:
        taken = {at for found in columns.values() for at in found}
        if free := [at for at in places if at not in taken and at not in table.tally_columns]:
            columns[role] = free

    holding_results = {*table.result_columns, *table.shoe_columns}
    for role in (SHOE, TABLE):  # tables may be called B and P
        give(role, [at for at in table.with_role(role) if at not in table.shoe_columns])
    give(HAND, _hand_numbers(table))
    clocks = _clocks(table) if table.names else []
    give(TIME, [at for at in sorted({*table.with_role(TIME), *clocks}) if table.filled(at)])
    give(
        STATUS,
        [at for at in table.with_role(STATUS) if at not in holding_results and not table.is_of_bets(at)],
    )
    for role in (SHOE, TABLE, HAND):
        if role in columns:
            columns[role] = columns[role] + _successors(table, columns, role)
    if SHOE in columns and not _has_formulas(table, columns[SHOE]):  # then these are not needed
        columns = {
            role: places
            for role, places in columns.items()
            if role not in (HAND, TIME) or not _has_formulas(table, places)
        }
    if SHOE in columns and HAND in columns and TABLE not in columns and _are_interleaved(table, columns):
        columns[TABLE] = columns.pop(SHOE)
    return columns


def _has_formulas(table: Table, places: list[int]) -> bool:
    return any(cells.UNSAVED in table.filled(at) for at in places)


def _successors(table: Table, columns: Columns, role: str) -> list[int]:
    """The columns that take over where a role's own stop, as when a program renames a key."""
    places = columns[role]
    filled = [
        place
        for place, row in enumerate(table.body)
        if any(not cells.is_nothing(row.cell(at)) for at in places)
    ]
    if not filled or filled[-1] == len(table.body) - 1:
        return []
    before = table.body[: filled[-1] + 1]
    after = table.body[filled[-1] + 1 :]
    form = cells.form_of(before[-1].cell(places[0]))
    taken = {at for found in columns.values() for at in found}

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
    return set(starmap(cells.step, pairwise(table.filled(at))))


def _clocks(table: Table) -> list[int]:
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


def with_suspects(table: Table, columns: Columns) -> Columns:
    """Adds the columns with no known name that look as if they say where a hand belongs."""
    columns = dict(columns)
    if HAND not in columns and SHOE in columns and _never_repeats(table, columns[SHOE][0]):
        columns[HAND] = columns.pop(SHOE)
    for role, is_suspect in ((TABLE, _may_be_tables), (SHOE, _may_be_shoes), (HAND, _may_be_hands)):
        free = _free_places(table, columns)
        if role not in columns and (found := [at for at in free if is_suspect(table, at, columns)]):
            columns[role] = [max(found, key=lambda at: _changes_in(table.filled(at)))]
    if TIME not in columns:
        free = _free_places(table, columns)
        dated = [at for at in free if table.mostly(_DATE_OR_EPOCH.match, at) and 0 not in steps_of(table, at)]
        if found := [at for at in _clocks(table) if at in free] or dated:
            columns[TIME] = found[:1]
    return columns


def _never_repeats(table: Table, at: int) -> bool:
    """Whether it would make many shoes of one hand each."""
    filled = table.filled(at)
    return len(filled) == len(table.body) >= 4 and _changes_in(filled) == len(filled)


def _free_places(table: Table, columns: Columns) -> list[int]:
    taken = {at for found in columns.values() for at in found}
    free = [at for at in table.places if at not in taken and not names.is_money(table.name_at(at))]
    return [at for at in free if not _COUNTS_SOMETHING_ELSE.search(table.name_at(at).lower())]


def _changes_in(filled: list[str]) -> int:
    """Of two columns that suit a role, the one that tells more rows apart."""
    return len(list(groupby(filled)))


def _numbers_in(table: Table, at: int) -> list[int]:
    """A column's whole numbers, if nearly every row has one."""
    numbers = [number for cell in table.filled(at) if (number := cells.number(cell)) is not None]
    return numbers if 3 * len(numbers) >= 2 * len(table.body) else []


def _may_be_tables(table: Table, at: int, columns: Columns) -> bool:
    return "table" in table.name_at(at).lower() and 1 < len(set(table.filled(at))) <= len(table.body) / 2


def _may_be_shoes(table: Table, at: int, columns: Columns) -> bool:
    """It keeps each value for a run of rows, and then goes on to the next."""
    times = Counter(table.filled(at))
    filled = [cell for cell in table.filled(at) if times[cell] > 1 or cells.is_figure(cell)]  # not remarks
    runs = _changes_in(filled)
    if not 1 < runs <= len(filled) / 2 or runs != len(set(filled)):
        return False
    if SOUNDS_LIKE_A_SHOE.search(table.name_at(at)):
        return True
    steps = {new - old for old, new in pairwise(_numbers_in(table, at))}
    return steps in ({0, 1}, {0, -1})


def _may_be_hands(table: Table, at: int, columns: Columns) -> bool:
    """It counts up or down by one, and starts again at 0 or 1, but not as a streak does."""
    numbers = _numbers_in(table, at)
    pairs = list(pairwise(numbers))
    ups = sum(new == old + 1 for old, new in pairs)
    downs = sum(new == old - 1 for old, new in pairs)
    counts_down = downs > ups
    if counts_down:
        pairs = [(new, old) for old, new in pairs]
    restarts = [new for old, new in pairs if new <= old]
    if 2 * max(ups, downs) <= len(pairs) or any(new > 2 for new in restarts):  # the first hand may be void
        return False
    parts_shoes = restarts and SHOE not in columns
    gives_the_order = counts_down and TIME not in columns
    return bool(parts_shoes or gives_the_order) and not _counts_streaks(table, at, columns)


def _counts_streaks(table: Table, at: int, columns: Columns) -> bool:
    winner = columns.get(WINNER, [at])[0]
    marked = [(table.words.side(row.cell(winner)), row.cell(at)) for row in table.body]
    wins = [(side, cell) for side, cell in marked if side not in (None, Side.TIE)]
    changes = [cell for (old, _), (new, cell) in pairwise(wins) if new != old]
    return len(changes) > 1 and set(changes) == {"1"}
