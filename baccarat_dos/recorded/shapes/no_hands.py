"""Sheets with no hands to read: the shapes that only look like hands, and what to say when no shape fits."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from ...core import Side
from .. import cells, names
from ..names import HAND, SHOE, TOTALS, WINNER
from ..refusal import RefusalError, unknown_words
from ..words import OF_A_BET
from . import arrangement, lines, roles, tallies
from .layout import Layout, places_in


def a_table_of_shares(layout: Layout) -> bool:
    """Each side once with its count or share, or that again for each shoe."""
    if len(layout.result_columns) != 1 or roles.of_the_sides(layout):
        return False
    (at,) = layout.result_columns
    sides = [side for cell in layout.filled(at) if (side := layout.words.side(cell)) is not None]
    if not tallies.name_each_side_in_turn(sides):
        return False
    columns = roles.with_places(layout, {WINNER: [at]})
    taken = places_in(columns)
    figures = [each for each in layout.places if each not in taken and layout.mostly(cells.is_figure, each)]
    figures = [each for each in figures if len(sides) <= len(Side) or roles.steps_of(layout, each) != {1}]
    if any(names.is_a_count(layout.name_at(each)) for each in figures) and HAND not in columns:
        return True
    unexplained = [each for each in figures if each > at and not _is_explained(layout.name_at(each))]
    shoes = {cell for each in columns.get(SHOE, ()) for cell in layout.filled(each)}
    is_no_accident = len(sides) <= len(Side) * max(len(shoes), sides.count(Side.TIE), 1)
    return is_no_accident and bool(unexplained) and HAND not in columns and not arrangement.columns_of(layout)


def _is_explained(name: str) -> bool:
    return names.is_money(name) or bool(re.search("|".join(names.SIDES), name.lower()))


def a_table_of_counts(layout: Layout) -> bool:
    """A column for each side, with how often it won or what was bet on it. Totals have no column for ties."""
    columns = roles.of_the_sides(layout)
    if set(columns) != set(TOTALS) or layout.result_columns or layout.shoe_columns:
        return False
    ties = [at for at in layout.places if names.matches(layout.name_at(at), "(ties?|t)(count|wins|total)?")]
    figures = [layout.filled(columns[role][0]) for role in TOTALS]
    marks_the_winner = {cell for column in figures for cell in column} <= {"0", "1"}
    are_bets = len(layout.body) >= 5 and all("0" in pair for pair in zip(*figures, strict=False))
    has_ties = any(layout.mostly(cells.is_figure, at) for at in ties)
    is_a_row_a_shoe = any(
        len(set(layout.filled(at))) == len(layout.body) > 1 for at in layout.with_role(SHOE)
    )
    return not marks_the_winner and (are_bets or has_ties or is_a_row_a_shoe)


def lines_of_totals(layout: Layout) -> bool:
    """B38 P35 T7, for each shoe."""
    if layout.names:
        return False
    spelled = [layout.words.line(row.text).letters for row in layout.body]
    could_be_runs = all(re.search("[0-9]", letters) for letters in spelled)
    if could_be_runs:
        return lines.are_tallies(spelled)
    has_a_figure_for_each = all(tallies.figures_in(row, layout.words) for row in layout.body)
    has_results = layout.result_columns or layout.shoe_columns
    return (has_a_figure_for_each and not has_results) or tallies.are_across(layout.body, layout.words)


def a_run_a_row(layout: Layout) -> bool:
    """No side wins twice running, and a column could say how many times it did."""
    if len(layout.result_columns) != 1 or roles.of_the_sides(layout):
        return False
    sides = list(map(layout.words.side, layout.filled(layout.result_columns[0])))
    shoes = [len(set(layout.filled(at))) for at in layout.with_role(SHOE)]
    repeats = sum(old is new for old, new in pairwise(sides))
    if repeats >= max(shoes, default=1):  # one may come at each new shoe
        return False
    for at in layout.places:
        name = layout.name_at(at)
        lengths = [cells.number(cell) or 0 for cell in layout.filled(at)]
        could_be_lengths = (
            len(lengths) == len(sides) and 1 < max(lengths) < 30 and 4 * lengths.count(1) > len(lengths)
        )
        fewest_rows = 4 if re.search("length|streak|run", name.lower()) else 25
        is_something_else = names.is_known(name) or names.is_money(name)
        if could_be_lengths and len(sides) >= fewest_rows and not is_something_else:
            return True
    return False


SHAPES: dict[Callable[[Layout], bool], str] = {
    a_table_of_shares: "it is a table of each side's count or share, with no hands in it.",
    a_table_of_counts: "it has a figure for each side, such as its wins or its bet, but not the winners.",
    a_run_a_row: "each row seems to be a run, not a hand. Write one shoe per line instead, as in B3 P1 T1.",
    lines_of_totals: "each line has a figure for each side, such as its wins, but not the hands in order.",
}


def refusal_of(layout: Layout) -> RefusalError:
    """For a sheet that no shape fits."""
    if not layout.body:
        return RefusalError("it has no results.", has_results=False)
    if _is_a_history(layout):
        return RefusalError(
            "most rows repeat the row before, and add one hand. Keep only each shoe's last row."
        )
    named = layout.with_role(WINNER)
    strange = _strange_words(layout)
    holding = [*layout.result_columns, *layout.shoe_columns]
    if strange and OF_A_BET.issuperset(map(str.lower, strange)):
        why = "it says whether bets won, but not which side did."
        strange.clear()
    elif strange:
        why = unknown_words(list(strange))
    elif holding and layout.names:
        why = "no column has a heading such as Winner, and no cards or totals show who won."
    else:
        why = "it is not clear who won." if holding else "it has no results, such as B, Player or tie."
    could_be_winners = [at for at in holding if not names.is_beside_the_hand(layout.name_at(at))]
    is_one_object = layout.sheet.keys and len(layout.body) == 1 and not layout.shoe_columns
    has_results = bool(could_be_winners or (named and strange)) and not is_one_object
    can_name_columns = bool(layout.names or holding or not strange or layout.body[0].cells[1:])
    return RefusalError(
        why, layout.first_line, strange=strange, can_name_columns=can_name_columns, has_results=has_results
    )


def _is_a_history(layout: Layout) -> bool:
    if layout.result_columns and layout.names:
        return False
    texts = [layout.filled(at) for at in layout.shoe_columns] or [[row.text for row in layout.body]]
    return all(lines.are_growing([layout.words.line(text).letters for text in each]) for each in texts)


def _strange_words(layout: Layout) -> Counter[str]:
    """The unknown words under a heading for the winner, or anywhere in a sheet with no header or results."""
    texts = [cell for at in layout.with_role(WINNER) for cell in layout.filled(at)]
    if not layout.names and not layout.result_columns and not layout.shoe_columns:
        texts = [row.text for row in layout.body]
    found = [word for text in texts for word in layout.words.split(text)]
    return Counter(word for word in found if word.lower() in OF_A_BET or layout.words.spell(word) is None)
