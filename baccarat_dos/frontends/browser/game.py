"""What the page calls. Everything that it is to show or do comes back from `turn`, as JSON."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf

from ...core.highscores import ScoreBoard
from ...files.versioned import UnreadableError
from ...textmode.scanlines import scan_line_levels
from ...textmode.screen import COLUMNS, ROWS, Screen
from ...ui import keys
from ...ui.cabinet import Cabinet
from ...ui.exhibit.kiosk import DEFAULT_IDLE_SECONDS, Kiosk
from ...ui.exhibit.posters import Posters
from ...ui.fittings import NOT_FOR_VISITORS, Feature, Fittings
from ...ui.session import Session
from ...ui.settings import Settings
from ...ui.venue import Venue
from ..driver import Driver
from ..preferences import Preferences, parse_settings
from ..tunes import TIMER_HERTZ
from .buttons import button_rows
from .dos import Dos
from .links import link_for_a_friend, read_link
from .painter import Painter
from .storage import SETTINGS, Storage, StoredScores

_PICTURE_NAME = "baccarat.png"


class BrowserGame:
    def __init__(
        self,
        address: str,
        storage: Storage,
        random_seed: int,
        today: Callable[[], str],
        can_fill_screen: bool,
    ) -> None:
        options, self._faults = read_link(address)
        kiosk, seed = options.get("kiosk", False), options.get("seed", random_seed)
        stored = None if kiosk else self._stored_settings(storage)
        usual = stored or Settings()
        settings = replace(
            usual, monitor=options.get("monitor", usual.monitor), pace=options.get("pace", usual.pace)
        )
        fittings = Fittings(dict(NOT_FOR_VISITORS) if kiosk else {}, save_picture=self._save_picture)
        if not can_fill_screen:
            fittings.switched_off[Feature.FULL_SCREEN] = (
                "This browser has no full screen. Add the game to your home screen."
            )
        if stored:
            fittings.remember = Preferences(stored, settings, partial(storage.write, SETTINGS)).remember
        fittings.greeting = self._faults[0] if self._faults else ""
        cabinet, scores = Cabinet(settings, fittings), ScoreBoard(StoredScores(storage), today)
        challenge = options.get("challenge", False) or "cards" in options
        venue = Venue(
            rules=options.get("rules", Venue.rules),
            scores=scores,
            challenge_first=challenge,
            shared_cards=options.get("cards"),
        )
        new_session, posters = partial(Session, venue, cabinet), Posters(scores=scores if challenge else None)
        self._scene = (
            Kiosk(new_session, cabinet, seed, DEFAULT_IDLE_SECONDS, posters)
            if kiosk
            else Dos(new_session, seed)
        )
        self._driver = Driver(self._scene, cabinet)
        self._kiosk = kiosk and can_fill_screen
        self._address = address
        # Even between a kiosk's visits, F5 must not reload the page.
        self._function_keys = {
            key for each in Session(Venue(), Cabinet(), 0).commands() for key in (each.key, *each.also)
        }
        self._painter = Painter(settings.monitor)
        self._described: Screen | None = None
        self._announced = (0, 0, "")  # the hands dealt, the keys pressed and the line
        self._presses = 0
        self._picture: dict[str, object] | None = None

    def uses(self, key: str) -> bool:
        """Whether the game wants that key, which the browser then does not get."""
        named = key in keys.NAMED_KEYS and key not in keys.FUNCTION_KEYS
        return len(key) == 1 or named or key in self._function_keys

    def press(self, key: str, held: bool = False) -> None:
        if not held or key.isdecimal() or key in keys.REPEATING:
            self._presses += 1
            self._driver.press(keys.plain(key) if len(key) == 1 else key)

    def click(self, across: float, down: float) -> None:
        """These are shares of the picture's width and height."""
        self._presses += 1
        self._driver.click(_cell(across, down))

    def point(self, across: float, down: float) -> None:
        self._driver.point(_cell(across, down))

    def note_full_screen(self, filled: bool) -> None:
        self._driver.cabinet.settings.fullscreen = filled
        self._driver.repaint()

    def scan_lines(self, height: int) -> str:
        return json.dumps(scan_line_levels(height, self._painter.monitor.size[1]))

    def advance(self, now: float) -> bool:
        """Returns whether there is more to do at once."""
        self._driver.advance(now)
        return not self._scene.wait

    def turn(self, now: float) -> str:
        driver, settings = self._driver, self._driver.cabinet.settings
        picture, self._picture = self._picture, None
        news: dict[str, object] = {
            "picture": picture,
            "frame": self._frame(now),
            "tube": settings.tube,
            "fullScreen": settings.fullscreen or self._kiosk,
            "tune": [
                (TIMER_HERTZ / divisor if divisor else 0, seconds) for divisor, seconds in driver.tune() or ()
            ],
            "wait": None if driver.wait == inf else driver.wait,
        }
        if news["frame"] and driver.screen is not self._described:
            news["words"] = self._words(driver.screen)
        return json.dumps(news)

    def _stored_settings(self, storage: Storage) -> Settings | None:
        try:
            return parse_settings(text) if (text := storage.read(SETTINGS)) else Settings()
        except UnreadableError as error:
            self._faults.append(f"The stored settings are {error}, so these are the defaults.")
            return None

    def _frame(self, now: float) -> dict[str, object] | None:
        if self._driver.cabinet.settings.monitor != self._painter.monitor:
            self._painter = Painter(self._driver.cabinet.settings.monitor)
            self._driver.repaint()
        frame = self._driver.frame(now)
        return self._painter.paint(frame.changes) if frame else None

    def _save_picture(self) -> str:
        self._driver.repaint()  # without the menu or a notice
        self._picture = {"name": _PICTURE_NAME, "frame": self._frame(0.0)}
        return _PICTURE_NAME

    def _words(self, screen: Screen) -> dict[str, object]:
        self._described, lines, visit = screen, screen.lines(), self._scene.visit
        hints = [hotspot.box.left for hotspot in screen.hotspots if hotspot.box.top == ROWS - 1]
        line = lines[-1][: min(hints, default=COLUMNS)].strip()
        line = line or (visit.room.message if visit else "") or " ".join(lines[-1].split())
        cards = visit.challenges.cards_to_share if visit and not visit.over else None
        return {
            "lines": lines,
            "line": line,
            "announce": line if visit and self._is_news(visit, line) else "",
            "faults": [] if self._presses else self._faults,
            "link": None if cards is None else link_for_a_friend(self._address, cards),
            "buttons": [
                [
                    {"key": each.key, "label": each.label, "value": each.value, "chosen": each.chosen}
                    for each in row
                ]
                for row in button_rows(self._scene.commands())
            ],
        }

    def _is_news(self, visit: Session, line: str) -> bool:
        """Each result is, and each answer to a key. The cards on their way are not, nor a progress bar."""
        now = (sum(totals.hands for totals in visit.totals), self._presses, line)
        if now == self._announced or (visit.busy and now[0] == self._announced[0]):
            return False
        self._announced = now
        return not line.startswith(("░", "█"))


def _cell(across: float, down: float) -> tuple[int, int] | None:
    return (int(down * ROWS), int(across * COLUMNS)) if 0 <= across < 1 and 0 <= down < 1 else None
