"""A hand a row. Each row is played, or taken as one of the other kinds that are listed here."""

from collections.abc import Sequence

from .. import names
from ..formats.sheet import NEVER_CLOSED, Row
from ..names import HAND, SHOE, TIME, TOTALS, WINNER
from ..refusal import BadRowError, Idea, RefusalError
from ..words import END_OF_SHOE
from . import order, roles, tallies
from .hand import Hand, HandReader
from .last_row import LastRow
from .other_columns import OtherColumns
from .reader import Reader, refuse_if_unsaved
from .shortcut import OrdinaryRows
from .table import Columns, Table, names_a_shoe
from .voids import Voids


class HandRows(Reader):
    """If the columns are `given` by a flag, no other column is looked at."""

    def __init__(
        self, table: Table, columns: Columns, *, given: bool = False, is_a_guess: bool = False
    ) -> None:
        super().__init__(table, columns)
        self.is_a_guess = is_a_guess
        self.recording.is_a_hand_a_row = True
        self._is_given = given
        self._hands = HandReader(columns, self.words)
        self._voids = Voids(table, columns)
        self._others = OtherColumns(table, columns, ignored=given)
        self._width = max(table.width, self.used[-1] + 1)
        self._above = list(table.names)  # the cells of the last hand that was played
        if WINNER in columns:
            self.how = f"a hand a row, by column {'+'.join(map(table.to_type, columns[WINNER]))}"
        elif table.names:
            self.how = "a hand a row, by the cards or totals"
        else:
            self.how = "a hand a row, by Player's three cards and then Banker's"

    def _start(self) -> None:
        """Settles the direction from the first rows."""
        if order.are_shoes_scattered(self.table, self.columns):
            raise RefusalError("each shoe's hands are scattered through it. Sort the rows by shoe and hand.")
        by_role = {role: order.direction_by(role, self.table, self.columns) for role in (HAND, TIME)}
        telling = [role for role in by_role if by_role[role] is not None]
        directions = {way for way in by_role.values() if way}
        if telling and len(directions) != 1:
            why = f"by {' and '.join(telling)}, the rows have no one order. If they are jumbled, sort them."
            raise RefusalError(why, ideas=[idea for role in telling for idea in self._others.without([role])])
        direction = directions.pop() if directions else order.OLDEST_FIRST
        jumbled = [role for role in telling if by_role[role] == order.NO_ORDER]  # and so only names
        in_order = {role: places for role, places in self.columns.items() if role not in jumbled}
        self._shoes = order.Shoes(in_order, direction, self.recording)
        self._last_row = LastRow(self.table, self.columns, direction, self._width)
        self._ordinary_rows = OrdinaryRows(in_order, self._hands, self._shoes, self._tallies, self.recording)

    def _finish(self) -> None:
        has_only_shoes = SHOE in self.columns and HAND not in self.columns and TIME not in self.columns
        if self._shoes.direction == order.NEWEST_FIRST:
            self.recording.turn_round()
        elif (
            has_only_shoes
            and self.recording.shoe_count > 1
            and roles.steps_of(self.table, self.columns[SHOE][0]) == {0, -1}
        ):
            note = (
                "its shoes count down, but nothing shows that their hands do. They are played as they stand."
            )
            self.recording.notes.append(note)

    def _take(self, row: Row) -> None:
        """Takes that row in full, and then any run of ordinary hands below it by the shortcut."""
        following: Row | None = row
        while following:
            row = following
            self._take_in_full(row)
            was_played = self._above is row.cells
            fits_the_columns = self.used[-1] < len(row.cells) <= self._width
            if not (was_played and fits_the_columns and self._tallies.has_learned):
                return
            last_played, following = self._ordinary_rows.play_on(row, self._rows)
            self._above = last_played.cells

    def _take_in_full(self, row: Row) -> None:
        if row.starts_a_list:
            self._shoes.break_off()
        if row.damage and not (row.damage == NEVER_CLOSED and self._is_given and not row.may_be_cut):
            self._take_damaged(row, "hand")
            return
        cells = self._cells_of(row)
        try:
            hand = self._hands.read(cells)
        except BadRowError as fault:
            self._take_what_is_no_hand(row, cells, fault)
        else:
            self._take_what_reads_as_a_hand(row, cells, hand)

    def _cells_of(self, row: Row) -> list[str]:
        """A cell for every column."""
        return row.cells + [""] * (self._width - len(row.cells))

    # A row that reads as a hand

    def _take_what_reads_as_a_hand(self, row: Row, cells: list[str], hand: Hand) -> None:
        if cells[0].startswith("#") and self._is_commented_out(row):
            self._leave_out_remark(row)
        elif row.may_be_cut and self._last_row.looks_cut(row, self._above):
            self._leave_out_cut_row(row)
        elif self._voids.is_void(cells):
            self._leave_out_void(row, cells)
        elif self._is_labelled_total(row, cells):
            self._took_part_of_a_tally(row)
        elif not self._took_a_tally_like_hands(row, cells, hand):
            try:
                self._play(row, cells, hand)
            except BadRowError as fault:
                self._reject(row, fault, "hand", hand[0])

    def _is_commented_out(self, row: Row) -> bool:
        """A # is part of its cell in a column of notes, or in one whose every name starts so."""
        if self.table.sheet.is_json or 0 not in self.used or not row.looks_like_a_remark:
            return False
        return not self.table.mostly(lambda cell: cell.startswith("#"), 0)

    def _is_labelled_total(self, row: Row, cells: list[str]) -> bool:
        """Whether it has a word such as Total where a hand has its shoe or its number."""
        return 0 in self.used and cells[0].isalpha() and tallies.is_a_total(row)

    def _took_a_tally_like_hands(self, row: Row, cells: list[str], hand: Hand) -> bool:
        winner, count_move = hand
        has_cards = count_move is not None
        has_totals = TOTALS[0] in self.columns and all(self._results_in(cells))
        if has_cards or has_totals or len(row.cells) == 1 or self._carries_on(row, cells):
            return False
        if not self._tallies.may_start_at(row, winner):
            return False
        if self._took_a_tally(row):
            return True
        self._tallies.learn_again(row)
        return False

    def _carries_on(self, row: Row, cells: list[str]) -> bool:
        """Past a gap, the next hand's number could as well be a count, if it stands after the side."""
        could_be_a_count = row.is_after_a_gap and self.words.line(row.filled[0]).hands
        return not could_be_a_count and self._shoes.is_surely_a_hand(cells)

    def _play(self, row: Row, cells: list[str], hand: Hand) -> None:
        """Raises BadRowError if anything else in the row puts the hand in doubt."""
        refuse_if_unsaved(row, self.used)
        if marked := self._others.marked_void(cells):
            mark = f'"{cells[marked[0]]}", in column {self.table.to_type(marked[0])},'
            raise BadRowError(
                f"{mark} may or may not mean that the hand does not count.", passes_if_named=True
            )
        if self._shoes.is_out_of_place(cells):
            raise BadRowError("it has words where the hands above it have their numbers.")
        beside = row.cells[self._width :]
        has_more_cells = any(beside) and not self._is_given
        if has_more_cells and not self._is_set_apart(beside):
            raise BadRowError("it has more cells than there are columns.", passes_if_named=True)
        self._shoes.add(cells, row.line, hand)
        if has_more_cells:
            self._leave_out_what_is_beside(row)
        self._tallies.learn(row)
        self._above = row.cells

    def _is_set_apart(self, beside: list[str]) -> bool:
        """Whether the cells past the last column come after a gap, or are a tally."""
        return (
            not beside[0] or self._width in self.table.tally_columns or tallies.is_beside(beside, self.words)
        )

    # A row that does not

    def _take_what_is_no_hand(self, row: Row, cells: list[str], fault: BadRowError) -> None:
        is_cut = row.may_be_cut and self._last_row.failed_for_a_cut(row, self._above, fault)
        is_empty = not any(self._results_in(cells))
        if not is_cut and self._took_the_end_of_a_shoe(row, cells):
            self.recording.use_row()
        elif self._voids.is_void(cells) or (is_empty and self._others.marked_void(cells)):
            self._leave_out_void(row, cells)
        elif row.looks_like_a_remark and not self._is_a_slip_after_a_note(cells):
            self._leave_out_remark(row)
        elif is_cut and not tallies.is_a_total(row):
            self._leave_out_cut_row(row)
        elif self._took_totals(row, cells):
            pass
        elif self._is_another_header(row):
            raise RefusalError("the header changes here. Save each part in a file of its own.", row.line)
        elif is_empty:
            self._take_an_empty_row(row, cells, fault)
        else:
            self._reject_a_hand(row, cells, fault)

    def _results_in(self, cells: list[str]) -> list[str]:
        """The cells for the winner, the totals and the cards."""
        return [cells[at] for at in self._hands.places]

    def _took_the_end_of_a_shoe(self, row: Row, cells: list[str]) -> bool:
        """Ends a shoe at the header again, at a shoe's name, at an end mark, or at word of a shuffle."""
        results = list(filter(None, self._results_in(cells)))
        is_an_end_mark = END_OF_SHOE in map(self.words.spell, results)
        is_a_shuffle = names.SHUFFLE.search(row.text) and all(map(names.SHUFFLE.search, results))
        if self.table.repeats_the_header(row):
            self._shoes.break_off()
        elif names_a_shoe(row, self.words) and not self._shoes.has_a_place(cells):
            self._shoes.end()
        elif is_an_end_mark or is_a_shuffle:
            self._shoes.end(cells)
        else:
            return False
        return True

    def _is_a_slip_after_a_note(self, cells: list[str]) -> bool:
        return 0 not in self.used and self._hands.seeming_winner(cells) is not None

    def _took_totals(self, row: Row, cells: list[str]) -> bool:
        """A row with a hand's place may be a hand with a slip in it, so its failing is no sign of a tally."""
        if self._carries_on(row, cells):
            return False
        if self._shoes.is_in_the_same_shoe(cells) or self._is_a_slip_after_a_note(cells):
            return self._took_a_tally(row)
        return self._took_part_of_a_tally(row)

    def _is_another_header(self, row: Row) -> bool:
        """Whether it names the columns in other places, or heads a list of bets below a list of results."""
        if self.table.sheet.keys:
            return False
        if len(row.filled) == 1 == len(self.used):
            return row.text.isalpha() and names.is_advice(row.text)
        same_names = {
            cell for cell in row.filled if cell in self.table.names and not self.words.is_result(cell)
        }
        return len(same_names) > 1 and any(row.cell(at) != self.table.name_at(at) for at in self.used)

    def _take_an_empty_row(self, row: Row, cells: list[str], fault: BadRowError) -> None:
        """It has nothing where the result should be. That is a fault only if it seems to be a hand."""
        is_unsplit = self.words.line(cells[0]).hands and any(map(str.isdigit, cells[0]))  # such as 4;P
        if strays := self._others.with_a_result(cells):
            why = f"its result seems to be under {self.table.to_type(strays[0])}, unlike those above it."
            self._reject(row, BadRowError(why, passes_if_named=True), "hand")
        elif self.table.sheet.keys:  # an event of some other kind
            self.recording.leave_out_row(row.line, "with no result")
        elif self._shoes.has_a_place(cells) or is_unsplit:
            self._reject_a_hand(row, cells, fault)
        else:
            self._shoes.pass_over(cells)
            self.recording.leave_out_row(row.line, "with no result")

    def _leave_out_void(self, row: Row, cells: list[str]) -> None:
        self._shoes.pass_over(cells)
        self.recording.leave_out_row(row.line, "marked as void or as no result")

    def _reject_a_hand(self, row: Row, cells: list[str], fault: BadRowError) -> None:
        refuse_if_unsaved(row, self.used)
        self._shoes.pass_over(cells)
        self._reject(row, fault, "hand", self._hands.seeming_winner(cells))

    def _ideas_for(self, row: Row, fault: BadRowError) -> Sequence[Idea]:
        return self._others.ideas_for(self._cells_of(row), fault)
