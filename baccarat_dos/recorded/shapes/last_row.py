"""Whether a last row with no line end is cut short. Many editors save a whole one that way too."""

import re

from .. import cells
from ..formats.sheet import Row
from ..names import CARDS, HAND, RESULT_ROLES, SHOE, STATUS, TABLE
from ..refusal import BadRowError
from .layout import VOID_MARKS, Columns, Layout

_WHOLE_WORDS = (
    "banker wins!",
    "player wins!",
    "tie wins!",
    "it is a tie!",
    "banco",
    "punto",
    "end",
    "n/a",
    "null",
)
_CENTS = re.compile(r"-?\d+\.\d\d")


def starts_a_whole_word(text: str) -> bool:
    """Whether it could be what is left of a result, where the file was cut."""
    return any(word.startswith(text.lower()) for word in _WHOLE_WORDS)


class LastRow:
    """Compares it with the cells `above`, which are the last hand's, or else the header's."""

    def __init__(self, layout: Layout, columns: Columns, direction: int, width: int) -> None:
        self._width = width  # what stands beside the columns does not count
        self._roles = {at: role for role, places in columns.items() for at in places}
        self._direction = direction
        hands = [row for row in layout.body if not row.may_be_cut and len(row.cells) > max(self._roles)]
        self._fewest_cells = min((len(row.cells) for row in hands), default=None)

    def failed_for_a_cut(self, row: Row, above: list[str], fault: BadRowError) -> bool:
        """Of a row that is no hand: whether it lacks cells, or its last cell is half of what it should be."""
        above = above[: self._width]
        if above and len(row.cells) != len(above):
            return len(row.cells) < len(above)
        last = row.cells[-1]
        role = self._roles.get(len(row.cells) - 1)
        if role in CARDS and last.endswith("1"):  # perhaps of 10
            return True
        if fault.is_a_contradiction:
            return False
        return role in CARDS or (role in RESULT_ROLES and starts_a_whole_word(last))

    def looks_cut(self, row: Row, above: list[str]) -> bool:
        """Of a row that reads as a hand: whether it is shorter than any other, or ends in half a cell."""
        above = above[: self._width]
        if len(row.cells) > len(above):
            return False
        is_short = len(row.cells) < len(above) and len(row.cells) < (self._fewest_cells or len(above))
        return is_short or self._is_half_a_cell(row.cells[-1], above[: len(row.cells)])

    def _is_half_a_cell(self, last: str, above: list[str]) -> bool:
        role = self._roles.get(len(above) - 1)
        number_above = cells.number(above[-1])
        if role in (SHOE, TABLE):
            expected = [above[-1]] if number_above is None else [above[-1], str(number_above + 1)]
            return last not in expected and any(each.startswith(last) for each in expected)
        if role == HAND and number_above is not None:
            following = str(number_above + self._direction)
            return last != following and following.startswith(last)
        if role == STATUS:
            return last != above[-1] and any(mark.startswith(last.lower()) for mark in VOID_MARKS)
        if role in CARDS:  # where an ace is A, 1 is the start of 10
            cards_above = "".join(cell for cell in above[-3:] if cells.card(cell) is not None)
            return last.endswith("1") and any(map(str.isalpha, cards_above))
        ends_in_two_amounts = len(above) > 1 and all(map(_CENTS.fullmatch, above[-2:]))
        return ends_in_two_amounts and not _CENTS.fullmatch(last)
