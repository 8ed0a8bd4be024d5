"""Finds the cells that look different from the last time, so that nothing else is drawn or sent."""

from collections.abc import Sequence
from typing import NamedTuple

from .monitors import Phase
from .screen import BLINK, COLUMNS, ROW_BYTES, ROWS, Screen

Cell = tuple[int, int]  # a row and a column
# A character, its attribute, whether it is blinked off, and whether the cursor is on it.
Look = tuple[int, int, bool, bool]
Changes = dict[Cell, Look]

_NONE_OF_A_ROW = [False] * COLUMNS
_CELLS = [[(row, column) for column in range(COLUMNS)] for row in range(ROWS)]


class _Row(NamedTuple):
    """All that decides how a row looks, in a form that is quick to compare."""

    memory: bytearray
    blinked_off: bool
    cursor_column: int | None

    def looks(self) -> list[Look]:
        attributes = self.memory[1::2]
        blinked_off = [each >= BLINK for each in attributes] if self.blinked_off else _NONE_OF_A_ROW
        has_the_cursor = list(_NONE_OF_A_ROW)
        if self.cursor_column is not None:
            has_the_cursor[self.cursor_column] = True
        return list(zip(self.memory[::2], attributes, blinked_off, has_the_cursor, strict=True))


def _row(screen: Screen, phase: Phase, row: int) -> _Row:
    memory = screen.memory[row * ROW_BYTES : (row + 1) * ROW_BYTES]
    blinks = not memory[1::2].isascii()  # the blink bit is the top one
    cursor_column = None
    if phase.cursor and screen.cursor and screen.cursor[0] == row:
        cursor_column = screen.cursor[1]
    return _Row(memory, blinks and not phase.text, cursor_column)


class ChangeFinder:
    """Compares each screen with the one that it was given before."""

    def __init__(self) -> None:
        self._rows: dict[int, _Row] = {}
        self._last_but_for_the_cursor: object = None
        self._looks: list[Sequence[Look | None]] = [[None] * COLUMNS] * ROWS

    def update(self, screen: Screen, phase: Phase) -> Changes:
        """Returns the changed cells in reading order. The first time, that is every cell."""
        changes = {}
        for index in self._rows_to_compare(screen, phase):
            row = _row(screen, phase, index)
            if row == self._rows.get(index):
                continue
            self._rows[index] = row
            looks = row.looks()
            for cell, look, last_look in zip(_CELLS[index], looks, self._looks[index], strict=True):
                if look != last_look:
                    changes[cell] = look
            self._looks[index] = looks
        return changes

    def _rows_to_compare(self, screen: Screen, phase: Phase) -> Sequence[int]:
        """At a waiting prompt, only the cursor's row can have changed."""
        all_else = (bytes(screen.memory), screen.cursor, phase.text or not screen.has_blinking_text)
        is_the_same = all_else == self._last_but_for_the_cursor
        self._last_but_for_the_cursor = all_else
        return [screen.cursor[0]] if is_the_same and screen.cursor else range(ROWS)
