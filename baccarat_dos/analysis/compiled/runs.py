"""Counts runs of wins, as Streaks.count does."""

from .jit import Array, compiled


@compiled
def count_runs(
    winners: Array, hands: Array, tie: int, runs: Array, last_runs: Array, shoe_lengths: Array
) -> None:
    """It is free of branches, which the cards would make unpredictable. Runs of length 0 are its scrap."""
    start = 0
    for count in hands:
        side = length = decided = 0
        for winner in winners[start : start + count]:
            counts = int(winner != tie)
            ends = counts & int(winner != side)
            runs[side, length] += ends
            side, length, decided = side ^ ends, length * (1 - ends) + counts, decided + counts
        runs[side, length] += 1
        last_runs[side, length] += 1
        shoe_lengths[decided] += 1
        start += count
