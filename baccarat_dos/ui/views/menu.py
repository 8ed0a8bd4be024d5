"""The menu box: Options, Systems, or a system's own."""

from ...core import Side, SystemBet
from ...core.money import DOLLAR
from ...textmode.screen import Box, Screen
from ..game import SYSTEM_KEYS, Game, State
from .theme import Theme
from .widgets import line_of, put_field, put_marked_up

_BOX = Box(3, 61, 12, 19)

Entries = list[tuple[str, str]]


def draw_menu(screen: Screen, theme: Theme, game: Game) -> None:
    if game.state is State.SYSTEMS_MENU:
        title, entries = "Systems", _systems()
    elif game.system_bet:
        title, entries = game.system_bet.system.label, _system_play(game, game.system_bet)
    else:
        title, entries = "Options", _options(game)
    panel = theme.menu
    screen.frame(_BOX, panel.frame, title, panel.title)
    for line, (label, value) in enumerate(entries):
        place = line_of(_BOX, line)
        if value:
            put_field(screen, place, label, value, panel, panel.accent)
        else:
            put_marked_up(screen, place.top, place.left, label, panel)


def _keyed(name: str) -> str:
    return f"*{name[0]}*{name[1:]}"


def _yes_no(value: bool) -> str:
    return "Y" if value else "N"


def _marker(game: Game) -> tuple[str, str]:
    return "*M*arker", "#" if game.display.numbered else "X"


def _count(game: Game) -> str:
    return str(game.dealer.remaining if game.dealer and game.state is State.RUN else game.count)


def _options(game: Game) -> Entries:
    return [
        _marker(game),
        ("*A*uto Play", _count(game)),
        ("*H*ands On", _yes_no(game.display.hands_on)),
        ("*C*ard", _yes_no(game.display.card)),
        ("*R*edo", ""),
        ("*B*anker  *P*layer", ""),
        ("*T*ie", ""),
        ("*S*ystems", ""),
        ("*Q*uit", ""),
        ("*[Enter]* Deals", ""),
    ]


def _systems() -> Entries:
    names = ["", *(_keyed(system.label) for system in SYSTEM_KEYS.values()), "", "*O*ptions"]
    return [(name, "") for name in names]


def _system_play(game: Game, bet: SystemBet) -> Entries:
    sides = (Side.BANKER, Side.PLAYER)
    return [
        *((_keyed(side.label), str(bet.unit // DOLLAR) if side is bet.side else "") for side in sides),
        ("*H*ands", _count(game)),
        ("*L*imit", bet.at_limit.label),
        ("Next Bet", str(game.table.next_bets.total // DOLLAR)),
        _marker(game),
        ("*C*ard", _yes_no(game.display.card)),
        ("*R*edo  *O*ptions", ""),
        ("*Q*uit", ""),
        ("*[Enter]* Deals", ""),
    ]
