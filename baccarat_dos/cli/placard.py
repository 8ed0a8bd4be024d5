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
from ..ui.challenge.rules import BANKROLL, HANDS
from ..ui.kiosk.posters import Address, read_address, read_sign
from . import console
from .options import Parser, file_name

_SIGNATURE = b'<!doctype html><meta name="generator" content="baccarat-dos">'


@dataclass(frozen=True, kw_only=True)
class Options:
    out: Path
    sign: str = ""
    url: Address | None = None
    challenge: bool = False
    dos: bool = False


def add_options(parser: Parser) -> None:
    parser.add("--out", file_name, "FILE", "the page to write, such as placard.html", required=True)
    parser.add("--sign", read_sign, "TEXT", "the show's name, as the kiosk has it")
    parser.add("--url", read_address, "ADDRESS", "the site's, for a QR code")
    parser.add_switch("--challenge", "explain the challenge, for a kiosk that opens on it")
    parser.add_switch("--dos", "say what to type, for a kiosk that wakes at the A> prompt")


def run(options: Options, _: console.Interruption) -> int:
    if options.out.suffix.lower() == ".pdf":
        name = f"{options.out.stem}.html"
        raise InputError(f"The placard is a web page, so call it {name}. A browser can print that as a PDF.")
    save_over_its_kind(options.out, _SIGNATURE + _page(options).encode(), _SIGNATURE, "a placard")
    console.show(f"Wrote {options.out}. Open it in a browser, and print it on A4 or Letter.")
    return 0


def _page(options: Options) -> str:
    if options.challenge:
        offer = f"You have {short_dollars(BANKROLL)} and {HANDS} hands. Can you top the table?"
        steps = "Press B or P, and Enter to deal. The challenge is ours; Esc shows the rebuilt 1986 table."
    else:
        offer = "Will you bet on Banker or Player?"
        steps = "Press B or P, type a bet, and press Enter twice."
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
        take_home=take_home,
    )


def _as_svg(dots: list[list[bool]], label: str) -> str:
    """Draws each dot as a square of one unit."""
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(dots) for x, dot in enumerate(row) if dot)
    size = f"0 0 {len(dots[0])} {len(dots)}"
    return f'<svg role="img" aria-label="{label}" viewBox="{size}"><path d="{squares}"/></svg>'
