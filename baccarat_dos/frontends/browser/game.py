"""The game as the web page sees it. The page sends input, and `turn` returns what to show, as JSON."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from math import inf

from ...files.savedgame import format_game, resume_game
from ...files.versioned import UnreadableError
from ...textmode.glass import lay_out
from ...textmode.screen import COLUMNS, ROWS, Screen
from ...ui import keys
from ...ui.contests.challenge.codes import link_to
from ...ui.context import Capabilities, Feature, seed_for
from ...ui.options import GameOptions
from ...ui.sounds import SPEAKER_BAND, TIMER_HERTZ
from ..build import Host, build
from ..driver import Driver
from ..replay import play_script
from .kiosk import StoredKiosk
from .links import game_at, read_link, without_rival
from .painter import Painter, look_of
from .panel import PagePanel
from .storage import (
    Storage,
    StoredGame,
    StoredScores,
    StoredSettings,
    stored_challenges,
)

_PICTURE_NAME = "baccarat.png"
_SEEDS = 10**9
_TAB = "Tab"
_MOVED_ON = "You played on in another tab or window. This tab has now caught up."
_ENDED = "You ended that game in another tab or window, so this is a new one."
_NOT_KEPT = "Game not saved: storage full or off"
_NO_FULL_SCREEN = {Feature.FULL_SCREEN: "This browser has no full screen. Add the game to your home screen."}


class BrowserGame:
    """The game at one address. The page gives it keys, clicks and the time, and draws what `turn` returns."""

    def __init__(
        self,
        address: str,
        storage: Storage,
        tabs_storage: Storage,
        random_seed: int,
        local_time: Callable[[], str],
        can_fill_screen: bool,
        has_keyboard: bool,
    ) -> None:
        options, self._faults = read_link(address, random_seed)

        def now() -> datetime:
            return datetime.fromisoformat(local_time())

        self._kiosk = (
            StoredKiosk(storage, lambda: now().date().isoformat(), random_seed) if options.kiosk else None
        )
        self._host = Host(
            now=now,
            capabilities=Capabilities(
                {} if can_fill_screen else _NO_FULL_SCREEN,
                can_close=False,
                keyboard=has_keyboard,
                keeps_visits=True,
            ),
            scores=StoredScores(storage, self._download),
            settings=StoredSettings(storage),
            finished=stored_challenges(storage),
            save_picture=self._save_picture,
            send_link=self._send_link,
            earlier_visits=self._kiosk.earlier_visits if self._kiosk else (),
            muted=self._kiosk.muted if self._kiosk else False,
        )
        self._always_full_screen = options.kiosk and can_fill_screen
        self._random_seed = random_seed
        self._times_caught_up = 0
        self._picture_is_behind = False
        self._storage = storage
        self._tabs_storage = tabs_storage
        self._open(address, options)
        self._to_send: dict[str, str] | None = None
        self._to_download: dict[str, str] | None = None
        self._painter = Painter(self._driver.context.settings.monitor)
        self._described: Screen | None = None
        self._panel = PagePanel()
        self._presses = 0
        self._picture: dict[str, object] | None = None

    def _open(self, address: str, options: GameOptions) -> None:
        app = build(options, self._host)
        self._scene = app.scene
        self._driver = app.driver
        self._address = address
        self._has_rival = bool(options.rival)
        self._stored = None if options.kiosk else self._game_at(address)
        self._is_played_here = False  # a tab saves only after its own input
        self._resume()

    def _game_at(self, address: str) -> StoredGame:
        return StoredGame(self._storage, self._tabs_storage, game_at(address))

    def _open_again(self) -> None:
        """Loads the game that is stored for this address, and keeps this tab's settings."""
        settings = self._driver.context.settings
        # If no game is stored, the new one must not repeat cards that this tab has shown.
        seed = seed_for("page", self._random_seed, self._times_caught_up) % _SEEDS
        self._open(self._address, read_link(self._address, seed)[0])
        now = self._driver.context.settings
        now.restore(replace(settings, turbo=now.turbo))

    def _catch_up(self) -> None:
        """Loads the stored game if another tab has changed it."""
        if not (self._stored and self._stored.has_moved_on):
            return
        self._times_caught_up += 1
        self._picture_is_behind = True
        self._open_again()
        if visit := self._scene.visit:
            visit.view.line.flash(_MOVED_ON if self._stored.text else _ENDED)

    def _take(self, give_it_to_the_driver: Callable[[Driver], None]) -> None:
        """Passes on a key or a click, unless the player was looking at an out-of-date game."""
        self._presses += 1
        self._catch_up()
        if not self._picture_is_behind:
            self._is_played_here = True
            give_it_to_the_driver(self._driver)

    def uses(self, key: str) -> bool:
        """Whether the game wants that key, which the browser then does not get."""
        options = self._driver.context.options
        if key in (keys.ORGANISERS_PAGE, _TAB):
            return options.kiosk
        if key == keys.BREAK:  # anywhere but at the prompt, it copies
            visit = self._scene.visit
            return options.dos and (not visit or visit.over)
        return len(key) == 1 or key in keys.NAMED_KEYS

    def press(self, key: str, held: bool = False) -> None:
        if held and not key.isdecimal() and key not in keys.REPEATING:
            return
        if key == _TAB:
            key = keys.OTHER
        self._take(lambda driver: driver.press_by_hand(keys.plain(key) if len(key) == 1 else key))

    def tap(self, key: str, replaced_the_last: bool = False) -> None:
        """Presses a panel button. `replaced_the_last` means that it has just appeared under the finger."""
        self._take(lambda driver: driver.tap(key, replaced_the_last=replaced_the_last))

    def right_click(self) -> None:
        self._take(Driver.right_click)

    def click(self, across: float, down: float) -> None:
        """Clicks at those fractions of the text's width and height. The point may be outside the text."""
        self._take(lambda driver: driver.click_by_hand(_cell(across, down)))

    def point(self, across: float, down: float) -> None:
        self._driver.point(_cell(across, down))

    def note_full_screen(self, filled: bool) -> None:
        self._driver.context.settings.fullscreen = filled
        self._driver.repaint()

    def look_at(self, width: int, height: int, density: float) -> str:
        """How to draw the monitor on a canvas of that many pixels."""
        monitor = self._painter.monitor
        layout = lay_out(monitor, (width, height), density=density)
        return json.dumps(look_of(monitor, layout, tube=self._driver.context.settings.tube))

    def advance(self, now: float) -> bool:
        """Lets time pass, and returns whether there is more to do at once."""
        self._catch_up()
        self._driver.advance(now)
        return not self._scene.wait

    def turn(self, now: float) -> str:
        """Returns everything that the page should now show, play or do."""
        self._catch_up()
        self._picture_is_behind = False
        self._leave_a_finished_rival()
        driver = self._driver
        settings = driver.context.settings
        picture, self._picture = self._picture, None
        message, self._to_send = self._to_send, None
        download, self._to_download = self._to_download, None
        news: dict[str, object] = {
            "download": download,
            "picture": picture,
            "send": message,
            "frame": self._frame(now),
            "look": f"{settings.monitor.name} {settings.tube}",  # when it changes, the page calls `look_at`
            "band": SPEAKER_BAND,
            "fullScreen": settings.fullscreen or self._always_full_screen,
            "tune": [
                (TIMER_HERTZ / divisor if divisor else 0, seconds) for divisor, seconds in driver.tune() or ()
            ],
            "wait": None if driver.wait == inf else driver.wait,
        }
        if news["frame"] and driver.screen is not self._described:
            self._keep()  # before it is shown, so that no reload can take back a card that was seen
            news["words"] = self._words(driver.screen)
            if self._say_if_it_is_not_kept():
                news["wait"] = 0
        return json.dumps(news)

    def _resume(self) -> None:
        if not (self._stored and self._stored.text):
            return
        if not self._scene.visit:
            play_script(self._driver, [keys.TOUCH])  # past the DOS prompt
        visit = self._scene.visit
        assert visit
        try:
            resume_game(visit, self._stored.text)
        except UnreadableError as error:
            visit.view.line.refuse(f"The saved game is {error}, so this is a new one.")

    def _leave_a_finished_rival(self) -> None:
        """Moves to the address without the rival. A game saved there is resumed, not overwritten."""
        visit = self._scene.visit
        if not (visit and self._has_rival and self._stored):
            return
        challenge = visit.challenges.latest
        if challenge and challenge.rival:
            return
        rivals_address = self._address
        own_addresses = without_rival(rivals_address)
        self._address = next(filter(self._has_an_unfinished_challenge, own_addresses), own_addresses[0])
        self._has_rival = False
        self._stored = self._game_at(self._address)
        if self._stored.text:
            self._move_to(self._address)
            if visit := self._scene.visit:
                visit.challenges.play()
                visit.challenges.offer_undo(partial(self._move_to, rivals_address))

    def _move_to(self, address: str) -> None:
        self._address = address
        self._open_again()
        self._is_played_here = True

    def _has_an_unfinished_challenge(self, address: str) -> bool:
        options, _ = read_link(address, self._random_seed)
        host = Host(now=self._host.now, scores=self._host.scores, finished=self._host.finished)
        visit = build(replace(options, dos=False, kiosk=False), host).scene.visit
        assert visit
        with suppress(UnreadableError):
            resume_game(visit, self._game_at(address).text)
        return visit.challenges.is_unfinished

    def _keep(self) -> None:
        visit = self._scene.visit
        if self._kiosk:
            self._kiosk.keep(self._driver.context, visit)
        elif visit and self._stored and self._is_played_here:
            self._stored.write("" if visit.over else format_game(visit))

    def _say_if_it_is_not_kept(self) -> bool:
        """Shows or hides the warning, and returns whether the picture must be redrawn."""
        shown = self._driver.context.faults
        wanted = [_NOT_KEPT] if self._stored and self._stored.is_refused else []
        if shown == wanted:
            return False
        shown[:] = wanted
        self._driver.repaint()
        return True

    def _download(self, name: str, text: str) -> None:
        self._to_download = {"name": name, "text": text}

    def _send_link(self, code: str, message: str) -> str:
        link = link_to(self._address, code)
        self._to_send = {"text": message, "url": link}
        return link

    def _frame(self, now: float) -> dict[str, object] | None:
        if self._driver.context.settings.monitor != self._painter.monitor:
            self._painter = Painter(self._driver.context.settings.monitor)
            self._driver.repaint()
        frame = self._driver.frame(now)
        return self._painter.paint(frame.changes) if frame else None

    def _save_picture(self, driver: Driver) -> str:
        driver.repaint()  # without the menu or a notice
        self._picture = {"name": _PICTURE_NAME, "frame": self._frame(0.0)}
        return _PICTURE_NAME

    def _words(self, screen: Screen) -> dict[str, object]:
        self._described = screen
        return {
            **self._panel.words(self._scene, screen, self._presses),
            "faults": [] if self._presses else self._faults,
            "address": self._address,
        }


def _cell(across: float, down: float) -> tuple[int, int] | None:
    return (int(down * ROWS), int(across * COLUMNS)) if 0 <= across < 1 and 0 <= down < 1 else None
