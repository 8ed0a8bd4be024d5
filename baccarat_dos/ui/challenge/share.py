"""The page that passes a finished challenge to a friend."""

from contextlib import suppress
from textwrap import wrap

from ...core import InputError
from ...textmode.screen import Box, Screen
from ...textmode.widgets import PAGE
from ..commands import Command
from ..context import Context
from ..kiosk.posters import Address, draw_qr_code, read_address
from ..scene import Page
from ..theme import Theme
from .codes import link_to

_WORDS = Box(0, 8, 1, 64)
_SCAN_IT = "Point your phone's camera here, and send a friend this link:"
_HOW_TO_USE = "It goes after --rival on the command line, or after ?rival= in the site's address."


class SharePage(Page):
    """Shows the code, and the link where the site's address is known: as a QR code, if that can be read."""

    def __init__(self, context: Context, code: str) -> None:
        super().__init__(context)
        self.line.say("Your friend plays the same cards, against your bets.")
        self.link = ""
        self._code = code
        self._qr_code: Address | None = None
        if context.send_link:
            self.link = context.send_link(code)
        elif url := context.options.url:
            self.link = link_to(url.text, code)
            with suppress(InputError):  # it is too long
                self._qr_code = read_address(self.link) if context.capabilities.qr_codes else None

    def commands(self) -> list[Command]:
        return [self.back_command()]

    def draw(self, screen: Screen, theme: Theme) -> None:
        panel = theme.help
        screen.frame(PAGE, panel.frame, "Challenge a Friend", panel.title)
        place = draw_qr_code(screen, self._qr_code) if self._qr_code else _WORDS
        lines: list[tuple[str, int]] = []

        def add(paragraph: list[str], attribute: int = panel.text) -> None:
            lines.extend((line, attribute) for line in [*paragraph, ""])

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


def _in_fives(code: str, width: int) -> list[str]:
    """The code as lines of that width at most, with a dash after every fifth character."""
    groups_a_line = width // len("ABCDE-")
    return wrap("-".join(wrap(code, 5)), groups_a_line * len("ABCDE-"), break_on_hyphens=False)
