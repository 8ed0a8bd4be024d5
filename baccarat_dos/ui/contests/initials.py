"""Initials: how they are typed, and the grid of letters from which a key or a finger picks them."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

from ...textmode.screen import Box, Screen
from ...textmode.widgets import Panel
from .. import keys
from ..commands import Command, Place, placed, put_buttons
from ..theme import Theme
from .rules import MOST_INITIALS

_LETTERS_A_ROW = 7
_LETTER_WIDTH = 3


class Initials:
    """Up to three letters. While they are untouched they are only a suggestion, which typing replaces."""

    def __init__(self, letters: str = "", *, is_untouched: bool = True) -> None:
        self.letters = letters
        self._is_untouched = is_untouched

    @property
    def is_full(self) -> bool:
        return not self._is_untouched and len(self.letters) == MOST_INITIALS

    def add(self, letter: str) -> None:
        self._become(letter if self._is_untouched else self.letters + letter)

    def erase(self) -> None:
        self._become(self.letters[:-1])

    def clear(self) -> None:
        self._become("")

    def _become(self, letters: str) -> None:
        self.letters = letters
        self._is_untouched = False


def letter_commands(
    add: Callable[[str], None], erase: Callable[[], None], save: Callable[[], None]
) -> list[Command]:
    return [
        *(Command(letter, letter, partial(add, letter), Place.KEYPAD) for letter in ascii_uppercase),
        Command(keys.BACKSPACE, "Erase", erase, Place.KEYPAD, row=1),
        Command(keys.ENTER, "Save", save, Place.KEYPAD, row=1),
    ]


def draw_letter_grid(
    screen: Screen,
    theme: Theme,
    panel: Panel,
    corner: tuple[int, int],
    label: str,
    initials: str,
    commands: list[Command],
) -> None:
    """Draws the initials so far, and below them the `letter_commands` among those commands."""
    top, left = corner
    screen.put(top, left, f" {label}: {initials.ljust(MOST_INITIALS, '·')}", panel.accent)
    screen.cursor = (top, left + len(f" {label}: {initials}"))
    on_the_grid = placed(commands, Place.KEYPAD)
    for place, letter in enumerate(command for command in on_the_grid if not command.row):
        row, column = divmod(place, _LETTERS_A_ROW)
        box = Box(top + 1 + row, left + 1 + _LETTER_WIDTH * column, 1, _LETTER_WIDTH)
        screen.put(box.top, box.left, f" {letter.label} ", panel.figure)
        letter.mark(screen, box)
    buttons = [command for command in on_the_grid if command.row]
    put_buttons(screen, theme, Box(top + 5, left + 1, 1, _LETTERS_A_ROW * _LETTER_WIDTH), buttons)
