"""The two hands in large cards, with the shoe that they come from. They cover the right of a table."""

from textwrap import wrap

from ...core import Hand, Side, Table
from ...textmode.screen import Box, Screen
from ...textmode.widgets import Panel, headline, put_large
from ..cards import FACE_DOWN, LARGE, draw_card, face_of
from ..commands import Command
from ..theme import Theme
from .deal import Deal
from .hands import cards_and_score, on_the_table
from .motion import Motion, Movement, PlacedCard, in_dealing_order
from .narration import how_it_counts

_FELTS = {Side.PLAYER: Box(0, 34, 10, 46), Side.BANKER: Box(14, 34, 10, 46)}
_SHOE = Box(8, 72, LARGE.height, 8)
_SHOE_BUTTON = Box(11, 73, 1, 7)
_BETWEEN = Box(10, 34, 4, _SHOE.left - 34)
_SCORES = _SHOE._replace(width=7)  # the columns that they stand in
_YOUR_BET_ROWS = {Side.PLAYER: 6, Side.BANKER: 16}
_SCORE_ROWS = {Side.PLAYER: 2, Side.BANKER: 19}
_PITCH = LARGE.width + 1
_POINTERS = {Side.PLAYER: "↑", Side.BANKER: "↓"}


def draw_large_hands(screen: Screen, theme: Theme, table: Table, deal: Deal | None, *notes: str) -> None:
    """Draws the hand that is being dealt, with the `notes` between its two sides, or else the last one."""
    hand, winner = on_the_table(table, deal.showing if deal else None)
    for side in _FELTS:
        has_lost = winner not in (None, side, Side.TIE)
        panel = theme.losing_hand if has_lost else theme.hands[side]
        _draw_felt(screen, panel, hand, side)
        is_your_bet = table.next_bets.on(side) and len(table.dealer.seats) == 1
        if is_your_bet:  # a beginner may think that Player means them
            for row, word in enumerate(("Your", "bet"), _YOUR_BET_ROWS[side]):
                screen.put_centred(row, _SCORES, word, panel.figure)
    _draw_between(screen, theme, winner, notes)
    for each in in_dealing_order(hand):
        draw_card(screen, theme, *_place_of(each), face_of(each.card, LARGE))
    if deal and deal.motion:
        _draw_motion(screen, theme, deal.motion, deal.motion_done)
    _draw_shoe(screen, theme)


def draw_shoe_button(screen: Screen, theme: Theme, command: Command, *, is_labelled: bool) -> None:
    """Puts a button on the shoe. Even with no label, it keeps a gamepad's highlight from straying."""
    command.mark(screen, _SHOE_BUTTON)
    command.mark(screen, _SHOE_BUTTON._replace(height=2))
    if is_labelled:
        words = [command.on_a_button] if screen.touch else [command.key, command.label]
        for row, word in enumerate(words, _SHOE_BUTTON.top):
            screen.put(row, _SHOE_BUTTON.left, word.center(_SHOE_BUTTON.width), theme.button.key)


def _draw_felt(screen: Screen, panel: Panel, hand: Hand, side: Side) -> None:
    cards, score = cards_and_score(hand, side)
    title = f"{side.label}: {how_it_counts(cards, score)}" if cards[1:] and screen.hints else side.label
    screen.frame(_FELTS[side], panel.frame, title, panel.title, over=_BETWEEN)
    if cards:
        put_large(screen, _SCORE_ROWS[side], _SCORES, str(score), panel.accent)


def _draw_between(screen: Screen, theme: Theme, winner: Side | None, notes: tuple[str, ...]) -> None:
    attribute = theme.graph.panel.accent if winner is None else theme.large_winner[winner]
    screen.clear(_BETWEEN, attribute)
    if winner is None:
        lines = [line for note in notes for line in wrap(note, _BETWEEN.width - 2)]
        for row, line in enumerate(lines, _BETWEEN.top + 1):
            screen.put_centred(row, _BETWEEN, line, attribute)
        return
    for row, line in enumerate(_verdict(winner), _BETWEEN.top):
        screen.put_centred(row, _BETWEEN, line, attribute)


def _verdict(winner: Side) -> tuple[str, ...]:
    """WINS, with an arrow to the hand that does. The arrow stands apart, or it would read as a letter."""
    if winner is Side.TIE:
        return headline("TIE")
    rows = zip(headline("WINS"), headline(_POINTERS[winner]), strict=True)
    return tuple(f"{word}   {arrow}" for word, arrow in rows)


def _place_of(card: PlacedCard) -> tuple[int, int]:
    """Its top row and left column."""
    felt = _FELTS[card.side]
    return felt.top + 1, felt.left + 2 + card.place * _PITCH


def _draw_motion(screen: Screen, theme: Theme, motion: Motion, done: float) -> None:
    for each in motion.waiting:
        draw_card(screen, theme, *_place_of(each), face_of(each.card, LARGE), FACE_DOWN)
    for each in motion.moving:
        top, left = _place_of(each)
        if motion.movement is Movement.SLIDE:
            top = _part_way(_SHOE.top, top, done)
            left = _part_way(_SHOE.right + 1 - LARGE.width, left, done)
        turned = done if motion.movement is Movement.TURN else FACE_DOWN
        draw_card(screen, theme, top, left, face_of(each.card, LARGE), turned)


def _part_way(start: int, end: int, done: float) -> int:
    return round(start + (end - start) * done)


def _draw_shoe(screen: Screen, theme: Theme) -> None:
    """A box at the screen's edge, in whose mouth the next card shows."""
    screen.put(_SHOE.top, _SHOE.left, "╒".ljust(_SHOE.width, "═"), theme.shoe)
    for row in range(_SHOE.top + 1, _SHOE.bottom):
        screen.put(row, _SHOE.left, "│▒▒", theme.card_back)
        screen.put(row, _SHOE.left + 3, "║".ljust(_SHOE.width - 3), theme.shoe)
    screen.put(_SHOE.bottom, _SHOE.left, "╘".ljust(_SHOE.width, "═"), theme.shoe)
