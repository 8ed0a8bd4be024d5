"""Turns a terminal's bytes into keys and clicks.

Sequences are cut out by their shape, and only then named. So no part of one that is unknown, or that
arrives in pieces, can be taken for a letter.
"""

import codecs
import re
from collections.abc import Iterable

from ...ui import keys
from ..replay import Click

# Keys that the terminal's loop acts on itself.
REDRAW = "Ctrl+L"
INTERRUPT = keys.BREAK
SUSPEND = "Ctrl+Z"
POWERED_ON = "Powered on"
KIOSK_EXIT = ("Ctrl+E", "Ctrl+N", "Ctrl+D")  # in this order, since a terminal cannot send Ctrl+Shift+Q

BITS_A_BYTE = 10  # on a serial line, with its start and stop bits

_ESC = b"\x1b"
_NUL, _LINE_FEED, _RETURN = 0x00, 0x0A, 0x0D
_LONE_ESC_SECONDS = 0.05
_LONE_ESC_BYTES = 3  # on a slow line, it also waits as long as these take
_UNFINISHED_SECONDS = 2.0
_LONGEST_SEQUENCE = 4_096
_CONTROLS = {
    _RETURN: keys.ENTER,
    _LINE_FEED: keys.ENTER,
    0x08: keys.BACKSPACE,
    0x7F: keys.BACKSPACE,
    0x09: keys.OTHER,  # Tab
    0x0C: REDRAW,
    0x03: INTERRUPT,
    0x1C: INTERRUPT,  # Ctrl-\
    0x1A: SUSPEND,
    **dict(zip(b"\x05\x0e\x04", KIOSK_EXIT, strict=True)),
    _NUL: POWERED_ON,  # a terminal starts up with a break,
    0x11: POWERED_ON,  # and then sends XON
}
_SEQUENCE_STARTS = b"\x1b\x01\xff"  # ANSI's, a Wyse's and telnet's
_EIGHT_BIT = {0x9B: b"\x1b[", 0x8F: b"\x1bO"}  # a VT220 may send one byte for each of these pairs

_WHOLE = re.compile(
    rb"\x1b\[M[\x00-\xff]{3}"  # the oldest mouse report
    rb"|\x1b\[\[[@-~]"  # the Linux console
    rb"|\x1b\[[0-9]+\$"  # rxvt
    rb"|\x1b\[(?![M\[])[ -?]*[@-~]"  # most keys and reports
    rb"|\x1bO[0-9;]*[<-~]"  # the keypad, and some function keys
    rb"|\x1b[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)"  # strings, such as a reply about a colour
    rb"|\x1b[ -/]+[0-~]"  # such as a choice of character set
    rb"|\x1b(?![\[O\]PX^_])[\r\n0-\xff]"  # Alt and a key
    rb"|\xff\xfa[^\xff]*\xff\xf0|\xff[\xfb-\xfe][\x00-\xff]|\xff[\xf0-\xf9]"  # telnet
    rb"|\x01[@-O]\r"  # a Wyse's function key
)
# The unfinished starts of those.
_BEGUN = re.compile(
    rb"\x1b(\[M[\x00-\xff]{0,2}|\[\[|\[[ -?]*|O[0-9;]*|[\]PX^_][^\x07\x1b\r\x03]*\x1b?|[ -/]+)?"
    rb"|\xff(\xfa[^\xff]*\xff?|[\xfb-\xfe])?"
    rb"|\x01[@-O]?"
)
_MOUSE = re.compile(rb"\x1b\[<([0-9]{1,3});([0-9]{1,4});([0-9]{1,4})M")
_OLD_MOUSE = b"\x1b[M"
_OLD_MOUSE_OFFSET = 32  # which makes each number a printable byte
_LEFT_BUTTON, _RIGHT_BUTTON = 0, 2

_ARROWS = (keys.UP, keys.DOWN, keys.RIGHT, keys.LEFT)
_TILDE_NUMBERS = (11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24)


def _spelled(form: str, parts: Iterable[object], names: Iterable[str] = keys.FUNCTION_KEYS) -> dict[str, str]:
    """Puts each part in the form, and pairs the sequences that result with the keys' names, in order."""
    return {form.format(part): name for part, name in zip(parts, names, strict=False)}


_KEYS = {
    **_spelled("\x1b[{}~", _TILDE_NUMBERS),
    **_spelled("\x1bO{}", "PQRSTUVWXYZ["),  # xterm's first four, and all of PuTTY's VT100+
    **_spelled("\x1b[[{}", "ABCDE"),  # the Linux console
    **_spelled("\x1b[{}", "PQS", ("F1", "F2", "F4")),  # kitty
    **_spelled("\x01{}\r", "@ABCDEFGHIJK"),  # a Wyse
    **_spelled("\x1b[{}~", (28, 29), ("F1", "F10")),  # a VT220's Help and Do
    **_spelled("\x1b[{}", "ABCD", _ARROWS),
    **_spelled("\x1bO{}", "ABCD", _ARROWS),
    **_spelled("\x1b[{}~", (5, 6), (keys.PAGE_UP, keys.PAGE_DOWN)),
    **_spelled("\x1b[{}", "VU", (keys.PAGE_UP, keys.PAGE_DOWN)),
    "\x1bOt": "F5",  # older SyncTERM
    "\x1bOM": keys.ENTER,  # the keypad's
}


def _meaning(sequence: bytes) -> list[str | Click]:
    """The key or click that a whole sequence stands for, if any."""
    if report := _MOUSE.fullmatch(sequence):
        button, column, row = map(int, report.groups())
    elif sequence.startswith(_OLD_MOUSE):
        button, column, row = (byte - _OLD_MOUSE_OFFSET for byte in sequence.removeprefix(_OLD_MOUSE))
    else:
        key = _KEYS.get(sequence.decode("latin-1"))
        return [key] if key else []
    if button == _LEFT_BUTTON:
        return [Click(row - 1, column - 1)]
    if button == _RIGHT_BUTTON:
        return [keys.ESC]
    return []


class TerminalKeyboard:
    """Gathers bytes until they make a key, or until it has waited too long for the rest."""

    def __init__(self, charset: str, baud: int | None = None) -> None:
        encoding = "utf-8" if charset == "utf-8" else "cp437"
        self._decoder = codecs.getincrementaldecoder(encoding)("ignore")
        self._lone_esc_seconds = _LONE_ESC_SECONDS
        if baud:
            self._lone_esc_seconds += _LONE_ESC_BYTES * BITS_A_BYTE / baud
        self._unread = b""  # a sequence that has begun
        self._heard_at = 0.0
        self._gave_esc = False  # whether the Esc that starts `_unread` has acted already
        self._after_return = False

    def wait(self, now: float) -> float:
        """The seconds until `keys_from` may have something to give, though nothing more arrives."""
        if not self._unread:
            return float("inf")
        lone = self._unread == _ESC and not self._gave_esc
        limit = self._lone_esc_seconds if lone else _UNFINISHED_SECONDS
        return max(0.0, self._heard_at + limit - now)

    def keys_from(self, data: bytes, now: float) -> list[str | Click]:
        """The keys and clicks that these bytes finish, or that the time alone settles."""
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
        self._forget_sequence()
        return ["O"] if typed_after_esc else []

    def _forget_sequence(self) -> None:
        self._unread = b""
        self._gave_esc = False

    def _take(self, byte: int) -> list[str | Click]:
        if self._gave_esc and self._unread == _ESC and byte not in b"[O":
            self._forget_sequence()
        if not self._unread:
            return self._begin(byte)
        begun = self._unread
        longer = begun + bytes([byte])
        if _WHOLE.fullmatch(longer):
            self._forget_sequence()
            return _meaning(longer)
        if _BEGUN.fullmatch(longer):
            # Of an endless one, only the two bytes that give its kind are kept.
            self._unread = longer if len(longer) < _LONGEST_SEQUENCE else longer[:2]
            return []
        self._forget_sequence()
        if begun == _ESC:
            return [keys.ESC, *self._begin(byte)]
        if begun.endswith(_ESC):  # a new sequence has cut into a string
            self._unread = _ESC
            return self._take(byte)
        return self._begin(byte)

    def _begin(self, byte: int) -> list[str | Click]:
        """Takes a byte that is no part of an earlier sequence."""
        ends_return = self._after_return and byte in (_NUL, _LINE_FEED)
        self._after_return = byte == _RETURN
        if ends_return:
            return []
        if byte in _SEQUENCE_STARTS:
            self._unread = bytes([byte])
            return []
        part_of_a_character, _ = self._decoder.getstate()
        if byte in _EIGHT_BIT and not part_of_a_character:
            self._unread = _EIGHT_BIT[byte]
            return []
        if byte in _CONTROLS:
            return [_CONTROLS[byte]]
        return [keys.plain(each) for each in self._decoder.decode(bytes([byte])) if each.isprintable()]
