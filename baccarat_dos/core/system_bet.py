"""Turns a betting system into a playable strategy, by adding a side, a unit and the table's limits."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from enum import Enum
from functools import lru_cache
from typing import Any, NamedTuple

from .bets import RULES_OF_1986, Bets, HouseRules
from .card_count import FIRST_COUNT, count_of
from .messages import InputError
from .rules import Hand, Side
from .series import Series
from .sides import SideChoice, SideRule, by_the_count
from .systems import NamedSystem

LONGEST_WAIT_FOR = 50


class AtLimit(Enum):
    """What to do when the next bet would pass the limit: start the series over, or keep betting the limit."""

    RESTART = "restart"
    HOLD = "hold"

    @property
    def label(self) -> str:
        return self.name.title()

    @property
    def other(self) -> "AtLimit":
        return AtLimit.HOLD if self is AtLimit.RESTART else AtLimit.RESTART


class SystemState(NamedTuple):
    """All that a system remembers from one hand to the next."""

    series: Series  # how much to bet
    sides: SideChoice  # which side to bet on
    losses: int = 0  # consecutive losses so far, for `wait_for`
    hit_limit: bool = False  # whether the last hand took the series past the limit

    def at_count(self, card_count: int) -> "SystemState":
        return SystemState(self.series, by_the_count(card_count), self.losses, self.hit_limit)

    def snapshot(self) -> dict[str, Any]:
        series = {}
        for each in fields(self.series):
            value = getattr(self.series, each.name)
            series[each.name] = list(value) if _is_a_list(value) else value
        return {
            "series": series,
            "side": self.sides.side,
            "place": self.sides.place,
            "last_winner": self.sides.last_winner,
            "card_count": self.sides.card_count,
            "losses": self.losses,
            "hit_limit": self.hit_limit,
        }

    def restored(self, snapshot: dict[str, Any]) -> "SystemState":
        """The state of this same system that the snapshot was taken of."""
        series = dict(snapshot["series"])
        for name, value in series.items():
            if _is_a_list(value):
                series[name] = tuple(value)
        last_winner = snapshot["last_winner"]
        sides = self.sides._replace(
            side=Side(snapshot["side"]),
            place=snapshot["place"],
            last_winner=None if last_winner is None else Side(last_winner),
            card_count=snapshot["card_count"],
        )
        return SystemState(replace(self.series, **series), sides, snapshot["losses"], snapshot["hit_limit"])


def _is_a_list(value: object) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str)


@dataclass(frozen=True, slots=True)
class SystemBet:
    """A Strategy that plays a system on a side, with a unit in cents.

    With `wait_for`, it bets nothing until its side has lost that many times in a row, and then bets until it
    wins.
    """

    system: NamedSystem
    side: Side = Side.PLAYER
    unit: int = RULES_OF_1986.minimum
    at_limit: AtLimit = AtLimit.RESTART
    rules: HouseRules = RULES_OF_1986
    side_rule: SideRule = SideRule.FIXED
    wait_for: int = 0

    def __post_init__(self) -> None:
        if not isinstance(self.system, NamedSystem) or not isinstance(self.at_limit, AtLimit):
            raise InputError("Give the system as a System, and the limit rule as an AtLimit.")
        if self.side is not Side.BANKER and self.side is not Side.PLAYER:
            raise InputError("A system is played on Side.BANKER or Side.PLAYER.")
        if not isinstance(self.side_rule, SideRule) or self.wait_for not in range(LONGEST_WAIT_FOR + 1):
            raise InputError(f"Give side_rule as a SideRule, and wait_for from 0 to {LONGEST_WAIT_FOR}.")
        self.rules.check_stake(self.side, self.unit)

    def start(self) -> SystemState:
        series = self.system.series.start(self.unit)
        return SystemState(self._cut_to_the_limit(series), self.sides)

    def bets(self, state: SystemState) -> Bets:
        stake = 0 if self.is_waiting(state) else state.series.stake
        return _one_bet(state.sides.side, stake, self.rules)

    def after(self, state: SystemState, winner: Side) -> SystemState:
        series, sides, losses, _ = state
        if winner == Side.TIE:  # the bet is returned, and made again
            return SystemState(series, sides, losses)
        won = winner == sides.side
        sides = sides.after(winner)
        if self.is_waiting(state):
            return SystemState(series, sides, 0 if won else losses + 1)

        series = series.after_win() if won else series.after_loss()
        hit_limit = series.stake > self.maximum
        if hit_limit:
            series = self._past_the_limit(series)
        elif series.stake < self.rules.minimum:  # Oscar can want less, after a bet that the limit cut
            series = replace(series, stake=self.rules.minimum)
        return SystemState(series, sides, 0 if won else losses, hit_limit)

    def _past_the_limit(self, series: Series) -> Series:
        """Handles a bet that would pass the limit, by restarting the series or by betting the limit."""
        if self.at_limit is AtLimit.RESTART:
            series = series.start_over()
        return self._cut_to_the_limit(series)

    def _cut_to_the_limit(self, series: Series) -> Series:
        """Caps the stake at the limit. Even a first bet can need this, if it is several units."""
        return replace(series, stake=self.maximum) if series.stake > self.maximum else series

    def after_cards(self, state: SystemState, hand: Hand) -> SystemState:
        """Updates the card count. Bettor skips this, and reads the same count from `Shoe.counts`."""
        if not self.counts_cards:
            return state
        move = count_of(card.value for card in hand.player + hand.banker)
        return state.at_count(state.sides.card_count + move)

    def after_shuffle(self, state: SystemState) -> SystemState:
        return state.at_count(FIRST_COUNT) if self.counts_cards else state

    def is_waiting(self, state: SystemState) -> bool:
        """Whether it sits out the next hand."""
        return state.losses < self.losses_awaited

    @property
    def losses_awaited(self) -> int:
        """The system's own `wait_for` if it has one, and otherwise this bet's."""
        return self.wait_for if self.system.wait_for is None else self.system.wait_for

    @property
    def maximum(self) -> int:
        """The most that it may bet: the table's limit, or the system's own if that is lower."""
        if self.system.maximum is None:
            return self.rules.maximum
        return min(self.rules.maximum, self.system.maximum * self.unit)

    @property
    def sides(self) -> SideChoice:
        """The side rule before the first hand: the system's own if it has one, and otherwise this bet's."""
        sides = self.system.sides or SideChoice(self.side_rule, self.side)
        return sides.start(self.side)

    @property
    def side_choice(self) -> str:
        """The name of the side rule, as it is written after @."""
        return self.sides.name

    @property
    def counts_cards(self) -> bool:
        return self.sides.rule is SideRule.COUNT


@lru_cache(maxsize=1_024)  # making Bets checks them, which takes longer than all the rest of a hand
def _one_bet(side: Side, stake: int, rules: HouseRules) -> Bets:
    return Bets(banker=stake, rules=rules) if side is Side.BANKER else Bets(player=stake, rules=rules)
