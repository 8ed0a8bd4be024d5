"""The built-in betting systems, with their names."""

from dataclasses import dataclass
from enum import Enum

from .more_series import Cancellation, Fibonacci, Ladder, Oscar
from .series import BestBet, DAlembert, Martingale, Series, ThirtyOne
from .sides import SideChoice, SideRule, parse_side

NAME_WIDTH = 11  # of a column on the screen
_ABBREVIATIONS = {"Cancellation": "Cancellat'n", "Triple Cancellation": "Tri. Cancel"}


def short_name(label: str, width: int = NAME_WIDTH) -> str:
    """Shortens a name to fit a column. It keeps the end, since that is where similar names differ."""
    if len(label) > width:
        name, at, side = label.partition("@")
        label = _ABBREVIATIONS.get(name, name) + at + side
    if len(label) <= width:
        return label
    kept = 3 if width == NAME_WIDTH else width // 2
    return f"{label[: width - kept - 1]}~{label[-kept:]}"


# Enum sets attributes on the members of `System`, so this cannot be frozen.
# Without slots, they would have Enum's own `value`, which cannot be set.
@dataclass(slots=True, unsafe_hash=True)
class NamedSystem:
    """A betting system that can be chosen by name: built in, or read from a user's TOML file.

    `value` is its name in options and JSON, and `label` is its name on screen. `series` has not been started.
    If `sides` or `wait_for` is set, it overrides the SystemBet's. `maximum` is the system's own limit, in
    units.
    """

    value: str
    label: str
    series: Series
    sides: SideChoice | None = None
    wait_for: int | None = None
    maximum: int | None = None

    def on_side(self, text: str) -> "NamedSystem":
        """Returns the system that `name@text` means, such as `martingale@banker`."""
        sides = parse_side(text)
        value = f"{self.value}@{sides.name}"
        label = f"{self.label}@{sides.name}"
        return NamedSystem(value, label, self.series, sides, self.wait_for, self.maximum)

    def unless_it_has_sides(self, sides: SideChoice) -> "NamedSystem":
        """Returns a copy that chooses sides by `sides`, unless the system has its own rule."""
        own_or_those = self.sides or sides
        return NamedSystem(self.value, self.label, self.series, own_or_those, self.wait_for, self.maximum)

    def __repr__(self) -> str:
        return f"<system {self.value!r}>"


class System(NamedSystem, Enum):
    """The four on the 1986 Systems menu."""

    BEST_BET = "best-bet", "Best Bet", BestBet()
    DALEMBERT = "dalembert", "D'Alembert", DAlembert()
    MARTINGALE = "martingale", "Martingale", Martingale()
    THIRTY_ONE = "thirty-one", "Thirty-One", ThirtyOne()

    def __new__(cls, value: str, *rest: object) -> "System":
        member = object.__new__(cls)
        member._value_ = value  # so that System("martingale") finds it
        return member

    def __repr__(self) -> str:
        return f"<System.{self.name}: {self.value!r}>"


FLAT = NamedSystem("flat", "Flat", Ladder())
USUAL_SYSTEMS = (FLAT, *System)

_WELL_KNOWN = (
    NamedSystem("fibonacci", "Fibonacci", Fibonacci()),
    NamedSystem("labouchere", "Labouchere", Cancellation(units=(1,) * 10)),
    NamedSystem("oscar", "Oscar", Oscar()),
    NamedSystem("paroli", "Paroli", Ladder(units=(1, 2, 4), on_win=1, on_loss="first")),
    NamedSystem("1-3-2-6", "1-3-2-6", Ladder(units=(1, 3, 2, 6), on_win=1, on_loss="first")),
)
_BUTIS_OF_1990 = (
    NamedSystem("cancellation", "Cancellation", Cancellation(units=(1, 2, 3, 4))),
    NamedSystem("triple-cancellation", "Triple Cancellation", Cancellation(units=(1, 2, 3, 4), strike=3)),
    NamedSystem("card-count", "Card Count", FLAT.series, SideChoice(SideRule.COUNT)),
    NamedSystem("follow", "Follow", FLAT.series, SideChoice(SideRule.FOLLOW)),
    NamedSystem("opposite", "Opposite", FLAT.series, SideChoice(SideRule.OPPOSE)),
)
SYSTEMS = {system.value: system for system in (*USUAL_SYSTEMS, *_WELL_KNOWN, *_BUTIS_OF_1990)}
