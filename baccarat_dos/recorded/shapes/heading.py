"""Where a sheet's results start, and which of the rows above them is the header."""

import re
from collections.abc import Iterator

from ...core import Side
from .. import names
from ..cells import is_figure
from ..flags import Headings
from ..formats.sheet import Row, Sheet
from ..words import OF_A_BET, Words
from . import roles, tallies
from .table import Table, names_a_shoe
from .titles import UpperRow, is_mostly_results

_MOST_ROWS = 40  # above the results
_ROWS_COMPARED = 30


def table_of(sheet: Sheet, words: Words, given: Headings) -> Table:
    """A header has the names that are `given`, or a sure name for the results, or else only lines up."""
    if sheet.keys:
        return Table(sheet, words)
    typed = [sheet.less_its_name(name) for found in given.values() for name in found]
    typed = [name for name in typed if not name.isdecimal()]
    loose = _under_the_last_title(sheet, words)
    for table in _under_named_rows(sheet, words, typed):
        if typed and all(map(table.called, typed)):
            return table
        if not typed and _lines_up(table) and roles.are_named(table) and not _is_outdone(table, loose):
            return table
    return loose


def _under_the_last_title(sheet: Sheet, words: Words) -> Table:
    """That title is the header too, if it could be one."""
    titles = _count_titles(sheet, words)
    while titles and names_a_shoe(sheet.sample[titles - 1], words):  # the body starts with that
        titles -= 1
    for place in reversed(range(titles)):
        table = Table(sheet, words, place + 1, has_header=True)
        if _lines_up(table) and _is_a_loose_header(table):
            return table
        if not sheet.sample[place].looks_like_a_remark:
            break
    return Table(sheet, words, titles)


def _is_outdone(named: Table, loose: Table) -> bool:
    """A title such as "Results" is no header if a better one stands below it."""
    if not loose.header or len(loose.heading) <= len(named.heading):
        return False
    knows_as_many = sum(map(names.is_known, loose.names)) >= sum(map(names.is_known, named.names))
    return knows_as_many or len(loose.names) > len(named.names)


def _count_titles(sheet: Sheet, words: Words, *, above_a_header: bool = False) -> int:
    """How many rows come before the first that may hold results. Above a header, so may a tally."""
    tallied: list[Side] = []
    for place, row in enumerate(sheet.sample[:_MOST_ROWS]):
        below = sheet.sample[place + 1 : place + 1 + _ROWS_COMPARED]
        upper = UpperRow(row, below, words, is_split_at_spaces=sheet.is_split_at_spaces)
        if row.looks_like_a_remark:
            could_be_a_note = (
                place > 0 and not sheet.is_split_at_spaces and not is_figure(row.cells[0].strip("# "))
            )
            if could_be_a_note and upper.is_like_the_hands():
                return place
        elif row.damage or names_a_shoe(row, words) or upper.is_a_title():
            continue
        elif not above_a_header:
            return place
        elif upper.may_have_results():
            sides = tallies.figures_in(row, words).keys()
            if not _is_part_of_a_tally(row, below, words) or not sides.isdisjoint(tallied):
                return place
            tallied += sides
    return min(len(sheet.sample), _MOST_ROWS)


def _is_part_of_a_tally(row: Row, below: list[Row], words: Words) -> bool:
    is_across = any(all(map(is_figure, each.filled)) for each in (row, *below[:1]))
    return is_across or (bool(tallies.figures_in(row, words)) and not is_figure(row.filled[0]))


def _under_named_rows(sheet: Sheet, words: Words, typed: list[str]) -> Iterator[Table]:
    """The table under each upper row that has such a name, the lowest first."""
    first_results = _count_titles(sheet, words, above_a_header=True)
    upper_rows = sheet.sample[: first_results + 1]  # a header such as P,B,Winner looks like results
    for place, row in reversed(list(enumerate(upper_rows))):
        is_a_repeat = any(map(row.repeats, upper_rows[:place]))
        if not row.damage and not is_a_repeat and _has_a_name(row, words, typed):
            yield Table(sheet, words, place + 1, has_header=True)


def _has_a_name(row: Row, words: Words, typed: list[str]) -> bool:
    """Whether it has one of the names that were typed, or if none was, one for the results."""
    if typed:
        return not set(map(names.key_of, row.filled)).isdisjoint(map(names.key_of, typed))
    sides = [side for side in map(words.side, row.cells) if side is not None]
    if len(set(sides)) < len(sides):  # a header may name each side, but only once
        return False
    how_a_bet_ended = OF_A_BET if sides else set()  # in B,Win the second cell is no name
    return any(roles.may_name_results(cell) for cell in row.filled if cell.lower() not in how_a_bet_ended)


def _lines_up(table: Table) -> bool:
    """Whether the header could name the body's columns, rather than be a title above whole shoes."""
    if any(map(is_mostly_results, table.names)):
        return False
    width = len(table.names)

    def holds_results(cell: str) -> bool:
        return table.words.is_result(cell) or bool(cell[2:] and table.words.spell(cell))

    with_results = [row for row in table.body if any(map(holds_results, row.cells))]
    overflowing = [row for row in with_results if holds_results(row.cell(width))]
    if overflowing and 2 * len(overflowing) >= len(with_results) and width not in table.tally_columns:
        return False
    return _lines_up_at_spaces(table, with_results) if table.sheet.is_split_at_spaces else True


def _lines_up_at_spaces(table: Table, with_results: list[Row]) -> bool:
    """A title falls into words too, so each word must head a column, and not all of them results."""
    width = len(table.names)
    widths = [row.width for row in table.body]
    ends_with_notes = re.search("note|comment|remark", table.names[-1].lower())
    fits_one = any(row.width == width for row in with_results or table.body)  # and not just another title
    fits = fits_one and 2 * sum(each <= width for each in widths) > len(widths)
    results = sum(at in table.result_columns for at in range(width))
    are_all_results = results == width > 1 or results == width - 1 > 2  # but perhaps for an end mark
    is_told_apart = all(map(names.is_known, table.names)) or any(map(names.is_advice, table.names))
    return bool(fits or ends_with_notes) and (is_told_apart or not are_all_results)


def _is_a_loose_header(table: Table) -> bool:
    """With no sure name for the results, it must come again below, or be about as wide as the rows."""
    assert table.header
    is_spaced = table.sheet.is_split_at_spaces
    named = table.header.filled
    if not table.body or (table.header.looks_like_a_remark and (is_spaced or named[0] != "#")):
        return False
    if table.result_columns and any(map(table.repeats_the_header, table.sheet.sample[len(table.heading) :])):
        return True
    overflowing = [row for row in table.body if row.cell(table.width)]
    if 2 * len(overflowing) >= len(table.body) and table.width not in table.tally_columns:
        return False
    if len(named) == 1:
        filled_columns = [at for at in table.places if table.filled(at)]
        is_over_one_column = len(filled_columns) == 1 or len(table.result_columns) == 1
        return names.is_known(named[0]) and is_over_one_column and not table.shoe_columns
    known = [name for name in named if names.is_known(name) or names.is_money(name)]
    widths = [len(row.cells) for row in table.body]
    if is_spaced:  # a title falls into words too
        sounds_like_one = 2 * len(known) >= len(named) or any(map(names.is_advice, named))
        winners = table.with_role(names.WINNER)
        if winners and not any(at in table.result_columns for at in winners):
            return False
        return bool(table.result_columns) and sounds_like_one and 2 * widths.count(table.width) > len(widths)
    if table.result_columns:
        return bool(known) or 2 * max(widths) > table.width
    return max(widths) >= table.width
