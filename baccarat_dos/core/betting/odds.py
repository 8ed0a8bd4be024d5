"""What a bet is worth on average, from a full shoe."""

from ..dealing.rules import Side
from .bets import Bets

# Of all the ways to draw six cards, those that each side wins. The tests count them through the shoe.
WAYS = {
    Side.BANKER: 2_292_252_566_437_888,
    Side.PLAYER: 2_230_518_282_592_256,
    Side.TIE: 475_627_426_473_216,
}
ALL_WAYS = sum(WAYS.values())


def expectation(bets: Bets) -> int:
    """The cents won over all ALL_WAYS deals. Left undivided, it adds up exactly."""
    return sum(ways * bets.result(side) for side, ways in WAYS.items())


def expected_cents(total_expectation: int) -> int:
    return (total_expectation + ALL_WAYS // 2) // ALL_WAYS


def house_edge(bets: Bets) -> float:
    return -expectation(bets) / (ALL_WAYS * bets.total)
