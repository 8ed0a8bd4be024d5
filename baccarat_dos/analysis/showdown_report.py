"""The showdown's pages of figures, five systems to a page, for the screen and the shell alike."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from textwrap import wrap

from ..core import SideRule
from ..core.bets import RULES_OF_1986
from ..core.messages import counted
from ..core.money import DOLLAR, dollars, short_dollars
from ..textmode.screen import Box, Screen
from ..textmode.widgets import PAGE, Colours, bar, compact, first_that_fits, half_blocks, round_numbers
from .showdown import Showdown, Terms
from .standings import Standing

SYSTEMS_A_PAGE = 5
NAME_WIDTH = 11
_ROOM = PAGE.width - 4

_BARS_A_SIDE = 4
_BARS = 2 * _BARS_A_SIDE + 1
_NUMBERS = {1: "One", 2: "Two", 3: "Three", 4: "Four", 5: "Five"}
_FIRST_COLUMN = 19
_HISTOGRAM_ROWS = range(3, 9)
_FIGURES_TOP = 10
_THE_POINT = "Loss per $1 bet"
_LABELS = (
    "Ends ahead",
    "Average",
    "",
    "Median",
    "Best",
    "Worst",
    "Biggest bet",
    "Hit the limit",
    _THE_POINT,
    "",
    "Edge predicts",
)

_RUIN_RIGHT_EDGES = (23, 33, 43, 53, 65, 77)
_RUIN_HEADINGS = (
    ("Goes", "Reaches", "Reaches", "Typical", "Bankroll", "Bankroll"),
    ("broke", "stop-win", "stop-loss", "hands", "for 95%", "for 99%"),
)


def page_count(systems: int) -> int:
    return -(-systems // SYSTEMS_A_PAGE)


def on_page(standings: list[Standing], page: int) -> list[Standing]:
    return standings[page * SYSTEMS_A_PAGE : (page + 1) * SYSTEMS_A_PAGE]


def short_name(label: str) -> str:
    """Fits a name to a column. The end is kept, since that is where two names are likely to differ."""
    return label if len(label) <= NAME_WIDTH else f"{label[: NAME_WIDTH - 4]}~{label[-3:]}"


def money(cents: int, *, signed: bool = True, width: int = NAME_WIDTH) -> str:
    whole = round(cents / DOLLAR)
    roughly = round(abs(whole), 3 - len(str(abs(whole))))
    briefly = f"{'-' if cents < 0 else '+' * signed}${compact(roughly)}"
    return first_that_fits(
        width, dollars(cents, signed=signed), short_dollars(whole * DOLLAR, signed=signed), briefly
    )


def further_terms(terms: Terms) -> list[str]:
    """A line or two for what goes beyond 1986, and none otherwise."""
    stops = {
        "bankroll": terms.stops.bankroll,
        "stop-win": terms.stops.stop_win,
        "stop-loss": terms.stops.stop_loss,
    }
    phrases = [f"{short_dollars(cents)} {name}" for name, cents in stops.items() if cents]
    if terms.rules != RULES_OF_1986:
        phrases.append(f"{terms.rules.span(terms.side)} table")
    if terms.side_rule is not SideRule.FIXED:
        phrases.append(f"{terms.side_rule.value} the last winner")
    if terms.wait_for:
        phrases.append(f"wait for {terms.wait_for} lost")
    return wrap(f"With {', '.join(phrases)}", _ROOM, break_on_hyphens=False) if phrases else []


def draw_heading(
    screen: Screen, colours: Colours, showdown: Showdown, title: str, page: int, *, done: bool
) -> None:
    """Draws a page's frame and terms, and until it is `done`, the progress."""
    panel, terms, pages = colours.panel, showdown.terms, page_count(len(showdown.entrants))
    screen.frame(PAGE, panel.frame, f"{title} ({page + 1} of {pages})" if pages > 1 else title, panel.title)
    count = showdown.played if done else terms.sittings
    what = (
        counted(count, "recorded shoe")
        if terms.recorded
        else f"{counted(count, 'sitting')} of {counted(terms.hands)}"
    )
    heading = f"{what}, {short_dollars(terms.unit)} unit on {terms.side.label}, {terms.at_limit.label}"
    screen.put_centred(
        1, PAGE, first_that_fits(PAGE.width - 2, f"{heading} at the limit", heading), panel.text
    )
    if not done:
        screen.put_centred(10, PAGE, bar(showdown.played, terms.sittings, 50), panel.accent)
        screen.put_centred(12, PAGE, f"{showdown.played:,} of {terms.sittings:,} played", panel.text)


def draw_showdown(
    screen: Screen, colours: Colours, showdown: Showdown, standings: list[Standing], page: int = 0
) -> None:
    """For each way of betting, a histogram of its sittings above a column of figures."""
    panel, ways = colours.panel, len(showdown.entrants)
    title = f"Showdown: {_NUMBERS.get(ways, ways)} Way{'s' * (ways > 1)} to Bet on the Same Cards"
    draw_heading(screen, colours, showdown, title, page, done=bool(standings))
    if not standings:
        return

    bar_dollars = _bar_dollars(standings)
    legend = (
        "Sittings, by",
        "how they ended",
        "",
        f"${compact(bar_dollars)} a bar; end",
        "bars take the",
        "rest",
    )
    for row, text in (*enumerate(legend, _HISTOGRAM_ROWS.start), *enumerate(_LABELS, _FIGURES_TOP)):
        screen.put(row, 2, text, panel.text)
    histograms = [_histogram(standing.results, bar_dollars * DOLLAR) for standing in standings]
    tallest = max(max(histogram.values()) for histogram in histograms)
    for place, standing in enumerate(on_page(standings, page)):
        histogram = histograms[standings.index(standing)]
        column = Box(2, _FIRST_COLUMN + place * (NAME_WIDTH + 1), 1, NAME_WIDTH)
        bars = column._replace(left=column.right + 1 - _BARS, width=_BARS)
        screen.put_centred(
            bars.top,
            column._replace(left=column.left + 1),
            short_name(standing.label),
            panel.title,
        )
        _draw_histogram(screen, colours, bars.left, histogram, tallest)
        for row, (label, figure) in enumerate(zip(_LABELS, _figures(standing), strict=True), _FIGURES_TOP):
            attribute = panel.accent if label == _THE_POINT else panel.figure if label else panel.text
            screen.put_right(row, column.right, figure, attribute)
    footnotes = [
        *(
            further_terms(showdown.terms)
            or ["Systems reshape the wins and losses. None beats the house edge."]
        ),
        "± is the sampling error (95%): a gap within it is luck, not a ranking.",
    ]
    for row, line, attribute in zip((21, 22), footnotes, (panel.accent, panel.text), strict=False):
        screen.put_centred(row, PAGE, line, attribute)


def _bar_dollars(standings: list[Standing]) -> int:
    """A bar's width in dollars: enough that the end bars take at most a quarter of anyone's sittings."""
    reach = max(sorted(map(abs, each.results))[len(each.results) * 3 // 4] for each in standings)
    return next(step for step in round_numbers(1, 2, 3, 4, 5) if step * DOLLAR * (_BARS_A_SIDE - 1) >= reach)


def _histogram(results: Sequence[int], bar_cents: int) -> Counter[int]:
    """Counts the sittings in each bar. Bar 0 has the sittings that broke exactly even."""
    return Counter(
        min(_BARS_A_SIDE, ceil(abs(result) / bar_cents)) * (1 if result > 0 else -1) for result in results
    )


def _draw_histogram(
    screen: Screen, colours: Colours, left: int, histogram: Counter[int], tallest: int
) -> None:
    for place, sittings in histogram.items():
        # Rounding up keeps a rare disaster in the picture.
        halves = ceil(2 * len(_HISTOGRAM_ROWS) * sittings / tallest)
        attribute = colours.gain if place > 0 else colours.loss if place < 0 else colours.panel.text
        for level, row in enumerate(reversed(_HISTOGRAM_ROWS)):
            block = half_blocks(halves > 2 * level, halves > 2 * level + 1)
            screen.put(row, left + _BARS_A_SIDE + place, block, attribute)
    screen.put(_HISTOGRAM_ROWS.stop, left, "lose", colours.loss)
    screen.put(_HISTOGRAM_ROWS.stop, left + _BARS_A_SIDE, "│", colours.panel.text)
    screen.put(_HISTOGRAM_ROWS.stop, left + _BARS_A_SIDE + 1, "win", colours.gain)


def _figures(standing: Standing) -> list[str]:
    ahead = f"{standing.ahead:.1%}"
    if standing.ahead_error is not None:
        error = 100 * standing.ahead_error
        ahead = first_that_fits(NAME_WIDTH, f"{ahead} ±{error:.1f}", f"{standing.ahead:.0%} ±{error:.0f}")
    average_error, rate_error = standing.average_error, standing.loss_rate_error
    return [
        ahead,
        money(standing.average),
        "" if average_error is None else "±" + money(average_error, signed=False, width=NAME_WIDTH - 1),
        money(standing.median),
        money(standing.best),
        money(standing.worst),
        short_dollars(standing.biggest_bet),
        f"{standing.sittings_at_limit:.1%}",
        f"{100 * standing.loss_rate:.2f}¢",
        "" if rate_error is None else f"±{100 * rate_error:.2f}¢",
        f"{100 * standing.house_edge:.2f}¢",
    ]


def draw_ruin(
    screen: Screen, colours: Colours, showdown: Showdown, standings: list[Standing], page: int = 0
) -> None:
    """How the sittings ended, and the money that they needed."""
    panel, stops = colours.panel, showdown.terms.stops
    draw_heading(
        screen, colours, showdown, "Showdown: Going Broke and Getting Out", page, done=bool(standings)
    )
    if not standings:
        return

    def put_row(row: int, cells: tuple[str, ...], *attributes: int) -> None:
        for right, cell, attribute in zip(
            _RUIN_RIGHT_EDGES, cells, attributes or [panel.text] * 6, strict=True
        ):
            screen.put_right(row, right, cell, attribute)

    for row, line in enumerate(further_terms(showdown.terms) or ["With no bankroll and no stops"], 2):
        screen.put_centred(row, PAGE, line, panel.text)
    for row, headings in enumerate(_RUIN_HEADINGS, 4):
        put_row(row, headings)
    for place, each in enumerate(on_page(standings, page)):
        row = 7 + 3 * place
        shares = (
            (stops.bankroll, each.ruined, each.ruined_error),
            (stops.stop_win, each.reaching_goal, each.reaching_goal_error),
            (stops.stop_loss, each.at_stop_loss, each.at_stop_loss_error),
        )
        figures = [f"{share:.1%}" if stop else "-" for stop, share, _ in shares]
        errors = [f"±{100 * error:.1f}" if stop and error is not None else "" for stop, _, error in shares]
        needed = [money(cents, signed=False) for cents in (each.bankroll_95, each.bankroll_99)]
        screen.put(row, 2, short_name(each.label), panel.title)
        cells = (*figures, f"{each.typical_hands:,.0f}", *needed)
        put_row(row, cells, colours.loss, colours.gain, colours.loss, *[panel.figure] * 3)
        put_row(row + 1, (*errors, "", "", ""))
    screen.put_centred(
        22, PAGE, "Such a bankroll covers every bet in that share of the sittings.", panel.text
    )
