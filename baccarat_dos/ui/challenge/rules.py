"""The challenge's rules: $500, twenty hands and one bet, at a 1986 table."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...core import Bets, InputError, Side, Table
from ...core.money import DOLLAR

BANKROLL = 500 * DOLLAR
HANDS = 20
CHIPS = tuple(dollars * DOLLAR for dollars in (5, 25, 50, 100, 200))


class Bet(NamedTuple):
    side: Side
    stake: int


FIRST_BET = Bet(Side.BANKER, CHIPS[1])


class Rival(NamedTuple):
    """Someone who played the cards of `seed`, and the result of each of their hands. An old link has none."""

    seed: int
    initials: str = ""
    results: tuple[int, ...] = ()

    @property
    def name(self) -> str:
        return self.initials or "Rival"

    def money_after(self, hands: int) -> int:
        return BANKROLL + sum(self.results[:hands])

    @staticmethod
    def restored(snapshot: dict[str, Any]) -> "Rival":
        return Rival(snapshot["seed"], snapshot["initials"], tuple(snapshot["results"]))


class Challenge:
    """A table dealt from `seed`, and the one bet on it. The score is the `money` left."""

    def __init__(self, table: Table, seed: int, rival: Rival | None = None, *, stacked: bool = False) -> None:
        table.seat.keep_results()
        self.table = table
        self.seed = seed
        self.rival = rival
        self.stacked = stacked
        self.side = FIRST_BET.side
        self.wanted = FIRST_BET.stake  # the stake that was asked for, which a limit or the money may cut
        self.bets: list[Bet] = []  # a hand's is here from the moment that its first card is dealt

    @property
    def practice(self) -> bool:
        """Whether its cards could be known beforehand, so that its score does not count."""
        return self.stacked or self.rival is not None

    @property
    def opponent(self) -> Rival | None:
        """The rival, if their play is known."""
        return self.rival if self.rival and self.rival.results else None

    @property
    def results(self) -> tuple[int, ...]:
        """What each hand so far has won or lost."""
        return tuple(self.table.seat.results)

    @property
    def money(self) -> int:
        return BANKROLL + self.table.seat.ledger.profit

    @property
    def hands_left(self) -> int:
        return HANDS - self.table.seat.ledger.hands

    @property
    def stake(self) -> int:
        """What the next bet will really be."""
        whole_dollars = self.money // DOLLAR * DOLLAR
        return min(self.wanted, self.table.rules.limit(self.side), whole_dollars)

    @property
    def broke(self) -> bool:
        return self.money < self.table.rules.minimum

    @property
    def finished(self) -> bool:
        return not self.hands_left or self.broke

    def place_bet(self) -> None:
        self.table.place(Bets().with_bet(self.side, self.stake))
        self.bets.append(Bet(self.side, self.stake))

    def replay(self, bets: Iterable[Bet]) -> None:
        """Makes each of those bets and plays its hand."""
        for bet in bets:
            self.side = bet.side
            self.wanted = bet.stake
            if self.finished or self.stake != self.wanted:
                raise InputError(f"its bet on hand {len(self.bets) + 1} could not have been made.")
            self.place_bet()
            self.table.play()

    def snapshot(self) -> dict[str, Any]:
        """Its seed and its bets, from which it can be played again."""
        return {
            "seed": self.seed,
            "rival": self.rival._asdict() if self.rival else None,
            "bets": self.bets,
            "next_bet": Bet(self.side, self.wanted),
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        """Plays a snapshot's bets again. It is for a new challenge with the same seed and rival."""
        self.replay(Bet(Side(side), stake) for side, stake in snapshot["bets"])
        side, self.wanted = snapshot["next_bet"]
        self.side = Side(side)
