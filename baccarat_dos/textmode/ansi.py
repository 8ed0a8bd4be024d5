"""Turns changed cells into ANSI sequences, in as few bytes as a plain terminal allows."""

from dataclasses import dataclass

from . import dec
from .changes import Cell, Changes
from .cp437 import glyph_bytes
from .screen import BLINK, BRIGHT, COLOUR_BITS, COLUMNS, CYAN, PAPER_SHIFT, REVERSE, UNDERLINE

CLEAR = b"\x1b[0m\x1b[2J\x1b[H"
SHOW_CURSOR = b"\x1b[?25h"
HIDE_CURSOR = b"\x1b[?25l"
_INSERT_A_SPACE = b"\x1b[@"

_ANSI_COLOUR = (0, 4, 2, 6, 1, 5, 3, 7)  # the PC counts blue first, and ANSI red
_SPACE = ord(" ")
_SHORTEST_JUMP = len(b"\x1b[2C")  # over a smaller gap, it may be shorter to print the cells again

# The numbers in the sequence that sets how text looks. A colour is added to each of the last three.
_RESET, _BOLD, _UNDERLINED, _BLINKING, _REVERSED = 0, 1, 4, 5, 7
_INK, _PAPER, _BRIGHT_INK = 30, 40, 90
_BLUE_INK = (34,)
_DARK_BLUE_INK = (38, 5, 19)  # of the 256, which a colour scheme leaves alone

# How text looks: switches such as bold, the ink's codes, and the paper's code or 0.
Rendition = tuple[frozenset[int], tuple[int, ...], int]
_PLAIN: Rendition = (frozenset(), (), 0)


@dataclass(frozen=True, kw_only=True)
class TerminalType:
    """What a terminal understands. The defaults suit a PC's terminal program."""

    ansi: bool = True
    colours: int = 16
    pc_palette: bool = True
    hides_cursor: bool = True
    inserts: bool = True
    mouse: bool = True
    spare_screen: bool = False
    line_drawing: bool = False

    def draws_lines(self, charset: str) -> bool:
        """Whether to use DEC's line drawing. Only ASCII has no lines of its own."""
        return self.line_drawing and charset == "ascii"


def _sequence(*numbers: int, final: str) -> bytes:
    return f"\x1b[{';'.join(map(str, numbers))}{final}".encode()


class Encoder:
    """Queues changed cells, and gives the bytes that draw them. A newer look replaces an unsent one."""

    def __init__(self, charset: str, rows: int, terminal: TerminalType, *, monochrome: bool) -> None:
        self._glyphs = glyph_bytes(charset)
        self._bright_codes = charset == "utf-8"  # on a DOS terminal, bold is the only bright
        self._draws_lines = terminal.draws_lines(charset)
        self._rows = rows
        self._terminal = terminal
        self._monochrome = monochrome
        self._black_on_white = False
        self._cells: dict[Cell, tuple[int, int]] = {}  # each one's character and attribute
        self._changed: dict[Cell, None] = {}  # both are sets that keep their order
        self._in_doubt: dict[Cell, None] = {}
        self._wanted_cursor: Cell | None = None
        # The terminal's own state, each None while it is not known.
        self._at: Cell | None = None
        self._pen: Rendition | None = None
        self._cursor_shown: bool | None = None
        self._shift: bytes | None = None  # the last that was sent

    @property
    def behind(self) -> bool:
        """Whether some changes have yet to be taken."""
        return bool(self._changed)

    def update(self, changes: Changes, cursor: Cell | None) -> None:
        """Queues changed cells. The bottom line goes first, since that is what the player waits for."""
        fresh = {cell: look[:2] for cell, look in changes.items() if cell[0] < self._rows}
        fresh = {cell: look for cell, look in fresh.items() if not self._stays_blank(cell, look)}
        self._cells |= fresh
        self._changed = dict.fromkeys(sorted({*self._changed, *fresh}, key=self._order))
        self._wanted_cursor = cursor

    def show_qr_code(self, shown: bool) -> None:
        """Sends reverse video as black on white while a code shows, or a light terminal would invert it."""
        wanted = shown and self._monochrome and bool(self._terminal.colours)
        if wanted != self._black_on_white:
            self._black_on_white = wanted
            self.resend()

    def resend(self) -> None:
        """Queues every cell again, behind any real change, in case the terminal has lost its picture."""
        self._in_doubt = dict.fromkeys(sorted(self._cells, key=self._order))
        self._at = self._pen = self._cursor_shown = self._shift = None

    def take(self, most: int) -> bytes:
        """Returns about that many bytes, or none if the terminal is up to date."""
        data = bytearray()
        while len(data) < most and (waiting := self._changed or self._in_doubt):
            cell = next(iter(waiting))
            self._changed.pop(cell, None)
            self._in_doubt.pop(cell, None)
            data += self._write(cell)
        if not (self._changed or self._in_doubt):
            data += self._place_cursor()
        return bytes(data)

    def _place_cursor(self) -> bytes:
        data = self._move(self._wanted_cursor) if self._wanted_cursor else b""
        shown = self._wanted_cursor is not None
        if self._terminal.hides_cursor and shown != self._cursor_shown:
            self._cursor_shown = shown
            data += SHOW_CURSOR if shown else HIDE_CURSOR
        return data

    def _stays_blank(self, cell: Cell, look: tuple[int, int]) -> bool:
        """Whether the cell was a space, and is to be a space on the same paper."""
        character, attribute = look
        if character != _SPACE or self._monochrome or cell not in self._cells:
            return False
        old_character, old_attribute = self._cells[cell]
        return old_character == _SPACE and attribute >> PAPER_SHIFT == old_attribute >> PAPER_SHIFT

    def _order(self, cell: Cell) -> tuple[bool, Cell]:
        return cell[0] != self._rows - 1, cell

    def _write(self, cell: Cell) -> bytes:
        row, column = cell
        if cell != (self._rows - 1, COLUMNS - 1):
            return self._move(cell) + self._glyph(cell)
        if not self._terminal.inserts:
            return b""
        # Writing the last cell scrolls many terminals, so it is written one early and pushed into place.
        before = (row, column - 1)
        pushed = self._move(before) + self._glyph(cell) + self._move(before) + _INSERT_A_SPACE
        return pushed + self._glyph(before)

    def _rendition_of(self, cell: Cell) -> Rendition:
        character, attribute = self._cells[cell]
        if character == _SPACE and self._pen and not self._monochrome:
            switches, ink, _ = self._pen
            if not switches & {_BLINKING, _REVERSED}:  # only a space's paper shows, so the rest can stay
                return switches, ink, _PAPER + _ANSI_COLOUR[attribute >> PAPER_SHIFT & COLOUR_BITS]
        switches, ink, paper = (
            self._in_monochrome(attribute) if self._monochrome else self._in_colour(attribute)
        )
        if self._draws_lines and self._character_in(cell) == dec.SOLID_BLOCK:
            switches ^= {_REVERSED}
        return switches, ink, paper

    def _in_monochrome(self, attribute: int) -> Rendition:
        reverse = attribute & ~BLINK == REVERSE
        if reverse and self._black_on_white:
            return self._in_colour(attribute)
        switches = []
        if attribute & BRIGHT:
            switches.append(_BOLD)
        if attribute & COLOUR_BITS == UNDERLINE:
            switches.append(_UNDERLINED)
        if reverse:
            switches.append(_REVERSED)
        if attribute & BLINK:
            switches.append(_BLINKING)
        return frozenset(switches), (), 0

    def _in_colour(self, attribute: int) -> Rendition:
        colour = _ANSI_COLOUR[attribute & COLOUR_BITS]
        paper = attribute >> PAPER_SHIFT & COLOUR_BITS
        switches = [_BLINKING] if attribute & BLINK else []
        ink: tuple[int, ...]
        if not attribute & BRIGHT:
            ink = (_INK + colour,)
        elif paper == CYAN and not self._terminal.pc_palette:  # where cyan is far lighter
            ink = _DARK_BLUE_INK if self._terminal.colours >= 256 else _BLUE_INK
        elif self._bright_codes:
            ink = (_BRIGHT_INK + colour,)
        else:
            ink = (_INK + colour,)
            switches.append(_BOLD)
        return frozenset(switches), ink, _PAPER + _ANSI_COLOUR[paper]

    def _glyph(self, cell: Cell) -> bytes:
        """Prints the cell where the cursor is."""
        if self._at:
            row, column = self._at
            # Terminals differ on where the cursor is after the last column.
            self._at = (row, column + 1) if column < COLUMNS - 1 else None
        shift, glyph = self._spelling_of(cell)
        return self._change_pen(self._rendition_of(cell)) + self._change_shift(shift) + glyph

    def _character_in(self, cell: Cell) -> int:
        character, attribute = self._cells[cell]
        is_black_on_black = self._monochrome and not attribute & ~(BRIGHT | BLINK)
        return _SPACE if is_black_on_black else character

    def _spelling_of(self, cell: Cell) -> tuple[bytes | None, bytes]:
        """The shift that the cell's character needs, and then its own bytes."""
        character = self._character_in(cell)
        if not self._draws_lines:
            return self._shift, self._glyphs[character]
        if character in dec.BLANKS:  # both sets have the space
            return self._shift, b" "
        if character in dec.LETTERS:
            return dec.SHIFT_OUT, dec.LETTERS[character]
        return dec.SHIFT_IN, self._glyphs[character]

    def _change_shift(self, wanted: bytes | None) -> bytes:
        if wanted is None or wanted == self._shift:
            return b""
        load = dec.LOAD if self._shift is None else b""  # a terminal forgets the set when it is switched off
        self._shift = wanted
        return load + wanted

    def _change_pen(self, wanted: Rendition) -> bytes:
        if wanted == self._pen:
            return b""
        switches, ink, paper = wanted
        old_switches, old_ink, old_paper = self._pen or _PLAIN
        codes = []
        # The oldest terminals can turn something off only by resetting everything.
        if self._pen is None or not old_switches <= switches or (old_ink and not ink):
            codes.append(_RESET)
            old_switches, old_ink, old_paper = _PLAIN
        codes += sorted(switches - old_switches)
        if ink != old_ink:
            codes += ink
        if paper != old_paper:
            codes.append(paper)
        self._pen = wanted
        return _sequence(*codes, final="m")

    def _move(self, cell: Cell) -> bytes:
        """Moves the cursor by the shortest way."""
        start = self._at
        if start == cell:
            return b""
        self._at = cell
        row, column = cell
        ways = [_sequence(row + 1, column + 1, final="H") if column else _sequence(row + 1, final="H")]
        if start and start[0] == row:
            gap = column - start[1]
            direction = "C" if gap > 0 else "D"
            ways.append(_sequence(abs(gap), final=direction) if abs(gap) > 1 else _sequence(final=direction))
            if 0 < gap < _SHORTEST_JUMP:
                between = [(row, each) for each in range(start[1], column)]
                if all(self._pen_suits(each) for each in between):
                    ways.append(b"".join(self._spelling_of(each)[1] for each in between))
        return min(ways, key=len)

    def _pen_suits(self, cell: Cell) -> bool:
        """Whether the cell's character, printed with no change of pen or shift, would look as it should."""
        shift, _ = self._spelling_of(cell)
        return self._rendition_of(cell) == self._pen and shift == self._shift
