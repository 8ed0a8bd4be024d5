"""The showdown's page on how sittings ended, and the money that they needed."""

from ..analysis.showdown import Showdown
from ..analysis.standings import Standing
from ..textmode.screen import Screen
from ..textmode.widgets import PAGE
from .heading import draw_heading, further_terms, money, on_page, short_name
from .inks import Inks

_RIGHT_EDGES = (23, 33, 43, 53, 65, 77)
_HEADINGS = (
    ("Goes", "Reaches", "Reaches", "Typical", "Bankroll", "Bankroll"),
    ("broke", "stop-win", "stop-loss", "hands", "for 95%", "for 99%"),
)


def draw_ruin(
    screen: Screen, inks: Inks, showdown: Showdown, standings: list[Standing], page: int = 0
) -> None:
    panel, stops = inks.panel, showdown.terms.stops
    draw_heading(screen, inks, showdown, "Showdown: Going Broke and Getting Out", page, done=bool(standings))
    if not standings:
        return

    def put_row(row: int, cells: tuple[str, ...], *attributes: int) -> None:
        for right, cell, attribute in zip(_RIGHT_EDGES, cells, attributes or [panel.text] * 6, strict=True):
            screen.put_right(row, right, cell, attribute)

    for row, line in enumerate(further_terms(showdown.terms) or ["With no bankroll and no stops"], 2):
        screen.put_centred(row, PAGE, line, panel.text)
    for row, headings in enumerate(_HEADINGS, 4):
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
        put_row(row, cells, inks.loss, inks.gain, inks.loss, *[panel.figure] * 3)
        put_row(row + 1, (*errors, "", "", ""))
    screen.put_centred(
        22, PAGE, "Such a bankroll covers every bet in that share of the sittings.", panel.text
    )
