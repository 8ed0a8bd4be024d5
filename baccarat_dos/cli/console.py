"""The terminal: output that cannot raise a traceback, progress, and Ctrl-C."""

import errno
import os
import re
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType
from typing import TextIO

from ..core.messages import reason

PROGRAM = "baccarat-dos"
SIGNAL_STATUS = 128  # a signal's number is added to it, as a shell does
_IN_ASCII = str.maketrans("╔╗╚╝═║│█▄¢±", "++++=||#_c~")
_ENDLESS_WORD = re.compile(r"(\S{100})\S{60,}(\S{40})")  # only its two ends are shown
_CONTROL_CODE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")  # all but the line feed
_LONGEST_MESSAGE = 600
_KEPT_AT_EACH_END = 150  # of a message that is longer


class OutputError(Exception):
    """Standard output failed. There is no message if its reader merely went away."""


def _write(stream: TextIO | None, text: str, encoding: str | None = None) -> None:
    if stream is None:  # closed, or started with pythonw
        return
    if not hasattr(stream, "buffer"):
        stream.write(text)
        return
    encoding = encoding or stream.encoding
    try:
        data = text.encode(encoding)
    except UnicodeEncodeError:
        data = text.translate(_IN_ASCII).encode(encoding, "backslashreplace")
    try:
        stream.buffer.write(data)
        stream.flush()
    except OSError:
        # Or Python would try again as it exits, and print that failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise


def show(text: str, encoding: str | None = None) -> None:
    """Prints lines on standard output with any control codes spelled out, or raises OutputError."""
    plain = _CONTROL_CODE.sub(lambda code: _spelled_out(code[0]), text)
    try:
        _write(sys.stdout, plain + "\n", encoding)
    except OSError as error:
        if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is how Windows reports a closed pipe
            raise OutputError from error
        raise OutputError(f"Cannot write the output: {reason(error)}.") from error


class PipedLog:
    """Standard output, as the destination of a log."""

    name = "on standard output"
    fault = ""

    def append(self, rows: bytes) -> int:
        show(rows.decode().removesuffix("\n"), "ascii")
        return rows.count(b"\n")

    def close(self) -> None:
        """Standard output stays open."""

    def discard(self) -> None:
        """What is printed cannot be taken back."""


def aside(text: str) -> None:
    """Writes text to standard error as it is, if that can be done."""
    with suppress(OSError):
        _write(sys.stderr, text)


def warn(message: str) -> None:
    aside(warning(message))


def list_aside(lines: list[str]) -> None:
    """Writes indented lines to standard error. They are not shortened, since they may be pasted."""
    aside("".join(f"  {_spelled_out(line)}\n" for line in lines))


def _spelled_out(text: str) -> str:
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)


def warning(message: str) -> str:
    """Makes a message one line for standard error, with any control codes spelled out rather than obeyed."""
    plain = _ENDLESS_WORD.sub(r"\1...\2", _spelled_out(message))
    if len(plain) > _LONGEST_MESSAGE:
        plain = f"{plain[:_KEPT_AT_EACH_END]}...{plain[-_KEPT_AT_EACH_END:]}"
    return f"{PROGRAM}: {plain}\n"


class Progress:
    """A progress line. It shows on a terminal once the work has lasted a moment, and is quiet in a pipe."""

    _INTERVAL = 0.25

    def __init__(self, total: int, noun: str) -> None:
        self._total = total
        self._noun = noun
        self._visible = sys.stderr is not None and sys.stderr.isatty()
        self._started = self._shown_at = time.monotonic()
        self._width = 0

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            aside(f"\r{' ' * self._width}\r")

    def update(self, done: int) -> None:
        now = time.monotonic()
        if self._visible and now - self._shown_at >= self._INTERVAL:
            seconds_left = (now - self._started) * (self._total - done) / max(done, 1)
            minutes, seconds = divmod(round(seconds_left), 60)
            text = f"{100 * done // self._total:>3}%  {done:,} of {self._total:,} {self._noun}"
            text = f"{text}  {minutes}:{seconds:02} left".ljust(self._width)
            self._shown_at = now
            self._width = len(text)
            aside(f"\r{text}")


class Interruption:
    """Notes Ctrl-C, SIGTERM or SIGHUP for the work to find between steps, so that no hand is cut in half."""

    def __init__(self) -> None:
        self.may_hang = False  # as a user's program may, which a second Ctrl-C then cuts short
        self._signal = 0
        self._waits = True

    def __enter__(self) -> "Interruption":
        numbers = [signal.SIGINT, signal.SIGTERM]
        if sys.platform == "win32":
            numbers.append(signal.SIGBREAK)
        elif signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as nohup asks
            numbers.append(signal.SIGHUP)
        self._handlers = {number: signal.signal(number, self._note) for number in numbers}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def __call__(self) -> bool:
        """Whether a signal has come."""
        return bool(self._signal)

    @property
    def status(self) -> int:
        """The exit status for the signal that has come, or 0."""
        return SIGNAL_STATUS + self._signal if self._signal else 0

    def _note(self, number: int, _: FrameType | None) -> None:
        is_a_second_ctrl_c = number == self._signal == signal.SIGINT
        self._signal = number
        if not self._waits or (is_a_second_ctrl_c and self.may_hang):
            raise KeyboardInterrupt

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """Lets a signal cut short work that leaves nothing to finish, such as reading a file."""
        self._waits = False
        try:
            yield
        finally:
            self._waits = True
