"""Runs of wins by one side, and their page. Ties neither end a run nor add to it; the shoe's end does."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from ..core import Side
from ..core.messages import counted
from ..core.odds import WAYS
from ..core.shoe import Shoe
from ..textmode.screen import Box, Screen
from ..textmode.widgets import PAGE, Colours, bar
from .standings import FEWEST_TO_JUDGE, STANDARD_ERRORS_IN_95_PERCENT

SIDES = (Side.BANKER, Side.PLAYER)
CHANCE = {side: WAYS[side] / (WAYS[Side.BANKER] + WAYS[Side.PLAYER]) for side in SIDES}

_LENGTHS = 13  # the last takes all the longer ones too
_PICTURED_LENGTHS = 7
_TITLE = "Streaks: Does a Run Tell You What Comes Next?"
_TOP = 6
_COLUMNS = {Side.BANKER: Box(3, 8, 1, 34), Side.PLAYER: Box(3, 44, 1, 34)}
_STRAY_ERRORS = 3.5  # luck goes this far about one time in 2,000


def strays(count: int, among: int, chance: float) -> bool:
    """Whether a count is so far from its chance that luck is no explanation, even among dozens of figures."""
    spread = sqrt(among * chance * (1 - chance))
    return among >= FEWEST_TO_JUDGE and abs(count - among * chance) - 0.5 > _STRAY_ERRORS * spread


class NextWinner(NamedTuple):
    """After a side's run had reached some length, how often it won again, and how often the other did."""

    again: int
    other: int

    @property
    def share(self) -> float | None:
        return self.again / sum(self) if any(self) else None

    @property
    def error(self) -> float | None:
        """Half of the interval in which chance puts the share 95% of the time."""
        spread = CHANCE[Side.BANKER] * CHANCE[Side.PLAYER]
        return STANDARD_ERRORS_IN_95_PERCENT * sqrt(spread / sum(self)) if any(self) else None


class Streaks:
    """Counts the runs in the first `wanted` hands of `shoes`."""

    def __init__(self, shoes: Iterator[Shoe], wanted: int) -> None:
        self.wanted = wanted
        self.hands = 0
        self.runs = {side: Counter[int]() for side in SIDES}
        self.last_runs = {side: Counter[int]() for side in SIDES}  # those of `runs` that ended a shoe
        self.shoe_lengths = Counter[int]()  # in hands that were not ties
        self._shoes = shoes

    @property
    def finished(self) -> bool:
        return self.hands == self.wanted

    @property
    def longest(self) -> int:
        return max((length for runs in self.runs.values() for length in runs), default=0)

    def play(self, hands: int) -> None:
        """Counts about that many more hands, in whole shoes."""
        until = min(self.wanted, self.hands + hands)
        while self.hands < until:
            self._count(next(self._shoes).winners[: self.wanted - self.hands])

    def _count(self, shoe: bytes) -> None:
        decided = shoe.replace(bytes([Side.TIE]), b"")
        self.hands += len(shoe)
        self.shoe_lengths[len(decided)] += 1
        for side in SIDES:
            lengths = list(map(len, decided.split(bytes([side.other]))))
            self.runs[side].update(filter(None, lengths))
            self.last_runs[side].update(filter(None, lengths[-1:]))

    def expected(self, side: Side, length: int, *, or_more: bool = False) -> float:
        """The runs that chance predicts in shoes of these lengths."""
        win, loss = CHANCE[side], CHANCE[side.other]
        # A run starts on a shoe's first hand, or just after a loss.
        at_least = sum(
            shoes * win**length * (1 + (hands - length) * loss)
            for hands, shoes in sorted(self.shoe_lengths.items())
            if hands >= length
        )
        return at_least if or_more else at_least - self.expected(side, length + 1, or_more=True)

    def at_least(self, side: Side, length: int) -> int:
        """How many of that side's runs reached that length."""
        return sum(runs for each, runs in self.runs[side].items() if each >= length)

    def next_winner(self, side: Side, length: int) -> NextWinner:
        ended_by_a_loss = self.runs[side][length] - self.last_runs[side][length]
        return NextWinner(again=self.at_least(side, length + 1), other=ended_by_a_loss)


def _draw_heading(screen: Screen, colours: Colours, streaks: Streaks, done: bool) -> None:
    panel = colours.panel
    screen.frame(PAGE, panel.frame, _TITLE, panel.title)
    if not done:
        screen.put_centred(10, PAGE, bar(streaks.hands, streaks.wanted, 50), panel.accent)
        return
    shoes = counted(streaks.shoe_lengths.total(), "shoe")
    screen.put_centred(1, PAGE, f"{counted(streaks.hands)} from {shoes}, with ties left aside", panel.text)
    screen.put_centred(2, PAGE, _answer(streaks), panel.accent)


def _answer(streaks: Streaks) -> str:
    runs = [
        (side, length, streaks.next_winner(side, length)) for length in range(1, _LENGTHS) for side in SIDES
    ]
    for side, length, following in runs:
        if strays(following.again, sum(following), CHANCE[side]):
            won = f"{side.label} won {following.share:.0%}"
            return f"In these shoes, yes: after {length} in a row, {won}, which is unlike chance."
    if all(sum(following) < FEWEST_TO_JUDGE for _, _, following in runs):
        return "These are too few hands to tell."
    return "No. However long the run, the next hand went as chance says it would."


def draw_streak_bars(screen: Screen, colours: Colours, streaks: Streaks, *, done: bool) -> None:
    panel = colours.panel
    _draw_heading(screen, colours, streaks, done)
    if not done:
        return
    for side, left in zip(SIDES, (14, 47), strict=True):
        screen.put(4, left, f"{side.label} wins again", panel.title)
        for length in range(1, _PICTURED_LENGTHS + 1):
            row = _TOP + 2 * (length - 1)
            following = streaks.next_winner(side, length)
            screen.put(row, 2, f"{length} in a row", panel.text)
            screen.put(row, left, bar(round(18 * (following.share or 0)), 18, 18), colours.gain)
            screen.put_right(row, left + 30, _won_next(following), panel.figure)
    _draw_footnotes(screen, colours)


def _draw_footnotes(screen: Screen, colours: Colours) -> None:
    banker, player = (f"{CHANCE[side]:.1%}" for side in SIDES)
    by_chance = f"By chance, Banker wins next {banker} of the time and Player {player}."
    screen.put_centred(20, PAGE, by_chance, colours.panel.accent)
    screen.put_centred(
        22, PAGE, "± is how far luck alone takes a figure, 19 times in 20.", colours.panel.text
    )


def draw_streaks(screen: Screen, colours: Colours, streaks: Streaks, *, done: bool) -> None:
    panel = colours.panel
    _draw_heading(screen, colours, streaks, done)
    if not done:
        return
    screen.put(3, 2, "In a", panel.text)
    screen.put(4, 2, "row", panel.text)
    for length in range(1, _LENGTHS + 1):
        label = f"{length:>2}+" if length == _LENGTHS else f"{length:>2}"
        screen.put(_TOP + length - 1, 2, label, panel.title)
    for side, box in _COLUMNS.items():
        screen.put(box.top, box.left, f" {side.label} ".center(box.width, "─"), panel.title)
        _put_row(screen, colours, 4, box, ("Runs", "By chance", "Won next"), heading=True)
        for length in range(1, _LENGTHS + 1):
            _put_row(screen, colours, _TOP + length - 1, box, _figures(streaks, side, length))
    _draw_footnotes(screen, colours)
    screen.put_centred(21, PAGE, _finding(streaks), panel.accent)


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
    if sum(following) < FEWEST_TO_JUDGE:
        return "too few"
    return f"{share:.1%} ±{100 * error:4.1f}" if error <= min(share, 1 - share) else f"{share:.1%}"


def _finding(streaks: Streaks) -> str:
    past = [
        abs(following.again / sum(following) - CHANCE[side]) > (following.error or 0)
        for side in SIDES
        for following in (streaks.next_winner(side, length) for length in range(1, _LENGTHS))
        if sum(following) >= FEWEST_TO_JUDGE
    ]
    finding = f"{sum(past)} of these {len(past)} stray past their ±; luck predicts {len(past) / 20:.1f}."
    return finding if past else ""
