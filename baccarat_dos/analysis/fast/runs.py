"""Counts runs of wins, as `Streaks` does."""

from . import Array, compiled


@compiled
def count_runs(
    winners: Array, shoe_hands: Array, tie: int, runs: Array, last_runs: Array, shoe_lengths: Array
) -> None:
    """Adds to `runs[side, length]`, to `last_runs` for those that end a shoe, and to `shoe_lengths`.

    It multiplies by 0 or 1 in place of an `if`, which the cards would make unpredictable and so slow. Runs of
    length 0 are scrap.
    """
    start = 0
    for hands in shoe_hands:
        side = length = decided = 0
        for winner in winners[start : start + hands]:
            is_decided = int(winner != tie)
            ends_the_run = is_decided & int(winner != side)
            runs[side, length] += ends_the_run
            side ^= ends_the_run
            length = length * (1 - ends_the_run) + is_decided
            decided += is_decided
        runs[side, length] += 1
        last_runs[side, length] += 1
        shoe_lengths[decided] += 1
        start += hands
