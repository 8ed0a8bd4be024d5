"""What an organiser adds to the attract loop."""

import unicodedata
from dataclasses import dataclass

from ...core import InputError
from ...core.highscores import ScoreBoard
from ...textmode import cp437

LONGEST_SIGN = 74
LONGEST_ADDRESS = 106  # in bytes: it fills a QR code of version 5, the largest that fits the frame


@dataclass(frozen=True)
class Address:
    text: str
    modules: list[list[bool]]  # its QR code, border included; true is dark


@dataclass(frozen=True)
class Posters:
    sign: str = ""
    address: Address | None = None
    scores: ScoreBoard | None = None


def _for_the_screen(text: str, most: int) -> str:
    text = unicodedata.normalize("NFC", text).strip()
    if not text:
        raise InputError("it is empty.")
    if len(text) > most:
        raise InputError(f"it has {len(text):,} characters, and {most} fit.")
    for character in text:
        if cp437.decode(cp437.encode(character)) != character:
            raise InputError(f'the PC\'s character set (CP437) has no "{character}".')
    return text


def read_sign(text: str) -> str:
    return _for_the_screen(text, LONGEST_SIGN)


def read_address(text: str) -> Address:
    import segno  # late: only a kiosk with an address needs it

    text = _for_the_screen(text, LONGEST_ADDRESS)
    if len(text.encode()) > LONGEST_ADDRESS:
        raise InputError(f"it has {len(text.encode())} bytes, and {LONGEST_ADDRESS} fit.")
    code = segno.make_qr(text, error="L", encoding=None if text.isascii() else "utf-8")
    return Address(text, [list(map(bool, row)) for row in code.matrix_iter(border=2)])
