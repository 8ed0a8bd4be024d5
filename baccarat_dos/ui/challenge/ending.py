"""The end of a challenge: its chart, its verdict, and the player's initials."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase
from textwrap import wrap

from ...core import Totals
from ...core.money import dollars
from ...textmode.screen import BLINK, Box, Screen
from ...textmode.widgets import PAGE, headline
from .. import keys
from ..commands import Command, Place, placed, put_buttons
from ..context import Context
from ..pages.chart import draw_plot
from ..scene import View
from ..sounds import Sound
from ..status import MessageLine
from ..theme import Theme
from .rules import BANKROLL, Challenge
from .scores import MOST_INITIALS, Score, draw_score_fault, draw_scores, last_place_of
from .table import big_money

_LEFT = Box(1, 1, 18, 54)
_PLOT = Box(7, 11, 10, 40)
_RIGHT = Box(1, 56, 18, 22)
_LETTERS_A_ROW = 7


class Ending(View):
    """Shows how a challenge went, and asks for initials if it has a `score` in the top ten.

    `commands_after` are offered once the initials are done with.
    """

    def __init__(
        self,
        challenge: Challenge,
        context: Context,
        score: Score | None,
        is_record: bool,
        last_hand: str,
        commands_after: Callable[[], list[Command]],
    ) -> None:
        self.line = MessageLine(context.sounds)
        self.initials = context.options.initials
        self._suggested = True
        self.challenge = challenge
        self._scores = context.scores
        self._score = score
        self._record = is_record
        self._last_hand = last_hand
        self._commands_after = commands_after
        self._signing = score is not None

    @property
    def fanfare(self) -> Sound | None:
        return Sound.RECORD if self._record else Sound.FANFARE if self._won else None

    @property
    def _won(self) -> bool:
        return self.challenge.money > BANKROLL

    @property
    def typing(self) -> bool:
        return self._signing

    @property
    def message(self) -> str:
        score = dollars(self.challenge.money)
        return (
            f"{score} is in the top ten! Your initials: {self.initials}"
            if self._signing
            else f"You finish with {score}."
        )

    def commands(self) -> list[Command]:
        if not self._signing:
            return self._commands_after()
        return [
            *(
                Command(letter, letter, partial(self._type, letter), Place.KEYPAD)
                for letter in ascii_uppercase
            ),
            Command(keys.BACKSPACE, "Erase", self._erase, Place.KEYPAD, row=1),
            Command(keys.ENTER, "Save", self._save, Place.KEYPAD, row=1),
            Command(keys.ESC, "Clears" if self.initials else "Skips", self._back, Place.CORNER),
        ]

    def refuse(self, key: str) -> None:
        if self._signing:
            self.line.flash("Type up to three letters, A to Z, and press Enter.")
        else:
            super().refuse(key)

    def draw(self, screen: Screen, theme: Theme) -> None:
        panel, board = theme.graph.panel, self._scores
        screen.frame(PAGE, panel.frame, "Challenge Over", panel.title)
        _draw_headline(
            screen, theme, self.challenge.money, "RECORD" if self._record else "WINNER" if self._won else ""
        )
        draw_plot(screen, theme, self.challenge.table.ledger, _PLOT)
        screen.put_centred(_RIGHT.top, _RIGHT, "High Scores", panel.title)
        draw_scores(screen, panel, _RIGHT._replace(top=2), board, last_place_of(self._score, board.scores))
        if self.challenge.practice:
            screen.put_centred(14, _RIGHT, "Practice: not recorded", panel.accent)
        screen.rule(19, PAGE, panel.frame)
        for row, line in enumerate(wrap(_verdict(self.challenge.table.totals), 74), 20):
            screen.put(row, 3, line, panel.figure)
        screen.put(22, 2, f" Last hand: {self._last_hand}"[:77], panel.text)
        draw_score_fault(screen, theme.alert, Box(6, 3, 1, 50), board)
        if self._signing:
            _draw_letter_grid(screen, theme, self.initials, placed(self.commands(), Place.KEYPAD))

    def _type(self, letter: str) -> None:
        if self._suggested:
            self.initials, self._suggested = letter, False
        elif len(self.initials) < MOST_INITIALS:
            self.initials += letter
        else:
            self.line.flash("Three letters at most. Enter saves, and Backspace erases.", Sound.BEEP)

    def _erase(self) -> None:
        self.initials, self._suggested = self.initials[:-1], False

    def _back(self) -> None:
        self._signing, self.initials = bool(self.initials), ""

    def _save(self) -> None:
        if not self.initials or not self._score:
            self.refuse(keys.ENTER)
            return
        self._score, self._signing = self._scores.sign(self._score, self.initials), False


def _verdict(totals: Totals) -> str:
    """Splits the result into what the house edge predicts, and luck, which is all the rest."""
    luck = totals.profit - totals.expected
    outcome = f"You {'won' if totals.profit > 0 else 'lost'} {dollars(abs(totals.profit))}"
    share = (
        f"{'good' if luck > 0 else 'bad'} luck made {dollars(abs(luck))} of difference"
        if luck
        else "luck made no difference"
    )
    return (
        f"{outcome if totals.profit else 'You broke even'} where the house edge predicted "
        f"a loss of {dollars(-totals.expected)}, so {share}."
    )


def _draw_headline(screen: Screen, theme: Theme, money: int, cheer: str) -> None:
    panel = theme.graph.panel
    for row, line in enumerate(headline(cheer) if cheer else big_money(money), _LEFT.top):
        screen.put_centred(row, _LEFT, line, panel.accent if cheer else theme.graph.loss)
        if cheer:
            for column in (_LEFT.left + row % 2, _LEFT.right - row % 2):
                screen.put(row, column, "☼", theme.graph.gain | BLINK)
    news = {"RECORD": "A new record! ", "WINNER": "You are ahead! "}.get(cheer, "")
    screen.put_centred(5, _LEFT, f"{news}You finish with {dollars(money)}.", panel.figure)


def _draw_letter_grid(screen: Screen, theme: Theme, initials: str, commands: list[Command]) -> None:
    panel, label = theme.graph.panel, " Your initials: "
    screen.put(13, _RIGHT.left, label + initials.ljust(MOST_INITIALS, "·"), panel.accent)
    screen.cursor = (13, _RIGHT.left + len(label) + len(initials))
    for place, letter in enumerate(command for command in commands if not command.row):
        row, column = divmod(place, _LETTERS_A_ROW)
        box = Box(14 + row, _RIGHT.left + 1 + 3 * column, 1, 3)
        screen.put(box.top, box.left, f" {letter.label} ", panel.figure)
        screen.mark(box, letter.key)
    put_buttons(
        screen, theme, Box(18, _RIGHT.left + 1, 1, 21), [command for command in commands if command.row]
    )
