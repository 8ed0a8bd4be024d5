"""Ways into the game: a player at its keyboard, and its commands."""

import csv
import os
import subprocess
import sys
import time
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from datetime import datetime
from decimal import Decimal
from functools import cache
from importlib.util import find_spec
from io import StringIO
from itertools import count, repeat
from pathlib import Path

import pytest

from baccarat_dos.cli import main
from baccarat_dos.core import Bets, Card, Hand, HandRecord, HouseRules, Side
from baccarat_dos.core.bets import HIGHEST_LIMIT
from baccarat_dos.core.shoe import stacked_shoe
from baccarat_dos.files.shoefile import parse_shoe
from baccarat_dos.frontends.build import Host, build
from baccarat_dos.frontends.replay import parse_script, play_script
from baccarat_dos.ui.options import GameOptions
from baccarat_dos.ui.sounds import TUNES, Sound

ROOT = Path(__file__).parent.parent
GAME = [sys.executable, "-m", "baccarat_dos"]
PLAYER_WINS, BANKER_WINS, TIE = "9 8 K K ", "8 9 K K ", "8 8 K K "
CLEANUP = ExitStack()  # conftest.py closes it after each test
SCRATCH = []  # and puts a new folder here
_LOG_NUMBERS = count()
# CI has the extra, and must not skip these.
needs_numba = pytest.mark.skipif(
    not find_spec("numba") and not os.environ.get("CI"), reason="needs the fast extra"
)


def cards(text):
    return parse_shoe(text, "test").cards if text else []


def shoe_for(results):
    """Cards that give a bet on Player these wins, losses and ties."""
    return "".join({"W": PLAYER_WINS, "L": BANKER_WINS, "T": TIE}[letter] for letter in results)


def rig_the_shuffle(deck):
    """Until the test ends, every shuffle gives these cards. Unlike a --shoe file's, they count for scores."""
    patch = CLEANUP.enter_context(pytest.MonkeyPatch.context())
    patch.setattr("baccarat_dos.core.table.shuffled_shoes", lambda random: repeat(stacked_shoe(cards(deck))))


def new_host(**more):
    return Host(now=lambda: datetime(1986, 5, 1, 12), **more)


@cache
def _logged_cards(text):
    return tuple(Card(card[:-1], card[-1]) for card in text.split())


@cache
def _logged_bets(*dollars):
    return Bets(*(100 * int(each) for each in dollars), HouseRules(1_00, HIGHEST_LIMIT, HIGHEST_LIMIT))


def _logged_hand(row):
    number, shoe, player, banker, winner, *bets, commission, result, profit = row.split(",")
    hand = Hand(_logged_cards(player), _logged_cards(banker))
    money = cents(commission), cents(result), cents(profit)
    return HandRecord(int(number), int(shoe), hand, Side[winner.upper()], _logged_bets(*bets), *money)


class Player:
    """Someone at the keyboard of a game that is built as every front end builds one."""

    def __init__(self, keys="", *, shoe="", seed=7, host=None, **options):
        self._hands, self._log, self._read_to = [], SCRATCH[-1] / f"{next(_LOG_NUMBERS)}.csv", 0
        options = GameOptions(seed=seed, shoe=tuple(cards(shoe)), log=self._log, **options)
        self.app = CLEANUP.enter_context(build(options, host or new_host()))
        self.scene, self.driver, self.context = self.app.scene, self.app.driver, self.app.driver.context
        self.board = self.context.scores
        self.type(keys)

    @property
    def hands(self):
        """Every settled hand, read from the log. A test may clear the list."""
        with self._log.open() as log:
            log.seek(self._read_to) if self._read_to else log.readline()
            self._hands += map(_logged_hand, log.read().splitlines())
            self._read_to = log.tell()
        return self._hands

    def type(self, keys):
        play_script(self.driver, parse_script(keys))
        return self

    @property
    def session(self):
        return self.scene.visit

    @property
    def game(self):
        return self.session.game

    @property
    def screen(self):
        return self.driver.screen

    @property
    def lines(self):
        return self.screen.lines()

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def message(self):
        hints = [spot.box.left for spot in self.screen.hotspots if spot.box.top == 24]
        return self.lines[24][: min(hints, default=80)].strip()

    def click(self, text):
        """Clicks the last place where the screen shows that text."""
        row, column = divmod("".join(self.lines).rindex(text) + len(text) // 2, 80)
        return self.type(f"<Click {row + 1} {column + 1}>")

    def heard(self):
        tune = self.driver.tune()
        return next((sound for sound in Sound if TUNES[sound] == tune), None)


def environment(**changes):
    """No display unless the test gives one, and never the developer's own speaker."""
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_CURRENT_DESKTOP", "SDL_VIDEODRIVER")
    kept = {name: value for name, value in os.environ.items() if name not in unset}
    return kept | {"PYTHONPATH": str(ROOT), "SDL_AUDIODRIVER": "dummy", "PYTHONIOENCODING": "utf-8"} | changes


def run(*arguments, cwd=None):
    """Runs a command through `main`, in this process, which is far quicker than starting another."""
    output, errors = StringIO(), StringIO()
    with redirect_stdout(output), redirect_stderr(errors), pytest.MonkeyPatch.context() as patch:
        patch.chdir(cwd or SCRATCH[-1])
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as leaving:  # as --help does
            status = leaving.code
    return subprocess.CompletedProcess(arguments, status, output.getvalue(), errors.getvalue())


def run_process(*arguments, env=None, **options):
    return subprocess.run(
        [*GAME, *map(str, arguments)],
        env=environment(**env or {}),
        encoding="utf-8",
        timeout=120,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options,
    )


def cents(figure):
    return int(Decimal(figure) * 100)


def read_log(path):
    """Also checks what every log must satisfy: whole rows, in order, with a true running total."""
    text = path.read_text()
    assert text.endswith("\n")
    rows = list(csv.DictReader(text.splitlines()))
    profit = 0
    for number, row in enumerate(rows, 1):
        profit += cents(row["result"])
        assert (int(row["hand"]), cents(row["profit"])) == (number, profit)
    return rows


def wait_until(condition, seconds=30):
    """The limit only keeps a failure from hanging. Nothing here measures speed."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return value


def watch_for(player, text):
    """Lets a kiosk's loop run until it shows that text, which must be within its first round."""
    for _ in range(70):
        if text in player.type("<Wait 1>").text:
            return player
    raise AssertionError(f"the loop never showed {text!r}")
