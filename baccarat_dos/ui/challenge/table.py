"""The challenge's table: the money on the left, and the bet above the hands."""

from collections.abc import Callable
from functools import partial

from ...core import Side
from ...core.bets import COMMISSION_PERCENT, TIE_ODDS
from ...core.money import DOLLAR, dollars, short_dollars
from ...textmode.screen import Box, Screen
from ...textmode.widgets import headline, line_of, put_field
from .. import keys
from ..commands import Command, Place, put_buttons, put_command
from ..context import Context
from ..scene import View
from ..status import MessageLine
from ..table.dealer import Dealer, DisplayOptions
from ..table.hands import draw_hands
from ..table.view import draw_title
from ..theme import Theme
from ..timing import NEVER, Timer
from .rules import BANKROLL, CHIPS, HANDS, Challenge
from .scores import ScoreBoard, draw_score_fault, draw_scores

_LAST_RESULT_SECONDS = 2.5
_WELCOME = f"{short_dollars(BANKROLL)} and {HANDS} hands. Pick a side and a stake, then Enter."

_LESSON = "Nearest to 9 wins. Tens and faces count 0."
_MONEY = Box(0, 0, 24, 33)
_BET = Box(3, 34, 12, 46)
_PAYS = {
    Side.BANKER: f"even, less {COMMISSION_PERCENT}%",
    Side.PLAYER: "even money",
    Side.TIE: f"{TIE_ODDS} to 1",
}


class ChallengeTable(View):
    """`on_settled` is called as the last hand is paid, and `on_seen` once its result has had its moment."""

    def __init__(
        self,
        challenge: Challenge,
        context: Context,
        exits: Callable[[Place], list[Command]],
        on_settled: Callable[[Challenge, str], None],
        on_seen: Callable[[], None],
    ) -> None:
        self.challenge = challenge
        self.line = MessageLine(context.sounds, _WELCOME)
        self._settings = context.settings
        self._scores = context.scores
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
        _draw_money(screen, theme, self.challenge, self._scores)
        draw_title(screen, theme, _LESSON)
        _draw_bet(screen, theme, self.challenge, self.commands())
        draw_hands(screen, theme, self.challenge.table, showing, hands_on=True)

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
                self._on_settled(self.challenge, self.line.text)


def big_money(cents: int) -> list[str]:
    return headline(f"${cents // DOLLAR}"[-4:])


def _draw_money(screen: Screen, theme: Theme, challenge: Challenge, board: ScoreBoard) -> None:
    panel = theme.graph.panel
    screen.frame(
        _MONEY, panel.frame, "Challenge: Practice" if challenge.practice else "Challenge", panel.title
    )
    for row, line in enumerate(big_money(challenge.money), 2):
        screen.put_centred(row, _MONEY, line, theme.graph.of(challenge.money - BANKROLL))
    figures = (
        ("Money", dollars(challenge.money), panel.accent),
        ("Hands left", str(challenge.hands_left), panel.figure),
        ("Score to beat", dollars(board.to_beat), panel.figure),
    )
    for place, (label, figure, attribute) in enumerate(figures, 6):
        put_field(screen, line_of(_MONEY, place), label, figure, panel, attribute)
    draw_score_fault(screen, theme.alert, line_of(_MONEY, 9)._replace(height=2), board)
    screen.rule(12, _MONEY, panel.frame)
    screen.put_centred(12, _MONEY, " High Scores ", panel.title)
    draw_scores(screen, panel, line_of(_MONEY, 12)._replace(left=1, width=30), board)


def _draw_bet(screen: Screen, theme: Theme, challenge: Challenge, commands: list[Command]) -> None:
    panel = theme.statistics
    screen.frame(_BET, panel.frame, "Your Bet", panel.title)
    sides, chips, deal = ([command for command in commands if command.row == row] for row in range(3))
    for side, box in zip(Side, put_buttons(screen, theme, line_of(_BET, 1), sides), strict=True):
        screen.put_centred(box.top + 1, box, _PAYS[side], panel.text)
    boxes = put_buttons(screen, theme, line_of(_BET, 4), chips)
    for chip, box in zip(chips, boxes, strict=True):
        screen.put_centred(box.top + 1, box, f"key {chip.key}", panel.text)
        screen.put(box.top + 1, box.left + (box.width - 5) // 2 + 4, chip.key, panel.key)
    line = line_of(_BET, 7)
    if not challenge.finished:
        screen.put(
            line.top, line.left, f"{short_dollars(challenge.stake)} on {challenge.side.label}", panel.accent
        )
    put_buttons(screen, theme, line._replace(left=line.right - 22, width=23), deal, keyed=True)
    column = line.left
    for command in commands[len(sides + chips + deal) :]:
        column = put_command(screen, _BET.bottom - 1, column, command, panel).right + 20
