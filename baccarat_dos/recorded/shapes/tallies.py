"""The forms of a tally: counts or shares of wins, which name the sides but are no hands."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core import Side
from ..cells import is_figure, number
from ..formats.sheet import Row
from ..words import Words, without_phrases

_TOKEN = re.compile(r"[0-9]+(?:[.,][0-9]+)?(?: ?%)?|[^\W\d_]+")
_TOTAL = re.compile(r"(grand |sub)?totals?\b|sum(mary)?\b|tally|hands\b|[合总總][计計]", re.IGNORECASE)
_FILLERS = {"total", "totals", "tally", "count", "wins", "win", "won", "hands", "hand", "of", "x", "summary"}
_LONGEST = 200  # characters in a tally's row

Figures = dict[Side, str]


def figures_in(row: Row, words: Words) -> Figures:
    """Each side's figure, if the row is only sides with figures: `Banker,38`, `3 Tie` or `B38 P35 T7`."""
    if len(row.text) > _LONGEST:
        return {}
    tokens = _TOKEN.findall(without_phrases(row.text))
    return _key_among(tokens, words) or _figures_among(tokens, words)


def _key_among(tokens: list[str], words: Words) -> Figures:
    """A key, such as B = Banker, is set out like a tally, with a word for its figure."""
    if len(tokens) != 2 or len(tokens[0]) == len(tokens[1]):
        return {}
    side = words.side(tokens[0])
    return {side: tokens[1]} if side is not None and side is words.side(tokens[1]) else {}


def _figures_among(tokens: list[str], words: Words) -> Figures:
    sides: list[Side] = []
    figures: Figures = {}
    leading = []  # the figures before any side
    for token in tokens:
        side = words.side(token)
        if side is not None and side not in sides:
            sides.append(side)
        elif is_figure(token) and sides:
            figures.setdefault(sides[-1], token)
        elif is_figure(token):
            leading.append(token)
        elif token.lower() not in _FILLERS and (sides or token.lower() != "shoe"):
            return {}
    if sum(map(is_figure, tokens)) > 3 * len(sides) + 1:  # a count, and a share or two
        return {}
    if len(sides) == 1 == len(leading) and not figures:
        return {sides[0]: leading[0]}
    return figures if len(figures) == len(sides) else {}


def is_a_total(row: Row) -> bool:
    """Whether it starts with a word such as Total."""
    return bool(_TOTAL.match(row.text))


def name_each_side_in_turn(sides: Sequence[Side]) -> bool:
    """Whether they come in twos or threes that each have Banker and Player once, as in a table of counts."""
    groups: list[set[Side]] = [set()]
    for side in sides:
        if side in groups[-1]:
            groups.append(set())
        groups[-1].add(side)
    return all(group >= {Side.BANKER, Side.PLAYER} for group in groups)


class Block(NamedTuple):
    """Rows that have the form of a tally, and the row below them."""

    rows: list[Row]
    figures: Figures
    following: Row | None

    @property
    def has_every_side(self) -> bool:
        return len(self.figures) == len(Side)

    def counts(self, wins: Sequence[int]) -> bool:
        """Whether its figures are those wins."""
        return all(number(figure) == wins[side] for side, figure in self.figures.items())

    def ends_a_section(self, words: Words) -> bool:
        following = self.following
        return not following or following.is_after_a_gap or not words.line(following.text).hands


def may_start_at(row: Row, above: Row, wins: int) -> bool:
    """Quickly rules out most hands. `wins` is how often the side in that row has won so far."""
    differ_in_shape = len(row.cells) - row.cells.count("") != len(above.cells) - above.cells.count("")
    return row.is_after_a_gap or differ_in_shape or str(wins) in row.cells


def fills_a_new_column(row: Row, above: Row) -> bool:
    return any(cell and not above.cell(at) for at, cell in enumerate(row.cells))


def block_at(first: Row, below: Iterator[Row], words: Words) -> Block | None:
    block = _across(first, below, words) if is_only_sides(first, words) else _down(first, below, words)
    return block if block and len(block.figures) >= 2 else None


def is_only_sides(row: Row, words: Words) -> bool:
    labels = _TOKEN.findall(without_phrases(row.text[:_LONGEST]))
    sides = [words.side(label) for label in labels if label.lower() not in _FILLERS]
    return len(sides) > 1 and None not in sides and len(set(sides)) == len(sides)


def _across(first: Row, below: Iterator[Row], words: Words) -> Block | None:
    """The sides in one row, and their figures in the next."""
    second = next(below, None)
    if not second:
        return None
    found = second.filled if second.filled[1:] else re.split('[ ,;|"]+', second.text)
    if len(found) < 2 or not all(map(is_figure, found)):
        return None
    sides = [words.side(label) for label in _TOKEN.findall(first.text) if words.is_result(label)]
    figures = {side: figure for side, figure in zip(sides, found, strict=False) if side is not None}
    return Block([first, second], figures, next(below, None))


def are_across(rows: list[Row], words: Words) -> bool:
    """Whether they are the sides in one row, and only figures below."""
    has_only_figures = all(is_figure(cell) for row in rows[1:] for cell in row.filled)
    return len(rows) > 1 and has_only_figures and is_only_sides(rows[0], words)


def _down(first: Row, below: Iterator[Row], words: Words) -> Block:
    """Rows of sides and figures, until a gap or until a side comes again."""
    rows: list[Row] = []
    figures: Figures = {}
    row: Row | None = first
    while row and not (rows and row.is_after_a_gap):
        more = figures_in(row, words)
        if not more or not figures.keys().isdisjoint(more):
            break
        rows.append(row)
        figures |= more
        row = next(below, None)
    return Block(rows, figures, row)


def without_tallies(rows: list[Row], words: Words) -> list[Row]:
    """Those of the first rows that may show the shape: not the ones that stand apart in a tally's form."""
    kept: list[Row] = []
    place = 0
    while place < len(rows):
        row = rows[place]
        is_apart = kept and (row.is_after_a_gap or not figures_in(rows[place - 1], words))
        block = block_at(row, iter(rows[place + 1 : place + 5]), words) if is_apart else None
        if block and block.ends_a_section(words) and (block.rows[1:] or block.has_every_side):
            place += len(block.rows)
            continue
        is_prose_after_a_gap = kept and row.is_after_a_gap and not any(map(is_figure, row.cells))
        has_results = any(map(words.may_be_results, words.split(row.text[:_LONGEST])))
        if has_results or not (is_a_total(row) or is_prose_after_a_gap):
            kept.append(row)
        place += 1
    return kept
