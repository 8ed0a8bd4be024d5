"""The options in a page's address."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from ...core import InputError
from ...parsing import parse_choice, parse_limit, parse_limits, parse_seed
from ...textmode.monitors import MONITORS
from ...ui.options import GameOptions
from ...ui.settings import PACES

_YES_OR_NO = dict.fromkeys(("1", "true", "yes"), True) | dict.fromkeys(("0", "false", "no"), False)


def _switch(text: str) -> bool:
    return not text or parse_choice(text, _YES_OR_NO)


_READERS: dict[str, Callable[[str], object]] = {
    "seed": parse_seed,
    "cards": parse_seed,
    "monitor": partial(parse_choice, choices=MONITORS),
    "pace": partial(parse_choice, choices=PACES),
    "limits": parse_limits,
    "tie-limit": parse_limit,
    "challenge": _switch,
    "kiosk": _switch,
}


def read_link(address: str, random_seed: int) -> tuple[GameOptions, list[str]]:
    """The options, and a message for each bad one. Other names are ignored, since apps add their own."""
    given: dict[str, Any] = {"seed": random_seed}
    faults = []
    for name, text in parse_qsl(urlsplit(address).query, keep_blank_values=True):
        try:
            if name in _READERS:
                given[name.replace("-", "_")] = _READERS[name](text)
        except InputError as error:
            faults.append(f"The link's {name} is ignored: {error}")
    if "cards" in given:
        given["challenge"] = True
    try:
        options = GameOptions(**given)
    except InputError as error:
        faults.append(f"The link's limits are ignored: {error}")
        given.update(limits=None, tie_limit=None)
        options = GameOptions(**given)
    return replace(options, dos=True, greeting=faults[0] if faults else ""), faults


def link_for_a_friend(address: str, cards: int) -> str:
    return urlsplit(address)._replace(query=f"challenge&cards={cards}", fragment="").geturl()
