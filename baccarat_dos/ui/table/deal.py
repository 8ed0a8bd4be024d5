"""Deals one hand, or a run of hands, as time passes.

The speed depends on the settings: card by card, hand by hand, or thousands of hands at a time ("flat out").
The cards and the results are the same at every speed.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ...core import Hand, HandRecord, InputError, Table
from ...core.messages import counted
from ...core.table import HANDS_AT_A_TIME
from ...textmode.widgets import bar, first_that_fits
from ..settings import Settings
from ..sounds import Sound
from ..status import WIDTH, MessageLine
from ..timing import FRAME, NEVER, Timer
from . import narration
from .motion import Arrival, Beat, Motion, arriving
from .speed import SECONDS_A_HAND_IN_1986, Speedometer

_SHUFFLE_SECONDS = 1.0
_MOTION_FRAME = 0.03
_NEW_SHOE_HANDS = 20  # how many hands the progress bar says "New shoe" for


@dataclass
class DisplayOptions:
    """The three display switches of the 1986 menu."""

    hands_on: bool = True  # Hands On: show the cards
    card: bool = True  # Card: fill in the score card
    numbered: bool = False  # Marker: number the wins on the score card, instead of marking an X


class Run(NamedTuple):
    """A request to deal some hands: how many, and the table's totals before the first one."""

    hands: int
    hands_before: int
    profit_before: int

    @staticmethod
    def starting(table: Table, hands: int = 1) -> "Run":
        ledger = table.seat.ledger
        return Run(hands, ledger.hands, ledger.profit)

    def left_at(self, table: Table) -> int:
        """Returns how many of the hands are still to be dealt."""
        return self.hands - (table.seat.ledger.hands - self.hands_before)


class Deal:
    """Deals the remaining hands of a `Run`. Call `start`, and then `tick` until `remaining` is 0.

    A hand whose cards are shown is a series of beats: each has the cards so far, a message and a pause.
    The bets are settled after the last beat.
    """

    def __init__(
        self,
        table: Table,
        run: Run,
        display: DisplayOptions,
        settings: Settings,
        line: MessageLine,
        arrival: Arrival,
        *,
        of_one_seat: bool = True,
    ) -> None:
        self.run = run
        self.hands = run.hands
        self.remaining = run.left_at(table)
        self.held = False  # paused by the Pause key
        self.fault: InputError | None = None  # an error from a user's Python system ends the deal
        self.last_word = ""  # the summary for the bottom line, once a run has ended
        self.speed = Speedometer()
        self._table = table
        self._of_one_seat = of_one_seat  # with several seats, the caller announces the results
        self._display = display
        self._settings = settings
        self._line = line
        self._arrival = arrival
        self._beats: Iterator[Beat] = iter(())
        self._beat: Beat | None = None
        self._timer = Timer()

    @property
    def wait(self) -> float:
        if self.held:
            return NEVER
        return self._timer.wait_for_a_step(_MOTION_FRAME) if self.motion else self._timer.wait

    @property
    def showing(self) -> Hand | None:
        """The cards that are face up in the hand being dealt, or None between hands."""
        return self._beat.shown if self._beat else None

    @property
    def motion(self) -> Motion | None:
        return self._beat.motion if self._beat else None

    @property
    def motion_done(self) -> float:
        """The animation's progress, from 0 to 1. It follows the time, so a slow machine skips frames."""
        assert self._beat
        return min(1.0, 1 - (self._timer.wait - _MOTION_FRAME / 2) / self._beat.seconds)

    @property
    def dealt(self) -> int:
        return self.hands - self.run.left_at(self._table)

    @property
    def _narrating(self) -> bool:
        return self._display.hands_on or self.hands == 1

    @property
    def flat_out(self) -> bool:
        """Whether to deal as fast as possible, which needs Turbo on, and both Hands On and Card off."""
        return self._settings.turbo and not (self._display.hands_on or self._display.card)

    @property
    def progress(self) -> str:
        """A progress bar for the bottom line."""
        done = self.hands - self.remaining
        line = f"{bar(done, self.hands, 30)} {100 * done // self.hands:>3}%  {self.remaining:,} to go"
        just_shuffled = self._table.shoe_number > 1 and self._table.hands_in_shoe <= _NEW_SHOE_HANDS
        return f"{line}  New shoe" if just_shuffled and not self.flat_out else line

    def start(self) -> None:
        if self._narrating:
            self._step()
        else:
            self._timer.extend(self._pause_between_hands())

    def tick(self, seconds: float) -> None:
        if not self.held and self._timer.tick(seconds):
            self.speed.note(self.dealt, seconds, is_flat_out=self.flat_out)
            self._step()

    def hurry(self) -> None:
        """Settles the next batch of hands at once, without showing their cards."""
        self._settle(min(self.remaining, HANDS_AT_A_TIME))

    def stop(self) -> None:
        """Ends the run early. A hand in progress is settled first, because its cards have been seen."""
        if self.showing:
            self._settle(1)
        if self.remaining:
            stopped = f"Stopped after {counted(self.dealt)}"
            left = f"{stopped}, with {self.remaining:,} left. {self._winnings()}"
            self._end(first_that_fits(WIDTH, left, f"{stopped}. {self._winnings()}"))

    def display_changed(self) -> None:
        """Applies a change to Hands On or Card without waiting for the next hand."""
        if not self._display.hands_on:
            if self.showing:
                self._settle(1)
            self._timer = Timer(self._pause_between_hands())

    def _step(self) -> None:
        """Shows the next beat of the hand, or settles the hand if there are no more."""
        if self._display.hands_on and not self.showing:
            if self._table.shuffle_if_due():
                self._line.say(f"Shuffling shoe # {self._table.shoe_number}", Sound.SHUFFLE)
                self._timer.extend(_SHUFFLE_SECONDS)
                return
            self._beats = self._beats_of(self._table.peek())
        if self._display.hands_on and (beat := next(self._beats, None)):
            self._beat = beat
            self._line.say(beat.message, beat.sound)
            self._timer.extend(beat.seconds)
        else:
            self._settle(min(self.remaining, HANDS_AT_A_TIME) if self.flat_out else 1)
            self._timer.extend(self._pause_between_hands())

    def _beats_of(self, hand: Hand) -> Iterator[Beat]:
        pauses = self._settings.pace.pauses
        return arriving(self._arrival, narration.beats(hand, pauses), hand, pauses.card)

    def _pause_between_hands(self) -> float:
        if self._display.hands_on:
            return self._settings.pace.pauses.result
        if not self._settings.turbo:
            return SECONDS_A_HAND_IN_1986
        return FRAME if self._display.card else 0.0

    def _settle(self, hands: int) -> None:
        self._beat = None
        try:
            record = self._table.play(hands, marked=self._display.card)
            _ = self._table.next_bets  # if a system's next bet is invalid, fail here and not while drawing
        except InputError as error:
            self.fault = error
            self.remaining = 0
            return
        self.remaining = self.run.left_at(self._table)
        if self._narrating and self._of_one_seat:
            self._line.say(self._news_of(record), _sound_of(record.result))
        if self._table.seat.has_left:
            self._end(f"The system stopped after {counted(self.dealt)}. {self._winnings()}")
        elif self.hands > 1 and not self.remaining:
            self._end(f"Dealt {counted(self.dealt)}. {self._winnings()}")

    def _end(self, last_word: str) -> None:
        self.remaining = 0
        self.last_word = last_word
        self._line.say(last_word)

    def _news_of(self, record: HandRecord) -> str:
        before = "New shoe. " if record.shoe > 1 and self._table.hands_in_shoe == 1 else ""
        news = before + narration.result(record, WIDTH - len(before))
        return first_that_fits(WIDTH, f"{news} {narration.limit_news(self._table)}".strip(), news)

    def _winnings(self) -> str:
        return narration.winnings(self._table.totals.profit - self.run.profit_before)


def _sound_of(result: int) -> Sound | None:
    if result == 0:
        return None
    return Sound.WIN if result > 0 else Sound.LOSS
