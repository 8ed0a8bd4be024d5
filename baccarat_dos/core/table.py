"""The table: the one engine behind a single hand, Auto Play, the systems and `simulate`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from .betting.bets import Bets
from .betting.house import RULES_OF_1986, HouseRules
from .betting.ledger import Ledger, Totals
from .betting.settlement import Settlement, Wager, bettor_for
from .betting.stops import NO_STOPS, Stops
from .dealing.cards import Card
from .dealing.rules import Hand, Side
from .dealing.shoe import Shoe, shuffled_shoes, stacked_shoe
from .errors import InputError
from .scorecard import Mark, score_card

HANDS_AT_A_TIME = 2_000  # a flat-out step: short enough that Esc is seen at once, even with a log


@dataclass(frozen=True, slots=True)
class HandRecord:
    """A finished hand. `result` is its net after commission, and `profit` the running total."""

    number: int
    shoe: int
    hand: Hand
    winner: Side
    bets: Bets
    commission: int
    result: int
    profit: int


class Batch(NamedTuple):
    """Hands that were settled together, all from one shoe. It is far cheaper than their records."""

    shoe: Shoe
    shoe_number: int
    first_in_shoe: int
    first_number: int
    opening_profit: int
    settlements: list[Settlement]

    def records(self) -> list[HandRecord]:
        profit, records = self.opening_profit, []
        for offset, settlement in enumerate(self.settlements):
            profit += settlement.result
            records.append(
                HandRecord(
                    self.first_number + offset,
                    self.shoe_number,
                    self.shoe.hand(self.first_in_shoe + offset),
                    settlement.winner,
                    settlement.bets,
                    settlement.commission,
                    settlement.result,
                    profit,
                )
            )
        return records


class Table:
    """Deals from shoes shuffled by `random`, after the `stacked` cards if there are any.

    `on_hands` is given every finished hand, in order, some at a time.
    Public: `place`, `play`, `rules`, `wager`, `next_bets` and `totals`. The rest serves the screen.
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
        self.rules = rules
        self._shoes = shoes or shuffled_shoes(random)
        self._shoe = stacked_shoe(stacked) if stacked else next(self._shoes)
        self._marked = bytearray()  # a flag for each hand dealt from this shoe
        self._wager: Wager = Bets()
        self.bettor = bettor_for(self._wager, rules)
        self._on_hands = on_hands
        self._on_batch = on_batch
        self.shoe_number = 1
        self.ledger = Ledger()
        self.last: HandRecord | None = None

    @property
    def wager(self) -> Wager:
        return self._wager

    @property
    def next_bets(self) -> Bets:
        return self.bettor.next_bets

    @property
    def totals(self) -> Totals:
        return self.ledger.totals()

    def place(self, wager: Wager) -> None:
        """The wager stands until it is changed. A change starts its series afresh."""
        if wager != self.wager:
            self.bettor = bettor_for(wager, self.rules)
            self._wager = wager

    def play(self, hands: int = 1, *, marked: bool = True) -> HandRecord:
        """Deals and settles `hands` hands, and returns the last. `marked` puts them on the score card."""
        self.require_bet()
        if hands < 1:
            raise InputError(f"The number of hands must be 1 or more, not {hands}.")
        (self.last,) = self._batch(self.deal(hands, marked=marked)[-1:]).records()
        return self.last

    def deal(self, hands: int, stops: Stops = NO_STOPS, *, marked: bool = True) -> list[Settlement]:
        """Returns the last shoe's share of them. After a stop, the table is done with."""
        settlements = []
        while hands and not self.ledger.tally.stopped:
            self.shuffle_if_due()
            first = len(self._marked)
            winners = self._shoe.winners[first : first + hands]
            settlements = self.bettor.follow(winners)
            del settlements[self.ledger.enter(winners, settlements, stops) :]
            self._marked += bytes([marked]) * len(settlements)
            hands -= len(settlements)
            if self._on_hands:
                self._on_hands(self._batch(settlements).records())
            if self._on_batch:
                self._on_batch(self._batch(settlements))
        return settlements

    def require_bet(self) -> None:
        if self.wager == Bets():
            raise InputError("There is no bet on the table.")

    @property
    def hands_in_shoe(self) -> int:
        return len(self._marked)

    @property
    def cards_left(self) -> int:
        return self._shoe.cards_left(self.hands_in_shoe)

    def score_card(self) -> list[Mark | None]:
        return score_card(self._shoe.winners, self._marked)

    def shuffle_if_due(self) -> bool:
        if len(self._marked) < len(self._shoe.winners):
            return False
        self._shoe = next(self._shoes)
        self._marked.clear()
        self.shoe_number += 1
        return True

    def peek(self) -> Hand:
        """The next hand's cards, to be shown before `play` settles it."""
        self.shuffle_if_due()
        return self._shoe.hand(self.hands_in_shoe)

    def _batch(self, latest: list[Settlement]) -> Batch:
        opening_profit = self.ledger.profit - sum([settlement.result for settlement in latest])
        first_in_shoe, first_number = self.hands_in_shoe - len(latest), self.ledger.hands - len(latest) + 1
        return Batch(self._shoe, self.shoe_number, first_in_shoe, first_number, opening_profit, latest)
