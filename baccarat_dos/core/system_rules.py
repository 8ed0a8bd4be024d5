"""Describes each system in one line, for the menus. The numbers come from the system's definition."""

from collections.abc import Sequence

from .card_count import COUNT_MOVES, FIRST_COUNT
from .more_series import Cancellation, Fibonacci, Ladder, Move, Oscar
from .programs import AnySystem, Program
from .series import BestBet, DAlembert, Martingale, Series, ThirtyOne
from .sides import LEAST_COUNT_FOR_BANKER, SideRule
from .systems import FLAT

LONGEST_RULE = 40
_CARD_NAMES = {1: "A", **{value: str(value) for value in range(2, 10)}, 0: "10-K"}
_IN_WORDS = {
    Martingale: "Double after a loss; restart after a win",
    DAlembert: "Up a unit after a loss, down after a win",
    Oscar: "Raise after wins until one unit ahead",
}


def rule_of(system: AnySystem) -> str:
    """Describes how a system sets its stake or, if it always bets one unit, how it picks its side."""
    if isinstance(system, Program):
        return "A program of your own"
    if system.series != FLAT.series:
        return _rule_of_stakes(system.series)
    if not system.sides:
        return "One unit on every hand"
    if system.sides.rule is SideRule.COUNT:
        return f"Banker if count is {LEAST_COUNT_FOR_BANKER}+, otherwise Player"
    return f"One unit {system.sides.in_words}"


def card_values() -> str:
    """Such as `3:+2  2,5:+1`, for each card that moves the count."""
    groups = []
    for move in sorted(set(COUNT_MOVES) - {0}, reverse=True):
        cards = [name for value, name in _CARD_NAMES.items() if COUNT_MOVES[value] == move]
        groups.append(f"{','.join(cards)}:{move:+}")
    return "  ".join(groups)


def how_to_count() -> str:
    return f"The count starts at {FIRST_COUNT}. Cards add {card_values()}"


def _rule_of_stakes(series: Series) -> str:
    if isinstance(series, Cancellation):
        strikes = "both" if series.strike == "ends" else f"first {series.strike}"
        return _with_units("Bet ends of ", series.units, f"; a win cuts {strikes}")
    if isinstance(series, Ladder | Fibonacci):
        return _rule_of_a_ladder(series)
    if isinstance(series, BestBet):
        return _with_units("", series.units, " on wins; a loss restarts")
    if isinstance(series, ThirtyOne):
        return _with_units("", series.units, " on losses; wins ride")
    return _IN_WORDS[type(series)]


def _rule_of_a_ladder(ladder: Ladder | Fibonacci) -> str:
    if (ladder.on_win, ladder.on_loss) == (1, "first"):
        return _with_units("", ladder.units, " on wins; a loss restarts")
    if (ladder.on_win, ladder.on_loss) == ("first", 1):
        return _with_units("", ladder.units, " on losses; a win restarts")
    return _with_units("", ladder.units, f": loss {_moving(ladder.on_loss)}, win {_moving(ladder.on_win)}")


def _moving(move: Move) -> str:
    if move == "first":
        return "restarts"
    if move == 0:
        return "stays"
    return f"up {move}" if move > 0 else f"down {-move}"


def _with_units(before: str, units: Sequence[int], after: str) -> str:
    """Joins `before`, as many of the units as fit, and `after`."""
    for count in range(len(units), 0, -1):
        listed = " ".join(map(str, units[:count])) + (".." if count < len(units) else "")
        if len(before + listed + after) <= LONGEST_RULE:
            return before + listed + after
    return f"{before}..{after}"
