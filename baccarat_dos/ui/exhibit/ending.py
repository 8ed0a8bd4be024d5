"""The end of a challenge: its chart, its verdict, and the player's initials."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

from ...core.challenge import BANKROLL, Challenge
from ...core.highscores import MOST_INITIALS, ScoreBoard, last_place_of
from ...core.money import dollars
from ...textmode.screen import Screen
from .. import keys
from ..cabinet import Cabinet
from ..commands import Command, Place, placed
from ..messages import MessageLine
from ..scene import Room
from ..sounds import Sound
from ..views.challenge import score_to_beat
from ..views.ending import draw_ending, draw_letter_grid
from ..views.theme import Theme


class Ending(Room):
    """Making one records the score. `commands_after` are offered once the initials are done with."""

    def __init__(
        self,
        challenge: Challenge,
        cabinet: Cabinet,
        scores: ScoreBoard,
        practice: bool,
        last_hand: str,
        commands_after: Callable[[], list[Command]],
    ) -> None:
        self.line = MessageLine(cabinet.sounds)
        self.initials = cabinet.fittings.initials
        self._suggested = True
        self._challenge = challenge
        self._scores = scores
        self._practice = practice
        self._last_hand = last_hand
        self._commands_after = commands_after
        scores.refresh()
        self._record = not practice and challenge.money > score_to_beat(scores)
        self._score = None if practice else scores.enter(challenge.money, self.initials)
        self._signing = self._score is not None

    @property
    def fanfare(self) -> Sound | None:
        return Sound.RECORD if self._record else Sound.FANFARE if self._won else None

    @property
    def _won(self) -> bool:
        return self._challenge.money > BANKROLL

    @property
    def typing(self) -> bool:
        return self._signing

    @property
    def message(self) -> str:
        score = dollars(self._challenge.money)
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
        cheer = "RECORD" if self._record else "WINNER" if self._won else ""
        place = last_place_of(self._score, self._scores.scores)
        draw_ending(
            screen, theme, self._challenge, cheer, self._last_hand, self._scores, place, self._practice
        )
        if self._signing:
            draw_letter_grid(screen, theme, self.initials, placed(self.commands(), Place.KEYPAD))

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
