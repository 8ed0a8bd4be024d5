"""A key is the character that it types, or one of the names below."""

ENTER = "Enter"
ESC = "Esc"
BACKSPACE = "Backspace"
LEFT, RIGHT, UP, DOWN = "Left", "Right", "Up", "Down"
PAGE_UP, PAGE_DOWN = "PgUp", "PgDn"
FUNCTION_KEYS = tuple(f"F{number}" for number in range(1, 13))
ORGANISER_EXIT = "Ctrl+Shift+Q"
OTHER = "Other"  # a key that has no use here, but still counts as "any key"

NAMED_KEYS = (
    *(ENTER, ESC, BACKSPACE, LEFT, RIGHT, UP, DOWN, PAGE_UP, PAGE_DOWN, ORGANISER_EXIT, OTHER),
    *FUNCTION_KEYS,
)


def command(key: str) -> str:
    """Letters work in either case."""
    return key.upper() if len(key) == 1 and key.isascii() else key
