"""DEC's line drawing: the VT100's second character set, in which lower-case letters are lines and corners."""

from . import cp437

# The set is loaded as G1. One byte then changes to it, and another changes back.
LOAD = b"\x1b)0"
SHIFT_OUT = b"\x0e"
SHIFT_IN = b"\x0f"

_GLYPHS_OF_LETTERS = {
    "q": "─═",
    "x": "│║",
    "l": "┌╒╓╔",
    "k": "┐╕╖╗",
    "m": "└╘╙╚",
    "j": "┘╛╜╝",
    "t": "├╞╟╠",
    "u": "┤╡╢╣",
    "w": "┬╤╥╦",
    "v": "┴╧╨╩",
    "n": "┼╪╫╬",
    # There are no half blocks. Lines along a cell's top and bottom join up with the solid blocks around it,
    # so that large type keeps its shape, with thick uprights and thin bars.
    "o": "▀",
    "s": "▄",
    "a": "▒▓",
    "~": "░·∙",
    "`": "■",  # a diamond. The suit stays a letter, like the other three.
    "f": "°",
    "g": "±",
}

LETTERS = {
    code: letter.encode() for letter, glyphs in _GLYPHS_OF_LETTERS.items() for code in cp437.encode(glyphs)
}
SOLID_BLOCK = cp437.encode("█")[0]
BLANKS = cp437.encode(" █▐▌")  # each is sent as a space, which for the solid block is in reverse video


def is_described_by(acsc: bytes) -> bool:
    """Whether a terminfo entry's `acsc` is DEC's set. It pairs each VT100 letter with the terminal's own."""
    own_letters = dict(zip(acsc[::2], acsc[1::2], strict=False))
    return all(own_letters.get(letter) == letter for letter in map(ord, _GLYPHS_OF_LETTERS))
