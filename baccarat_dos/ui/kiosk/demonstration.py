"""Hands for the attract loop, in large cards, of whichever game a visitor will get."""

from abc import ABC, abstractmethod
from dataclasses import replace

from ...core import Side, System, Table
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


class Demonstration(ABC):
    """Deals a hand at a real table when it is told to, and then leaves the result in view."""

    def __init__(self, context: Context, table: Table, view: Game | ContestTable[Contest]) -> None:
        self._animates = context.capabilities.animates
        self._table = table
        self._view = view

    @property
    def wait(self) -> float:
        return self._view.wait

    @abstractmethod
    def deal(self, bet: Bet) -> None: ...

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


def demonstration_for(context: Context, seed: int) -> Demonstration:
    """It gets a context of its own, so that it is silent and nothing of it is logged."""
    options = context.options
    settings = replace(context.settings, pace=Pace.NORMAL)
    own = Context(GameOptions(prize=options.prize), settings, context.capabilities, context.scores)
    table = own.new_table(seed, own.options.rules)
    if options.tournament and not options.rival:
        return _AtAContest(own, TournamentTable(Tournament(table, seed, _SEATS), own, _NO_OWNER))
    if options.challenge or options.rival:
        return _AtAContest(own, ChallengeTable(Challenge(table, seed), own, _NO_OWNER))
    return _AtThe1986Table(own, table)


class _AtThe1986Table(Demonstration):
    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context, table, Game(table, context, Arrival.SLIDING))
        table.place(BETS[0].as_bets())
        table.play(_HANDS_BEFORE, marked=True)

    def deal(self, bet: Bet) -> None:
        self._table.place(bet.as_bets())
        self._view.press(keys.ENTER)


class _AtAContest(Demonstration):
    _view: ContestTable[Contest]

    def __init__(self, context: Context, view: ContestTable[Contest]) -> None:
        super().__init__(context, view.contest.table, view)

    @property
    def wait(self) -> float:
        """Computer seats are kept waiting, since their next bets would hide what the last hand paid."""
        computers_are_next = self._view.is_waiting and not self._view.dealing
        return NEVER if computers_are_next else self._view.wait

    def deal(self, bet: Bet) -> None:
        view = self._view
        while not view.dealing:
            if view.is_waiting:
                view.tick(view.wait)
            else:
                view.contestant.side, view.contestant.wanted = bet
                view.press(keys.ENTER)
