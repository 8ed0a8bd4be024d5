"""Takes the terminal over, and leaves it as it was found, however the game ends or is suspended."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from .line import Line
from .picture import Picture

PARTING_SECONDS = 0.5  # a line that takes nothing for this long is not waited for


class RawMode:
    def __init__(self, line: Line, picture: Picture, raw: Callable[[], AbstractContextManager[None]]) -> None:
        self._line = line
        self._picture = picture
        self._raw = raw
        self._modes = ExitStack()
        self._signals: list[int] = []

    @contextmanager
    def taken_over(self, may_suspend: bool) -> Iterator[None]:
        with ExitStack() as handlers, self._modes:
            if sys.platform != "win32":
                for number in (signal.SIGQUIT, signal.SIGWINCH, signal.SIGTSTP):
                    wanted = may_suspend or number != signal.SIGTSTP
                    old = signal.signal(
                        number, (lambda caught, _: self._signals.append(caught)) if wanted else signal.SIG_IGN
                    )
                    handlers.callback(signal.signal, number, old)
            self._enter()
            yield

    def attend_to_signals(self) -> bool:
        """Acts on the signals that have come, and returns whether one of them ends the game."""
        while sys.platform != "win32" and self._signals:
            number = self._signals.pop()
            if number == signal.SIGQUIT:
                return True
            if number == signal.SIGTSTP:
                self.suspend()
            self._picture.redraw()
        return False

    def suspend(self) -> None:
        if sys.platform != "win32":
            self._modes.close()
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
            self._enter()

    def _enter(self) -> None:
        self._modes.enter_context(self._raw())
        self._modes.callback(self._line.send_and_wait, self._picture.closing, PARTING_SECONDS)
        self._line.send_and_wait(self._picture.opening, PARTING_SECONDS)
        self._picture.redraw()
