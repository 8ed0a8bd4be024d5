"""The table: how its boxes are laid out, the title and the statistics."""

from ...core import Side
from ...core.money import DOLLAR, decimal
from ...textmode.screen import Box, Screen
from ..game import Game
from .hands import draw_hands
from .menu import draw_menu
from .scorecard import draw_score_card
from .theme import Theme
from .widgets import line_of, put_field

_TITLE = Box(0, 34, 3, 46)
_STATISTICS = Box(3, 34, 12, 26)
_BET_COLUMN = 46

CREDIT = "After the 1986 game by Raymond M. Buti"


def draw_table(screen: Screen, theme: Theme, game: Game) -> None:
    draw_score_card(screen, theme, game.table, numbered=game.display.numbered)
    draw_title(screen, theme, CREDIT)
    _draw_statistics(screen, theme, game)
    draw_menu(screen, theme, game)
    draw_hands(screen, theme, game)


def draw_title(screen: Screen, theme: Theme, text: str, footer: str = "") -> None:
    panel = theme.title
    screen.frame(_TITLE, panel.frame, "B A C C A R A T", panel.title)
    screen.put_centred(_TITLE.top + 1, _TITLE, text[: _TITLE.width - 2], panel.accent)
    if footer:
        screen.put_centred(_TITLE.bottom, _TITLE, f"[ {footer} ]", panel.figure)


def _draw_statistics(screen: Screen, theme: Theme, game: Game) -> None:
    panel, table, totals = theme.statistics, game.table, game.table.totals
    screen.frame(_STATISTICS, panel.frame, "Statistics", panel.title)
    heading = line_of(_STATISTICS, 0)
    screen.put_right(heading.top, _BET_COLUMN, "Bet", panel.text)
    screen.put_right(heading.top, heading.right, "Won", panel.text)
    for line, side in enumerate(Side, 1):
        place = line_of(_STATISTICS, line)
        put_field(screen, place, side.label, str(totals.wins(side)), panel, panel.figure)
        screen.put_right(place.top, _BET_COLUMN, str(table.next_bets.on(side) // DOLLAR), panel.accent)
    screen.rule(line_of(_STATISTICS, 4).top, _STATISTICS, panel.frame)

    showing = game.dealer and game.dealer.showing
    on_table = len(showing.player + showing.banker) if showing else 0
    figures = (
        ("Hands Dealt", str(totals.hands), panel.figure),
        ("Cards Left", str(table.cards_left - on_table), panel.figure),
        ("Result", decimal(table.last.result if table.last else 0, signed=True), panel.figure),
        ("Comm.", decimal(totals.commission), panel.figure),
        ("P/L", decimal(totals.profit, signed=True), panel.accent),
    )
    for line, (label, figure, attribute) in enumerate(figures, 5):
        put_field(screen, line_of(_STATISTICS, line), label, figure, panel, attribute)
