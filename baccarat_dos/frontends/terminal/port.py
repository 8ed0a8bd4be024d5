"""What a line needs of the port under it, which is the standard streams or a serial device."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from threading import Condition, Event
from typing import Protocol

_CANCEL_SECONDS = 0.1
_CANCEL_AGAIN_SECONDS = 0.01


class Port(Protocol):
    """A way to a terminal. `read` and `write` block, and raise OSError once it has gone for good."""

    def read(self) -> bytes:
        """Returns some bytes, or none at the end of input."""

    def write(self, data: bytes) -> None: ...

    def unblock(self) -> None:
        """Frees a write that the terminal is holding up, if that can be done."""

    def close(self) -> None:
        """Ends any read or write that another thread is blocked in. It takes a moment at most."""

    def size(self) -> tuple[int, int] | None:
        """Columns and rows, if it knows them."""

    def raw(self) -> AbstractContextManager[None]:
        """While this lasts, each key arrives at once and as it is."""

    def in_background(self) -> bool:
        """Whether the shell has the terminal, so that using it would stop this process."""


class BlockingCalls:
    """Lets one thread end the reads, or the writes, of another. Each is made inside `with` this object."""

    def __init__(self) -> None:
        self.closed = Event()
        self._under_way = False
        self._returned = Condition()

    def __enter__(self) -> None:
        with self._returned:
            if self.closed.is_set():
                raise OSError("The port is closed.")
            self._under_way = True

    def __exit__(self, *_: object) -> None:
        with self._returned:
            self._under_way = False
            self._returned.notify()

    def close(self, cancel: Callable[[], object]) -> None:
        """Refuses new calls, and ends one that is under way with `cancel`. It gives up after a moment."""
        deadline = time.monotonic() + _CANCEL_SECONDS
        with self._returned:
            self.closed.set()
            # Once is not enough, since Windows cancels only a call that has reached the system.
            while self._under_way and time.monotonic() < deadline:
                cancel()
                self._returned.wait(_CANCEL_AGAIN_SECONDS)
