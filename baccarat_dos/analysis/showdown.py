"""The showdown: several ways of betting on the very same hands, over many sittings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from ..core import AtLimit, HouseRules, InputError, Side, SideRule, Stops, SystemBet
from ..core.bets import RULES_OF_1986
from ..core.dealer import Dealer
from ..core.ledger import NO_STOPS, Stopped, broke_below
from ..core.programs import AnySystem, AnySystemBet, Program, ProgramBet
from ..core.seat import Seat
from ..core.shoe import SHOE_SIZE, Shoe, Stretch, shuffled_shoes
from ..core.sides import parse_side
from ..core.systems import USUAL_SYSTEMS
from ..core.wagers import Wager
from .standings import Sittings, Standing, standing_of

MOST_HANDS_A_SITTING = 10_000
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


class Showdown:
    """A dealer with a seat for each entrant, who plays the sittings a few at a time.

    Each sitting starts every series afresh. It uses up all its hands however early a seat stops, so that
    the cards are the same whoever is playing.
    """

    def __init__(self, shoes: Iterator[Shoe], terms: Terms, entrants: list[Entrant] | None = None) -> None:
        self.terms = terms
        self.entrants = entrants or [Entrant(bet.system.value, bet.system.label, bet) for bet in terms.bets]
        self._dealer = Dealer(shoes, [Seat(terms.rules, terms.stops) for _ in self.entrants])
        for entrant, seat in zip(self.entrants, self._dealer.seats, strict=True):
            self._dealer.take_bet(seat, entrant.wager)

    @property
    def played(self) -> int:
        """How many sittings have been played."""
        return len(self.entrants[0].sittings.results)

    @property
    def finished(self) -> bool:
        return self.played == self.terms.sittings

    def play(self, hands: int) -> None:
        """Plays about that many hands, in whole sittings and at least one, up to the last sitting."""
        for _ in range(self._sittings_in(hands)):
            if self.terms.whole_shoes:
                self._play_a_shoe()
            else:
                self._dealer.start_a_sitting()
                self._note_the_sitting(self._dealer.deal_across_shoes(self.terms.hands))

    def play_like(self, shoe_sizes: Iterable[int]) -> None:
        """Plays one sitting in the shape of a recorded one, with a new shoe for each of those sizes."""
        dealt: list[Stretch] = []
        for size in shoe_sizes:
            self._dealer.shuffle()
            if not dealt:
                self._dealer.start_a_sitting()
            dealt += self._dealer.deal_across_shoes(size)
        self._note_the_sitting(dealt)

    def who_raised(self, error: Exception) -> str:
        """The name of the entrant whose strategy that error came from."""
        seats = zip(self.entrants, self._dealer.seats, strict=True)
        return next((entrant.label for entrant, seat in seats if seat.error is error), "A strategy")

    def standings(self) -> list[Standing]:
        return [standing_of(each.name, each.label, each.sittings) for each in self.entrants]

    def _sittings_in(self, hands: int) -> int:
        return min(max(1, hands // self.terms.hands), self.terms.sittings - self.played)

    def _play_a_shoe(self) -> None:
        self._dealer.shuffle()
        self._dealer.start_a_sitting()
        self._note_the_sitting([self._dealer.deal(self.terms.hands)])

    def _note_the_sitting(self, dealt: Sequence[Stretch]) -> None:
        for entrant, seat in zip(self.entrants, self._dealer.seats, strict=True):
            ledger = seat.ledger
            if ledger.stopped is Stopped.BANKROLL:
                ledger.needed = _bankroll_needed(seat, dealt)
            elif ledger.profit < broke_below(seat.stops.bankroll, seat.rules):
                ledger.stopped = Stopped.BANKROLL
            was_cut_short = self.terms.recorded and ledger.hands < self.terms.hands
            ran_out = Stopped.RECORDING if was_cut_short else Stopped.HANDS
            entrant.sittings.add(ledger, ledger.stopped or ran_out)


def _bankroll_needed(ruined: Seat, dealt: Sequence[Stretch]) -> int:
    """The bankroll that would have seen a seat through those hands, found by playing them with none.

    If its strategy comes to a bad bet, which it never really made, that is as far as it goes. Any other
    error is raised.
    """
    seat = Seat(ruined.rules, replace(ruined.stops, bankroll=None))
    seat.place(ruined.wager, dealt[0].shoe, dealt[0].first)
    for hands in dealt:
        seat.play(hands)
        if seat.error is not None and not _is_a_bad_bet(seat.error):
            raise seat.error
        if seat.error is not None or seat.has_left:
            break
    return seat.ledger.needed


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
