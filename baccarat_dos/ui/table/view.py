"""Draws the 1986 table: the title, the statistics, the score card and the menu."""

from collections.abc import Mapping
from itertools import groupby
from math import ceil

from ...core import Hand, Side, Table
from ...core.money import DOLLAR, decimal
from ...core.table import Mark
from ...textmode.screen import BLINK, Box, Screen, fitted
from ...textmode.widgets import first_that_fits, line_of, put_field
from ..commands import Command, Place, placed, put_command
from ..message import Words, worded
from ..theme import Theme
from .hands import draw_hands
from .narration import THE_AIM

TITLE = Box(0, 34, 3, 46)
FOOTER_WIDTH = TITLE.width - len("╚[  ]╝")
_STATISTICS = Box(3, 34, 12, 26)
_BET_COLUMN = 46

CREDIT = "After the 1986 game by Raymond M. Buti"

LESSON = f"{THE_AIM} Tens and faces count 0."
_SCORE_CARD = Box(0, 0, 24, 33)
_PAIRS = 4  # the score card has four pairs of columns, each with one for Banker and one for Player
_ROWS = 21
_PAIR_WIDTH = 8
_OFFSET = {Side.BANKER: 1, Side.PLAYER: 5}

_MENU = Box(3, 61, 12, 19)


def draw_table(
    screen: Screen,
    theme: Theme,
    table: Table,
    showing: Hand | None,
    caption: str,
    hands_on: bool,
    numbered: bool,
) -> None:
    """Draws everything except the menu. `showing` has the face-up cards of a hand that is being dealt."""
    _draw_score_card(screen, theme, table, numbered=numbered)
    draw_title(screen, theme, caption)
    _draw_statistics(screen, theme, table, showing)
    draw_hands(screen, theme, table, showing, hands_on)


def draw_title(screen: Screen, theme: Theme, text: str, footer: Words = "") -> None:
    panel = theme.title
    screen.frame(TITLE, panel.frame, "B A C C A R A T", panel.title)
    screen.put_centred(TITLE.top + 1, TITLE, fitted(text, TITLE.width - 4), panel.accent)
    draw_the_titles_footer(screen, theme, footer)


def draw_last_hand_title(screen: Screen, theme: Theme, footer: Words) -> None:
    draw_title(screen, theme, "", footer)
    screen.put_centred(TITLE.top + 1, TITLE, "►►►  LAST HAND  ◄◄◄", theme.title.accent | BLINK)


def draw_the_titles_footer(screen: Screen, theme: Theme, footer: Words) -> None:
    if footer:
        screen.put_centred(TITLE.bottom, TITLE, f"[ {worded(screen, footer)} ]", theme.title.figure)


def _draw_statistics(screen: Screen, theme: Theme, table: Table, showing: Hand | None) -> None:
    panel = theme.statistics
    totals = table.totals
    screen.frame(_STATISTICS, panel.frame, "Statistics", panel.title)
    heading = line_of(_STATISTICS, 0)
    screen.put_right(heading.top, _BET_COLUMN, "Your bet", panel.text)
    screen.put_right(heading.top, heading.right, "Has won", panel.text)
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


def _draw_score_card(screen: Screen, theme: Theme, table: Table, *, numbered: bool) -> None:
    panel = theme.score_card
    shoe = f"Shoe # {table.shoe_number}"
    title = first_that_fits(_SCORE_CARD.width - 6, f"Score Card   {shoe}", f"Card   {shoe}", shoe)
    screen.frame(_SCORE_CARD, panel.frame, title, panel.title)
    for row in range(1, _SCORE_CARD.bottom):
        screen.put(row, 0, "║   │   " * _PAIRS, panel.frame)
    screen.put(_SCORE_CARD.bottom, 1, "╩".join(["═══╧═══"] * _PAIRS), panel.frame)
    for pair in range(_PAIRS):
        for side, offset in _OFFSET.items():
            screen.put(1, pair * _PAIR_WIDTH + offset + 1, side.label[0], theme.marks[side])

    marks = table.score_card()
    pairs_out_of_sight = max(0, ceil(len(marks) / _ROWS) - _PAIRS)
    for place, mark in enumerate(marks[pairs_out_of_sight * _ROWS :]):
        if not mark:
            continue
        pair, row = divmod(place, _ROWS)
        text = _text_of(mark, numbered=numbered)
        for side, offset in _OFFSET.items():
            if mark.winner in (side, Side.TIE):
                screen.put(2 + row, pair * _PAIR_WIDTH + offset, text, theme.marks[mark.winner])


def _text_of(mark: Mark, *, numbered: bool) -> str:
    if mark.winner is Side.TIE:
        return "---"
    return f"{mark.wins_in_shoe:>2}" if numbered else " X"


def draw_menu(
    screen: Screen,
    theme: Theme,
    title: str,
    commands: list[Command],
    figures: Mapping[int, tuple[str, str]] | None = None,
) -> None:
    """Draws the menu box. Commands with the same `row` are placed side by side.

    `figures` maps a row number to a label and a value, for rows that only show information.
    """
    panel = theme.menu
    screen.frame(_MENU, panel.frame, title, panel.title)
    listed = sorted(placed(commands, Place.MENU), key=lambda command: command.row)
    for row, (first, *others) in groupby(listed, lambda command: command.row):
        place = line_of(_MENU, row)
        if others:
            left = place.left
            for command in (first, *others):
                left = put_command(screen, place.top, left, command, panel).right + 3
        else:
            put_field(screen, place, first.marked_up(screen), first.value, panel, panel.accent)
            first.mark(screen, place)
    for row, (label, figure) in (figures or {}).items():
        put_field(screen, line_of(_MENU, row), label, figure, panel, panel.accent)
