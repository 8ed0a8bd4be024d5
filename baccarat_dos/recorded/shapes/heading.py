"""Where a sheet's results start, and which of the rows above them is the header."""

import re
from collections.abc import Iterator

from .. import names
from ..flags import Headings
from ..formats.sheet import Row, Sheet
from ..words import OF_A_BET, Words, is_mostly_results
from . import roles, tallies, titles
from .layout import Layout, names_a_shoe

_MOST_ROWS = 40  # above the results


def layout_of(sheet: Sheet, words: Words, given: Headings) -> Layout:
    """A header has the names that are `given`, or a known name for the results, or else only lines up."""
    if sheet.keys:
        return Layout(sheet, words)
    typed = [sheet.less_its_name(name) for found in given.values() for name in found]
    typed = [name for name in typed if not name.isdecimal()]
    loose = _under_the_last_title(sheet, words)
    for layout in _under_named_rows(sheet, words, typed):
        if typed and all(map(layout.called, typed)):
            return layout
        if not typed and _lines_up(layout) and roles.are_named(layout) and not _is_outdone(layout, loose):
            return layout
    return loose


def _under_the_last_title(sheet: Sheet, words: Words) -> Layout:
    """That title is the header too, if it could be one."""
    count = _count_titles(sheet, words)
    while count and names_a_shoe(sheet.sample[count - 1], words):  # the body starts with that
        count -= 1
    for place, row in reversed(list(enumerate(sheet.sample[:count]))):
        layout = Layout(sheet, words, place + 1, has_header=True)
        if not titles.is_in_doubt(row, layout) and _lines_up(layout) and _is_a_loose_header(layout):
            return layout
        if not row.looks_like_a_remark:
            break
    return Layout(sheet, words, count)


def _is_outdone(named: Layout, loose: Layout) -> bool:
    """A title such as "Results" is no header if a wider one, or one of bets, stands below it."""
    is_wider = len(loose.names) > len(named.names)
    return len(loose.heading) > len(named.heading) and (is_wider or any(map(names.is_advice, loose.names)))


def _count_titles(sheet: Sheet, words: Words, *, above_a_header: bool = False) -> int:
    """How many rows come before the first that may hold results. Above a header, one tally may too."""
    end_of_tally = 0
    for place, row in enumerate(sheet.sample[:_MOST_ROWS]):
        below = titles.rows_below(row, sheet)
        if row.looks_like_a_remark:
            if not sheet.is_split_at_spaces and _is_a_hand_with_a_note(row, below, words):
                return place
        elif place < end_of_tally or row.damage or titles.may_be_a_title(row, below, words):
            continue
        elif above_a_header and not end_of_tally and (block := tallies.block_at(row, iter(below), words)):
            end_of_tally = place + len(block.rows)
        else:
            return place
    return min(len(sheet.sample), _MOST_ROWS)


def _is_a_hand_with_a_note(row: Row, below: list[Row], words: Words) -> bool:
    """Such as `#lucky,P`. In `# 2,P` the hand is commented out."""
    has_a_note = any(map(str.isalpha, row.cells[0]))
    return has_a_note and any(map(words.is_result, row.cells)) and titles.is_like_the_hands(row, below, words)


def _under_named_rows(sheet: Sheet, words: Words, typed: list[str]) -> Iterator[Layout]:
    """The layout under each upper row that has such a name, the lowest first."""
    first_results = _count_titles(sheet, words, above_a_header=True)
    upper_rows = sheet.sample[: first_results + 1]  # a header such as P,B,Winner looks like results
    for place, row in reversed(list(enumerate(upper_rows))):
        is_a_repeat = any(map(row.repeats, upper_rows[:place]))
        if not row.damage and not is_a_repeat and _has_a_name(row, words, typed):
            yield Layout(sheet, words, place + 1, has_header=True)


def _has_a_name(row: Row, words: Words, typed: list[str]) -> bool:
    """Whether it has one of the names that were typed, or if none was, one for the results."""
    if typed:
        return not set(map(names.key_of, row.filled)).isdisjoint(map(names.key_of, typed))
    sides = [side for side in map(words.side, row.cells) if side is not None]
    if len(set(sides)) < len(sides):  # a header may name each side, but only once
        return False
    how_a_bet_ended = OF_A_BET if sides else set()  # in B,Win the second cell is no name
    return any(roles.may_name_results(cell) for cell in row.filled if cell.lower() not in how_a_bet_ended)


def _lines_up(layout: Layout) -> bool:
    """Whether the header could name the body's columns, rather than be a title above whole shoes."""
    if any(map(is_mostly_results, layout.names)):
        return False
    width = len(layout.names)

    def holds_results(cell: str) -> bool:
        return layout.words.is_result(cell) or bool(cell[2:] and layout.words.spell(cell))

    with_results = [row for row in layout.body if any(map(holds_results, row.cells))]
    overflowing = [row for row in with_results if holds_results(row.cell(width))]
    if overflowing and 2 * len(overflowing) >= len(with_results):
        return False
    return _lines_up_at_spaces(layout, with_results) if layout.sheet.is_split_at_spaces else True


def _lines_up_at_spaces(layout: Layout, with_results: list[Row]) -> bool:
    """A title falls into words too, so each word must head a column, and not all of them results."""
    width = len(layout.names)
    widths = [row.width for row in layout.body]
    ends_with_notes = re.search("note|comment|remark", layout.names[-1].lower())
    fits_one = any(row.width == width for row in with_results or layout.body)  # and not just another title
    fits = fits_one and 2 * sum(each <= width for each in widths) > len(widths)
    results = sum(at in layout.result_columns for at in range(width))
    are_all_results = results == width > 1 or results == width - 1 > 2  # but perhaps for an end mark
    is_told_apart = all(map(names.is_known, layout.names)) or any(map(names.is_advice, layout.names))
    return bool(fits or ends_with_notes) and (is_told_apart or not are_all_results)


def _is_a_loose_header(layout: Layout) -> bool:
    """With no known name for the results, a row is a header if it gives a name to their column."""
    assert layout.header
    named = layout.header.filled
    is_spaced = layout.sheet.is_split_at_spaces
    if not layout.body or (layout.header.looks_like_a_remark and (is_spaced or named[0] != "#")):
        return False
    overflowing = [row for row in layout.body if row.cell(len(layout.names))]
    if 2 * len(overflowing) >= len(layout.body) and not any(map(names.is_known, named[1:])):
        return False
    if len(named) > 1 and not is_spaced:
        return max(len(row.cells) for row in layout.body) >= len(layout.names)
    # One cell, or words with spaces between them, could be a title. An empty line below makes it one.
    is_set_apart = layout.sheet.sample[len(layout.heading)].is_after_a_gap
    if is_set_apart and not all(map(names.is_known, named)):
        return False
    holds_shoes = layout.shoe_columns and not any(map(names.heads_results, named[1:]))
    return not holds_shoes
