"""The one loop that adds up settled hands, for the table and the showdown alike."""

from dataclasses import dataclass

from .settlement import Settlement


@dataclass(slots=True)
class Tally:
    """`low` and `high` are profit's extremes since they were last set, and `peak` its highest ever."""

    hands: int = 0
    profit: int = 0
    wagered: int = 0
    commission: int = 0
    expectation: int = 0
    low: int = 0
    high: int = 0
    peak: int = 0
    deepest_fall: int = 0
    biggest_bet: int = 0
    limit_hits: int = 0

    def add(self, settlements: list[Settlement]) -> None:
        # This runs for every hand, so it works on locals and mostly just compares.
        profit, low, high, peak, fall = self.profit, self.low, self.high, self.peak, self.deepest_fall
        biggest, record_fall_below = self.biggest_bet, peak - fall
        wagered = commission = expectation = 0
        for settlement in settlements:
            stake = settlement.wagered
            profit += settlement.result
            wagered += stake
            commission += settlement.commission
            expectation += settlement.expectation
            if stake > biggest:
                biggest = stake
            if settlement.hits_limit:
                self.limit_hits += 1
            if profit < record_fall_below:
                fall, record_fall_below = peak - profit, profit
            if profit > high:
                high = profit
                if profit > peak:
                    peak, record_fall_below = profit, profit - fall
            elif profit < low:
                low = profit
        self.hands += len(settlements)
        self.profit, self.low, self.high, self.peak, self.deepest_fall = profit, low, high, peak, fall
        self.biggest_bet = biggest
        self.wagered += wagered
        self.commission += commission
        self.expectation += expectation
