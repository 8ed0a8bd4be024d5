"""Counts and shares of wins, which name the sides but are no hands: below them, beside them, or alone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ....core import Side
from ..cells import UNSAVED, is_figure, number
from ..formats.sheet import Row
from ..recording import Recording
from ..words import Words, without_phrases

WHY = "of totals"
_TOKEN = re.compile(rf"{UNSAVED}|[0-9]+(?:[.,][0-9]+)?(?: ?%)?|[^\W\d_]+")
_TOTAL = re.compile(r"(grand |sub)?totals?\b|sum(mary)?\b|tally|hands\b|[合总總][计計]", re.IGNORECASE)
_FILLERS = {"total", "totals", "tally", "count", "wins", "win", "won", "hands", "hand", "of", "x", "summary"}
ROWS_LEARNED = 300
_LONGEST = 200  # characters in a tally's row
_ENOUGH_HANDS = 10  # for counts that agree to be no accident

Figures = dict[Side, str]


def figures_in(row: Row, words: Words) -> Figures:
    """Each side's figure, if the row is only sides with figures: `Banker,38`, `3 Tie` or `B38 P35 T7`."""
    text = row.text
    if len(text) > _LONGEST:
        return {}
    sides: list[Side] = []
    figures: Figures = {}
    leading = []  # the figures before any side
    tokens = _TOKEN.findall(without_phrases(text))
    if (
        len(tokens) == 2
        and len(tokens[0]) != len(tokens[1])
        and words.side(tokens[0]) is words.side(tokens[1])
    ):
        return {
            side: tokens[1] for side in Side if side is words.side(tokens[0])
        }  # a key, such as B = Banker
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


def is_beside(cells: Sequence[str], words: Words) -> bool:
    """Whether those cells, at the end of a row, are a tally's."""
    row = Row(0, list(cells))
    return bool(figures_in(row, words)) or is_a_total(row)


def name_each_side_in_turn(sides: Sequence[Side]) -> bool:
    """Whether they come in twos or threes that each have Banker and Player once, as in a table of counts."""
    groups: list[set[Side]] = [set()]
    for side in sides:
        if side in groups[-1]:
            groups.append(set())
        groups[-1].add(side)
    return all(group >= {Side.BANKER, Side.PLAYER} for group in groups)


class _Block(NamedTuple):
    """Rows that have the form of a tally, and the row below them."""

    rows: list[Row]
    figures: Figures
    following: Row | None


def _block_at(first: Row, below: Iterator[Row], words: Words) -> _Block | None:
    block = _across(first, below, words) if _is_only_sides(first, words) else _down(first, below, words)
    return block if block and len(block.figures) >= 2 else None


def _is_only_sides(row: Row, words: Words) -> bool:
    labels = _TOKEN.findall(without_phrases(row.text[:_LONGEST]))
    sides = [words.side(label) for label in labels if label.lower() not in _FILLERS]
    return len(sides) > 1 and None not in sides and len(set(sides)) == len(sides)


def _across(first: Row, below: Iterator[Row], words: Words) -> _Block | None:
    """The sides in one row, and their figures in the next."""
    second = next(below, None)
    if not second:
        return None
    found = second.filled if second.filled[1:] else re.split("[ ,;|]+", second.text)
    if len(found) < 2 or not all(map(is_figure, found)):
        return None
    sides = [words.side(label) for label in _TOKEN.findall(first.text) if words.is_result(label)]
    figures = {side: figure for side, figure in zip(sides, found, strict=False) if side is not None}
    return _Block([first, second], figures, next(below, None))


def are_across(rows: list[Row], words: Words) -> bool:
    """Whether they are the sides in one row, and only figures below."""
    has_only_figures = all(is_figure(cell) for row in rows[1:] for cell in row.filled)
    return len(rows) > 1 and has_only_figures and _is_only_sides(rows[0], words)


def _down(first: Row, below: Iterator[Row], words: Words) -> _Block:
    """Rows of sides and figures, until a gap or until a side comes again."""
    rows: list[Row] = []
    figures: Figures = {}
    row: Row | None = first
    while row and not (rows and row.is_after_a_gap and not first.is_after_a_gap):
        more = figures_in(row, words)
        if not more or not figures.keys().isdisjoint(more):
            break
        rows.append(row)
        figures |= more
        row = next(below, None)
    return _Block(rows, figures, row)


def without_tallies(rows: list[Row], words: Words) -> list[Row]:
    """Those of the first rows that may show the shape: not the ones that stand alone in a tally's form."""

    def has_the_form(row: Row) -> bool:
        return not row.is_after_a_gap and bool(figures_in(row, words))

    kept: list[Row] = []
    place = 0
    while place < len(rows):
        row = rows[place]
        may_start = kept and (row.is_after_a_gap or not figures_in(rows[place - 1], words))
        block = _block_at(row, iter(rows[place + 1 : place + 5]), words) if may_start else None
        if block and not is_figure(row.filled[0]) and not (block.following and has_the_form(block.following)):
            place += len(block.rows)
            if kept[1:] and is_a_heading(kept[-1], words):
                kept.pop()
            continue
        if not is_a_total(row) or words.line(row.text).hands:
            kept.append(row)
        place += 1
    return kept


def is_a_heading(row: Row, words: Words) -> bool:
    """Whether it could head a tally: it is a few words, with no result or figure among them."""
    found = words.split(row.text[:_LONGEST])
    could_be_results = any(words.spell(word) or words.likely_side(word) is not None for word in found)
    return len(found) < 6 and not could_be_results and not any(map(is_figure, found))


class Tallies:
    """Finds a tally among the rows of a file, by how it differs from those that have been played."""

    def __init__(self, words: Words, recording: Recording, used: Iterable[int], *, must_agree: bool) -> None:
        """If it `must_agree`, rows that read as hands are a tally only if their figures are right."""
        self._must_agree = must_agree
        self._words = words
        self._recording = recording
        self._always_filled = set(used)
        self._kinds_seen: set[tuple[int, str]] = set()  # each with its column
        self._is_unlike = lru_cache(1024)(self._differs)
        self._rows_learned = 0
        self._gaps_are_usual = False

    @property
    def has_learned(self) -> bool:
        return self._rows_learned >= ROWS_LEARNED

    def learn(self, row: Row) -> None:
        """Notes the look of a row that was played, if it is one of the first."""
        if not self.has_learned:
            self._gaps_are_usual = row.is_after_a_gap and self._rows_learned > 0
            self._rows_learned += 1
            self.learn_again(row)

    def learn_again(self, row: Row) -> None:
        """Notes the look of a row that seemed odd, and was a hand after all."""
        if self._is_unlike(tuple(row.cells)):
            self._always_filled = {at for at in self._always_filled if row.cell(at)}
            self._kinds_seen.update(enumerate(map(self._kind_of, row.cells)))
            self._is_unlike.cache_clear()

    def may_start_at(self, row: Row, side: Side) -> bool:
        """Quickly rules out most hands: every tally that `rows_at` finds has one of these signs."""
        wins = self._recording.wins[side]
        in_last_shoe = wins - self._recording.wins_before_last_shoe[side]
        if row.is_after_a_gap or str(wins) in row.cells or str(in_last_shoe) in row.cells:
            return True
        return self._is_unlike(tuple(row.cells))

    def rows_at(self, first: Row, below: Iterator[Row], *, has_failed: bool) -> list[Row]:
        """The rows of the tally that starts at `first`, if one does. `has_failed` if that is no hand."""
        block = _block_at(first, below, self._words)
        if not block:
            return []
        if not has_failed and not self._rows_learned:
            return []
        if len(block.rows) == 1:
            is_a_tally = self._is_a_tally_in_one_row(block, has_failed=has_failed)
        elif has_failed:
            is_a_tally = self._is_a_tally_and_not_slips(block)
        else:
            is_a_tally = self._is_a_tally_and_not_hands(block)
        return block.rows if is_a_tally else []

    def _is_a_tally_in_one_row(self, block: _Block, *, has_failed: bool) -> bool:
        """Among columns, that form may be a hand and a bet on it, or a hand at table T1."""
        agrees = self._agrees(block.figures)
        is_among_columns = len(block.rows[0].filled) > 1 and bool(self._always_filled)
        if is_among_columns or not has_failed:
            return agrees and len(block.figures) == len(Side)
        return agrees or (self._is_apart(block.rows[0]) and self._stands_alone(block))

    def _is_a_tally_and_not_slips(self, block: _Block) -> bool:
        """Hands such as "Banker 6" have the same form, so it takes two signs."""
        first = block.rows[0]
        stands_out = self._is_apart(first) or is_a_total(first) or self._are_all_unlike(block)
        if self._agrees(block.figures):
            return stands_out or len(block.figures) == len(Side)
        return stands_out and self._stands_alone(block)

    def _are_all_unlike(self, block: _Block) -> bool:
        is_across = _is_only_sides(block.rows[0], self._words)
        return is_across or all(self._is_unlike(tuple(row.cells)) for row in block.rows)

    def _is_a_tally_and_not_hands(self, block: _Block) -> bool:
        """Hands with their stakes have the same form, so it takes several signs at once."""
        first = block.rows[0]
        agrees = self._agrees(block.figures)
        has_all_sides = len(block.figures) == len(Side)
        ends_a_section = self._ends_a_section(block.following)
        is_apart = self._is_apart(first)
        if self._must_agree:
            return agrees and has_all_sides and ends_a_section
        if self._are_all_unlike(block):
            return (agrees and (has_all_sides or is_apart or ends_a_section)) or self._stands_alone(block)
        if agrees:
            is_no_accident = has_all_sides and self._recording.hands >= _ENOUGH_HANDS
            return ends_a_section and (is_apart or is_no_accident)
        return ends_a_section and is_apart and has_all_sides and UNSAVED in block.figures.values()

    def _stands_alone(self, block: _Block) -> bool:
        """Whether it ends a section, and either starts one or names all three sides."""
        is_whole = self._is_apart(block.rows[0]) or len(block.figures) == len(Side)
        return is_whole and self._ends_a_section(block.following)

    def _differs(self, cells: tuple[str, ...]) -> bool:
        """Whether a row lacks a cell that every hand has had, or has a figure or result where none had."""
        filled = {at for at, cell in enumerate(cells) if cell}
        kinds = {(at, kind) for at in filled if (kind := self._kind_of(cells[at]))}
        return not (self._always_filled <= filled and kinds <= self._kinds_seen)

    def _kind_of(self, cell: str) -> str:
        if self._words.is_result(cell):
            return "result"
        return "figure" if is_figure(cell) else ""

    def _is_apart(self, row: Row) -> bool:
        return row.is_after_a_gap and not self._gaps_are_usual

    def _ends_a_section(self, following: Row | None) -> bool:
        if following is None or self._is_apart(following):
            return True
        return not self._words.line(following.text).hands

    def _agrees(self, figures: Figures) -> bool:
        """Whether they are the counts or the shares of the wins so far, in all or in the last shoe."""
        wins = self._recording.wins
        before = self._recording.wins_before_last_shoe
        last_shoe = [now - then for now, then in zip(wins, before, strict=True)]
        return any(
            all(_is_count_or_share(figure, counts[side], sum(counts)) for side, figure in figures.items())
            for counts in (wins, last_shoe)
        )


def _is_count_or_share(figure: str, wins: int, hands: int) -> bool:
    if number(figure) == wins:
        return True
    found = re.fullmatch(r"(0[.,][0-9]+)|([0-9]{1,3}(?:[.,][0-9]+)?) ?%", figure)
    if not found or not hands:
        return False
    share = float(found[1].replace(",", ".")) if found[1] else float(found[2].replace(",", ".")) / 100
    return abs(share - wins / hands) < 0.0051
