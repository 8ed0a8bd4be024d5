"""The showdown for a passer-by. Each sheet has its answer in a sentence, and a picture that shows it."""

from math import ceil

from ...analysis import findings as found
from ...analysis.finishing import is_cut_short
from ...analysis.standings import Standing
from ...analysis.wording import (
    WHAT_A_SITTING_IS,
    cents_a_dollar,
    does_a_system_work,
    early_endings,
    whole_percent,
)
from ...core.money import DOLLAR, dollars
from ...textmode.widgets import first_that_fits
from .sheet import Passage, ReportSheet, money

_LEFT = 15  # of all that stands beside the names
_RIGHT = 77
_WINS_RIGHT = 47
_LOSES_LEFT = 50
_BAR_CELLS = 16
_AXIS_LEFT = 32
_AXIS_CELLS = 45
_HUNDRED_CELLS = 25
_BESIDE_THE_BAR = _LEFT + _HUNDRED_CELLS + 2
_ROOM_BESIDE_THE_BAR = 19
_CEILING_MARK = "│"
_LEGEND_OF_COST = "█ what it lost   ▒ margin of error (±)   ▲ the house edge"
_AVERAGE_WIN_WITH_A_GOAL = "Average win counts every sitting that ended ahead, at the stop-win or not."
_COLUMNS_OF_TOTALS = {"Result": 30, "Total bet": 47, "Loss per $1 bet": 65, "House edge": _RIGHT}
_WIDEST_TOTAL = 15

WHAT_SHAPES_THE_ANSWER = (
    found.OutOfHands,
    found.MinimumCommission,
    found.MeetsTheLimit,
    found.Leaves,
    found.OwnRules,
)


def _about(cents: int) -> str:
    rounded = round(cents / DOLLAR) * DOLLAR if cents >= DOLLAR else cents
    return money(rounded, signed=False).removesuffix(".00")


def _put_answer(sheet: ReportSheet, answer: list[Passage]) -> int:
    """Draws it with the further terms below it, and returns the row for the columns' headings."""
    return max(4, sheet.put_passages(2, answer + sheet.terms()))


def _whether_a_system_works(sheet: ReportSheet) -> list[Passage]:
    overall = sheet.report.the(found.Overall, sheet.places)
    return sheet.stressed(found.Overall, opening=does_a_system_work(overall)) if overall else []


def _answer_and_next_finding(sheet: ReportSheet) -> tuple[list[Passage], list[Passage]]:
    """The summary's answer to its title, which is about the stop-win if there is one, and its first note."""
    if sheet.report.terms.stops.stop_win:
        return sheet.stressed(found.ReachesTheGoal, found.TimesAtTheGoal), sheet.stressed(found.Overall)
    return _whether_a_system_works(sheet), sheet.stressed(found.EndsAhead)


# Does a betting system work?


def draw_summary(sheet: ReportSheet) -> None:
    screen = sheet.screen
    colours = sheet.colours
    has_a_goal = sheet.report.terms.stops.stop_win
    answer, next_finding = _answer_and_next_finding(sheet)
    if not sheet.terms():  # their row is free
        answer += sheet.plain(f"{WHAT_A_SITTING_IS} Every system gets the same cards.")
    headings = _put_answer(sheet, answer)
    screen.put(headings, _LEFT, "Reaches stop-win" if has_a_goal else "Ends ahead", colours.panel.text)
    screen.put_right(headings, _WINS_RIGHT, "Average win", colours.gain)
    screen.put(headings, _LOSES_LEFT, "Average loss", colours.loss)
    screen.put_right(headings, _RIGHT, "Per sitting", colours.panel.text)

    notes = [
        *next_finding,
        *sheet.stressed(found.Ceiling),
        *sheet.noted(*WHAT_SHAPES_THE_ANSWER, found.MoneyLeft),
        *(sheet.plain(_AVERAGE_WIN_WITH_A_GOAL) if has_a_goal else []),
        *sheet.plain("Systems change the pattern of wins and losses. None beats the house edge."),
    ]
    rows = sheet.put_names_and_notes(headings + 1, notes)
    largest = max(max(each.average_win, each.average_loss) for each in sheet.report.standings) or 1
    for row, standing in zip(rows, sheet.shown, strict=True):
        _draw_how_often(sheet, row, standing)
        _draw_wins_and_losses(sheet, row, standing, largest)
        _draw_the_average(sheet, row, standing)
        if sheet.report.terms.stops.bankroll:
            screen.put(row + 1, _LEFT, f"{whole_percent(standing.ruined)} go broke", colours.loss)


def _draw_how_often(sheet: ReportSheet, row: int, standing: Standing) -> None:
    if sheet.report.terms.stops.stop_win:
        words = f"{whole_percent(standing.reaching_goal)} of sittings"
        sheet.screen.tell(f"{standing.label} reaches the stop-win in {words}.")
    else:
        words = f"{whole_percent(standing.ahead)} of sittings"
    sheet.screen.put(row, _LEFT, words, sheet.colours.panel.figure)


def _draw_wins_and_losses(sheet: ReportSheet, row: int, standing: Standing, largest: int) -> None:
    screen = sheet.screen
    colours = sheet.colours
    won = standing.average_win
    lost = standing.average_loss
    screen.put_right(row, _WINS_RIGHT, _about(won), colours.gain)
    screen.put(row, _LOSES_LEFT, _about(lost), colours.loss)
    screen.put_right(row + 1, _WINS_RIGHT, "▀" * ceil(_BAR_CELLS * won / largest), colours.gain)
    screen.put(row + 1, _LOSES_LEFT, "▀" * ceil(_BAR_CELLS * lost / largest), colours.loss)


def _draw_the_average(sheet: ReportSheet, row: int, standing: Standing) -> None:
    size = abs(standing.average)
    figure = dollars(size) if size < 100 * DOLLAR else _about(size)
    if not standing.wagered:
        words = "never bets"
    elif not standing.loss_rate:
        words = "breaks even"
    else:
        words = f"{'wins' if standing.is_ahead else 'loses'} {figure if size else 'under 1¢'}"
    sheet.screen.put_right(row, _RIGHT, words, sheet.colours.of(standing.average))
    sheet.screen.tell(
        f"{standing.label} ends ahead in {whole_percent(standing.ahead)} of sittings. On average it {words}."
    )
    if standing.is_ahead:
        sheet.screen.put_right(row + 1, _RIGHT, "by luck", sheet.colours.panel.text)


# Too few sittings for shares, ranges or rankings


def draw_totals(sheet: ReportSheet) -> None:
    """What each system won or lost and what it bet, over all its sittings."""
    screen = sheet.screen
    panel = sheet.colours.panel
    answer, next_finding = _answer_and_next_finding(sheet)
    headings = _put_answer(sheet, answer)
    for heading, right in _COLUMNS_OF_TOTALS.items():
        screen.put_right(headings, right, heading, panel.text)

    notes = [
        *next_finding,
        *sheet.stressed(found.Cost),
        *sheet.noted(found.TooFew, *WHAT_SHAPES_THE_ANSWER),
    ]
    rows = sheet.put_names_and_notes(headings + 1, notes)
    for row, standing in zip(rows, sheet.shown, strict=True):
        screen.tell(f"{standing.label}.")
        for (heading, right), figure in zip(_COLUMNS_OF_TOTALS.items(), _totals(standing), strict=True):
            screen.put_right(row, right, figure, panel.figure)
            screen.tell(f"{heading}: {figure}.")
        if endings := early_endings(standing):
            screen.put(row + 1, _LEFT + 2, endings, panel.text)
            screen.tell(f"{endings.capitalize()}.")


def _totals(standing: Standing) -> list[str]:
    rates = (standing.loss_rate, standing.house_edge)
    return [
        money(sum(standing.results), width=_WIDEST_TOTAL),
        money(standing.wagered, signed=False, width=_WIDEST_TOTAL).removesuffix(".00"),
        *(cents_a_dollar(rate) if standing.wagered else "none" for rate in rates),
    ]


# What does a dollar bet cost?


def draw_cost(sheet: ReportSheet) -> None:
    """Each system's loss for a dollar bet, as a range, against what the house edge predicts."""
    screen = sheet.screen
    panel = sheet.colours.panel
    headings = _put_answer(sheet, sheet.stressed(found.Cost))
    legend = [Passage([_LEGEND_OF_COST], panel.text, told="")]  # it means nothing without the picture
    rows = sheet.put_names_and_notes(headings + 1, legend + sheet.stressed(found.MinimumCommission))

    points = [0.0]
    for each in sheet.shown:
        points += [*_range_of_luck(each), each.house_edge]
    lowest = min(points)
    breadth = max(points) - lowest or 1

    def column(rate: float) -> int:
        return _AXIS_LEFT + round(_AXIS_CELLS * (rate - lowest) / breadth)

    screen.put(headings, _LEFT, "Loss per $1", panel.text)
    screen.put(headings, column(0), "0", panel.text)
    for row in range(headings + 1, rows[-1] + 2):
        screen.put(row, column(0), "│", panel.frame)
    for row, each in zip(rows, sheet.shown, strict=True):
        if not each.wagered:
            screen.put(row, _LEFT, "never bets", panel.text)
            continue
        figure = f"{cents_a_dollar(each.loss_rate)} ±{100 * (each.loss_rate_error or 0):.2f}"
        screen.put(row, _LEFT, figure, panel.figure)
        screen.tell(f"{each.label}, loss per $1: {figure}.")
        left, right = map(column, _range_of_luck(each))
        screen.put(row, left, "▒" * (right + 1 - left), sheet.colours.loss)
        screen.put(row, column(each.loss_rate), "█", sheet.colours.loss)
        screen.put(row + 1, column(each.house_edge), "▲", panel.accent)


def _range_of_luck(standing: Standing) -> tuple[float, float]:
    error = standing.loss_rate_error or 0
    return standing.loss_rate - error, standing.loss_rate + error


# Who goes broke?


def draw_broke(sheet: ReportSheet) -> None:
    screen = sheet.screen
    panel = sheet.colours.panel
    report = sheet.report
    headings = _put_answer(sheet, sheet.stressed(found.GoesBroke))
    screen.put(headings, _LEFT, "Share of sittings", panel.text)
    if report.the(found.Ceiling):
        screen.put(headings, _LEFT + 19, f"{_CEILING_MARK} is the ceiling", panel.accent)
    screen.put_right(headings, _RIGHT, "To survive 95% of sittings", panel.text)

    notes = [
        *sheet.stressed(found.Ceiling),
        *sheet.noted(found.SupposedBankroll, found.MoneyLeft, *WHAT_SHAPES_THE_ANSWER),
    ]
    if not report.terms.stops.bankroll:
        notes += sheet.plain("")  # for the button that sets one
    rows = sheet.put_names_and_notes(headings + 1, notes)
    for row, place, standing in zip(rows, sheet.places, sheet.shown, strict=True):
        _draw_who_broke(sheet, row, standing, report.shares_broke[place])
        enough = ceil(standing.bankroll_95 / DOLLAR) * DOLLAR
        screen.put_right(row, _RIGHT, f"bring {_about(enough)}", panel.figure)
        screen.tell(f"To survive 95% of sittings, bring {_about(enough)}.")
        if report.terms.stops.bankroll:
            _draw_the_other_endings(sheet, row + 1, place)
        if ceiling := report.the(found.Ceiling):
            _draw_who_reached_the_goal(sheet, row + 1, standing, ceiling)


def _put_bar(sheet: ReportSheet, row: int, share: float, block: str, attribute: int) -> None:
    sheet.screen.put(row, _LEFT, block * ceil(_HUNDRED_CELLS * share), attribute)


def _draw_who_broke(sheet: ReportSheet, row: int, standing: Standing, share: float) -> None:
    _put_bar(sheet, row, 1, "░", sheet.colours.panel.text)
    _put_bar(sheet, row, share, "█", sheet.colours.loss)
    words = f"{whole_percent(share)} broke"
    left = sheet.report.money_left(standing)
    if left is not None:
        words = first_that_fits(_ROOM_BESIDE_THE_BAR, f"{words}, {_about(left)} left", words)
    sheet.screen.put(row, _BESIDE_THE_BAR, words, sheet.colours.panel.figure)
    sheet.screen.tell(f"{standing.label}, share of sittings: {words}.")


def _draw_the_other_endings(sheet: ReportSheet, row: int, place: int) -> None:
    """As many as there is room for."""
    standing = sheet.report.standings[place]
    stops = sheet.report.terms.stops
    colours = sheet.colours
    endings = []
    if stops.stop_win:
        endings.append((standing.reaching_goal, f"win {_about(stops.stop_win)}", colours.gain))
    if stops.stop_loss:
        endings.append((standing.at_stop_loss, f"lose {_about(stops.stop_loss)}", colours.loss))
    if standing.leaving:
        endings.append((standing.leaving, "leave", colours.panel.text))
    if is_cut_short(sheet.report.entrants[place], sheet.report.terms):
        endings.append((standing.out_of_hands, "out of hands", colours.panel.text))
    column = _BESIDE_THE_BAR
    for share, ending, attribute in endings:
        words = f"{whole_percent(share)} {ending}"
        if column + len(words) <= _RIGHT + 1:
            sheet.screen.put(row, column, words, attribute)
            column += len(words) + 2


def _draw_who_reached_the_goal(
    sheet: ReportSheet, row: int, standing: Standing, ceiling: found.Ceiling
) -> None:
    """The ceiling's mark stands where a bar that reached it would end."""
    _put_bar(sheet, row, standing.reaching_goal, "▀", sheet.colours.gain)
    column = _LEFT + ceil(_HUNDRED_CELLS * ceiling.share)
    sheet.screen.put(row, column, _CEILING_MARK, sheet.colours.panel.accent)
