"""The attract loop's own two screens."""

from ...core import Card, Side
from ...textmode.attributes import BLINK, NORMAL
from ...textmode.monitors import CGA
from ...textmode.screen import COLUMNS, ROWS, Box, Screen
from ..commands import Command
from .hands import draw_card
from .status import draw_status
from .table import CREDIT
from .theme import Theme

COMMAND = "BACCARAT"
INVITATION = "Press any key to play"

_WHOLE_SCREEN = Box(0, 0, ROWS, COLUMNS)
_NATURAL_NINE = (Card("K", "S"), Card("9", "H"))


def draw_dos_prompt(screen: Screen, theme: Theme, typed: str) -> None:
    text = f"A>{typed}"
    screen.put(1, 0, text, NORMAL)
    screen.cursor = (1, len(text))
    draw_status(screen, theme, "", [Command.caption(INVITATION)])


def draw_title_card(screen: Screen, theme: Theme) -> None:
    panel = theme.hands[Side.PLAYER]
    screen.frame(_WHOLE_SCREEN, panel.frame, "♠ ♥ ♦ ♣", panel.title)
    for row, text in enumerate(_block_letters(COMMAND), 3):
        screen.put_centred(row, _WHOLE_SCREEN, text, panel.accent)
    screen.put_centred(12, _WHOLE_SCREEN, CREDIT, panel.text)
    for left, card in zip((33, 40), _NATURAL_NINE, strict=True):
        draw_card(screen, theme, 15, left, card, theme.card_edge[Side.PLAYER])
    screen.put_centred(21, _WHOLE_SCREEN, INVITATION, panel.accent | BLINK)


def _block_letters(word: str) -> list[str]:
    """The CGA's own letters, a cell to a dot."""
    glyphs = [CGA.dots(ord(letter), NORMAL, blinked_off=False, cursor=False).rows for letter in word]
    blocks = str.maketrans("01", " █")
    return [
        " " + "".join(f"{bits:08b}" for bits in row).translate(blocks) for row in zip(*glyphs, strict=True)
    ]
