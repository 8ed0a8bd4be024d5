"""The end of a challenge."""

from textwrap import wrap

from ...core import Totals
from ...core.challenge import Challenge
from ...core.highscores import MOST_INITIALS, ScoreBoard
from ...core.money import dollars
from ...textmode.attributes import BLINK
from ...textmode.screen import Box, Screen
from ...textmode.widgets import PAGE
from ..commands import Command
from .challenge import big_money
from .chart import draw_plot
from .labels import put_buttons
from .lettering import headline
from .scores import draw_score_fault, draw_scores
from .theme import Theme

_LEFT = Box(1, 1, 18, 54)
_PLOT = Box(7, 11, 10, 40)
_RIGHT = Box(1, 56, 18, 22)
_LETTERS_A_ROW = 7


def verdict(totals: Totals) -> str:
    """What was won or lost is what the edge predicts, and luck is all the rest."""
    luck = totals.profit - totals.expected
    outcome = f"You {'won' if totals.profit > 0 else 'lost'} {dollars(abs(totals.profit))}"
    share = (
        f"{'good' if luck > 0 else 'bad'} luck made {dollars(abs(luck))} of difference"
        if luck
        else "luck made no difference"
    )
    return (
        f"{outcome if totals.profit else 'You broke even'} where the house edge predicted "
        f"a loss of {dollars(-totals.expected)}, so {share}."
    )


def draw_ending(
    screen: Screen,
    theme: Theme,
    challenge: Challenge,
    cheer: str,
    last_hand: str,
    board: ScoreBoard,
    place: int,
    practice: bool,
) -> None:
    panel = theme.graph.panel
    screen.frame(PAGE, panel.frame, "Challenge Over", panel.title)
    for row, line in enumerate(headline(cheer) if cheer else big_money(challenge.money), _LEFT.top):
        screen.put_centred(row, _LEFT, line, panel.accent if cheer else theme.graph.loss)
        if cheer:
            for column in (_LEFT.left + row % 2, _LEFT.right - row % 2):
                screen.put(row, column, "☼", theme.graph.gain | BLINK)
    news = {"RECORD": "A new record! ", "WINNER": "You are ahead! "}.get(cheer, "")
    screen.put_centred(5, _LEFT, f"{news}You finish with {dollars(challenge.money)}.", panel.figure)
    draw_plot(screen, theme, challenge.table.ledger, _PLOT)
    screen.put_centred(_RIGHT.top, _RIGHT, "High Scores", panel.title)
    draw_scores(screen, panel, _RIGHT._replace(top=2), board, place)
    if practice:
        screen.put_centred(14, _RIGHT, "Practice: not recorded", panel.accent)
    screen.rule(19, PAGE, panel.frame)
    for row, line in enumerate(wrap(verdict(challenge.table.totals), 74), 20):
        screen.put(row, 3, line, panel.figure)
    screen.put(22, 2, f" Last hand: {last_hand}"[:77], panel.text)
    draw_score_fault(screen, theme.alert, Box(6, 3, 1, 50), board)


def draw_letter_grid(screen: Screen, theme: Theme, initials: str, commands: list[Command]) -> None:
    panel, label = theme.graph.panel, " Your initials: "
    screen.put(13, _RIGHT.left, label + initials.ljust(MOST_INITIALS, "·"), panel.accent)
    screen.cursor = (13, _RIGHT.left + len(label) + len(initials))
    for place, letter in enumerate(command for command in commands if not command.row):
        row, column = divmod(place, _LETTERS_A_ROW)
        box = Box(14 + row, _RIGHT.left + 1 + 3 * column, 1, 3)
        screen.put(box.top, box.left, f" {letter.label} ", panel.figure)
        screen.mark(box, letter.key)
    put_buttons(
        screen, theme, Box(18, _RIGHT.left + 1, 1, 21), [command for command in commands if command.row]
    )
