"""Runs any command through `main` with nobody there: a script types, in no time, at a window that is not seen
or at a terminal that is only a list of what it was sent."""

from contextlib import nullcontext
from threading import Event

import pytest
from helpers import run, wait_until

from baccarat_dos.cli import terminal
from baccarat_dos.frontends.replay import parse_script, play_script
from baccarat_dos.frontends.window.loop import Loop as WindowLoop


class UnseenTerminal:
    raw, in_background = nullcontext, bool

    def __init__(self):
        self.sent, self.hung_up = b"", Event()

    def read(self):
        self.hung_up.wait()
        return b""

    def write(self, data):
        self.sent += data

    def unblock(self):
        pass

    def close(self):
        self.hung_up.set()

    def size(self):
        return 80, 25


def run_unattended(*words, keys="", env=None, cwd=None):
    """The result's `stdout` starts with the last screen, as `replay` prints it. It also has the `loop` that ran."""
    words, tty, seen = list(map(str, words)), UnseenTerminal(), {}

    def play(loop, interrupted):
        play_script(loop._driver, parse_script(keys))
        for _ in range(2):  # a terminal is cleared in the first, and drawn in the second
            loop.turn()
            wait_until(lambda: not hasattr(loop, "_line") or loop._line.ready)
        seen.update(loop=loop, screen="\n".join(loop._driver.screen.lines()) + "\n")

    with pytest.MonkeyPatch.context() as patch:
        for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
            patch.setenv(name, "dummy")
        for name, value in ({"TERM": "xterm", "LC_ALL": "C", "NO_COLOR": ""} | (env or {})).items():
            patch.setenv(name, value)
        patch.setattr(terminal, "Stdio", lambda: tty)
        patch.setattr(terminal.TerminalLoop, "run", play)
        patch.setattr(WindowLoop, "run", play)
        done = run(*words, cwd=cwd)
    done.loop, done.sent = seen.get("loop"), tty.sent
    done.stdout = seen.get("screen", "") + done.stdout
    return done
