"""The chart of profit. Each column runs from its lowest point to its highest, so that no fall is lost."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, pairwise
from math import ceil

from ...core import Table, Totals
from ...core.history import History, Span, merged
from ...core.messages import counted, shortened
from ...core.money import dollars, short_dollars
from ...core.odds import expected_cents
from ...textmode.screen import Box, Screen
from ...textmode.widgets import PAGE, first_that_fits, half_blocks, put_field
from ..table.runs import RunTotals
from ..theme import Theme
from .plot import COLUMNS_A_TICK, Scale, draw_axes, hands_a_tick, money_label
from .runs import NO_HANDS_YET, names_of

RULE = 4  # the row below the figures
PLOT = Box(RULE + 1, 12, 16, 60)
PLOT_OF_RUNS = Box(RULE + 2, 12, 15, 60)  # which leaves a second row for their names
_SHORTEST_NAME = 5


def draw_chart(screen: Screen, theme: Theme, table: Table, runs: Sequence[RunTotals] = ()) -> None:
    panel = theme.graph.panel
    totals = table.totals
    screen.frame(PAGE, panel.frame, f"Profit and Loss over {counted(totals.hands)}", panel.title)
    _draw_figures(screen, theme, totals)
    if len(runs) > 1:
        _mark_the_runs(screen, theme, runs)
    elif runs and runs[0].wager:
        name = first_that_fits(PLOT.width - 2, *names_of(runs[0].wager))
        screen.put_centred(RULE, PLOT, f" {shortened(name, PLOT.width - 2)} ", panel.title)
    draw_plot(screen, theme, table, PLOT_OF_RUNS if len(runs) > 1 else PLOT)


def _mark_the_runs(screen: Screen, theme: Theme, runs: Sequence[RunTotals]) -> None:
    """Draws a line down from where each begins. Its name is at the top, and no wider than the run."""
    panel = theme.graph.panel
    plot = PLOT_OF_RUNS
    *starts, hands = accumulate((run.hands for run in runs), initial=0)
    columns = [plot.left + start * COLUMNS_A_TICK // hands_a_tick(hands, plot) for start in starts]
    for left in columns[1:]:
        for row in range(RULE + 1, plot.bottom + 1):
            screen.put(row, left, "│", panel.frame)
    free_from = 0  # on the rule. A name that would touch the last one goes below it.
    for run, (left, end) in zip(runs, pairwise([*columns, PAGE.right - 2]), strict=True):
        top = RULE if left >= free_from else RULE + 1
        name = _name_within(end - left, run)
        if top == RULE:
            screen.put(top, left, "┬", panel.frame)
        elif name:
            screen.put(top, left, "┌", panel.frame)
        screen.put(top, left + 1, name, panel.title)
        if name and top == RULE:
            free_from = left + len(name) + 2


def _name_within(room: int, run: RunTotals) -> str:
    """A system's name is abbreviated if need be, as long as enough is left of it."""
    name = first_that_fits(room, *names_of(run.wager))
    if len(name) <= room:
        return name
    return f"{name[: room - 1].rstrip()}." if room >= _SHORTEST_NAME else ""


def draw_plot(screen: Screen, theme: Theme, table: Table, plot: Box) -> None:
    """Draws the profit in `plot`, with its axes outside it, to the left and below."""
    panel = theme.graph.panel
    totals = table.totals
    scale = Scale.fitting(min(totals.low, totals.expected), totals.high, plot)
    draw_axes(screen, panel, plot, scale, totals.hands, money_label)
    spans = _columns(table.history, totals.hands, hands_a_tick(totals.hands, plot))
    for column, span in enumerate(spans, plot.left):
        _draw_column(screen, theme, scale, column, span)
    if not totals.hands:
        screen.put_centred(plot.top + 3, plot, NO_HANDS_YET, panel.figure)


def _draw_figures(screen: Screen, theme: Theme, totals: Totals) -> None:
    panel = theme.graph.panel
    outcome = theme.graph.of(totals.profit)
    figures = (
        ("Your profit or loss", "Profit/loss", dollars(totals.profit, signed=True), outcome),
        ("Dots: with average luck", "Average luck", dollars(totals.expected), panel.accent),
        ("Total of all your bets", "Total bet", short_dollars(totals.wagered), panel.figure),
        ("Highest point", "Highest", dollars(totals.high, signed=True), panel.figure),
        ("Lowest point", "Lowest", dollars(totals.low), panel.figure),
        ("Biggest drop from a high", "Biggest drop", dollars(totals.deepest_fall), panel.figure),
    )
    places = [Box(row, left, 1, 36) for left in (4, 42) for row in (1, 2, 3)]
    for place, (long, short, figure, attribute) in zip(places, figures, strict=True):
        label = first_that_fits(place.width - len(figure) - 1, long, short)
        put_field(screen, place, label, figure, panel, attribute)
        screen.tell(f"{long}: {figure}.")
    screen.put(1, 2, "■", outcome)
    screen.put(2, 2, "•", panel.accent)
    screen.rule(RULE, PAGE, panel.frame)


def _columns(history: History, hands: int, hands_a_tick: int) -> list[Span]:
    """Merges the spans that start in each column. Where none starts, the line runs level."""

    def first_span(column: int) -> int:
        return ceil(Fraction(column * hands_a_tick, COLUMNS_A_TICK * history.span_hands))

    columns: list[Span] = []
    while len(columns) * hands_a_tick < hands * COLUMNS_A_TICK:
        if spans := history.spans[first_span(len(columns)) : first_span(len(columns) + 1)]:
            columns.append(merged(spans))
        else:
            level = columns[-1].closing_profit
            columns.append(replace(columns[-1], low=level, high=level))
    return columns


def _draw_column(screen: Screen, theme: Theme, scale: Scale, column: int, span: Span) -> None:
    screen.put(scale.row(expected_cents(span.closing_expectation)), column, "•", theme.graph.panel.accent)
    lit = range(scale.half(span.low), scale.half(span.high) + 1)
    for row in range(scale.row(span.high), scale.row(span.low) + 1):
        lower = 2 * (scale.zero_row - row)
        ahead = row < scale.zero_row or (row == scale.zero_row and span.closing_profit >= 0)
        screen.put(
            row,
            column,
            half_blocks(lower in lit, lower + 1 in lit),
            theme.graph.gain if ahead else theme.graph.loss,
        )
