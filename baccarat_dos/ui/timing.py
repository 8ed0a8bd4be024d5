"""Time, as the scenes see it: seconds that are passed in, and never a clock."""

from math import inf

NEVER = inf
FRAME = 1 / 60

_MOST_CATCHING_UP = 0.05
_ROUNDING = 1e-9


class Timer:
    def __init__(self, seconds: float = 0.0) -> None:
        self._left = seconds

    @property
    def wait(self) -> float:
        return self._left if self._left > _ROUNDING else 0.0

    def wait_for_a_step(self, step: float) -> float:
        """The seconds until the time that is left is next a whole number of steps."""
        part = self.wait % step
        return part if part > _ROUNDING else min(step, self.wait)

    def tick(self, seconds: float) -> bool:
        """Returns whether the time is up."""
        self._left -= seconds
        return not self.wait

    def extend(self, seconds: float) -> None:
        """Makes up for a late frame, so that a pace holds, but never for a stall or a jump of the clock."""
        self._left = max(self._left, -_MOST_CATCHING_UP) + seconds
