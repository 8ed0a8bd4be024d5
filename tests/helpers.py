"""Ways to set up a table and type at it."""

import csv
import os
import subprocess
import sys
import time
from decimal import Decimal
from functools import partial
from pathlib import Path
from random import Random

from baccarat_dos.core import Table
from baccarat_dos.core.betting.house import RULES_OF_1986
from baccarat_dos.core.highscores import ScoreBoard
from baccarat_dos.files.scorefile import ScoreFile
from baccarat_dos.files.shoefile import parse_shoe
from baccarat_dos.frontends.driver import Driver
from baccarat_dos.frontends.replay import play_script
from baccarat_dos.frontends.script import parse_script
from baccarat_dos.ui.cabinet import Cabinet
from baccarat_dos.ui.exhibit.kiosk import Kiosk
from baccarat_dos.ui.exhibit.posters import Posters
from baccarat_dos.ui.fittings import NOT_FOR_VISITORS, Fittings
from baccarat_dos.ui.session import Session
from baccarat_dos.ui.settings import Settings
from baccarat_dos.ui.venue import Venue

ROOT = Path(__file__).parent.parent
GAME = [sys.executable, "-m", "baccarat_dos"]
PLAYER_WINS, BANKER_WINS, TIE = "9 8 K K ", "8 9 K K ", "8 8 K K "


def cards(text):
    return parse_shoe(text, "test").cards if text else []


def shoe_for(results):
    """Cards that give a bet on Player these wins, losses and ties."""
    return "".join({"W": PLAYER_WINS, "L": BANKER_WINS, "T": TIE}[letter] for letter in results)


class Player:
    """Someone at the keyboard. `hands` gets every settled hand. A `deck` is a `shoe` that counts for scores."""

    def __init__(
        self,
        keys="",
        *,
        shoe="",
        seed=7,
        kiosk=False,
        idle=60,
        challenge=False,
        scores=None,
        deck="",
        posters=None,
        rules=RULES_OF_1986,
        **settings,
    ):
        self.hands = []
        self.cabinet = Cabinet(Settings(**settings), Fittings(dict(NOT_FOR_VISITORS) if kiosk else {}))
        self.kiosk = kiosk

        def new_table(seed, rules):
            return Table(Random(seed), cards(shoe or deck), self.hands.extend, rules=rules)

        self.board = ScoreBoard(ScoreFile(scores) if scores else None, lambda: "1986-05-01")
        venue = Venue(new_table, rules, scores=self.board, stacked=bool(shoe), challenge_first=challenge)

        new_session = partial(Session, venue, self.cabinet)
        self.machine = (
            Kiosk(new_session, self.cabinet, seed, idle, posters or Posters()) if kiosk else new_session(seed)
        )
        self.driver = Driver(self.machine, self.cabinet)
        self.type(keys)

    def type(self, keys):
        play_script(self.driver, parse_script(keys))
        return self

    @property
    def session(self):
        return self.machine.visit if self.kiosk else self.machine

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
        return self.cabinet.sounds.take()


def environment(**changes):
    """No display unless the test gives one, and never the developer's own speaker."""
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_CURRENT_DESKTOP", "SDL_VIDEODRIVER")
    kept = {name: value for name, value in os.environ.items() if name not in unset}
    return kept | {"PYTHONPATH": str(ROOT), "SDL_AUDIODRIVER": "dummy", "PYTHONIOENCODING": "utf-8"} | changes


def run(*arguments, env=None, **options):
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
