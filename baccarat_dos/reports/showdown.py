"""The showdown: for each way of betting, a histogram of its sittings above a column of figures."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from ..analysis.showdown import Showdown
from ..analysis.standings import Standing
from ..core.money import DOLLAR, short_dollars
from ..textmode.screen import Box, Screen
from ..textmode.widgets import PAGE, compact, first_that_fits, half_blocks, round_numbers
from .heading import NAME_WIDTH, draw_heading, further_terms, money, on_page, short_name
from .inks import Inks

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


def draw_showdown(
    screen: Screen, inks: Inks, showdown: Showdown, standings: list[Standing], page: int = 0
) -> None:
    panel, ways = inks.panel, len(showdown.entrants)
    title = f"Showdown: {_NUMBERS.get(ways, ways)} Way{'s' * (ways > 1)} to Bet on the Same Cards"
    draw_heading(screen, inks, showdown, title, page, done=bool(standings))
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
        screen.put_centred(bars.top, bars, short_name(standing.label), panel.title)
        _draw_histogram(screen, inks, bars.left, histogram, tallest)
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
    """Wide enough that the end bars take at most a quarter of anyone's sittings."""
    reach = max(sorted(map(abs, each.results))[len(each.results) * 3 // 4] for each in standings)
    return next(step for step in round_numbers(1, 2, 3, 4, 5) if step * DOLLAR * (_BARS_A_SIDE - 1) >= reach)


def _histogram(results: Sequence[int], bar_cents: int) -> Counter[int]:
    """Bar 0 has the sittings that broke exactly even."""
    return Counter(
        min(_BARS_A_SIDE, ceil(abs(result) / bar_cents)) * (1 if result > 0 else -1) for result in results
    )


def _draw_histogram(screen: Screen, inks: Inks, left: int, histogram: Counter[int], tallest: int) -> None:
    for place, sittings in histogram.items():
        # Rounding up keeps a rare disaster in the picture.
        halves = ceil(2 * len(_HISTOGRAM_ROWS) * sittings / tallest)
        attribute = inks.gain if place > 0 else inks.loss if place < 0 else inks.panel.text
        for level, row in enumerate(reversed(_HISTOGRAM_ROWS)):
            block = half_blocks(halves > 2 * level, halves > 2 * level + 1)
            screen.put(row, left + _BARS_A_SIDE + place, block, attribute)
    screen.put(_HISTOGRAM_ROWS.stop, left, "lose", inks.loss)
    screen.put(_HISTOGRAM_ROWS.stop, left + _BARS_A_SIDE, "│", inks.panel.text)
    screen.put(_HISTOGRAM_ROWS.stop, left + _BARS_A_SIDE + 1, "win", inks.gain)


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
