"""The challenge's rules: $500, twenty hands and one bet, at a 1986 table."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...core import Bets, InputError, Side, Table
from ...core.money import DOLLAR, short_dollars
from ...core.seat import Seat

BANKROLL = 500 * DOLLAR
HANDS = 20
CHIPS = tuple(dollars * DOLLAR for dollars in (5, 25, 50, 100, 200))


class Bet(NamedTuple):
    side: Side
    stake: int

    def __str__(self) -> str:
        return f"{short_dollars(self.stake)} on {self.side.label}"

    def as_bets(self) -> Bets:
        return Bets().with_bet(self.side, self.stake)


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


class Contestant:
    """Someone in a seat, with $500 and one bet a hand."""

    def __init__(self, seat: Seat) -> None:
        seat.keep_results()
        self.seat = seat
        self.side = FIRST_BET.side
        self.wanted = FIRST_BET.stake  # the stake that was asked for, which a limit or the money may cut
        self.bets: list[Bet] = []  # a hand's is here from the moment that it cannot be changed

    @property
    def results(self) -> tuple[int, ...]:
        """What each hand so far has won or lost."""
        return tuple(self.seat.results)

    @property
    def money(self) -> int:
        return BANKROLL + self.seat.ledger.profit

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


class Challenge(Contestant):
    """One contestant, alone at a table that is dealt from `seed`. The score is the `money` left."""

    def __init__(self, table: Table, seed: int, rival: Rival | None = None, *, stacked: bool = False) -> None:
        super().__init__(table.seat)
        self.table = table
        self.seed = seed
        self.rival = rival
        self.stacked = stacked
        self.played_before = False  # whether these cards have been finished on this device
        self.is_recalled = False  # whether it is that earlier game, which is only shown again

    @property
    def practice(self) -> bool:
        """Whether its cards could be known beforehand, so that its score does not count."""
        return self.stacked or self.played_before or self.rival is not None

    @property
    def opponent(self) -> Rival | None:
        """The rival, if their play is known."""
        return self.rival if self.rival and self.rival.results else None

    @property
    def hands_left(self) -> int:
        return HANDS - self.seat.ledger.hands

    @property
    def finished(self) -> bool:
        return not self.hands_left or self.broke

    def place_bet(self) -> None:
        self.table.place(self.next_bet.as_bets())
        self.bets.append(self.next_bet)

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
            "played_before": self.played_before,
            "is_recalled": self.is_recalled,
            "in_mid_hand": len(self.bets) > len(self.results),
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        """Plays a snapshot's bets again. It is for a new challenge with the same seed and rival."""
        self.replay(Bet(Side(side), stake) for side, stake in snapshot["bets"])
        side, self.wanted = snapshot["next_bet"]
        self.side = Side(side)
        self.played_before = snapshot["played_before"]
        self.is_recalled = snapshot["is_recalled"]
