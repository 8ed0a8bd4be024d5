"""Draws the race: a line for each system, a table of their figures, and what those show."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from ...analysis.race import Race, Runner, house_edges, verdict
from ...analysis.terms_in_words import further_terms, main_terms
from ...analysis.wording import cents_a_dollar
from ...core.messages import counted
from ...core.money import dollars, short_dollars
from ...textmode.screen import Box, Screen
from ...textmode.widgets import PAGE, first_that_fits
from ..pages.plot import COLUMNS_A_TICK, Scale, draw_axes, hands_a_tick, money_label
from ..theme import Theme
from .sheet import ROOM, money

PLOT = Box(2, 12, 12, 50)
SYMBOLS = "x+■*o"  # which differ in ASCII too
_TABLE_TOP = PLOT.bottom + 4
_FIRST_FIGURE = 24  # the column in which it ends
_PITCH = 13
_RATE_STEPS = 100_000  # in a whole dollar, so that a rate can be plotted as an integer
_RUNAWAY = 3  # a line that spans this many times all the others would squeeze them into one


class Measure(NamedTuple):
    """What the lines show."""

    label: str
    of: Callable[[Runner], int]
    tick_label: Callable[[int], str]


PROFIT = Measure("Profit", lambda runner: runner.profit, money_label)
LOSS_RATE = Measure(
    "Loss per dollar",
    lambda runner: round(runner.loss_rate * _RATE_STEPS),
    lambda steps: f"{100 * steps / _RATE_STEPS:g}¢",
)


@dataclass
class _Trace:
    """One system's line, with a value for each column so far."""

    label: str
    symbol: str
    attribute: int
    values: list[int]


def marks_for(hands: int) -> list[int]:
    """How many of those hands have been dealt at the end of each column."""
    a_column = Fraction(hands_a_tick(hands, PLOT), COLUMNS_A_TICK)
    return [min(hands, ceil(column * a_column)) for column in range(1, ceil(hands / a_column) + 1)]


def draw_race(screen: Screen, theme: Theme, race: Race, measure: Measure, *, is_running: bool) -> None:
    panel = theme.graph.panel
    title = f"The Race: {measure.label}"
    if not is_running and not race.finished:
        title += f", stopped after {counted(race.hands)}"
    screen.frame(PAGE, panel.frame, title, panel.title)
    further = further_terms(race.terms)
    headings = [f"{main}. {further}".strip(". ") for main in main_terms(race.terms, 1)]
    heading = first_that_fits(ROOM, *headings, main_terms(race.terms, 1)[-1])
    screen.put_centred(1, PAGE, heading, panel.text)
    screen.tell(title, f"{headings[0]}.")
    _draw_plot(screen, theme, race, measure)
    progress = f"{race.hands:,} of {counted(race.terms.hands)} dealt."
    sentence = progress if is_running else verdict(race.runners)
    screen.tell(sentence)
    for row, line in enumerate(wrap(sentence, ROOM, break_on_hyphens=False), _TABLE_TOP + 4):
        screen.put_centred(row, PAGE, line, panel.accent)
    _draw_table(screen, theme, race.runners)


def _draw_plot(screen: Screen, theme: Theme, race: Race, measure: Measure) -> None:
    course = race.course or [race.runners]
    traces = [
        _Trace(runners[0].label, symbol, attribute, list(map(measure.of, runners)))
        for runners, symbol, attribute in zip(zip(*course, strict=True), SYMBOLS, theme.racers, strict=True)
    ]
    edges = house_edges(race.runners) if measure is LOSS_RATE else []
    rules = [round(edge * _RATE_STEPS) for edge in edges]
    scale = _scale_for(traces, rules)
    rule_rows = set(map(scale.row, rules))

    def tick_label(value: int) -> str:
        return "" if scale.row(value) in rule_rows else measure.tick_label(value)

    draw_axes(screen, theme.graph.panel, PLOT, scale, race.terms.hands, tick_label)
    for row in rule_rows:
        screen.put(row, 1, "House edge╪" + "═" * PLOT.width, theme.house_edge)
    _draw_traces(screen, traces, scale)
    for row in rule_rows:
        screen.recolour(PLOT._replace(top=row, height=1), theme.on_the_edge)
    _draw_labels(screen, traces, scale)


def _scale_for(traces: Sequence[_Trace], rules: Sequence[int]) -> Scale:
    """It fits every line, unless one runs away. That one leaves the plot, so that the others can be seen."""

    def span_of(some: Sequence[_Trace]) -> tuple[int, int]:
        values = [0, *rules, *(value for trace in some for value in trace.values)]
        return min(values), max(values)

    widest_last = sorted(traces, key=lambda trace: max(map(abs, trace.values)))
    lowest, highest = span_of(traces)
    low, high = span_of(widest_last[:-1])
    if highest - lowest > _RUNAWAY * (high - low):
        return Scale.fitting(low, high, PLOT)
    return Scale.fitting(lowest, highest, PLOT)


def _draw_traces(screen: Screen, traces: Sequence[_Trace], scale: Scale) -> None:
    """Lines that share a stretch of cells take turns in it."""
    in_cell = defaultdict(list)
    for trace in traces:
        last_row = scale.row(trace.values[0])
        for column, row in enumerate(map(scale.row, trace.values), PLOT.left):
            step = 1 if row > last_row else -1
            for each in range(last_row + step, row + step, step) or [row]:
                in_cell[each, column].append(trace)
            last_row = row
    for (row, column), sharing in in_cell.items():
        if PLOT.holds(row, column):
            trace = sharing[column % len(sharing)]
            screen.put(row, column, trace.symbol, trace.attribute)


def _draw_labels(screen: Screen, traces: Sequence[_Trace], scale: Scale) -> None:
    """Each stands where its line ends, or where it left the plot."""
    in_sight = []
    for trace in traces:
        rows = list(map(scale.row, trace.values))
        if PLOT.holds(rows[-1], PLOT.left):
            in_sight.append(trace)
            continue
        while rows[1:] and not PLOT.holds(rows[-2], PLOT.left):
            rows.pop()
        row, arrow = (PLOT.top, "↑") if scale.row(trace.values[-1]) < PLOT.top else (PLOT.bottom, "↓")
        screen.put(row, PLOT.left + len(rows), f"{arrow}{trace.label} ", trace.attribute)
    in_sight.sort(key=lambda trace: trace.values[-1], reverse=True)
    is_one_outside = len(in_sight) < len(traces)
    ends = [scale.row(trace.values[-1]) for trace in in_sight]
    for trace, row in zip(in_sight, _spread_out(ends, margin=int(is_one_outside)), strict=True):
        screen.put(row, PLOT.left + len(trace.values), f" {trace.symbol} {trace.label} ", trace.attribute)


def _spread_out(rows: Sequence[int], margin: int) -> list[int]:
    """Moves rows apart until no two are the same, halfway between pushing them down and pushing them up."""
    highest = PLOT.top + margin
    lowest = PLOT.bottom - margin - (len(rows) - 1)
    firsts = [row - place for place, row in enumerate(rows)]  # where each would have the first one be
    spread = []
    for place in range(len(rows)):
        first = (max(firsts[: place + 1]) + min(firsts[place:])) // 2
        spread.append(min(max(first, highest), lowest) + place)
    return spread


def _draw_table(screen: Screen, theme: Theme, runners: Sequence[Runner]) -> None:
    panel = theme.graph.panel
    screen.rule(_TABLE_TOP - 1, PAGE, panel.frame)
    for row, heading in enumerate(("Result", "Total bet", "Loss per $1"), _TABLE_TOP + 1):
        screen.put(row, 2, heading, panel.text)
    for place, (runner, symbol, attribute) in enumerate(zip(runners, SYMBOLS, theme.racers, strict=True)):
        right = _FIRST_FIGURE + place * _PITCH
        loss = cents_a_dollar(runner.loss_rate) if runner.wagered else "-"
        screen.put_right(_TABLE_TOP, right, f"{symbol} {runner.label}", attribute)
        screen.put_right(
            _TABLE_TOP + 1, right, _amount(runner.profit, signed=True), theme.graph.of(runner.profit)
        )
        screen.put_right(_TABLE_TOP + 2, right, _amount(runner.wagered, signed=False), panel.figure)
        screen.put_right(_TABLE_TOP + 3, right, loss, panel.figure)
        result = dollars(runner.profit, signed=True)
        screen.tell(
            f"{runner.label}: {result} on {short_dollars(runner.wagered)} bet. Loss per dollar {loss}."
        )


def _amount(cents: int, *, signed: bool) -> str:
    room = _PITCH - 1
    return first_that_fits(room, short_dollars(cents, signed=signed), money(cents, signed=signed, width=room))
