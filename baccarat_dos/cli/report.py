"""The `report` command, which sums up the visits in a log folder, day by day."""

import json
from dataclasses import dataclass
from pathlib import Path

from ..analysis.visits import Day, days_of
from ..files.visitreader import DATE_ORDERS, read_visits
from . import console
from .options import Parser, file_name

_LONGEST_BAR = 50


@dataclass(frozen=True, kw_only=True)
class Options:
    folder: Path
    json: bool = False
    dates: str | None = None


def add_options(parser: Parser) -> None:
    parser.add("folder", file_name, "DIR", "the folder that --log-dir named")
    parser.add_switch("--json", "print the days as JSON")
    parser.add_choice("--dates", DATE_ORDERS, "how to read 05/01/2026, if a spreadsheet wrote that")


def run(options: Options, interruption: console.Interruption) -> int:
    with interruption.at_once():
        days = days_of(read_visits(options.folder, console.warn, options.dates))
    if options.json:
        console.show(json.dumps({"days": [day._asdict() for day in days]}, indent=2))
    else:
        console.show("\n\n".join(map(_as_text, days)) or "There are no visits yet.")
    return 0


def _as_text(day: Day) -> str:
    lines = [day.date]
    lines += [f"  {label:<20}{figure:>16}" for label, figure in day.figures().items()]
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
