"""Turns one of the core's wagers into the arrays and numbers that the compiled loops take."""

from typing import NamedTuple

import numpy as np

from ...core import AtLimit, Bets, HouseRules, SideRule, SystemBet
from ...core.more_series import Cancellation, Fibonacci, Ladder, Move, Oscar
from ...core.series import BestBet, DAlembert, Martingale, ThirtyOne
from ...core.shortcuts.step_table import StepTable, step_table
from ...core.wagers import Wager
from . import Array, following
from .following import NOT_STARTED, SeriesRules, SideRules, Sides, Stakes, Steps

_SIDE_RULES = {
    SideRule.FIXED: following.PATTERN,
    SideRule.FOLLOW: following.FOLLOW,
    SideRule.OPPOSE: following.OPPOSE,
    SideRule.BEFORE_LAST: following.BEFORE_LAST,
    SideRule.COUNT: following.COUNT,
}


class Hands(NamedTuple):
    """Each hand's winner, and the card count before it: a row for each sitting."""

    winners: Array
    counts: Array


def _room_for_stakes(hands: Hands) -> Stakes:
    shape = hands.winners.shape
    return Stakes(np.empty(shape, np.int32), np.empty(shape, np.int32), np.empty(shape, np.uint8))


class TableFollower:
    """Follows a wager through its step table. `tie` is its standing bet on Tie."""

    def __init__(self, table: StepTable, tie: int) -> None:
        self.tie = tie
        steps = [step for row in table.steps for step in row]
        self._steps = Steps(
            next_state=np.array([3 * number for _, number in steps], np.int64),
            banker=np.array([hand.bets.banker for hand, _ in steps], np.int32),
            player=np.array([hand.bets.player for hand, _ in steps], np.int32),
            hit_limit=np.array([hand.hit_limit for hand, _ in steps], np.uint8),
        )
        self._reached = 0

    def stakes_for(self, hands: Hands, *, afresh: bool) -> Stakes:
        """Each row of hands is a new sitting if `afresh`. Otherwise its one row goes on from the last."""
        stakes = _room_for_stakes(hands)
        first = 0 if afresh else self._reached
        self._reached = following.follow_steps(self._steps, first, hands.winners, stakes)
        return stakes


class RuleFollower:
    """Does the same for a system that fits no table, by the fast engine's own copy of its rules."""

    tie = 0

    def __init__(self, bet: SystemBet) -> None:
        side = int(bet.sides.side)
        pattern = ["BP".index(letter) for letter in bet.sides.pattern] or [side]
        self._side_rules = SideRules(
            _SIDE_RULES[bet.sides.rule], np.array(pattern, np.int64), bet.losses_awaited
        )
        self._series_rules = _series_rules(bet)
        self._sides = self._first_sides = Sides(side, place=0, last_winner=side, losses=0)
        self._series = NOT_STARTED
        self._numbers = np.zeros(0, np.int64)

    def stakes_for(self, hands: Hands, *, afresh: bool) -> Stakes:
        if afresh:
            self._sides = self._first_sides
            self._series = NOT_STARTED
        self._make_room(hands.winners.shape[1] + len(self._series_rules.rungs))
        sides = np.empty_like(hands.winners)
        stakes = _room_for_stakes(hands)
        self._sides = following.choose_sides(
            self._side_rules, self._sides, hands.winners, hands.counts, sides
        )
        self._series = following.follow_series(
            self._series_rules, self._series, self._numbers, hands.winners, sides, stakes
        )
        return stakes

    def _make_room(self, room: int) -> None:
        """Lets a cancellation's list grow by that much. It leaves so much to spare that it seldom copies."""
        now = self._series
        if now.end + room <= len(self._numbers):
            return
        kept = self._numbers[now.first : now.end]
        self._numbers = np.concatenate((kept, np.zeros(len(kept) + 2 * room, np.int64)))
        self._series = now._replace(first=0, end=len(kept))


def _series_rules(bet: SystemBet) -> SeriesRules:
    def rules(kind: int, units: tuple[int, ...] = (1,), **more: int) -> SeriesRules:
        rungs = np.array(units, np.int64) * bet.unit
        restarts = bet.at_limit is AtLimit.RESTART
        return SeriesRules(kind, bet.unit, bet.rules.minimum, bet.maximum, restarts, rungs, **more)

    def ladder(units: tuple[int, ...], on_win: Move, on_loss: Move, *, stays: bool) -> SeriesRules:
        return rules(
            following.LADDER,
            units,
            on_win=following.TO_FIRST_RUNG if on_win == "first" else on_win,
            on_loss=following.TO_FIRST_RUNG if on_loss == "first" else on_loss,
            past_the_top=len(units) - 1 if stays else 0,
        )

    match series := bet.system.series:
        case Martingale():
            return rules(following.MARTINGALE)
        case DAlembert():
            return rules(following.DALEMBERT)
        case ThirtyOne():
            return rules(following.THIRTY_ONE, series.units)
        case BestBet():
            return ladder(series.units, on_win=1, on_loss="first", stays=True)
        case Ladder(units=(1,)):
            return rules(following.FLAT)
        case Ladder():
            return ladder(series.units, series.on_win, series.on_loss, stays=series.at_end == "stay")
        case Fibonacci():
            return rules(following.FIBONACCI, series.units)
        case Oscar():
            return rules(following.OSCAR)
        case Cancellation(strike=int(strike)):
            return rules(following.CANCELLATION, series.units, strike_front=strike)
        case Cancellation():
            return rules(following.CANCELLATION, series.units, strike_front=1, strike_back=1)
    raise NotImplementedError(f"{type(series).__name__} has no rules in the fast engine")


Follower = TableFollower | RuleFollower


def follower_for(wager: Wager, rules: HouseRules) -> Follower:
    if table := step_table(wager, rules):
        return TableFollower(table, wager.tie if isinstance(wager, Bets) else 0)
    assert isinstance(wager, SystemBet)  # standing bets always have a table
    return RuleFollower(wager)
