"""The 1986 table: one player, a dealer, the score card, and a record of each hand."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from .bets import RULES_OF_1986, Bets, HouseRules
from .cards import Card
from .dealer import Dealer
from .history import History
from .ledger import Settlement, Totals
from .messages import InputError
from .rules import Hand, Side
from .seat import Seat
from .shoe import Shoe, shuffled_shoes, stacked_shoe
from .wagers import Wager, snapshot_of

MOST_HANDS = 99_999_999  # in one run
HANDS_AT_A_TIME = 2_000  # hands per step at full speed: few enough that Esc responds at once


@dataclass(frozen=True, slots=True)
class HandRecord:
    """A finished hand.

    `result` is its net win or loss after commission, and `profit` is the running total.
    """

    number: int
    shoe: int
    hand: Hand
    winner: Side
    bets: Bets
    commission: int
    result: int
    profit: int


class Batch(NamedTuple):
    """Consecutive hands of one shoe that were settled together.

    Logs take these, because building a HandRecord for every hand is slow.
    """

    shoe: Shoe
    shoe_number: int
    first_in_shoe: int  # counted from 0
    first_number: int  # counted from 1, over the whole game
    settlements: list[Settlement]
    profits: list[int]  # the running total after each
    rules: HouseRules

    def record(self, offset: int) -> HandRecord:
        """Builds the record of one hand in the batch, counting from 0."""
        settlement = self.settlements[offset]
        return HandRecord(
            number=self.first_number + offset,
            shoe=self.shoe_number,
            hand=self.shoe.hand(self.first_in_shoe + offset),
            winner=settlement.winner,
            bets=settlement.bets_under(self.rules),
            commission=settlement.commission,
            result=settlement.result,
            profit=self.profits[offset],
        )


class Mark(NamedTuple):
    """A row of the score card: who won, and how many times that side has won in this shoe."""

    winner: Side
    wins_in_shoe: int


class Table:
    """A game of baccarat for one player: `place` a wager, then `play` hands.

    It deals the `stacked` cards first, if there are any, and then shoes shuffled by `random`. `on_hands` is
    called with lists of finished hands, in order.

    The public members are `place`, `play`, `rules`, `wager`, `next_bets` and `totals`.
    """

    def __init__(
        self,
        random: Random,
        stacked: Sequence[Card] = (),
        on_hands: Callable[[list[HandRecord]], object] | None = None,
        *,
        rules: HouseRules = RULES_OF_1986,
        on_batch: Callable[[Batch], object] | None = None,
        shoes: Iterator[Shoe] | None = None,
    ) -> None:
        shoes = shoes or shuffled_shoes(random)
        if stacked:
            shoes = chain([stacked_shoe(stacked)], shoes)
        self.rules = rules
        self.seat = Seat(rules)
        self.dealer = Dealer(shoes, [self.seat])
        self.dealer.shuffle()
        self.history = History()
        self._random = random
        self._on_hands = on_hands
        self._on_batch = on_batch
        self._marked: list[bool] = []  # for each hand dealt from this shoe, whether it is on the score card
        self._last_batch: Batch | None = None

    @property
    def wager(self) -> Wager:
        return self.seat.wager

    @property
    def next_bets(self) -> Bets:
        return self.seat.next_bets

    @property
    def totals(self) -> Totals:
        return self.history.totals(self.seat.ledger)

    def place(self, wager: Wager) -> None:
        """Sets the bets or the strategy to play, until the next call.

        A different wager starts from its first bet. The same wager carries on, unless it failed or left the
        table.
        """
        if wager != self.wager or self.seat.error is not None or self.seat.has_left:
            self.dealer.take_bet(self.seat, wager)

    def add_seat(self) -> Seat:
        """Adds another player. The history and the hand records still cover only the first."""
        seat = Seat(self.rules)
        self.dealer.seats.append(seat)
        return seat

    def require_bet(self) -> None:
        """Raises InputError if the only player has no bet."""
        if self.wager == Bets() and len(self.dealer.seats) == 1:
            raise InputError("There is no bet on the table.")

    def play(self, hands: int = 1, *, marked: bool = True) -> HandRecord:
        """Deals and settles that many hands, and returns the last. It stops early if the strategy leaves.

        If `marked` is false, the hands are left blank on the score card.
        """
        self.require_bet()
        if hands < 1:
            raise InputError(f"The number of hands must be 1 or more, not {hands}.")
        played_before = self.seat.ledger.hands
        while hands and not self.seat.has_left:
            hands -= self.play_within_shoe(hands, marked=marked)
        if self.seat.ledger.hands == played_before and self.seat.has_left:
            raise InputError("The strategy has left the table.")
        assert self._last_batch
        return _last_of(self._last_batch)

    def play_within_shoe(self, most: int, *, marked: bool = True) -> int:
        """Deals and settles up to `most` hands, but not past the shoe's end, and returns how many."""
        self.shuffle_if_due()
        first = self.dealer.dealt
        try:
            self.dealer.deal(most)
            if self.seat.has_left:  # so the rest stay in the shoe
                self.dealer.dealt = first + len(self.seat.just_played)
        finally:  # the hands before a strategy's bad bet count too
            self._marked += [marked] * (self.dealer.dealt - first)
            self._record(first, self.seat.just_played)
        return self.dealer.dealt - first

    def shuffle_if_due(self) -> bool:
        """Starts a new shoe and score card if this shoe is finished. Returns whether it did."""
        shuffled = self.dealer.shuffle_if_due()
        if shuffled:
            self._marked = []
        return shuffled

    def peek(self) -> Hand:
        """Returns the next hand without dealing it, so that it can be shown before `play` settles it."""
        self.shuffle_if_due()
        return self.dealer.shoe.hand(self.dealer.dealt)

    def score_card(self) -> list[Mark | None]:
        """Returns a row for each hand of this shoe.

        An unmarked hand has None, but its win is still counted.
        """
        wins = dict.fromkeys(Side, 0)
        rows: list[Mark | None] = []
        for winner, marked in zip(self.winners_in_shoe, self._marked, strict=True):
            wins[winner] += 1
            rows.append(Mark(winner, wins[winner]) if marked else None)
        return rows

    @property
    def last(self) -> HandRecord | None:
        """The hand that was settled last."""
        return _last_of(self._last_batch) if self._last_batch else None

    @property
    def shoe_number(self) -> int:
        return self.dealer.shoe_number

    @property
    def hands_in_shoe(self) -> int:
        """How many hands have been dealt since the last shuffle."""
        return self.dealer.dealt

    @property
    def winners_in_shoe(self) -> list[Side]:
        """The winner of each hand since the last shuffle."""
        sides = list(Side)
        return [sides[winner] for winner in self.dealer.shoe.winners[: self.dealer.dealt]]

    @property
    def cards_left(self) -> int:
        return self.dealer.shoe.cards_left(self.dealer.dealt)

    def snapshot(self) -> dict[str, Any]:
        """Returns the state of the game as plain data, for a saved game."""
        last = self.last if self.hands_in_shoe else None
        return {
            "random": self._random.getstate(),
            "dealer": self.dealer.snapshot(),
            "history": self.history.snapshot(),
            "marked": self._marked,
            "last_bets": snapshot_of(last.bets) if last else None,
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        """Restores the state from `snapshot()` of a table with the same rules."""
        version, words, gauss = snapshot["random"]
        self._random.setstate((version, tuple(words), gauss))
        self.dealer.restore(snapshot["dealer"])
        self.history = History.restored(snapshot["history"])
        self._marked = list(snapshot["marked"])
        self._last_batch = None
        if snapshot["last_bets"]:
            last = Settlement(Bets(**snapshot["last_bets"], rules=self.rules), self.winners_in_shoe[-1])
            self._last_batch = self._batch_of(self.dealer.dealt - 1, [last], [self.seat.ledger.profit])

    def _record(self, first: int, settlements: list[Settlement]) -> None:
        """Adds the hands that were just settled to the history, and passes them to the callbacks."""
        if not settlements:
            return
        winners = self.dealer.shoe.winners[first : first + len(settlements)]
        profits = self.history.add(winners, settlements, self.seat.ledger)
        batch = self._last_batch = self._batch_of(first, settlements, profits)
        if self._on_hands:
            self._on_hands([batch.record(offset) for offset in range(len(settlements))])
        if self._on_batch:
            self._on_batch(batch)

    def _batch_of(self, first: int, settlements: list[Settlement], profits: list[int]) -> Batch:
        first_number = self.seat.ledger.hands - len(settlements) + 1
        return Batch(
            self.dealer.shoe, self.shoe_number, first, first_number, settlements, profits, self.rules
        )


def _last_of(batch: Batch) -> HandRecord:
    return batch.record(len(batch.settlements) - 1)
