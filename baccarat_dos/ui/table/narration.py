"""What the dealer shows and says during a hand."""

from collections.abc import Iterator

from ...core import AtLimit, Card, Hand, HandRecord, Side, SystemBet, Table
from ...core.money import dollars, short_dollars
from ...core.rules import is_natural
from ...textmode.widgets import first_that_fits
from ..settings import Pauses
from ..sounds import Sound
from .motion import Beat

THE_AIM = "Nearest to 9 wins."
_NAMES = {"A": "an Ace", "8": "an 8", "J": "a Jack", "Q": "a Queen", "K": "a King"}


def beats(hand: Hand, pauses: Pauses) -> Iterator[Beat]:
    """The moments of a hand, from its first four cards on.

    Whether a side drew is read off its cards, so no rule is repeated here.
    """
    player, banker = hand.player, hand.banker
    opening = Hand(player[:2], banker[:2])
    if hand.natural:
        yield Beat(hand, f"{_naturals(hand)}: no more cards", pauses.natural)
        return

    players_count = how_it_counts(opening.player, opening.player_score)
    bankers_count = how_it_counts(opening.banker, opening.banker_score)
    yield Beat(opening, f"Player's {players_count}: Player {_choice(player)}", pauses.players_rule)
    player_drew = len(player) == 3
    players_move = f"drew {_name_of(player[2])}{_worth_of(player[2])}" if player_drew else "stood"
    reason = f"Banker's {bankers_count}, Player {players_move}: Banker {_choice(banker)}"
    yield Beat(Hand(player, banker[:2]), reason, pauses.bankers_rule, Sound.CARD if player_drew else None)
    if len(banker) == 3:
        yield Beat(hand, reason, pauses.card)


def reason_for_the_draws(hand: Hand) -> str:
    """What the beats said of a finished hand, in few enough words to stay on a frame."""
    if hand.natural:
        return "A natural 8 or 9, so nobody drew"
    opening = Hand(hand.player[:2], hand.banker[:2])
    players_move = "drew" if len(hand.player) == 3 else "stood"
    bankers_move = "drew" if len(hand.banker) == 3 else "stood"
    return f"Player {players_move} on {opening.player_score}; Banker {bankers_move} on {opening.banker_score}"


def how_it_counts(cards: tuple[Card, ...], score: int) -> str:
    """Such as `2+9 counts 1`."""
    return f"{'+'.join(card.rank for card in cards)} counts {score}"


def _choice(cards: tuple[Card, ...]) -> str:
    return "draws" if len(cards) == 3 else "stands"


def _name_of(card: Card) -> str:
    return _NAMES.get(card.rank, f"a {card.rank}")


def _worth_of(card: Card) -> str:
    return "" if card.rank == str(card.value) else f" (worth {card.value})"


def _naturals(hand: Hand) -> str:
    scores = {Side.PLAYER: hand.player_score, Side.BANKER: hand.banker_score}
    return ", ".join(
        f"{side.label} has a natural {score}" for side, score in scores.items() if is_natural(score)
    )


def outcome_of(record: HandRecord) -> str:
    """Such as `Banker wins with a natural 8.`"""
    hand = record.hand
    score = max(hand.player_score, hand.banker_score)
    if record.winner is Side.TIE:
        return f"Tie at natural {score}." if hand.natural else f"Tie at {score}."
    return f"{record.winner.label} wins with {'a natural ' if hand.natural else ''}{score}."


def winner_of(record: HandRecord) -> str:
    """The outcome without its score, for a line that has no room for it."""
    return "Tie." if record.winner is Side.TIE else f"{record.winner.label} wins."


def result(record: HandRecord, room: int) -> str:
    """How the hand ended and what it paid. The commission is left out if there is no room for it."""
    outcome = outcome_of(record)
    sides_bet_on = [side for side in Side if record.bets.on(side)]
    if not sides_bet_on:
        return f"{outcome} The system sat this hand out."
    if len(sides_bet_on) > 1:
        return _result_of_each_bet(record, sides_bet_on, room)
    if record.winner is Side.TIE and not record.result:
        return f"{outcome} Your bet is returned."
    with_commission = f"{outcome} {winnings(record.result, record.commission)}"
    return first_that_fits(room, with_commission, f"{outcome} {winnings(record.result)}")


def _result_of_each_bet(record: HandRecord, sides: list[Side], room: int) -> str:
    """Such as `Banker wins with 8. Banker +$23.75, Player -$25. You lose $1.25.`"""
    paid = {side: _paid_on(side, record) for side in sides}
    by_name = ", ".join(f"{side.label} {amount}" for side, amount in paid.items())
    by_letter = ", ".join(f"{side.label[0]} {amount}" for side, amount in paid.items())
    winner = winner_of(record)
    net = winnings(record.result)
    return first_that_fits(
        room,
        f"{outcome_of(record)} {by_name}. {net}",
        f"{winner} {by_name}. {net}",
        f"{winner} {by_letter}. {net}",
        f"{winner} {by_letter}.",
        f"{winner} {net}",
    )


def _paid_on(side: Side, record: HandRecord) -> str:
    bet_alone = record.bets
    for other in set(Side) - {side}:
        bet_alone = bet_alone.with_bet(other, 0)
    cents = bet_alone.result(record.winner)
    return short_dollars(cents, signed=True) if cents else "push"


def limit_news(table: Table) -> str:
    """What the limit has just done to a system's series, if anything."""
    bet = table.wager
    if not isinstance(bet, SystemBet) or not table.seat.state.hit_limit:
        return ""
    return "The limit restarts the series." if bet.at_limit is AtLimit.RESTART else "The limit caps the bet."


def winnings(net: int, commission: int = 0) -> str:
    """Such as `You win $23.75 after $1.25 commission.`"""
    if net > 0:
        verdict = f"You win {dollars(net)}"
    elif net < 0:
        verdict = f"You lose {dollars(-net)}"
    else:
        verdict = "You break even"
    return f"{verdict} after {dollars(commission)} commission." if commission else f"{verdict}."
