"""A serial port that the game drives itself."""

import os
import re
import time
from contextlib import AbstractContextManager, nullcontext, suppress

from ...core import InputError
from ...resources import pip
from .port import BlockingCalls

FLOW_CONTROLS = ("none", "xonxoff", "rtscts")
_POLL_SECONDS = 0.25
_XON = b"\x11"


class Device:
    """A serial port that outlasts its terminal being switched off, or its cable being pulled out.

    When either comes back, `read` gives the XON that a terminal starts up with.
    """

    def __init__(self, name: str, baud: int, flow: str) -> None:
        try:
            import serial
        except ImportError:
            install = pip('install ".[serial]"')
            raise InputError(f"--device needs pyserial. In the game's folder, run: {install}") from None
        try:
            self._port = serial.Serial(
                name, baud, timeout=_POLL_SECONDS, xonxoff=flow == "xonxoff", rtscts=flow == "rtscts"
            )
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot open {name}: {_why_it_will_not_open(error, baud)}.") from error
        self._was_on = self._is_on()
        self._reads = BlockingCalls()
        self._writes = BlockingCalls()

    def read(self) -> bytes:
        while True:
            with self._reads:
                if data := self._poll():
                    return data

    def write(self, data: bytes) -> None:
        # If the port is away, `read` will ask for the picture again.
        with self._writes, suppress(OSError, TypeError):
            self._port.write(data)

    def unblock(self) -> None:
        with suppress(Exception):  # the port may be away
            self._port.reset_output_buffer()

    def close(self) -> None:
        """Closes the port, and drops what the terminal will not take, for which the system would wait."""
        if self._has_unsent():
            time.sleep(_POLL_SECONDS)
        self._reads.close(self._cancel_read)
        self._writes.close(self._cancel_write)
        if self._has_unsent():
            self.unblock()
        with suppress(OSError):
            self._port.close()

    def size(self) -> None:
        return None

    def raw(self) -> AbstractContextManager[None]:
        return nullcontext()

    def in_background(self) -> bool:
        return False

    def _poll(self) -> bytes:
        """Returns what comes in the next moment, which may be nothing."""
        try:
            if not self._port.is_open:
                self._port.open()
                return _XON
            was_on = self._was_on
            self._was_on = self._is_on()
            if self._was_on and not was_on:
                return _XON
            return self._port.read(max(1, self._port.in_waiting))
        except Exception:  # an adapter that is pulled out fails in several ways, termios.error among them
            with suppress(OSError):
                self._port.close()
            self._reads.closed.wait(_POLL_SECONDS)
            return b""

    def _cancel_read(self) -> None:
        with suppress(Exception):  # the port may be away
            self._port.cancel_read()

    def _cancel_write(self) -> None:
        with suppress(Exception):  # the port may be away
            self._port.cancel_write()
        self.unblock()  # pyserial sees no cancel until the port has room

    def _has_unsent(self) -> bool:
        with suppress(Exception):  # the port may be away
            return bool(self._port.out_waiting)
        return False

    def _is_on(self) -> bool:
        with suppress(OSError):  # not every port has the modem lines
            return self._port.dsr or self._port.cd
        return False


def _why_it_will_not_open(error: Exception, baud: int) -> str:
    quoted = re.search(r"could not open.*Error\(([0-9]+),", str(error))  # as Windows gives its number
    number = int(quoted[1]) if quoted else getattr(error, "errno", None)
    if number:
        return os.strerror(number)
    return f"it is not a serial port that runs at {baud:,} baud"
