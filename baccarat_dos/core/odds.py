"""The exact odds and expected values of bets, for a hand dealt from a full shoe."""

from .bets import Bets
from .rules import Side

# How many of the possible six-card sequences each side wins. The tests recount them.
WAYS = {
    Side.BANKER: 2_292_252_566_437_888,
    Side.PLAYER: 2_230_518_282_592_256,
    Side.TIE: 475_627_426_473_216,
}
ALL_WAYS = sum(WAYS.values())


def expectation_of(bets: Bets) -> int:
    """Returns the bets' expected result in cents, times ALL_WAYS. As an integer, it can be summed exactly."""
    expectation = 0
    for winner, ways in WAYS.items():
        expectation += ways * bets.result(winner)
    return expectation


def expected_cents(expectation: int) -> int:
    """Converts a result of `expectation_of`, or a sum of them, to the nearest cent."""
    return (expectation + ALL_WAYS // 2) // ALL_WAYS


def edge_on(wagered: int, expectation: int) -> float:
    """Returns the house edge on `wagered` cents, given the sum of `expectation_of` for those bets."""
    return -expectation / (ALL_WAYS * wagered)


def house_edge(bets: Bets) -> float:
    return edge_on(bets.total, expectation_of(bets))
