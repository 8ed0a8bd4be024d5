"""Takes the terminal over, and leaves it as it was found, however the game ends or is suspended."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from .line import Line
from .picture import TerminalPicture

_POLL_SECONDS = 0.05


class RawMode:
    """Switches the terminal between the game's modes and the shell's, and handles a terminal's signals."""

    def __init__(self, line: Line, picture: TerminalPicture, interrupted: Callable[[], bool]) -> None:
        self._line = line
        self._picture = picture
        self._interrupted = interrupted
        self._modes = ExitStack()
        self._signals: set[int] = set()

    @contextmanager
    def taken_over(self, may_suspend: bool) -> Iterator[None]:
        """While this lasts, the terminal is the game's."""

        def note(number: int, _: object) -> None:
            self._signals.add(number)

        with ExitStack() as old_handlers, self._modes:
            if sys.platform != "win32":
                handlers = (
                    (signal.SIGQUIT, note),
                    (signal.SIGWINCH, note),
                    (signal.SIGTSTP, note if may_suspend else signal.SIG_IGN),
                )
                for number, handler in handlers:
                    old = signal.signal(number, handler)
                    old_handlers.callback(signal.signal, number, old)
            self._enter()
            yield
        if sys.platform != "win32" and self._line.port.in_background():
            # Or with `stty tostop`, printing the totals would stop the process.
            signal.signal(signal.SIGTTOU, signal.SIG_IGN)

    def attend_to_signals(self) -> bool:
        """Acts on the signals that have come, and returns whether one of them ends the game."""
        while self._signals and not self._ending():
            if sys.platform != "win32" and self._signals.pop() == signal.SIGTSTP:
                self.suspend()
            self._picture.redraw()
        return self._ending()

    def suspend(self) -> None:
        """Gives the terminal back and stops the process, as Ctrl-Z does. Returns when it is continued."""
        if sys.platform != "win32" and not self._ending():
            self._modes.close()
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
            self._enter()

    def _ending(self) -> bool:
        return self._interrupted() or (sys.platform != "win32" and signal.SIGQUIT in self._signals)

    def _enter(self) -> None:
        # It is in the background after `bg`, or on the way to being killed.
        while self._line.port.in_background() and not self._ending():
            time.sleep(_POLL_SECONDS)
        if not self._ending():
            self._modes.enter_context(self._line.port.raw())
            self._modes.callback(self._line.send_and_wait, self._picture.closing)
            self._line.send_and_wait(self._picture.opening)
            self._picture.redraw()
