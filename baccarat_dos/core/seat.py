"""One player's place at the table."""

from dataclasses import asdict
from typing import Any

from .bets import Bets, HouseRules
from .bettor import Bettor
from .ledger import NO_STOPS, Ledger, Settlement, Stopped, Stops
from .messages import InputError
from .shoe import Shoe, Stretch
from .shortcuts.step_table import LookUpBettor, step_table
from .system_bet import SystemBet
from .wagers import Wager, restored_wager, snapshot_of


class Seat:
    """A wager, the ledger of what it has won and lost, and the stops at which its player leaves.

    Its dealer takes its bets and deals it its hands. Once it has stopped, only its ledger means anything.
    """

    def __init__(self, rules: HouseRules, stops: Stops = NO_STOPS) -> None:
        self.rules = rules
        self.stops = stops
        self.wager: Wager = Bets(rules=rules)
        self.ledger = Ledger()
        self.error: Exception | None = None  # what its strategy raised in the last deal
        self.results: list[int] = []  # of every hand, once `keep_results` is called
        self._keeps_results = False
        self._played_of_the_last_deal = 0
        self._bettor = _bettor_for(self.wager, rules)

    @property
    def next_bets(self) -> Bets:
        return self._bettor.next_bets

    @property
    def state(self) -> Any:
        """What its wager knows, such as a system's place in its series."""
        return self._bettor.state

    @property
    def just_played(self) -> list[Settlement]:
        """The hands that it played of those that were last dealt."""
        return self._bettor.settled[: self._played_of_the_last_deal]

    @property
    def has_left(self) -> bool:
        """Whether its strategy has ended the sitting."""
        return self.ledger.stopped is Stopped.STRATEGY

    def keep_results(self) -> None:
        """Has `results` kept from now on. That suits a short game, since they grow without end."""
        self._keeps_results = True

    def place(self, wager: Wager, shoe: Shoe, dealt: int) -> None:
        """Puts down a wager, when that many hands of the shoe have been dealt. Its series starts afresh."""
        bettor = _bettor_for(wager, self.rules)
        bettor.sit_down(shoe, dealt)
        _ = bettor.next_bets  # a strategy that cannot make its first bet is refused, and the old wager stands
        self.wager = wager
        self.error = None
        self._bettor = bettor
        if self.has_left:
            self.ledger.stopped = None

    def start_afresh(self, shoe: Shoe, dealt: int) -> None:
        """Begins a new sitting with the same wager."""
        self.ledger = Ledger()
        self.results = []
        self._bettor.sit_down(shoe, dealt)

    def play(self, hands: Stretch) -> None:
        """Bets on each of those hands and settles it, until it meets a stop, leaves or fails."""
        hands_before = self.ledger.hands
        self.error = None
        try:
            if not self.ledger.stopped:
                self.ledger.enter(self._bettor.follow(hands), self.stops)
        except Exception as error:  # a strategy is the user's own program, and may raise anything
            self.error = error
        if self._bettor.has_left and not self.ledger.stopped:
            self.ledger.stopped = Stopped.STRATEGY
        self._played_of_the_last_deal = self.ledger.hands - hands_before
        if self._keeps_results:
            self.results += [hand.result for hand in self.just_played]

    def snapshot(self) -> dict[str, Any]:
        return {
            "wager": snapshot_of(self.wager),
            "state": self.state.snapshot() if isinstance(self.wager, SystemBet) else None,
            "ledger": asdict(self.ledger),
        }

    def restore(self, snapshot: dict[str, Any], shoe: Shoe, dealt: int) -> None:
        self.place(restored_wager(snapshot["wager"], self.rules), shoe, dealt)
        if snapshot["state"]:
            self._bettor.move_to(self.state.restored(snapshot["state"]))
        self.ledger = Ledger(**snapshot["ledger"])


def _bettor_for(wager: Wager, rules: HouseRules) -> Bettor | LookUpBettor:
    """There are two ways to follow a wager: to ask it, or to look in its table, which is far quicker."""
    if isinstance(wager, SystemBet) and wager.rules != rules:
        raise InputError("Give a SystemBet the same house rules as its table.")
    table = step_table(wager, rules)
    return LookUpBettor(table, rules) if table else Bettor(wager, rules)
