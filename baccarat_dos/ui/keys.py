"""A key is the character that it types, or one of the names below."""

import unicodedata

ENTER = "Enter"
ESC = "Esc"
BACKSPACE = "Backspace"
LEFT, RIGHT, UP, DOWN = "Left", "Right", "Up", "Down"
PAGE_UP, PAGE_DOWN = "PgUp", "PgDn"
FUNCTION_KEYS = tuple(f"F{number}" for number in range(1, 13))
ORGANISER_EXIT, ORGANISERS_PAGE = "Ctrl+Shift+Q", "Ctrl+Shift+O"
FULL_SCREEN = "F11"
PAUSE = "Pause"
BREAK = "Ctrl+C"  # only DOS has a use for it
OTHER = "Other"  # a key that has no use here, but still counts as "any key"

TOUCH = "Touch"  # a tap or a button that is on no label: it counts as "any key", but is never a wrong one
QUIT_BUTTON = "Quit"  # a click on Quit, which asks first as the Q key does not

REPEATING = (BACKSPACE, LEFT, RIGHT, UP, DOWN, PAGE_UP, PAGE_DOWN)
NAMED_KEYS = (
    *(ENTER, ESC, *REPEATING, ORGANISER_EXIT, ORGANISERS_PAGE, PAUSE, BREAK, OTHER),
    *FUNCTION_KEYS,
)


def command(key: str) -> str:
    """The key as commands name it, so that letters work in either case."""
    return key.upper() if len(key) == 1 and key.isascii() else key


def spelled(key: str) -> str:
    return {LEFT: "←", RIGHT: "→", UP: "↑", DOWN: "↓", " ": "Space"}.get(key, key)


def plain(character: str) -> str:
    """Other scripts' digits, and the wide letters of an input method, as ASCII."""
    if character.isdecimal():
        return str(int(character))
    wide = unicodedata.east_asian_width(character) == "F"
    return unicodedata.normalize("NFKC", character)[0] if wide else character
