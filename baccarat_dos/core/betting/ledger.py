"""The game's totals, and its history of profit in bounded memory."""

from dataclasses import dataclass, replace

from ..dealing.rules import Side
from .odds import expected_cents
from .settlement import Settlement
from .stops import NO_STOPS, Stops
from .tally import Tally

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
        self.tally = Tally()
        self.spans: list[Span] = []
        self.span_hands = 1
        self._wins = [0] * len(Side)

    @property
    def hands(self) -> int:
        return self.tally.hands

    @property
    def profit(self) -> int:
        return self.tally.profit

    def totals(self) -> Totals:
        return totals_of(self.tally, self._wins, low=min((span.low for span in self.spans), default=0))

    def enter(self, winners: bytes, settlements: list[Settlement], stops: Stops = NO_STOPS) -> int:
        """Returns how many hands were entered before a stop."""
        tally, before = self.tally, self.hands
        while settlements and not tally.stopped:
            if tally.hands % self.span_hands == 0:
                self._open_span()
            room = self.span_hands - tally.hands % self.span_hands
            tally.add(settlements[:room], stops)
            self.spans[-1] = Span(tally.low, tally.high, tally.profit, tally.expectation)
            settlements = settlements[room:]
        for side in range(len(self._wins)):
            self._wins[side] += winners.count(side, 0, tally.hands - before)
        return tally.hands - before

    def _open_span(self) -> None:
        if len(self.spans) == MOST_SPANS:
            self.spans = [merged(self.spans[first : first + 2]) for first in range(0, MOST_SPANS, 2)]
            self.span_hands *= 2
        self.tally.low = self.tally.high = self.profit
        self.spans.append(Span(self.profit, self.profit, self.profit, self.tally.expectation))


def totals_of(tally: Tally, wins: list[int], low: int) -> Totals:
    return Totals(
        hands=tally.hands,
        banker_wins=wins[Side.BANKER],
        player_wins=wins[Side.PLAYER],
        ties=wins[Side.TIE],
        wagered=tally.wagered,
        commission=tally.commission,
        profit=tally.profit,
        expected=expected_cents(tally.expectation),
        high=tally.peak,
        low=low,
        deepest_fall=tally.deepest_fall,
    )


def merged(spans: list[Span]) -> Span:
    return replace(spans[-1], low=min(span.low for span in spans), high=max(span.high for span in spans))
