"""The challenge's rules: $500, twenty hands and one bet, at a 1986 table."""

from typing import Any, NamedTuple

from ....core import Table
from ..rules import BANKROLL, Contest, Who

HANDS = 20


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


class Challenge(Contest):
    """One `player`, alone at the table. The score is the money left."""

    def __init__(self, table: Table, seed: int, rival: Rival | None = None, *, stacked: bool = False) -> None:
        super().__init__(table, seed, [Who("You", is_person=True)], HANDS)
        self.player = self.contestants[0]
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
        """The rival, if their play is known and is not the player's own."""
        return self.rival if self.rival and self.rival.results and not self.is_against_itself else None

    @property
    def is_against_itself(self) -> bool:
        """Whether the link that was opened holds the same game that this device has played."""
        return self.is_recalled and self.rival is not None and self.rival.results == self.player.results

    @property
    def finished(self) -> bool:
        return not self.hands_left or self.player.broke

    def snapshot(self) -> dict[str, Any]:
        """Its seed and its bets, from which it can be played again."""
        return {
            "seed": self.seed,
            "rival": self.rival._asdict() if self.rival else None,
            **self.player.snapshot(),
            "played_before": self.played_before,
            "is_recalled": self.is_recalled,
            "in_mid_hand": self.has_bet(self.player),
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        """Plays a snapshot's bets again. It is for a new challenge with the same seed and rival."""
        self._restore_the_contestants([snapshot])
        self.played_before = snapshot["played_before"]
        self.is_recalled = snapshot["is_recalled"]
