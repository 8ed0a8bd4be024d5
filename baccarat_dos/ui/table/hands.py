"""The two hands, and the cards in them."""

from ...core import Card, Hand, Side, Table
from ...core.cards import SUIT_SYMBOLS
from ...textmode.screen import Box, Screen
from ..theme import Theme
from .narration import how_it_counts, reason_for_the_draws

BOTH_HANDS = Box(15, 34, 9, 46)
BOXES = {Side.PLAYER: Box(15, 34, 9, 23), Side.BANKER: Box(15, 57, 9, 23)}
_CARD_WIDTH = 7
_FACE_WIDTH = _CARD_WIDTH - 2


def scores_of(table: Table, showing: Hand | None) -> dict[str, str]:
    hand, _ = _on_the_table(table, showing)
    return {
        "Player": str(hand.player_score) if hand.player else "-",
        "Banker": str(hand.banker_score) if hand.banker else "-",
    }


def draw_hands(
    screen: Screen, theme: Theme, table: Table, showing: Hand | None, hands_on: bool, *, backs: bool = False
) -> None:
    """Draws both hands and their scores. With `backs`, the first two cards lie face down until their turn."""
    hand, winner = _on_the_table(table, showing)
    held = {Side.PLAYER: (hand.player, hand.player_score), Side.BANKER: (hand.banker, hand.banker_score)}
    for side, box in BOXES.items():
        panel = theme.hands[side]
        cards, score = held[side]
        screen.frame(box, panel.frame, f"{side.label}s Hand", panel.title)
        face_down = [None] * (2 - len(cards)) if backs else []
        if hands_on:
            for place, card in enumerate((*cards, *face_down)):
                left = box.left + 1 + place * _CARD_WIDTH
                draw_card(screen, theme, box.top + 2, left, card, theme.card_edge[side])
        if hands_on and winner is not None and screen.hints and screen.by_finger_or_mouse:
            screen.put_centred(box.bottom - 2, box, how_it_counts(cards, score), panel.text)
        if winner is side:
            screen.put_centred(box.bottom - 1, box, f" Score {score}  WINS ", theme.winner[side])
        elif winner is Side.TIE:
            screen.put_centred(box.bottom - 1, box, f"Score {score}  TIE", panel.figure)
        elif cards:
            screen.put_centred(box.bottom - 1, box, f"Score {score}", panel.text)


def explain_the_last_hand(screen: Screen, table: Table, showing: Hand | None) -> str:
    """Tells how its scores came about, and returns the reason for its draws if that should stay in view.

    A player who taps has had their eyes on a button while the bottom line gave it.
    """
    hand, winner = _on_the_table(table, showing)
    if not screen.hints:
        return ""
    if winner is None:
        screen.tell("Tens and faces count 0, and only the last digit of a sum matters: 2+9 counts 1.")
        return ""
    reason = reason_for_the_draws(hand)
    player = how_it_counts(hand.player, hand.player_score)
    banker = how_it_counts(hand.banker, hand.banker_score)
    screen.tell(f"{reason}.", f"Player {player}, Banker {banker}.")
    return reason if screen.by_finger_or_mouse else ""


def draw_card(screen: Screen, theme: Theme, top: int, left: int, card: Card | None, edge: int) -> None:
    """Draws a card, or the back of one for None."""
    suit = ""
    face = ["▒" * _FACE_WIDTH] * 4
    if card:
        suit = SUIT_SYMBOLS[card.suit]
        face = [
            card.rank.ljust(_FACE_WIDTH),
            suit.ljust(_FACE_WIDTH),
            suit.rjust(_FACE_WIDTH),
            card.rank.rjust(_FACE_WIDTH),
        ]
    for row, text in enumerate(face, top):
        screen.put(row, left, f"▐{text}▌", edge)
        screen.put(row, left + 1, text, theme.black_card if suit in ("♠", "♣") else theme.red_card)


def _on_the_table(table: Table, showing: Hand | None) -> tuple[Hand, Side | None]:
    """The cards that are in view, and their winner once there is one."""
    if showing:
        return showing, None
    if table.last and table.hands_in_shoe:
        return table.last.hand, table.last.winner
    return Hand((), ()), None
