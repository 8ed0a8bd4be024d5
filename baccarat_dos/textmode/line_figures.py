"""Large figures made of lines, for a terminal that has no half blocks to make the CGA's."""

_CHARACTERS = "0123456789$+-"
_ROWS = (
    "┌───┐|──┐  |────┐|────┐|│   │|┌────|┌────|────┐|┌───┐|┌───┐|┌─┼──|     |     ",
    "│   │|  │  |┌───┘| ───┤|│   │|└───┐|├───┐|    │|├───┤|│   │|└─┼─┐|  │  |     ",
    "│   │|  │  |│    |    │|└───┤|    │|│   │|    │|│   │|└───┤|  │ │|──┼──|─────",
    "└───┘|──┴──|└────|────┘|    │|────┘|└───┘|    │|└───┘|────┘|──┼─┘|  │  |     ",
)
_SHAPES = dict(zip(_CHARACTERS, zip(*(row.split("|") for row in _ROWS), strict=True), strict=True))


def in_lines(figure: str) -> tuple[str, ...] | None:
    """The four rows of an amount, or None if it has a letter in it."""
    if not set(figure) <= set(_CHARACTERS):
        return None
    return tuple(map("  ".join, zip(*(_SHAPES[character] for character in figure), strict=True)))
