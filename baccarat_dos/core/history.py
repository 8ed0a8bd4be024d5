"""Records how a table's profit rose and fell, for the chart. Its memory use does not grow with the game."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from .ledger import Ledger, Settlement, Totals
from .odds import expected_cents
from .rules import Side

MOST_SPANS = 512


@dataclass(slots=True)
class Span:
    """The profit over consecutive hands. `low` and `high` include the profit before the first of them."""

    low: int
    high: int
    closing_profit: int
    closing_expectation: int


def merged(spans: Sequence[Span]) -> Span:
    """Combines consecutive spans into one."""
    return replace(spans[-1], low=min(span.low for span in spans), high=max(span.high for span in spans))


@dataclass(slots=True)
class History:
    """Each side's wins, the highest and lowest profit, and the profit over time as a list of spans.

    Every span but the last covers `span_hands` hands. When the list is full, the spans merge in pairs.
    """

    wins: list[int] = field(default_factory=lambda: [0] * len(Side))
    high: int = 0
    low: int = 0
    deepest_fall: int = 0
    spans: list[Span] = field(default_factory=list)
    span_hands: int = 1

    def add(self, winners: bytes, settlements: Sequence[Settlement], ledger: Ledger) -> list[int]:
        """Records the hands that were just added to the ledger, and returns the profit after each."""
        profits: list[int] = []
        hands_before = ledger.hands - len(settlements)
        while len(profits) < len(settlements):
            done = len(profits)
            in_last_span = (hands_before + done) % self.span_hands
            if in_last_span == 0:
                self._open_span()
            room = self.span_hands - in_last_span
            profits += self._extend_span(settlements[done : done + room])
            # Working back from the ledger is quicker than adding up again, since few hands are usually left.
            still_to_come = sum(hand.expectation for hand in settlements[done + room :])
            self.spans[-1].closing_expectation = ledger.expectation - still_to_come
        for side in range(len(self.wins)):
            self.wins[side] += winners.count(side)
        return profits

    def totals(self, ledger: Ledger) -> Totals:
        """Combines this history with the ledger for the same hands."""
        return Totals(
            hands=ledger.hands,
            banker_wins=self.wins[Side.BANKER],
            player_wins=self.wins[Side.PLAYER],
            ties=self.wins[Side.TIE],
            wagered=ledger.wagered,
            commission=ledger.commission,
            profit=ledger.profit,
            expected=expected_cents(ledger.expectation),
            high=self.high,
            low=self.low,
            deepest_fall=self.deepest_fall,
        )

    def snapshot(self) -> dict[str, Any]:
        # The site saves before every frame, and `asdict` is slow on hundreds of spans.
        spans = [[each.low, each.high, each.closing_profit, each.closing_expectation] for each in self.spans]
        return asdict(replace(self, spans=[])) | {"spans": spans}

    @staticmethod
    def restored(snapshot: dict[str, Any]) -> "History":
        return replace(History(**snapshot), spans=[Span(*each) for each in snapshot["spans"]])

    def _open_span(self) -> None:
        if len(self.spans) == MOST_SPANS:
            self.spans = [merged(self.spans[first : first + 2]) for first in range(0, MOST_SPANS, 2)]
            self.span_hands *= 2
        profit = self.spans[-1].closing_profit if self.spans else 0
        self.spans.append(Span(low=profit, high=profit, closing_profit=profit, closing_expectation=0))

    def _extend_span(self, settlements: Sequence[Settlement]) -> list[int]:
        span = self.spans[-1]
        profit = span.closing_profit
        record_fall_below = self.high - self.deepest_fall  # computed here to save a subtraction per hand
        profits = []
        for hand in settlements:
            profit += hand.result
            profits.append(profit)
            if profit > span.high:
                span.high = profit
                if profit > self.high:
                    self.high = profit
                    record_fall_below = profit - self.deepest_fall
            elif profit < span.low:
                span.low = profit
            if profit < record_fall_below:
                self.deepest_fall = self.high - profit
                record_fall_below = profit
        span.closing_profit = profit
        self.low = min(self.low, span.low)
        return profits
