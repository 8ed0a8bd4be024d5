"""A session's challenges: one at a time, from its table to its ending."""

from collections.abc import Callable

from ...core import Totals
from ...core.betting.house import RULES_OF_1986
from ...core.challenge import Challenge
from .. import keys
from ..cabinet import Cabinet
from ..commands import Command, Place
from ..scene import Room
from ..seeds import seed_for
from ..venue import Venue
from .challenge import ChallengeTable
from .ending import Ending


class Challenges:
    """One that is put away unfinished waits where it was."""

    def __init__(
        self, venue: Venue, cabinet: Cabinet, seed: int, quit_command: Callable[[Place], Command]
    ) -> None:
        self.room: Room | None = None
        self.table: ChallengeTable | None = None
        self._ending: Ending | None = None
        self._venue = venue
        self._cabinet = cabinet
        self._seed = seed
        self.quit_command = quit_command
        self._earlier: list[Totals] = []
        self._cards = 0  # the seed of the present one
        self._practice = False

    @property
    def totals(self) -> list[Totals]:
        return [*self._earlier, self.table.challenge.table.totals] if self.table else []

    @property
    def cards_to_share(self) -> int | None:
        """Only while an ending shows."""
        return self._cards if self._ending and self.room is self._ending else None

    def open(self) -> None:
        self._venue.scores.refresh()
        if not self.table or self._ending:
            self._earlier = self.totals
            shared = None if self._earlier else self._venue.shared_cards
            self._cards = seed_for("challenge", self._seed, len(self._earlier)) if shared is None else shared
            self._practice = self._venue.stacked or shared is not None
            challenge = Challenge(self._venue.new_table(self._cards, RULES_OF_1986))
            self._ending = None
            self.table = ChallengeTable(
                challenge,
                self._cabinet,
                self._venue.scores,
                self._practice,
                self._exits,
                self._record,
                self._show_the_ending,
            )
        self.room = self.table

    def put_away(self) -> None:
        self.room = None

    def leave(self) -> None:
        """The last hand may be on its way, and its score with it."""
        if self.table:
            self.table.leave()
            self._venue.scores.refresh()

    def _exits(self, place: Place) -> list[Command]:
        return [Command(keys.ESC, "1986 table", self.put_away, place, row=3), self.quit_command(place)]

    def _commands_after(self) -> list[Command]:
        # Not Enter, which the player has been pressing twenty times over.
        return [Command("A", "Again", self.open, Place.BAR), *self._exits(Place.BAR)]

    def _record(self) -> None:
        if table := self.table:
            self._ending = Ending(
                table.challenge,
                self._cabinet,
                self._venue.scores,
                self._practice,
                table.line.text,
                self._commands_after,
            )

    def _show_the_ending(self) -> None:
        if self._ending:
            self.room = self._ending
            self._cabinet.sounds.play(self._ending.fanfare)
