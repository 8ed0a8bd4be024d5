"""The showdown: flat betting and every system on the very same hands, over many sittings."""

from dataclasses import dataclass, field
from itertools import chain, islice
from math import sqrt
from random import Random
from statistics import median

from .bets import TABLE_MINIMUM, Bets
from .odds import expected_cents
from .rules import Side
from .series import Series
from .shoe import shuffled_shoes
from .systems import AtLimit, System, SystemBet, Wager

_STANDARD_ERRORS_IN_95_PERCENT = 1.96


@dataclass(frozen=True)
class Terms:
    side: Side = Side.PLAYER
    unit: int = TABLE_MINIMUM
    at_limit: AtLimit = AtLimit.RESTART
    sittings: int = 2_000
    hands: int = 100


@dataclass(frozen=True)
class Standing:
    """How one way of betting did. Each `_error` is half a 95% interval, or None if one sitting is all."""

    system: System | None
    results: list[int]
    ahead: float
    ahead_error: float | None
    average: int
    average_error: int | None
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


def _error_of_mean(samples: list[float]) -> float | None:
    count = len(samples)
    if count < 2:
        return None
    mean = sum(samples) / count
    variance = sum((sample - mean) ** 2 for sample in samples) / (count - 1)
    return _STANDARD_ERRORS_IN_95_PERCENT * sqrt(variance / count)


@dataclass
class _Entrant:
    wager: Wager
    results: list[int] = field(default_factory=list)
    wagered: list[int] = field(default_factory=list)
    limit_hits: list[int] = field(default_factory=list)
    biggest_bet: int = 0
    expectation: int = 0

    def sit(self, winners: bytes) -> None:
        result = wagered = limit_hits = expectation = biggest = 0
        for settlement in Series(self.wager).follow(winners):
            result += settlement.result
            wagered += settlement.wagered
            expectation += settlement.expectation
            if settlement.hits_limit:
                limit_hits += 1
            if settlement.wagered > biggest:
                biggest = settlement.wagered
        self.results.append(result)
        self.wagered.append(wagered)
        self.limit_hits.append(limit_hits)
        self.expectation += expectation
        self.biggest_bet = max(self.biggest_bet, biggest)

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
        self._entrants = [
            _Entrant(Bets().with_bet(terms.side, terms.unit)),
            *(_Entrant(SystemBet(system, terms.side, terms.unit, terms.at_limit)) for system in System),
        ]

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
