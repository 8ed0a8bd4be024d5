"""The house rules: what may be bet at a table."""

from dataclasses import dataclass

from ..dealing.rules import Side
from ..errors import InputError
from ..money import DOLLAR, short_dollars
from ..wording import shortened

HIGHEST_LIMIT = 1_000_000 * DOLLAR


def is_whole_dollars(cents: object, least: int, most: int) -> bool:
    return isinstance(cents, int) and not cents % DOLLAR and least <= cents <= most


@dataclass(frozen=True, slots=True)
class HouseRules:
    """A table's limits, in cents. The defaults are 1986's."""

    minimum: int = 1 * DOLLAR
    maximum: int = 200 * DOLLAR
    tie_limit: int = 25 * DOLLAR

    def __post_init__(self) -> None:
        limits = (self.minimum, self.maximum, self.tie_limit)
        if not all(is_whole_dollars(limit, DOLLAR, HIGHEST_LIMIT) for limit in limits):
            raise InputError(f"Limits are whole dollars from $1 to {short_dollars(HIGHEST_LIMIT)}, in cents.")
        if self.minimum > self.maximum:
            raise InputError(f"The limits {self.span(Side.PLAYER)} have the minimum above the maximum.")
        if not self.minimum <= self.tie_limit <= self.maximum:
            raise InputError(
                f"The Tie limit of {short_dollars(self.tie_limit)} must lie within {self.span(Side.PLAYER)}."
            )

    def limit(self, side: Side) -> int:
        return self.tie_limit if side is Side.TIE else self.maximum

    def span(self, side: Side, between: str = "-") -> str:
        return f"{short_dollars(self.minimum)}{between}{short_dollars(self.limit(side))}"

    def check_stake(self, side: Side, cents: int) -> None:
        if not is_whole_dollars(cents, self.minimum, self.limit(side)):
            raise InputError(
                f"A {side.label} bet is whole dollars from {self.span(side, ' to ')}, "
                f"given in cents, not {shortened(repr(cents))}."
            )


RULES_OF_1986 = HouseRules()
