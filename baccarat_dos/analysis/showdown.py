"""The showdown: several ways of betting on the very same hands, over many sittings."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random

from ..core import AtLimit, HouseRules, InputError, Side, SideRule, Stops, SystemBet
from ..core.betting.house import RULES_OF_1986
from ..core.betting.settlement import Wager, bettor_for, step_table
from ..core.betting.stops import NO_STOPS, Stopped
from ..core.betting.systems import USUAL_SYSTEMS, AnySystem
from ..core.betting.tally import Tally
from ..core.dealing.shoe import shuffled_shoes
from .leaps import MOST_STEPS, Leaps
from .standings import Sittings, Standing, standing_of

MOST_SYSTEMS = 15
_OUT_OF_HANDS = Stopped.HANDS  # an enum's members are slow to look up
_HANDS_BETWEEN_LOOKS = 250  # so that little is settled in vain after a stop


@dataclass(frozen=True)
class Terms:
    """With `recorded` shoes, each is a sitting, of `hands` at most."""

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

    def bet_with(self, system: AnySystem) -> SystemBet:
        return SystemBet(
            system,
            self.side,
            self.unit,
            self.at_limit,
            rules=self.rules,
            side_rule=self.side_rule,
            wait_for=self.wait_for,
        )


class Entrant:
    def __init__(self, name: str, label: str, wager: Wager, terms: Terms) -> None:
        self.name = name
        self.label = label
        self.wager = wager
        self.sittings = Sittings()
        self._terms = terms
        self._with_no_bankroll = replace(terms.stops, bankroll=None)
        self._bettor = bettor_for(wager, terms.rules)
        table = None if terms.stops or terms.recorded else step_table(wager, terms.rules)
        self._leaps = Leaps(table) if table and len(table.steps) <= MOST_STEPS else None

    def sit(self, winners: bytes) -> None:
        tally = self._leaps.play(winners) if self._leaps else self._play(winners, self._terms.stops)
        sittings = self.sittings
        ran_out = _OUT_OF_HANDS if len(winners) == self._terms.hands else Stopped.RECORDING
        ruined = tally.stopped and tally.stopped is Stopped.BANKROLL
        sittings.results.append(tally.profit)
        sittings.wagered.append(tally.wagered)
        sittings.limit_hits.append(tally.limit_hits)
        sittings.hands.append(tally.hands)
        # What a ruined sitting would have needed shows only if it is played to its end.
        sittings.needed.append((self._play(winners, self._with_no_bankroll) if ruined else tally).needed)
        sittings.stopped.append(tally.stopped or ran_out)
        sittings.expectation += tally.expectation
        sittings.biggest_bet = max(sittings.biggest_bet, tally.biggest_bet)

    def _play(self, winners: bytes, stops: Stops) -> Tally:
        tally = Tally()
        self._bettor.restart()
        for start in range(0, len(winners), _HANDS_BETWEEN_LOOKS):
            tally.add(self._bettor.follow(winners[start : start + _HANDS_BETWEEN_LOOKS]), stops)
            if tally.stopped:
                break
        return tally


def blocks_of(hands: int, pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Sittings follow one another through the shoes. Each keeps its block, however early it ends."""
    spare = b""
    for piece in pieces:
        spare += piece
        whole = len(spare) - len(spare) % hands
        yield from (spare[start : start + hands] for start in range(0, whole, hands))
        spare = spare[whole:]


def shuffled_winners(random: Random) -> Iterator[bytes]:
    return (shoe.winners for shoe in shuffled_shoes(random))


class Showdown:
    """`shoes` gives each shoe's winners. Every sitting starts each series from its first step."""

    def __init__(self, shoes: Iterator[bytes], terms: Terms, entrants: list[Entrant] | None = None) -> None:
        self.terms = terms
        self.entrants = entrants or [
            Entrant(each.value, each.label, terms.bet_with(each), terms) for each in terms.systems
        ]
        self._blocks = (
            (shoe[: terms.hands] for shoe in shoes) if terms.recorded else blocks_of(terms.hands, shoes)
        )

    @property
    def played(self) -> int:
        return len(self.entrants[0].sittings.results)

    @property
    def finished(self) -> bool:
        return self.played == self.terms.sittings

    def play(self, hands: int) -> None:
        """Plays about that many hands, in whole sittings and at least one, up to the last sitting."""
        for _ in range(min(max(1, hands // self.terms.hands), self.terms.sittings - self.played)):
            winners = next(self._blocks)
            for entrant in self.entrants:
                entrant.sit(winners)

    def standings(self) -> list[Standing]:
        return [standing_of(each.name, each.label, each.sittings) for each in self.entrants]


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
    entrants = [Entrant(name, name, wager, terms) for name, wager in strategies.items()]
    showdown = Showdown(shuffled_winners(random), terms, entrants)
    showdown.play(sittings * hands)
    return showdown.standings()
