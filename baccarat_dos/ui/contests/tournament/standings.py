"""Draws how the seats stand: the list beside the cards, and the chart of everyone's money."""

from math import ceil

from ....core.messages import counted
from ....core.money import DOLLAR, dollars, short_dollars
from ....textmode.screen import Box, Screen
from ....textmode.widgets import PAGE, Panel, half_blocks, line_of, put_field, put_large, round_numbers
from ...theme import Theme
from ..large_result import put_large_result
from ..rules import BANKROLL, MOST_INITIALS, Contestant
from . import news
from .rules import HANDS, Tournament

_BOX = Box(0, 0, 24, 34)
_BANNER = Box(1, 1, 5, 32)
_FIRST_SEAT_LINE = 6
_LINES_A_SEAT = 4
_BARS = Box(8, 10, 10, 68)
_COLUMNS_A_SEAT = 17


def draw_seats(screen: Screen, theme: Theme, tournament: Tournament, *, is_paying: bool) -> None:
    """Above the seats is whose turn it is, or while the table `is_paying`, what the last hand paid."""
    panel = theme.graph.panel
    hand = tournament.hands_played + (not (tournament.finished or is_paying))
    screen.frame(_BOX, panel.frame, f"Hand {hand} of {HANDS}", panel.title)
    if is_paying:
        _draw_the_pay_out(screen, theme, tournament)
    else:
        _draw_banner(screen, theme, tournament)
    for number, contestant in enumerate(tournament.contestants):
        line = _FIRST_SEAT_LINE + number * _LINES_A_SEAT
        screen.rule(line_of(_BOX, line - 1).top, _BOX, panel.frame)
        _draw_seat(screen, theme, tournament, contestant, line)


def _draw_the_pay_out(screen: Screen, theme: Theme, tournament: Tournament) -> None:
    """Announces a seat that has gone out, or else the result of the person who did best."""
    if gone := news.just_gone_out(tournament):
        put_large(screen, _BANNER.top, _BANNER, "OUT", theme.graph.loss)
        screen.put_centred(
            _BANNER.bottom, _BANNER, news.who_is_out(gone, _BANNER.width), theme.graph.panel.figure
        )
        return
    people = [
        each
        for each in tournament.contestants
        if each.is_person and len(each.bets) >= tournament.hands_played
    ]
    best = max(people, key=lambda person: person.results[-1])
    put_large_result(screen, theme, _BANNER.top, _BANNER, best.results[-1])
    screen.put_centred(_BANNER.bottom, _BANNER, news.result_of(best), theme.graph.panel.figure)


def _draw_banner(screen: Screen, theme: Theme, tournament: Tournament) -> None:
    """A person's turn is in large letters on a lit ground, so that it shows from across a room."""
    contestant = tournament.turn
    if contestant and contestant.is_person:
        screen.recolour(_BANNER, lambda _: theme.alert)
        put_large(screen, _BANNER.top, _BANNER, _large_name(tournament, contestant), theme.alert)
        screen.put_centred(_BANNER.bottom, _BANNER, f"{contestant.name} to bet", theme.alert)
    elif not tournament.finished:
        words = f"{contestant.name} is betting" if contestant else "No more bets"
        screen.put_centred(_BANNER.top + 2, _BANNER, words, theme.graph.panel.accent)


def _large_name(tournament: Tournament, person: Contestant) -> str:
    if len(person.name) <= MOST_INITIALS:
        return person.name
    is_alone = sum(each.is_person for each in tournament.contestants) == 1
    return "YOU" if is_alone else f"►{tournament.contestants.index(person) + 1}◄"


def _draw_seat(
    screen: Screen, theme: Theme, tournament: Tournament, contestant: Contestant, line: int
) -> None:
    panel = theme.graph.panel
    name_line, place_line, bet_line = (line_of(_BOX, line + offset) for offset in range(3))
    if contestant is tournament.turn:
        screen.clear(name_line, theme.alert)
        panel = Panel(*[theme.alert] * len(vars(panel)))
    place = news.PLACES[tournament.place_of(contestant) - 1]
    put_field(
        screen, name_line, f"{place} ^{contestant.name}^", dollars(contestant.money), panel, panel.figure
    )

    panel = theme.graph.panel
    if tactic := tournament.tactic_of(contestant):
        screen.put(place_line.top, place_line.left, tactic[0].upper() + tactic[1:], panel.accent)
    elif contestant.broke:
        screen.put(place_line.top, place_line.left, "Out: no money left", theme.graph.loss)
    else:
        screen.put(place_line.top, place_line.left, news.standing(tournament, contestant), panel.text)
        if not tournament.finished and contestant is tournament.order[0]:
            screen.put_right(place_line.top, place_line.right, "Bets first", panel.text)
    if tournament.has_bet(contestant):
        screen.put(bet_line.top, bet_line.left, f"Bets {contestant.bets[-1]}", panel.figure)
    elif contestant.bets and len(contestant.bets) == tournament.hands_played:
        result = contestant.results[-1]
        figure = short_dollars(result, signed=True) if result else "returned"
        ink = theme.graph.of(result) if result else panel.text
        put_field(screen, bet_line, f"Had {contestant.bets[-1]}", figure, panel, ink)


def draw_everyones_money(screen: Screen, theme: Theme, tournament: Tournament) -> None:
    """For each seat, a bar for the start and for each hand since, all on one scale."""
    panel = theme.graph.panel
    hands = range(tournament.hands_played + 1)
    most = max(contestant.money_after(hand) for contestant in tournament.contestants for hand in hands)
    cents_a_row = DOLLAR * next(step for step in round_numbers() if step * DOLLAR * _BARS.height >= most)
    for rows_up in range(0, _BARS.height + 1, 2):  # a label is the money at the foot of its row
        label = f"{short_dollars(rows_up * cents_a_row)}_"
        screen.put_right(_BARS.bottom - rows_up, _BARS.left - 2, label, panel.text)

    spare_columns = _BARS.width - _COLUMNS_A_SEAT * len(tournament.contestants)
    for number, contestant in enumerate(tournament.contestants):
        column = Box(0, _BARS.left + spare_columns // 2 + number * _COLUMNS_A_SEAT, 1, _COLUMNS_A_SEAT - 2)
        for hand in hands:
            _draw_bar(screen, theme, column.left + 2 + hand, contestant.money_after(hand), cents_a_row)
        place = news.PLACES[tournament.place_of(contestant) - 1]
        screen.put_centred(_BARS.bottom + 1, column, "0····5···10", panel.text)
        screen.put_centred(_BARS.bottom + 2, column, f"{place} {contestant.name}", panel.title)
        screen.put_centred(_BARS.bottom + 3, column, dollars(contestant.money), panel.figure)
    for contestant in sorted(tournament.contestants, key=tournament.place_of):
        place = news.PLACES[tournament.place_of(contestant) - 1]
        screen.tell(f"{place} {contestant.name}: {dollars(contestant.money)}")


def _draw_bar(screen: Screen, theme: Theme, column: int, cents: int, cents_a_row: int) -> None:
    halves = ceil(2 * cents / cents_a_row)
    for level in range(_BARS.height):
        block = half_blocks(halves > 2 * level, halves > 2 * level + 1)
        screen.put(_BARS.bottom - level, column, block, theme.graph.of(cents - BANKROLL))


def draw_chart(screen: Screen, theme: Theme, tournament: Tournament) -> None:
    """The chart as a page of its own."""
    panel = theme.graph.panel
    screen.frame(PAGE, panel.frame, f"Everyone's Money over {counted(tournament.hands_played)}", panel.title)
    draw_everyones_money(screen, theme, tournament)
