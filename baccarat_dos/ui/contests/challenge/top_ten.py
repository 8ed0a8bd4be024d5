"""The top ten as text and on the screen. Only an organiser is shown the claim numbers."""

from textwrap import wrap

from ....core.money import dollars
from ....textmode.screen import Box, Screen
from ....textmode.widgets import Panel
from .scores import Score, ScoreBoard

_WIDE_ENOUGH_FOR_DATES = 32


def rows_of(scores: list[Score], *, claims: bool = False) -> list[str]:
    rows = []
    for rank, score in enumerate(scores, 1):
        row = f"{rank:>2}. {score.initials:<3} {dollars(score.cents):>10}  {score.date} {score.time}"
        rows.append(f"{row}  claim {score.claim}" if claims and score.claim else row.rstrip())
    return rows


def as_text(scores: list[Score], *, claims: bool = False) -> str:
    return "\n".join(rows_of(scores, claims=claims)) or "There are no scores yet."


def labelled(prize: str) -> str:
    """The organiser's words for the prize, after a label, unless they begin with one."""
    return prize if prize.lower().startswith("prize") else f"Prize: {prize}"


def prize_offer(prize: str, board: ScoreBoard) -> list[str]:
    """The prize, if there is one, and the score that leads for it."""
    if not prize:
        return []
    scores = board.scores
    return [
        labelled(prize),
        f"Top score to beat: {dollars(scores[0].cents)}" if scores else "No top score yet: set one!",
    ]


def prize_lines(prize: str, board: ScoreBoard, width: int) -> list[str]:
    return [line for sentence in prize_offer(prize, board) for line in wrap(sentence, width)]


def draw_scores(
    screen: Screen, panel: Panel, area: Box, scores: list[Score], mine: int = -1, *, claims: bool = False
) -> None:
    """Draws as many places as `area` has rows, and points at place `mine`, counted from 0."""
    for place in range(area.height):
        name = figure = ""
        attribute = panel.text
        if place < len(scores):
            score = scores[place]
            name = score.initials
            if claims:
                name = f"{name:<4}{score.date} {score.time:<5} {score.claim}".rstrip()
            elif area.width >= _WIDE_ENOUGH_FOR_DATES:
                name = f"{name:<5}{score.date}"
            figure = f" {dollars(score.cents)}"
            attribute = panel.figure
        pointer = " "
        if place == mine:
            pointer = "►"
            attribute = panel.accent
        label = f"{pointer}{place + 1:>2}. {name} "
        line = label + figure.rjust(area.width - len(label), "·")
        screen.put(area.top + place, area.left, line, attribute)


def tell_the_scores(screen: Screen, scores: list[Score]) -> None:
    places = [f"{rank}. {each.initials} {dollars(each.cents)}" for rank, each in enumerate(scores, 1)]
    screen.tell("The top ten:" if places else "The top ten is empty.", *places)


def draw_score_fault(screen: Screen, attribute: int, area: Box, board: ScoreBoard) -> None:
    """Draws why the scores are not saved, if they are not."""
    if board.fault:
        screen.tell(f"Not saved: {board.fault}.")
        lines = wrap(f"Not saved: {board.fault}", area.width, max_lines=area.height, placeholder="...")
        for row, line in enumerate(lines, area.top):
            screen.put(row, area.left, line.ljust(area.width), attribute)
