"""The `report` command."""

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
    lines = [day.date, *(f"  {label:<20}{figure:>16}" for label, figure in day.figures().items())]
    counts = day.visits_by_hour
    if busy := [hour for hour, count in enumerate(counts) if count]:
        scale = min(1.0, _LONGEST_BAR / max(counts))
        lines += ["", "  Visits by the hour"]
        for hour in range(busy[0], busy[-1] + 1):
            bar = "█" * max(round(counts[hour] * scale), bool(counts[hour]))
            lines.append(f"  {hour:02}:00 {counts[hour]:>5,} {bar}".rstrip())
    return "\n".join(lines)
