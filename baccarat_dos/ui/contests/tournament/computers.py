"""The computer's players. Each is given only what a person at the table would see, and uses no chance."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ....core import Side, System, SystemBet
from ....core.money import DOLLAR, short_dollars
from ..rules import CHIPS, Bet

SHARK = "Shark"
SYSTEMS_UNIT = 50 * DOLLAR
YOU = "you"  # what the only person at a table is called
_SHARKS_CHIPS = [chip for chip in CHIPS if chip >= 50 * DOLLAR]


class Opponent(NamedTuple):
    """Another seat that is still in. Its `bet` is this hand's if it `has_bet`, or else its last."""

    name: str
    money: int
    bet: Bet | None
    has_bet: bool

    def money_after(self, winner: Side) -> int:
        return self.money + (self.bet.as_bets().result(winner) if self.bet else 0)


class InView(NamedTuple):
    """What can be seen from one seat."""

    money: int
    opponents: Sequence[Opponent]
    winners: Sequence[Side]


class Move(NamedTuple):
    """A bet, and the words that follow the seat's name to explain it, such as "copies ANN", or none."""

    bet: Bet
    tactic: str


Computer = Callable[[InView], Move]


def shark(seen: InView) -> Move:
    """Ahead, it copies the nearest opponent, who then gets no closer. Otherwise it opposes the leader.

    It supposes that a seat which has yet to bet will keep its last bet.
    """
    rival = max(seen.opponents, key=lambda opponent: opponent.money)
    if not rival.bet:
        return Move(Bet(Side.BANKER, min(_SHARKS_CHIPS)), "")
    if seen.money <= rival.money:
        return _oppose(rival, rival.bet.side, seen)
    if rival.has_bet:
        return Move(rival.bet, f"copies {rival.name}")
    whose = "your" if rival.name == YOU else f"{rival.name}'s"
    return Move(rival.bet, f"copies {whose} last bet")


def _oppose(leader: Opponent, leaders_side: Side, seen: InView) -> Move:
    """Bets on the other side, with the least chip that would take the lead if it won."""
    side = Side.PLAYER if leaders_side is Side.BANKER else Side.BANKER
    to_pass = max(opponent.money_after(side) for opponent in seen.opponents)
    for chip in _SHARKS_CHIPS:
        bet = Bet(side, chip)
        takes_the_lead = seen.money + bet.as_bets().result(side) > to_pass
        if takes_the_lead and chip < seen.money:
            verb = "bets against" if leader.has_bet else "chases"
            return Move(bet, f"{verb} {leader.name}")
    return Move(Bet(side, max(CHIPS)), "goes for broke")


def _by_system(system: System, seen: InView) -> Move:
    plan = SystemBet(system, Side.PLAYER, SYSTEMS_UNIT)
    state = state_before = plan.start()
    for winner in seen.winners:
        state_before = state
        state = plan.after(state, winner)
    stake = plan.bets(state).total
    last_stake = plan.bets(state_before).total

    tactic = ""
    if stake >= seen.money:
        tactic = "goes for broke"
    elif stake < last_stake:
        tactic = f"drops to {short_dollars(stake)}"
    elif stake > last_stake:
        verb = "doubles" if system is System.MARTINGALE else "raises"
        result = "win" if seen.winners[-1] is Side.PLAYER else "loss"
        tactic = f"{verb} after a {result}"
    return Move(Bet(Side.PLAYER, stake), tactic)


COMPUTERS: dict[str, Computer] = {
    SHARK: shark,
    **{system.label: partial(_by_system, system) for system in System},
}
