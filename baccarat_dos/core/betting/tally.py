"""The one loop that adds up settled hands, for the table and the showdown alike."""

from dataclasses import dataclass
from operator import length_hint

from .settlement import Settlement, unpacked
from .stops import NO_STOPS, Stopped, Stops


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
    needed: int = 0  # the least bankroll that covers every bet so far
    stopped: Stopped | None = None

    def add(self, settlements: list[Settlement], stops: Stops = NO_STOPS) -> None:
        """As far as the `stops` allow."""
        # This runs for every hand, so it works on locals and mostly just compares.
        profit, low, high, peak, fall = self.profit, self.low, self.high, self.peak, self.deepest_fall
        biggest, record_fall_below = self.biggest_bet, peak - fall
        needed, (bankroll, goal, floor) = self.needed, stops.bounds
        sums = 0
        for settlement in (rest := iter(settlements)):
            stake = settlement.wagered
            if stake - profit > needed:
                if stake - profit > bankroll:
                    self.stopped = Stopped.BANKROLL
                    self.hands -= 1
                    break
                needed = stake - profit
            profit += settlement.result
            sums += settlement.sums
            if stake > biggest:
                biggest = stake
            if profit < record_fall_below:
                fall, record_fall_below = peak - profit, profit
            if profit > high:
                high = profit
                if profit > peak:
                    peak, record_fall_below = profit, profit - fall
                    if profit >= goal:
                        self.stopped = Stopped.STOP_WIN
                        break
            elif profit < low:
                low = profit
                if profit <= floor:
                    self.stopped = Stopped.STOP_LOSS
                    break
        self.hands += len(settlements) - length_hint(rest)
        self.profit, self.low, self.high, self.peak, self.deepest_fall = profit, low, high, peak, fall
        self.biggest_bet, self.needed = biggest, needed
        limit_hits, commission, wagered, expectation = unpacked(sums)
        self.limit_hits += limit_hits
        self.wagered += wagered
        self.commission += commission
        self.expectation += expectation
