"""A session's challenges: one at a time, from its table to its ending."""

from collections.abc import Callable

from ...core import Totals
from ...core.bets import RULES_OF_1986
from ...textmode.screen import Box, Screen
from .. import keys
from ..commands import Command, Place, put_buttons
from ..context import Context, seed_for
from ..scene import View
from ..table.view import TITLE
from ..theme import Theme
from .codes import code_for
from .ending import Ending
from .rules import Challenge, Rival
from .share import SharePage
from .table import ChallengeTable


class Challenges:
    """Starts each challenge, records its score and shows its ending. One that is put away waits."""

    def __init__(self, context: Context, seed: int, quit_command: Callable[[Place], Command]) -> None:
        self.view: View | None = None
        self.table: ChallengeTable | None = None
        self.ending: Ending | None = None
        self.share: SharePage | None = None
        self.earlier: list[Totals] = []
        self.scores: list[int] = []  # of each that was finished: 0 if it was practice, or went broke
        self.seed = seed
        self.quit_command = quit_command
        self._context = context

    @property
    def challenge(self) -> Challenge | None:
        return self.table.challenge if self.table else None

    @property
    def totals(self) -> list[Totals]:
        return [*self.earlier, self.table.challenge.table.totals] if self.table else []

    @property
    def waiting(self) -> bool:
        return bool(self.table) and not self.view and not self.ending

    def open(self) -> None:
        """Brings back what was put away, even an ending, which may yet be shared."""
        if self.ending and not self.view:
            self.view = self.ending
        else:
            self.play()

    def play(self) -> None:
        """Brings back an unfinished challenge, or starts another."""
        if not self.table or self.ending:
            self.start_another()
        self._context.scores.refresh()
        self.view = self.table

    def start_another(self) -> None:
        self.earlier = self.totals
        self.start(seed_for("challenge", self.seed, len(self.earlier)))

    def start(self, seed: int, rival: Rival | None = None) -> Challenge:
        context = self._context
        context.scores.refresh()
        table = context.new_table(seed, RULES_OF_1986)
        challenge = Challenge(table, seed, rival, stacked=bool(context.options.shoe))
        self.view = self.table = ChallengeTable(
            challenge, context, self._exits, self.record, self.show_the_ending
        )
        self.ending = self.share = None
        return challenge

    def put_away(self) -> None:
        self.view = None

    def way_back(self, key: str, action: Callable[[], None]) -> list[Command]:
        """The 1986 table's button for a player who came there from a challenge."""
        label = "Back to your challenge" if self.waiting else "Back to your result"
        return [Command(key, label, action, chosen=self.waiting)] if self.table else []

    def leave(self) -> None:
        """Finishes a hand that is on its way, since it may be the last, and saves any unsaved score."""
        if self.table:
            self.table.leave()
            self._context.scores.refresh()

    def record(self, challenge: Challenge) -> None:
        ending, scores = self.new_ending(challenge), self._context.scores
        scores.refresh()
        self.scores.append(0 if challenge.practice or challenge.broke else challenge.money)
        if self.scores[-1]:
            ending.is_record = challenge.money > scores.to_beat
            ending.score = scores.enter(challenge.money, ending.initials)
            ending.signing = ending.score is not None

    def new_ending(self, challenge: Challenge) -> Ending:
        self.ending = Ending(challenge, self._context, self._commands_after, self._share)
        return self.ending

    def show_the_ending(self) -> None:
        if self.ending:
            self.view = self.ending
            self._context.sounds.play(self.ending.fanfare)

    def _share(self, challenge: Challenge, initials: str) -> None:
        self.share = SharePage(self._context, code_for(challenge.seed, initials, challenge.bets))

    def _exits(self, place: Place) -> list[Command]:
        return [Command(keys.ESC, "1986 table", self.put_away, place, row=3), self.quit_command(place)]

    def _commands_after(self) -> list[Command]:
        # Not Enter, which the player has been pressing twenty times over.
        return [Command("A", "Again", self.play, Place.BAR), *self._exits(Place.BAR)]


def draw_way_back(screen: Screen, theme: Theme, command: Command) -> None:
    put_buttons(screen, theme, Box(TITLE.bottom, TITLE.left + 6, 1, TITLE.width - 12), [command], keyed=True)
