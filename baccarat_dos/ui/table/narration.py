"""What the dealer shows and says during a hand."""

from collections.abc import Iterator
from typing import NamedTuple

from ...core import AtLimit, Card, Hand, HandRecord, Side, SystemBet, Table
from ...core.money import dollars
from ...core.rules import is_natural
from ...textmode.widgets import first_that_fits
from ..settings import Pauses
from ..sounds import Sound


class Beat(NamedTuple):
    """A moment of a hand: the cards that are showing, the message, and how long both stay."""

    shown: Hand
    message: str
    seconds: float
    sound: Sound | None = Sound.CARD


def beats(hand: Hand, pauses: Pauses) -> Iterator[Beat]:
    """The moments of a hand. Whether a side drew is read off its cards, so no rule is repeated here."""
    player, banker = hand.player, hand.banker
    for players, bankers in ((1, 0), (1, 1), (2, 1)):
        yield Beat(Hand(player[:players], banker[:bankers]), "Dealing", pauses.card)
    opening = Hand(player[:2], banker[:2])
    if hand.natural:
        yield Beat(hand, f"{_naturals(hand)}: no more cards", pauses.natural)
        return
    yield Beat(opening, f"Player has {opening.player_score}: Player {_choice(player)}", pauses.players_rule)
    player_drew = len(player) == 3
    players_move = f"drew {_value_of(player[2])}" if player_drew else "stood"
    reason = f"Banker has {opening.banker_score}, Player {players_move}: Banker {_choice(banker)}"
    yield Beat(Hand(player, banker[:2]), reason, pauses.bankers_rule, Sound.CARD if player_drew else None)
    if len(banker) == 3:
        yield Beat(hand, reason, pauses.card)


def _choice(cards: tuple[Card, ...]) -> str:
    return "draws" if len(cards) == 3 else "stands"


def _value_of(card: Card) -> str:
    return f"{'an' if card.value == 8 else 'a'} {card.value}"


def _naturals(hand: Hand) -> str:
    scores = {Side.PLAYER: hand.player_score, Side.BANKER: hand.banker_score}
    return ", ".join(
        f"{side.label} has a natural {score}" for side, score in scores.items() if is_natural(score)
    )


def result(record: HandRecord, room: int) -> str:
    """How the hand ended and what it paid. The commission is left out if there is no room for it."""
    hand = record.hand
    low, high = sorted((hand.player_score, hand.banker_score))
    natural = "natural " if hand.natural else ""
    if record.winner is Side.TIE:
        outcome = f"Tie at {natural}{high}."
    else:
        outcome = f"{record.winner.label} wins, {natural}{high} to {low}."
    if not record.bets.total:
        return f"{outcome} The system sat this hand out."
    if record.winner is Side.TIE and not record.result:
        return f"{outcome} Your bet is a push."
    with_commission = f"{outcome} {winnings(record.result, record.commission)}"
    return first_that_fits(room, with_commission, f"{outcome} {winnings(record.result)}")


def limit_news(table: Table) -> str:
    """What the limit has just done to a system's series, if anything."""
    bet = table.wager
    if not isinstance(bet, SystemBet) or not table.seat.state.hit_limit:
        return ""
    return "The limit restarts the series." if bet.at_limit is AtLimit.RESTART else "The limit holds the bet."


def winnings(net: int, commission: int = 0) -> str:
    """Such as `You win $23.75 after $1.25 commission.`"""
    if net > 0:
        verdict = f"You win {dollars(net)}"
    elif net < 0:
        verdict = f"You lose {dollars(-net)}"
    else:
        verdict = "You break even"
    return f"{verdict} after {dollars(commission)} commission." if commission else f"{verdict}."
