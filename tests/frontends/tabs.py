"""A browser's tab and its storage, as the Python side of the site sees them."""

import json

from baccarat_dos.frontends.browser.game import BrowserGame
from baccarat_dos.frontends.replay import parse_script
from baccarat_dos.frontends.strays import REACTION_SECONDS

SITE = "https://example.org/a/"
CHALLENGE = ["1", *["Enter"] * 41]


class Storage(dict):
    refuses = False

    def read(self, name):
        return self.get(name, "")

    def write(self, name, text):
        if not self.refuses:
            self.update({name: text}) if text else self.pop(name, None)
        return not self.refuses


class Page:
    """A tab. `stored` is the browser's storage, and `own` the tab's."""

    def __init__(
        self, query="", stored=None, refuses=False, can_fill_screen=True, own=None, seed=7, keyboard=True
    ):
        self.stored, self.own = (
            each if isinstance(each, Storage) else Storage(each or {}) for each in (stored, own)
        )
        self.stored.refuses = self.own.refuses = refuses
        self.now, self.announced, self.tiles, self.cells = 0.0, [], {}, {}
        self.game = BrowserGame(
            f"{SITE}{query}", self.stored, self.own, seed, lambda: "1986-05-01", can_fill_screen, keyboard
        )
        self.turn()

    def turn(self):
        self.game.advance(self.now)
        self.news = json.loads(self.game.turn(self.now))
        for frame in filter(None, [(self.news["picture"] or {}).get("frame"), self.news["frame"]]):
            self.tiles |= {tile.pop("number"): tile for tile in frame["tiles"]}
            self.cells |= {(row, column): self.tiles[number] for row, column, number in frame["cells"]}
        if "words" in self.news:
            self.words = self.news["words"]
            self.announced += filter(None, [self.words["announce"]])

    def press(self, *keys):
        for key in keys:
            self.game.press(key)
            self.turn()
        return self

    def tap(self, *labels, after=1.0):
        """Taps the panel's buttons, each that many seconds after the last."""
        for label in labels:
            self.now += after
            self.turn()
            self.game.tap(self.buttons[label]["key"])
            self.turn()
        return self

    @property
    def buttons(self):
        return {each["label"]: each for row in self.words["buttons"] for each in row}

    @property
    def figures(self):
        return dict(self.words["figures"])

    def settle(self):
        while self.news["wait"] is not None:
            self.now += self.news["wait"]
            self.turn()
        return self

    def play(self, script):
        """Presses the keys, and lets each deal finish."""
        for key in parse_script(script):
            self.now += REACTION_SECONDS + 0.01
            self.game.advance(self.now)
            self.press(key)
            while self.game._scene.busy:
                self.now += self.news["wait"] or 0.1
                self.game.advance(self.now)
                self.news["wait"] = self.game._scene.wait  # asking the driver would draw every frame
            self.turn()
        return self

    def picture(self):
        """All but the bottom line, once the money has been counted."""
        for seconds in (10, 1, 1, 1):
            self.now += seconds
            self.turn()
        return self.words["lines"][:24]
