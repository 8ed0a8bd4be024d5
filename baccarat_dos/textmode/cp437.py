"""Code page 437 as the adapters draw it. Python's codec has control codes where the ROM has pictures."""

_PICTURES = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
_GLYPHS = _PICTURES + bytes(range(32, 256)).decode("cp437").replace("\x7f", "⌂")
_CODES = {glyph: code for code, glyph in enumerate(_GLYPHS)}
_UNKNOWN = ord("?")


def encode(text: str) -> bytes:
    return bytes([_CODES.get(glyph, _UNKNOWN) for glyph in text])


def decode(codes: bytes | bytearray) -> str:
    return "".join(_GLYPHS[code] for code in codes)
