"""The rules of one hand: how it is dealt, when each side draws, and who wins. No player makes a choice."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum

from .cards import Card


class Side(IntEnum):
    """Banker, Player or Tie. It names both a bet and the winner of a hand."""

    BANKER = 0
    PLAYER = 1
    TIE = 2

    @property
    def label(self) -> str:
        return self.name.title()

    @property
    def other(self) -> "Side":
        return Side.PLAYER if self is Side.BANKER else Side.BANKER


@dataclass(frozen=True, slots=True)
class Hand:
    """The cards on both sides of the table."""

    player: tuple[Card, ...]
    banker: tuple[Card, ...]

    @property
    def player_score(self) -> int:
        return total_of(self.player)

    @property
    def banker_score(self) -> int:
        return total_of(self.banker)

    @property
    def natural(self) -> bool:
        """Whether either side had 8 or 9 with its first two cards, which ends the hand."""
        two_cards_each = len(self.player) == len(self.banker) == 2
        return two_cards_each and (is_natural(self.player_score) or is_natural(self.banker_score))


def deal_hand(cards: Iterator[Card]) -> Hand:
    """Deals one hand, taking only as many of the cards as it needs."""
    player = [next(cards)]
    banker = [next(cards)]
    player.append(next(cards))
    banker.append(next(cards))
    player_total = total_of(player)
    banker_total = total_of(banker)

    if is_natural(player_total) or is_natural(banker_total):
        return Hand(tuple(player), tuple(banker))

    players_third = None
    if player_draws(player_total):
        player.append(next(cards))
        players_third = player[2].value
    if banker_draws(banker_total, players_third):
        banker.append(next(cards))
    return Hand(tuple(player), tuple(banker))


def score(values: Iterable[int]) -> int:
    """Adds up card values and keeps the last digit, so 10 scores 0 and 11 scores 1."""
    return sum(values) % 10


def total_of(cards: Iterable[Card]) -> int:
    """The score of one side's cards."""
    return score([card.value for card in cards])


def is_natural(two_card_total: int) -> bool:
    """Whether a two-card score is 8 or 9. If either side has one, neither draws."""
    return two_card_total in (8, 9)


def player_draws(two_card_total: int) -> bool:
    """Whether Player draws a third card. Player acts first, and stands on 6 or 7."""
    return two_card_total <= 5


def banker_draws(two_card_total: int, players_third: int | None) -> bool:
    """Whether Banker draws. `players_third` is the value of Player's third card, or None if Player stood."""
    if two_card_total <= 2:
        return True
    if players_third is None:
        return two_card_total <= 5
    if two_card_total == 3:
        return players_third != 8
    if two_card_total == 4:
        return players_third in (2, 3, 4, 5, 6, 7)
    if two_card_total == 5:
        return players_third in (4, 5, 6, 7)
    if two_card_total == 6:
        return players_third in (6, 7)
    return False


def winner(player_score: int, banker_score: int) -> Side:
    """Returns the side with the higher score, or Tie."""
    if player_score == banker_score:
        return Side.TIE
    return Side.PLAYER if player_score > banker_score else Side.BANKER
