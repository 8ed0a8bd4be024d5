"""The rules that every contest has: $500 a seat, one bet each on every hand, and a set number of hands."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from ...core import Bets, InputError, Side, Table
from ...core.money import DOLLAR, short_dollars
from ...core.seat import Seat

BANKROLL = 500 * DOLLAR
CHIPS = tuple(dollars * DOLLAR for dollars in (5, 25, 50, 100, 200))
MOST_INITIALS = 3


class Bet(NamedTuple):
    side: Side
    stake: int

    def __str__(self) -> str:
        return f"{short_dollars(self.stake)} on {self.side.label}"

    def as_bets(self) -> Bets:
        return Bets().with_bet(self.side, self.stake)


FIRST_BET = Bet(Side.BANKER, CHIPS[1])


class Who(NamedTuple):
    """Someone who takes a seat."""

    name: str
    is_person: bool


class Contestant:
    """Someone in a seat, with $500 and one bet a hand."""

    def __init__(self, seat: Seat, who: Who) -> None:
        seat.keep_results()
        self.seat = seat
        self.name = who.name
        self.is_person = who.is_person
        self.side = FIRST_BET.side
        self.wanted = FIRST_BET.stake  # the stake that was asked for, which a limit or the money may cut
        self.bets: list[Bet] = []  # a hand's is here from the moment that it is placed

    @property
    def results(self) -> tuple[int, ...]:
        """What each hand so far has won or lost."""
        return tuple(self.seat.results)

    @property
    def money(self) -> int:
        return BANKROLL + self.seat.ledger.profit

    def money_after(self, hands: int) -> int:
        return BANKROLL + sum(self.results[:hands])

    @property
    def stake(self) -> int:
        """What the next bet will really be."""
        whole_dollars = self.money // DOLLAR * DOLLAR
        return min(self.wanted, self.seat.rules.limit(self.side), whole_dollars)

    @property
    def next_bet(self) -> Bet:
        return Bet(self.side, self.stake)

    @property
    def broke(self) -> bool:
        return self.money < self.seat.rules.minimum

    def snapshot(self) -> dict[str, Any]:
        return {"bets": self.bets, "next_bet": Bet(self.side, self.wanted)}


class Contest(ABC):
    """Takes each contestant's bet in turn. Once nobody has a `turn`, the table may deal.

    The table is dealt from `seed`. Its own seat, whose hands are logged, is the first.
    """

    def __init__(self, table: Table, seed: int, line_up: Sequence[Who], hands: int) -> None:
        self.table = table
        self.seed = seed
        seats = [table.seat, *(table.add_seat() for _ in line_up[1:])]
        self.contestants = [Contestant(seat, who) for seat, who in zip(seats, line_up, strict=True)]
        self._hands = hands

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @property
    def order(self) -> list[Contestant]:
        """Who bets on this hand, first to last."""
        return self.contestants

    @property
    def hands_played(self) -> int:
        return self.table.seat.ledger.hands

    @property
    def hands_begun(self) -> int:
        """How many hands have been dealt, or are being dealt."""
        is_being_dealt = not (self.turn or self.finished)
        return self.hands_played + is_being_dealt

    @property
    def hands_left(self) -> int:
        return self._hands - self.hands_played

    @property
    def is_last_hand(self) -> bool:
        return self.hands_left == 1 and not self.finished

    @property
    def turn(self) -> Contestant | None:
        if self.finished:
            return None
        return next((each for each in self.order if not self.has_bet(each)), None)

    def has_bet(self, contestant: Contestant) -> bool:
        """Whether it has a bet on the hand that is not yet settled."""
        return len(contestant.bets) > self.hands_played

    def place_bet(self, wanted: Bet | None = None) -> None:
        """Puts down the bet of the seat whose turn it is: that one, or else the one that it has chosen."""
        contestant = self.turn
        assert contestant
        if wanted:
            contestant.side, contestant.wanted = wanted
        contestant.bets.append(contestant.next_bet)
        self.table.dealer.take_bet(contestant.seat, contestant.next_bet.as_bets())
        for other in self.contestants:
            if other.broke:  # or its last bet would stand
                self.table.dealer.take_bet(other.seat, Bets())

    def replay(self, *bets_of_each: Sequence[Bet]) -> None:
        """Makes each contestant's bets again in turn, and plays every hand on which all had bet."""
        to_make = dict(zip(self.contestants, map(deque, bets_of_each), strict=True))
        while (contestant := self.turn) and to_make[contestant]:
            contestant.side, contestant.wanted = to_make[contestant][0]
            if contestant.stake != contestant.wanted:
                break
            self.place_bet(to_make[contestant].popleft())
            if not self.turn:
                self.table.play()
        if any(to_make.values()):
            raise InputError(f"its bet on hand {self.hands_played + 1} could not have been made.")

    def _restore_the_contestants(self, snapshots: Sequence[dict[str, Any]]) -> None:
        """Plays their bets again. It is for a new contest with the same seed and seats."""
        bets_of_each = []
        for snapshot in snapshots:
            bets_of_each.append([Bet(Side(side), stake) for side, stake in snapshot["bets"]])
        self.replay(*bets_of_each)
        for contestant, snapshot in zip(self.contestants, snapshots, strict=True):
            side, contestant.wanted = snapshot["next_bet"]
            contestant.side = Side(side)
