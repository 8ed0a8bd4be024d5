"""The showdown's sheets of full figures."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ...analysis import findings as found
from ...analysis.standings import Standing
from ...analysis.wording import cents_a_dollar, percent, share_with_error
from ...core.money import DOLLAR, short_dollars
from ...core.systems import NAME_WIDTH
from ...textmode.screen import Box
from ...textmode.widgets import compact, first_that_fits, half_blocks, round_numbers
from .pictures import WHAT_SHAPES_THE_ANSWER
from .sheet import ReportSheet, money, name_lines

_BARS_A_SIDE = 4
_FIRST_COLUMN = 19
_THE_POINT = "Loss per $1 bet"
_LABELS = (
    "Ends ahead",
    "Average",
    "",
    "Median",
    "Best",
    "Worst",
    "Biggest bet",
    "Hit the limit",
    _THE_POINT,
    "",
    "House edge",
)
_FIRST_ENDING_RIGHT = 23
_ENDING_PITCH = 10


# How the sittings came out


def draw_figures(sheet: ReportSheet) -> None:
    """For each way of betting, a column of figures, under a histogram of its sittings if there is room."""
    panel = sheet.colours.panel
    names_top = sheet.put_passages(2, sheet.terms())
    names = [name_lines(each.label) for each in sheet.shown]
    notes = [
        *sheet.stressed(found.Overall),
        *sheet.noted(found.OutOfHands, found.MinimumCommission),
        *sheet.plain("± is the 95% margin of error. A rare big loss can move a figure beyond it."),
    ]
    figures_top = sheet.put_notes(notes) - len(_LABELS)
    for row, label in enumerate(_LABELS, figures_top):
        sheet.screen.put(row, 2, label, panel.text)

    columns = [Box(0, _FIRST_COLUMN + (NAME_WIDTH + 1) * at, 1, NAME_WIDTH) for at in range(len(names))]
    for column, name, standing in zip(columns, names, sheet.shown, strict=True):
        for row, line in enumerate(name, names_top):
            sheet.screen.put_right(row, column.right, line, panel.title)
        for row, (label, figure) in enumerate(zip(_LABELS, _figures(standing), strict=True), figures_top):
            sheet.screen.put_right(row, column.right, figure, _ink_beside(sheet, label))
        sheet.screen.tell(_in_words(standing))

    rows = range(names_top + max(map(len, names)), figures_top - 1)
    if len(rows) > 1:
        _draw_histograms(sheet, rows, columns)


def _in_words(standing: Standing) -> str:
    """A figure with no label is the error of the one before it."""
    words = f"{standing.label}"
    for label, figure in zip(_LABELS, _figures(standing), strict=True):
        words += f". {label}: {figure}" if label else f" {figure}"
    return f"{words}."


def _ink_beside(sheet: ReportSheet, label: str) -> int:
    panel = sheet.colours.panel
    if label == _THE_POINT:
        return panel.accent
    return panel.figure if label else panel.text


def _figures(standing: Standing) -> list[str]:
    share, error = share_with_error(standing, standing.ahead, standing.ahead_error)
    return [
        first_that_fits(NAME_WIDTH, f"{share} {error}", share),
        money(standing.average),
        "±" + money(standing.average_error or 0, signed=False, width=NAME_WIDTH - 1),
        money(standing.median),
        money(standing.best),
        money(standing.worst),
        short_dollars(standing.biggest_bet),
        percent(standing.sittings_at_limit),
        cents_a_dollar(standing.loss_rate),
        "±" + cents_a_dollar(standing.loss_rate_error or 0),
        cents_a_dollar(standing.house_edge),
    ]


def _draw_histograms(sheet: ReportSheet, rows: range, columns: list[Box]) -> None:
    """They share one scale, on whichever page they are."""
    standings = sheet.report.standings
    bar_dollars = _bar_dollars(standings)
    a_bar = f"${compact(bar_dollars)} a bar"
    legend = ["Sittings, by", "profit or loss", "", f"{a_bar}; the", "end bars include", "larger amounts"]
    if len(rows) < len(legend):
        legend = [*legend[:2], a_bar]
    for row, text in enumerate(legend, rows.start):
        sheet.screen.put(row, 2, text, sheet.colours.panel.text)

    histograms = [_histogram(standing.results, bar_dollars * DOLLAR) for standing in standings]
    tallest = max(max(histogram.values()) for histogram in histograms)
    for column, place in zip(columns, sheet.places, strict=True):
        _draw_histogram(sheet, rows, column.right - _BARS_A_SIDE, histograms[place], tallest)


def _bar_dollars(standings: list[Standing]) -> int:
    """A bar's width in dollars: enough that the end bars take at most a quarter of anyone's sittings."""
    reach = max(sorted(map(abs, each.results))[len(each.results) * 3 // 4] for each in standings)
    return next(step for step in round_numbers(1, 2, 3, 4, 5) if step * DOLLAR * (_BARS_A_SIDE - 1) >= reach)


def _histogram(results: Sequence[int], bar_cents: int) -> Counter[int]:
    """Counts the sittings in each bar. Bar 0 has the sittings that broke exactly even."""
    bars: Counter[int] = Counter()
    for result in results:
        distance = min(_BARS_A_SIDE, ceil(abs(result) / bar_cents))
        bars[distance if result > 0 else -distance] += 1
    return bars


def _draw_histogram(
    sheet: ReportSheet, rows: range, middle: int, histogram: Counter[int], tallest: int
) -> None:
    screen = sheet.screen
    colours = sheet.colours
    for bar, sittings in histogram.items():
        halves = ceil(2 * len(rows) * sittings / tallest)  # rounding up keeps a rare disaster in the picture
        attribute = colours.of(bar) if bar else colours.panel.text
        for level, row in enumerate(reversed(rows)):
            screen.put(row, middle + bar, half_blocks(halves > 2 * level, halves > 2 * level + 1), attribute)
    screen.put_right(rows.stop, middle - 1, "lose", colours.loss)
    screen.put(rows.stop, middle, "│", colours.panel.text)
    screen.put(rows.stop, middle + 1, "win", colours.gain)


# How they ended


class _Cell(NamedTuple):
    right: int
    heading: tuple[str, str]
    figure: str
    error: str
    attribute: int


def draw_endings(sheet: ReportSheet) -> None:
    """How the sittings ended, and the money that they needed. A stop that is not set has no column."""
    screen = sheet.screen
    panel = sheet.colours.panel
    stops = sheet.report.terms.stops
    headings = max(3, sheet.put_passages(2, sheet.terms() or sheet.plain("With no bankroll and no stops")))
    notes = [
        *(sheet.stressed(found.GoesBroke) if stops.bankroll else []),
        *sheet.stressed(found.ReachesTheGoal),
        *sheet.noted(found.Ceiling, *WHAT_SHAPES_THE_ANSWER, found.MoneyLeft),
        *sheet.plain('"Bankroll for 95%" is enough to cover every bet in 95% of sittings.'),
        *sheet.plain("± is the 95% margin of error. Brackets give a likely range, in percent."),
    ]
    rows = sheet.put_names_and_notes(headings + 2, notes)
    for row, standing in zip(rows, sheet.shown, strict=True):
        cells = _cells_of(sheet, standing)
        figures = (f"{' '.join(cell.heading)}: {cell.figure} {cell.error}".strip() for cell in cells)
        screen.tell(f"{standing.label}. {'. '.join(figures)}.")
        for cell in cells:
            screen.put_right(headings, cell.right, cell.heading[0], panel.text)
            screen.put_right(headings + 1, cell.right, cell.heading[1], panel.text)
            screen.put_right(row, cell.right, cell.figure, cell.attribute)
            screen.put_right(row + 1, cell.right, cell.error, panel.text)


def _cells_of(sheet: ReportSheet, each: Standing) -> list[_Cell]:
    colours = sheet.colours
    stops = sheet.report.terms.stops
    endings = (
        (stops.bankroll, ("Goes", "broke"), each.ruined, each.ruined_error, colours.loss),
        (stops.stop_win, ("Reaches", "stop-win"), each.reaching_goal, each.reaching_goal_error, colours.gain),
        (
            stops.reachable_stop_loss,
            ("Reaches", "stop-loss"),
            each.at_stop_loss,
            each.at_stop_loss_error,
            colours.loss,
        ),
    )
    cells = []
    for number, (stop, heading, share, error, attribute) in enumerate(endings):
        if stop:
            right = _FIRST_ENDING_RIGHT + _ENDING_PITCH * number
            cells.append(_Cell(right, heading, *share_with_error(each, share, error), attribute))
    ink = colours.panel.figure
    return [
        *cells,
        _Cell(53, ("Typical", "hands"), f"{each.typical_hands:,.0f}", "", ink),
        _Cell(65, ("Bankroll", "for 95%"), money(each.bankroll_95, signed=False), "", ink),
        _Cell(77, ("Bankroll", "for 99%"), money(each.bankroll_99, signed=False), "", ink),
    ]
