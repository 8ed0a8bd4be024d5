"""The shapes that a sheet may have. A recogniser gives its shape's readers, or none if it declines."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from ...core import Side
from .. import cells, names
from ..flags import Headings
from ..names import CARDS, HAND, SHOE, SHOES, STATUS, TOTALS, WINNER
from ..refusal import RefusalError
from ..words import END_OF_FILE, END_OF_SHOE, TIE_OR_END, Line
from . import arrangement, lines, roles, suspects, tallies
from .hand_rows import HandRows
from .reader import Reader
from .shoe_columns import ShoeColumns
from .shoe_lines import ShoeLines
from .table import Columns, Table, places_in

_ROWS_THAT_ARE_NO_SHOES = 5  # if each has the same two to four results


# Shapes with no hands in them


def a_table_of_shares(table: Table) -> bool:
    """Each side once with its count or share, or that again for each shoe."""
    if len(table.result_columns) != 1 or roles.of_the_sides(table):
        return False
    (at,) = table.result_columns
    sides = [side for cell in table.filled(at) if (side := table.words.side(cell)) is not None]
    if not tallies.name_each_side_in_turn(sides):
        return False
    columns = roles.with_places(table, {WINNER: [at]})
    taken = [*places_in(columns), *(each + 1 for each in table.tally_columns)]
    figures = [each for each in table.places if each not in taken and table.mostly(cells.is_figure, each)]
    figures = [each for each in figures if len(sides) <= len(Side) or roles.steps_of(table, each) != {1}]
    if any(names.is_a_count(table.name_at(each)) for each in figures) and HAND not in columns:
        return True
    unexplained = [each for each in figures if each > at and not _is_explained(table.name_at(each))]
    shoes = {cell for each in columns.get(SHOE, ()) for cell in table.filled(each)}
    is_no_accident = len(sides) <= len(Side) * max(len(shoes), sides.count(Side.TIE), 1)
    return is_no_accident and bool(unexplained) and HAND not in columns and not arrangement.columns_of(table)


def _is_explained(name: str) -> bool:
    return names.is_money(name) or bool(re.search("|".join(names.SIDES), name.lower()))


def a_table_of_counts(table: Table) -> bool:
    """A column for each side, with how often it won or what was bet on it. Totals have no column for ties."""
    columns = roles.of_the_sides(table)
    if set(columns) != set(TOTALS) or table.result_columns or table.shoe_columns:
        return False
    ties = [at for at in table.places if names.matches(table.name_at(at), "(ties?|t)(count|wins|total)?")]
    figures = [table.filled(columns[role][0]) for role in TOTALS]
    marks_the_winner = {cell for column in figures for cell in column} <= {"0", "1"}
    are_bets = len(table.body) >= 5 and all("0" in pair for pair in zip(*figures, strict=False))
    has_ties = any(table.mostly(cells.is_figure, at) for at in ties)
    is_a_row_a_shoe = any(len(set(table.filled(at))) == len(table.body) > 1 for at in table.with_role(SHOE))
    return not marks_the_winner and (are_bets or has_ties or is_a_row_a_shoe)


def lines_of_totals(table: Table) -> bool:
    """B38 P35 T7, for each shoe."""
    if table.names:
        return False
    spelled = [table.words.line(row.text).letters for row in table.body]
    could_be_runs = all(re.search("[0-9]", letters) for letters in spelled)
    if could_be_runs:
        return lines.are_tallies(spelled)
    has_a_figure_for_each = all(tallies.figures_in(row, table.words) for row in table.body)
    has_results = table.result_columns or table.shoe_columns
    return (has_a_figure_for_each and not has_results) or tallies.are_across(table.body, table.words)


def a_run_a_row(table: Table) -> bool:
    """No side wins twice running, and a column could say how many times it did."""
    if len(table.result_columns) != 1 or roles.of_the_sides(table):
        return False
    sides = list(map(table.words.side, table.filled(table.result_columns[0])))
    shoes = [len(set(table.filled(at))) for at in table.with_role(SHOE)]
    repeats = sum(old is new for old, new in pairwise(sides))
    if repeats >= max(shoes, default=1):  # one may come at each new shoe
        return False
    for at in table.places:
        name = table.name_at(at)
        lengths = [cells.number(cell) or 0 for cell in table.filled(at)]
        could_be_lengths = (
            len(lengths) == len(sides) and 1 < max(lengths) < 30 and 4 * lengths.count(1) > len(lengths)
        )
        fewest_rows = 4 if re.search("length|streak|run", name.lower()) else 25
        is_something_else = names.is_known(name) or names.is_money(name)
        if could_be_lengths and len(sides) >= fewest_rows and not is_something_else:
            return True
    return False


def formulas_that_may_part_the_shoes(table: Table) -> bool:
    """With no saved values, only its name can show that a column before the results does not number shoes."""
    for at in range(min(table.result_columns, default=0)):
        name = table.name_at(at)
        may_be_shoes = len(name) < 2 or suspects.SOUNDS_LIKE_A_SHOE.search(name)
        if may_be_shoes and not table.with_role(SHOE) and table.mostly(cells.UNSAVED.__eq__, at):
            return True
    return False


WITH_NO_HANDS: dict[Callable[[Table], bool], str] = {
    a_table_of_shares: "it is a table of each side's count or share, with no hands in it.",
    a_table_of_counts: "it has a figure for each side, such as its wins or its bet, but not the winners.",
    a_run_a_row: "each row seems to be a run, and not a hand. Write a shoe a line instead, as in B3 P1 T1.",
    lines_of_totals: "each line has a figure for each side, such as its wins, but not the hands in order.",
}


# Shapes with hands in them


def a_hand_a_row_under_a_header(table: Table) -> Iterator[Reader]:
    """It must have a column that is named for the winner, or both sides' cards or totals."""
    if not table.names:
        return
    columns = roles.of_the_sides(table)
    named = [at for at in table.with_role(WINNER) if at not in table.tally_columns]
    winners = [at for at in named if at in table.result_columns and at not in table.shoe_columns]
    if winners and columns:  # the cards or totals will check them
        winners += _taking_over_from(winners, table)
    elif not winners and not columns:
        winners = _the_only_results(table) or [at for at in named if cells.UNSAVED in table.filled(at)]
    if winners:
        columns[WINNER] = sorted([*winners, *(at for at in named if not table.filled(at))])
    if columns:
        yield from _with_and_without_suspects(table, roles.with_places(table, columns))


def _taking_over_from(winners: list[int], table: Table) -> list[int]:
    """Other columns that have results only where those have none, as when a key is renamed."""
    others = [at for at in table.result_columns if not names.is_beside_the_hand(table.name_at(at))]
    return [at for at in others if at not in winners and table.take_turns([*winners, at])]


def _the_only_results(table: Table) -> list[int]:
    """Where no column is named for the winner, one column of results will do, unless its name warns off."""
    is_one_object = table.sheet.keys and len(table.body) == 1
    not_advice = [at for at in table.result_columns if not names.is_advice(table.name_at(at))]
    if table.sheet.is_json and len(not_advice) == 1 and not_advice == table.with_role(SHOE):
        return [] if is_one_object else not_advice  # a list that is called the shoe
    if len(table.result_columns) != 1 or table.shoe_columns or is_one_object:
        return []
    if any(table.filled(at) for at in table.with_role(WINNER) if at not in table.tally_columns):
        return []
    name = table.name_at(table.result_columns[0])
    is_a_side = table.words.is_result(name) and not table.sheet.keys
    is_a_place = names.has_role(name, names.TABLE)
    if names.is_beside_the_hand(name) or is_a_side or is_a_place or table.says_how_bets_ended():
        return []
    return table.result_columns


def _with_and_without_suspects(table: Table, columns: Columns) -> Iterator[Reader]:
    """There are two readings if a column with no known name seems to part the shoes, or give their order."""
    suspected = suspects.with_suspects(table, columns)
    if suspected != columns:
        yield HandRows(table, suspected, is_a_guess=True)
    yield HandRows(table, columns)


def a_hand_a_row_with_no_header(table: Table) -> Iterator[Reader]:
    """It must have only a winner, totals or six cards, perhaps after shoe and hand numbers."""
    if not table.names and not _fill_shoes(table) and (columns := arrangement.columns_of(table)):
        yield HandRows(table, columns)


def a_shoe_a_line(table: Table) -> Iterator[Reader]:
    """Most lines must have several results, or there must be end marks."""
    if table.names or _is_under_a_header_with_bets(table):
        return
    if _fill_shoes(table) and not _are_narrow_columns(table):
        yield from _unless_growing(ShoeLines(table))


def _is_under_a_header_with_bets(table: Table) -> bool:
    """Such a header may fail to line up, and still warn that not all of each line is results."""
    found = table.words.split(table.heading[-1].text) if table.heading else []
    others = [word for word in found if not names.is_advice(word)]
    names_columns = any(names.has_role(word, WINNER) or names.has_role(word, SHOE) for word in others)
    unknown = [word for word in others if not names.is_known(word)]
    return names_columns and len(others) < len(found) and len(unknown) <= len(found) // 3


def _fill_shoes(table: Table) -> bool:
    """Whether most lines have several results and no figures, or some have end marks and none a figure."""
    has_names = lines.have_names(table)
    found = [lines.line_of(row, table, has_names=has_names) for row in table.body]
    plain = [line for line in found if not any(map(cells.is_figure, line.strange))]
    are_numbered = any(cells.is_figure(line.label.strip()) for line in found)
    if len(plain) == len(found) and not are_numbered and any(map(_has_an_end_mark, found)):
        return True
    return 2 * sum(map(_has_several_results, plain)) >= len(found) > 0


def _has_an_end_mark(line: Line) -> bool:
    return not line.strange and any(mark in line.letters for mark in (TIE_OR_END, END_OF_SHOE, END_OF_FILE))


def _has_several_results(line: Line) -> bool:
    is_a_run = any(map(str.isdigit, line.letters))
    has_a_slip = any(re.search("(?i)[bpt]{3}", word) for word in line.strange)
    return line.hands > 1 or is_a_run or has_a_slip


def _are_narrow_columns(table: Table) -> bool:
    """Many rows that each have the same few results are a hand a row, with a bet or two."""
    columns = table.result_columns
    full = [row for row in table.body if all(table.words.is_result(row.cell(at)) for at in columns)]
    is_even = len(full) >= max(_ROWS_THAT_ARE_NO_SHOES, 0.7 * len(table.body))
    return 2 <= len(columns) <= 4 and is_even


def _unless_growing(reader: ShoeLines) -> Iterator[Reader]:
    if not lines.are_growing(reader.first_lines):
        yield reader


def a_shoe_a_row_under_a_header(table: Table) -> Iterator[Reader]:
    """It must have a column of whole shoes, or columns that are numbered as hands."""
    if not table.names:
        return
    for places in _columns_of_whole_shoes(table):
        columns = roles.with_places(table, {WINNER: places})
        read = {role: columns[role] for role in (WINNER, STATUS) if role in columns}
        yield from _unless_growing(ShoeLines(table, read))


def _columns_of_whole_shoes(table: Table) -> list[list[int]]:
    """Each set of columns that could be a row's shoe. One with no sure name must have no rival."""
    if numbered := table.numbered_columns():
        return [] if _could_be_columns(table, numbered) else [numbered]
    found = [at for at in table.shoe_columns if not names.is_beside_the_hand(table.name_at(at))]
    if named := [at for at in found if at in table.with_role(WINNER)]:
        return [named] if table.take_turns(named) else [[at] for at in named]
    has_named_hands = any(at in table.result_columns for at in table.with_role(WINNER))
    if has_named_hands or CARDS[0] in roles.of_the_sides(table) or _named_for_shoes(table):
        return []
    return [found] if found and table.take_turns(found) else []


def _could_be_columns(table: Table, numbered: list[int]) -> bool:
    """Bare numbers could head shoes as well as hands. Shoes are long, and few."""
    are_bare = table.name_at(numbered[0]).isdecimal()
    is_tall = len(table.body) > 2 * len(numbered) and len(numbered) < 20
    return _are_narrow_columns(table) or (are_bare and (is_tall or bool(table.with_role(HAND))))


def a_shoe_a_column(table: Table) -> Iterator[Reader]:
    """Its columns must be headed Shoe 1, Shoe 2 and so on, or 1, 2 and so on beside the hands' numbers."""
    if named := _named_for_shoes(table):
        yield ShoeColumns(table, {SHOES: named})


def _named_for_shoes(table: Table) -> list[int]:
    numbered = table.numbered_columns()
    if numbered and table.name_at(numbered[0]).isdecimal() and table.with_role(HAND):
        return numbered
    holding = {*table.result_columns, *table.shoe_columns}
    named = [at for at, name in enumerate(table.names) if names.NUMBERED_SHOE.fullmatch(name)]
    return named if len(holding) > 1 and holding.issubset(named) else []


WITH_HANDS = (
    a_hand_a_row_under_a_header,
    a_hand_a_row_with_no_header,
    a_shoe_a_line,
    a_shoe_a_row_under_a_header,
    a_shoe_a_column,
)


def as_given(table: Table, given: Headings) -> Reader:
    """The reader of the columns that --columns names."""
    columns: Columns = {}
    for role, typed in given.items():
        for name in typed:
            found = table.called(name)
            if len(found) != 1:
                raise RefusalError(f'no one column is called "{name}". {table.listed()}', has_results=False)
            if found[0] in places_in(columns):
                raise RefusalError(f'column "{name}" is named twice, and can have only one role.')
            columns.setdefault(role, []).extend(found)
    if SHOES in columns:
        return ShoeColumns(table, columns)
    winners = columns.get(WINNER, [])
    if winners and (winners[0] in table.shoe_columns or winners == table.numbered_columns()):
        return ShoeLines(table, columns, given=True)
    return HandRows(table, columns, given=True)
