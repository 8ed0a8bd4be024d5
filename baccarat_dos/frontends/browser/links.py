"""The options in a page's address."""

from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from ...core import InputError
from ...core.amounts import parse_choice, parse_limit, parse_limits, parse_seed, rules_from
from ...textmode.monitors import MONITORS
from ...ui.settings import Pace


def _switch(text: str) -> bool:
    return not text or parse_choice(text, ("1", "true", "yes", "0", "false", "no")) in ("1", "true", "yes")


_READERS: dict[str, Callable[[str], object]] = {
    "seed": parse_seed,
    "cards": parse_seed,
    "monitor": lambda text: MONITORS[parse_choice(text, list(MONITORS))],
    "pace": lambda text: Pace(parse_choice(text, [pace.value for pace in Pace])),
    "limits": parse_limits,
    "tie-limit": parse_limit,
    "challenge": _switch,
    "kiosk": _switch,
}


def read_link(address: str) -> tuple[dict[str, Any], list[str]]:
    """The options, and a message for each bad one. Other names are ignored, since apps add their own."""
    options: dict[str, Any] = {}
    faults = []
    for name, text in parse_qsl(urlsplit(address).query, keep_blank_values=True):
        try:
            if name in _READERS:
                options[name] = _READERS[name](text)
        except InputError as error:
            faults.append(f"The link's {name} is ignored: {error}")
    try:
        options["rules"] = rules_from(options.get("limits"), options.get("tie-limit"))
    except InputError as error:
        faults.append(f"The link's limits are ignored: {error}")
    return options, faults


def link_for_a_friend(address: str, cards: int) -> str:
    return urlsplit(address)._replace(query=f"challenge&cards={cards}", fragment="").geturl()
