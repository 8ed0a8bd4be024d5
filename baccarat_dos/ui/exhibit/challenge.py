"""The challenge's table."""

from collections.abc import Callable
from functools import partial

from ...core import Side
from ...core.challenge import BANKROLL, CHIPS, HANDS, Challenge
from ...core.highscores import ScoreBoard
from ...core.money import short_dollars
from ...textmode.screen import Screen
from .. import keys
from ..cabinet import Cabinet
from ..commands import Command, Place
from ..messages import MessageLine
from ..scene import Room
from ..table.dealer import Dealer, DisplayOptions
from ..timing import NEVER, Timer
from ..views.challenge import draw_challenge
from ..views.theme import Theme

_LAST_RESULT_SECONDS = 2.5
_WELCOME = f"{short_dollars(BANKROLL)} and {HANDS} hands. Pick a side and a stake, then Enter."


class ChallengeTable(Room):
    """`on_settled` is called as the last hand is paid, and `on_seen` once its result has had its moment."""

    def __init__(
        self,
        challenge: Challenge,
        cabinet: Cabinet,
        scores: ScoreBoard,
        practice: bool,
        exits: Callable[[Place], list[Command]],
        on_settled: Callable[[], None],
        on_seen: Callable[[], None],
    ) -> None:
        self.challenge = challenge
        self.line = MessageLine(cabinet.sounds, _WELCOME)
        self._settings = cabinet.settings
        self._scores = scores
        self._practice = practice
        self._exits = exits
        self._on_settled = on_settled
        self._on_seen = on_seen
        self._dealer: Dealer | None = None
        self._last_result = Timer(_LAST_RESULT_SECONDS)

    @property
    def wait(self) -> float:
        if self._dealer:
            return self._dealer.wait
        return self._last_result.wait if self.challenge.finished else NEVER

    @property
    def takes_every_key(self) -> bool:
        return self.busy

    def tick(self, seconds: float) -> None:
        if self._dealer:
            self._dealer.tick(seconds)
            self._after_a_step()
        elif self.challenge.finished and self._last_result.tick(seconds):
            self._on_seen()

    def hurry(self) -> None:
        if self._dealer:
            self.leave()
        elif self.challenge.finished:
            self._on_seen()

    def leave(self) -> None:
        if self._dealer:
            self._dealer.hurry()
            self._after_a_step()

    def press(self, key: str) -> None:
        if self.busy:
            self.hurry()
        else:
            super().press(key)

    def commands(self) -> list[Command]:
        now = self.challenge
        return [
            *(
                Command(side.label[0], side.label, partial(self._move, side), row=0, chosen=side is now.side)
                for side in Side
            ),
            *(
                Command(
                    str(key), short_dollars(chip), partial(self._stake, chip), row=1, chosen=chip == now.chip
                )
                for key, chip in enumerate(CHIPS, 1)
            ),
            Command(keys.ENTER, "Deals", self._deal, row=2),
            *self._exits(Place.MENU),
        ]

    def draw(self, screen: Screen, theme: Theme) -> None:
        showing = self._dealer.showing if self._dealer else None
        draw_challenge(screen, theme, self.challenge, showing, self._scores, self._practice, self.commands())

    def _move(self, side: Side) -> None:
        self.challenge.side = side
        self._announce_the_bet()

    def _stake(self, chip: int) -> None:
        self.challenge.chip = chip
        self._announce_the_bet()

    def _announce_the_bet(self) -> None:
        now = self.challenge
        why = "its limit" if now.stake == now.table.rules.limit(now.side) else "all that you have"
        cut = f", {why}" if now.stake < now.chip else ""
        self.line.say(f"{short_dollars(now.stake)} on {now.side.label}{cut}. Enter deals.")

    def _deal(self) -> None:
        self.challenge.place_bet()
        self._dealer = Dealer(self.challenge.table, 1, DisplayOptions(), self._settings, self.line)
        self._dealer.start()

    def _after_a_step(self) -> None:
        if self._dealer and not self._dealer.remaining:
            self._dealer = None
            if self.challenge.finished:
                self._on_settled()
