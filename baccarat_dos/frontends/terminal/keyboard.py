"""Turns a terminal's bytes into keys and clicks.

Sequences are cut out here by their shape, and only then named by blessed. So no part of one that is
unknown, or that arrives in pieces, can be taken for a letter.
"""

import codecs
import io
import re
from functools import cache

import blessed
from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences, resolve_sequence

from ...ui import keys
from ..replay import Click

REDRAW, INTERRUPT, SUSPEND, POWERED_ON = "Ctrl+L", "Ctrl+C", "Ctrl+Z", "Powered on"

_ESC = b"\x1b"
_LONE_ESC_SECONDS = 0.05
_UNFINISHED_SECONDS = 2.0
_LONGEST_SEQUENCE = 4_096
_CONTROLS = {
    **{0x0D: keys.ENTER, 0x0A: keys.ENTER, 0x08: keys.BACKSPACE, 0x7F: keys.BACKSPACE, 0x09: keys.OTHER},
    **{0x0C: REDRAW, 0x03: INTERRUPT, 0x1C: INTERRUPT, 0x1A: SUSPEND},
    **{0x00: POWERED_ON, 0x11: POWERED_ON},  # a terminal starts up with a break, and then sends XON
}
_EIGHT_BIT = {0x9B: b"\x1b[", 0x8F: b"\x1bO"}

_WHOLE = re.compile(
    rb"\x1b\[M[\x00-\xff]{3}"  # the oldest mouse report
    rb"|\x1b\[\[[@-~]"  # the Linux console
    rb"|\x1b\[[0-9]+\$"  # rxvt
    rb"|\x1b\[(?![M\[])[ -?]*[@-~]"
    rb"|\x1bO[0-9;]*[<-~]"
    rb"|\x1b[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)"  # strings, such as a reply about a colour
    rb"|\x1b[ -/]+[0-~]"
    rb"|\x1b(?![\[O\]PX^_])[\r\n0-\xff]"  # Alt and a key
    rb"|\xff\xfa[^\xff]*\xff\xf0|\xff[\xfb-\xfe][\x00-\xff]|\xff[\xf0-\xf9]"  # telnet
)
_BEGUN = re.compile(
    rb"\x1b(\[M[\x00-\xff]{0,2}|\[\[|\[[ -?]*|O[0-9;]*|[\]PX^_][^\x07\x1b\r\x03]*\x1b?|[ -/]+)?"
    rb"|\xff(\xfa[^\xff]*\xff?|[\xfb-\xfe])?"
)
_MOUSE = re.compile(rb"\x1b\[<([0-9]{1,3});([0-9]{1,4});([0-9]{1,4})M")

# What blessed's table for xterm lacks.
_OTHER_SPELLINGS = {
    **{f"\x1b[[{letter}": f"F{number}" for number, letter in enumerate("ABCDE", 1)},  # the Linux console
    **{f"\x1b[{10 + number}~": f"F{number}" for number in range(1, 5)},  # PuTTY and SyncTERM
    **{f"\x1bO{letter}": f"F{number}" for number, letter in enumerate("TUVWXYZ[", 5)},  # PuTTY's VT100+
    "\x1bOt": "F5",  # older SyncTERM
    "\x1b[28~": "F1",  # a VT220's Help
    "\x1b[29~": "F10",  # and its Do
}
_NAMES = {
    **{f"KEY_{key.upper()}": key for key in (*keys.FUNCTION_KEYS, *keys.REPEATING, keys.ENTER)},
    "KEY_PGDOWN": keys.PAGE_DOWN,
}


@cache
def _tables() -> tuple[dict[str, int], dict[int, str]]:
    # On a stream of its own, so that blessed sends no queries down a line that may not understand them.
    xterm = blessed.Terminal("xterm", io.StringIO(), force_styling=True)
    return get_keyboard_sequences(xterm), get_keyboard_codes()


def _meaning(sequence: bytes) -> list[str | Click]:
    if report := _MOUSE.fullmatch(sequence):
        button, column, row = map(int, report.groups())
    elif sequence.startswith(b"\x1b[M"):
        button, column, row = (byte - 32 for byte in sequence[3:])
    else:
        text = sequence.decode("latin-1")
        keystroke = resolve_sequence(text, *_tables(), final=True)
        key = _OTHER_SPELLINGS.get(text) or (_NAMES.get(keystroke.name or "") if keystroke == text else None)
        return [key] if key else []
    return [Click(row - 1, column - 1)] if button == 0 else [keys.ESC] if button == 2 else []


class Keyboard:
    def __init__(self, charset: str, baud: int | None = None) -> None:
        self._encoding = "utf-8" if charset == "utf-8" else "cp437"
        self._decoder = codecs.getincrementaldecoder(self._encoding)("ignore")
        self._patience = _LONE_ESC_SECONDS + (30 / baud if baud else 0)  # and three bytes' time
        self._unread = b""
        self._heard_at = 0.0
        self._gave_esc = False  # whether the Esc that starts `_unread` has acted already
        self._after_return = False

    def wait(self, now: float) -> float:
        """The seconds until `keys_from` may have something to give, though nothing more arrives."""
        if not self._unread:
            return float("inf")
        lone = self._unread == _ESC and not self._gave_esc
        return max(0.0, self._heard_at + (self._patience if lone else _UNFINISHED_SECONDS) - now)

    def keys_from(self, data: bytes, now: float) -> list[str | Click]:
        found: list[str | Click] = []
        if data:
            self._heard_at = now
        for byte in data:
            found += self._take(byte)
        if not self.wait(now):
            found += self._give_up()
        return found

    def _give_up(self) -> list[str | Click]:
        """Stops waiting for a sequence. A lone Esc acts, but is kept a while in case the rest is late."""
        if self._unread == _ESC and not self._gave_esc:
            self._gave_esc = True
            return [keys.ESC]
        typed_after_esc = self._gave_esc and self._unread == b"\x1bO"
        self._unread, self._gave_esc = b"", False
        return ["O"] if typed_after_esc else []

    def _take(self, byte: int) -> list[str | Click]:
        if self._gave_esc and self._unread == _ESC and byte not in b"[O":
            self._unread, self._gave_esc = b"", False
        if not self._unread:
            return self._begin(byte)
        longer = self._unread + bytes([byte])
        if _BEGUN.fullmatch(longer) and not _WHOLE.fullmatch(longer):
            self._unread = longer if len(longer) < _LONGEST_SEQUENCE else longer[:2]
            return []
        broken, self._unread, self._gave_esc = self._unread, b"", False
        if _WHOLE.fullmatch(longer):
            return _meaning(longer) if longer.startswith(_ESC) else []
        if broken.endswith(_ESC):  # an Esc on its own, or the start of a sequence that cuts into a string
            self._unread = b"" if broken == _ESC else _ESC
            return [*([keys.ESC] if broken == _ESC else []), *self._take(byte)]
        return self._begin(byte)

    def _begin(self, byte: int) -> list[str | Click]:
        ends_return, self._after_return = self._after_return and byte in (0x00, 0x0A), byte == 0x0D
        mid_character = bool(self._decoder.getstate()[0])
        if ends_return:
            return []
        if byte in (0x1B, 0xFF) or (byte in _EIGHT_BIT and not mid_character):
            self._unread = _EIGHT_BIT.get(byte, bytes([byte]))
            return []
        if byte in _CONTROLS:
            return [_CONTROLS[byte]]
        return [keys.plain(each) for each in self._decoder.decode(bytes([byte])) if each.isprintable()]
