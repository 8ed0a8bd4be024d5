"""Plays a wager hand by hand: asks it what to bet, then tells it who won.

This is the simple version. Standing bets and most systems use `LookUpBettor`, which gives the same results
faster.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from .bets import Bets, HouseRules
from .ledger import Settlement
from .messages import InputError
from .rules import Side
from .shoe import Shoe, Stretch
from .system_bet import SystemBet
from .wagers import Wager, as_strategy, can_leave, hit_limit

_SIDES = tuple(Side)
_settle = lru_cache(maxsize=4_096)(Settlement)  # the same few bets come up again and again


class Bettor:
    """Holds a wager's `state`, and updates it after each hand. Call `sit_down` before anything else."""

    state: Any

    def __init__(self, wager: Wager, rules: HouseRules) -> None:
        self.settled: list[Settlement] = []  # by the last `follow`
        self.has_left = False
        self._strategy = strategy = as_strategy(wager)
        self._leaves = getattr(strategy, "leaves", None) if can_leave(wager) else None
        self._rules = rules
        self._is_built_in = type(wager) is SystemBet
        self._after_shuffle = getattr(strategy, "after_shuffle", None)
        # A built-in system wants only the count, which even a recorded shoe can give without its cards.
        self._counts_cards = type(wager) is SystemBet and wager.counts_cards
        self._after_cards = None if self._is_built_in else getattr(strategy, "after_cards", None)
        self._next_bets: Bets | None = None
        self._in_mid_shoe = False

    def sit_down(self, shoe: Shoe, dealt: int) -> None:
        """Restarts the wager, and shows it the cards of the `dealt` hands that have gone from this shoe."""
        self.move_to(self._strategy.start())
        self._see_a_shuffle()
        if dealt < len(shoe.winners):
            for index in range(dealt):
                self._see_the_cards(shoe, index)
        self.has_left = False
        self._see_if_it_leaves()

    def move_to(self, state: Any) -> None:
        self.state = state
        self._next_bets = None

    @property
    def next_bets(self) -> Bets:
        """The bets for the next hand.

        The strategy is asked once, and as late as possible, since it may fail.
        """
        if self._next_bets is None:
            bets = Bets() if self.has_left else self._strategy.bets(self.state)
            if not isinstance(bets, Bets):
                raise InputError(f"A strategy's bets() must return Bets, not {type(bets).__name__}.")
            self._next_bets = bets
        return self._next_bets

    def follow(self, hands: Stretch) -> Iterator[Settlement]:
        """Yields the settlement of each hand.

        It is lazy, so a seat that stops early plays no further hands.
        """
        shoe, first, winners = hands
        self.settled = []
        if first == 0 and self._in_mid_shoe:  # the last shoe was given up before its end
            self._see_a_shuffle()
            self._see_if_it_leaves()
        last_of_the_shoe = len(shoe.winners) - 1
        for index, number in enumerate(winners, first):
            if self.has_left:
                return
            winner = _SIDES[number]
            bets = self.next_bets
            if not self._is_built_in:  # a system keeps within its own rules, which are the table's
                bets.check(self._rules)
            self.move_to(self._strategy.after(self.state, winner))
            settlement = _settle(bets, winner, hit_limit(self.state))
            self._see_the_cards(shoe, index)
            if self._leaves:
                self._see_if_it_leaves()
            if index == last_of_the_shoe:
                self._see_a_shuffle()
                self._see_if_it_leaves()
            self.settled.append(settlement)
            yield settlement

    def _see_the_cards(self, shoe: Shoe, index: int) -> None:
        self._in_mid_shoe = True
        if self._counts_cards:
            self.move_to(self.state.at_count(shoe.counts[index + 1]))
        elif self._after_cards:
            self.move_to(self._after_cards(self.state, shoe.hand(index)))

    def _see_a_shuffle(self) -> None:
        self._in_mid_shoe = False
        if self._after_shuffle:
            self.move_to(self._after_shuffle(self.state))

    def _see_if_it_leaves(self) -> None:
        if self._leaves and not self.has_left:
            self.has_left = bool(self._leaves(self.state))
