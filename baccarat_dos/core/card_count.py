"""Card counting, from Buti's 1990 version. It has nothing to do with a hand's own total."""

from collections.abc import Iterable

FIRST_COUNT = 14  # where each shoe starts it
COUNT_MOVES = (-1, 0, 1, 2, 3, 1, 0, 0, -1, -2)  # how a card of each value from 0 to 9 moves it


def count_of(values: Iterable[int]) -> int:
    """How far cards of these values move the count."""
    return sum(COUNT_MOVES[value] for value in values)
