"""The attribute byte: bits 0-3 foreground, 4-6 background, 7 blink."""

BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, GREY = range(8)
BRIGHT = 0x08
BLINK = 0x80
LIGHT_GREEN, LIGHT_CYAN, LIGHT_RED = GREEN | BRIGHT, CYAN | BRIGHT, RED | BRIGHT
YELLOW, WHITE = BROWN | BRIGHT, GREY | BRIGHT

# What the same bits mean to a monochrome adapter.
NORMAL = 0x07
UNDERLINE = 0x01
REVERSE = 0x70


def on(foreground: int, background: int) -> int:
    return foreground | background << 4
