"""The line to the terminal. Threads do its blocking, so that a stalled line never stalls the game."""

import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Protocol


class Port(Protocol):
    """Both methods block, and raise OSError once the other end has gone for good."""

    def read(self) -> bytes:
        """Returns some bytes, or none at the end of input."""

    def write(self, data: bytes) -> None: ...

    def size(self) -> tuple[int, int] | None:
        """Columns and rows, if it knows them."""


class Line:
    def __init__(self, port: Port) -> None:
        self.port = port
        self.ended = False
        self._incoming: SimpleQueue[bytes | None] = SimpleQueue()
        self._outgoing: SimpleQueue[bytes] = SimpleQueue()
        self._sent = Event()
        self._sent.set()
        self._received = Event()
        for work in (self._read, self._write):
            Thread(target=work, daemon=True).start()

    @property
    def ready(self) -> bool:
        return self._sent.is_set()

    def receive(self, seconds: float) -> bytes:
        """Returns what has come in, after waiting that long at most."""
        with suppress(Empty):
            data = self._incoming.get(timeout=seconds) if seconds else self._incoming.get_nowait()
            self._received.set()
            self.ended |= data is None
            return data or b""
        return b""

    def send(self, data: bytes) -> None:
        """Sends in the background. Call it only when the line is `ready`, so that nothing queues."""
        self._sent.clear()
        self._outgoing.put(data)

    def send_and_wait(self, data: bytes, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        if self._sent.wait(seconds):
            self.send(data)
            self._sent.wait(max(0.0, deadline - time.monotonic()))

    def _read(self) -> None:
        with suppress(OSError):
            while data := self.port.read():
                self._received.clear()
                self._incoming.put(data)
                self._received.wait()  # or a flood of input would fill the memory
        self._incoming.put(None)

    def _write(self) -> None:
        while True:
            data = self._outgoing.get()
            try:
                self.port.write(data)
            except OSError:
                self._incoming.put(None)
            self._sent.set()
