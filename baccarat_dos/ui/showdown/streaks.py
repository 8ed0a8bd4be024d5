"""The pages of streaks. The `streaks` command prints the one with the figures."""

from ...analysis.findings import RunsForetell
from ...analysis.standings import FEWEST_TO_JUDGE
from ...analysis.streaks import CHANCE, LENGTHS_JUDGED, SIDES, NextWinner, Streaks
from ...analysis.wording import in_full, runs_past_their_error
from ...core import Side
from ...core.messages import counted
from ...textmode.screen import Box, Screen
from ...textmode.widgets import PAGE, Colours, bar

_LENGTHS = LENGTHS_JUDGED[-1] + 1  # the last takes all the longer ones too
_PICTURED_LENGTHS = 7
_TITLE = "Streaks: Does a Run Tell You What Comes Next?"
_TOP = 6
_COLUMNS = {Side.BANKER: Box(3, 8, 1, 34), Side.PLAYER: Box(3, 44, 1, 34)}


def draw_streaks_under_way(screen: Screen, colours: Colours, streaks: Streaks) -> None:
    panel = colours.panel
    screen.frame(PAGE, panel.frame, _TITLE, panel.title)
    screen.put_centred(10, PAGE, bar(streaks.hands, streaks.wanted, 50), panel.accent)


def _draw_heading(screen: Screen, colours: Colours, streaks: Streaks, finding: RunsForetell) -> None:
    panel = colours.panel
    screen.frame(PAGE, panel.frame, _TITLE, panel.title)
    shoes = counted(streaks.shoe_lengths.total(), "shoe")
    screen.put_centred(
        1, PAGE, f"{counted(streaks.hands)} from {shoes}. A tie does not end a run.", panel.text
    )
    screen.put_centred(2, PAGE, in_full(finding), panel.accent)
    screen.tell(_TITLE, in_full(finding))


def draw_streak_bars(screen: Screen, colours: Colours, streaks: Streaks, finding: RunsForetell) -> None:
    panel = colours.panel
    _draw_heading(screen, colours, streaks, finding)
    for side, left in zip(SIDES, (14, 47), strict=True):
        screen.put(4, left, f"{side.label} wins again", panel.title)
        for length in range(1, _PICTURED_LENGTHS + 1):
            row = _TOP + 2 * (length - 1)
            following = streaks.next_winner(side, length)
            screen.put(row, 2, f"{length} in a row", panel.text)
            screen.put(row, left, bar(round(18 * (following.share or 0)), 18, 18), colours.gain)
            screen.put_right(row, left + 30, _won_next(following), panel.figure)
            screen.tell(
                f"After {length} in a row, {side.label} wins again: {_won_next(following) or 'no runs'}."
            )
    _draw_footnotes(screen, colours)


def _draw_footnotes(screen: Screen, colours: Colours) -> None:
    banker, player = (f"{CHANCE[side]:.1%}" for side in SIDES)
    by_chance = f"Not counting ties, Banker normally wins {banker} of hands and Player {player}."
    screen.put_centred(20, PAGE, by_chance, colours.panel.accent)
    screen.tell(by_chance)
    screen.put_centred(
        22, PAGE, "± is the margin of error: luck stays within it 19 times in 20.", colours.panel.text
    )


def draw_streaks(screen: Screen, colours: Colours, streaks: Streaks, finding: RunsForetell) -> None:
    panel = colours.panel
    _draw_heading(screen, colours, streaks, finding)
    screen.put(3, 2, "In a", panel.text)
    screen.put(4, 2, "row", panel.text)
    for length in range(1, _LENGTHS + 1):
        label = f"{length:>2}+" if length == _LENGTHS else f"{length:>2}"
        screen.put(_TOP + length - 1, 2, label, panel.title)
    for side, box in _COLUMNS.items():
        screen.put(box.top, box.left, f" {side.label} ".center(box.width, "─"), panel.title)
        _put_row(screen, colours, 4, box, ("Runs", "Expected", "Wins again"), heading=True)
        for length in range(1, _LENGTHS + 1):
            runs, by_chance, _ = figures = _figures(streaks, side, length)
            _put_row(screen, colours, _TOP + length - 1, box, figures)
            or_more = " or more" if length == _LENGTHS else ""
            screen.tell(f"{side.label}, runs of {length}{or_more}: {runs}, against {by_chance} expected.")
    _draw_footnotes(screen, colours)
    screen.put_centred(21, PAGE, runs_past_their_error(finding), panel.accent)
    screen.tell(runs_past_their_error(finding))


def _put_row(
    screen: Screen, colours: Colours, row: int, box: Box, cells: tuple[str, ...], *, heading: bool = False
) -> None:
    for right, cell, ink in zip(
        (9, 20, 33), cells, (colours.panel.figure, colours.panel.text, colours.panel.figure), strict=True
    ):
        screen.put_right(row, box.left + right, cell, colours.panel.text if heading else ink)


def _figures(streaks: Streaks, side: Side, length: int) -> tuple[str, str, str]:
    last = length == _LENGTHS
    runs = streaks.at_least(side, length) if last else streaks.runs[side][length]
    expected = streaks.expected(side, length, or_more=last)
    by_chance = f"{expected:,.1f}" if expected < 100 else f"{expected:,.0f}"
    won_next = "" if last else _won_next(streaks.next_winner(side, length))
    return f"{runs:,}", by_chance, won_next


def _won_next(following: NextWinner) -> str:
    share, error = following.share, following.error
    if share is None or error is None:
        return ""
    if following.hands < FEWEST_TO_JUDGE:
        return "too few"
    return f"{share:.1%} ±{100 * error:4.1f}" if error <= min(share, 1 - share) else f"{share:.1%}"
