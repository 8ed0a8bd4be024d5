"""The three bets: the limits on them, what they pay, and the commission."""

from dataclasses import InitVar, dataclass

from .messages import InputError, shortened
from .money import DOLLAR, short_dollars
from .rules import Side

HIGHEST_LIMIT = 1_000_000 * DOLLAR

TIE_ODDS = 8
COMMISSION_PERCENT = 5
MINIMUM_COMMISSION = 25  # cents
LEAST_FAIR_BANKER_BET = MINIMUM_COMMISSION * 100 // COMMISSION_PERCENT  # below it, 5% is under 25¢

_BANKER, _PLAYER, _TIE = Side  # these are needed for every hand, and `Side.BANKER` is slow to look up


@dataclass(frozen=True, slots=True)
class HouseRules:
    """A table's limits, in cents. The defaults are 1986's."""

    minimum: int = 1 * DOLLAR
    maximum: int = 200 * DOLLAR
    tie_limit: int = 25 * DOLLAR

    def __post_init__(self) -> None:
        limits = (self.minimum, self.maximum, self.tie_limit)
        if not all(_is_whole_dollars(limit, DOLLAR, HIGHEST_LIMIT) for limit in limits):
            raise InputError(f"Limits are whole dollars from $1 to {short_dollars(HIGHEST_LIMIT)}, in cents.")
        if self.minimum > self.maximum:
            raise InputError(f"The limits {self.span(Side.PLAYER)} have the minimum above the maximum.")
        if not self.minimum <= self.tie_limit <= self.maximum:
            raise InputError(
                f"The Tie limit of {short_dollars(self.tie_limit)} must lie within {self.span(Side.PLAYER)}."
            )

    def limit(self, side: Side) -> int:
        """The most that may be bet on that side."""
        return self.tie_limit if side is _TIE else self.maximum

    def span(self, side: Side, between: str = "-") -> str:
        """That side's limits as text, such as `$1-$200`."""
        return f"{short_dollars(self.minimum)}{between}{short_dollars(self.limit(side))}"

    def check_stake(self, side: Side, cents: int) -> None:
        """Raises InputError unless the bet is whole dollars within that side's limits."""
        if not _is_whole_dollars(cents, self.minimum, self.limit(side)):
            wanted = f"A {side.label} bet is whole dollars from {self.span(side, ' to ')}"
            if _is_whole_dollars(cents, DOLLAR, HIGHEST_LIMIT):
                raise InputError(f"{wanted}, not {short_dollars(cents)}.")
            raise InputError(
                f"{wanted}, given in cents as an int ($25 is 2500), not {shortened(repr(cents))}."
            )


def _is_whole_dollars(cents: object, least: int, most: int) -> bool:
    return isinstance(cents, int) and cents % DOLLAR == 0 and least <= cents <= most


RULES_OF_1986 = HouseRules()


@dataclass(frozen=True)
class Bets:
    """The three bets on one hand, in cents: `Bets(banker=25_00, tie=5_00)`.

    0 means no bet. Each bet must be within the limits in `rules`.
    """

    banker: int = 0
    player: int = 0
    tie: int = 0
    rules: InitVar[HouseRules] = RULES_OF_1986  # not a field, so astuple() gives just three amounts

    def __post_init__(self, rules: HouseRules) -> None:
        object.__setattr__(self, "rules", rules)
        self.check(rules)

    def check(self, rules: HouseRules) -> None:
        """Raises InputError if any of the bets is outside those limits."""
        for side, cents in ((_BANKER, self.banker), (_PLAYER, self.player), (_TIE, self.tie)):
            if cents != 0:
                rules.check_stake(side, cents)

    @property
    def total(self) -> int:
        return self.banker + self.player + self.tie

    def on(self, side: Side) -> int:
        return (self.banker, self.player, self.tie)[side]

    def with_bet(self, side: Side, cents: int, rules: HouseRules | None = None) -> "Bets":
        """Returns a copy with the bet on `side` changed to `cents`."""
        banker, player, tie = (cents if other is side else self.on(other) for other in Side)
        return Bets(banker, player, tie, rules or self.rules)  # type: ignore[attr-defined]

    def result(self, winner: Side) -> int:
        """Returns the net win or loss of all three bets, after commission.

        Banker and Player pay even money, and are returned on a tie. Tie pays 8 to 1.
        """
        if winner == _BANKER:
            return self.banker - self.commission(winner) - self.player - self.tie
        if winner == _PLAYER:
            return self.player - self.banker - self.tie
        return self.tie * TIE_ODDS

    def commission(self, winner: Side) -> int:
        """Returns the commission on one hand: 5% of a winning Banker bet, and at least 25 cents."""
        if winner != _BANKER or self.banker == 0:
            return 0
        return max(MINIMUM_COMMISSION, usual_commission(self.banker))


def usual_commission(stake: int) -> int:
    """Returns 5% of a Banker bet, in cents. This is the commission before the minimum is applied."""
    return stake * COMMISSION_PERCENT // 100
