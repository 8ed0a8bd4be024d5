"""The computer's players. Each is given only what a person at the table would see, and uses no chance."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ....core import Side, System, SystemBet
from ....core.money import DOLLAR
from ..rules import CHIPS, FIRST_BET, Bet

SHARK = "Shark"
SYSTEMS_UNIT = 50 * DOLLAR
_HANDS_OF_THE_CHASE = 5  # until so few are left, the Shark saves its money
_SAFE_LEAD = 50 * DOLLAR  # what the Shark wants in hand, while there is time to lose it again
_SIDES = (Side.BANKER, Side.PLAYER)


class Opponent(NamedTuple):
    """Another seat that is still in. Its `bet` is this hand's, or else its last, which it may well keep."""

    money: int
    bet: Bet | None

    def money_after(self, winner: Side) -> int:
        return self.money + (self.bet.as_bets().result(winner) if self.bet else 0)


class InView(NamedTuple):
    """What can be seen from one seat."""

    money: int
    opponents: Sequence[Opponent]
    hands_left: int
    winners: Sequence[Side]


Computer = Callable[[InView], Bet]


def shark(seen: InView) -> Bet:
    """Ahead, it copies the nearest opponent, who then gets no closer. Behind, it waits and then chases."""
    nearest = max(seen.opponents, key=lambda opponent: opponent.money)
    if seen.money > nearest.money:
        return nearest.bet or FIRST_BET
    if seen.hands_left > _HANDS_OF_THE_CHASE:
        return Bet(Side.BANKER, min(CHIPS))
    return _chase(seen)


def _chase(seen: InView) -> Bet:
    """The least chip that would take the lead if it won. That is mostly against the leader's bet."""
    lead_wanted = _SAFE_LEAD if seen.hands_left > 1 else 0
    to_pass = {side: max(each.money_after(side) for each in seen.opponents) for side in _SIDES}
    sides = sorted(_SIDES, key=to_pass.__getitem__)
    for chip in CHIPS:
        for side in sides:
            bet = Bet(side, chip)
            if seen.money + bet.as_bets().result(side) > to_pass[side] + lead_wanted:
                return bet
    return Bet(sides[0], max(CHIPS))


def _by_system(system: System, seen: InView) -> Bet:
    plan = SystemBet(system, Side.PLAYER, SYSTEMS_UNIT)
    state = plan.start()
    for winner in seen.winners:
        state = plan.after(state, winner)
    return Bet(Side.PLAYER, plan.bets(state).total)


COMPUTERS: dict[str, Computer] = {
    SHARK: shark,
    **{system.label: partial(_by_system, system) for system in System},
}
