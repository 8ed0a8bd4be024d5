"""The picture for a terminal that knows no escape sequences: the screen as plain lines."""

from ...textmode.charsets import glyph_bytes
from ...textmode.screen import COLUMNS, Screen


class Teletype:
    """The last column is left off, since a full line would come out double-spaced. It holds only frames."""

    def __init__(self, charset: str, rows: int) -> None:
        self._glyphs = glyph_bytes(charset)
        self._rows = rows
        self._printed: list[bytes] = []

    def print(self, screen: Screen) -> bytes:
        codes = screen.memory[::2]
        lines = [
            b"".join(self._glyphs[code] for code in codes[start : start + COLUMNS - 1]).rstrip()
            for start in range(0, self._rows * COLUMNS, COLUMNS)
        ]
        before, self._printed = self._printed, lines
        if lines[:-1] != before[:-1]:
            return b"".join(b"\r\n" + line for line in lines)
        return b"\r" + lines[-1].ljust(len(before[-1])) if lines != before else b""
