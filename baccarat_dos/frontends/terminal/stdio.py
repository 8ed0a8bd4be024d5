"""Standard input and output, whether they are a terminal, pipes or a socket."""

import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import blessed

_RETRY_SECONDS = 0.01  # a BBS may hand over a socket that does not block
_MOST_BYTES_A_READ = 256


def has_colour(term: str) -> bool:
    if term == "dumb" or term.endswith(("-m", "-mono")):
        return False
    return not term or blessed.Terminal(term, io.StringIO(), force_styling=True).number_of_colors >= 8


class Stdio:
    def __init__(self) -> None:
        # With styling, blessed would send queries. Windows needs it, to switch escape sequences on.
        self._terminal = blessed.Terminal(force_styling=False if sys.platform == "win32" else None)
        self._output = open(1, "wb", buffering=0, closefd=False)  # noqa: SIM115 (there is nothing to close)

    def read(self) -> bytes:
        if sys.platform == "win32" and os.isatty(0):
            self._terminal.kbhit()
            return self._terminal.getch().encode()
        while True:
            with suppress(BlockingIOError):
                return os.read(0, _MOST_BYTES_A_READ)
            time.sleep(_RETRY_SECONDS)

    def write(self, data: bytes) -> None:
        while data:
            if written := self._output.write(data):
                data = data[written:]
            else:
                time.sleep(_RETRY_SECONDS)

    def size(self) -> tuple[int, int] | None:
        with suppress(OSError):
            columns, rows = os.get_terminal_size(1)
            if columns and rows:  # a serial line says 0 by 0
                return columns, rows
        return None

    @contextmanager
    def raw(self) -> Iterator[None]:
        if sys.platform == "win32" or not (os.isatty(0) and os.isatty(1)):
            with self._terminal.raw():
                yield
            return
        import termios

        with ExitStack() as modes:
            found = termios.tcgetattr(0)
            modes.enter_context(self._terminal.raw())
            # A real terminal needs its flow control and parity. Any key undoes a stray Ctrl-S.
            now = termios.tcgetattr(0)
            now[0] |= found[0] & (termios.IXON | termios.ISTRIP) | termios.IXANY
            now[0] &= ~(termios.INLCR | termios.IGNCR)
            now[2] = found[2]
            termios.tcsetattr(0, termios.TCSANOW, now)
            try:
                yield
            finally:
                with suppress(termios.error):  # it may have hung up
                    modes.close()
