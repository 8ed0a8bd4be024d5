"""The high-score table."""

from textwrap import wrap

from ...core.highscores import PLACES, ScoreBoard
from ...core.money import dollars
from ...textmode.screen import Box, Screen
from ...textmode.widgets import Panel

_WIDE_ENOUGH_FOR_DATES = 32


def draw_scores(screen: Screen, panel: Panel, area: Box, board: ScoreBoard, mine: int = -1) -> None:
    """`mine` is the place to point at, from 0."""
    scores = board.scores
    for place in range(PLACES):
        name, figure = "", ""
        if place < len(scores):
            name, figure = scores[place].initials, dollars(scores[place].cents)
            name = f"{name:<5}{scores[place].date}" if area.width >= _WIDE_ENOUGH_FOR_DATES else name
        text = f"{'►' if place == mine else ' '}{place + 1:>2}. {name} "
        line = text + (f" {figure}" if figure else "").rjust(area.width - len(text), "·")
        screen.put(
            area.top + place,
            area.left,
            line,
            panel.accent if place == mine else panel.figure if figure else panel.text,
        )


def draw_score_fault(screen: Screen, attribute: int, area: Box, board: ScoreBoard) -> None:
    if board.fault:
        for row, line in enumerate(wrap(f"Not saved: {board.fault}", area.width)[: area.height], area.top):
            screen.put(row, area.left, line.ljust(area.width), attribute)
