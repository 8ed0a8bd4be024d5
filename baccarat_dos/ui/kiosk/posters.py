"""The attract loop's own screens, and the sign and address that an organiser adds to them."""

import unicodedata
from dataclasses import dataclass

from ...analysis.race import Race
from ...core import InputError
from ...core.money import dollars, short_dollars
from ...textmode import cp437
from ...textmode.screen import BLINK, COLUMNS, REVERSE, Box, Screen
from ...textmode.widgets import PAGE, dots_of, in_half_blocks, line_of, put_large
from ..contests.challenge.rules import HANDS
from ..contests.challenge.scores import ScoreBoard
from ..contests.challenge.top_ten import draw_score_fault, draw_scores, prize_lines, tell_the_scores
from ..contests.rules import BANKROLL
from ..message import Message, worded
from ..showdown.race_picture import PLOT, PROFIT, draw_race
from ..status import ROW
from ..theme import Theme

LONGEST_SIGN = 74
LONGEST_ADDRESS = 106  # in bytes: it fills a QR code of version 5, the largest that fits the screen

INVITATION = Message("Press any key to play", touch="Tap the screen to play")

_QUIET_ZONE = 4  # the light modules that a QR code must have on each side
_PAPER = Box(0, 0, PAGE.height, 45)
_BESIDE_THE_PAPER = Box(0, _PAPER.width, PAGE.height, COLUMNS - _PAPER.width)
_BELOW_THE_PLOT = Box(PLOT.bottom + 4, 1, PAGE.bottom - PLOT.bottom - 4, COLUMNS - 2)
_STORY = (
    "In 1986, Raymond M. Buti wrote this game for the IBM PC.",
    "It was shareware: three dollars, if you liked it.",
    "We have never seen his program.",
    "This one was rebuilt from its manual alone.",
)
_LETTERS_A_SECOND = 60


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


def draw_story(screen: Screen, theme: Theme, seconds: float) -> None:
    """Draws as much of the game's story as has been typed after that long."""
    panel = theme.title
    screen.frame(PAGE, panel.frame, "The Story", panel.title)
    for row, dots in enumerate(dots_of("1986"), 2):
        screen.put_centred(row, PAGE, "  " + "".join("██" if dot else "  " for dot in dots), panel.accent)
    in_all = len("".join(_STORY))
    letters = round(min(seconds * _LETTERS_A_SECOND, in_all))
    if letters == in_all:
        put_large(screen, 19, PAGE, "YOUR TURN", panel.figure | BLINK)
    for number, sentence in enumerate(_STORY):
        attribute = panel.accent if sentence is _STORY[-1] else panel.figure
        screen.put(11 + 2 * number, (COLUMNS - len(sentence)) // 2, sentence[:letters], attribute)
        letters = max(0, letters - len(sentence))
    screen.tell(" ".join(_STORY))
    _invite(screen, theme)


def draw_race_poster(screen: Screen, theme: Theme, race: Race) -> None:
    """Draws the race with its question and its answer in large type, in place of the figures."""
    panel = theme.graph.panel
    draw_race(screen, theme, race, PROFIT, is_running=not race.finished)
    if not race.finished:
        large, small = "WHO WINS?", "Five ways of betting, all on the same cards."
    elif any(runner.profit > 0 for runner in race.runners):
        large, small = "JUST LUCK", "In the long run, every one of them loses to the house."
    else:
        large, small = "THE HOUSE", "All five lost. No betting system beats the house."
    screen.clear(_BELOW_THE_PLOT, panel.text)
    put_large(screen, _BELOW_THE_PLOT.top + 1, PAGE, large, panel.title)
    screen.put_centred(_BELOW_THE_PLOT.bottom, PAGE, small, panel.figure)
    screen.prose = [small]
    _invite(screen, theme)


def _invite(screen: Screen, theme: Theme) -> None:
    screen.put(ROW, 0, worded(screen, INVITATION).center(COLUMNS), theme.status.text | BLINK)


def draw_hall_of_fame(screen: Screen, theme: Theme, board: ScoreBoard, prize: str) -> None:
    panel = theme.help
    screen.frame(PAGE, panel.frame, "The Challenge", panel.title)
    put_large(screen, 2, PAGE, "TOP TEN", panel.title)
    draw_scores(screen, panel, Box(7, 19, 10, 40), board.scores)
    draw_score_fault(screen, theme.alert, Box(17, 20, 1, 40), board)
    terms = f"You get {short_dollars(BANKROLL)} and {HANDS} hands. Your score is the money left."
    offer = prize_lines(prize, board, PAGE.width - 4) or [f"Can you beat {dollars(board.record)}?"]
    screen.put_centred(18, PAGE, terms, panel.text)
    for row, line in enumerate(offer, 20):
        screen.put_centred(row, PAGE, line, panel.accent)
    screen.tell(terms, " ".join(offer))
    tell_the_scores(screen, board.scores)
    _invite(screen, theme)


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
