"""The page that passes a finished challenge to a friend."""

from contextlib import suppress
from textwrap import wrap

from ....core import InputError
from ....core.money import dollars, short_dollars
from ....textmode.screen import Screen
from ....textmode.widgets import PAGE
from ...commands import Command
from ...context import Context
from ...kiosk.posters import Address, draw_page_beside, read_address
from ...scene import Page
from ...theme import Theme
from ..rules import BANKROLL
from .codes import code_for, link_to
from .rules import HANDS, Challenge

_FOR_A_FRIEND = "Your friend gets the same cards, and tries to beat you."
_FOR_A_REPLY = "Send it back, and your rival sees who won."
_SCAN_IT = "Point your phone's camera here, and send a friend this link:"
_HOW_TO_USE = "To use it, put it after --rival on the command line, or after ?rival= in the site's address."


class SharePage(Page):
    """Shows the code, and the link where the site's address is known: as a QR code, if that can be read."""

    def __init__(self, context: Context, challenge: Challenge, initials: str) -> None:
        super().__init__(context)
        code = code_for(challenge.seed, initials, challenge.player.bets)
        self._who_scored_what = _who_scored_what(challenge, initials)
        self.line.say(_FOR_A_REPLY if challenge.opponent else _FOR_A_FRIEND)
        self.link = ""
        self._code = code
        self._qr_code: Address | None = None
        if context.send_link:
            self.link = context.send_link(code, self._who_scored_what)
        elif url := context.options.url:
            self.link = link_to(url.text, code)
            with suppress(InputError):  # it is too long
                self._qr_code = read_address(self.link) if context.capabilities.qr_codes else None

    def commands(self) -> list[Command]:
        return [self.back_command()]

    def draw(self, screen: Screen, theme: Theme) -> None:
        panel = theme.help
        place = draw_page_beside(screen, theme, "Challenge a Friend", self._qr_code)
        screen.tell(self._who_scored_what)
        lines: list[tuple[str, int]] = []

        def add(paragraph: list[str], attribute: int = panel.text) -> None:
            lines.extend((line, attribute) for line in [*paragraph, ""])

        if not self._qr_code:  # beside which there is no room
            add(wrap(self._who_scored_what, place.width), panel.figure)
        if self.link:
            add(wrap(_SCAN_IT if self._qr_code else "Send a friend this link:", place.width))
            add(wrap(self.link, place.width), panel.accent)
        if not screen.touch:
            add(wrap("Or give them this code:" if self.link else "Give a friend this code:", place.width))
            add(_in_fives(self._code, place.width), panel.title)
            add(wrap(_HOW_TO_USE, place.width))
        top = (PAGE.height + 1 - len(lines)) // 2
        for row, (line, attribute) in enumerate(lines[:-1], top):
            screen.put_centred(row, place, line, attribute)


def _who_scored_what(challenge: Challenge, initials: str) -> str:
    """The message that goes with the link."""
    start = f"{short_dollars(BANKROLL)} at baccarat"
    mine = f"{initials or 'I'} turned {start} into {dollars(challenge.player.money)}."
    if rival := challenge.opponent:
        theirs = dollars(rival.money_after(HANDS))
        return f"{mine} On the same cards, {rival.initials or 'you'} finished with {theirs}."
    return f"{mine} Can you do better on the same cards?"


def _in_fives(code: str, width: int) -> list[str]:
    """The code as lines of that width at most, with a dash after every fifth character."""
    groups_a_line = width // len("ABCDE-")
    return wrap("-".join(wrap(code, 5)), groups_a_line * len("ABCDE-"), break_on_hyphens=False)
