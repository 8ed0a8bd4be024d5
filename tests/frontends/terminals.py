"""A terminal for the game to talk to: a real pty, pipes or a socket, read back through pyte."""

import codecs
import os
import select
import socket
import struct
import subprocess
import sys

import pyte
from helpers import GAME, environment, wait_until

from baccarat_dos.textmode.cp437 import glyph_bytes

INKS = ["black", "blue", "green", "cyan", "red", "magenta", "brown", "white"]
PLAY_AND_LIST_THREADS = """\
import sys, threading
from baccarat_dos.cli import main
status = main()
sys.stderr.write(", ".join(thread.name for thread in threading.enumerate()))
sys.exit(status)
"""
GAME_THAT_LISTS_ITS_THREADS = [sys.executable, "-c", PLAY_AND_LIST_THREADS]


class DosScreen(pyte.Screen):
    """Wraps as soon as the last column is written, as ANSI.SYS does, and so scrolls at the last cell."""

    def draw(self, data):
        for character in data:
            super().draw(character)
            if self.cursor.x == self.columns:
                self.carriage_return()
                self.linefeed()


def cells_for(screen, rows, charset, monochrome, xterm=False):
    """What those rows of one of our Screens should look like on a terminal."""
    glyphs = [glyph.decode(charset) for glyph in glyph_bytes(charset)]

    def wanted(character, attribute):
        if xterm and attribute & 0x78 == 0x38:
            attribute = attribute & 0xF0 | 1
        if glyphs[character] == " " and not monochrome:
            return INKS[attribute >> 4 & 7]
        if monochrome:
            return glyphs[character], attribute == 0x70, attribute & 7 == 1, bool(attribute & 8)
        return (
            glyphs[character],
            INKS[attribute & 7],
            INKS[attribute >> 4 & 7],
            bool(attribute & 8),
            attribute > 127,
        )

    return [[wanted(*screen.memory[160 * row + 2 * column :][:2]) for column in range(80)] for row in rows]


def cells_of(terminal, rows, monochrome):
    """What the first rows of a pyte screen do look like."""

    def seen(cell):
        if monochrome:
            assert (cell.fg, cell.bg) == ("default", "default")
            return cell.data, cell.reverse, cell.underscore, cell.bold
        if cell.data == " ":
            return cell.bg
        return (
            cell.data,
            cell.fg.removeprefix("bright"),
            cell.bg,
            cell.bold or "bright" in cell.fg,
            cell.blink,
        )

    return [[seen(terminal.buffer[row][column]) for column in range(80)] for row in range(rows)]


class Terminal:
    def __init__(
        self,
        *options,
        size=(80, 25),
        over="pty",
        charset="utf-8",
        env=None,
        command=GAME,
        cwd=None,
        errors_shown=False,
        shell=False,
    ):
        import fcntl
        import termios

        def take_control():
            os.setsid()
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)

        self.charset, self.received = charset, b""
        self.screen = DosScreen(*size)
        self._stream = pyte.Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder(charset)()
        streams = {}
        if over in ("pty", "device"):
            self.reader, self.tty = os.openpty()
            self.writer, ends = self.reader, (self.tty, self.tty)
            self.resize(*(size if over == "pty" else (0, 0)), screen=False)
            self.modes = termios.tcgetattr(self.tty)
        elif over == "socket":
            ours, theirs = socket.socketpair()
            theirs.setblocking(False)
            self.reader = self.writer = ours.detach()
            ends = (theirs.detach(),) * 2
        else:
            (theirs_in, self.writer), (self.reader, theirs_out) = os.pipe(), os.pipe()
            ends = (theirs_in, theirs_out)
        if over == "device":
            options, streams = (*options, "--device", os.ttyname(self.tty)), {"stdout": subprocess.PIPE}
        else:
            streams = {"stdin": ends[0], "stdout": ends[1]}
        env = environment(
            **{"TERM": "xterm", "LANG": "C.UTF-8", "LC_ALL": "", "NO_COLOR": "", "COLORTERM": ""}
            | (env or {})
        )
        self._xterm = env["TERM"] == "xterm" and over != "device"
        self.game = subprocess.Popen(
            ["bash", "--norc", "-i"] if shell else [*command, "terminal", "--seed=7", *map(str, options)],
            env=env,
            cwd=cwd,
            stderr=ends[1] if errors_shown else subprocess.PIPE,
            preexec_fn=take_control if shell else os.setpgrp,
            **streams,
        )
        if over in ("socket", "pipes"):
            for end in set(ends):
                os.close(end)

    def resize(self, columns, rows, screen=True):
        import fcntl
        import termios

        fcntl.ioctl(self.tty, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        if screen:
            self.screen.resize(rows, columns)

    def read(self, seconds=0.0):
        data = b""
        while select.select([self.reader], [], [], seconds)[0] and (more := os.read(self.reader, 65536)):
            data += more
        self.received += data
        self._stream.feed(self._decoder.decode(data))
        return data

    def send(self, data):
        os.write(self.writer, data)
        return self

    def shows(self, text):
        wait_until(lambda: (self.read(), text in "\n".join(self.screen.display))[1])
        return self

    def matches(self, expected, rows=range(25), monochrome=False):
        """Waits for the very cells of a Screen, colours included."""
        goal = cells_for(expected, rows, self.charset, monochrome, self._xterm)

        def picture():
            self.read()
            return cells_of(self.screen, len(rows), monochrome)

        try:
            wait_until(lambda: picture() == goal, seconds=20)
        finally:
            assert picture() == goal, "\n".join(self.screen.display)
        return self

    def stall(self):
        """Asks for pictures, and reads none, until the line will take no more."""
        wait_until(lambda: not select.select([], [self.send(b"\x0c").tty], [], 0.1)[1])
        return self

    def hang_up(self):
        for end in {self.reader, self.writer}:
            os.close(end)
        self.reader = self.writer = None

    def ends(self):
        wait_until(lambda: (self.reader is not None and self.read(), self.game.poll() is not None)[1])
        if self.reader is not None:
            self.read()
        return self.game.returncode, (self.game.communicate()[1] or b"").decode()

    def is_as_it_was_found(self):
        import termios

        tail = self.received[self.received.rindex(b"\x1b[?1000h") :]
        return termios.tcgetattr(self.tty) == self.modes and all(
            undo in tail
            for undo in (b"\x1b[?1000l", b"\x1b[?1006l", b"\x1b[?1049l", b"\x1b[?25h", b"\x1b[0m")
        )
