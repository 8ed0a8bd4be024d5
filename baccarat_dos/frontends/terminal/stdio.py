"""Standard input and output as a port, whether they are a terminal, pipes or a socket."""

import os
import select
import sys
import time
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from .port import BlockingCalls

if sys.platform == "win32":
    import ctypes
    import msvcrt

    from jinxed import win32
else:
    import termios

_STDIN, _STDOUT = 0, 1
_RETRY_SECONDS = 0.01  # a BBS may hand over a socket that does not block
_MOST_BYTES_A_READ = 65_536
_MOST_CHARACTERS_A_READ = 1_024
# The places in the list that `termios.tcgetattr` gives.
_INPUT_FLAGS, _OUTPUT_FLAGS, _LOCAL_FLAGS, _CONTROL_CHARACTERS = 0, 1, 3, 6


class _Streams:
    """What is the same on every system. Closing it leaves the streams themselves open."""

    def __init__(self) -> None:
        self._output = open(_STDOUT, "wb", buffering=0, closefd=False)  # noqa: SIM115 (nothing to close)
        self._reads = BlockingCalls()
        self._writes = BlockingCalls()

    def write(self, data: bytes) -> None:
        while data:
            with self._writes:
                written = self._write_some(data)
            if written:
                data = data[written:]
            else:
                time.sleep(_RETRY_SECONDS)

    def size(self) -> tuple[int, int] | None:
        with suppress(OSError):
            columns, rows = os.get_terminal_size(_STDOUT)
            if columns and rows:  # a serial line says 0 by 0
                return columns, rows
        return None

    def _write_some(self, data: bytes) -> int | None:
        return self._output.write(data)


if sys.platform == "win32":

    def _cancel_io(descriptor: int) -> None:
        ctypes.windll.kernel32.CancelIoEx(ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), None)

    def _read_console(console: int) -> bytes:
        """Waits for keys. Python's own ways to read a console take Ctrl-Z for the end of input."""
        read = ctypes.windll.kernel32.ReadConsoleW
        text = ctypes.create_unicode_buffer(_MOST_CHARACTERS_A_READ)
        length = ctypes.c_ulong()
        if not read(ctypes.c_void_p(console), text, len(text), ctypes.byref(length), None):
            raise ctypes.WinError()
        return "".join(text[: length.value]).encode(errors="ignore")

    class Stdio(_Streams):
        def read(self) -> bytes:
            keyboard = msvcrt.get_osfhandle(_STDIN)
            try:
                win32.get_console_mode(keyboard)
            except OSError:  # it is a pipe or NUL, which `isatty` takes for a console
                with self._reads:
                    return os.read(_STDIN, _MOST_BYTES_A_READ)
            while True:
                with self._reads:
                    if typed := _read_console(keyboard):
                        return typed

        def unblock(self) -> None:
            """Does nothing: a pipe that nobody reads stays full."""

        def close(self) -> None:
            self._reads.close(lambda: _cancel_io(_STDIN))
            self._writes.close(lambda: _cancel_io(_STDOUT))

        def in_background(self) -> bool:
            return False

        @contextmanager
        def raw(self) -> Iterator[None]:
            with ExitStack() as modes:
                for descriptor, change in ((_STDIN, win32.setraw), (_STDOUT, win32.enable_vt_mode)):
                    console = msvcrt.get_osfhandle(descriptor)
                    with suppress(OSError):  # it is no console
                        modes.callback(win32.set_console_mode, console, win32.get_console_mode(console))
                        change(console)
                yield

else:

    class Stdio(_Streams):
        def __init__(self) -> None:
            super().__init__()
            self._output_is_a_terminal = self._output.isatty()
            # Every wait also watches this pipe, to which `close` writes.
            self._woken, self._wake = os.pipe()
            weakref.finalize(self, os.close, self._woken)
            weakref.finalize(self, os.close, self._wake)

        def read(self) -> bytes:
            while True:
                with self._reads:
                    readable, _, _ = select.select([_STDIN, self._woken], [], [])
                    if self._woken in readable:
                        return b""
                    if not self.in_background():
                        with suppress(BlockingIOError):
                            return os.read(_STDIN, _MOST_BYTES_A_READ)
                time.sleep(_RETRY_SECONDS)

        def _write_some(self, data: bytes) -> int | None:
            if self._output_is_a_terminal:  # `unblock` frees this write
                return self._output.write(data)
            # Nothing frees a write to a pipe or a socket, so it is given no more than it has room for.
            woken, _, _ = select.select([self._woken], [_STDOUT], [])
            if woken:
                return None
            return self._output.write(data[: select.PIPE_BUF])

        def unblock(self) -> None:
            with suppress(termios.error):
                termios.tcflush(_STDOUT, termios.TCOFLUSH)
                termios.tcflow(_STDOUT, termios.TCOOFF)  # without which, Linux would not undo a Ctrl-S
                termios.tcflow(_STDOUT, termios.TCOON)

        def close(self) -> None:
            self._reads.close(self._end_waits)
            self._writes.close(self._cancel_write)

        def in_background(self) -> bool:
            with suppress(OSError):
                return os.tcgetpgrp(_STDIN) not in (0, os.getpgrp())
            return False

        @contextmanager
        def raw(self) -> Iterator[None]:
            """Sets raw mode and later undoes it, each at once: waiting for the output might take for ever."""
            if not os.isatty(_STDIN):
                yield
                return
            found = termios.tcgetattr(_STDIN)
            raw = termios.tcgetattr(_STDIN)
            # A real terminal keeps its flow control and parity. Any key undoes a stray Ctrl-S.
            raw[_INPUT_FLAGS] &= ~(termios.BRKINT | termios.ICRNL | termios.INLCR | termios.IGNCR)
            raw[_INPUT_FLAGS] |= termios.IXANY
            raw[_OUTPUT_FLAGS] &= ~termios.OPOST
            raw[_LOCAL_FLAGS] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
            raw[_CONTROL_CHARACTERS][termios.VMIN] = 1
            raw[_CONTROL_CHARACTERS][termios.VTIME] = 0
            termios.tcsetattr(_STDIN, termios.TCSANOW, raw)
            try:
                yield
            finally:
                with suppress(termios.error):  # it may have hung up
                    termios.tcflush(_STDIN, termios.TCIFLUSH)  # or the shell would get the rest of a paste
                    termios.tcsetattr(_STDIN, termios.TCSANOW, found)

        def _end_waits(self) -> None:
            os.write(self._wake, b"\0")

        def _cancel_write(self) -> None:
            self._end_waits()
            self.unblock()
