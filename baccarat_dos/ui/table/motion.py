"""How a hand's cards arrive: together, one by one, or sliding from the shoe to be turned over."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from ...core import Card, Hand, Side
from ..sounds import Sound

# How long each move lasts, as a multiple of the pace's pause for one card.
_SLIDE = 1.25
_TURN = 1.25
_HOLD = 2.0
_SLOW_TURN = 3.0
_DEALING = "Dealing"
_NO_CARDS = Hand((), ())


class Arrival(Enum):
    TOGETHER = auto()  # the first four replace the last hand's, which takes a slow line fewest bytes
    ONE_BY_ONE = auto()
    SLIDING = auto()


class Movement(Enum):
    SLIDE = auto()
    HOLD = auto()
    TURN = auto()


class PlacedCard(NamedTuple):
    side: Side
    place: int  # in that side's hand, from 0
    card: Card


class Motion(NamedTuple):
    """What the `moving` cards are doing, while the `waiting` ones lie face down."""

    movement: Movement
    moving: list[PlacedCard]
    waiting: list[PlacedCard]


class Beat(NamedTuple):
    """A moment of a hand: the cards that are face up, the message, and how long both stay."""

    shown: Hand
    message: str
    seconds: float
    sound: Sound | None = Sound.CARD
    motion: Motion | None = None


def in_dealing_order(hand: Hand) -> list[PlacedCard]:
    cards = [PlacedCard(Side.PLAYER, *each) for each in enumerate(hand.player)]
    cards += [PlacedCard(Side.BANKER, *each) for each in enumerate(hand.banker)]
    return sorted(cards, key=lambda each: each.place)


def arriving(arrival: Arrival, beats: Iterator[Beat], hand: Hand, seconds_a_card: float) -> Iterator[Beat]:
    """Adds the cards' arrival to a hand's beats, of which the first shows four cards."""
    if arrival is Arrival.SLIDING:
        return _sliding(beats, hand, seconds_a_card)
    if arrival is Arrival.TOGETHER:
        return beats
    cards = in_dealing_order(hand)
    first_three = (Beat(_with_cards(_NO_CARDS, cards[:laid]), _DEALING, seconds_a_card) for laid in (1, 2, 3))
    return chain(first_three, beats)


def _sliding(beats: Iterator[Beat], hand: Hand, seconds_a_card: float) -> Iterator[Beat]:
    """Moves the cards that each beat adds, while the message before it is being read."""
    cards = in_dealing_order(hand)
    before = Beat(_NO_CARDS, _DEALING, 0.0, None)
    for beat in beats:
        added = cards[len(in_dealing_order(before.shown)) : len(in_dealing_order(beat.shown))]
        moves = list(_moves(before, added, cards[-1], seconds_a_card))
        rest = before.seconds - sum(move.seconds for move in moves)
        if rest > 0:
            yield before._replace(seconds=rest)
        yield from moves
        before = beat._replace(sound=None)
    yield before


def _moves(before: Beat, cards: list[PlacedCard], decider: PlacedCard, seconds: float) -> Iterator[Beat]:
    """Slides the cards in one by one, and turns them. The `decider` is held back, and turned slowly."""
    shown, message = before.shown, before.message
    for landed, card in enumerate(cards):
        yield Beat(
            shown, message, _SLIDE * seconds, Sound.CARD, Motion(Movement.SLIDE, [card], cards[:landed])
        )
    others = [card for card in cards if card != decider]
    held = [card for card in cards if card == decider]
    if others:
        yield Beat(shown, message, _TURN * seconds, None, Motion(Movement.TURN, others, held))
        shown = _with_cards(shown, others)
    if held:
        yield Beat(shown, message, _HOLD * seconds, None, Motion(Movement.HOLD, held, []))
        yield Beat(shown, message, _SLOW_TURN * seconds, Sound.CARD, Motion(Movement.TURN, held, []))


def _with_cards(hand: Hand, cards: list[PlacedCard]) -> Hand:
    player = [each.card for each in cards if each.side is Side.PLAYER]
    banker = [each.card for each in cards if each.side is Side.BANKER]
    return Hand((*hand.player, *player), (*hand.banker, *banker))
