"""The attract loop's own screens."""

from collections.abc import Sequence

from ...core import Card, Side
from ...core.challenge import BANKROLL, HANDS
from ...core.highscores import ScoreBoard
from ...core.money import dollars, short_dollars
from ...textmode.attributes import BLINK, NORMAL, REVERSE
from ...textmode.screen import COLUMNS, ROWS, Box, Screen
from ...textmode.widgets import PAGE, in_half_blocks
from ..commands import Command
from .challenge import score_to_beat
from .hands import draw_card
from .lettering import dots_of, headline
from .scores import draw_score_fault, draw_scores
from .status import draw_status
from .table import CREDIT
from .theme import Theme

COMMAND = "BACCARAT"
INVITATION = "Press any key to play"

_WHOLE_SCREEN = Box(0, 0, ROWS, COLUMNS)
_NATURAL_NINE = (Card("K", "S"), Card("9", "H"))


def draw_dos_prompt(screen: Screen, theme: Theme, typed: str, printed: Sequence[str] = ()) -> None:
    for row, line in enumerate([*printed, "", f"A>{typed}"]):
        screen.put(row, 0, line, NORMAL)
        screen.cursor = (row, len(line))
    draw_status(screen, theme, "", [Command.caption(INVITATION)])


def draw_title_card(screen: Screen, theme: Theme, sign: str) -> None:
    panel = theme.hands[Side.PLAYER]
    screen.frame(_WHOLE_SCREEN, panel.frame, "♠ ♥ ♦ ♣", panel.title)
    screen.put_centred(1, _WHOLE_SCREEN, sign, panel.figure)
    for row, dots in enumerate(dots_of(COMMAND), 3):
        screen.put_centred(row, _WHOLE_SCREEN, " " + "".join(" █"[dot] for dot in dots), panel.accent)
    screen.put_centred(12, _WHOLE_SCREEN, CREDIT, panel.text)
    for left, card in zip((33, 40), _NATURAL_NINE, strict=True):
        draw_card(screen, theme, 15, left, card, theme.card_edge[Side.PLAYER])
    screen.put_centred(21, _WHOLE_SCREEN, INVITATION, panel.accent | BLINK)


def draw_hall_of_fame(screen: Screen, theme: Theme, board: ScoreBoard) -> None:
    panel = theme.help
    screen.frame(PAGE, panel.frame, "The Challenge", panel.title)
    for row, line in enumerate(headline("TOP TEN"), 2):
        screen.put_centred(row, PAGE, line, panel.title)
    draw_scores(screen, panel, Box(7, 19, 10, 40), board)
    draw_score_fault(screen, theme.alert, Box(17, 20, 1, 40), board)
    offer = f"{short_dollars(BANKROLL)} and {HANDS} hands. Can you beat {dollars(score_to_beat(board))}?"
    screen.put_centred(19, PAGE, offer, panel.accent)
    screen.put_centred(21, PAGE, INVITATION, panel.title | BLINK)


def draw_address(screen: Screen, theme: Theme, address: str, modules: list[list[bool]]) -> None:
    panel, code = theme.help, in_half_blocks(modules)
    screen.frame(PAGE, panel.frame, "Take It Home", panel.title)
    for row, line in enumerate(code, (PAGE.height - len(code)) // 2):
        screen.put_centred(row, Box(0, 2, 1, 43), line, REVERSE)
    words = Box(0, 46, 1, 32)
    screen.put_centred(7, words, "Point your phone's camera here", panel.text)
    screen.put_centred(8, words, "to take the game with you.", panel.text)
    for row, start in enumerate(range(0, len(address), words.width), 11):
        screen.put_centred(row, words, address[start : start + words.width], panel.accent)
    screen.put_centred(17, words, INVITATION, panel.title)
