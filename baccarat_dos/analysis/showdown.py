"""The showdown: flat betting and every system on the very same hands, over many sittings."""

from dataclasses import dataclass
from itertools import chain, islice
from math import sqrt
from random import Random
from statistics import median

from ..core import AtLimit, Bets, HouseRules, Side, System, SystemBet
from ..core.betting.house import RULES_OF_1986
from ..core.betting.odds import expected_cents
from ..core.betting.settlement import Wager, bettor_for
from ..core.betting.tally import Tally
from ..core.dealing.shoe import shuffled_shoes

_STANDARD_ERRORS_IN_95_PERCENT = 1.96


@dataclass(frozen=True)
class Terms:
    side: Side = Side.PLAYER
    unit: int = RULES_OF_1986.minimum
    at_limit: AtLimit = AtLimit.RESTART
    sittings: int = 2_000
    hands: int = 100
    rules: HouseRules = RULES_OF_1986


@dataclass(frozen=True)
class Standing:
    """How one way of betting did. Each `_error` is half a 95% interval, or None if one sitting is all."""

    system: System | None
    results: list[int]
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

    @property
    def label(self) -> str:
        return self.system.label if self.system else "Flat"


def _rounded_mean(cents: list[int]) -> int:
    return round(sum(cents) / len(cents)) if cents else 0


def _error_of_mean(samples: list[float]) -> float | None:
    count = len(samples)
    if count < 2:
        return None
    mean = sum(samples) / count
    variance = sum((sample - mean) ** 2 for sample in samples) / (count - 1)
    return _STANDARD_ERRORS_IN_95_PERCENT * sqrt(variance / count)


class _Entrant:
    def __init__(self, wager: Wager, rules: HouseRules) -> None:
        self.wager = wager
        self.results: list[int] = []
        self.wagered: list[int] = []
        self.limit_hits: list[int] = []
        self.biggest_bet = self.expectation = 0
        self._bettor = bettor_for(wager, rules)

    def sit(self, winners: bytes) -> None:
        tally = Tally()
        self._bettor.restart()
        tally.add(self._bettor.follow(winners))
        self.results.append(tally.profit)
        self.wagered.append(tally.wagered)
        self.limit_hits.append(tally.limit_hits)
        self.expectation += tally.expectation
        self.biggest_bet = max(self.biggest_bet, tally.biggest_bet)

    def standing(self) -> Standing:
        results, sittings, wagered = self.results, len(self.results), sum(self.wagered)
        ahead = [float(result > 0) for result in results]
        average_error = _error_of_mean([float(result) for result in results])
        loss_rate = -sum(results) / wagered
        # Stakes depend on results, so the rate is a ratio of two sums, and its error is in the residuals.
        residuals = [
            (result + loss_rate * staked) * sittings / wagered
            for result, staked in zip(results, self.wagered, strict=True)
        ]
        return Standing(
            system=self.wager.system if isinstance(self.wager, SystemBet) else None,
            results=results,
            ahead=sum(ahead) / sittings,
            ahead_error=_error_of_mean(ahead),
            average=round(sum(results) / sittings),
            average_error=None if average_error is None else round(average_error),
            average_win=_rounded_mean([result for result in results if result > 0]),
            average_loss=_rounded_mean([-result for result in results if result <= 0]),
            median=round(median(results)),
            best=max(results),
            worst=min(results),
            biggest_bet=self.biggest_bet,
            limit_hits=sum(self.limit_hits),
            sittings_at_limit=sum(map(bool, self.limit_hits)) / sittings,
            wagered=wagered,
            loss_rate=loss_rate,
            loss_rate_error=_error_of_mean(residuals),
            house_edge=-expected_cents(self.expectation) / wagered,
        )


class Showdown:
    """Sittings follow one another through the shoes of `random`, each from a series' first step."""

    def __init__(self, random: Random, terms: Terms) -> None:
        self.terms = terms
        self._winners = chain.from_iterable(shoe.winners for shoe in shuffled_shoes(random))
        wagers: list[Wager] = [
            Bets().with_bet(terms.side, terms.unit, terms.rules),
            *(SystemBet(each, terms.side, terms.unit, terms.at_limit, rules=terms.rules) for each in System),
        ]
        self._entrants = [_Entrant(wager, terms.rules) for wager in wagers]

    @property
    def played(self) -> int:
        return len(self._entrants[0].results)

    @property
    def finished(self) -> bool:
        return self.played == self.terms.sittings

    def play(self, hands: int) -> None:
        """Plays about that many hands, in whole sittings and at least one, up to the last sitting."""
        for _ in range(min(max(1, hands // self.terms.hands), self.terms.sittings - self.played)):
            winners = bytes(islice(self._winners, self.terms.hands))
            for entrant in self._entrants:
                entrant.sit(winners)

    def standings(self) -> list[Standing]:
        return [entrant.standing() for entrant in self._entrants]
