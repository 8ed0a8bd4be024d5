"""The caption in system play: a system's side, its waiting, its place in its series, and its rule."""

from collections.abc import Iterable, Sequence

from ...core import SideRule, System, SystemBet, Table
from ...core.card_count import FIRST_COUNT
from ...core.more_series import Cancellation, Fibonacci, Ladder, Oscar
from ...core.programs import AnySystemBet
from ...core.series import BestBet, DAlembert, Series, ThirtyOne
from ...core.system_bet import SystemState
from ...core.system_rules import card_values, rule_of
from ...core.systems import FLAT
from .narration import limit_news

_WIDTH = 42
_MOST_REACH = _WIDTH // 4  # how many bets it tries to show on each side of the next one
_PATTERN_REACH = 3
_DALEMBERT_REACH = 20  # at a high table, it has too many bets to list them all


def caption_of(bet: AnySystemBet, table: Table) -> str:
    if not isinstance(bet, SystemBet):
        return rule_of(bet.system)
    has_counted_a_shoe = bet.counts_cards and table.dealer.is_shuffle_due
    return series_line(bet, table.seat.state, table.dealer.shoe.counts[-1] if has_counted_a_shoe else None)


def footer_of(bet: AnySystemBet, table: Table) -> str:
    """Its rule, unless the caption says that. The four of 1986 have a page of help instead."""
    if news := limit_news(table):
        return news
    if not isinstance(bet, SystemBet) or isinstance(bet.system, System):
        return ""
    if bet.system.series != FLAT.series:
        return rule_of(bet.system)
    return f"Add {card_values()}" if bet.counts_cards else ""


def series_line(bet: SystemBet, state: SystemState, last_count: int | None = None) -> str:
    """Such as `Units: 1 1 1 2 [2] 4 4 8 8`. A long series shows only part.

    `last_count` is the count at which a shoe has just ended. The state is already that of the next shoe.
    """
    is_flat = bet.system.series == FLAT.series
    parts = []
    if bet.is_waiting(state):
        parts.append(f"Wait {state.losses}/{bet.losses_awaited}")
    if last_count is not None:
        parts.append(f"Count: {last_count} (new shoe: {FIRST_COUNT})")
    elif side := _side(bet, state, is_flat=is_flat):
        parts.append(side)
    if is_flat and parts:
        return "  ".join(parts)
    for reach in range(_MOST_REACH, -1, -1):
        line = "  ".join([*parts, _stakes(state.series, bet.maximum, reach)])
        if len(line) <= _WIDTH:
            return line
    return "  ".join(parts)


def _side(bet: SystemBet, state: SystemState, *, is_flat: bool) -> str:
    """How it chooses its side. A flat system has no series to show, and so has room to say more."""
    sides = state.sides
    if sides.rule is SideRule.COUNT:
        count = f"Count: {sides.card_count}"
        return f"{count}, so {sides.side.label}" if is_flat else count
    if len(sides.pattern) > 1:
        return _around(sides.pattern, sides.place, _PATTERN_REACH, gap="")
    if sides.rule is not SideRule.FIXED and is_flat:
        return sides.side.label if bet.is_waiting(state) else f"One unit {sides.in_words}"
    return ""


def _stakes(series: Series, limit: int, reach: int) -> str:
    if isinstance(series, Cancellation):
        return f"List: {_list(series, max(1, reach))}"
    if isinstance(series, Oscar):
        to_bet, to_win = _in_units([series.stake, series.deficit + series.unit], series.unit)
        return f"Units: {to_bet} to bet, {to_win} to win"
    if isinstance(series, BestBet | ThirtyOne | Ladder | Fibonacci):
        rung = min(series.rung, len(series.units) - 1)
        line = f"Units: {_around([str(units) for units in series.units], rung, reach)}"
        return f"{line}  Ride" if isinstance(series, ThirtyOne) and series.riding else line
    usual = _dalemberts_bets(series, limit) if isinstance(series, DAlembert) else _doublings(series, limit)
    stakes = sorted({*usual, series.stake})  # one that was held at the limit may lie between two others
    return f"Units: {_around(_in_units(stakes, series.unit), stakes.index(series.stake), reach)}"


def _list(series: Cancellation, each_end: int) -> str:
    numbers = series.numbers
    if len(numbers) <= 2 * each_end:
        return " ".join(_in_units(numbers, series.unit))
    front = _in_units(numbers[:each_end], series.unit)
    back = _in_units(numbers[-each_end:], series.unit)
    return " ".join([*front, "..", *back])


def _doublings(series: Series, limit: int) -> list[int]:
    stakes = [series.unit]
    while 2 * stakes[-1] <= limit:
        stakes.append(2 * stakes[-1])
    return stakes


def _dalemberts_bets(series: Series, limit: int) -> range:
    unit = series.unit
    lowest = max(1, series.stake // unit - _DALEMBERT_REACH) * unit
    highest = min(limit, series.stake + _DALEMBERT_REACH * unit)
    return range(lowest, highest + 1, unit)


def _in_units(stakes: Iterable[int], unit: int) -> list[str]:
    return [f"{round(cents / unit, 1):.8g}" for cents in stakes]


def _around(items: Sequence[str], place: int, reach: int, gap: str = " ") -> str:
    """The item at that place in brackets, with its neighbours, and dots for any that are left out."""
    first = max(0, place - reach)
    end = place + reach + 1
    shown = [*items[first:place], f"[{items[place]}]", *items[place + 1 : end]]
    if first > 0:
        shown.insert(0, "..")
    if end < len(items):
        shown.append("..")
    return gap.join(shown)
