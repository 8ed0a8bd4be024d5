"""Playing cards, and what each counts."""

from dataclasses import dataclass

from .messages import InputError

VALUES = {
    "A": 1,
    "2": 2,
    "3": 3,
    "4": 4,
    "5": 5,
    "6": 6,
    "7": 7,
    "8": 8,
    "9": 9,
    "10": 0,
    "J": 0,
    "Q": 0,
    "K": 0,
}
RANKS = tuple(VALUES)
SUITS = ("S", "H", "D", "C")
SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))


@dataclass(frozen=True, slots=True)
class Card:
    """A card such as `Card("10", "H")`, which prints as `10H`."""

    rank: str
    suit: str

    def __post_init__(self) -> None:
        if self.rank not in RANKS or self.suit not in SUITS:
            raise InputError(f"There is no card of rank {self.rank!r} and suit {self.suit!r}.")

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def value(self) -> int:
        return VALUES[self.rank]


# Do not reorder: that would change the cards that a seed deals.
PACK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
