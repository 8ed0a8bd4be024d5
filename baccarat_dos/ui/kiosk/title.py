"""The title: eight cards that turn over to spell the game's name, with the show's name above them."""

from math import inf

from ...core import Side
from ...textmode.screen import BLINK, COLUMNS, ROWS, Box, Screen
from ...textmode.widgets import headline
from ..cards import FACE_DOWN, FACE_UP, Face, draw_card
from ..contests.challenge.scores import ScoreBoard
from ..contests.challenge.top_ten import prize_lines
from ..message import worded
from ..table.view import CREDIT
from ..theme import Theme
from .posters import INVITATION

_WHOLE_SCREEN = Box(0, 0, ROWS, COLUMNS)
_NAME = "BACCARAT"
_SUITS = "♠♥♣♦"
_CARD_WIDTH = 9
_CARD_HEIGHT = 8
_CARDS_TOP = 7
_SECONDS_BETWEEN_CARDS = 0.2
_TURN_SECONDS = 0.4
_SECONDS_A_WAVE = 3.2  # the cards turn right round again, so that the title keeps moving
_SHORTEST_SECONDS = 6.0
_SIGN_COLUMNS_A_SECOND = 30
_SIGN_GAP = 20  # before the name comes round again


def title_seconds(sign: str) -> float:
    """How long the title needs. A long sign takes longer to pass across it."""
    return max(_SHORTEST_SECONDS, len(headline(sign or " ")[0]) / _SIGN_COLUMNS_A_SECOND)


def draw_title_card(screen: Screen, theme: Theme, seconds: float = inf) -> None:
    """Draws the game's name as it is after that long. By default, it is at rest."""
    panel = theme.hands[Side.PLAYER]
    screen.clear(_WHOLE_SCREEN, panel.text)
    for place, letter in enumerate(_NAME):
        turned = _turned(seconds - place * _SECONDS_BETWEEN_CARDS)
        draw_card(screen, theme, _CARDS_TOP, place * (_CARD_WIDTH + 1), _face(letter, place), turned)
    screen.put_centred(_CARDS_TOP + _CARD_HEIGHT + 1, _WHOLE_SCREEN, CREDIT, panel.text)


def draw_kiosk_title(
    screen: Screen, theme: Theme, seconds: float, sign: str, prize: str, board: ScoreBoard
) -> None:
    """Adds the show's name, any prize, and the invitation."""
    panel = theme.hands[Side.PLAYER]
    draw_title_card(screen, theme, seconds)
    if sign:
        _draw_sign(screen, theme, sign, seconds)
    offer = prize_lines(prize, board, COLUMNS - 2)
    for row, line in enumerate(offer, 18):
        screen.put_centred(row, _WHOLE_SCREEN, line, panel.accent)
    screen.put_centred(22 if offer else 20, _WHOLE_SCREEN, worded(screen, INVITATION), panel.figure | BLINK)
    screen.tell(sign, " ".join(offer))


def _face(letter: str, place: int) -> Face:
    suit = _SUITS[place % len(_SUITS)]
    middle = [row.center(_CARD_WIDTH) for row in ("", *headline(letter, lowered=True), "")]
    corner = f" {suit}".ljust(_CARD_WIDTH)
    return Face((corner, *middle, corner[::-1]), is_red=suit in "♥♦")


def _turned(seconds: float) -> float:
    """A card lies face down until its time. In each later wave, it spins once and shows its face again."""
    if seconds == inf:
        return FACE_UP
    if seconds < _SECONDS_A_WAVE:
        return min(max(seconds / _TURN_SECONDS, FACE_DOWN), FACE_UP)
    into_the_spin = seconds % _SECONDS_A_WAVE / _TURN_SECONDS
    return FACE_UP if into_the_spin > 1 else 0.5 + abs(into_the_spin - 0.5)


def _draw_sign(screen: Screen, theme: Theme, sign: str, seconds: float) -> None:
    """A name that is too wide for large type passes across the screen, and stands in small type too."""
    panel = theme.hands[Side.PLAYER]
    lines = headline(sign)
    width = len(lines[0])
    if width > COLUMNS:
        screen.put_centred(0, _WHOLE_SCREEN, sign, panel.figure)
        if seconds == inf:
            return
        start = max(0, round(seconds * _SIGN_COLUMNS_A_SECOND) - _SIGN_GAP) % (width + _SIGN_GAP)
        twice = [line + " " * _SIGN_GAP + line for line in lines]
        lines = tuple(line[start : start + COLUMNS] for line in twice)
    for row, line in enumerate(lines, 2):
        screen.put_centred(row, _WHOLE_SCREEN, line, panel.accent)
