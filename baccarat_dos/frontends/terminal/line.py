"""The line to the terminal. Threads do its blocking, so that a stalled line never stalls the game."""

import re
import time
from contextlib import suppress
from math import inf
from queue import SimpleQueue
from threading import Condition, Event, Thread

from .port import Port

MOST_UNREAD = 1_000_000  # as from a full keyboard buffer, the rest is dropped
_BYTES_A_TURN = 64  # so that a paste never keeps the loop from its signals and its clock
_CATCH_UP_SECONDS = 0.4  # for the keys that came before a Ctrl-C or a hang-up
_STALLED_SECONDS = 0.25
# Ctrl-C or Ctrl-\, but not a telnet option of that number.
_INTERRUPT = re.compile(rb"(?<!\xff[\xfb-\xfe])[\x03\x1c]")


class Line:
    """Reads and writes a port in the background, until `close`.

    The end of input is a hang-up, unless the input is a `script`, which is played to its last key.
    """

    def __init__(self, port: Port, *, script: bool = False) -> None:
        self.port = port
        self.is_a_script = script
        self._arrival = Condition()
        self._unread = bytearray()
        self._drop_unread_at = inf
        self._interrupt = b""  # a Ctrl-C, which is kept when the rest of `_unread` is dropped
        self._input_ended = False
        self._write_failed = False
        self._stalled = False
        self._outgoing: SimpleQueue[tuple[bytes, Event] | None] = SimpleQueue()  # None ends the writer
        self._sent = Event()
        self._sent.set()
        # As daemons, they cannot hold up the exit even if the system will not cancel their calls.
        self._reader = Thread(target=self._read, name="line reader", daemon=True)
        self._writer = Thread(target=self._write, name="line writer", daemon=True)
        self._writer.start()

    @property
    def ready(self) -> bool:
        """Whether all that was sent has been written."""
        return self._sent.is_set()

    @property
    def ended(self) -> bool:
        """Whether the terminal has gone, and its last key has been received."""
        return (self._input_ended or self._write_failed) and not self._unread

    def receive(self, seconds: float) -> bytes:
        """Returns a little of what has come in, after waiting that long at most."""
        if not self._reader.ident:  # only now, since a read that began before raw mode might wait for Enter
            self._reader.start()
        with self._arrival:
            self._arrival.wait_for(lambda: self._unread or self.ended, seconds)
            if time.monotonic() > self._drop_unread_at:
                self._unread[:] = self._interrupt
            data = bytes(self._unread[:_BYTES_A_TURN])
            del self._unread[:_BYTES_A_TURN]
            if not self._unread:
                self._drop_unread_at = inf
                self._interrupt = b""
        return data

    def send(self, data: bytes) -> None:
        """Sends in the background. Send a frame only when the line is `ready`, so that none queue."""
        self._sent = Event()
        self._outgoing.put((data, self._sent))

    def send_and_wait(self, data: bytes) -> None:
        """Sends, and waits a moment at most for it to go: not at all if the line is known to have stalled."""
        given_up = self._stalled and not self.ready
        self.send(data)
        if not given_up and not self._sent.wait(_STALLED_SECONDS):
            self.port.unblock()
            self._stalled = not self._sent.wait(_STALLED_SECONDS)

    def close(self) -> None:
        """Closes the port and ends both threads, in a moment at most. What is still unsent is dropped."""
        self._outgoing.put(None)
        self.port.close()
        deadline = time.monotonic() + _STALLED_SECONDS
        for thread in (self._reader, self._writer):
            if thread.is_alive():
                thread.join(max(0.0, deadline - time.monotonic()))

    def _read(self) -> None:
        try:
            with suppress(OSError):
                while (data := self.port.read()) and not self._write_failed:
                    self._add_unread(data)
        finally:
            with self._arrival:
                self._input_ended = True
                if not self.is_a_script:
                    self._drop_unread_soon()
                self._arrival.notify()

    def _add_unread(self, data: bytes) -> None:
        with self._arrival:
            self._unread += data[: MOST_UNREAD - len(self._unread)]
            if interrupt := _INTERRUPT.search(data):
                self._interrupt = interrupt[0]
                self._drop_unread_soon()
            self._arrival.notify()

    def _drop_unread_soon(self) -> None:
        self._drop_unread_at = min(self._drop_unread_at, time.monotonic() + _CATCH_UP_SECONDS)

    def _write(self) -> None:
        for data, sent in iter(self._outgoing.get, None):
            try:
                self.port.write(data)
            except OSError:
                with self._arrival:
                    self._write_failed = True
                    self._drop_unread_soon()
                    self._arrival.notify()
            sent.set()
