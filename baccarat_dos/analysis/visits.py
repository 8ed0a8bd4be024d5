"""A show's visits, summed up by the day."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from ..core.money import dollars


class Visit(NamedTuple):
    start: str  # as 2026-05-01T09:31:07
    seconds: int
    hands: int
    begun: int | None  # challenges. These two are None where an older log does not say.
    finished: int | None
    best: int | None  # score
    mode: str = ""
    result: int = 0

    @property
    def date(self) -> str:
        return self.start[:10]


class Day(NamedTuple):
    """The fields are named as `report --json` names them. A stray is in no other figure."""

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

    def figures(self) -> dict[str, str]:
        def minutes(seconds: int | None) -> str:
            return "-" if seconds is None else f"{seconds // 60:,} min {seconds % 60:02} s"

        is_known = self.challenges_begun is not None
        return {
            "Visits": f"{self.visits:,}",
            "Stray keys": f"{self.strays:,}",
            "Challenges begun": f"{self.challenges_begun:,}" if is_known else "not logged",
            "Challenges finished": f"{self.challenges_finished:,}" if is_known else "not logged",
            "Hands dealt": f"{self.hands:,}",
            "Typical visit": minutes(self.median_seconds),
            "Longest visit": minutes(self.longest_seconds),
            "Best score": dollars(self.best_cents) if self.best_cents else "-" if is_known else "not logged",
        }


def day_of(date: str, all_visits: list[Visit]) -> Day:
    visits = [each for each in all_visits if each.hands]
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
        visits_by_hour=[sum(int(each.start[11:13]) == hour for each in visits) for hour in range(24)],
    )


def days_of(visits: Iterable[Visit]) -> list[Day]:
    by_date = defaultdict(list)
    for visit in visits:
        by_date[visit.date].append(visit)
    return [day_of(*each) for each in sorted(by_date.items())]
