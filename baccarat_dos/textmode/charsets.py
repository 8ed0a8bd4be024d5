"""The PC's 256 glyphs, as each kind of terminal can show them. None is ever sent as a control code."""

import unicodedata
from functools import cache

from . import cp437

CHARSETS = ("utf-8", "cp437", "ascii")

_LOOK_ALIKES = {
    "♠": "S",
    "♥": "H",
    "♦": "D",
    "♣": "C",
    "►→": ">",
    "◄←": "<",
    "↑▲": "^",
    "↓▼": "v",
    "•☼": "*",
    "═": "=",
    "─": "-",
    "║│▐▌": "|",
    "█■": "#",
    "▀": '"',
    "▄": "_",
    "░·": ".",
    "¢": "c",
    "±": "~",
}
_STAND_IN = {glyph: plain for glyphs, plain in _LOOK_ALIKES.items() for glyph in glyphs}


def in_ascii(glyph: str) -> str:
    plain = _STAND_IN.get(glyph) or unicodedata.normalize("NFKD", glyph)[0]
    if plain.isascii():
        return plain
    return "+" if unicodedata.name(glyph, "").startswith("BOX") else "?"


@cache
def glyph_bytes(charset: str) -> list[bytes]:
    def spelled(code: int) -> bytes:
        glyph = cp437.decode(bytes([code]))
        if charset == "utf-8" and code != 0xFF:
            return glyph.encode()
        # 9B is a control code to some terminals, and FF is one to telnet.
        if charset == "cp437" and code > 0x7F and code not in (0x9B, 0xFF):
            return bytes([code])
        return in_ascii(glyph).encode()

    return [spelled(code) for code in range(256)]
