"""A show's visits, summed up by the day."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from ..core.money import dollars

TOURNAMENT = "tournament"  # the mode of a visit in which one was played


class Visit(NamedTuple):
    """One visitor's time at the game. Money is in cents."""

    start: str  # as 2026-05-01T09:31:07
    seconds: int
    hands: int
    # The challenges begun and finished, which are None where an older log does not say.
    begun: int | None
    finished: int | None
    best: int | None  # the best score in a challenge
    mode: str = ""
    result: int = 0

    @property
    def date(self) -> str:
        return self.start.partition("T")[0]

    @property
    def hour(self) -> int:
        time = self.start.partition("T")[2]
        return int(time.partition(":")[0])


class Day(NamedTuple):
    """A day's figures, named as `report --json` names them.

    A stray is a visit in which no hand was dealt. It counts in no other figure.
    """

    date: str
    visits: int
    strays: int
    hands: int
    challenges_begun: int | None
    challenges_finished: int | None
    median_seconds: int | None
    longest_seconds: int | None
    best_cents: int | None
    visits_by_hour: list[int]
    tournament_visits: int

    def figures(self) -> dict[str, str]:
        """Each figure as text, under its label."""
        if self.challenges_begun is None:
            begun = finished = best = "not logged"
        else:
            begun = f"{self.challenges_begun:,}"
            finished = f"{self.challenges_finished:,}"
            best = "-"
        if self.best_cents:
            best = dollars(self.best_cents)
        tournaments = {"Tournament visits": f"{self.tournament_visits:,}"} if self.tournament_visits else {}
        return {
            "Visits": f"{self.visits:,}",
            "Empty visits": f"{self.strays:,}",
            "Challenges begun": begun,
            "Challenges finished": finished,
            **tournaments,
            "Hands dealt": f"{self.hands:,}",
            "Typical visit": _duration(self.median_seconds),
            "Longest visit": _duration(self.longest_seconds),
            "Best score": best,
        }


def _duration(seconds: int | None) -> str:
    if seconds is None:
        return "-"
    return f"{seconds // 60:,} min {seconds % 60:02} s"


def day_of(date: str, all_visits: list[Visit]) -> Day:
    """Sums up those visits, which are mostly one day's, under that heading."""
    visits = [each for each in all_visits if each.hands]
    by_hour = Counter(each.hour for each in visits)
    seconds = [each.seconds for each in visits]
    is_known = all(each.begun is not None for each in visits)  # a part would pass for the whole
    return Day(
        date,
        visits=len(visits),
        strays=len(all_visits) - len(visits),
        hands=sum(each.hands for each in visits),
        challenges_begun=sum(each.begun or 0 for each in visits) if is_known else None,
        challenges_finished=sum(each.finished or 0 for each in visits) if is_known else None,
        median_seconds=round(median(seconds)) if seconds else None,
        longest_seconds=max(seconds, default=None),
        best_cents=max((each.best for each in visits if each.best and is_known), default=None),
        visits_by_hour=[by_hour[hour] for hour in range(24)],
        tournament_visits=sum(each.mode == TOURNAMENT for each in visits),
    )


def days_of(visits: Iterable[Visit]) -> list[Day]:
    """Sums up each day that has a visit, earliest first."""
    by_date = defaultdict(list)
    for visit in visits:
        by_date[visit.date].append(visit)
    return [day_of(date, by_date[date]) for date in sorted(by_date)]
