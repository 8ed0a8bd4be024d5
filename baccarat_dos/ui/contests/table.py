"""The round at every contest's table: the bets, the cards, and a pause to see the result."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from ...core import Hand
from ...textmode.screen import Screen
from ..context import Context
from ..message import Message, Words, worded
from ..overlay import draw_way_back
from ..status import MessageLine
from ..table.deal import Deal, DisplayOptions, Run
from ..table.hands import draw_hands, explain_the_last_hand
from ..table.large_hands import draw_large_hands, draw_shoe_button
from ..table.motion import Arrival
from ..table.narration import THE_AIM
from ..table.view import LESSON, draw_last_hand_title, draw_title
from ..theme import Theme
from ..timing import NEVER, Timer
from .betting import BettingView, Exits, Undo
from .rules import Contest

_RESULT_SECONDS = 1.2  # before a computer bets, so that the last hand's result can be read first
_LAST_RESULT_SECONDS = 2.5
_LARGE_RESULT_SECONDS = 1.6  # unless a key comes first
_HOW_TO_HURRY = Message("Any key finishes the hand.", touch="A tap finishes the hand.")

SomeContest = TypeVar("SomeContest", bound=Contest, covariant=True)


class TableCallbacks(NamedTuple):
    """What a table asks of its owner."""

    exits: Exits
    undo: Undo
    on_settled: Callable[[], None]  # as the last hand is paid
    on_seen: Callable[[], None]  # once its result has had its moment


class ContestTable(BettingView, Generic[SomeContest]):
    """Takes the bets of one contest, and deals its hands. It opens with the words of the `offer`."""

    def __init__(self, contest: SomeContest, context: Context, owner: TableCallbacks, offer: Words) -> None:
        super().__init__(owner.exits, owner.undo)
        self.contest = contest
        self.line = MessageLine(context.sounds, offer)
        self._context = context
        self._owner = owner
        self.dealing: Deal | None = None
        self._pause = Timer(_RESULT_SECONDS)
        self._large_result: Timer | None = None  # while a settled hand stays in large cards

    @abstractmethod
    def _after_the_hand(self, *, hurried: bool) -> None:
        """Gives the news of a hand that has just been settled."""

    @abstractmethod
    def _draw_the_money(self, screen: Screen, theme: Theme) -> None:
        """Draws the left of the table."""

    @abstractmethod
    def _draw_the_betting(self, screen: Screen, theme: Theme) -> None:
        """Draws the box in which a bet is chosen."""

    @property
    def _remark(self) -> str:
        """What to say between the large hands while they are dealt."""
        return THE_AIM

    @property
    def is_waiting(self) -> bool:
        contestant = self.contest.turn
        return not (contestant and contestant.is_person)

    @property
    def busy(self) -> bool:
        return self.is_waiting or self._large_result is not None

    @property
    def wait(self) -> float:
        if self.dealing:
            return self.dealing.wait
        wait = self._pause.wait if self.is_waiting else NEVER
        return min(wait, self._large_result.wait) if self._large_result else wait

    @property
    def _showing(self) -> Hand | None:
        return self.dealing.showing if self.dealing else None

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._large_result and self._large_result.tick(seconds):
            self._large_result = None
        if self.dealing:
            self.dealing.tick(seconds)
            if not self.dealing.remaining:
                self._finish_the_hand(hurried=False)
        elif self.is_waiting and self._pause.tick(seconds):
            self._after_the_pause()

    def press(self, key: str) -> None:
        if self.is_waiting and self._chooses_a_bet(key) and not self.contest.finished:
            self.hurry()  # and the key is not lost on someone who is quick
            if self.contest.finished:
                return
        super().press(key)

    def cover(self) -> None:
        super().cover()
        self._large_result = None

    def hurry(self) -> None:
        """Goes straight on to the next person's turn or the last result, and from that to the end."""
        self._large_result = None
        if self.contest.finished:
            self._owner.on_seen()
        while self.is_waiting and not self.contest.finished:
            if self.dealing:
                self.leave()
            else:
                self._after_the_pause()

    def leave(self) -> None:
        if self.dealing:
            self.dealing.hurry()
            self._finish_the_hand(hurried=True)

    def _deal(self) -> None:
        table = self.contest.table
        is_alone = len(self.contest.contestants) == 1
        self.dealing = Deal(
            table,
            Run.starting(table),
            DisplayOptions(),
            self._context.settings,
            self.line,
            self._context.arrival(Arrival.SLIDING),
            of_one_seat=is_alone,
        )
        self.dealing.start()

    def _finish_the_hand(self, *, hurried: bool) -> None:
        self.dealing = None
        self._pause = Timer(_LAST_RESULT_SECONDS if self.contest.finished else _RESULT_SECONDS)
        if self._context.capabilities.animates:
            self._large_result = Timer(_LARGE_RESULT_SECONDS)
        self._after_the_hand(hurried=hurried)
        if self.contest.finished:
            self._owner.on_settled()

    def _after_the_pause(self) -> None:
        """Where only people play, the only pause is the one after the last hand."""
        self._owner.on_seen()

    def draw(self, screen: Screen, theme: Theme) -> None:
        self._draw_the_money(screen, theme)
        if self._shows_large_cards:
            self._draw_the_large_hands(screen, theme)
            return
        self._draw_the_title(screen, theme)
        self._draw_the_betting(screen, theme)
        draw_hands(screen, theme, self.contest.table, self._showing, hands_on=True)

    @property
    def _shows_large_cards(self) -> bool:
        has_a_hand_to_show = bool(self.dealing or self._large_result or self.contest.finished)
        return has_a_hand_to_show and self._context.capabilities.animates

    def _draw_the_large_hands(self, screen: Screen, theme: Theme) -> None:
        explain_the_last_hand(screen, self.contest.table, self._showing)
        notes = [self._remark, worded(screen, _HOW_TO_HURRY)] if screen.hints else []
        draw_large_hands(screen, theme, self.contest.table, self.dealing, *notes)
        draw_shoe_button(screen, theme, self.enter_command(), is_labelled=self.may_choose)

    def _draw_the_title(self, screen: Screen, theme: Theme) -> None:
        """On its lower frame is the way back if there is one, or else the reason for the last draws."""
        reason = explain_the_last_hand(screen, self.contest.table, self._showing)
        ways_back = self.ways_back()
        footer = "" if ways_back else reason
        if self.contest.is_last_hand:
            draw_last_hand_title(screen, theme, footer)
        else:
            draw_title(screen, theme, LESSON, footer)
        if ways_back:
            draw_way_back(screen, theme, ways_back[0])
