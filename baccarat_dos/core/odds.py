"""What a bet is worth on average, from a full shoe."""

from .bets import Bets
from .rules import Side

# Of all the ways to draw six cards, those that each side wins. The tests count them through the shoe.
WAYS = {
    Side.BANKER: 2_292_252_566_437_888,
    Side.PLAYER: 2_230_518_282_592_256,
    Side.TIE: 475_627_426_473_216,
}
ALL_WAYS = sum(WAYS.values())


def expectation_of(bets: Bets) -> int:
    """The cents that they win over all ALL_WAYS deals. It is left undivided, so that it adds up exactly."""
    expectation = 0
    for winner, ways in WAYS.items():
        expectation += ways * bets.result(winner)
    return expectation


def expected_cents(expectation: int) -> int:
    """Turns an expectation, or a sum of them, into the nearest cents."""
    return (expectation + ALL_WAYS // 2) // ALL_WAYS


def edge_on(wagered: int, expectation: int) -> float:
    """The share of those cents that the house keeps on average, given the sum of their expectations."""
    return -expectation / (ALL_WAYS * wagered)


def house_edge(bets: Bets) -> float:
    return edge_on(bets.total, expectation_of(bets))
