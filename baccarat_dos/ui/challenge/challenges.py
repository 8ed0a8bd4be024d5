"""A session's challenges: one at a time, from its table to its ending."""

from collections.abc import Callable

from ...core import Totals
from ...core.bets import RULES_OF_1986
from .. import keys
from ..commands import Command, Place
from ..context import Context, seed_for
from ..scene import View
from .ending import Ending
from .rules import Challenge
from .table import ChallengeTable


class Challenges:
    """Starts each challenge, records its score and shows its ending. One that is put away waits."""

    def __init__(self, context: Context, seed: int, quit_command: Callable[[Place], Command]) -> None:
        self.view: View | None = None
        self.table: ChallengeTable | None = None
        self.quit_command = quit_command
        self._ending: Ending | None = None
        self._context = context
        self._seed = seed
        self._earlier: list[Totals] = []

    @property
    def totals(self) -> list[Totals]:
        return [*self._earlier, self.table.challenge.table.totals] if self.table else []

    @property
    def cards_to_share(self) -> int | None:
        """The seed of a challenge whose ending is showing."""
        return self._ending.challenge.seed if self._ending and self.view is self._ending else None

    def open(self) -> None:
        context = self._context
        context.scores.refresh()
        if not self.table or self._ending:
            self._earlier, self._ending = self.totals, None
            friends = None if self._earlier else context.options.cards
            seed = seed_for("challenge", self._seed, len(self._earlier)) if friends is None else friends
            practice = bool(context.options.shoe) or friends is not None
            challenge = Challenge(context.new_table(seed, RULES_OF_1986), seed, practice=practice)
            self.table = ChallengeTable(challenge, context, self._exits, self._record, self._show_the_ending)
        self.view = self.table

    def put_away(self) -> None:
        self.view = None

    def leave(self) -> None:
        """Finishes a hand that is on its way, since it may be the last, and saves any unsaved score."""
        if self.table:
            self.table.leave()
            self._context.scores.refresh()

    def _exits(self, place: Place) -> list[Command]:
        return [Command(keys.ESC, "1986 table", self.put_away, place, row=3), self.quit_command(place)]

    def _commands_after(self) -> list[Command]:
        # Not Enter, which the player has been pressing twenty times over.
        return [Command("A", "Again", self.open, Place.BAR), *self._exits(Place.BAR)]

    def _record(self, challenge: Challenge, last_hand: str) -> None:
        context, score, is_record = self._context, None, False
        context.scores.refresh()
        if not challenge.practice:
            is_record = challenge.money > context.scores.to_beat
            score = context.scores.enter(challenge.money, context.options.initials)
        self._ending = Ending(challenge, context, score, is_record, last_hand, self._commands_after)

    def _show_the_ending(self) -> None:
        if self._ending:
            self.view = self._ending
            self._context.sounds.play(self._ending.fanfare)
