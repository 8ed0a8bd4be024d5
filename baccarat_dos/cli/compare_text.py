"""What `compare` prints: the terms, one table with a row for each system, and the findings."""

from collections.abc import Callable
from textwrap import wrap
from typing import NamedTuple
from unicodedata import combining, east_asian_width

from ..analysis.conclusions import Report
from ..analysis.standings import Standing
from ..analysis.terms_in_words import further_terms, main_terms
from ..analysis.wording import (
    WHAT_A_SITTING_IS,
    cents_a_dollar,
    early_endings,
    in_full,
    percent,
    share_with_error,
)
from ..core.money import decimal, dollars, short_dollars
from ..textmode.widgets import first_that_fits

_WIDTH = 80
_GAP = "  "


class _Column(NamedTuple):
    heading: tuple[str, str]
    figure: Callable[[Standing], str]
    error: Callable[[Standing], str] = lambda standing: ""


def as_text(report: Report, seed: int | None) -> str:
    heading = first_that_fits(_WIDTH, *main_terms(report.terms, report.sittings))
    table = _table(report)
    lines = [
        heading,
        *_wrapped(further_terms(report.terms)),
        *table,
        *(line for finding in report.findings for line in _wrapped(in_full(finding))),
    ]
    if report.sittings > 1:
        lines += _wrapped(_key_to(table))
    if seed is not None:
        lines.append(f"Seed {seed}")
    return "\n".join(lines)


def _key_to(table: list[str]) -> str:
    """Explains "sitting", and whichever of ± and brackets the table uses."""
    figures = " ".join(table)
    sentences = [WHAT_A_SITTING_IS]
    if "±" in figures:
        sentences.append("± is the 95% margin of error.")
    if "% (" in figures:
        sentences.append("Brackets give a likely range, in percent.")
    return " ".join(sentences)


def _wrapped(text: str) -> list[str]:
    return wrap(text, _WIDTH, subsequent_indent="  ", break_on_hyphens=False, break_long_words=False)


def _table(report: Report) -> list[str]:
    """The columns that are needed, and then as many others as fit."""
    standings = report.standings
    names = ["", "System", *(each.label for each in standings)]
    widest = max(map(_width_of, names))
    rows = [name + " " * (widest - _width_of(name)) for name in names]
    needed, others = _columns_of_one_sitting(report) if report.sittings == 1 else _columns(report)
    for column in (*needed, *others):
        cells = _cells(column, standings)
        if column in needed or len(rows[0] + _GAP + cells[0]) <= _WIDTH:
            rows = [row + _GAP + cell for row, cell in zip(rows, cells, strict=True)]
    rule = "-" * len(rows[0])
    return [row.rstrip() for row in (*rows[:2], rule, *rows[2:], rule)]


def _width_of(name: str) -> int:
    """A terminal gives a Chinese character two cells, and a separate accent none."""
    letters = [each for each in name if not combining(each)]
    return sum(2 if east_asian_width(each) in "WF" else 1 for each in letters)


def _cells(column: _Column, standings: list[Standing]) -> list[str]:
    """Its two lines of heading and its figures, all of one width."""
    errors = list(map(column.error, standings))
    widest_error = max(map(len, errors))
    cells = list(column.heading)
    for standing, error in zip(standings, errors, strict=True):
        figure = column.figure(standing)
        cells.append(f"{figure} {error:<{widest_error}}" if widest_error else figure)
    width = max(map(len, cells))
    return [cell.rjust(width) for cell in cells]


def _share_column(heading: tuple[str, str], name: str) -> _Column:
    """For the share of that name in a `Standing`."""

    def with_error(standing: Standing) -> tuple[str, str]:
        return share_with_error(standing, getattr(standing, name), getattr(standing, f"{name}_error"))

    return _Column(heading, lambda each: with_error(each)[0], lambda each: with_error(each)[1])


def _average_error(standing: Standing) -> str:
    return "" if standing.too_few else f"±{decimal(standing.average_error or 0, grouped=True)}"


def _rate_error(standing: Standing) -> str:
    return "" if standing.too_few else f"±{100 * (standing.loss_rate_error or 0):.2f}"


_COST = _Column(("Loss per", "$1 bet"), lambda each: cents_a_dollar(each.loss_rate), _rate_error)
_HOUSE_EDGE = _Column(("House", "edge"), lambda each: cents_a_dollar(each.house_edge))
_BIGGEST_BET = _Column(("Biggest", "bet"), lambda each: short_dollars(each.biggest_bet))


def _columns_of_one_sitting(report: Report) -> tuple[list[_Column], list[_Column]]:
    """One sitting has no shares, average or spread."""
    needed = [
        _Column(("", "Result"), lambda each: dollars(each.results[0], signed=True)),
        _Column(("Total", "bet"), lambda each: short_dollars(each.wagered)),
        _COST,
        _HOUSE_EDGE,
    ]
    others = [_BIGGEST_BET, _Column(("Times at", "the limit"), lambda each: f"{each.limit_hits:,}")]
    if any(map(early_endings, report.standings)):
        others.insert(0, _Column(("Ended", "early"), early_endings))
    return needed, others


def _columns(report: Report) -> tuple[list[_Column], list[_Column]]:
    """Those that are needed, and the others from the most telling to the least."""
    stops = report.terms.stops
    needed = [
        _share_column(("Ends", "ahead"), "ahead"),
        _Column(("Average", "sitting"), lambda each: dollars(each.average, signed=True), _average_error),
    ]
    if stops.bankroll:
        needed.append(_share_column(("Goes", "broke"), "ruined"))
    if stops.stop_win:
        needed.insert(0, _share_column(("Reaches", "stop-win"), "reaching_goal"))
    if stops.reachable_stop_loss:
        needed.append(_share_column(("Reaches", "stop-loss"), "at_stop_loss"))
    others = [
        _HOUSE_EDGE,
        _Column(("Worst", "sitting"), lambda each: short_dollars(each.worst, signed=True)),
        _BIGGEST_BET,
        _Column(("Hit the", "limit"), lambda each: percent(each.sittings_at_limit)),
    ]
    if not stops:
        return [*needed, _COST], others
    lengths = _Column(("Typical", "hands"), lambda each: f"{each.typical_hands:,.0f}")
    bankroll = _Column(("Bankroll", "for 95%"), lambda each: short_dollars(each.bankroll_95))
    return needed, [_COST, lengths, bankroll, *others]
