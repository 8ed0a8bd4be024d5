"""What the showdown's pages have in common: their frame, their terms, and five systems to a page."""

from textwrap import wrap

from ..analysis.showdown import Showdown, Terms
from ..analysis.standings import Standing
from ..core import SideRule
from ..core.betting.house import RULES_OF_1986
from ..core.money import DOLLAR, dollars, short_dollars
from ..core.wording import counted
from ..textmode.screen import Screen
from ..textmode.widgets import PAGE, bar, compact, first_that_fits
from .inks import Inks

SYSTEMS_A_PAGE = 5
NAME_WIDTH = 11
_ROOM = PAGE.width - 4


def page_count(systems: int) -> int:
    return -(-systems // SYSTEMS_A_PAGE)


def on_page(standings: list[Standing], page: int) -> list[Standing]:
    return standings[page * SYSTEMS_A_PAGE : (page + 1) * SYSTEMS_A_PAGE]


def short_name(label: str) -> str:
    """The end is kept, since that is where two names of one's own are likely to differ."""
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
    screen: Screen, inks: Inks, showdown: Showdown, title: str, page: int, *, done: bool
) -> None:
    """Until it is `done`, that includes the progress."""
    panel, terms, pages = inks.panel, showdown.terms, page_count(len(showdown.entrants))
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
