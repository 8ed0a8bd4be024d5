"""The round at every contest's table: the bets, the cards, and a pause to see the result."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from ...core import Hand
from ...textmode.screen import Screen
from ..context import Context
from ..message import Words
from ..overlay import draw_way_back
from ..status import MessageLine
from ..table.deal import Deal, DisplayOptions, Run
from ..table.hands import draw_hands, explain_the_last_hand
from ..table.view import LESSON, draw_last_hand_title, draw_title
from ..theme import Theme
from ..timing import NEVER, Timer
from .betting import BettingView, Exits, Undo
from .rules import Contest

_RESULT_SECONDS = 1.2  # before a computer bets, so that the last hand's result can be read first
_LAST_RESULT_SECONDS = 2.5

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
        self._dealing: Deal | None = None
        self._pause = Timer(_RESULT_SECONDS)

    @abstractmethod
    def _after_the_hand(self, *, hurried: bool) -> None:
        """Gives the news of a hand that has just been settled."""

    @property
    def busy(self) -> bool:
        """Whether it is no person's turn."""
        contestant = self.contest.turn
        return not (contestant and contestant.is_person)

    @property
    def wait(self) -> float:
        if self._dealing:
            return self._dealing.wait
        return self._pause.wait if self.busy else NEVER

    @property
    def _showing(self) -> Hand | None:
        return self._dealing.showing if self._dealing else None

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self._dealing:
            self._dealing.tick(seconds)
            if not self._dealing.remaining:
                self._finish_the_hand(hurried=False)
        elif self.busy and self._pause.tick(seconds):
            self._after_the_pause()

    def hurry(self) -> None:
        """Goes straight on to the next person's turn or the last result, and from that to the end."""
        if self.contest.finished:
            self._owner.on_seen()
        while self.busy and not self.contest.finished:
            if self._dealing:
                self.leave()
            else:
                self._after_the_pause()

    def leave(self) -> None:
        if self._dealing:
            self._dealing.hurry()
            self._finish_the_hand(hurried=True)

    def _deal(self) -> None:
        table = self.contest.table
        is_alone = len(self.contest.contestants) == 1
        self._dealing = Deal(
            table,
            Run.starting(table),
            DisplayOptions(),
            self._context.settings,
            self.line,
            of_one_seat=is_alone,
        )
        self._dealing.start()

    def _finish_the_hand(self, *, hurried: bool) -> None:
        self._dealing = None
        self._pause = Timer(_LAST_RESULT_SECONDS if self.contest.finished else _RESULT_SECONDS)
        self._after_the_hand(hurried=hurried)
        if self.contest.finished:
            self._prompt = None
            self._owner.on_settled()

    def _after_the_pause(self) -> None:
        """Where only people play, the only pause is the one after the last hand."""
        self._owner.on_seen()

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

    def _draw_the_hands(self, screen: Screen, theme: Theme) -> None:
        # For a terminal, turning a card costs half the bytes of laying one, which pays for the large type.
        draw_hands(screen, theme, self.contest.table, self._showing, hands_on=True, backs=True)
