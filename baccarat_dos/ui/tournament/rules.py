"""The tournament's rules: two to four seats, $500 each and ten hands. Whoever then has most money wins."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...core import Bets, Side, Table
from ...core.seat import Seat
from ..challenge.rules import BANKROLL, Bet, Contestant
from .computers import InView, Opponent

HANDS = 10
MOST_SEATS = 4


class Who(NamedTuple):
    """Someone who takes a seat."""

    name: str
    is_person: bool


class Entrant(Contestant):
    def __init__(self, seat: Seat, who: Who) -> None:
        super().__init__(seat)
        self.name = who.name
        self.is_person = who.is_person

    def money_after(self, hands: int) -> int:
        return BANKROLL + sum(self.results[:hands])


class Tournament:
    """Takes each seat's bet in turn. Once nobody has a `turn`, the table may deal.

    The table's own seat, whose hands are logged, is the first.
    """

    def __init__(self, table: Table, seed: int, line_up: Sequence[Who]) -> None:
        self.table = table
        self.seed = seed
        seats = [table.seat, *(table.add_seat() for _ in line_up[1:])]
        self.entrants = [Entrant(seat, who) for seat, who in zip(seats, line_up, strict=True)]
        self._last_to_bet: Entrant | None = None

    @property
    def hands_played(self) -> int:
        return self.table.seat.ledger.hands

    @property
    def still_in(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not entrant.broke]

    @property
    def finished(self) -> bool:
        people = [entrant for entrant in self.entrants if entrant.is_person]
        every_person_is_out = bool(people) and all(person.broke for person in people)
        return self.hands_played == HANDS or len(self.still_in) < 2 or every_person_is_out

    @property
    def is_last_hand(self) -> bool:
        return self.hands_played == HANDS - 1 and not self.finished

    @property
    def order(self) -> list[Entrant]:
        """Who bets on this hand, first to last. It starts a seat later each hand, and last by the money."""
        first = self.hands_played % len(self.entrants)
        from_the_marker = self.entrants[first:] + self.entrants[:first]
        order = [entrant for entrant in from_the_marker if not entrant.broke]
        if self.is_last_hand:
            order.sort(key=lambda entrant: -entrant.money)
        return order

    @property
    def turn(self) -> Entrant | None:
        if self.finished:
            return None
        return next((entrant for entrant in self.order if not self.has_bet(entrant)), None)

    def has_bet(self, entrant: Entrant) -> bool:
        """Whether it has a bet on the hand that is not yet settled."""
        return len(entrant.bets) > self.hands_played

    def place_bet(self, wanted: Bet | None = None) -> None:
        """Puts down the bet of the seat whose turn it is: that one, or else the one that it has chosen."""
        entrant = self.turn
        assert entrant
        if wanted:
            entrant.side, entrant.wanted = wanted
        entrant.bets.append(entrant.next_bet)
        self._last_to_bet = entrant
        self.table.dealer.take_bet(entrant.seat, entrant.next_bet.as_bets())
        for other in self.entrants:
            if other.broke:  # or its last bet would stand
                self.table.dealer.take_bet(other.seat, Bets())

    @property
    def may_take_back(self) -> Entrant | None:
        """The person who has just bet, until someone else bets or the cards come."""
        entrant = self._last_to_bet
        if entrant and entrant.is_person and self.has_bet(entrant) and self.turn:
            return entrant
        return None

    def take_back(self) -> Bet:
        """Makes it that person's turn again, and returns the bet that they had made."""
        entrant = self.may_take_back
        assert entrant
        self._last_to_bet = None
        return entrant.bets.pop()

    def seen_by(self, entrant: Entrant) -> InView:
        others = [other for other in self.still_in if other is not entrant]
        opponents = [Opponent(other.money, other.bets[-1] if other.bets else None) for other in others]
        return InView(entrant.money, opponents, HANDS - self.hands_played, self.table.winners_in_shoe)

    def leaders_after(self, hands: int) -> list[Entrant]:
        most = max(entrant.money_after(hands) for entrant in self.entrants)
        return [entrant for entrant in self.entrants if entrant.money_after(hands) == most]

    @property
    def leaders(self) -> list[Entrant]:
        """Those who have most money. At the end, they share the win."""
        return self.leaders_after(self.hands_played)

    def place_of(self, entrant: Entrant) -> int:
        """From 1. Level seats have the same."""
        return 1 + sum(other.money > entrant.money for other in self.entrants)

    def snapshot(self) -> dict[str, Any]:
        """Its seed and its bets, from which it can be played again."""
        seats = [{"bets": each.bets, "next_bet": Bet(each.side, each.wanted)} for each in self.entrants]
        return {"seed": self.seed, "seats": seats}

    def restore(self, snapshot: dict[str, Any]) -> None:
        """Plays a snapshot's bets again, and any hand on which all had bet. It is for a new tournament."""
        kept = dict(zip(self.entrants, snapshot["seats"], strict=True))
        while (entrant := self.turn) and len(entrant.bets) < len(kept[entrant]["bets"]):
            side, stake = kept[entrant]["bets"][len(entrant.bets)]
            self.place_bet(Bet(Side(side), stake))
            if not self.turn:
                self.table.play()
        for entrant, seat in kept.items():
            side, entrant.wanted = seat["next_bet"]
            entrant.side = Side(side)
