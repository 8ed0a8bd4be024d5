"""The pictures on the playing cards. In each one, * stands for the card's suit."""

# Small pictures are five columns by three rows. A large card spreads the same pips out.
PIPS = {
    "2": ("  *  ", "     ", "  *  "),
    "3": ("  *  ", "  *  ", "  *  "),
    "4": (" * * ", "     ", " * * "),
    "5": (" * * ", "  *  ", " * * "),
    "6": (" * * ", " * * ", " * * "),
    "7": (" * * ", "* * *", " * * "),
    "8": ("* * *", " * * ", "* * *"),
    "9": ("* * *", "* * *", "* * *"),
    "10": ("* * *", "** **", "* * *"),
}

SMALL_ACES = {
    "S": (" ▄█▄ ", "█████", " ▄█▄ "),
    "H": ("▄█▄█▄", "▀███▀", "  ▀  "),
    "D": (" ▄█▄ ", "▀███▀", "  ▀  "),
    "C": (" ▄█▄ ", "█▄█▄█", " ▄█▄ "),
}

SMALL_FIGURES = {
    "J": ("▄██▄/", "(o o)", "▄▄*▄▄"),
    "Q": ("▄▄█▄▄", "▒o o▒", "▒\\*/▒"),
    "K": ("█▄█▄█", "(o o)", " \\*/ "),
}

# Large pictures are four rows high, and leave half a row blank under the rank.
LARGE_ACES = {
    "S": ("   ▄   ", " ▄███▄ ", "██▀█▀██", "  ▀▀▀  "),
    "H": (" ▄▄ ▄▄ ", "███████", " ▀███▀ ", "   ▀   "),
    "D": ("   ▄   ", " ▄███▄ ", " ▀███▀ ", "   ▀   "),
    "C": ("  ▄▄▄  ", "▄▄▀█▀▄▄", "██▀█▀██", "  ▀▀▀  "),
}

LARGE_FIGURES = {
    "J": ("       / ", " ▄█████▄ ", "  (o o)  ", "▄▄█ * █▄▄"),
    "Q": ("  ▄ ▄ ▄  ", " ▒▀▀▀▀▀▒ ", "▒▒(o o)▒▒", "▒▒ \\*/ ▒▒"),
    "K": (" ▄  ▄  ▄ ", " ███████ ", "  (o o)  ", "* ▀███▀ *"),
}

# In the usual large type, a 10 is wider than a card.
LARGE_TEN = (" ▄▄  ▄▄▄▄  ", " ██ ██  ██ ", " ██ ██  ██ ", " ██ ▀█▄▄█▀ ")
