"""The showdown in plain words. Every sentence is worded from the figures."""

from math import ceil

from ..core.money import DOLLAR, dollars
from ..textmode.screen import Screen
from ..textmode.widgets import PAGE, Colours
from .showdown import Showdown
from .showdown_report import draw_heading, further_terms, money, on_page, short_name
from .standings import Standing

_NAME, _OFTEN, _WINS, _LOSES, _OVERALL = 2, 15, 47, 50, 77
_BAR_CELLS = 16
_TOP = 6


def draw_verdict(
    screen: Screen, colours: Colours, showdown: Showdown, standings: list[Standing], page: int = 0
) -> None:
    panel = colours.panel
    draw_heading(
        screen, colours, showdown, "Showdown: Does a Betting System Work?", page, done=bool(standings)
    )
    if not standings:
        return
    screen.put_centred(2, PAGE, _answer(standings), panel.accent)
    for line in further_terms(showdown.terms)[:1]:
        screen.put_centred(3, PAGE, line, panel.text)
    screen.put(4, _OFTEN, "How often", panel.text)
    screen.put_right(4, _WINS, "What it wins then", colours.gain)
    screen.put(4, _LOSES, "Loses otherwise", colours.loss)
    screen.put_right(4, _OVERALL, "On average", panel.text)
    largest = max(max(each.average_win, each.average_loss) for each in standings) or 1
    for place, standing in enumerate(on_page(standings, page)):
        _draw_row(screen, colours, _TOP + 3 * place, standing, largest)
        if showdown.terms.stops.bankroll:
            screen.put(
                _TOP + 3 * place + 1, _OFTEN, f"broke {_in_a_hundred(standing.ruined)} in 100", colours.loss
            )
    for row, line in enumerate(_moral(standings), 21):
        screen.put_centred(row, PAGE, line, panel.accent if row == 21 else panel.text)


def _draw_row(screen: Screen, colours: Colours, row: int, standing: Standing, largest: int) -> None:
    panel, won, lost = colours.panel, standing.average_win, standing.average_loss
    screen.put(row, _NAME, short_name(standing.label), panel.title)
    screen.put(row, _OFTEN, f"wins {_in_a_hundred(standing.ahead)} in 100", panel.figure)
    screen.put_right(row, _WINS, _about(won), colours.gain)
    screen.put(row, _LOSES, _about(lost), colours.loss)
    screen.put_right(row + 1, _WINS, "▀" * ceil(_BAR_CELLS * won / largest), colours.gain)
    screen.put(row + 1, _LOSES, "▀" * ceil(_BAR_CELLS * lost / largest), colours.loss)
    average = standing.average
    figure = dollars(abs(average)) if abs(average) < 100 * DOLLAR else _about(abs(average))
    overall = f"{'loses' if average < 0 else 'wins'} {figure}" if average else "breaks even"
    screen.put_right(row, _OVERALL, overall, colours.of(average))


def _in_a_hundred(share: float) -> str:
    """A share as times in 100. Rounding must not turn seldom into never, or mostly into always."""
    times = round(100 * share)
    return "<1" if share and not times else ">99" if share < 1 and times == 100 else str(times)


def _about(cents: int) -> str:
    rounded = round(cents / DOLLAR) * DOLLAR if cents >= DOLLAR else cents
    return money(rounded, signed=False).removesuffix(".00")


def _answer(standings: list[Standing]) -> str:
    lucky = [each.label for each in standings if each.average >= 0 and each.wagered]
    if not all(each.wagered for each in standings):
        return "No. And a system that cannot cover its first bet never plays."
    if not lucky:
        return "No. Every way of betting here lost money overall."
    return (
        f"No. {short_name(lucky[0]) if len(lucky) == 1 else 'Some'} did not lose this time, but only by luck."
    )


def _moral(standings: list[Standing]) -> tuple[str, str]:
    tempting = max(standings, key=lambda standing: standing.ahead)
    closing = "A system changes how the losses come. None beats the house edge."
    wins_undone = tempting.average_loss / (tempting.average_win or 1)
    if not tempting.average_win or wins_undone < 1.5:
        return closing, ""
    return (
        f"{short_name(tempting.label)} wins most often, but one loss undoes {wins_undone:.0f} wins.",
        closing,
    )
