"""The dealer holds the shoe and deals each hand once. Every seat bets on the same hands."""

from collections.abc import Iterator
from typing import Any

from .seat import Seat
from .shoe import Shoe, Stretch
from .wagers import Wager


class Dealer:
    """Deals from each of `shoes` in turn. `dealt` is the number of hands dealt from the current shoe."""

    def __init__(self, shoes: Iterator[Shoe], seats: list[Seat]) -> None:
        self.seats = seats
        self.shoe = Shoe(b"")  # empty, so that a shuffle is due
        self.shoe_number = 0
        self.dealt = 0
        self._shoes = shoes

    def shuffle(self) -> None:
        """Takes the next shoe."""
        self.shoe = next(self._shoes)
        self.shoe_number += 1
        self.dealt = 0

    @property
    def is_shuffle_due(self) -> bool:
        return self.dealt == len(self.shoe.winners)

    def shuffle_if_due(self) -> bool:
        """Takes the next shoe if this one is finished, and returns whether it did."""
        is_due = self.is_shuffle_due
        if is_due:
            self.shuffle()
        return is_due

    def take_bet(self, seat: Seat, wager: Wager) -> None:
        """Sets a seat's wager, which applies to every hand until it is changed."""
        seat.place(wager, self.shoe, self.dealt)

    def start_a_sitting(self) -> None:
        """Starts a new visit to the table: resets every seat's totals, and restarts its wager."""
        self.shuffle_if_due()
        for seat in self.seats:
            seat.start_afresh(self.shoe, self.dealt)

    def deal(self, most: int) -> Stretch:
        """Deals up to `most` hands, stopping at the end of the shoe, and has every seat settle them.

        If one seat's strategy raises an error, the other seats play first, and then it is raised again.
        """
        self.shuffle_if_due()
        hands = self.shoe.stretch(self.dealt, most)
        for seat in self.seats:
            seat.play(hands)
        for seat in self.seats:
            if seat.error is not None:
                self.dealt += self._hands_that_were_bet_on()
                raise seat.error
        self.dealt += len(hands.winners)
        return hands

    def _hands_that_were_bet_on(self) -> int:
        """After an error, returns how many hands any seat played. The others stay in the shoe."""
        return max(len(seat.just_played) for seat in self.seats)

    def deal_across_shoes(self, hands: int) -> None:
        """Deals exactly that many hands, with as many shuffles as it takes."""
        while hands:
            hands -= len(self.deal(hands).winners)

    def snapshot(self) -> dict[str, Any]:
        return {
            "shoe": self.shoe.snapshot(),
            "shoe_number": self.shoe_number,
            "dealt": self.dealt,
            "seats": [seat.snapshot() for seat in self.seats],
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        self.shoe = Shoe.restored(snapshot["shoe"])
        self.shoe_number = snapshot["shoe_number"]
        self.dealt = snapshot["dealt"]
        for seat, kept in zip(self.seats, snapshot["seats"], strict=True):
            seat.restore(kept, self.shoe, self.dealt)
