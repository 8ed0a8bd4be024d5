"""The money: its totals, the stops that end a sitting, and the history of profit in bounded memory."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property

from .bets import expected_cents
from .messages import InputError
from .money import DOLLAR, short_dollars
from .rules import Side
from .strategy import Settlement

MOST_MONEY = 99_999_999 * DOLLAR

MOST_SPANS = 512


class Stopped(Enum):
    HANDS = "hands"
    STOP_WIN = "stop-win"
    STOP_LOSS = "stop-loss"
    BANKROLL = "bankroll"
    RECORDING = "recording"


@dataclass(frozen=True)
class Stops:
    """In cents; None is no stop.

    A sitting ends after the hand on which profit reaches `stop_win` or the loss reaches `stop_loss`, or
    before a bet that is more than what is left of `bankroll`.
    """

    bankroll: int | None = None
    stop_win: int | None = None
    stop_loss: int | None = None

    def __post_init__(self) -> None:
        for cents in (self.bankroll, self.stop_win, self.stop_loss):
            if cents is not None and not (isinstance(cents, int) and 0 < cents <= MOST_MONEY):
                raise InputError(f"A bankroll or stop is None, or cents up to {short_dollars(MOST_MONEY)}.")

    def __bool__(self) -> bool:
        return bool(self.bankroll or self.stop_win or self.stop_loss)

    @cached_property
    def bounds(self) -> tuple[int, int, int]:
        """The money in hand, and the two profits that stop. A missing one is out of any run's reach."""
        never = 2**62
        return self.bankroll or never, self.stop_win or never, -(self.stop_loss or never)


NO_STOPS = Stops()


@dataclass(slots=True)
class Tally:
    """Adds up settled hands, for the table and the showdown alike."""

    hands: int = 0
    profit: int = 0
    wagered: int = 0
    commission: int = 0
    expectation: int = 0
    biggest_bet: int = 0
    limit_hits: int = 0
    needed: int = 0  # the least bankroll that covers every bet so far
    stopped: Stopped | None = None

    def add(
        self, settlements: Iterable[Settlement], stops: Stops = NO_STOPS, history: list[int] | None = None
    ) -> None:
        """Counts them until one of the `stops` is met. The profit after each goes on the end of `history`."""
        bankroll, goal, floor = stops.bounds
        # It runs for every hand, and on locals a showdown takes a fifth less time.
        profit, needed, biggest_bet, can_stop = self.profit, self.needed, self.biggest_bet, bool(stops)
        hands = wagered = expectation = 0
        for hand in settlements:
            stake = hand.wagered
            if stake - profit > needed:
                if stake - profit > bankroll:
                    self.stopped = Stopped.BANKROLL
                    break
                needed = stake - profit
            if stake > biggest_bet:
                biggest_bet = stake
            if hand.commission:
                self.commission += hand.commission
            if hand.hits_limit:
                self.limit_hits += 1
            hands += 1
            wagered += stake
            expectation += hand.expectation
            profit += hand.result
            if history is not None:
                history.append(profit)
            if can_stop and not floor < profit < goal:
                self.stopped = Stopped.STOP_WIN if profit > 0 else Stopped.STOP_LOSS
                break
        self.profit, self.needed, self.biggest_bet = profit, needed, biggest_bet
        self.hands += hands
        self.wagered += wagered
        self.expectation += expectation


@dataclass(frozen=True, slots=True)
class Totals:
    """The game so far. `expected` is the profit that the house edge predicts for the bets made."""

    hands: int
    banker_wins: int
    player_wins: int
    ties: int
    wagered: int
    commission: int
    profit: int
    expected: int
    high: int
    low: int
    deepest_fall: int

    def wins(self, side: Side) -> int:
        return (self.banker_wins, self.player_wins, self.ties)[side]


@dataclass(slots=True)
class Span:
    """Some consecutive hands. The extremes include the profit that they started from."""

    low: int
    high: int
    closing_profit: int
    closing_expectation: int


@dataclass(slots=True)
class Ledger:
    """A tally with its history. Each span but the last has `span_hands` hands. At the limit, pairs merge."""

    tally: Tally = field(default_factory=Tally)
    wins: list[int] = field(default_factory=lambda: [0] * len(Side))
    high: int = 0
    low: int = 0
    deepest_fall: int = 0
    spans: list[Span] = field(default_factory=list)
    span_hands: int = 1

    def totals(self) -> Totals:
        return Totals(
            hands=self.tally.hands,
            banker_wins=self.wins[Side.BANKER],
            player_wins=self.wins[Side.PLAYER],
            ties=self.wins[Side.TIE],
            wagered=self.tally.wagered,
            commission=self.tally.commission,
            profit=self.tally.profit,
            expected=expected_cents(self.tally.expectation),
            high=self.high,
            low=self.low,
            deepest_fall=self.deepest_fall,
        )

    def enter(self, winners: bytes, settlements: list[Settlement], stops: Stops = NO_STOPS) -> list[int]:
        """Enters hands until one of the `stops` is met, and returns the profit after each that it entered."""
        profits: list[int] = []
        while len(profits) < len(settlements) and not self.tally.stopped:
            if self.tally.hands % self.span_hands == 0:
                self._open_span()
            done, room = len(profits), self.span_hands - self.tally.hands % self.span_hands
            self.tally.add(settlements[done : done + room], stops, profits)
            self._extend_span(profits[done:])
        for side in range(len(self.wins)):
            self.wins[side] += winners.count(side, 0, len(profits))
        return profits

    def _open_span(self) -> None:
        if len(self.spans) == MOST_SPANS:
            self.spans = [merged(self.spans[first : first + 2]) for first in range(0, MOST_SPANS, 2)]
            self.span_hands *= 2
        self.spans.append(
            Span(self.tally.profit, self.tally.profit, self.tally.profit, self.tally.expectation)
        )

    def _extend_span(self, profits: list[int]) -> None:
        span = self.spans[-1]
        for profit in profits:
            if profit > span.high:
                span.high = profit
                self.high = max(self.high, profit)
            elif profit < span.low:
                span.low = profit
            if self.high - profit > self.deepest_fall:
                self.deepest_fall = self.high - profit
        self.low = min(self.low, span.low)
        span.closing_profit, span.closing_expectation = self.tally.profit, self.tally.expectation


def merged(spans: list[Span]) -> Span:
    return replace(spans[-1], low=min(span.low for span in spans), high=max(span.high for span in spans))
