"""The `placard` command, which writes a page to print and stand beside a kiosk."""

from dataclasses import dataclass
from html import escape
from pathlib import Path
from string import Template

from ..core import InputError
from ..core.money import short_dollars
from ..files.writing import save_over_its_kind
from ..resources import asset
from ..textmode.widgets import dots_of
from ..ui.contests.challenge.rules import HANDS
from ..ui.contests.rules import BANKROLL, CHIPS
from ..ui.contests.tournament import rules as tournament
from ..ui.kiosk.posters import Address, read_address, read_sign
from . import console
from .options import Parser, file_name

_SIGNATURE = b'<!doctype html><meta name="generator" content="baccarat-dos">'


@dataclass(frozen=True, kw_only=True)
class PlacardOptions:
    out: Path
    sign: str = ""
    url: Address | None = None
    prize: str = ""
    challenge: bool = False
    tournament: bool = False
    dos: bool = False


def add_options(parser: Parser) -> None:
    parser.add("--out", file_name, "FILE", "the page to write, such as placard.html", required=True)
    parser.add("--sign", read_sign, "TEXT", "the show's name, as the kiosk has it")
    parser.add("--url", read_address, "ADDRESS", "the site's, for a QR code")
    parser.add_switch("--challenge", "explain the challenge, for a kiosk that opens on it")
    parser.add_switch("--tournament", "explain the tournament, for a kiosk that opens on it")
    parser.add("--prize", read_sign, "TEXT", "the prize, as the kiosk has it")
    parser.add_switch("--dos", "say what to type, for a kiosk that wakes at the A> prompt")


def run(options: PlacardOptions, _: console.Interruption) -> int:
    if options.out.suffix.lower() == ".pdf":
        name = f"{options.out.stem}.html"
        raise InputError(f"The placard is a web page, so call it {name}. A browser can print that as a PDF.")
    save_over_its_kind(options.out, _SIGNATURE + _page(options).encode(), _SIGNATURE, "a placard")
    console.show(f"Wrote {options.out}. Open it in a browser, and print it on A4 or Letter.")
    return 0


def _offer_and_steps(options: PlacardOptions) -> tuple[str, str]:
    """The heading, and the keys of the screen that the game opens on."""
    money = short_dollars(BANKROLL)
    chips = f"1 to {len(CHIPS)} for a stake of {short_dollars(min(CHIPS))} to {short_dollars(max(CHIPS))}"
    if options.tournament:
        offer = f"Up to four at one table, with {money} each. Who has most after {tournament.HANDS} hands?"
        steps = (
            f"Press 1 to 4 for the number of people, then Enter. In turn, press B or P, {chips}, and Enter."
        )
        return offer, steps
    if options.challenge:
        offer = f"You have {money} and {HANDS} hands. Can you top the table?"
        steps = f"Press B or P, {chips}, and Enter to deal. With friends? Press F."
        return offer, f"{steps} The challenge is ours; Esc shows the rebuilt 1986 table."
    return (
        "Will you bet on Banker or Player?",
        "Press B or P, type a stake in dollars, and press Enter twice.",
    )


def _prize(options: PlacardOptions) -> str:
    if not options.prize:
        return ""
    opens_on_it = options.challenge and not options.tournament
    how = "" if opens_on_it else "In the game, F7 starts the challenge. "
    return f"<p><b>{escape(options.prize)}</b><br>{how}In the top ten? Photograph your claim number.</p>"


def _page(options: PlacardOptions) -> str:
    offer, steps = _offer_and_steps(options)
    take_home = ""
    if options.url:
        words = f"<b>Take it home.</b> Point your phone's camera here.<code>{escape(options.url.text)}</code>"
        take_home = f"<footer>{_as_svg(options.url.modules, 'QR code')}<p>{words}</p></footer>"
    return Template(asset("placard.html").read_text("utf-8")).substitute(
        sign=escape(options.sign),
        title=_as_svg(dots_of("BACCARAT"), "Baccarat"),
        offer=offer,
        start="Type BACCARAT and press Enter" if options.dos else "Press any key",
        steps=steps,
        prize=_prize(options),
        take_home=take_home,
    )


def _as_svg(dots: list[list[bool]], label: str) -> str:
    """Draws each dot as a square of one unit."""
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(dots) for x, dot in enumerate(row) if dot)
    size = f"0 0 {len(dots[0])} {len(dots)}"
    return f'<svg role="img" aria-label="{label}" viewBox="{size}"><path d="{squares}"/></svg>'
