"""A session's challenges: one at a time, from its table to its ending."""

from collections.abc import Callable
from random import Random
from typing import Any

from ....core import Table, Totals
from ....core.bets import RULES_OF_1986
from ...commands import Command, Place
from ...context import Context, seed_for
from ...extras import Extra, Group
from ...table.coaching import on_resuming
from ...views import Layer, ViewStack
from ..contests import Contests
from .ending import ChallengeEnding
from .rules import Challenge, Rival
from .share import SharePage
from .table import ChallengeTable

_RESUMED_AT_THE_END = "Game resumed: this challenge is over. Again starts a new one."
_RESUMED_AT_THE_INITIALS = "Game resumed. Finish your initials, then Save."


class Challenges(Contests):
    """Starts each challenge, records its score and shows its ending. One that is put away waits."""

    name = "challenge"
    key = "F7"
    saved_as = "challenges"
    table: ChallengeTable | None

    def __init__(
        self,
        context: Context,
        seed: int,
        views: ViewStack,
        quit_command: Callable[[Place], Command],
        open_the_tournament: Callable[[], None],
    ) -> None:
        super().__init__(context, seed, views, quit_command)
        self.ending: ChallengeEnding | None = None
        self.scores: list[int] = []  # of each that was finished: 0 if it was practice, or went broke
        self._share_page: SharePage | None = None
        self._open_the_tournament = open_the_tournament

    @property
    def latest(self) -> Challenge | None:
        return self.table.contest if self.table else None

    @property
    def totals(self) -> list[Totals]:
        is_recalled = self.latest and self.latest.is_recalled
        return list(self._earlier) if is_recalled else super().totals

    @property
    def is_asked_for(self) -> bool:
        options = self._context.options
        return bool(options.challenge or options.rival) and not options.tournament

    @property
    def is_unfinished(self) -> bool:
        """Whether the latest still has hands to play, or a score to sign."""
        return self.ending.signing if self.ending else self.under_way

    @property
    def link_in_view(self) -> str | None:
        """The link for a friend, while its page is on top."""
        page = self._share_page
        return page.link if page and page is self._views.top else None

    def extra(self, action: Callable[[], None]) -> Extra:
        return Extra(Group.GAMES, self.key, "G", "Challenge", action, "Challenge: get a high score")

    def open(self) -> None:
        """Brings back what was put away, even an ending, which may yet be shared."""
        if self.ending and not self.in_view:
            self._show(self.ending)
        else:
            self.play()

    def play(self) -> None:
        """Brings back an unfinished challenge or an unsigned score, or starts another."""
        if self.table and not self.ending:
            self._context.scores.refresh()
            self._show(self.table)
        elif self.ending and self.ending.signing:
            self._show(self.ending)
        else:
            self.start_another()

    def start_another(self) -> None:
        self._keep_the_result()
        self._earlier = self.totals
        self._start(seed_for("challenge", self.seed, len(self._earlier)))

    def _return_to_this_result(self) -> Callable[[], None]:
        kept = (self.table, self.ending, self._earlier)

        def come_back() -> None:
            self.table, self.ending, self._earlier = kept
            assert self.ending
            self._show(self.ending)

        return come_back

    def accept(self, rival: Rival) -> None:
        """Plays against a rival. If this device has finished those cards, it shows how that went."""
        bets = self._context.finished.bets_on(rival.seed)
        if not (bets and rival.results):
            self._start(rival.seed, rival)
            return
        challenge = Challenge(Table(Random(rival.seed)), rival.seed, rival)
        challenge.replay(bets)
        challenge.is_recalled = True
        self._seat(challenge)
        self._new_ending(challenge)
        self._show_the_ending()

    def _start(self, seed: int, rival: Rival | None = None) -> Challenge:
        """Starts a challenge on the cards of that seed, and shows its table."""
        context = self._context
        table = context.new_table(seed, RULES_OF_1986)
        challenge = Challenge(table, seed, rival, stacked=bool(context.options.shoe))
        challenge.played_before = bool(context.finished.bets_on(seed))
        self._seat(challenge)
        return challenge

    def _seat(self, challenge: Challenge) -> None:
        self._context.scores.stop_signing()
        self._context.scores.refresh()
        self.table = ChallengeTable(challenge, self._context, self._callbacks())
        self.ending = None
        self._show(self.table)

    def leave(self) -> None:
        """Also saves any unsaved score."""
        super().leave()
        if self.table:
            self._context.scores.stop_signing()
            self._context.scores.refresh()

    def _snapshot(self) -> dict[str, Any]:
        return super()._snapshot() | {
            "challenge": self.latest.snapshot() if self.latest else None,
            "ending": self.ending.snapshot() if self.ending else None,
        }

    def _restore(self, snapshot: dict[str, Any]) -> None:
        super()._restore(snapshot)
        kept = snapshot["challenge"]
        if not kept:
            return
        challenge = self._start(kept["seed"], Rival.restored(kept["rival"]) if kept["rival"] else None)
        challenge.restore(kept)
        assert self.table
        self.table.line.say(on_resuming(challenge.table.last if kept["in_mid_hand"] else None))
        if snapshot["ending"]:
            self._remember(challenge)  # the list of finished challenges is stored apart, and may lack it
            self._new_ending(challenge).restore(snapshot["ending"])
        elif challenge.finished:  # its last hand was still being dealt
            self._record()
        if self.ending:
            self.ending.line.flash(_RESUMED_AT_THE_INITIALS if self.ending.signing else _RESUMED_AT_THE_END)
            self._show(self.ending)

    def _record(self) -> None:
        """Several pages may each settle the same last hand, and only the first enters its score."""
        challenge = self.latest
        assert challenge
        finished_with = self._context.finished.bets_on(challenge.seed)
        if finished_with and finished_with != challenge.player.bets:
            challenge.played_before = True
        self._remember(challenge)
        ending = self._new_ending(challenge)
        self._context.scores.refresh()
        counts = not (challenge.practice or challenge.player.broke)
        self.scores.append(challenge.player.money if counts else 0)
        if counts and finished_with:
            ending.take_up_the_score()
        elif counts:
            ending.enter_the_score()

    def _remember(self, challenge: Challenge) -> None:
        if not challenge.stacked:
            self._context.finished.add(challenge.seed, challenge.player.bets)

    def _new_ending(self, challenge: Challenge) -> ChallengeEnding:
        self.ending = ChallengeEnding(challenge, self._context, self._commands_after, self._share)
        return self.ending

    def _show_the_ending(self) -> None:
        if self.ending:
            self._show(self.ending)
            self._context.sounds.play(self.ending.fanfare)

    def _share(self, challenge: Challenge, initials: str) -> None:
        self._share_page = SharePage(self._context, challenge, initials)
        self._views.push(Layer.SHARE, self._share_page)

    def _exits(self, place: Place) -> list[Command]:
        """People come to a kiosk in twos and fours, and do not look in its menus."""
        back, leave = super()._exits(place)
        if not (self._context.options.kiosk and self._context.options.challenge):
            return [back, leave]
        return [back, Command("F", "Friends' tournament", self._open_the_tournament, place, row=3), leave]

    def _commands_after(self) -> list[Command]:
        # Not Enter, which the player has been pressing twenty times over.
        return [Command("A", "Again", self.play, Place.BAR, risky=True), *self._exits(Place.BAR)]
