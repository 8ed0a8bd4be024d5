"""What a way of betting's sittings come to."""

from array import array
from collections.abc import Iterator, MutableSequence, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import ceil, sqrt
from statistics import median, median_low

from ..core.bets import HouseRules
from ..core.ledger import Ledger, Stopped, broke_below
from ..core.odds import edge_on

STANDARD_ERRORS_IN_95_PERCENT = 1.96
FEWEST_TO_JUDGE = 30  # with fewer, a ± that rests on the bell curve would mislead


@dataclass
class Sittings:
    """How each sitting went, in lists with an entry for each.

    `needed` is the least bankroll that would have seen it through.
    """

    results: MutableSequence[int] = field(default_factory=partial(array, "q"))
    wagered: MutableSequence[int] = field(default_factory=partial(array, "q"))
    limit_hits: MutableSequence[int] = field(default_factory=partial(array, "q"))
    hands: MutableSequence[int] = field(default_factory=partial(array, "q"))
    needed: MutableSequence[int] = field(default_factory=partial(array, "q"))
    stopped: list[Stopped] = field(default_factory=list)
    biggest_bet: int = 0
    expectation: int = 0
    surcharge: int = 0

    def add(self, ledger: Ledger, stopped: Stopped) -> None:
        self.results.append(ledger.profit)
        self.wagered.append(ledger.wagered)
        self.limit_hits.append(ledger.limit_hits)
        self.hands.append(ledger.hands)
        self.needed.append(ledger.needed)
        self.stopped.append(stopped)
        self.biggest_bet = max(self.biggest_bet, ledger.biggest_bet)
        self.expectation += ledger.expectation
        self.surcharge += ledger.surcharge

    def ahead(self) -> list[bool]:
        return [result > 0 for result in self.results]

    def ended_by(self, reason: Stopped) -> list[bool]:
        return [why is reason for why in self.stopped]

    def would_go_broke(self, bankroll: int, rules: HouseRules) -> list[bool]:
        """Whether each would have, with that bankroll: by a bet that it could not cover, or at its end."""
        least_profit = broke_below(bankroll, rules)
        pairs = zip(self.needed, self.results, strict=True)
        return [needed > bankroll or result < least_profit for needed, result in pairs]

    def results_when(self, reason: Stopped) -> list[int]:
        return [result for result, why in zip(self.results, self.stopped, strict=True) if why is reason]

    def rows(self) -> Iterator[tuple[int, str, int, int, int, int]]:
        """Each sitting's figures, in the order of the CSV's columns."""
        reasons = (why.value for why in self.stopped)
        return zip(self.hands, reasons, self.results, self.wagered, self.limit_hits, self.needed, strict=True)


@dataclass(frozen=True)
class Standing:
    """How one way of betting did. Each `_error` is half a 95% interval.

    It is None if one sitting is all, and for a share whose interval would pass 0 or 1.
    """

    name: str
    label: str
    results: Sequence[int] = field(repr=False)
    ahead: float
    ahead_error: float | None
    average: int
    average_error: int | None
    average_win: int
    average_loss: int
    median: int
    best: int
    worst: int
    biggest_bet: int
    limit_hits: int
    sittings_at_limit: float
    wagered: int
    loss_rate: float
    loss_rate_error: float | None
    house_edge: float
    ruined: float
    ruined_error: float | None
    reaching_goal: float
    reaching_goal_error: float | None
    at_stop_loss: float
    at_stop_loss_error: float | None
    typical_hands: float
    bankroll_95: int
    bankroll_99: int
    out_of_hands: float  # the share that no stop ended
    leaving: float  # the share that the strategy itself ended
    median_when_ruined: int | None
    surcharge: int  # what the minimum commission added to the usual one, in all

    @property
    def exact_edge(self) -> float:
        """Another name for `house_edge`."""
        return self.house_edge

    @property
    def too_few(self) -> bool:
        return len(self.results) < FEWEST_TO_JUDGE

    @property
    def is_ahead(self) -> bool:
        """Over all its sittings together."""
        return self.loss_rate < 0

    def interval(self, share: float) -> tuple[float, float]:
        """Wilson's interval for one of its shares, which never passes 0 or 1.

        It covers the true share about 95 times in 100, but only about 80 for one that is very near 0 or 1.
        """
        weight = STANDARD_ERRORS_IN_95_PERCENT**2 / len(self.results)
        middle = share + weight / 2
        reach = sqrt(weight * share * (1 - share) + weight**2 / 4)
        # At either end, rounding would leave the interval just short of the share itself.
        low = (middle - reach) / (1 + weight) if share > 0 else 0.0
        high = (middle + reach) / (1 + weight) if share < 1 else 1.0
        return low, high


def _rounded_mean(cents: Sequence[int]) -> int:
    return round(sum(cents) / len(cents)) if cents else 0


def _error_of_mean(samples: Sequence[float]) -> float | None:
    count = len(samples)
    if count < 2:
        return None
    mean = sum(samples) / count
    variance = sum((sample - mean) ** 2 for sample in samples) / (count - 1)
    return STANDARD_ERRORS_IN_95_PERCENT * sqrt(variance / count)


def _within_bounds(share: float, error: float | None) -> float | None:
    """The error of a share, or None if it would reach past 0 or 1."""
    return error if error is not None and error <= min(share, 1 - share) else None


def _share(stopped: list[Stopped], why: Stopped) -> tuple[float, float | None]:
    """The share of sittings that ended for that reason, and its error."""
    count = len(stopped)
    share = stopped.count(why) / count
    if count < 2:
        return share, None
    error = STANDARD_ERRORS_IN_95_PERCENT * sqrt(share * (1 - share) / (count - 1))
    return share, _within_bounds(share, error)


def standing_of(name: str, label: str, sittings: Sittings) -> Standing:
    """Works out the figures of those sittings."""
    results = sittings.results[:]
    count = len(results)
    wagered = sum(sittings.wagered)
    ahead = sittings.ahead()
    average_error = _error_of_mean(results)
    per_dollar = wagered or 1  # a system may never get to bet
    loss_rate = -sum(results) / per_dollar
    # Stakes depend on results, so the rate is a ratio of two sums, and its error is in the residuals.
    residuals = [
        (result + loss_rate * staked) * count / per_dollar
        for result, staked in zip(results, sittings.wagered, strict=True)
    ]
    ruined, ruined_error = _share(sittings.stopped, Stopped.BANKROLL)
    reaching_goal, reaching_goal_error = _share(sittings.stopped, Stopped.STOP_WIN)
    at_stop_loss, at_stop_loss_error = _share(sittings.stopped, Stopped.STOP_LOSS)
    needed = sorted(sittings.needed)
    when_ruined = sittings.results_when(Stopped.BANKROLL)
    return Standing(
        name=name,
        label=label,
        results=results,
        ahead=sum(ahead) / count,
        ahead_error=_within_bounds(sum(ahead) / count, _error_of_mean(ahead)),
        average=_rounded_mean(results),
        average_error=None if average_error is None else round(average_error),
        average_win=_rounded_mean([result for result in results if result > 0]),
        average_loss=_rounded_mean([-result for result in results if result <= 0]),
        median=round(median(results)),
        best=max(results),
        worst=min(results),
        biggest_bet=sittings.biggest_bet,
        limit_hits=sum(sittings.limit_hits),
        sittings_at_limit=sum(map(bool, sittings.limit_hits)) / count,
        wagered=wagered,
        loss_rate=loss_rate,
        loss_rate_error=_error_of_mean(residuals),
        house_edge=edge_on(per_dollar, sittings.expectation),
        ruined=ruined,
        ruined_error=ruined_error,
        reaching_goal=reaching_goal,
        reaching_goal_error=reaching_goal_error,
        at_stop_loss=at_stop_loss,
        at_stop_loss_error=at_stop_loss_error,
        typical_hands=median(sittings.hands),
        bankroll_95=needed[ceil(count * 95 / 100) - 1],
        bankroll_99=needed[ceil(count * 99 / 100) - 1],
        out_of_hands=sum(map(sittings.stopped.count, (Stopped.HANDS, Stopped.RECORDING))) / count,
        leaving=sittings.stopped.count(Stopped.STRATEGY) / count,
        median_when_ruined=median_low(when_ruined) if when_ruined else None,
        surcharge=sittings.surcharge,
    )
