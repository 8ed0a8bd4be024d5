"""Turns SDL's events into the game's keys.

Characters come from text input, which knows the layout, Caps Lock and input methods. Only keys that type
nothing, and the keypad, are read from key presses.
"""

import sys
import unicodedata
from math import inf
from string import ascii_lowercase

import pygame

from ...ui import keys
from .composition import Composition

_NAMED = {
    pygame.K_RETURN: keys.ENTER,
    pygame.K_KP_ENTER: keys.ENTER,
    pygame.K_ESCAPE: keys.ESC,
    pygame.K_BACKSPACE: keys.BACKSPACE,
    pygame.K_PAUSE: keys.PAUSE,
    pygame.K_LEFT: keys.LEFT,
    pygame.K_RIGHT: keys.RIGHT,
    pygame.K_UP: keys.UP,
    pygame.K_DOWN: keys.DOWN,
    pygame.K_PAGEUP: keys.PAGE_UP,
    pygame.K_PAGEDOWN: keys.PAGE_DOWN,
    **dict.fromkeys(
        (pygame.K_TAB, pygame.K_INSERT, pygame.K_DELETE, pygame.K_HOME, pygame.K_END), keys.OTHER
    ),
    **{getattr(pygame, f"K_{name}"): name for name in keys.FUNCTION_KEYS},
}
# With Num Lock off these type nothing, and a dropped point would turn 1.5 into 15.
_KEYPAD = {getattr(pygame, f"K_KP{digit}"): digit for digit in "0123456789"} | {pygame.K_KP_PERIOD: "."}
_LETTER_AT = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
_LAST_ASCII = 0x7F
_ORGANISERS = {"q": keys.ORGANISER_EXIT, "o": keys.ORGANISERS_PAGE}  # with Ctrl and Shift
_REFOCUS_SECONDS = 0.2

_FIRST_REPEAT_SECONDS = 0.5
_REPEAT_SECONDS = 0.1


class Keyboard:
    def __init__(self) -> None:
        self._held: pygame.Event | None = None  # the latest key press, while that key is down
        self._has_typed = False  # whether that press has given text already
        self._repeater = Repeater()
        self._switched_screen_with: int | None = None
        self._focused_at = -inf
        self._composition = Composition()

    def keys_from(self, event: pygame.Event, now: float) -> list[str]:
        """The game's keys that an event gives, which is none for most events."""
        if event.type == pygame.KEYDOWN:
            self._held = event
            self._has_typed = False
            self._composition.forget()
            key = self._pressed(event, now)
            self._repeater.hold(key if key in keys.REPEATING else None, now)
            return [key] if key else []
        if event.type == pygame.TEXTINPUT:
            return [] if self._composition.commits(event.text) else self._typed(event.text)
        if event.type == pygame.TEXTEDITING:
            return self._composition.keys_from(event.text)
        released = event.type == pygame.KEYUP and self._held and event.key == self._held.key
        if released or event.type == pygame.WINDOWFOCUSLOST:
            self._held = None
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._focused_at = now
        return []

    def repeats(self, now: float) -> list[str]:
        """The repeats of a held editing key, which are timed here because pygame drops SDL's own."""
        return self._repeater.due(now) if self._held else []

    def take_composition(self) -> bool:
        """Whether an input method holds keys that the game has had already, and so should be cancelled."""
        return self._composition.take()

    def _pressed(self, event: pygame.Event, now: float) -> str | None:
        # Changing mode can take the focus and give it back, and SDL then reports held keys afresh.
        if event.key == self._switched_screen_with and now - self._focused_at < _REFOCUS_SECONDS:
            return None
        key = _NAMED.get(event.key)
        if key == keys.FULL_SCREEN or (key == keys.ENTER and event.mod & pygame.KMOD_ALT):
            self._switched_screen_with = event.key
            return keys.FULL_SCREEN
        letter = chr(event.key) if event.key <= _LAST_ASCII else _LETTER_AT.get(event.scancode)
        if letter in _ORGANISERS and event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_SHIFT:
            return _ORGANISERS[letter]
        if event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI):
            return None  # the desktop's own shortcuts
        if letter == "c" and event.mod & pygame.KMOD_CTRL:
            return keys.BREAK
        return key or _KEYPAD.get(event.key)

    def _typed(self, text: str) -> list[str]:
        held = self._held
        repeating = self._has_typed
        self._has_typed = True
        if held and _is_shortcut(held, text):
            return []
        if held and held.key in _KEYPAD and not repeating:
            return []  # the key press has given it already
        # A held letter would open a prompt and then fill it. Digits do repeat, as in 1000000.
        if held and repeating and not text.isdecimal():
            return []
        return [self._plain(character) for character in text]

    def _plain(self, character: str) -> str:
        if self._held and character.isalpha() and "LATIN" not in unicodedata.name(character, ""):
            return _LETTER_AT.get(self._held.scancode, character)  # a Cyrillic or Greek layout has no B
        return keys.plain(character)


def _is_shortcut(press: pygame.Event, text: str) -> bool:
    """Whether text is only a shortcut's, which Wayland sends. AltGr and Option do type characters."""
    if press.mod & pygame.KMOD_GUI:
        return True
    left_alt_alone = press.mod & pygame.KMOD_LALT and not press.mod & pygame.KMOD_CTRL
    if left_alt_alone and sys.platform != "darwin":
        return True
    is_the_keys_own_character = [ord(character) for character in text.lower()] == [press.key]
    return is_the_keys_own_character and bool(press.mod & (pygame.KMOD_ALT | pygame.KMOD_CTRL))


class Repeater:
    """Repeats what is held down, at the IBM PC keyboard's own rates."""

    def __init__(self) -> None:
        self._key: str | None = None
        self._due = 0.0

    def hold(self, key: str | None, now: float) -> None:
        """Starts to time a key, or with None, stops."""
        self._key = key
        self._due = now + _FIRST_REPEAT_SECONDS

    def due(self, now: float) -> list[str]:
        """The held key, if it is time for it to repeat."""
        if not self._key or now < self._due:
            return []
        self._due = now + _REPEAT_SECONDS
        return [self._key]
