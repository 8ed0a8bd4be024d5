"""Hands for the attract loop, in large cards, of whichever game a visitor will get."""

from dataclasses import replace

from ...core import Side, System
from ...textmode.screen import Screen
from .. import keys
from ..commands import Command
from ..contests.challenge.rules import Challenge
from ..contests.challenge.table import ChallengeTable
from ..contests.rules import CHIPS, Bet, Contest, Who
from ..contests.table import ContestTable, TableCallbacks
from ..contests.tournament.computers import SHARK
from ..contests.tournament.rules import Tournament
from ..contests.tournament.table import TournamentTable
from ..context import Context
from ..message import worded
from ..options import GameOptions
from ..settings import Pace
from ..status import draw_status
from ..table import narration
from ..table.game import Game
from ..table.large_hands import draw_large_hands
from ..table.motion import Arrival
from ..theme import Theme
from ..timing import NEVER
from .posters import INVITATION

# Together they are less than a seat has, so a contest cannot end early.
BETS = (
    Bet(Side.BANKER, CHIPS[1]),
    Bet(Side.PLAYER, CHIPS[2]),
    Bet(Side.BANKER, CHIPS[3]),
    Bet(Side.PLAYER, CHIPS[4]),
)
_HANDS_BEFORE = 40  # so that the 1986 score card has something on it
_SEATS = [
    Who("Seat 1", is_person=True),
    *(Who(name, is_person=False) for name in (SHARK, System.MARTINGALE.label, System.BEST_BET.label)),
]
_NO_OWNER = TableCallbacks(
    exits=lambda place: [Command.caption(""), Command.caption("")],
    undo=list,
    on_settled=lambda: None,
    on_seen=lambda: None,
)


class Demonstration:
    """Deals a hand at a real table when it is told to, and then leaves the result in view."""

    def __init__(self, context: Context, seed: int) -> None:
        """It makes a context of its own, so that it is silent and nothing of it is logged."""
        options = context.options
        settings = replace(context.settings, pace=Pace.NORMAL)
        own = Context(GameOptions(prize=options.prize), settings, context.capabilities, context.scores)
        self._animates = context.capabilities.animates
        self._table = own.new_table(seed, own.options.rules)
        self._view: Game | ContestTable[Contest]
        if options.tournament:
            self._view = TournamentTable(Tournament(self._table, seed, _SEATS), own, _NO_OWNER)
        elif options.challenge or options.rival:
            self._view = ChallengeTable(Challenge(self._table, seed), own, _NO_OWNER)
        else:
            self._view = Game(self._table, own, Arrival.SLIDING)
            self._table.place(BETS[0].as_bets())
            self._table.play(_HANDS_BEFORE, marked=True)

    @property
    def wait(self) -> float:
        """Computer seats are kept waiting, since their next bets would hide what the last hand paid."""
        view = self._view
        computers_are_next = isinstance(view, ContestTable) and view.is_waiting and not view.dealing
        return NEVER if computers_are_next else view.wait

    def deal(self, bet: Bet) -> None:
        view = self._view
        if isinstance(view, Game):
            self._table.place(bet.as_bets())
            view.press(keys.ENTER)
            return
        while not view.dealing:
            if view.is_waiting:
                view.tick(view.wait)
            else:
                view.contestant.side, view.contestant.wanted = bet
                view.press(keys.ENTER)

    def tick(self, seconds: float) -> None:
        self._view.tick(seconds)

    def draw(self, screen: Screen, theme: Theme) -> None:
        view = self._view
        invitation = worded(screen, INVITATION)
        view.draw(screen, theme)
        if self._animates:
            draw_large_hands(screen, theme, self._table, view.dealing, narration.THE_AIM, invitation)
        last = self._table.last
        message = narration.outcome_of(last) if last and not view.dealing else view.line.text
        draw_status(screen, theme, message, [Command.caption(invitation)])
