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
    """One player: a wager, a ledger of wins and losses, and the stops at which the player leaves.

    A Dealer calls `place` and `play`. Once the seat has stopped, only its ledger is still valid.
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
        """The wager's current state, such as a system's position in its series."""
        return self._bettor.state

    @property
    def just_played(self) -> list[Settlement]:
        """The settled hands from the last call to `play`.

        It has fewer than were dealt if the seat stopped.
        """
        return self._bettor.settled[: self._played_of_the_last_deal]

    @property
    def has_left(self) -> bool:
        """Whether its strategy has ended the sitting."""
        return self.ledger.stopped is Stopped.STRATEGY

    def keep_results(self) -> None:
        """Starts recording each hand's result in `results`. Use it only for short games: it has no limit."""
        self._keeps_results = True

    def place(self, wager: Wager, shoe: Shoe, dealt: int) -> None:
        """Sets a new wager, which starts from its first bet. `dealt` hands of `shoe` have already gone."""
        bettor = _bettor_for(wager, self.rules)
        bettor.sit_down(shoe, dealt)
        _ = bettor.next_bets  # if the first bet fails, this raises before the old wager is replaced
        self.wager = wager
        self.error = None
        self._bettor = bettor
        if self.has_left:
            self.ledger.stopped = None

    def start_afresh(self, shoe: Shoe, dealt: int) -> None:
        """Resets the ledger and restarts the wager, for a new sitting."""
        self.ledger = Ledger()
        self.results = []
        self._bettor.sit_down(shoe, dealt)

    def play(self, hands: Stretch) -> None:
        """Bets on each hand and settles it, until a stop is reached or the strategy leaves or fails."""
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
    """Returns a fast LookUpBettor if the wager's states fit in a table, and otherwise a plain Bettor."""
    if isinstance(wager, SystemBet) and wager.rules != rules:
        raise InputError("Give a SystemBet the same house rules as its table.")
    table = step_table(wager, rules)
    return LookUpBettor(table, rules) if table else Bettor(wager, rules)
