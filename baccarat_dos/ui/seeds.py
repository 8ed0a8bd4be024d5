"""Seeds for a session's other tables."""

from math import floor
from random import Random


def seed_for(purpose: str, seed: int, number: int) -> int:
    """Unrelated to `seed` and its neighbours, so that no table gives away another's cards."""
    return floor(Random(f"{purpose} {seed} {number}").random() * 2**53)
