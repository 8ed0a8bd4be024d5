"""The challenge's table: the money on the left, and the bet above the hands."""

from ...core import Hand, Side
from ...core.betting.bets import COMMISSION_PERCENT, TIE_ODDS
from ...core.challenge import BANKROLL, Challenge
from ...core.highscores import ScoreBoard
from ...core.money import DOLLAR, dollars, short_dollars
from ...textmode.screen import Box, Screen
from ...textmode.widgets import line_of, put_field
from ..commands import Command
from .hands import draw_hands
from .labels import put_buttons, put_command
from .lettering import headline
from .scores import draw_score_fault, draw_scores
from .table import draw_title
from .theme import Theme

LESSON = "Nearest to 9 wins. Tens and faces count 0."
_MONEY = Box(0, 0, 24, 33)
_BET = Box(3, 34, 12, 46)
_PAYS = {
    Side.BANKER: f"even, less {COMMISSION_PERCENT}%",
    Side.PLAYER: "even money",
    Side.TIE: f"{TIE_ODDS} to 1",
}


def score_to_beat(board: ScoreBoard) -> int:
    return max((score.cents for score in board.scores), default=BANKROLL)


def big_money(cents: int) -> list[str]:
    return headline(f"${cents // DOLLAR}"[-4:])


def draw_challenge(
    screen: Screen,
    theme: Theme,
    challenge: Challenge,
    showing: Hand | None,
    board: ScoreBoard,
    practice: bool,
    commands: list[Command],
) -> None:
    _draw_money(screen, theme, challenge, board, practice)
    draw_title(screen, theme, LESSON)
    _draw_bet(screen, theme, challenge, commands)
    draw_hands(screen, theme, challenge.table, showing, hands_on=True)


def _draw_money(
    screen: Screen, theme: Theme, challenge: Challenge, board: ScoreBoard, practice: bool
) -> None:
    panel = theme.graph.panel
    screen.frame(_MONEY, panel.frame, "Challenge: Practice" if practice else "Challenge", panel.title)
    for row, line in enumerate(big_money(challenge.money), 2):
        screen.put_centred(row, _MONEY, line, theme.graph.of(challenge.money - BANKROLL))
    figures = (
        ("Money", dollars(challenge.money), panel.accent),
        ("Hands left", str(challenge.hands_left), panel.figure),
        ("Score to beat", dollars(score_to_beat(board)), panel.figure),
    )
    for place, (label, figure, attribute) in enumerate(figures, 6):
        put_field(screen, line_of(_MONEY, place), label, figure, panel, attribute)
    draw_score_fault(screen, theme.alert, line_of(_MONEY, 9)._replace(height=2), board)
    screen.rule(12, _MONEY, panel.frame)
    screen.put_centred(12, _MONEY, " High Scores ", panel.title)
    draw_scores(screen, panel, line_of(_MONEY, 12)._replace(left=1, width=30), board)


def _draw_bet(screen: Screen, theme: Theme, challenge: Challenge, commands: list[Command]) -> None:
    panel = theme.statistics
    screen.frame(_BET, panel.frame, "Your Bet", panel.title)
    sides, chips, deal = ([command for command in commands if command.row == row] for row in range(3))
    for side, box in zip(Side, put_buttons(screen, theme, line_of(_BET, 1), sides), strict=True):
        screen.put_centred(box.top + 1, box, _PAYS[side], panel.text)
    boxes = put_buttons(screen, theme, line_of(_BET, 4), chips)
    for chip, box in zip(chips, boxes, strict=True):
        screen.put_centred(box.top + 1, box, f"key {chip.key}", panel.text)
        screen.put(box.top + 1, box.left + (box.width - 5) // 2 + 4, chip.key, panel.key)
    line = line_of(_BET, 7)
    if not challenge.finished:
        screen.put(
            line.top, line.left, f"{short_dollars(challenge.stake)} on {challenge.side.label}", panel.accent
        )
    put_buttons(screen, theme, line._replace(left=line.right - 22, width=23), deal, keyed=True)
    column = line.left
    for command in commands[len(sides + chips + deal) :]:
        column = put_command(screen, _BET.bottom - 1, column, command, panel).right + 20
