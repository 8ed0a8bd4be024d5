"""The names of keys. A key is a string: the character that it types, such as "b", or a name below."""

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
BREAK = "Ctrl+C"  # used only at the A> prompt
OTHER = "Other"  # any key that the game does not use. It still answers "press any key".

# A tap, click or gamepad press that hits no label. It answers "press any key", and never causes a beep.
TOUCH = "Touch"
QUIT_BUTTON = "Quit"  # a click on the Quit label, which asks for confirmation

REPEATING = (BACKSPACE, LEFT, RIGHT, UP, DOWN, PAGE_UP, PAGE_DOWN)
NAMED_KEYS = (
    *(ENTER, ESC, *REPEATING, ORGANISER_EXIT, ORGANISERS_PAGE, PAUSE, BREAK, OTHER),
    *FUNCTION_KEYS,
)


def command(key: str) -> str:
    """Returns the key with a letter in upper case, so that commands accept either case."""
    return key.upper() if len(key) == 1 and key.isascii() else key


def spelled(key: str) -> str:
    """Returns the key's name as it is shown on screen."""
    return {LEFT: "←", RIGHT: "→", UP: "↑", DOWN: "↓", " ": "Space"}.get(key, key)


def plain(character: str) -> str:
    """Converts a digit in another script, or a full-width letter from an input method, to ASCII."""
    if character.isdecimal():
        return str(int(character))
    wide = unicodedata.east_asian_width(character) == "F"
    return unicodedata.normalize("NFKC", character)[0] if wide else character
