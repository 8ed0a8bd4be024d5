"""What ends a sitting."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from ..errors import InputError
from ..money import DOLLAR, short_dollars

MOST_MONEY = 99_999_999 * DOLLAR


class Stopped(Enum):
    HANDS = "hands"
    STOP_WIN = "stop-win"
    STOP_LOSS = "stop-loss"
    BANKROLL = "bankroll"
    RECORDING = "recording"


@dataclass(frozen=True)
class Stops:
    """In cents; None is no stop.

    A sitting ends after the hand on which profit reaches `stop_win` or the loss reaches `stop_loss`, or
    before a bet that is more than what is left of `bankroll`.
    """

    bankroll: int | None = None
    stop_win: int | None = None
    stop_loss: int | None = None

    def __post_init__(self) -> None:
        for cents in (self.bankroll, self.stop_win, self.stop_loss):
            if cents is not None and not (isinstance(cents, int) and 0 < cents <= MOST_MONEY):
                raise InputError(f"A bankroll or stop is None, or cents up to {short_dollars(MOST_MONEY)}.")

    def __bool__(self) -> bool:
        return bool(self.bankroll or self.stop_win or self.stop_loss)

    @cached_property
    def bounds(self) -> tuple[int, int, int]:
        """The money in hand, and the two profits that stop. A missing one is out of any run's reach."""
        never = 2**62
        return self.bankroll or never, self.stop_win or never, -(self.stop_loss or never)


NO_STOPS = Stops()
