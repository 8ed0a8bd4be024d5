"""One player's time at the table: the 1986 game, with the function keys around it."""

from collections.abc import Callable
from functools import partial

from ..core import Table
from . import keys
from .cabinet import Cabinet
from .game import Game
from .pages import ChartPage, HelpPage, Page, ShowdownPage
from .prompt import Prompt
from .switches import SWITCHES
from .timing import NEVER


class Session:
    """`seed` is for the showdown, which never draws on the table's own random source."""

    def __init__(self, table: Table, cabinet: Cabinet, seed: int) -> None:
        self.cabinet = cabinet
        self.game = Game(table, cabinet)
        self.page: Page | None = None
        self._page_keys: dict[str, Callable[[], Page]] = {
            "F1": partial(HelpPage, self.game),
            "F5": partial(ChartPage, self.game),
            "F6": partial(ShowdownPage, self.game, seed),
        }

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def pausing_page(self) -> Page | None:
        return self.page if self.page and self.page.pauses_game else None

    @property
    def prompt(self) -> Prompt | None:
        """The prompt that the player can see and type in."""
        if page := self.pausing_page:
            return page.prompt
        return self.game.activity if isinstance(self.game.activity, Prompt) else None

    @property
    def busy(self) -> bool:
        """Whether a hand, a run or a showdown is under way."""
        return self._work_wait != NEVER

    @property
    def wait(self) -> float:
        return min(self._work_wait, self.game.line.wait)

    def tick(self, seconds: float) -> None:
        self.game.line.tick(seconds)
        if page := self.pausing_page:
            page.work()
        else:
            self.game.tick(seconds)

    def hurry(self) -> None:
        """Takes a flat-out step, with no time passing."""
        if page := self.pausing_page:
            page.work()
        else:
            self.game.hurry()

    def press(self, key: str) -> None:
        self.game.line.notice = ""
        if key == "?" and not self.prompt:
            key = "F1"
        if key in SWITCHES:
            self.game.line.flash(SWITCHES[key](self.cabinet))
        elif key in self._page_keys:
            self._turn_to(self._page_keys[key]())
        elif key == keys.ORGANISER_EXIT or (self.page and not self.prompt and keys.command(key) == "Q"):
            self.game.quit()
        elif not self.page:
            self.game.press(key)
        elif not self.page.press(key):
            self.page = None

    @property
    def _work_wait(self) -> float:
        if page := self.pausing_page:
            return 0.0 if page.working else NEVER
        return self.game.wait

    def _turn_to(self, page: Page) -> None:
        """A page's own key also closes it."""
        self.game.finish_single_hand()
        self.page = None if type(self.page) is type(page) else page
