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

COLOURS = ["black", "blue", "green", "cyan", "red", "magenta", "brown", "white"]
SKIP_THE_PAUSE = b"\t"  # after a challenge's last hand. It types nothing, if the pause is over already.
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
        glyph = glyphs[character]
        ink = COLOURS[attribute & 0x07]
        bright = bool(attribute & 0x08)
        paper = COLOURS[attribute >> 4 & 0x07]
        blinks = bool(attribute & 0x80)
        if xterm and bright and paper == "cyan":
            ink = "blue"
            bright = False
        if monochrome:
            reverse = attribute == 0x70
            underlined = ink == "blue"
            return glyph, reverse, underlined, bright
        if glyph == " ":
            return paper
        return glyph, ink, paper, bright, blinks

    cells = list(map(wanted, screen.memory[::2], screen.memory[1::2]))
    return [cells[80 * row : 80 * (row + 1)] for row in rows]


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
    """Starts the game `over` a pty, a device, a socket or pipes. With `shell`, it starts bash instead."""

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

        self.charset = charset
        self.received = b""
        self.screen = DosScreen(*size)
        self._stream = pyte.Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder(charset)()
        if over in ("pty", "device"):
            self.reader, self.tty = os.openpty()
            self.writer = self.reader
            games_input = games_output = self.tty
            columns, rows = size if over == "pty" else (0, 0)  # a serial line has no size
            self.resize(columns, rows, screen=False)
            self.modes = termios.tcgetattr(self.tty)
        elif over == "socket":
            ours, theirs = socket.socketpair()
            theirs.setblocking(False)
            self.reader = self.writer = ours.detach()
            games_input = games_output = theirs.detach()
        else:
            games_input, self.writer = os.pipe()
            self.reader, games_output = os.pipe()
        if over == "device":
            options = (*options, "--device", os.ttyname(self.tty))
            streams = {"stdout": subprocess.PIPE}
        else:
            streams = {"stdin": games_input, "stdout": games_output}
        usual = {"TERM": "xterm", "LANG": "C.UTF-8", "LC_ALL": "", "NO_COLOR": "", "COLORTERM": ""}
        env = environment(**(usual | (env or {})))
        self._xterm = env["TERM"] == "xterm" and over != "device"
        self.game = subprocess.Popen(
            ["bash", "--norc", "-i"] if shell else [*command, "terminal", "--seed=7", *map(str, options)],
            env=env,
            cwd=cwd,
            stderr=games_output if errors_shown else subprocess.PIPE,
            preexec_fn=take_control if shell else os.setpgrp,
            **streams,
        )
        if over in ("socket", "pipes"):
            for end in {games_input, games_output}:
                os.close(end)

    def resize(self, columns, rows, screen=True):
        import fcntl
        import termios

        fcntl.ioctl(self.tty, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        if screen:
            self.screen.resize(rows, columns)

    def read(self, seconds=0.0):
        """Takes in what the game sends, until it has been silent for that long."""
        data = b""
        while self._has_input(seconds) and (more := os.read(self.reader, 65536)):
            data += more
        self.received += data
        self._stream.feed(self._decoder.decode(data))
        return data

    def send(self, data):
        os.write(self.writer, data)
        return self

    def _has_input(self, seconds):
        readable, _, _ = select.select([self.reader], [], [], seconds)
        return bool(readable)

    def read_until(self, condition):
        def holds():
            if self.reader is not None:
                self.read()
            return condition()

        wait_until(holds)
        return self

    def shows(self, text):
        """Waits for that text to be on the screen."""
        return self.read_until(lambda: text in "\n".join(self.screen.display))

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

        def is_full():
            self.send(b"\x0c")
            _, writable, _ = select.select([], [self.tty], [], 0.1)
            return not writable

        wait_until(is_full)
        return self

    def hang_up(self):
        for end in {self.reader, self.writer}:
            os.close(end)
        self.reader = self.writer = None

    def ends(self):
        """Waits for the game to end, and returns its status and standard error."""
        self.read_until(lambda: self.game.poll() is not None)
        if self.reader is not None:
            self.read()
        _, errors = self.game.communicate()
        return self.game.returncode, (errors or b"").decode()

    def is_as_it_was_found(self):
        import termios

        last_taken_over = self.received.rindex(b"\x1b[?1000h")
        tail = self.received[last_taken_over:]
        undoings = (b"\x1b[?1000l", b"\x1b[?1006l", b"\x1b[?1049l", b"\x1b[?25h", b"\x1b[0m")
        return termios.tcgetattr(self.tty) == self.modes and all(undo in tail for undo in undoings)
