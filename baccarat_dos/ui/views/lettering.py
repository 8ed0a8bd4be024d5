"""Large words, made of the CGA's own letters."""

from ...textmode import cp437
from ...textmode.attributes import NORMAL
from ...textmode.monitors import CGA
from ...textmode.widgets import in_half_blocks


def dots_of(word: str) -> list[list[bool]]:
    glyphs = [CGA.dots(code, NORMAL, blinked_off=False, cursor=False).rows for code in cp437.encode(word)]
    return [[bool(bits << at & 0x80) for bits in row for at in range(8)] for row in zip(*glyphs, strict=True)]


def headline(word: str) -> list[str]:
    """Four rows high, without the gap that follows its last letter."""
    return [line[:-1] for line in in_half_blocks(dots_of(word))]
