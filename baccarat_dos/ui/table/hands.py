"""The two hands, and the cards in them."""

from ...core import Card, Hand, Side, Table
from ...textmode.screen import Box, Screen
from ..cards import SMALL, draw_card, face_of
from ..theme import Theme
from .narration import how_it_counts, reason_for_the_draws

BOTH_HANDS = Box(15, 34, 9, 46)
BOXES = {Side.PLAYER: Box(15, 34, 9, 23), Side.BANKER: Box(15, 57, 9, 23)}
_PITCH = SMALL.width + 2


def scores_of(table: Table, showing: Hand | None) -> dict[str, str]:
    hand, _ = on_the_table(table, showing)
    return {
        "Player score": str(hand.player_score) if hand.player else "-",
        "Banker score": str(hand.banker_score) if hand.banker else "-",
    }


def draw_hands(screen: Screen, theme: Theme, table: Table, showing: Hand | None, hands_on: bool) -> None:
    """Draws both hands and their scores."""
    hand, winner = on_the_table(table, showing)
    for side, box in BOXES.items():
        panel = theme.hands[side]
        cards, score = cards_and_score(hand, side)
        screen.frame(box, panel.frame, f"{side.label}s Hand", panel.title)
        if hands_on:
            for place, card in enumerate(cards):
                _draw_small_card(screen, theme, side, place, card)
        if hands_on and winner is not None and screen.hints:
            screen.put_centred(box.bottom - 2, box, how_it_counts(cards, score), panel.text)
        if winner is side:
            screen.put_centred(box.bottom - 1, box, f" Score {score}  WINS ", theme.winner[side])
        elif winner is Side.TIE:
            screen.put_centred(box.bottom - 1, box, f"Score {score}  TIE", panel.figure)
        elif cards:
            screen.put_centred(box.bottom - 1, box, f"Score {score}", panel.text)


def explain_the_last_hand(screen: Screen, table: Table, showing: Hand | None) -> str:
    """With hints on, tells how its scores came about, and returns the reason for its draws."""
    hand, winner = on_the_table(table, showing)
    if not screen.hints:
        return ""
    if winner is None:
        screen.tell("Tens and faces count 0, and only the last digit of a sum matters: 2+9 counts 1.")
        return ""
    reason = reason_for_the_draws(hand)
    player = how_it_counts(hand.player, hand.player_score)
    banker = how_it_counts(hand.banker, hand.banker_score)
    screen.tell(f"{reason}.", f"Player {player}, Banker {banker}.")
    return reason


def _draw_small_card(screen: Screen, theme: Theme, side: Side, place: int, card: Card) -> None:
    """Half a column on each side makes it wider, and still leaves a gap before the next."""
    top = BOXES[side].top + 1
    left = BOXES[side].left + 1 + place * _PITCH
    for row in range(top, top + SMALL.height):
        screen.put(row, left, f"▐{' ' * SMALL.width}▌", theme.card_edge[side])
    draw_card(screen, theme, top, left + 1, face_of(card, SMALL))


def cards_and_score(hand: Hand, side: Side) -> tuple[tuple[Card, ...], int]:
    if side is Side.PLAYER:
        return hand.player, hand.player_score
    return hand.banker, hand.banker_score


def on_the_table(table: Table, showing: Hand | None) -> tuple[Hand, Side | None]:
    """The cards that are in view, and their winner once there is one."""
    if showing:
        return showing, None
    if table.last and table.hands_in_shoe:
        return table.last.hand, table.last.winner
    return Hand((), ()), None
