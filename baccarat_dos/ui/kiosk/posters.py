"""The attract loop's own screens, and the sign and address that an organiser adds to them."""

import unicodedata
from dataclasses import dataclass

from ...core import Card, InputError, Side
from ...core.money import dollars, short_dollars
from ...textmode import cp437
from ...textmode.screen import BLINK, COLUMNS, REVERSE, ROWS, Box, Screen
from ...textmode.widgets import PAGE, dots_of, headline, in_half_blocks, line_of
from ..contests.challenge.rules import HANDS
from ..contests.challenge.scores import ScoreBoard
from ..contests.challenge.top_ten import draw_score_fault, draw_scores, tell_the_scores
from ..contests.rules import BANKROLL
from ..message import Message, worded
from ..table.hands import draw_card
from ..table.view import CREDIT
from ..theme import Theme

LONGEST_SIGN = 74
LONGEST_ADDRESS = 106  # in bytes: it fills a QR code of version 5, the largest that fits the screen

INVITATION = Message("Press any key to play", touch="Tap the screen to play")

_WHOLE_SCREEN = Box(0, 0, ROWS, COLUMNS)
_QUIET_ZONE = 4  # the light modules that a QR code must have on each side
_PAPER = Box(0, 0, PAGE.height, 45)
_BESIDE_THE_PAPER = Box(0, _PAPER.width, PAGE.height, COLUMNS - _PAPER.width)
_NATURAL_NINE = (Card("K", "S"), Card("9", "H"))


@dataclass(frozen=True)
class Address:
    text: str
    modules: list[list[bool]]  # its QR code, border included; true is dark


def _for_the_screen(text: str, most: int) -> str:
    text = unicodedata.normalize("NFC", text).strip()
    if not text:
        raise InputError("it is empty.")
    if len(text) > most:
        raise InputError(f"it has {len(text):,} characters, and {most} fit.")
    for character in text:
        if cp437.decode(cp437.encode(character)) != character:
            raise InputError(f'the PC\'s character set (CP437) has no "{character}".')
    return text


def read_sign(text: str) -> str:
    return _for_the_screen(text, LONGEST_SIGN)


def read_address(text: str) -> Address:
    import segno  # late: only a game with an address needs it

    text = _for_the_screen(text, LONGEST_ADDRESS)
    if len(text.encode()) > LONGEST_ADDRESS:
        raise InputError(f"it has {len(text.encode())} bytes, and {LONGEST_ADDRESS} fit.")
    code = segno.make_qr(text, error="L", encoding=None if text.isascii() else "utf-8")
    return Address(text, [list(map(bool, row)) for row in code.matrix_iter(border=_QUIET_ZONE)])


def draw_title_card(
    screen: Screen, theme: Theme, sign: str = "", prize: str = "", invites: bool = True
) -> None:
    panel = theme.hands[Side.PLAYER]
    screen.frame(_WHOLE_SCREEN, panel.frame, "♠ ♥ ♦ ♣", panel.title)
    screen.put_centred(1, _WHOLE_SCREEN, sign, panel.figure)
    for row, dots in enumerate(dots_of("BACCARAT"), 3):
        screen.put_centred(row, _WHOLE_SCREEN, " " + "".join(" █"[dot] for dot in dots), panel.accent)
    screen.put_centred(12, _WHOLE_SCREEN, CREDIT, panel.text)
    for left, card in zip((33, 40), _NATURAL_NINE, strict=True):
        draw_card(screen, theme, 15, left, card, theme.card_edge[Side.PLAYER])
    if invites:
        screen.put_centred(21, _WHOLE_SCREEN, worded(screen, INVITATION), panel.accent | BLINK)
    screen.put_centred(20, _WHOLE_SCREEN, prize, panel.figure)
    screen.tell(sign, prize)


def draw_hall_of_fame(screen: Screen, theme: Theme, board: ScoreBoard, prize: str) -> None:
    panel = theme.help
    screen.frame(PAGE, panel.frame, "The Challenge", panel.title)
    for row, line in enumerate(headline("TOP TEN"), 2):
        screen.put_centred(row, PAGE, line, panel.title)
    draw_scores(screen, panel, Box(7, 19, 10, 40), board.scores)
    draw_score_fault(screen, theme.alert, Box(17, 20, 1, 40), board)
    offer = f"{short_dollars(BANKROLL)} and {HANDS} hands. Can you beat {dollars(board.to_beat(BANKROLL))}?"
    screen.put_centred(19, PAGE, offer, panel.accent)
    screen.put_centred(20, PAGE, prize, panel.figure)
    screen.tell(offer, prize)
    tell_the_scores(screen, board.scores)
    screen.put_centred(22 if prize else 21, PAGE, worded(screen, INVITATION), panel.title | BLINK)


def draw_page_beside(screen: Screen, theme: Theme, title: str, address: Address | None) -> Box:
    """Draws a page, beside the address's QR code if there is one, and returns the place for its words."""
    panel = theme.help
    screen.frame(_BESIDE_THE_PAPER if address else PAGE, panel.frame, title, panel.title)
    if not address:
        return Box(0, 8, 1, 64)
    screen.has_qr_code = True
    screen.recolour(_PAPER, lambda _: REVERSE)
    code = in_half_blocks(address.modules)
    for row, line in enumerate(code, (_PAPER.height - len(code)) // 2):
        screen.put_centred(row, _PAPER, line, REVERSE)
    return line_of(_BESIDE_THE_PAPER, 0)


def draw_address(screen: Screen, theme: Theme, address: Address, scannable: bool) -> None:
    panel = theme.help
    words = draw_page_beside(screen, theme, "Take It Home", address if scannable else None)
    screen.put_centred(7, words, "Point your phone's camera here" if scannable else "Go here", panel.text)
    screen.put_centred(8, words, "to take the game with you.", panel.text)
    for row, start in enumerate(range(0, len(address.text), words.width), 11):
        screen.put_centred(row, words, address.text[start : start + words.width], panel.accent)
    screen.put_centred(17, words, worded(screen, INVITATION), panel.title)
