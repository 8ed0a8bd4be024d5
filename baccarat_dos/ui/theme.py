"""Every attribute that the game uses, in colour and in monochrome."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..core import Side
from ..textmode.screen import (
    BLACK,
    BLUE,
    BRIGHT,
    BROWN,
    CYAN,
    GREEN,
    GREY,
    LIGHT_CYAN,
    LIGHT_GREEN,
    LIGHT_RED,
    MAGENTA,
    NORMAL,
    RED,
    REVERSE,
    UNDERLINE,
    WHITE,
    YELLOW,
    on,
)
from ..textmode.widgets import Colours, Panel


@dataclass(frozen=True)
class Theme:
    score_card: Panel
    title: Panel
    statistics: Panel
    menu: Panel
    hands: dict[Side, Panel]
    help: Panel
    popup: Panel
    graph: Colours
    racers: tuple[int, ...]  # a line each
    house_edge: int
    on_the_edge: Callable[[int], int]  # keeps its rule in sight under the lines
    status: Panel
    marks: dict[Side, int]
    roads: dict[Side, int]
    winner: dict[Side, int]
    large_winner: dict[Side, int]
    losing_hand: Panel
    shoe: int
    card_edge: dict[Side, int]
    card_back: int
    red_card: int
    black_card: int
    shadow: int
    button: Panel
    chosen: Panel
    inverse: Callable[[int], int]  # what the mouse pointer does to a cell
    alert: int


def _panel(paper: int, *, frame: int, title: int, text: int, accent: int = YELLOW, key: int = WHITE) -> Panel:
    return Panel(*(on(ink, paper) for ink in (frame, title, text, WHITE, key, accent)))


_FELT = {Side.PLAYER: BLUE, Side.BANKER: RED}

COLOUR = Theme(
    score_card=_panel(GREY, frame=BLACK, title=BLUE, text=BLACK),
    title=_panel(MAGENTA, frame=WHITE, title=YELLOW, text=YELLOW),
    statistics=_panel(GREEN, frame=BLACK, title=WHITE, text=BLACK),
    menu=_panel(CYAN, frame=BLACK, title=WHITE, text=BLACK),
    hands={side: _panel(felt, frame=WHITE, title=YELLOW, text=WHITE) for side, felt in _FELT.items()},
    help=_panel(BLUE, frame=LIGHT_CYAN, title=YELLOW, text=GREY, accent=WHITE, key=YELLOW),
    popup=_panel(BLUE, frame=WHITE, title=YELLOW, text=GREY, accent=LIGHT_CYAN, key=YELLOW),
    graph=Colours(_panel(BLACK, frame=CYAN, title=YELLOW, text=GREY), gain=LIGHT_GREEN, loss=LIGHT_RED),
    racers=(WHITE, LIGHT_CYAN, LIGHT_RED, YELLOW, LIGHT_GREEN),
    house_edge=on(WHITE, BLUE),
    on_the_edge=lambda attribute: attribute | on(BLACK, BLUE),
    status=_panel(BLACK, frame=GREY, title=YELLOW, text=YELLOW),
    marks={Side.BANKER: on(RED, GREY), Side.PLAYER: on(BLUE, GREY), Side.TIE: on(BLACK, GREY)},
    roads={Side.BANKER: LIGHT_RED, Side.PLAYER: BLUE | BRIGHT, Side.TIE: LIGHT_GREEN},
    winner={side: on(YELLOW, felt) for side, felt in _FELT.items()},
    large_winner={side: on(YELLOW, felt) for side, felt in {**_FELT, Side.TIE: GREEN}.items()},
    losing_hand=_panel(BLACK, frame=GREY, title=GREY, text=GREY, accent=GREY),
    shoe=on(YELLOW, BROWN),
    card_back=on(BLUE, CYAN),
    card_edge={side: on(GREY, felt) for side, felt in _FELT.items()},
    red_card=on(RED, GREY),
    black_card=on(BLACK, GREY),
    shadow=BLACK | BRIGHT,
    button=_panel(CYAN, frame=BLACK, title=WHITE, text=BLACK),
    chosen=_panel(RED, frame=YELLOW, title=WHITE, text=YELLOW),
    inverse=lambda attribute: attribute ^ 0x77,  # the DOS mouse driver's own mask
    alert=on(WHITE, RED),
)

_LIT = NORMAL | BRIGHT
_PLAIN = Panel(frame=NORMAL, title=_LIT, text=NORMAL, figure=_LIT, key=UNDERLINE | BRIGHT, accent=_LIT)

MONOCHROME = Theme(
    score_card=_PLAIN,
    title=_PLAIN,
    statistics=_PLAIN,
    menu=_PLAIN,
    hands=dict.fromkeys(_FELT, _PLAIN),
    help=_PLAIN,
    popup=replace(_PLAIN, frame=_LIT),
    graph=Colours(_PLAIN, gain=_LIT, loss=NORMAL),
    racers=(_LIT, NORMAL, _LIT, _LIT, NORMAL),
    house_edge=NORMAL,
    on_the_edge=lambda attribute: UNDERLINE | BRIGHT,
    status=Panel(frame=NORMAL, title=_LIT, text=_LIT, figure=_LIT, key=UNDERLINE | BRIGHT, accent=_LIT),
    marks={Side.BANKER: _LIT, Side.PLAYER: _LIT, Side.TIE: NORMAL},
    roads={Side.BANKER: _LIT, Side.PLAYER: NORMAL, Side.TIE: NORMAL},
    winner=dict.fromkeys(_FELT, REVERSE),
    large_winner=dict.fromkeys(Side, _LIT),
    losing_hand=replace(_PLAIN, title=NORMAL, accent=NORMAL),
    shoe=NORMAL,
    card_back=_LIT,
    card_edge=dict.fromkeys(_FELT, NORMAL),
    red_card=REVERSE,
    black_card=REVERSE,
    shadow=BLACK,
    button=_PLAIN,
    chosen=replace(_PLAIN, frame=_LIT, text=_LIT),
    inverse=lambda attribute: NORMAL if attribute == REVERSE else REVERSE,
    alert=REVERSE,
)
