"""Turns the driver's frames into the bytes for a terminal, and knows when the whole picture must go again."""

from ...textmode import dec
from ...textmode.ansi import CLEAR, HIDE_CURSOR, SHOW_CURSOR, Encoder, TerminalType
from ...textmode.cp437 import glyph_bytes
from ...textmode.screen import COLUMNS, ROWS, Screen
from ..driver import Driver

_MOUSE_ON = b"\x1b[?1000h\x1b[?1006h"
_MOUSE_OFF = b"\x1b[?1006l\x1b[?1000l"
_SPARE_SCREEN_ON = b"\x1b[?1049h"
_SPARE_SCREEN_OFF = b"\x1b[?1049l"
_PLAIN_TEXT = b"\x1b[0m"
FEWEST_ROWS = ROWS - 1


class TerminalPicture:
    """Turns frames into bytes. Without ANSI, the screen is printed as lines whenever it comes to rest."""

    def __init__(self, driver: Driver, charset: str, terminal: TerminalType) -> None:
        self._driver = driver
        self._charset = charset
        self._terminal = terminal
        self._ansi = terminal.ansi
        self._size = (COLUMNS, FEWEST_ROWS)
        self._laid_out_for: object = None
        self._encoder = Encoder(charset, FEWEST_ROWS, terminal, monochrome=False)
        self._teletype = Teletype(charset, FEWEST_ROWS)
        self._unsent = b""

    @property
    def fits(self) -> bool:
        """Whether the terminal is large enough for the game."""
        columns, rows = self._size
        return columns >= COLUMNS and rows >= FEWEST_ROWS

    @property
    def opening(self) -> bytes:
        """What to send on taking the terminal over."""
        return _SPARE_SCREEN_ON if self._ansi and self._terminal.spare_screen else b""

    @property
    def closing(self) -> bytes:
        """What to send on giving the terminal back."""
        if not self._ansi:
            return b"\r\n"
        data = self._ordinary_letters
        if self._terminal.mouse:
            data += _MOUSE_OFF
        if self._terminal.spare_screen:
            data += _PLAIN_TEXT + _SPARE_SCREEN_OFF
        else:
            data += CLEAR
        if self._terminal.hides_cursor:
            data += SHOW_CURSOR
        return data

    @property
    def _ordinary_letters(self) -> bytes:
        return dec.SHIFT_IN if self._terminal.draws_lines(self._charset) else b""

    def lay_out(self, size: tuple[int, int]) -> None:
        """Starts the picture afresh, if the terminal's columns and rows or the theme have changed."""
        layout = (size, self._driver.monochrome)
        if layout == self._laid_out_for:
            return
        self._laid_out_for = layout
        self._size = size
        width, height = size
        rows = ROWS if height >= ROWS else FEWEST_ROWS
        self._driver.fit(rows)
        self._encoder = Encoder(self._charset, rows, self._terminal, monochrome=self._driver.monochrome)
        self._teletype = Teletype(self._charset, rows)
        self._unsent = self._clear_and_set_modes() if self._ansi else b""
        if not self.fits:
            lines = (f"Too small: {width}x{height}.", f"Enlarge to {COLUMNS}x{FEWEST_ROWS},", "or press Q.")
            self._unsent += "\r\n".join(lines).encode()

    def redraw(self) -> None:
        """Has the next `lay_out` clear the terminal and start afresh."""
        self._laid_out_for = None

    def refresh(self) -> None:
        """Sends every cell again, over a picture that is probably still there."""
        self._encoder.resend()

    def take(self, most: int, now: float, *, urgent: bool) -> bytes:
        """Returns the next bytes. While one frame is going out, the next is skipped unless `urgent`."""
        if self.fits and not self._unsent:
            if self._ansi:
                return self._take_cells(most, now, urgent=urgent)
            if not self._driver.scene.busy and (frame := self._driver.frame(now)):
                self._unsent = self._teletype.print(frame.screen)
        end = len(self._unsent) if self._ansi else most  # sequences go in one piece
        data = self._unsent[:end]
        self._unsent = self._unsent[end:]
        return data

    def _take_cells(self, most: int, now: float, *, urgent: bool) -> bytes:
        wants_a_frame = urgent or not self._encoder.behind
        if wants_a_frame and (frame := self._driver.frame(now)):
            self._encoder.update(frame.changes, frame.screen.cursor)
            self._encoder.show_qr_code(frame.screen.has_qr_code)
        return self._encoder.take(most)

    def _clear_and_set_modes(self) -> bytes:
        data = self._ordinary_letters + CLEAR
        if self._terminal.hides_cursor:
            data += HIDE_CURSOR
        if self._terminal.mouse:
            data += _MOUSE_ON
        return data


class Teletype:
    """Prints the screen as plain lines, less the last column, or they would come out double-spaced."""

    def __init__(self, charset: str, rows: int) -> None:
        self._glyphs = glyph_bytes(charset)
        self._rows = rows
        self._printed: list[bytes] = []

    def print(self, screen: Screen) -> bytes:
        """The bytes for the whole screen, or for its last line if only that has changed."""
        codes = screen.memory[::2]
        lines = [
            b"".join(self._glyphs[code] for code in codes[start : start + COLUMNS - 1]).rstrip()
            for start in range(0, self._rows * COLUMNS, COLUMNS)
        ]
        before = self._printed
        self._printed = lines
        if lines == before:
            return b""
        if lines[:-1] == before[:-1]:
            return b"\r" + lines[-1].ljust(len(before[-1]))
        return b"".join(b"\r\n" + line for line in lines)
