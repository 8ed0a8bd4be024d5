"""Reads the game's options from a page's address."""

from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from ...core import InputError
from ...parsing import parse_choice, parse_limit, parse_limits, parse_seed
from ...textmode.monitors import MONITORS
from ...ui.contests.challenge.codes import parse_cards, parse_code, without_closing_punctuation
from ...ui.kiosk.posters import read_sign
from ...ui.options import GameOptions
from ...ui.settings import PACES

_YES_OR_NO = {
    "1": True,
    "true": True,
    "yes": True,
    "on": True,
    "0": False,
    "false": False,
    "no": False,
    "off": False,
}


def _switch(text: str) -> bool:
    """Reads a switch's value. Its name alone turns it on."""
    return not text or parse_choice(text, _YES_OR_NO)


_READERS: dict[str, Callable[[str], object]] = {
    "seed": parse_seed,
    "cards": parse_cards,
    "rival": parse_code,
    "monitor": partial(parse_choice, choices=MONITORS),
    "pace": partial(parse_choice, choices=PACES),
    "limits": parse_limits,
    "tie-limit": parse_limit,
    "hints": _switch,
    "challenge": _switch,
    "tournament": _switch,
    "prize": read_sign,
    "kiosk": _switch,
    "dos": _switch,
}
_RIVALS = ("rival", "cards")


def _parts_of(address: str) -> SplitResult:
    """A prize is a sentence, so any punctuation that ends it is its own."""
    parts = urlsplit(address)
    ends_with_the_prize = parts.query.rpartition("&")[2].startswith("prize=")
    return parts if ends_with_the_prize else urlsplit(without_closing_punctuation(address))


def _known(address: str) -> list[tuple[str, str]]:
    """The name and value of each option in the address. Other names are ignored, since apps add their own."""
    query = parse_qsl(_parts_of(address).query, keep_blank_values=True)
    return [(name, text) for name, text in query if name in _READERS]


def read_link(address: str, random_seed: int) -> tuple[GameOptions, list[str]]:
    """The options, and a message for each bad one."""
    given: dict[str, Any] = {"seed": random_seed}
    faults = []
    for name, text in _known(address):
        field = name.replace("-", "_")
        if name in _RIVALS:
            field = "rival"
            given["challenge"] = True
        try:
            given[field] = _READERS[name](text)
        except InputError as error:
            faults.append(f"The link's {name} is ignored: {error}")
    try:
        options = GameOptions(**given)
    except InputError as error:
        faults.append(f"The link's limits are ignored: {error}")
        given.update(limits=None, tie_limit=None)
        options = GameOptions(**given)
    return options, faults


def game_at(address: str) -> str:
    """The address's options in a fixed order, which is the name that its game is saved under."""
    return urlencode(sorted(_known(address)))


def without_rival(address: str) -> tuple[str, str]:
    """The addresses at which the visitor may have a game of their own: with `challenge`, and without."""
    parts = _parts_of(address)
    dropped = (*_RIVALS, "challenge", "")
    others = [each for each in parts.query.split("&") if each.partition("=")[0] not in dropped]
    with_challenge = parts._replace(query="&".join(["challenge", *others]))
    return with_challenge.geturl(), parts._replace(query="&".join(others)).geturl()
