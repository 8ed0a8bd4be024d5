"""The showdown's pages of figures, five systems to a page, for the screen and the shell alike."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, floor
from textwrap import wrap

from ..core.bets import RULES_OF_1986
from ..core.messages import counted
from ..core.money import DOLLAR, dollars, short_dollars
from ..textmode.screen import Box, Screen
from ..textmode.widgets import PAGE, Colours, bar, compact, first_that_fits, half_blocks, round_numbers
from .luck import Luck
from .showdown import Showdown, Terms
from .standings import Standing
from .verdict import NAME_WIDTH, name_of, short_name, verdict_on

SYSTEMS_A_PAGE = 5
ROOM = PAGE.width - 4

_BARS_A_SIDE = 4
_BARS = 2 * _BARS_A_SIDE + 1
_NUMBERS = {1: "One", 2: "Two", 3: "Three", 4: "Four", 5: "Five"}
_FIRST_COLUMN = 19
_HISTOGRAM_FOOT = 9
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

_RUIN_PITCH = 10
_SOME_BANKROLLS = (100, 50, 20, 10, 5, 2, 1)  # in units


def page_count(systems: int) -> int:
    return -(-systems // SYSTEMS_A_PAGE)


def on_page(standings: list[Standing], page: int) -> list[Standing]:
    return standings[page * SYSTEMS_A_PAGE : (page + 1) * SYSTEMS_A_PAGE]


def name_lines(label: str) -> list[str]:
    """A name for a column, and under it the side that follows its @, if it has one."""
    name, at, side = label.rpartition("@")
    return (
        [short_name(name), short_name(at + side if len(side) < NAME_WIDTH else side)]
        if at
        else [short_name(label)]
    )


def in_a_hundred(share: float) -> str:
    """A share as times in 100. Rounding must not turn seldom into never, or mostly into always."""
    times = round(100 * share)
    return "<1" if share and not times else ">99" if share < 1 and times == 100 else str(times)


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
    if terms.wait_for:
        phrases.append(f"a wait for {terms.wait_for} lost in a row")
    return wrap(f"With {', '.join(phrases)}", ROOM, break_on_hyphens=False) if phrases else []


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
    sides = {bet.sides for bet in terms.bets}
    where = sides.pop().in_words if len(sides) == 1 else "on each one's side"
    heading = f"{what}, {short_dollars(terms.unit)} unit {where}"
    at_limit = f"{heading}, {terms.at_limit.label}"
    spellings = f"{at_limit} at the limit", at_limit, heading, f"{what}, {where}"
    screen.put_centred(1, PAGE, first_that_fits(PAGE.width - 2, *spellings), panel.text)
    if not done:
        screen.put_centred(10, PAGE, bar(showdown.played, terms.sittings, 50), panel.accent)
        screen.put_centred(12, PAGE, f"{showdown.played:,} of {terms.sittings:,} played", panel.text)


def draw_showdown(
    screen: Screen,
    colours: Colours,
    showdown: Showdown,
    standings: list[Standing],
    page: int = 0,
    luck: Luck | None = None,
) -> None:
    """For each way of betting, a histogram of its sittings above a column of figures."""
    panel, ways = colours.panel, len(showdown.entrants)
    title = f"Showdown: {_NUMBERS.get(ways, ways)} Way{'s' * (ways > 1)} to Bet on the Same Cards"
    draw_heading(screen, colours, showdown, title, page, done=bool(standings))
    if not standings:
        return

    shown, terms = on_page(standings, page), further_terms(showdown.terms)
    for row, line in enumerate(terms, 2):
        screen.put_centred(row, PAGE, line, panel.text)
    names_top, names = 2 + len(terms), [name_lines(each.label) for each in shown]
    rows = range(names_top + max(map(len, names)), _HISTOGRAM_FOOT)
    bar_dollars = _bar_dollars(standings)
    legend = [
        "Sittings, by",
        "how they ended",
        "",
        f"${compact(bar_dollars)} a bar; end",
        "bars take the",
        "rest",
    ]
    legend = legend if len(rows) == len(legend) else [*legend[:2], f"${compact(bar_dollars)} a bar"]
    for row, text in (*enumerate(legend, rows.start), *enumerate(_LABELS, _FIGURES_TOP)):
        screen.put(row, 2, text, panel.text)
    histograms = [_histogram(standing.results, bar_dollars * DOLLAR) for standing in standings]
    tallest = max(max(histogram.values()) for histogram in histograms)
    for place, standing in enumerate(shown):
        column = Box(2, _FIRST_COLUMN + place * (NAME_WIDTH + 1), 1, NAME_WIDTH)
        for row, line in enumerate(names[place], names_top):
            screen.put_centred(row, column._replace(left=column.left + 1), line, panel.title)
        histogram = histograms[page * SYSTEMS_A_PAGE + place]
        _draw_histogram(screen, colours, rows, column.right + 1 - _BARS, histogram, tallest)
        for row, (label, figure) in enumerate(zip(_LABELS, _figures(standing), strict=True), _FIGURES_TOP):
            attribute = panel.accent if label == _THE_POINT else panel.figure if label else panel.text
            screen.put_right(row, column.right, figure, attribute)
    note = "± is the sampling error (95%): a gap within it is luck, not a ranking."
    if shown[0].too_few:
        note = f"{counted(showdown.played, 'sitting')}: too few for a ranking. Brackets hold the 95% range."
    screen.put_centred(22, PAGE, note, panel.text)
    for row, line in enumerate(verdict_on(shown, standings, luck, ROOM), 21):
        screen.put(row, 2, " " * ROOM, panel.text)
        screen.put_centred(row, PAGE, line, panel.accent)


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
    screen: Screen, colours: Colours, rows: range, left: int, histogram: Counter[int], tallest: int
) -> None:
    for place, sittings in histogram.items():
        # Rounding up keeps a rare disaster in the picture.
        halves = ceil(2 * len(rows) * sittings / tallest)
        attribute = colours.gain if place > 0 else colours.loss if place < 0 else colours.panel.text
        for level, row in enumerate(reversed(rows)):
            block = half_blocks(halves > 2 * level, halves > 2 * level + 1)
            screen.put(row, left + _BARS_A_SIDE + place, block, attribute)
    screen.put(rows.stop, left, "lose", colours.loss)
    screen.put(rows.stop, left + _BARS_A_SIDE, "│", colours.panel.text)
    screen.put(rows.stop, left + _BARS_A_SIDE + 1, "win", colours.gain)


def _share_with_error(standing: Standing) -> str:
    share, error = standing.ahead, standing.ahead_error
    if error and not standing.too_few:
        return first_that_fits(
            NAME_WIDTH, f"{share:.1%} ±{100 * error:.1f}", f"{share:.0%} ±{100 * error:.0f}"
        )
    low, high = standing.interval(share)
    start, least = f"{in_a_hundred(share)}%", floor(100 * low)
    return first_that_fits(NAME_WIDTH, f"{start} ({least}-{ceil(100 * high)})", f"{start} ({least}+)")


def _figures(standing: Standing) -> list[str]:
    few = standing.too_few
    average_error, rate_error = standing.average_error or 0, standing.loss_rate_error or 0
    return [
        _share_with_error(standing),
        money(standing.average),
        "too few" if few else "±" + money(average_error, signed=False, width=NAME_WIDTH - 1),
        money(standing.median),
        money(standing.best),
        money(standing.worst),
        short_dollars(standing.biggest_bet),
        f"{standing.sittings_at_limit:.1%}",
        f"{100 * standing.loss_rate:.2f}¢",
        "too few" if few else f"±{100 * rate_error:.2f}¢",
        f"{100 * standing.house_edge:.2f}¢",
    ]


def going_broke(showdown: Showdown, page: int) -> tuple[int, list[float]]:
    """The bankroll, and how often each system on the page goes broke. With none set, one that some would."""
    entrants = showdown.entrants[page * SYSTEMS_A_PAGE : (page + 1) * SYSTEMS_A_PAGE]
    most_needed, terms = max(max(each.sittings.needed) for each in showdown.entrants), showdown.terms
    tried = (units * terms.unit for units in _SOME_BANKROLLS if units * terms.unit < most_needed)
    bankroll = terms.stops.bankroll or next(tried, terms.unit)
    shares = [sum(cents > bankroll for cents in each.sittings.needed) / showdown.played for each in entrants]
    return bankroll, shares


def who_goes_broke(showdown: Showdown, standings: list[Standing], page: int) -> str:
    bankroll, shares = going_broke(showdown, page)
    start, goes = f"With {short_dollars(bankroll)}", "goes" if showdown.terms.stops.bankroll else "would go"
    if not any(shares):
        return f"{start}, none of these {goes} broke."
    worst, often = on_page(standings, page)[shares.index(max(shares))], f"{in_a_hundred(max(shares))} in 100"
    if shares.count(max(shares)) > 1:
        return f"{start}, {shares.count(max(shares))} of these tie for going broke most: {often}."
    names = name_of(worst), short_name(worst.label)
    most = "most here" if page_count(len(standings)) > 1 else "most"
    return first_that_fits(ROOM, *(f"{start}, {name} {goes} broke {most}: {often}." for name in names))


def draw_ruin(
    screen: Screen, colours: Colours, showdown: Showdown, standings: list[Standing], page: int = 0
) -> None:
    """How the sittings ended, and the money that they needed. A stop that is not set has no column."""
    panel, stops = colours.panel, showdown.terms.stops
    draw_heading(
        screen, colours, showdown, "Showdown: Going Broke and Getting Out", page, done=bool(standings)
    )
    if not standings:
        return
    for row, line in enumerate(further_terms(showdown.terms) or ["With no bankroll and no stops"], 2):
        screen.put_centred(row, PAGE, line, panel.text)
    for place, each in enumerate(on_page(standings, page)):
        top = 7 + 3 * place
        for row, line in enumerate(name_lines(each.label), top):
            screen.put(row, 2, line, panel.title)
        endings = (
            (stops.bankroll, "Goes broke", each.ruined, each.ruined_error, colours.loss),
            (stops.stop_win, "Reaches stop-win", each.reaching_goal, each.reaching_goal_error, colours.gain),
            (stops.stop_loss, "Reaches stop-loss", each.at_stop_loss, each.at_stop_loss_error, colours.loss),
        )
        columns = [
            (23 + _RUIN_PITCH * number, heading, f"{share:.1%}", _error_of(each, share, error), ink)
            for number, (stop, heading, share, error, ink) in enumerate(endings)
            if stop
        ] + [
            (53, "Typical hands", f"{each.typical_hands:,.0f}", "", panel.figure),
            (65, "Bankroll for 95%", money(each.bankroll_95, signed=False), "", panel.figure),
            (77, "Bankroll for 99%", money(each.bankroll_99, signed=False), "", panel.figure),
        ]
        for right, heading, figure, error_text, ink in columns:
            for row, word in enumerate(heading.split(" ", 1), 4):
                screen.put_right(row, right, word, panel.text)
            screen.put_right(top, right, figure, ink)
            screen.put_right(top + 1, right, error_text, panel.text)
    screen.put_centred(21, PAGE, who_goes_broke(showdown, standings, page), panel.accent)
    note = "A bankroll for 95% covers every bet in 95 sittings of 100."
    if standings[0].too_few:
        note = f"{counted(showdown.played, 'sitting')}: too few to go by."
    screen.put_centred(22, PAGE, note, panel.text)


def _error_of(standing: Standing, share: float, error: float | None) -> str:
    if error and not standing.too_few:
        return f"±{100 * error:.1f}"
    low, high = standing.interval(share)
    return f"({floor(100 * low)}-{ceil(100 * high)})"
