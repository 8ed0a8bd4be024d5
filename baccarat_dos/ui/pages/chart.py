"""The chart of profit. Each column runs from its lowest point to its highest, so that no fall is lost."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

from ...core import Table, Totals
from ...core.history import History, Span, merged
from ...core.messages import counted, shortened
from ...core.money import DOLLAR, dollars, short_dollars
from ...core.odds import expected_cents
from ...core.wagers import Wager, in_words
from ...textmode.screen import Box, Screen
from ...textmode.widgets import PAGE, compact, first_that_fits, half_blocks, put_field, round_numbers
from ..theme import Theme

PLOT = Box(5, 12, 16, 60)
_COLUMNS_A_TICK = 10
_ROWS_A_TICK = 2
_ROOM_FOR_WAGERS = 71


@dataclass(frozen=True)
class _Scale:
    """Money against height. A row's label is the value at its middle."""

    dollars_a_tick: int
    zero_row: int = 0

    def half(self, cents: int) -> int:
        """Counts half rows upwards: 0 and 1 are the two halves of the zero row."""
        return 2 * _ROWS_A_TICK * cents // (self.dollars_a_tick * DOLLAR) + 1

    def row(self, cents: int) -> int:
        return self.zero_row - self.half(cents) // 2


def draw_chart(screen: Screen, theme: Theme, table: Table) -> None:
    panel = theme.graph.panel
    totals = table.totals
    screen.frame(PAGE, panel.frame, f"Profit and Loss over {counted(totals.hands)}", panel.title)
    _draw_figures(screen, theme, totals)
    if played := _what_was_played(table.wagers_played):
        screen.put_centred(PLOT.top - 1, PAGE, f" {played} ", panel.title)
    draw_plot(screen, theme, table, PLOT)


def _what_was_played(wagers: list[Wager | None]) -> str:
    """Names as many of the latest as there is room for."""
    named = [in_words(wager) for wager in wagers if wager is not None]
    while named:
        earlier = ["Other bets"] if len(named) < len(wagers) else []
        text = ", then ".join(earlier + named)
        if len(text) <= _ROOM_FOR_WAGERS or len(named) == 1:
            return shortened(text, _ROOM_FOR_WAGERS)
        del named[0]
    return ""


def draw_plot(screen: Screen, theme: Theme, table: Table, plot: Box) -> None:
    """Draws the profit in `plot`, with its axes outside it, to the left and below."""
    panel = theme.graph.panel
    totals = table.totals
    ticks = plot.width // _COLUMNS_A_TICK
    hands_a_tick = next(step for step in round_numbers(1, 2, 5) if step * ticks >= totals.hands)
    scale = _scale(min(totals.low, totals.expected), totals.high, plot)
    _draw_axes(screen, theme, plot, scale, hands_a_tick)
    for column, span in enumerate(_columns(table.history, totals.hands, hands_a_tick), plot.left):
        _draw_column(screen, theme, scale, column, span)
    if not totals.hands:
        screen.put_centred(plot.top + 3, plot, "No hands yet. Place a bet and deal.", panel.figure)


def _draw_figures(screen: Screen, theme: Theme, totals: Totals) -> None:
    panel = theme.graph.panel
    outcome = theme.graph.of(totals.profit)
    figures = (
        ("Your profit or loss", "Profit/loss", dollars(totals.profit, signed=True), outcome),
        ("Dots: with average luck", "Average luck", dollars(totals.expected), panel.accent),
        ("All your bets together", "Total bet", short_dollars(totals.wagered), panel.figure),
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
    screen.rule(4, PAGE, panel.frame)


def _scale(lowest: int, highest: int, plot: Box) -> _Scale:
    """The finest round scale at which both extremes fit, with them centred in the plot."""
    scales = map(_Scale, round_numbers(1, 2, 3, 4, 5, 6, 8))
    scale = next(scale for scale in scales if scale.row(lowest) - scale.row(highest) < plot.height)
    spare_rows = plot.height - 1 - (scale.row(lowest) - scale.row(highest))
    return replace(scale, zero_row=plot.top + spare_rows // 2 - scale.row(highest))


def _draw_axes(screen: Screen, theme: Theme, plot: Box, scale: _Scale, hands_a_tick: int) -> None:
    panel = theme.graph.panel
    axis = plot.left - 1
    for row in range(plot.top, plot.bottom + 1):
        tick, between = divmod(scale.zero_row - row, _ROWS_A_TICK)
        screen.put(row, axis, "│" if between else "┤", panel.text)
        if not between:
            screen.put_right(row, axis - 2, _tick_label(tick * scale.dollars_a_tick), panel.text)
    screen.put(scale.zero_row, axis, "┼" + "─" * plot.width, panel.text)
    screen.put(plot.bottom + 1, axis, "└" + "─" * plot.width, panel.text)
    screen.put_right(plot.bottom + 2, axis - 2, "Hands", panel.text)
    for tick, column in enumerate(range(axis, plot.right + 1, _COLUMNS_A_TICK)):
        label = compact(tick * hands_a_tick)
        screen.put(plot.bottom + 1, column, "┬" if tick else "├", panel.text)
        screen.put(plot.bottom + 2, column - len(label) // 2, label, panel.text)


def _tick_label(whole_dollars: int) -> str:
    if whole_dollars == 0:
        return "$0"
    sign = "+" if whole_dollars > 0 else "-"
    return f"{sign}${compact(abs(whole_dollars))}"


def _columns(history: History, hands: int, hands_a_tick: int) -> list[Span]:
    """Merges the spans that start in each column. Where none starts, the line runs level."""

    def first_span(column: int) -> int:
        return ceil(Fraction(column * hands_a_tick, _COLUMNS_A_TICK * history.span_hands))

    columns: list[Span] = []
    while len(columns) * hands_a_tick < hands * _COLUMNS_A_TICK:
        if spans := history.spans[first_span(len(columns)) : first_span(len(columns) + 1)]:
            columns.append(merged(spans))
        else:
            level = columns[-1].closing_profit
            columns.append(replace(columns[-1], low=level, high=level))
    return columns


def _draw_column(screen: Screen, theme: Theme, scale: _Scale, column: int, span: Span) -> None:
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
