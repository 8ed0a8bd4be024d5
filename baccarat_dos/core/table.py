"""The table: the one engine behind a single hand, Auto Play, the systems and `simulate`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from .betting.bets import Bets
from .betting.house import RULES_OF_1986, HouseRules
from .betting.ledger import Ledger, Totals
from .betting.settlement import Settlement, Wager, bettor_for
from .dealing.cards import Card
from .dealing.rules import Hand, Side
from .dealing.shoe import shuffled_shoes, stacked_shoe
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
    ) -> None:
        self.rules = rules
        self._shoes = shuffled_shoes(random)
        self._shoe = stacked_shoe(stacked) if stacked else next(self._shoes)
        self._marked = bytearray()  # a flag for each hand dealt from this shoe
        self._wager: Wager = Bets()
        self.bettor = bettor_for(self._wager, rules)
        self._on_hands = on_hands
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
        while hands:
            self.shuffle_if_due()
            first = len(self._marked)
            winners = self._shoe.winners[first : first + hands]
            settlements = self.bettor.follow(winners)
            self.ledger.enter(winners, settlements)
            self._marked += bytes([marked]) * len(winners)
            hands -= len(winners)
            if self._on_hands:
                self._on_hands(self._records(settlements))
        (self.last,) = self._records(settlements[-1:])
        return self.last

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

    def _records(self, latest: list[Settlement]) -> list[HandRecord]:
        """The records of the hands that were settled last, all from the present shoe."""
        earlier_shoes = self.ledger.hands - self.hands_in_shoe
        profit = self.ledger.profit - sum(settlement.result for settlement in latest)
        records = []
        for index, settlement in enumerate(latest, self.hands_in_shoe - len(latest)):
            profit += settlement.result
            records.append(
                HandRecord(
                    earlier_shoes + index + 1,
                    self.shoe_number,
                    self._shoe.hand(index),
                    settlement.winner,
                    settlement.bets,
                    settlement.commission,
                    settlement.result,
                    profit,
                )
            )
        return records
