"""Accounting: the result of each hand, the running totals, and the stops that end a sitting.

A sitting is one visit to the table.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property, lru_cache

from .bets import Bets, HouseRules, usual_commission
from .messages import InputError
from .money import DOLLAR, short_dollars
from .odds import expectation_of
from .rules import Side

MOST_MONEY = 99_999_999 * DOLLAR
_OUT_OF_REACH = 2**62  # more than any run can reach, but fits the fast engine's 64-bit integers

_checked_bets = lru_cache(maxsize=1_024)(Bets)


class Settlement:
    """The outcome of one hand's bets: the result, the commission, and the expected value."""

    __slots__ = ("bets", "commission", "expectation", "hit_limit", "result", "surcharge", "wagered", "winner")

    def __init__(self, bets: Bets, winner: Side, hit_limit: bool = False) -> None:
        self.bets = bets
        self.winner = winner
        self.hit_limit = hit_limit
        self.wagered = bets.total
        self.commission = bets.commission(winner)
        self.surcharge = self.commission - usual_commission(bets.banker) if self.commission else 0
        self.result = bets.result(winner)
        self.expectation = expectation_of(bets)

    def bets_under(self, rules: HouseRules) -> Bets:
        """Returns the bets with a given table's limits attached. Settlements are shared between tables."""
        return _checked_bets(self.bets.banker, self.bets.player, self.bets.tie, rules)


class Stopped(Enum):
    """Why a sitting ended."""

    HANDS = "hands"
    STOP_WIN = "stop-win"
    STOP_LOSS = "stop-loss"
    BANKROLL = "bankroll"
    RECORDING = "recording"
    STRATEGY = "strategy"


@dataclass(frozen=True)
class Stops:
    """What ends a sitting early, in cents. None is no stop, and 1986 has none.

    A sitting ends after the hand on which profit reaches `stop_win` or the loss reaches `stop_loss`, or
    before a bet that is more than what is left of `bankroll`.
    """

    bankroll: int | None = None
    stop_win: int | None = None
    stop_loss: int | None = None

    def __post_init__(self) -> None:
        for cents in (self.bankroll, self.stop_win, self.stop_loss):
            if cents is not None and not (isinstance(cents, int) and 0 < cents <= MOST_MONEY):
                raise InputError(f"A bankroll or stop is None, or cents up to {short_dollars(MOST_MONEY)}.")

    def __bool__(self) -> bool:
        return bool(self.bankroll or self.stop_win or self.stop_loss)

    @property
    def reachable_stop_loss(self) -> int | None:
        """The stop-loss, or None if it is at least the bankroll, as the player would go broke first."""
        takes_it_all = self.stop_loss and self.bankroll and self.stop_loss >= self.bankroll
        return None if takes_it_all else self.stop_loss

    @cached_property
    def bounds(self) -> tuple[int, int, int]:
        """The bankroll, and the high and low profits that end a sitting. An unset one is a huge number."""
        bankroll = self.bankroll or _OUT_OF_REACH
        goal = self.stop_win or _OUT_OF_REACH
        floor = -(self.stop_loss or _OUT_OF_REACH)
        return bankroll, goal, floor


NO_STOPS = Stops()


def broke_below(bankroll: int | None, rules: HouseRules) -> int:
    """Returns the profit below which the player cannot afford the table's minimum bet.

    A sitting that ends below it counts as broke, whatever else ended it.
    """
    return rules.minimum - (bankroll or _OUT_OF_REACH)


@dataclass(slots=True)
class Ledger:
    """One seat's running totals, in cents."""

    hands: int = 0
    profit: int = 0
    wagered: int = 0
    commission: int = 0
    expectation: int = 0
    biggest_bet: int = 0
    limit_hits: int = 0
    needed: int = 0  # the least bankroll that covers every bet so far
    stopped: Stopped | None = None
    surcharge: int = 0  # what the minimum commission has added to `commission`

    def forget_the_biggest_bet(self) -> None:
        """Resets `biggest_bet`, so that it covers only later hands."""
        self.biggest_bet = 0

    def enter(self, settlements: Iterable[Settlement], stops: Stops) -> None:
        """Adds settled hands to the totals, until one of the `stops` is reached.

        If the iterator raises an error, the hands before it still count.
        """
        bankroll, goal, floor = stops.bounds
        can_stop = bool(stops)
        # This runs for every hand, and takes a fifth less time on local names.
        profit = self.profit
        needed = self.needed
        biggest_bet = self.biggest_bet
        hands = wagered = expectation = 0
        try:
            for hand in settlements:
                stake = hand.wagered
                if stake - profit > needed:  # only a bet that needs more than any before can be too much
                    if stake - profit > bankroll:
                        self.stopped = Stopped.BANKROLL
                        break
                    needed = stake - profit

                hands += 1
                profit += hand.result
                wagered += stake
                expectation += hand.expectation
                if stake > biggest_bet:
                    biggest_bet = stake
                if hand.commission:
                    self.commission += hand.commission
                    if hand.surcharge:
                        self.surcharge += hand.surcharge
                if hand.hit_limit:
                    self.limit_hits += 1

                if can_stop and not floor < profit < goal:
                    self.stopped = Stopped.STOP_WIN if profit > 0 else Stopped.STOP_LOSS
                    break
        finally:
            self.profit = profit
            self.needed = needed
            self.biggest_bet = biggest_bet
            self.hands += hands
            self.wagered += wagered
            self.expectation += expectation


@dataclass(frozen=True, slots=True)
class Totals:
    """The game so far. `expected` is the profit that the house edge predicts for the bets made."""

    hands: int
    banker_wins: int
    player_wins: int
    ties: int
    wagered: int
    commission: int
    profit: int
    expected: int
    high: int
    low: int
    deepest_fall: int

    def wins(self, side: Side) -> int:
        return (self.banker_wins, self.player_wins, self.ties)[side]
