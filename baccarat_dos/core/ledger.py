"""The game's totals, and its history of profit in bounded memory."""

from dataclasses import dataclass, replace

from .odds import expected_cents
from .rules import Side
from .series import Settlement

MOST_SPANS = 512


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


class Ledger:
    """Each of `spans` but the last covers `span_hands` hands. When they fill up, neighbours merge."""

    def __init__(self) -> None:
        self.hands = 0
        self.profit = 0
        self.spans: list[Span] = []
        self.span_hands = 1
        self._wins = [0] * len(Side)
        self._wagered = 0
        self._commission = 0
        self._expectation = 0
        self._peak = 0
        self._deepest_fall = 0

    def totals(self) -> Totals:
        return Totals(
            hands=self.hands,
            banker_wins=self._wins[Side.BANKER],
            player_wins=self._wins[Side.PLAYER],
            ties=self._wins[Side.TIE],
            wagered=self._wagered,
            commission=self._commission,
            profit=self.profit,
            expected=expected_cents(self._expectation),
            high=self._peak,
            low=min((span.low for span in self.spans), default=0),
            deepest_fall=self._deepest_fall,
        )

    def enter(self, winners: bytes, settlements: list[Settlement]) -> None:
        for side in range(len(self._wins)):
            self._wins[side] += winners.count(side)
        while settlements:
            if self.hands % self.span_hands == 0:
                self._open_span()
            room = self.span_hands - self.hands % self.span_hands
            self._add_to_span(settlements[:room])
            settlements = settlements[room:]

    def _open_span(self) -> None:
        if len(self.spans) == MOST_SPANS:
            self.spans = [merged(self.spans[first : first + 2]) for first in range(0, MOST_SPANS, 2)]
            self.span_hands *= 2
        self.spans.append(Span(self.profit, self.profit, self.profit, self._expectation))

    def _add_to_span(self, settlements: list[Settlement]) -> None:
        # This loop runs for every hand, so it works on locals and mostly just compares.
        span = self.spans[-1]
        low, high, peak, fall = span.low, span.high, self._peak, self._deepest_fall
        record_fall_below = peak - fall
        profit = self.profit
        wagered = commission = expectation = 0
        for settlement in settlements:
            profit += settlement.result
            wagered += settlement.wagered
            commission += settlement.commission
            expectation += settlement.expectation
            if profit > high:
                high = profit
                if profit > peak:
                    peak, record_fall_below = profit, profit - fall
            elif profit < low:
                low = profit
            if profit < record_fall_below:
                fall, record_fall_below = peak - profit, profit
        self.hands += len(settlements)
        self.profit, self._peak, self._deepest_fall = profit, peak, fall
        self._wagered += wagered
        self._commission += commission
        self._expectation += expectation
        span.low, span.high = low, high
        span.closing_profit, span.closing_expectation = profit, self._expectation


def merged(spans: list[Span]) -> Span:
    return replace(spans[-1], low=min(span.low for span in spans), high=max(span.high for span in spans))
