"""The tournament's rules: two to four seats, $500 each and ten hands. Whoever then has most money wins."""

from collections.abc import Sequence
from typing import Any

from ....core import Table
from ..rules import Bet, Contest, Contestant, Who
from .computers import COMPUTERS, YOU, InView, Opponent

HANDS = 10
MOST_SEATS = 4


class Tournament(Contest):
    def __init__(self, table: Table, seed: int, line_up: Sequence[Who]) -> None:
        super().__init__(table, seed, line_up, HANDS)
        self._last_to_bet: Contestant | None = None
        self._seen_when_betting: dict[Contestant, InView] = {}

    @property
    def still_in(self) -> list[Contestant]:
        return [contestant for contestant in self.contestants if not contestant.broke]

    @property
    def finished(self) -> bool:
        people = [contestant for contestant in self.contestants if contestant.is_person]
        every_person_is_out = bool(people) and all(person.broke for person in people)
        return not self.hands_left or len(self.still_in) < 2 or every_person_is_out

    @property
    def order(self) -> list[Contestant]:
        """Who bets on this hand, first to last. It starts a seat later each hand, and last by the money."""
        first = self.hands_played % len(self.contestants)
        from_the_marker = self.contestants[first:] + self.contestants[:first]
        order = [contestant for contestant in from_the_marker if not contestant.broke]
        if self.is_last_hand:
            order.sort(key=lambda contestant: -contestant.money)
        return order

    def place_bet(self, wanted: Bet | None = None) -> None:
        contestant = self._last_to_bet = self.turn
        assert contestant
        self._seen_when_betting[contestant] = self.seen_by(contestant)
        super().place_bet(wanted)

    def tactic_of(self, contestant: Contestant) -> str:
        """Why a computer made its bet on this hand, such as "copies ANN", if there is anything to say."""
        if contestant.is_person or not self.has_bet(contestant):
            return ""
        return COMPUTERS[contestant.name](self._seen_when_betting[contestant]).tactic

    @property
    def may_take_back(self) -> Contestant | None:
        """The person who has just bet, until someone else bets or the cards come."""
        contestant = self._last_to_bet
        if contestant and contestant.is_person and self.has_bet(contestant) and self.turn:
            return contestant
        return None

    def take_back(self) -> Bet:
        """Makes it that person's turn again, and returns the bet that they had made."""
        contestant = self.may_take_back
        assert contestant
        self._last_to_bet = None
        return contestant.bets.pop()

    def seen_by(self, contestant: Contestant) -> InView:
        others = [other for other in self.still_in if other is not contestant]
        opponents = [self._as_an_opponent(other) for other in others]
        return InView(contestant.money, opponents, self.table.winners_in_shoe)

    def _as_an_opponent(self, contestant: Contestant) -> Opponent:
        people = [each for each in self.contestants if each.is_person]
        name = YOU if people == [contestant] else contestant.name
        latest_bet = contestant.bets[-1] if contestant.bets else None
        return Opponent(name, contestant.money, latest_bet, self.has_bet(contestant))

    def leaders_after(self, hands: int) -> list[Contestant]:
        most = max(contestant.money_after(hands) for contestant in self.contestants)
        return [contestant for contestant in self.contestants if contestant.money_after(hands) == most]

    @property
    def leaders(self) -> list[Contestant]:
        """Those who have most money. At the end, they share the win."""
        return self.leaders_after(self.hands_played)

    def place_of(self, contestant: Contestant) -> int:
        """From 1. Level seats have the same."""
        return 1 + sum(other.money > contestant.money for other in self.contestants)

    def snapshot(self) -> dict[str, Any]:
        """Its seed and its bets, from which it can be played again."""
        return {"seed": self.seed, "seats": [each.snapshot() for each in self.contestants]}

    def restore(self, snapshot: dict[str, Any]) -> None:
        self._restore_the_contestants(snapshot["seats"])
