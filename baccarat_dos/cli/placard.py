"""The `placard` command, which writes a page to print and stand beside a kiosk."""

from dataclasses import dataclass
from html import escape
from itertools import cycle
from pathlib import Path
from string import Template
from typing import NamedTuple

from ..core import Card, InputError
from ..core.cards import RANKS, SUIT_SYMBOLS
from ..core.money import short_dollars
from ..files.writing import save_over_its_kind
from ..resources import asset
from ..textmode.widgets import dots_of
from ..ui.contests.challenge.codes import parse_code_or_link
from ..ui.contests.challenge.rules import HANDS, Rival
from ..ui.contests.challenge.top_ten import labelled
from ..ui.contests.rules import BANKROLL, CHIPS
from ..ui.contests.tournament import rules as tournament
from ..ui.kiosk.posters import Address, read_address, read_sign
from . import console, play, terminal
from .options import Parser, file_name

_SIGNATURE = b'<!doctype html><meta name="generator" content="baccarat-dos">'


class Keycap(NamedTuple):
    key: str
    caption: str = ""


class Instructions(NamedTuple):
    """What the sheet says about the screen that the game opens on. Each step has a heading and its keys."""

    offer: str
    steps: dict[str, list[Keycap]]
    other_keys: list[Keycap]


_SIDE_KEYS = [Keycap("B", "Banker"), Keycap("P", "Player")]
_CHIP_KEYS = [Keycap(str(key), short_dollars(chip)) for key, chip in enumerate(CHIPS, 1)]
_ENTER = Keycap("Enter")
_RACE_AND_RULES = [Keycap("F8", "Race the\nbetting systems"), Keycap("?", "Rules")]
_THE_1986_TABLE = Keycap("Esc", "The 1986\ntable")

_AT_THE_TABLE = Instructions(
    "Will you bet on Banker or Player?",
    {
        "Pick a hand": _SIDE_KEYS,
        "Type a stake in dollars": [Keycap("2"), Keycap("5"), _ENTER],
        "Deal": [_ENTER],
    },
    [Keycap("F7", f"The challenge:\n{short_dollars(BANKROLL)}, {HANDS} hands"), *_RACE_AND_RULES],
)
_IN_THE_CHALLENGE = Instructions(
    f"You have {short_dollars(BANKROLL)} and {HANDS} hands.<br>Can you top the table?",
    {"Pick a hand": _SIDE_KEYS, "Pick a stake": _CHIP_KEYS, "Deal": [_ENTER]},
    [Keycap("F", "Play with\nfriends"), _THE_1986_TABLE, *_RACE_AND_RULES],
)
_IN_THE_TOURNAMENT = Instructions(
    f"Up to four play, with {short_dollars(BANKROLL)} each.<br>Who has most after {tournament.HANDS} hands?",
    {
        "Sit down": [Keycap(f"1-{tournament.MOST_SEATS}", "people"), _ENTER],
        "Hand": _SIDE_KEYS,
        "Stake": _CHIP_KEYS,
        "Bet": [_ENTER],
    },
    [_THE_1986_TABLE, *_RACE_AND_RULES],
)


@dataclass(frozen=True, kw_only=True)
class PlacardOptions:
    out: Path
    sign: str = ""
    url: Address | None = None
    prize: str = ""
    challenge: bool = False
    tournament: bool = False
    rival: Rival | None = None
    dos: bool = False


def add_options(parser: Parser) -> None:
    parser.add("--out", file_name, "FILE", "the page to write, such as placard.html", required=True)
    parser.add("--sign", read_sign, "TEXT", "the show's name, as the kiosk has it")
    parser.add("--url", read_address, "ADDRESS", "the site's, for a QR code")
    parser.add_switch("--challenge", "explain the challenge, for a kiosk that opens on it")
    parser.add_switch("--tournament", "explain the tournament, for a kiosk that opens on it")
    parser.add("--rival", parse_code_or_link, "CODE_OR_LINK", "as --challenge, since a rival opens on that")
    parser.add("--prize", read_sign, "TEXT", "the prize, as the kiosk has it")
    parser.add_switch("--dos", "say how to start, for a kiosk that wakes at the A> prompt")
    parser.ignore_the_other_options_of(play.add_options)
    parser.ignore_the_other_options_of(terminal.add_options)
    parser.ignored_words.add("terminal")
    parser.epilog = "The kiosk's other options are ignored, so its whole command line may follow --out FILE."


def run(options: PlacardOptions, _: console.Interruption) -> int:
    if options.out.suffix.lower() == ".pdf":
        name = f"{options.out.stem}.html"
        raise InputError(f"The placard is a web page, so call it {name}. A browser can print that as a PDF.")
    save_over_its_kind(options.out, _SIGNATURE + _page(options).encode(), _SIGNATURE, "a placard")
    console.show(f"Wrote {options.out}. Open it in a browser, and print it on A4 or Letter.")
    return 0


def _instructions(options: PlacardOptions) -> Instructions:
    if options.rival:
        return _IN_THE_CHALLENGE
    if options.tournament:
        return _IN_THE_TOURNAMENT
    return _IN_THE_CHALLENGE if options.challenge else _AT_THE_TABLE


def _page(options: PlacardOptions) -> str:
    instructions = _instructions(options)
    take_home = qr_code = ""
    if options.url:
        address = escape(options.url.text)
        take_home = f"<p><b>Take it home.</b> Point your phone's camera here.<code>{address}</code></p>"
        qr_code = _as_svg(options.url.modules, "QR code")
    return Template(asset("placard.html").read_text("utf-8")).substitute(
        sign=escape(options.sign),
        title=_in_the_pcs_letters("BACCARAT"),
        offer=instructions.offer,
        prize=_prize(options),
        start="Press any key, then Enter, to play" if options.dos else "Press any key to play",
        steps=_steps(instructions.steps),
        other_keys=_keycaps(instructions.other_keys),
        cards="".join(map(_card_and_its_value, map(Card, RANKS, cycle("SHCD")))),
        take_home=take_home,
        qr_code=qr_code,
    )


def _prize(options: PlacardOptions) -> str:
    if not options.prize:
        return ""
    how = "" if _instructions(options) is _IN_THE_CHALLENGE else "F7 starts the challenge. "
    claim = "In the top ten? Photograph your claim number."
    return f'<p class="prize"><b>{escape(labelled(options.prize))}</b><br>{how}{claim}</p>'


def _steps(steps: dict[str, list[Keycap]]) -> str:
    return "".join(
        f'<div class="step"><h3>{number}. {heading}</h3><div class="row">{_keycaps(keys)}</div></div>'
        for number, (heading, keys) in enumerate(steps.items(), 1)
    )


def _keycaps(keys: list[Keycap]) -> str:
    return "".join(_figure(f"<kbd>{key}</kbd>", caption) for key, caption in keys)


def _card_and_its_value(card: Card) -> str:
    face = _in_the_pcs_letters(card.rank) + _in_the_pcs_letters(SUIT_SYMBOLS[card.suit])
    return _figure(f'<div class="card {card.suit}">{face}</div>', str(card.value))


def _figure(picture: str, caption: str) -> str:
    return f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"


def _in_the_pcs_letters(text: str) -> str:
    """Draws text as a picture, without the blank dots around it, so that it can be centred."""
    rows = [row for row in dots_of(text) if any(row)]
    last_column = max(column for row in rows for column, dot in enumerate(row) if dot)
    return _as_svg([row[: last_column + 1] for row in rows], text)


def _as_svg(dots: list[list[bool]], label: str) -> str:
    """Draws each dot as a square of one unit."""
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(dots) for x, dot in enumerate(row) if dot)
    size = f"0 0 {len(dots[0])} {len(dots)}"
    return f'<svg role="img" aria-label="{label}" viewBox="{size}"><path d="{squares}"/></svg>'
