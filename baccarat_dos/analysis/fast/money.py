"""Settles each hand's bets and adds them up. Its plain twins are `Bets`, `Ledger` and `History`."""

from typing import NamedTuple

import numpy as np

from . import Array, compiled_loop, inlined
from .following import Stakes

_BANKER, _PLAYER = range(2)
PLAYING, BROKE, WON_ENOUGH, LOST_ENOUGH = range(4)

# One sitting's totals. Each `if_` sums what its hands would have come to, had that side won them all.
LEDGER = np.dtype(
    [
        (name, np.int64)
        for name in (
            *("hands", "profit", "needed", "low", "high", "deepest_fall", "stopped"),
            *("wagered", "commission", "won_on_banker", "biggest_bet", "limit_hits"),
            *("if_banker", "if_player", "if_tie"),
        )
    ]
)


class HandTerms(NamedTuple):
    """What is the same for every hand: the bet on Tie, the payouts and the stops."""

    tie: int
    tie_odds: int
    commission_percent: int
    minimum_commission: int
    bankroll: int
    goal: int
    floor: int


@compiled_loop
def settle(winners: Array, stakes: Stakes, terms: HandTerms, ledgers: Array, results: Array) -> None:
    """Enters each row of hands in its own ledger, up to any stop. `results` is room for one row's results.

    Only the running profit must go hand by hand. The rest has loops of its own, which do many hands at once.
    """
    for sitting in range(len(winners)):
        banker = stakes.banker[sitting]
        player = stakes.player[sitting]
        ledger = ledgers[sitting]
        _work_out_results(winners[sitting], banker, player, terms, results)
        played = _run_the_profit(banker, player, results, terms, ledger)
        _add_up(winners[sitting, :played], banker, player, stakes.hit_limit[sitting], terms, ledger)


@inlined
def _commission_on(banker: int, terms: HandTerms) -> int:
    # Kept to 32 bits, which hold any one hand's money, twice as many hands are done at once.
    share = np.uint32(np.uint32(banker * terms.commission_percent) // np.uint32(100))
    least = np.uint32(terms.minimum_commission * (banker > 0))
    return max(least, share)  # type: ignore[return-value]


@inlined
def _work_out_results(winners: Array, banker: Array, player: Array, terms: HandTerms, results: Array) -> None:
    for hand in range(len(winners)):
        if_banker = banker[hand] - _commission_on(banker[hand], terms) - player[hand] - terms.tie
        if_player = player[hand] - banker[hand] - terms.tie
        result = terms.tie * terms.tie_odds
        if winners[hand] == _BANKER:
            result = if_banker
        if winners[hand] == _PLAYER:
            result = if_player
        results[hand] = result


@inlined
def _run_the_profit(banker: Array, player: Array, results: Array, terms: HandTerms, ledger: np.void) -> int:
    """Follows the profit until a stop is met, and returns how many hands were played."""
    profit = ledger["profit"]
    needed = ledger["needed"]
    low = ledger["low"]
    high = ledger["high"]
    deepest_fall = ledger["deepest_fall"]
    played = 0
    for hand in range(len(banker)):
        needs = banker[hand] + player[hand] + terms.tie - profit
        if needs > terms.bankroll:
            ledger["stopped"] = BROKE
            break
        played += 1
        profit += results[hand]
        needed = max(needed, needs)
        low = min(low, profit)
        high = max(high, profit)
        deepest_fall = max(deepest_fall, high - profit)
        if not terms.floor < profit < terms.goal:
            ledger["stopped"] = WON_ENOUGH if profit > 0 else LOST_ENOUGH
            break
    ledger["profit"] = profit
    ledger["needed"] = needed
    ledger["low"] = low
    ledger["high"] = high
    ledger["deepest_fall"] = deepest_fall
    return played


@inlined
def _add_up(
    winners: Array, banker: Array, player: Array, hit_limit: Array, terms: HandTerms, ledger: np.void
) -> None:
    on_banker = on_player = won_on_banker = biggest = commission_due = commission_paid = limit_hits = 0
    for hand in range(len(winners)):
        commission = _commission_on(banker[hand], terms)
        on_banker += banker[hand]
        on_player += player[hand]
        biggest = max(biggest, banker[hand] + player[hand] + terms.tie)
        commission_due += commission
        commission_paid += commission if winners[hand] == _BANKER else 0
        won_on_banker += banker[hand] if winners[hand] == _BANKER else 0
        limit_hits += hit_limit[hand]
    on_tie = terms.tie * len(winners)
    ledger["hands"] += len(winners)
    ledger["wagered"] += on_banker + on_player + on_tie
    ledger["commission"] += commission_paid
    ledger["won_on_banker"] += won_on_banker
    ledger["biggest_bet"] = max(ledger["biggest_bet"], biggest)
    ledger["limit_hits"] += limit_hits
    ledger["if_banker"] += on_banker - commission_due - on_player - on_tie
    ledger["if_player"] += on_player - on_banker - on_tie
    ledger["if_tie"] += on_tie * terms.tie_odds
