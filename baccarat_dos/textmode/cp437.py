"""Code page 437 as the adapters draw it. Python's codec has control codes where the ROM has pictures."""

_PICTURES = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
_GLYPHS = _PICTURES + bytes(range(32, 256)).decode("cp437").replace("\x7f", "⌂")
_CODES = dict.fromkeys(range(256), ord("?")) | {ord(glyph): code for code, glyph in enumerate(_GLYPHS)}


def encode(text: str) -> bytes:
    """A character that the ROM lacks becomes a question mark."""
    return text.translate(_CODES).encode("latin-1", "replace")


def decode(codes: bytes | bytearray) -> str:
    return "".join(_GLYPHS[code] for code in codes)
