"""Internal: state in, cells out. A view changes nothing."""

from ...textmode.screen import Screen
from ..attract import Attract, Demonstration, DosPrompt
from ..kiosk import Kiosk
from ..pages import ChartPage, HelpPage, ShowdownPage
from ..script import Machine
from ..session import Session
from .attract import draw_dos_prompt, draw_title_card
from .chart import draw_chart
from .help import draw_help
from .showdown import draw_showdown
from .status import draw_banner, draw_message, draw_status
from .table import draw_table, draw_title
from .theme import Theme, theme_for
from .widgets import PAGE

_INVITATION = "Press any key to play"


def draw(machine: Machine) -> Screen:
    screen = Screen()
    theme = theme_for(machine.cabinet.settings.monitor)
    if isinstance(machine, Kiosk):
        _draw_kiosk(screen, theme, machine)
    else:
        _draw_session(screen, theme, machine)
    return screen


def _draw_session(screen: Screen, theme: Theme, session: Session) -> None:
    match session.page:
        case HelpPage() as page:
            draw_help(screen, theme, page.index)
        case ChartPage():
            draw_chart(screen, theme, session.game.table.ledger)
        case ShowdownPage() as page:
            draw_showdown(screen, theme, page.showdown, page.standings)
        case _:
            draw_table(screen, theme, session.game)
    if fault := session.cabinet.log_fault:
        _draw_log_fault(screen, theme, f"Log stopped: {fault}", on_page=bool(session.page))
    draw_status(screen, theme, session)


def _draw_log_fault(screen: Screen, theme: Theme, news: str, *, on_page: bool) -> None:
    """It stays in view for the rest of the game, since row 25 would soon be talked over."""
    if on_page:
        screen.put(PAGE.bottom, PAGE.left + 3, f"[ {news[:50]} ]", theme.alert)
    else:
        draw_title(screen, theme, news, "Your game goes on")


def _draw_kiosk(screen: Screen, theme: Theme, kiosk: Kiosk) -> None:
    if not isinstance(kiosk.showing, Attract):
        _draw_session(screen, theme, kiosk.showing)
        if kiosk.countdown:
            draw_banner(screen, theme, f"Still there? Press any key, or this game ends in {kiosk.countdown}.")
        return
    match kiosk.showing.scene:
        case DosPrompt(typed):
            draw_dos_prompt(screen, typed)
            draw_message(screen, theme, "", _INVITATION)
        case Demonstration(session, caption):
            _draw_session(screen, theme, session)
            if session.page:
                draw_message(screen, theme, caption, _INVITATION)
            else:
                draw_title(screen, theme, caption, _INVITATION)
                draw_status(screen, theme, session, hint="Demo")
        case _:
            draw_title_card(screen, theme, _INVITATION)
