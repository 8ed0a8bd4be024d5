"""Works out each hand's bets: from a wager's step table, or by this file's own copy of a system's rules.

The plain twins are the core's series, `SideChoice` and `SystemBet`.

Who wins a hand cannot be predicted, and a processor that guesses wrong loses more time than the whole hand
should take. So where a win or a loss decides something, `_either` stands in for an `if`. An index is made
unsigned to spare Numba's test for a negative one.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from . import Array, compiled_loop, inlined

BANKER, PLAYER, TIE = range(3)
NOWHERE = 3  # the side of a hand that is sat out
FLAT, MARTINGALE, DALEMBERT, THIRTY_ONE, LADDER, FIBONACCI, OSCAR, CANCELLATION = range(8)
PATTERN, FOLLOW, OPPOSE, BEFORE_LAST, COUNT = range(5)
TO_FIRST_RUNG = -1_000_000  # a move so far down that it ends there


class Stakes(NamedTuple):
    """Each hand's cents on Banker and on Player, and whether it hit the limit: a row for each sitting."""

    banker: Array
    player: Array
    hit_limit: Array


class Steps(NamedTuple):
    """A step table as arrays. A step's place in each is three times its state's number, plus the winner."""

    next_state: Array  # as three times its number
    banker: Array
    player: Array
    hit_limit: Array


@compiled_loop
def follow_steps(steps: Steps, first_state: int, winners: Array, stakes: Stakes) -> int:
    """Fills `stakes`, starting each sitting from `first_state`. It returns the state reached."""
    state = first_state
    for sitting in range(len(winners)):
        state = first_state
        for hand in range(winners.shape[1]):
            step = np.uint64(state + winners[sitting, hand])
            state = steps.next_state[step]
            stakes.banker[sitting, hand] = steps.banker[step]
            stakes.player[sitting, hand] = steps.player[step]
            stakes.hit_limit[sitting, hand] = steps.hit_limit[step]
    return state


@inlined
def _either(condition: bool, if_true: int, if_false: int) -> int:
    return if_false ^ ((if_true ^ if_false) & -int(condition))


class SideRules(NamedTuple):
    """Where a system bets, and when it sits out. One that stays on a side has a pattern of one."""

    rule: int
    pattern: Array
    wait_for: int


class Sides(NamedTuple):
    """How far those have got."""

    side: int
    place: int
    last_winner: int
    losses: int


@compiled_loop
def choose_sides(rules: SideRules, first: Sides, winners: Array, counts: Array, sides: Array) -> Sides:
    """Fills `sides` with each hand's, starting each sitting from `first`. It returns how far the last got."""
    now = first
    for sitting in range(len(winners)):
        now = first
        if rules.rule == COUNT:
            for hand in range(winners.shape[1]):
                sides[sitting, hand] = BANKER if counts[sitting, hand] >= 1 else PLAYER
        elif rules.rule == PATTERN and len(rules.pattern) == 1:
            for hand in range(winners.shape[1]):
                sides[sitting, hand] = first.side
        else:
            now = _go_by_the_winners(rules, first, winners[sitting], sides[sitting])
        if rules.wait_for:
            losses = _sit_out(rules.wait_for, first.losses, winners[sitting], sides[sitting])
            now = Sides(now.side, now.place, now.last_winner, losses)
    return now


@inlined
def _go_by_the_winners(rules: SideRules, first: Sides, winners: Array, sides: Array) -> Sides:
    side, place, last_winner, losses = first
    for hand in range(len(winners)):
        sides[hand] = side
        winner = int(winners[hand])
        is_tie = winner == TIE
        if rules.rule == PATTERN:
            place += not is_tie
            place = _either(place == len(rules.pattern), 0, place)
            next_side = rules.pattern[np.uint64(place)]
        elif rules.rule == FOLLOW:
            next_side = winner
        elif rules.rule == OPPOSE:
            next_side = BANKER + PLAYER - winner
        else:
            next_side = last_winner
        side = _either(is_tie, side, next_side)
        last_winner = _either(is_tie, last_winner, winner)
    return Sides(side, place, last_winner, losses)


@inlined
def _sit_out(wait_for: int, losses: int, winners: Array, sides: Array) -> int:
    for hand in range(len(winners)):
        side = sides[hand]
        sides[hand] = _either(losses < wait_for, NOWHERE, side)
        losses = _either(winners[hand] == side, 0, losses + (winners[hand] != TIE))
    return losses


class SeriesRules(NamedTuple):
    """How much a system bets. A kind of series uses only the fields that it needs."""

    kind: int
    unit: int
    minimum: int
    maximum: int
    restarts: bool
    rungs: Array  # the cents on each, or a cancellation's first list
    on_win: int = 0  # a ladder's moves
    on_loss: int = 0
    past_the_top: int = 0  # the rung that it then goes to
    strike_front: int = 0  # how many numbers a cancellation's win strikes from each end
    strike_back: int = 0


class FastSeries(NamedTuple):
    """A place in any series. A cancellation's list is `numbers[first:end]`."""

    stake: int
    rung: int
    riding: int
    deficit: int
    first: int
    end: int


NOT_STARTED = FastSeries(0, 0, 0, 0, 0, 0)


@inlined
def _at_stake(stake: int) -> FastSeries:
    return FastSeries(stake, 0, 0, 0, 0, 0)


@inlined
def _on_rung(rules: SeriesRules, rung: int) -> FastSeries:
    stake = rules.rungs[np.uint64(min(rung, len(rules.rungs) - 1))]
    return FastSeries(stake, rung, 0, 0, 0, 0)


@inlined
def _with_list(numbers: Array, first: int, end: int) -> FastSeries:
    last = _either(end - first > 1, numbers[np.uint64(end - 1)], 0)
    return FastSeries(numbers[np.uint64(first)] + last, 0, 0, 0, first, end)


@inlined
def _first_rung(rules: SeriesRules, numbers: Array) -> FastSeries:
    return _on_rung(rules, 0)


@inlined
def _first_list(rules: SeriesRules, numbers: Array) -> FastSeries:
    for place in range(len(rules.rungs)):
        numbers[place] = rules.rungs[place]
    return _with_list(numbers, 0, len(rules.rungs))


@inlined
def _flat(rules: SeriesRules, now: FastSeries, won: bool, numbers: Array) -> FastSeries:
    return _at_stake(rules.unit)


@inlined
def _martingale(rules: SeriesRules, now: FastSeries, won: bool, numbers: Array) -> FastSeries:
    return _at_stake(_either(won, rules.unit, 2 * now.stake))


@inlined
def _dalembert(rules: SeriesRules, now: FastSeries, won: bool, numbers: Array) -> FastSeries:
    return _at_stake(max(rules.unit, now.stake + _either(won, -rules.unit, rules.unit)))


@inlined
def _thirty_one(rules: SeriesRules, now: FastSeries, won: bool, numbers: Array) -> FastSeries:
    rides = won & (now.rung > 0) & (now.riding == 0)
    starts_over = won | (now.rung == len(rules.rungs) - 1)
    rung = _either(rides, now.rung, _either(starts_over, 0, now.rung + 1))
    stake = _either(rides, 2 * now.stake, rules.rungs[np.uint64(rung)])
    return FastSeries(stake, rung, int(rides), 0, 0, 0)


@inlined
def _ladder(rules: SeriesRules, now: FastSeries, won: bool, numbers: Array) -> FastSeries:
    rung = max(0, now.rung + _either(won, rules.on_win, rules.on_loss))
    return _on_rung(rules, _either(rung < len(rules.rungs), rung, rules.past_the_top))


@inlined
def _fibonacci(rules: SeriesRules, now: FastSeries, won: bool, numbers: Array) -> FastSeries:
    return _on_rung(rules, max(0, now.rung + _either(won, -2, 1)))


@inlined
def _oscar(rules: SeriesRules, now: FastSeries, won: bool, numbers: Array) -> FastSeries:
    deficit = now.deficit + _either(won, -now.stake, now.stake)
    has_its_unit = deficit <= -rules.unit
    raised = min(now.stake, deficit) + rules.unit
    stake = _either(has_its_unit, rules.unit, _either(won, raised, now.stake))
    return FastSeries(stake, 0, 0, _either(has_its_unit, 0, deficit), 0, 0)


@inlined
def _cancellation(rules: SeriesRules, now: FastSeries, won: bool, numbers: Array) -> FastSeries:
    numbers[np.uint64(now.end)] = now.stake  # after a win, this lies outside the list
    first = now.first + _either(won, rules.strike_front, 0)
    end = now.end + _either(won, -rules.strike_back, 1)
    return _with_list(numbers, first, end) if first < end else _first_list(rules, numbers)


@inlined
def _within_limits(rules: SeriesRules, now: FastSeries) -> FastSeries:
    stake = max(rules.minimum, min(now.stake, rules.maximum))
    return FastSeries(stake, now.rung, now.riding, now.deficit, now.first, now.end)


@inlined
def _follow(
    start: Callable[[SeriesRules, Array], FastSeries],
    move: Callable[[SeriesRules, FastSeries, bool, Array], FastSeries],
    rules: SeriesRules,
    first: FastSeries,
    numbers: Array,
    winners: Array,
    sides: Array,
    stakes: Stakes,
) -> FastSeries:
    now = first
    for sitting in range(len(winners)):
        now = first if first.stake else _within_limits(rules, start(rules, numbers))
        for hand in range(winners.shape[1]):
            side = sides[sitting, hand]
            winner = winners[sitting, hand]
            stakes.banker[sitting, hand] = _either(side == BANKER, now.stake, 0)
            stakes.player[sitting, hand] = _either(side == PLAYER, now.stake, 0)
            hit_limit = False
            if (winner != TIE) & (side != NOWHERE):
                now = move(rules, now, winner == side, numbers)
                hit_limit = now.stake > rules.maximum
                if rules.restarts and hit_limit:
                    now = start(rules, numbers)
                now = _within_limits(rules, now)
            stakes.hit_limit[sitting, hand] = hit_limit
    return now


@compiled_loop
def follow_series(
    rules: SeriesRules, first: FastSeries, numbers: Array, winners: Array, sides: Array, stakes: Stakes
) -> FastSeries:
    """Fills `stakes`, starting each sitting from `first`, and returns the place reached.

    `first` may be NOT_STARTED. Each kind gets a loop of its own, so that none pays for the others.
    """
    if rules.kind == FLAT:
        return _follow(_first_rung, _flat, rules, first, numbers, winners, sides, stakes)
    if rules.kind == CANCELLATION:
        return _follow(_first_list, _cancellation, rules, first, numbers, winners, sides, stakes)
    if rules.kind == OSCAR:
        return _follow(_first_rung, _oscar, rules, first, numbers, winners, sides, stakes)
    if rules.kind == LADDER:
        return _follow(_first_rung, _ladder, rules, first, numbers, winners, sides, stakes)
    if rules.kind == FIBONACCI:
        return _follow(_first_rung, _fibonacci, rules, first, numbers, winners, sides, stakes)
    if rules.kind == THIRTY_ONE:
        return _follow(_first_rung, _thirty_one, rules, first, numbers, winners, sides, stakes)
    if rules.kind == DALEMBERT:
        return _follow(_first_rung, _dalembert, rules, first, numbers, winners, sides, stakes)
    return _follow(_first_rung, _martingale, rules, first, numbers, winners, sides, stakes)
