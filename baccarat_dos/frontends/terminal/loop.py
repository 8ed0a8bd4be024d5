"""The terminal's loop. It gives keys and the time to the driver, and sends its frames at the line's pace."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from ...textmode.screen import COLUMNS
from ...ui import keys
from ...ui.sounds import TUNES, Sound
from ..driver import Driver
from ..replay import Click
from .keyboard import BITS_A_BYTE, INTERRUPT, KIOSK_EXIT, POWERED_ON, REDRAW, SUSPEND, TerminalKeyboard
from .line import Line
from .picture import FEWEST_ROWS, TerminalPicture

_POLL_SECONDS = 0.1  # for signals and a change of size
_LINE_BUSY_SECONDS = 0.005
_MOST_BYTES = 16_384
_BELL = b"\a"
_SECONDS_A_PIECE = 0.1  # so little is ever on its way that a key's answer follows it at once
_MAY_HAVE_BEEN_OFF_SECONDS = 30.0


@dataclass(frozen=True)
class LineOptions:
    """How to treat the line. `rows` overrides its own size, and a `device` may be switched off.

    After `idle` seconds with no key, time passes even in a terminal that is too small, so that it can end.
    """

    charset: str
    baud: int | None = None
    rows: int | None = None
    device: bool = False
    kiosk: bool = False
    suspend: Callable[[], None] | None = None
    idle: float = inf


class TerminalLoop:
    """Runs a game on a line."""

    def __init__(
        self,
        driver: Driver,
        line: Line,
        picture: TerminalPicture,
        options: LineOptions,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._driver = driver
        self._line = line
        self._picture = picture
        self._options = options
        self._clock = clock
        self._keyboard = TerminalKeyboard(options.charset, options.baud)
        self._line_free_at = self._known_on_at = self._heard_at = clock()
        self._urgent = False  # whether a key has come since the last piece was sent
        self._more_to_send = True
        self._bell = False
        self._latest_keys: deque[str | Click] = deque(maxlen=len(KIOSK_EXIT))
        driver.advance(clock())

    def run(self, interrupted: Callable[[], bool]) -> None:
        """Plays until the game is over, the line ends, or it is interrupted."""
        while not (self._driver.over or self._line.ended or interrupted()):
            self.turn()
        if not self._driver.over:
            self._driver.press(keys.ORGANISER_EXIT)  # a hand that has begun is finished, as with Q
        if self._line.ended and not self._options.baud:  # input that was piped in still gets its answer
            last_screen = b""
            while piece := self._picture.take(_MOST_BYTES, self._clock(), urgent=True):
                last_screen += piece
            self._line.send_and_wait(last_screen)

    def turn(self) -> None:
        """Waits a moment for keys, acts on them, and sends the next piece of the picture."""
        data = self._line.receive(self._pause())
        now = self._clock()
        self._lay_out()
        if self._picture.fits or now - self._heard_at > self._options.idle:
            self._driver.advance(now)
        for key in self._keyboard.keys_from(data, now):
            self._heard_at = now
            self._handle(key)
            if key == SUSPEND and self._options.suspend:
                return  # the terminal may be the shell's by now
        if self._driver.tune() == TUNES[Sound.BEEP]:
            self._bell = True
        self._lay_out()
        self._more_to_send = True
        if self._line.ready and now >= self._line_free_at and not self._driver.over:
            self._send(now)
        if data:
            self._note_that_it_is_on(now)

    def _lay_out(self) -> None:
        if self._options.rows:
            self._picture.lay_out((COLUMNS, self._options.rows))
        else:
            self._picture.lay_out(self._line.port.size() or (COLUMNS, FEWEST_ROWS))

    def _pause(self) -> float:
        """How long the next turn may wait for a key."""
        now = self._clock()
        waits = [_POLL_SECONDS, self._keyboard.wait(now)]
        if self._picture.fits:
            waits.append(self._driver.wait)
        if self._more_to_send:
            waits.append(max(_LINE_BUSY_SECONDS, self._line_free_at - now))
        return min(waits)

    def _handle(self, key: str | Click) -> None:
        self._urgent = True
        self._latest_keys.append(key)
        if isinstance(key, Click):
            if self._picture.fits:
                self._driver.click_by_hand(key)
        elif key in (REDRAW, POWERED_ON):
            if key == REDRAW or self._options.device:
                self._picture.redraw()
        elif key == SUSPEND:
            if self._options.suspend:
                self._options.suspend()
        elif key in KIOSK_EXIT:
            if self._options.kiosk and not self._options.device and tuple(self._latest_keys) == KIOSK_EXIT:
                self._driver.press(keys.ORGANISER_EXIT)
        elif key == INTERRUPT or (not self._picture.fits and keys.command(key) == "Q"):
            self._driver.press(keys.BREAK if self._options.kiosk else keys.ORGANISER_EXIT)
        elif self._picture.fits and self._line.is_a_script:
            self._driver.press(key)
        elif self._picture.fits:
            self._driver.press_by_hand(key)

    def _send(self, now: float) -> None:
        baud = self._options.baud
        most = max(1, round(baud / BITS_A_BYTE * _SECONDS_A_PIECE)) if baud else _MOST_BYTES
        data = self._picture.take(most, self._clock(), urgent=self._urgent)
        if self._bell:
            data = _BELL + data
        self._bell = False
        self._urgent = False
        self._more_to_send = bool(data)
        if not data:
            return
        self._line.send(data)
        if now - self._known_on_at > _MAY_HAVE_BEEN_OFF_SECONDS:
            self._note_that_it_is_on(now)
        if baud:
            starts_at = max(self._line_free_at, now - _SECONDS_A_PIECE / 2)  # a late turn costs no speed
            self._line_free_at = starts_at + len(data) * BITS_A_BYTE / baud

    def _note_that_it_is_on(self, now: float) -> None:
        """Sends every cell again after a silence, since some terminals give no sign of being switched on."""
        if self._options.device and now - self._known_on_at > _MAY_HAVE_BEEN_OFF_SECONDS:
            self._picture.refresh()
            self._more_to_send = True
        self._known_on_at = now
