"""The bytes that a terminal is sent, how soon Esc shows on a slow line, and how soon a game ends."""

import os
import select
import subprocess
import sys
from collections.abc import Iterator
from itertools import product
from statistics import median
from time import perf_counter, sleep

from baccarat_dos.frontends.terminal.picture import TerminalPicture
from baccarat_dos.textmode.ansi import TerminalType
from baccarat_dos.textmode.cp437 import CHARSETS
from baccarat_dos.ui.contests.challenge.rules import HANDS
from baccarat_dos.ui.options import GameOptions
from baccarat_dos.ui.timing import NEVER

from ..rig import new_game, type_at
from .figure import Figure

_HANDS = 500
_BAUD = 2_400


def byte_counts(charset: str, hands: int = _HANDS, *, challenge: bool = False) -> tuple[int, float]:
    """For a table late in its game, and the median for a hand dealt card by card."""
    driver = new_game(GameOptions(seed=7, challenge=challenge), blinks=False, animates=False).driver
    picture = TerminalPicture(driver, charset, TerminalType(spare_screen=True))

    def sent() -> int:
        return sum(map(len, iter(lambda: picture.take(10**6, 0.0, urgent=True), b"")))

    type_at(driver, "<Enter>" * (HANDS - 2) if challenge else "B25<Enter> T5<Enter> A78<Enter><Enter>")
    picture.lay_out((80, 25))
    table, counts = len(picture.opening) + sent(), []
    for hand in range(hands):
        if challenge and hand % (HANDS - 1) == 0:  # before the ending, which is another screen
            type_at(driver, "/NY")
            sent()
        driver.press("Enter")
        counts.append(sent())
        while driver.scene.wait != NEVER:
            driver.tick(driver.scene.wait)
            counts[-1] += sent()
    return table, median(counts)


def _escape_seconds(after: float) -> float:
    """Bytes are read no faster than the line would carry them."""
    command = [sys.executable, "-m", "baccarat_dos", "terminal", "--charset=cp437", f"--baud={_BAUD}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as game:
        assert game.stdin
        assert game.stdout
        game.stdin.write(b"B5\rHCA99999999\r\r")
        started, pressed_at, seen = perf_counter(), 0.0, b""
        while b"Stopped" not in seen:
            if not pressed_at and perf_counter() - started > after:
                game.stdin.write(b"\x1b")
                pressed_at = perf_counter()
            if select.select([game.stdout], [], [], 0.01)[0]:
                data = os.read(game.stdout.fileno(), 12)
                sleep(len(data) * 10 / _BAUD)
                seen += data
        seconds = perf_counter() - pressed_at
        game.communicate(b"Q")
    return seconds


def _ending_seconds(typed: bytes, ending: bytes | None) -> float:
    """From the `ending` keys, or else SIGTERM, to the end of a game on a pty that nobody reads."""
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "baccarat_dos", "terminal"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as game:
        os.read(ours, 1)
        for _ in range(20):
            os.write(ours, typed)
            sleep(0.05)
        started = perf_counter()
        os.write(ours, ending) if ending else game.terminate()
    return perf_counter() - started


def measure() -> Iterator[Figure]:
    for name, charset in product(("1986 table", "challenge"), CHARSETS):
        table, hand = byte_counts(charset, challenge=name == "challenge")
        target = " (targets 5,000 and 1,440)" if charset == "cp437" else ""
        reading = f"{table:,} for the table, median {hand:,.0f} a hand{target}"
        yield Figure(
            f"The {name}: bytes in {charset}", reading, not target or (table <= 5_000 and hand <= 1_440)
        )
    worst = max(map(_escape_seconds, (3.0, 10.3, 20.6, 23.9)))
    yield Figure("Esc in a flat-out run at 2,400 baud", f"worst {worst:.2f} s to show (target 1)", worst < 1)
    for name, typed, ending in (
        ("SIGTERM on a full line", b"\x0c", None),
        ("SIGTERM after Ctrl-S", b"\x0c\x13", None),
        ("Ctrl-C behind a paste of 2 MB, on a full line", b"b5\r\r" * 25_000, b"\x03"),
    ):
        worst = max(_ending_seconds(typed, ending) for _ in range(3))
        yield Figure(name, f"worst {worst:.2f} s to end (target 2)", worst < 2)
