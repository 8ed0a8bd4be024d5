"""A hand a row. Each row is played, or taken as one of the other kinds that are listed here."""

from .. import names
from ..cells import is_figure, is_nothing
from ..formats.sheet import Row
from ..names import HAND, SHOE, TABLE, TIME, TOTALS, WINNER
from ..recording import SHOE_LENGTHS
from ..refusal import BadRowError, RefusalError
from ..words import END_OF_SHOE
from . import order, roles, tallies
from .hand import Hand, HandReader
from .last_row import LastRow
from .layout import Columns, Layout, names_a_shoe
from .reader import Reader
from .shortcut import OrdinaryRows
from .voids import Voids


class HandRows(Reader):
    """If the columns are `given` by a flag, no other column is looked at."""

    def __init__(
        self, layout: Layout, columns: Columns, *, given: bool = False, is_a_guess: bool = False
    ) -> None:
        super().__init__(layout, columns)
        self.is_a_guess = is_a_guess
        self._is_given = given
        self._hands = HandReader(columns, self.words)
        self._voids = Voids(layout, columns)
        self._width = max(layout.width, self.used[-1] + 1)
        placing = [*columns.get(SHOE, ()), *columns.get(HAND, ())]
        self._numbering = [at for at in placing if layout.mostly(is_figure, at)]
        if WINNER in columns:
            column = "+".join(map(layout.to_type, columns[WINNER]))
            self.how = f"one hand per row, with the winner in column {column}"
        elif layout.names:
            self.how = "one hand per row, using the cards or totals"
        else:
            self.how = "one hand per row: Player's three cards, then Banker's"

    def _start(self) -> None:
        """Settles the direction from the first rows."""
        by_role = {role: order.direction_by(role, self.layout, self.columns) for role in (HAND, TIME)}
        telling = [role for role in by_role if by_role[role] is not None]
        directions = {way for way in by_role.values() if way}
        if telling and len(directions) != 1:
            why = f"judging by {' and '.join(telling)}, the rows are in no consistent order. Sort them."
            raise RefusalError(why, can_name_columns=True)
        direction = directions.pop() if directions else order.OLDEST_FIRST
        jumbled = [role for role in telling if by_role[role] == order.NO_ORDER]  # and so only names
        in_order = {role: places for role, places in self.columns.items() if role not in jumbled}
        self._shoes = order.Shoes(in_order, direction, self.recording)
        self._last_row = LastRow(self.layout, self.columns, direction, self._width)
        self._ordinary_rows = OrdinaryRows(in_order, self._hands, self._shoes, self.recording)

    def _finish(self) -> None:
        recording = self.recording
        are_numbered_as_one_shoe = HAND in self.columns and recording.hands < SHOE_LENGTHS.stop
        is_unmarked = recording.shoe_count == 1 and SHOE not in self.columns and not are_numbered_as_one_shoe
        if is_unmarked and self._end_shoes_at_gaps():
            self.how += ", with a gap after each shoe"
        if not self._is_given:
            self._check_shoes_of_one_hand()
        has_only_shoes = SHOE in self.columns and self.columns.keys().isdisjoint((HAND, TIME, TABLE))
        if self._shoes.direction == order.NEWEST_FIRST:
            recording.reverse()
        elif has_only_shoes and roles.steps_of(self.layout, self.columns[SHOE][0]) == {0, -1}:
            note = "the shoe numbers count down, but the hands may not. They are played in file order."
            recording.notes.append(note)

    def _take(self, row: Row) -> None:
        """Takes that row in full, and then any run of ordinary hands below it by the shortcut."""
        following: Row | None = row
        while following:
            row = following
            self._take_in_full(row)
            if self._above is not row or not self.used[-1] < len(row.cells) <= self._width:
                return
            self._above, following = self._ordinary_rows.play_on(row, self._rows)

    def _take_in_full(self, row: Row) -> None:
        self._note_any_gap(row)
        if row.starts_a_list:
            self._shoes.break_off()
        if row.damage:
            self._take_damaged(row)
            return
        cells = row.cells + [""] * (self._width - len(row.cells))
        try:
            hand = self._hands.read(cells)
        except BadRowError as fault:
            self._take_what_is_no_hand(row, cells, fault)
        else:
            self._take_what_reads_as_a_hand(row, cells, hand)

    @property
    def _cells_above(self) -> list[str]:
        """The last hand's, or else the header's."""
        return self._above.cells if self._above else self.layout.names

    # A row that reads as a hand

    def _take_what_reads_as_a_hand(self, row: Row, cells: list[str], hand: Hand) -> None:
        if cells[0].startswith("#") and self._is_commented_out(row):
            self._leave_out_remark(row)
        elif row.may_be_cut and self._last_row.looks_cut(row, self._cells_above):
            self._leave_out_cut_row(row)
        elif self._voids.is_void(cells):
            self._leave_out_void(row, cells)
        elif 0 in self.used and cells[0].isalpha() and tallies.is_a_total(row):
            self._hold(row)
        elif not (self._could_be_a_tally(row, cells, hand) and self._took_a_tally(row, reads_as_hands=True)):
            try:
                self._play(row, cells, hand)
            except BadRowError as fault:
                self._reject(row.line, fault, hand[0])

    def _is_commented_out(self, row: Row) -> bool:
        """A # is part of its cell in a column of notes, or in one whose every name starts so."""
        if self.layout.sheet.is_json or 0 not in self.used or not row.looks_like_a_remark:
            return False
        return not self.layout.mostly(lambda cell: cell.startswith("#"), 0)

    def _could_be_a_tally(self, row: Row, cells: list[str], hand: Hand) -> bool:
        """Only if it starts with its side, and no cards, totals or next number show it to be a hand."""
        winner, count_move = hand
        has_totals = TOTALS[0] in self.columns and all(self._results_in(cells))
        if count_move is not None or has_totals or self.layout.sheet.is_json or len(row.filled) < 2:
            return False
        # Past a gap, the next hand's number could as well be a count.
        is_the_next_hand = self._shoes.is_surely_a_hand(cells) and not row.is_after_a_gap
        if is_the_next_hand or not self._above or not self.words.is_result(row.filled[0]):
            return False
        return bool(self._held) or tallies.may_start_at(row, self._above, self.recording.wins[winner])

    def _play(self, row: Row, cells: list[str], hand: Hand) -> None:
        """Raises BadRowError if anything else in the row puts the hand in doubt."""
        beside = [] if self._is_given else row.cells[self._width :]
        if not self._is_given:
            self._voids.check_other_columns(cells)
        if self._has_words_for_numbers(cells) and not self._shoes.has_a_place(cells):
            raise BadRowError("it has words where the hands have their numbers.")
        if beside and beside[0]:
            raise BadRowError("it has more cells than there are columns.")
        self._shoes.add(cells, row.line, hand)
        if any(beside):
            self.recording.leave_out(
                "group", "of cells beside the hands", f"{self.recording.unit} {row.line}"
            )
        self._played(row)

    def _has_words_for_numbers(self, cells: list[str]) -> bool:
        """Such as "Most common", and no figure, in the columns that number the shoes and hands."""
        labels = [cells[at] for at in self._numbering]
        are_words = any(label[:2].isalpha() and not is_nothing(label) for label in labels)
        return are_words and not any(map(str.isdigit, "".join(labels)))

    # A row that does not

    def _take_what_is_no_hand(self, row: Row, cells: list[str], fault: BadRowError) -> None:
        is_cut = row.may_be_cut and self._last_row.failed_for_a_cut(row, self._cells_above, fault)
        is_the_next_hand = self._shoes.is_surely_a_hand(cells) and not row.is_after_a_gap
        has_a_winner = self._hands.seeming_winner(cells) is not None
        if not is_cut and self._took_the_end_of_a_shoe(row, cells):
            self.recording.use_row()
        elif self._voids.is_void(cells):
            self._leave_out_void(row, cells)
        elif row.looks_like_a_remark and (0 in self.used or not has_a_winner):
            self._leave_out_remark(row)
        elif is_cut and not tallies.is_a_total(row):
            self._leave_out_cut_row(row)
        elif not is_the_next_hand and self._took_a_tally(row, reads_as_hands=False):
            pass
        elif self._is_another_header(row):
            raise RefusalError("the header changes here. Save each part in a file of its own.", row.line)
        else:
            self._take_prose_or_a_bad_hand(row, cells, fault)

    def _take_prose_or_a_bad_hand(self, row: Row, cells: list[str], fault: BadRowError) -> None:
        lacks_results = not any(self._results_in(cells))
        has_a_shoe_number = any(is_figure(cells[at]) for at in self.columns.get(SHOE, ()))
        has_a_place = self._shoes.has_a_place(cells) or (has_a_shoe_number and not lacks_results)
        self._shoes.pass_over(cells)
        is_a_total = lacks_results and tallies.is_a_total(row)  # whose sums could pass for a place
        if is_a_total or (not has_a_place and self._is_a_total_or_prose(row, lacks_results=lacks_results)):
            self._hold(row)
        else:
            self._reject(row.line, fault, self._hands.seeming_winner(cells))

    def _results_in(self, cells: list[str]) -> list[str]:
        """The cells for the winner, the totals and the cards."""
        return [cells[at] for at in self._hands.places]

    def _took_the_end_of_a_shoe(self, row: Row, cells: list[str]) -> bool:
        """Ends a shoe at the header again, at a shoe's name, at an end mark, or at word of a shuffle."""
        results = list(filter(None, self._results_in(cells)))
        is_an_end_mark = END_OF_SHOE in map(self.words.spell, results)
        is_a_shuffle = names.SHUFFLE.search(row.text) and all(map(names.SHUFFLE.search, results))
        if self.layout.repeats_the_header(row):
            self._shoes.break_off()
        elif names_a_shoe(row, self.words) and not self._shoes.has_a_place(cells):
            self._shoes.end()
        elif is_an_end_mark or is_a_shuffle:
            self._shoes.end(cells)
        else:
            return False
        return True

    def _is_another_header(self, row: Row) -> bool:
        """Whether it names the columns in other places, or heads a list of bets below a list of results."""
        if self.layout.sheet.keys:
            return False
        if len(row.filled) == 1 == len(self.used):
            return row.text.isalpha() and names.is_advice(row.text)
        header = self.layout.names
        same_names = {cell for cell in row.filled if cell in header and not self.words.is_result(cell)}
        return len(same_names) > 1 and any(row.cell(at) != self.layout.name_at(at) for at in self.used)

    def _leave_out_void(self, row: Row, cells: list[str]) -> None:
        self._shoes.pass_over(cells)
        self.recording.leave_out_row(row.line, "marked as void or as no result")
