"""The showdown: several ways of betting on the very same hands, over many sittings."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from random import Random

from ..core import AtLimit, HouseRules, InputError, Side, SideRule, Stops, SystemBet
from ..core.bets import RULES_OF_1986
from ..core.dealer import Dealer
from ..core.ledger import NO_STOPS, Ledger, Stopped, broke_below
from ..core.programs import AnySystem, AnySystemBet, Program, ProgramBet
from ..core.seat import Seat
from ..core.shoe import SHOE_SIZE, Shoe, Stretch, shuffled_shoes
from ..core.sides import parse_side
from ..core.systems import USUAL_SYSTEMS
from ..core.wagers import Wager
from .standings import Sittings, Standing, standing_of

MOST_HANDS_IN_ALL = 1_000_000_000
_MOST_HANDS_UNASKED = 20_000_000  # unless the number of sittings is given
MORE_THAN_A_SHOE = SHOE_SIZE // 4 + 1  # in hands, of four cards at least


@dataclass(frozen=True)
class Terms:
    """What a showdown plays. With `whole_shoes`, each shoe is a sitting, of `hands` at most.

    `side_rule`, `pattern` and `wait_for` are for each system that has no side or wait of its own.
    """

    side: Side = Side.PLAYER
    unit: int = RULES_OF_1986.minimum
    at_limit: AtLimit = AtLimit.RESTART
    sittings: int = 2_000
    hands: int = 100
    rules: HouseRules = RULES_OF_1986
    systems: tuple[AnySystem, ...] = USUAL_SYSTEMS
    side_rule: SideRule = SideRule.FIXED
    wait_for: int = 0
    stops: Stops = NO_STOPS
    recorded: bool = False
    whole_shoes: bool = False
    pattern: str = ""

    def lasting(self, hands: int | None) -> "Terms":
        """The same terms with sittings of that many hands, or for None, of a whole shoe."""
        return replace(self, hands=hands or MORE_THAN_A_SHOE, whole_shoes=hands is None)

    def with_sittings_up_to(self, most: int) -> "Terms":
        """The same terms with that many sittings, or fewer if they are long."""
        return replace(self, sittings=max(1, min(most, _MOST_HANDS_UNASKED // self.hands)))

    def bet_with(self, system: AnySystem) -> AnySystemBet:
        if isinstance(system, Program):
            return ProgramBet(system, self.side, self.unit, self.rules)
        if self.pattern:
            system = system.unless_it_has_sides(parse_side(self.pattern))
        return SystemBet(
            system, self.side, self.unit, self.at_limit, self.rules, self.side_rule, self.wait_for
        )

    @property
    def bets(self) -> list[AnySystemBet]:
        return list(map(self.bet_with, self.systems))


class Entrant:
    """One way of betting, and how its sittings have gone so far."""

    def __init__(self, name: str, label: str, wager: Wager) -> None:
        self.name = name
        self.label = label
        self.wager = wager
        self.sittings = Sittings()


class _SeatWithCredit(Seat):
    """Once it is broke, it plays on in a second ledger with no bankroll, to find what it would have needed.

    If its strategy then comes to a bad bet, which it never really made, that is as far as it goes.
    """

    on_credit: Ledger | None = None

    def start_afresh(self, shoe: Shoe, dealt: int) -> None:
        super().start_afresh(shoe, dealt)
        self.on_credit = None

    def play(self, hands: Stretch) -> None:
        super().play(hands)
        if self.ledger.stopped is not Stopped.BANKROLL:
            return
        not_entered = []
        if not self.on_credit:
            self.on_credit = replace(self.ledger, stopped=None)
            settled = self._bettor.settled
            not_entered = settled[len(self.just_played) :]
            hands = Stretch(hands.shoe, hands.first + len(settled), hands.winners[len(settled) :])
        if self.on_credit.stopped:
            return
        try:
            to_enter = chain(not_entered, self._bettor.follow(hands))
            self.on_credit.enter(to_enter, replace(self.stops, bankroll=None))
        except Exception as error:  # a strategy is the user's own program, and may raise anything
            self.on_credit.stopped = Stopped.STRATEGY
            self.error = None if _is_a_bad_bet(error) else error


class Showdown:
    """A dealer with a seat for each entrant, who plays the sittings a few hands at a time.

    Each sitting starts every series afresh. It uses up all its hands however early a seat stops, so that
    the cards are the same whoever is playing.
    """

    def __init__(self, shoes: Iterator[Shoe], terms: Terms, entrants: list[Entrant] | None = None) -> None:
        self.terms = terms
        self.entrants = entrants or [Entrant(bet.system.value, bet.system.label, bet) for bet in terms.bets]
        self.hands_dealt = 0
        self._seats = [_SeatWithCredit(terms.rules, terms.stops) for _ in self.entrants]
        self._dealer = Dealer(shoes, [*self._seats])
        for entrant, seat in zip(self.entrants, self._seats, strict=True):
            self._dealer.take_bet(seat, entrant.wager)

    @property
    def ledgers(self) -> list[Ledger]:
        """Each entrant's, in the sitting that is under way or has just ended."""
        return [seat.ledger for seat in self._seats]

    @property
    def played(self) -> int:
        """How many sittings have been played."""
        return len(self.entrants[0].sittings.results)

    @property
    def finished(self) -> bool:
        return self.played == self.terms.sittings

    @property
    def left_in_the_sitting(self) -> int:
        """The hands still to come in the one that is under way, or else in the next."""
        return self.terms.hands - self.hands_dealt % self.terms.hands

    def play(self, hands: int) -> None:
        """Plays that many hands, up to the end of the last sitting. A whole shoe counts as `terms.hands`."""
        while hands > 0 and not self.finished:
            part = self.terms.hands if self.terms.whole_shoes else min(hands, self.left_in_the_sitting)
            self._play_of_one_sitting(part)
            hands -= part

    def _play_of_one_sitting(self, hands: int) -> None:
        is_the_end = hands == self.left_in_the_sitting
        if self.terms.whole_shoes:
            self._dealer.shuffle()
        if self.left_in_the_sitting == self.terms.hands:
            self._dealer.start_a_sitting()
        if self.terms.whole_shoes:
            self._dealer.deal(hands)
        else:
            self._dealer.deal_across_shoes(hands)
        self.hands_dealt += hands
        if is_the_end:
            self._note_the_sitting()

    def play_like(self, shoe_sizes: Iterable[int]) -> None:
        """Plays one sitting in the shape of a recorded one, with a new shoe for each of those sizes."""
        for place, size in enumerate(shoe_sizes):
            self._dealer.shuffle()
            if place == 0:
                self._dealer.start_a_sitting()
            self._dealer.deal_across_shoes(size)
        self._note_the_sitting()

    def who_raised(self, error: Exception) -> str:
        """The name of the entrant whose strategy that error came from."""
        seats = zip(self.entrants, self._dealer.seats, strict=True)
        return next((entrant.label for entrant, seat in seats if seat.error is error), "A strategy")

    def standings(self) -> list[Standing]:
        return [standing_of(each.name, each.label, each.sittings) for each in self.entrants]

    def _note_the_sitting(self) -> None:
        for entrant, seat in zip(self.entrants, self._seats, strict=True):
            ledger = seat.ledger
            if seat.on_credit:
                ledger.needed = seat.on_credit.needed
            elif ledger.profit < broke_below(seat.stops.bankroll, seat.rules):
                ledger.stopped = Stopped.BANKROLL
            was_cut_short = self.terms.recorded and ledger.hands < self.terms.hands
            ran_out = Stopped.RECORDING if was_cut_short else Stopped.HANDS
            entrant.sittings.add(ledger, ledger.stopped or ran_out)


def _is_a_bad_bet(error: Exception) -> bool:
    """A program's error is passed on as an InputError, whose cause is what was first raised."""
    return isinstance(error.__cause__ or error, InputError)


def run_showdown(
    strategies: Mapping[str, Wager],
    random: Random,
    *,
    sittings: int = Terms.sittings,
    hands: int = Terms.hands,
    stops: Stops = NO_STOPS,
    rules: HouseRules = RULES_OF_1986,
) -> list[Standing]:
    """Plays each named strategy on the same cards, which are those of `compare` for the same seed."""
    if not strategies or sittings < 1 or hands < 1:
        raise InputError("A showdown needs at least one strategy, one sitting and one hand.")
    terms = Terms(sittings=sittings, hands=hands, stops=stops, rules=rules)
    entrants = [Entrant(name, name, wager) for name, wager in strategies.items()]
    showdown = Showdown(shuffled_shoes(random), terms, entrants)
    try:
        showdown.play(sittings * hands)
    except InputError as error:
        raise InputError(
            f"{showdown.who_raised(error)}, in sitting {showdown.played + 1:,}: {error}"
        ) from error
    return showdown.standings()
