"""The page of streaks."""

from ..analysis.streaks import CHANCE, SIDES, Streaks
from ..core import Side
from ..core.wording import counted
from ..textmode.screen import Box, Screen
from ..textmode.widgets import PAGE, bar
from .inks import Inks

_LENGTHS = 13  # the last takes all the longer ones too
_TOP = 6
_COLUMNS = {Side.BANKER: Box(3, 8, 1, 34), Side.PLAYER: Box(3, 44, 1, 34)}


def draw_streaks(screen: Screen, inks: Inks, streaks: Streaks, *, done: bool) -> None:
    panel = inks.panel
    screen.frame(PAGE, panel.frame, "Streaks: Does a Run Tell You What Comes Next?", panel.title)
    if not done:
        screen.put_centred(10, PAGE, bar(streaks.hands, streaks.wanted, 50), panel.accent)
        return
    shoes = counted(streaks.shoe_lengths.total(), "shoe")
    screen.put_centred(1, PAGE, f"{counted(streaks.hands)} from {shoes}, with ties left aside", panel.text)
    screen.put(3, 2, "In a", panel.text)
    screen.put(4, 2, "row", panel.text)
    for length in range(1, _LENGTHS + 1):
        screen.put(_TOP + length - 1, 2, f"{length:>2}{'+' * (length == _LENGTHS)}", panel.title)
    for side, box in _COLUMNS.items():
        screen.put(box.top, box.left, f" {side.label} ".center(box.width, "─"), panel.title)
        _put_row(screen, inks, 4, box, ("Runs", "By chance", "Won next"), heading=True)
        for length in range(1, _LENGTHS + 1):
            _put_row(screen, inks, _TOP + length - 1, box, _figures(streaks, side, length))
    banker, player = (f"{CHANCE[side]:.1%}" for side in SIDES)
    screen.put_centred(
        20, PAGE, f"By chance, Banker wins next {banker} of the time and Player {player}.", panel.accent
    )
    screen.put_centred(21, PAGE, _finding(streaks), panel.accent)
    screen.put_centred(22, PAGE, "± is how far luck alone takes a figure, 19 times in 20.", panel.text)


def _put_row(
    screen: Screen, inks: Inks, row: int, box: Box, cells: tuple[str, ...], *, heading: bool = False
) -> None:
    for right, cell, ink in zip(
        (9, 20, 33), cells, (inks.panel.figure, inks.panel.text, inks.panel.figure), strict=True
    ):
        screen.put_right(row, box.left + right, cell, inks.panel.text if heading else ink)


def _figures(streaks: Streaks, side: Side, length: int) -> tuple[str, str, str]:
    last = length == _LENGTHS
    runs = streaks.at_least(side, length) if last else streaks.runs[side][length]
    expected, following = streaks.expected(side, length, or_more=last), streaks.next_winner(side, length)
    won_next = ""
    if following.share is not None and following.error is not None and not last:
        won_next = f"{following.share:.1%} ±{100 * following.error:4.1f}"
    return f"{runs:,}", f"{expected:,.{int(expected < 100)}f}", won_next


def _finding(streaks: Streaks) -> str:
    strays = [
        abs(following.share - CHANCE[side]) > following.error
        for side in SIDES
        for following in (streaks.next_winner(side, length) for length in range(1, _LENGTHS))
        if following.share is not None and following.error is not None
    ]
    return f"{sum(strays)} of these {len(strays)} stray past their ±; luck predicts {len(strays) / 20:.1f}."
