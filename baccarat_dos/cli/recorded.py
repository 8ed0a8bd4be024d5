"""The options that name a file of recorded results, and say how to read it."""

import re
from collections.abc import Mapping

from ..core import InputError
from ..core.messages import shortened
from ..files.recorded.checks import CARDS, TOTALS
from ..files.recorded.columns import ROLES
from ..parsing import parse_choice
from .options import Parser, file_name

_SPELLINGS = {"banker": "b", "player": "p", "tie": "t", "end": "|"}


def _pairs(text: str, roles: Mapping[str, str]) -> list[tuple[str, str]]:
    pairs = []
    for pair in re.split("[,，]", text):
        role, _, names = pair.partition("=")
        found = [name.strip() for name in re.split(r"(?<=\w)\+(?=\w)", names)]
        if not all(found):
            raise InputError(f'"{shortened(pair)}" is not a pair such as {next(iter(roles))}=NAME.')
        pairs += [(parse_choice(role.replace("_", "-"), roles), name) for name in found]
    return pairs


def _columns(text: str) -> dict[str, list[str]]:
    columns: dict[str, list[str]] = {}
    for role, name in _pairs(text, {role: role for role in ROLES}):
        columns.setdefault(role, []).append(name)
        if len(columns[role]) > (3 if role in CARDS else 2 if role == "time" else 1):
            raise InputError(f"{role} has too many columns.")
    for player, banker in (CARDS, TOTALS):
        if (player in columns) != (banker in columns):
            raise InputError(f"give both {player} and {banker}, or neither.")
    if not columns.keys() & {"winner", *CARDS, *TOTALS}:
        raise InputError("other columns are ignored, so name the winner too, or the cards or totals.")
    return columns


def _words(text: str) -> dict[str, str]:
    words: dict[str, str] = {}
    for letter, word in _pairs(text, _SPELLINGS):
        if words.setdefault(word.lower(), letter) != letter:
            raise InputError(f'"{shortened(word)}" cannot mean two things.')
    return words


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise InputError(f'"{shortened(name)}" is not an encoding, such as gbk, big5 or cp1251.') from None
    return name


def add_recorded(parser: Parser) -> None:
    parser.add("--recorded", file_name, "FILE", "play these results instead: text, CSV, JSON or .xlsx")
    parser.add(
        "--columns", _columns, "ROLE=NAME,...", f"its columns, by heading or number: {', '.join(ROLES)}"
    )
    parser.add("--words", _words, "ROLE=WORD,...", f"its words for {', '.join(_SPELLINGS)}")
    parser.add_switch("--skip-bad", "leave out its hands that fail the checks")
    parser.add("--encoding", _encoding, "NAME", "its code page, such as gbk or big5")
