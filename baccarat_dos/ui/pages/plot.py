"""The axes of a picture of some figure against the hands dealt, which the chart and the race share."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ...core.money import DOLLAR
from ...textmode.screen import Box, Screen
from ...textmode.widgets import Panel, compact, round_numbers

COLUMNS_A_TICK = 10
_ROWS_A_TICK = 2


def hands_a_tick(hands: int, plot: Box) -> int:
    """The finest round step at which that many hands fit across the plot."""
    ticks = plot.width // COLUMNS_A_TICK
    return next(step for step in round_numbers(1, 2, 5) if step * ticks >= hands)


@dataclass(frozen=True)
class Scale:
    """A value, such as cents, against height. A row's label is the value at its middle."""

    a_tick: int
    zero_row: int = 0

    @staticmethod
    def fitting(lowest: int, highest: int, plot: Box) -> "Scale":
        """The finest in round hundreds at which both extremes fit, with them centred in the plot."""
        scales = (Scale(100 * step) for step in round_numbers(1, 2, 3, 4, 5, 6, 8))
        scale = next(scale for scale in scales if scale.row(lowest) - scale.row(highest) < plot.height)
        spare_rows = plot.height - 1 - (scale.row(lowest) - scale.row(highest))
        return replace(scale, zero_row=plot.top + spare_rows // 2 - scale.row(highest))

    def half(self, value: int) -> int:
        """Counts half rows upwards: 0 and 1 are the two halves of the zero row."""
        return 2 * _ROWS_A_TICK * value // self.a_tick + 1

    def row(self, value: int) -> int:
        return self.zero_row - self.half(value) // 2


def money_label(cents: int) -> str:
    if cents == 0:
        return "$0"
    sign = "+" if cents > 0 else "-"
    return f"{sign}${compact(abs(cents) // DOLLAR)}"


def draw_axes(
    screen: Screen, panel: Panel, plot: Box, scale: Scale, hands: int, label_of: Callable[[int], str]
) -> None:
    """Draws them outside the plot, to the left and below, with room for that many hands."""
    axis = plot.left - 1
    for row in range(plot.top, plot.bottom + 1):
        tick, between = divmod(scale.zero_row - row, _ROWS_A_TICK)
        screen.put(row, axis, "│" if between else "┤", panel.text)
        if not between:
            screen.put_right(row, axis - 2, label_of(tick * scale.a_tick), panel.text)
    screen.put(scale.zero_row, axis, "┼" + "─" * plot.width, panel.text)
    screen.put(plot.bottom + 1, axis, "└" + "─" * plot.width, panel.text)
    screen.put_right(plot.bottom + 2, axis - 2, "Hands", panel.text)
    for tick, column in enumerate(range(axis, plot.right + 1, COLUMNS_A_TICK)):
        label = compact(tick * hands_a_tick(hands, plot))
        screen.put(plot.bottom + 1, column, "┬" if tick else "├", panel.text)
        screen.put(plot.bottom + 2, column - len(label) // 2, label, panel.text)
