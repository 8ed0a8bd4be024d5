"""The table: how its boxes are laid out, the title and the statistics."""

from ...core import Hand, Side, Table
from ...core.money import DOLLAR, decimal
from ...textmode.screen import Box, Screen
from ...textmode.widgets import first_that_fits, line_of, put_field
from .hands import draw_hands
from .scorecard import draw_score_card
from .theme import Theme

TITLE = Box(0, 34, 3, 46)
_STATISTICS = Box(3, 34, 12, 26)
_BET_COLUMN = 46

CREDIT = "After the 1986 game by Raymond M. Buti"


def draw_table(
    screen: Screen,
    theme: Theme,
    table: Table,
    showing: Hand | None,
    caption: str,
    hands_on: bool,
    numbered: bool,
) -> None:
    """All but the menu. `showing` is the part of a hand that is dealt and not yet settled."""
    draw_score_card(screen, theme, table, numbered=numbered)
    draw_title(screen, theme, caption)
    _draw_statistics(screen, theme, table, showing)
    draw_hands(screen, theme, table, showing, hands_on)


def draw_title(screen: Screen, theme: Theme, text: str, footer: str = "") -> None:
    panel = theme.title
    screen.frame(TITLE, panel.frame, "B A C C A R A T", panel.title)
    screen.put_centred(TITLE.top + 1, TITLE, text[: TITLE.width - 2], panel.accent)
    if footer:
        screen.put_centred(TITLE.bottom, TITLE, f"[ {footer} ]", panel.figure)


def _draw_statistics(screen: Screen, theme: Theme, table: Table, showing: Hand | None) -> None:
    panel, totals = theme.statistics, table.totals
    screen.frame(_STATISTICS, panel.frame, "Statistics", panel.title)
    heading = line_of(_STATISTICS, 0)
    screen.put_right(heading.top, _BET_COLUMN, "Bet", panel.text)
    screen.put_right(heading.top, heading.right, "Won", panel.text)
    for line, side in enumerate(Side, 1):
        place = line_of(_STATISTICS, line)
        bet = str(table.next_bets.on(side) // DOLLAR)
        label = first_that_fits(_BET_COLUMN - place.left - len(bet), side.label, side.label[0])
        put_field(screen, place, label, str(totals.wins(side)), panel, panel.figure)
        screen.put_right(place.top, _BET_COLUMN, bet, panel.accent)
    screen.rule(line_of(_STATISTICS, 4).top, _STATISTICS, panel.frame)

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
