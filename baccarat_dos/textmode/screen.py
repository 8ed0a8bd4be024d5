"""A text screen of 80 columns and 25 rows, like an IBM PC's. Rows and columns count from 0.

Each cell has a character and an attribute, which is one byte that holds its colours.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from . import cp437

# The attribute byte: bits 0-3 foreground, 4-6 background, 7 blink.
BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, GREY = range(8)
BRIGHT = 0x08
BLINK = 0x80
COLOUR_BITS = 0x07
PAPER_SHIFT = 4
LIGHT_GREEN, LIGHT_CYAN, LIGHT_RED = GREEN | BRIGHT, CYAN | BRIGHT, RED | BRIGHT
YELLOW, WHITE = BROWN | BRIGHT, GREY | BRIGHT

# The attributes that a monochrome adapter understands.
NORMAL = 0x07
UNDERLINE = 0x01
REVERSE = 0x70

COLUMNS = 80
ROWS = 25
ROW_BYTES = 2 * COLUMNS


def on(foreground: int, background: int) -> int:
    """Returns the attribute for a foreground colour on a background colour."""
    return foreground | background << PAPER_SHIFT


def fitted(text: str, width: int) -> str:
    """Returns the text, cut short if it is longer than `width`."""
    return text if len(text) <= width else cut_short(text, width)


def cut_short(text: str, width: int) -> str:
    """Truncates text that does not fit, and ends it with dots. The tests replace this with an error."""
    return text[: width - 3] + "..."


class Box(NamedTuple):
    """A rectangle of cells. `bottom` and `right` are its last row and column."""

    top: int
    left: int
    height: int
    width: int

    @property
    def bottom(self) -> int:
        return self.top + self.height - 1

    @property
    def right(self) -> int:
        return self.left + self.width - 1

    def holds(self, row: int, column: int) -> bool:
        return self.top <= row <= self.bottom and self.left <= column <= self.right


class Hotspot(NamedTuple):
    """A clickable area, with the key that a click on it sends and the label shown there."""

    box: Box
    key: str
    label: str = ""


@lru_cache(maxsize=1_024)  # most of the text is the same from one frame to the next
def _cells_of(text: str, attribute: int) -> bytes:
    cells = bytearray([attribute]) * (2 * len(text))
    cells[::2] = cp437.encode(text)
    return bytes(cells)


class Screen:
    """One frame to draw on: its cells, its cursor and its clickable areas.

    `memory` is laid out as video RAM is: a character byte, then an attribute byte, for each cell.
    """

    def __init__(self) -> None:
        self.warmth = 1.0  # how far the monitor has warmed up, from 0 at switch-on to 1
        self.pointing = False  # whether the last input came from a mouse, a finger or a gamepad
        self.touch = False  # whether the player has no keyboard at all
        self.hints = True  # whether the Hints setting is on
        self.has_half_blocks = True  # whether ▀ and ▄ can be shown, which some terminals cannot do
        self.memory = bytearray([ord(" "), NORMAL]) * (COLUMNS * ROWS)
        self.cursor: tuple[int, int] | None = None
        self.has_qr_code = False
        self.hotspots: list[Hotspot] = []
        self.prose: list[str] = []  # the screen's text as paragraphs: see `tell`

    @property
    def by_finger_or_mouse(self) -> bool:
        return self.pointing or self.touch

    @property
    def blinks(self) -> bool:
        """Whether it has a cursor or any blinking text."""
        return bool(self.cursor) or self.has_blinking_text

    @property
    def has_blinking_text(self) -> bool:
        return not self.memory[1::2].isascii()  # the blink bit is the top one

    def mark(self, box: Box, key: str, label: str) -> None:
        """Makes the box clickable. A click in it sends `key`."""
        self.hotspots.append(Hotspot(box, key, label))

    def tell(self, *paragraphs: str) -> None:
        """Records text for a phone to show beside its small picture. Call it for any text worth reading."""
        self.prose += [" ".join(each.split()) for each in paragraphs if each.strip()]

    def drop_a_row(self) -> None:
        """Removes one row, for a terminal with only 24.

        It removes the last line inside the frame if that is blank, and otherwise the frame's bottom edge.
        """
        last_line = ROWS - 3  # above the page's frame and the bottom line
        has_text = self.lines()[last_line].strip("║").strip()
        dropped = last_line + 1 if has_text else last_line
        del self.memory[dropped * ROW_BYTES : (dropped + 1) * ROW_BYTES]
        self.memory += bytes([ord(" "), NORMAL]) * COLUMNS
        if self.cursor and self.cursor[0] > dropped:
            row, column = self.cursor
            self.cursor = (row - 1, column)
        for index, (box, key, label) in enumerate(self.hotspots):
            if box.top > dropped:
                self.hotspots[index] = Hotspot(box._replace(top=box.top - 1), key, label)

    def recolour(self, box: Box, change: Callable[[int], int]) -> None:
        """Passes each attribute in the box through `change`."""
        for row in range(box.top, box.bottom + 1):
            start = 2 * (row * COLUMNS + box.left)
            attributes = slice(start + 1, start + 2 * box.width, 2)
            self.memory[attributes] = bytes(map(change, self.memory[attributes]))

    def put(self, row: int, column: int, text: str, attribute: int) -> None:
        """Writes text on one row. Raises IndexError if it would run off the screen."""
        if not (0 <= row < ROWS and 0 <= column <= COLUMNS - len(text)):
            raise IndexError(f"{text!r} does not fit at row {row}, column {column}")
        start = 2 * (row * COLUMNS + column)
        self.memory[start : start + 2 * len(text)] = _cells_of(text, attribute)

    def put_right(self, row: int, last_column: int, text: str, attribute: int) -> None:
        self.put(row, last_column + 1 - len(text), text, attribute)

    def put_centred(self, row: int, box: Box, text: str, attribute: int) -> None:
        text = fitted(text, box.width)
        self.put(row, box.left + (box.width - len(text)) // 2, text, attribute)

    def clear(self, box: Box, attribute: int) -> None:
        """Fills a box with spaces."""
        for row in range(box.top, box.bottom + 1):
            self.put(row, box.left, " " * box.width, attribute)

    def frame(
        self, box: Box, attribute: int, title: str, title_attribute: int, *, over: Box | None = None
    ) -> None:
        """Clears a box, and draws a double line round it. `[ title ]` is centred on top, or `over` a part."""
        inside = box.width - 2
        self.put(box.top, box.left, f"╔{'═' * inside}╗", attribute)
        sides = f"║{' ' * inside}║"
        for row in range(box.top + 1, box.bottom):
            self.put(row, box.left, sides, attribute)
        self.put(box.bottom, box.left, f"╚{'═' * inside}╝", attribute)
        title = fitted(title, inside - len("[  ]"))
        self.put_centred(box.top, over or box, f"[ {title} ]", attribute)
        self.put_centred(box.top, over or box, title, title_attribute)

    def rule(self, row: int, box: Box, attribute: int) -> None:
        """Draws a single line across a frame."""
        self.put(row, box.left, f"╟{'─' * (box.width - 2)}╢", attribute)

    def lines(self) -> list[str]:
        """Returns the text of each row, without its colours."""
        text = cp437.decode(self.memory[::2])
        return [text[start : start + COLUMNS] for start in range(0, len(text), COLUMNS)]
