"""Tells a tally from hands of the same form, such as a winner and a stake, as the rows go by."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ...core import Side
from ..cells import UNSAVED, is_figure, number
from ..formats.sheet import Row
from ..recording import Recording
from ..words import Words
from .tallies import Block, Figures, block_at, is_a_total, is_only_sides

ROWS_LEARNED = 300
_ENOUGH_HANDS = 10  # for counts that agree to be no accident


class TallyFinder:
    """Its signs are right figures, a look unlike the hands so far, a gap above, and no hand below."""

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
        block = block_at(first, below, self._words)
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

    def _is_a_tally_in_one_row(self, block: Block, *, has_failed: bool) -> bool:
        """Among columns, that form may be a hand and a bet on it, or a hand at table T1."""
        agrees = self._agrees(block.figures)
        is_among_columns = len(block.rows[0].filled) > 1 and bool(self._always_filled)
        if is_among_columns or not has_failed:
            return agrees and len(block.figures) == len(Side)
        return agrees or (self._is_apart(block.rows[0]) and self._stands_alone(block))

    def _is_a_tally_and_not_slips(self, block: Block) -> bool:
        """Hands such as "Banker 6" have the same form, so it takes two signs."""
        first = block.rows[0]
        stands_out = self._is_apart(first) or is_a_total(first) or self._are_all_unlike(block)
        if self._agrees(block.figures):
            return stands_out or len(block.figures) == len(Side)
        return stands_out and self._stands_alone(block)

    def _are_all_unlike(self, block: Block) -> bool:
        is_across = is_only_sides(block.rows[0], self._words)
        return is_across or all(self._is_unlike(tuple(row.cells)) for row in block.rows)

    def _is_a_tally_and_not_hands(self, block: Block) -> bool:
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

    def _stands_alone(self, block: Block) -> bool:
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
    return abs(share - wins / hands) < 0.0051  # it may be rounded to a whole percent
