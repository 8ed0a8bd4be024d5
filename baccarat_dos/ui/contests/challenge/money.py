"""Draws the left of the challenge's table: the money, the hands so far, the last result and the scores."""

from collections.abc import Sequence

from ....core.money import DOLLAR, dollars, short_dollars
from ....textmode.screen import Box, Screen
from ....textmode.widgets import first_that_fits_large, line_of, put_field, put_large
from ...table import narration
from ...theme import Theme
from ..large_result import put_large_result
from ..rules import BANKROLL
from .rules import HANDS, Challenge
from .scores import ScoreBoard
from .top_ten import draw_score_fault, draw_scores, prize_lines

_BOX = Box(0, 0, 24, 34)
_INSIDE = line_of(_BOX, 0)
_SCORES = Box(18, 1, 5, 31)
_MARKS_A_GROUP = 5


def short_money(cents: int) -> str:
    """The whole dollars, spelled short enough to fit in large type."""
    whole = cents // DOLLAR
    return first_that_fits_large(_INSIDE.width, f"${whole}", str(whole), f"${whole // 1_000}K")


def money_figures(challenge: Challenge, board: ScoreBoard) -> dict[str, str]:
    """The money, what there is to beat, and the hands left.

    A rival's money is theirs after as many hands as the player has had, so that it gives no card away.
    """
    figures = {"Money": dollars(challenge.player.money)}
    if rival := challenge.opponent:
        figures[rival.name] = dollars(rival.money_after(challenge.hands_played))
    else:
        figures["To beat"] = dollars(board.to_beat(challenge.player.money))
    figures["Hands left"] = str(challenge.hands_left)
    return figures


def draw_money(
    screen: Screen, theme: Theme, challenge: Challenge, board: ScoreBoard, shown: int, prize: str
) -> None:
    """Draws the left of the table. `shown` is the money, or as far as the count towards it has got."""
    panel = theme.graph.panel
    rival = challenge.opponent
    results = challenge.player.results
    title = f"{rival.name}'s Challenge" if rival else "Challenge"
    screen.frame(_BOX, panel.frame, f"{title}: Practice" if challenge.practice else title, panel.title)
    put_large(screen, 2, _INSIDE, short_money(shown), theme.graph.of(shown - BANKROLL))
    for line, (label, figure) in enumerate(money_figures(challenge, board).items(), 5):
        put_field(
            screen, line_of(_BOX, line), label, figure, panel, panel.figure if line > 5 else panel.accent
        )
    _draw_marks(screen, theme, 9, "You", results)
    if rival:
        _draw_marks(screen, theme, 10, rival.name, rival.results[: len(results)])
    screen.rule(11, _BOX, panel.frame)
    if challenge.has_bet(challenge.player):
        side, stake = challenge.player.bets[-1]
        screen.put_centred(16, _INSIDE, f"{short_dollars(stake)} is on {side.label}.", panel.figure)
    elif results:
        put_large_result(screen, theme, 12, _INSIDE, results[-1])
        screen.put_centred(16, _INSIDE, narration.winnings(results[-1]), panel.figure)
    else:
        screen.put_centred(14, _INSIDE, "How much can you finish with?", panel.text)
    screen.rule(17, _BOX, panel.frame)
    screen.put_centred(17, _BOX, " High Scores ", panel.title)
    offer = [] if challenge.practice else prize_lines(prize, board, _INSIDE.width)[: _SCORES.height]
    for row, text in enumerate(offer, _SCORES.top):
        screen.put_centred(row, _INSIDE, text, panel.accent)
    below = _SCORES._replace(top=_SCORES.top + len(offer), height=_SCORES.height - len(offer))
    draw_scores(screen, panel, below, board.scores)
    draw_score_fault(screen, theme.alert, _INSIDE._replace(top=21, height=2), board)


def _draw_marks(screen: Screen, theme: Theme, row: int, name: str, results: Sequence[int]) -> None:
    panel = theme.graph.panel
    screen.put(row, _INSIDE.left, name, panel.text)
    for hand in range(HANDS):
        column = _INSIDE.left + 7 + hand + hand // _MARKS_A_GROUP
        if hand >= len(results):
            screen.put(row, column, "·", panel.text)
        elif results[hand] == 0:
            screen.put(row, column, "=", panel.text)
        else:
            screen.put(row, column, "▲" if results[hand] > 0 else "▼", theme.graph.of(results[hand]))
