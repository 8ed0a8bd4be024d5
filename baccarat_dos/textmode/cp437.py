"""Code page 437 as the adapters draw it. Python's codec has control codes where the ROM has pictures."""

import unicodedata
from functools import cache

_PICTURES = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
_GLYPHS = _PICTURES + bytes(range(32, 256)).decode("cp437").replace("\x7f", "⌂")
# A Latin-1 character that the ROM lacks must not pass as the code of the same number.
_CODES = dict.fromkeys(range(256), ord("?")) | {ord(glyph): code for code, glyph in enumerate(_GLYPHS)}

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
    "█■▒": "#",
    "▀": '"',
    "▄": "_",
    "░·": ".",
    "¢": "c",
    "±": "~",
}
_STAND_IN = {glyph: plain for glyphs, plain in _LOOK_ALIKES.items() for glyph in glyphs}


def encode(text: str) -> bytes:
    """Turns text into codes. A character that the ROM lacks becomes a question mark."""
    return text.translate(_CODES).encode("latin-1", "replace")


def decode(codes: bytes | bytearray) -> str:
    """Turns codes into the text that looks like them."""
    return codes.decode("latin-1").translate(_GLYPHS)


def _in_ascii(glyph: str) -> str:
    plain = _STAND_IN.get(glyph) or unicodedata.normalize("NFKD", glyph)[0]
    if plain.isascii():
        return plain
    return "+" if unicodedata.name(glyph, "").startswith("BOX") else "?"


@cache
def glyph_bytes(charset: str) -> list[bytes]:
    """The bytes that show each of the 256 glyphs in that character set. They hold no control code."""

    def spelled(code: int) -> bytes:
        glyph = decode(bytes([code]))
        if charset == "utf-8" and code != 0xFF:
            return glyph.encode()
        # 9B is a control code to some terminals, and FF is one to telnet.
        if charset == "cp437" and code > 0x7F and code not in (0x9B, 0xFF):
            return bytes([code])
        return _in_ascii(glyph).encode()

    return [spelled(code) for code in range(256)]
