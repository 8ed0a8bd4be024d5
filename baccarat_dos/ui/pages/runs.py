"""The list of runs as a table, for its page and for the totals that Quit prints."""

from collections.abc import Sequence
from typing import NamedTuple

from ...analysis.wording import cents_a_dollar
from ...core import AtLimit, Bets, Side, SideRule, SystemBet, Table
from ...core.messages import counted
from ...core.money import DOLLAR, dollars, short_dollars
from ...core.odds import edge_on
from ...core.programs import AnySystemBet
from ...core.systems import short_name
from ...core.wagers import Wager, in_words
from ...textmode.screen import Screen
from ...textmode.widgets import PAGE, compact, first_that_fits, to_figures
from ..showdown.sheet import money
from ..table.runs import RunTotals, folded
from ..theme import Theme

NO_HANDS_YET = "No hands yet. Place a bet and deal."
_WIDTH = PAGE.width - 4
_GAP = "  "
_HEADINGS = (
    ("", "Avg.", "Top", "Limit", "", "Loss"),
    ("Hands", "bet", "bet", "hits", "Result", "per $1"),
)
_RESULT = _HEADINGS[1].index("Result")
_FIRST_ROW = 5


class _Line(NamedTuple):
    """A line of the table, in pieces that are padded to their columns."""

    name: str
    figures: list[str]

    @property
    def text(self) -> str:
        return self.name + "".join(self.figures)


def names_of(wager: Wager | None) -> list[str]:
    """What was played, from the fullest spelling to the shortest."""
    if wager is None:
        return ["Earlier hands", "Earlier"]
    if isinstance(wager, Bets):
        stakes = [f"{short_dollars(wager.on(side))} {side.label[0]}" for side in Side if wager.on(side)]
        return [
            in_words(wager),
            ", ".join(stakes),
            " ".join(each.replace(" ", "") for each in stakes),
            "Flat",
        ]
    assert isinstance(wager, AnySystemBet)  # no other is played on a screen
    label = wager.system.label
    brief = f"{label} {short_dollars(wager.unit)}"
    if not isinstance(wager, SystemBet):
        return [in_words(wager), brief, label]
    has_one_side = wager.sides.rule is SideRule.FIXED and not wager.sides.pattern
    if has_one_side:
        side = wager.sides.side.label
        spellings = [in_words(wager), f"{brief} {side}", f"{brief} {side[0]}"]
    else:
        spellings = [in_words(wager)]
    if wager.at_limit is AtLimit.HOLD:  # which is not the usual rule
        spellings = [f"{each} {wager.at_limit.label}" for each in (*spellings, brief)]
    return [*spellings, brief, label]


def _count(number: int, width: int) -> str:
    return first_that_fits(width, f"{number:,}", compact(to_figures(number, 3)))


def _figures_of(row: RunTotals, *, has_cents: bool) -> tuple[str, ...]:
    result = dollars(row.profit, signed=True) if has_cents else short_dollars(row.profit, signed=True)
    return (
        _count(row.hands, 11),
        money(round(row.wagered / row.hands), signed=False, width=7),
        first_that_fits(7, short_dollars(row.biggest_bet), money(row.biggest_bet, signed=False, width=7)),
        "-" if isinstance(row.wager, Bets) else _count(row.limit_hits, 7),
        first_that_fits(15, result, money(row.profit, width=15)),
        cents_a_dollar(-row.profit / row.wagered) if row.wagered else "-",
    )


def _lines_of(rows: Sequence[RunTotals]) -> list[_Line]:
    """Two of headings, one for each row, and one for their total."""
    has_cents = any(row.profit % DOLLAR for row in rows)
    table = [*_HEADINGS, *(_figures_of(row, has_cents=has_cents) for row in (*rows, folded(rows)))]
    widths = [len(_GAP) + max(map(len, column)) for column in zip(*table, strict=True)]
    room = _WIDTH - sum(widths)
    names = [short_name(first_that_fits(room, *names_of(row.wager)), room) for row in rows]
    return [
        _Line(name.ljust(room), list(map(str.rjust, figures, widths)))
        for name, figures in zip(["", "Played", *names, "Total"], table, strict=True)
    ]


def runs_as_text(rows: Sequence[RunTotals]) -> str:
    return "\n".join(line.text for line in _lines_of(rows))


def draw_runs(screen: Screen, theme: Theme, table: Table, rows: Sequence[RunTotals]) -> None:
    panel = theme.graph.panel
    screen.frame(PAGE, panel.frame, "Your Runs", panel.title)
    screen.rule(_FIRST_ROW - 1, PAGE, panel.frame)
    if not rows:
        screen.put_centred(_FIRST_ROW + 3, PAGE, NO_HANDS_YET, panel.figure)
        return
    ledger = table.seat.ledger
    if ledger.wagered:
        edge = cents_a_dollar(edge_on(ledger.wagered, ledger.expectation))
        lesson = f"In the long run these bets lose {edge} per $1. A negative loss is a gain."
        screen.put_centred(1, PAGE, lesson, panel.accent)
        screen.tell(lesson)
    upper, lower, *lines, total = _lines_of(rows)
    screen.put(2, 2, upper.text, panel.text)
    screen.put(3, 2, lower.text, panel.text)
    for place, (line, row) in enumerate(zip(lines, rows, strict=True), _FIRST_ROW):
        _put_line(screen, theme, place, line, row.profit)
        screen.tell(_in_a_sentence(names_of(row.wager)[0], row))
    screen.rule(_FIRST_ROW + len(rows), PAGE, panel.frame)
    _put_line(screen, theme, _FIRST_ROW + len(rows) + 1, total, ledger.profit)
    screen.tell(_in_a_sentence("Total", folded(rows)))


def _put_line(screen: Screen, theme: Theme, row: int, line: _Line, profit: int) -> None:
    panel = theme.graph.panel
    screen.put(row, 2, line.text, panel.figure)
    screen.put(row, 2, line.name, panel.title)
    before_the_result = len(line.name) + sum(map(len, line.figures[:_RESULT]))
    screen.put(row, 2 + before_the_result, line.figures[_RESULT], theme.graph.of(profit))


def _in_a_sentence(name: str, row: RunTotals) -> str:
    _, average, biggest, _, result, loss = _figures_of(row, has_cents=True)
    limit = f" Hit the limit {counted(row.limit_hits, 'time')}." if row.limit_hits else ""
    per_dollar = f" Loss per dollar bet {loss}." if row.wagered else ""
    bets = f"Average bet {average}, biggest {biggest}."
    return f"{name}: {result} in {counted(row.hands)}. {bets}{limit}{per_dollar}"
