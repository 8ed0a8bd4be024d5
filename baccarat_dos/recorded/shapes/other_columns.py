"""What the columns that are not being read say of a row, and which to read instead when one fails."""

from collections.abc import Iterator, Sequence

from .. import names
from ..names import PLACING_ROLES, RESULT_ROLES, SHOES, STATUS, TIME, WINNER
from ..refusal import BadRowError, Idea
from . import suspects
from .table import VOID_MARKS, Columns, Table, places_in


class OtherColumns:
    """If they are `ignored`, as --columns asks, they say nothing."""

    def __init__(self, table: Table, columns: Columns, *, ignored: bool) -> None:
        self._table = table
        self._columns = columns
        self._are_ignored = ignored
        self._used = places_in(columns)

    def marked_void(self, cells: Sequence[str]) -> list[int]:
        """Those that say `void` or the like, unless they are about bets."""
        if self._are_ignored or VOID_MARKS.isdisjoint(cells):
            return []
        marked = [at for at, cell in enumerate(cells) if cell in VOID_MARKS and at not in self._used]
        return [at for at in marked if not self._table.is_of_bets(at)]

    def with_a_result(self, cells: Sequence[str]) -> list[int]:
        """Those in which a row with no result has one, unless the row says that it is of a bet."""
        if self._are_ignored or any(map(names.is_advice, cells)):
            return []
        others = [at for at in range(self._table.width) if at not in self._used and cells[at]]
        holding = [at for at in others if self._holds_a_result(cells[at], at)]
        return sorted(holding, key=lambda at: not self._table.words.is_result(cells[at]))  # notes last

    def _holds_a_result(self, cell: str, at: int) -> bool:
        table = self._table
        name = table.name_at(at)
        if names.is_beside_the_hand(name) or at in table.tally_columns:
            return False
        if table.sheet.keys and (names.has_role(name, WINNER) or self._is_a_result_and_a_word(cell)):
            return True  # a new key may have words of its own
        line = table.words.line(cell)
        is_a_history = line.hands > 1 and 2 * len(table.filled(at)) > len(table.body)
        return line.hands > 0 and not line.strange and not is_a_history

    def _is_a_result_and_a_word(self, cell: str) -> bool:
        return self._table.words.likely_side(cell) is not None and len(cell.split()) <= 2

    def ideas_for(self, cells: Sequence[str], fault: BadRowError) -> list[Idea]:
        """Other columns with which that row might pass, the likeliest first."""
        ideas = []
        winners = self._columns.get(WINNER, [])
        are_side_by_side = len(winners) > 1 and len(set(map(self._table.name_at, winners))) == 1
        if are_side_by_side and not self._table.sheet.keys:
            ideas.append(Idea(self._table.headings_of({SHOES: winners})))
        for columns in self._changes_for(cells):
            ideas += self._ideas_with(columns)
        if fault.passes_if_named:
            ideas += self._ideas_with(self._columns)
        for left_out in fault.passes_without:
            ideas += self.without(left_out)
        return [idea for idea in ideas if not idea.columns.keys().isdisjoint(RESULT_ROLES)]

    def _changes_for(self, cells: Sequence[str]) -> Iterator[Columns]:
        columns = self._columns
        winners = columns.get(WINNER, [])
        for at in self.marked_void(cells)[:1]:
            yield columns | {STATUS: [*columns.get(STATUS, ()), at]}
        if winners and not any(cells[at] for at in winners):
            for at in self.with_a_result(cells):
                yield columns | {WINNER: [*winners, at]}
        stated = {self._table.words.side(cells[at]) for at in winners} - {None}
        if len(stated) > 1:
            for at in winners:
                yield columns | {WINNER: [at]}

    def without(self, left_out: Sequence[str]) -> list[Idea]:
        """The columns less those roles."""
        columns = {role: places for role, places in self._columns.items() if role not in left_out}
        if set(left_out).isdisjoint(PLACING_ROLES):
            return self._ideas_with(columns)
        return [Idea(self._table.headings_of(columns), may_join_shoes=list(left_out) != [TIME])]

    def _ideas_with(self, columns: Columns) -> list[Idea]:
        """Those columns: first with any others that seem to say where a hand belongs, and then alone."""
        suspected = columns if self._are_ignored else suspects.with_suspects(self._table, columns)
        return [Idea(self._table.headings_of(each)) for each in (suspected, columns)]
