"""The shapes that a sheet may have. A recogniser gives its shape's readers, or none if it declines."""

import re
from collections.abc import Iterator

from .. import cells, names
from ..flags import Headings
from ..names import CARDS, HAND, SHOE, SHOES, STATUS, TABLE, WINNER
from ..refusal import RefusalError
from ..words import END_OF_FILE, END_OF_SHOE, TIE_OR_END, SpelledLine
from . import arrangement, lines, roles, suspects
from .hand_rows import HandRows
from .layout import Columns, Layout, places_in
from .reader import Reader
from .shoe_columns import ShoeColumns
from .shoe_lines import ShoeLines

_ROWS_THAT_ARE_NO_SHOES = 5  # if each has the same two to four results


def a_hand_a_row_under_a_header(layout: Layout) -> Iterator[Reader]:
    """It must have a column that is named for the winner, or both sides' cards or totals."""
    if not layout.names:
        return
    columns = roles.of_the_sides(layout)
    named = layout.with_role(WINNER)
    winners = [at for at in named if at in layout.result_columns and at not in layout.shoe_columns]
    if winners:  # a key that first comes late in a JSON file has nothing in the first rows
        columns[WINNER] = sorted([*winners, *(at for at in named if not layout.filled(at))])
    if columns:
        _refuse_empty_columns(layout, [at for role in (SHOE, TABLE) for at in layout.with_role(role)])
        yield from _with_and_without_suspects(layout, roles.with_places(layout, columns))


def _refuse_empty_columns(layout: Layout, places: list[int]) -> None:
    """A workbook's formulas look empty if it has not saved their values."""
    for at in places:
        if layout.sheet.is_workbook and not layout.filled(at):
            advice = "If it has formulas, open it in a spreadsheet and save it."
            raise RefusalError(f"column {layout.to_type(at)} is empty. {advice}", can_name_columns=True)


def _with_and_without_suspects(layout: Layout, columns: Columns) -> Iterator[Reader]:
    """There are two readings if a column with no known name seems to part the shoes, or give their order."""
    suspected = suspects.with_suspects(layout, columns)
    if suspected != columns:
        yield HandRows(layout, suspected, is_a_guess=True)
    yield HandRows(layout, columns)


def a_hand_a_row_with_no_header(layout: Layout) -> Iterator[Reader]:
    """It must have only a winner, totals or six cards, perhaps after shoe and hand numbers."""
    if not layout.names and not _fill_shoes(layout) and (columns := arrangement.columns_of(layout)):
        yield HandRows(layout, columns)


def a_shoe_a_line(layout: Layout) -> Iterator[Reader]:
    """Most lines must have several results, or there must be end marks."""
    if layout.names or _is_under_a_header_with_bets(layout):
        return
    if _fill_shoes(layout) and not _are_narrow_columns(layout):
        yield from _unless_growing(ShoeLines(layout))


def _is_under_a_header_with_bets(layout: Layout) -> bool:
    """Such a header may fail to line up, and still warn that not all of each line is results."""
    found = layout.words.split(layout.heading[-1].text) if layout.heading else []
    others = [word for word in found if not names.is_advice(word)]
    names_columns = any(names.has_role(word, WINNER) or names.has_role(word, SHOE) for word in others)
    unknown = [word for word in others if not names.is_known(word)]
    return names_columns and len(others) < len(found) and len(unknown) <= len(found) // 3


def _fill_shoes(layout: Layout) -> bool:
    """Whether most lines have several results and no figures, or some have end marks and none a figure."""
    has_names = lines.have_names(layout)
    found = [lines.line_of(row, layout, has_names=has_names) for row in layout.body]
    plain = [line for line in found if not any(map(cells.is_figure, line.strange))]
    are_numbered = any(cells.is_figure(line.label.strip()) for line in found)
    if len(plain) == len(found) and not are_numbered and any(map(_has_an_end_mark, found)):
        return True
    return 2 * sum(map(_has_several_results, plain)) >= len(found) > 0


def _has_an_end_mark(line: SpelledLine) -> bool:
    return not line.strange and any(mark in line.letters for mark in (TIE_OR_END, END_OF_SHOE, END_OF_FILE))


def _has_several_results(line: SpelledLine) -> bool:
    is_a_run = any(map(str.isdigit, line.letters))
    has_a_slip = any(re.search("(?i)[bpt]{3}", word) for word in line.strange)
    return line.hands > 1 or is_a_run or has_a_slip


def _are_narrow_columns(layout: Layout) -> bool:
    """Many rows that each have the same few results are a hand a row, with a bet or two."""
    columns = layout.result_columns
    full = [row for row in layout.body if all(layout.words.is_result(row.cell(at)) for at in columns)]
    is_even = len(full) >= max(_ROWS_THAT_ARE_NO_SHOES, 0.7 * len(layout.body))
    return 2 <= len(columns) <= 4 and is_even


def _unless_growing(reader: ShoeLines) -> Iterator[Reader]:
    if not lines.are_growing(reader.first_lines):
        yield reader


def a_shoe_a_row_under_a_header(layout: Layout) -> Iterator[Reader]:
    """It must have a column of whole shoes with a known name, or columns that are numbered as hands."""
    if not layout.names:
        return
    for places in _columns_of_whole_shoes(layout):
        columns = roles.with_places(layout, {WINNER: places})
        read = {role: columns[role] for role in (WINNER, STATUS) if role in columns}
        yield from _unless_growing(ShoeLines(layout, read))


def _columns_of_whole_shoes(layout: Layout) -> list[list[int]]:
    """Each set of columns that could be a row's shoe."""
    if numbered := layout.numbered_columns():
        return [] if _could_be_columns(layout, numbered) else [numbered]
    named = [at for at in layout.shoe_columns if at in layout.with_role(WINNER)]
    has_hands = any(at in layout.result_columns for at in layout.with_role(WINNER))
    if not named and not has_hands and CARDS[0] not in roles.of_the_sides(layout):
        named = [at for at in layout.shoe_columns if at in layout.with_role(SHOES)]
    return [named] if named and layout.take_turns(named) else [[at] for at in named]


def _could_be_columns(layout: Layout, numbered: list[int]) -> bool:
    """Bare numbers could head shoes as well as hands. Shoes are long, and few."""
    are_bare = layout.name_at(numbered[0]).isdecimal()
    is_tall = len(layout.body) > 2 * len(numbered) and len(numbered) < 20
    return _are_narrow_columns(layout) or (are_bare and (is_tall or bool(layout.with_role(HAND))))


def a_shoe_a_column(layout: Layout) -> Iterator[Reader]:
    """Its columns must be headed Shoe 1, Shoe 2 and so on, or 1, 2 and so on beside the hands' numbers."""
    if named := _named_for_shoes(layout):
        yield ShoeColumns(layout, {SHOES: named})


def _named_for_shoes(layout: Layout) -> list[int]:
    numbered = layout.numbered_columns()
    if numbered and layout.name_at(numbered[0]).isdecimal() and layout.with_role(HAND):
        return numbered
    holding = {*layout.result_columns, *layout.shoe_columns}
    named = [at for at, name in enumerate(layout.names) if names.NUMBERED_SHOE.fullmatch(name)]
    return named if len(holding) > 1 and holding.issubset(named) else []


SHAPES = (
    a_hand_a_row_under_a_header,
    a_hand_a_row_with_no_header,
    a_shoe_a_line,
    a_shoe_a_row_under_a_header,
    a_shoe_a_column,
)


def as_given(layout: Layout, given: Headings) -> Reader:
    """The reader of the columns that --columns names."""
    columns: Columns = {}
    for role, typed in given.items():
        for name in typed:
            found = layout.called(name)
            if len(found) != 1:
                why = f'there must be exactly one column called "{name}".'
                raise RefusalError(why, layout.first_line, can_name_columns=True, has_results=False)
            if found[0] in places_in(columns):
                raise RefusalError(f'column "{name}" is named twice, and can have only one role.')
            columns.setdefault(role, []).extend(found)
    _refuse_empty_columns(layout, [at for role in (WINNER, SHOE, TABLE) for at in columns.get(role, ())[:1]])
    if SHOES in columns:
        return ShoeColumns(layout, columns)
    winners = columns.get(WINNER, [])
    if winners and (winners[0] in layout.shoe_columns or winners == layout.numbered_columns()):
        return ShoeLines(layout, columns)
    return HandRows(layout, columns, given=True)
