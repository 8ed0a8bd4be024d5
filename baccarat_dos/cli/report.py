"""The `report` command, which sums up the visits in a log folder, day by day and in all."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from ..analysis.visits import Day, day_of, days_of
from ..core.messages import counted
from ..files.scores import ScoreFile
from ..files.visitreader import DATE_ORDERS, read_visits
from ..ui.contests.challenge.scores import Score, top_ten
from ..ui.contests.challenge.top_ten import as_text
from . import console
from .options import Parser, file_name

_LONGEST_BAR = 50


@dataclass(frozen=True, kw_only=True)
class ReportOptions:
    folder: Path
    json: bool = False
    dates: str | None = None
    scores: Path | None = None


def add_options(parser: Parser) -> None:
    parser.add("folder", file_name, "DIR", "the folder that was given to --log-dir")
    parser.add_switch("--json", "print the days as JSON")
    parser.add("--scores", file_name, "FILE", "also print the top ten from this score file")
    parser.add_choice(
        "--dates", DATE_ORDERS, "how to read 05/01/2026, if a spreadsheet has rewritten the dates"
    )


def run(options: ReportOptions, interruption: console.Interruption) -> int:
    with interruption.at_once():
        visits = read_visits(options.folder, console.warn, options.dates)
    days = days_of(visits)
    total = day_of(f"In all, over {counted(len(days), 'day')}", visits)
    scores = _top_ten_in(options.scores) if options.scores else None
    if options.json:
        console.show(json.dumps(_as_json(days, total, scores), indent=2))
        return 0

    parts = [*map(_as_text, days), _figures_of(total)] if days else ["There are no visits yet."]
    if scores is not None:
        parts.append(f"Top ten\n{as_text(scores)}")
    console.show("\n\n".join(parts))
    return 0


def _top_ten_in(path: Path) -> list[Score]:
    if not os.path.lexists(path):
        console.warn(f"There is no score file {path} yet.")
    return top_ten(ScoreFile(path).read())


def _as_json(days: list[Day], total: Day, scores: list[Score] | None) -> dict[str, object]:
    """A report may be published, so it has no claim numbers."""
    document: dict[str, object] = {"days": [day._asdict() for day in days], "total": _but_for("date", total)}
    if scores is not None:
        document["scores"] = [_but_for("claim", score) for score in scores]
    return document


def _but_for(left_out: str, record: Day | Score) -> dict[str, object]:
    return {name: value for name, value in record._asdict().items() if name != left_out}


def _figures_of(day: Day) -> str:
    return "\n".join([day.date, *(f"  {label:<20}{figure:>16}" for label, figure in day.figures().items())])


def _as_text(day: Day) -> str:
    lines = [_figures_of(day)]
    if any(day.visits_by_hour):
        lines += ["", "  Visits by the hour", *_bar_chart(day.visits_by_hour)]
    return "\n".join(lines)


def _bar_chart(counts: list[int]) -> list[str]:
    """A line for each hour, from the first that has a visit to the last."""
    busy_hours = [hour for hour, count in enumerate(counts) if count]
    scale = min(1.0, _LONGEST_BAR / max(counts))
    lines = []
    for hour in range(busy_hours[0], busy_hours[-1] + 1):
        count = counts[hour]
        line = f"  {hour:02}:00 {count:>5,}"
        if count:
            length = max(1, round(count * scale))  # even one visit shows
            line += " " + "█" * length
        lines.append(line)
    return lines
