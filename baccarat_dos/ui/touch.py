"""The same words, for a player who has a touch screen and no keyboard."""

import re

from ..textmode.screen import Screen

_BUTTONS = {
    "Deals": "Deal",
    "Skips": "Skip",
    "Stops": "Stop",
    "Clears": "Clear",
    "Cancels": "Cancel",
    "Goes back": "Back",
}

# The keyboard property test taps its way through every screen, and fails if one still names a key.
_PHRASES = {
    "Press B to bet on Banker (P for Player), then Enter to deal.": "Tap Banker or Player to bet, then Deal.",
    "Press B, P or T to place a bet.": "Tap Banker, Player or Tie to bet.",
    "Press a system's first letter, or O for Options.": "Choose a system.",
    "B or P sets the unit, and H is now Hands, not Hands On.": "Banker or Player sets the unit.",
    "H is Hands here, not Hands On. How many": "Hands to play",
    "In a run, H is Hands On again. It": "Hands On",
    "Enter deals.": "Tap Deal.",
    "Enter deals ": "Tap Deal for ",
    "then Enter.": "then Deal.",
    "Press a letter from the menu.": "Choose from the menu.",
    "Press any key": "Tap the screen",
    "Type up to three letters, A to Z, and press Enter.": "Tap up to three letters, then Save.",
    " Enter saves, and Backspace erases.": "",
    " Backspace edits, Esc cancels.": "",
    " F11 or Alt+Enter goes back.": "",
    "Choose, or Type": "Choose",
}
_ANY_PHRASE = re.compile("|".join(map(re.escape, _PHRASES)))


def on_a_button(label: str) -> str:
    return _BUTTONS.get(label, label)


def worded(screen: Screen, text: str) -> str:
    return _ANY_PHRASE.sub(lambda found: _PHRASES[found[0]], text) if screen.touch else text
