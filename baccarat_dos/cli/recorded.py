"""The options that name a file of recorded results, and say how to read it."""

import re
from collections.abc import Mapping
from pathlib import Path

from ..core import InputError
from ..core.messages import shortened
from ..files.textfile import STANDARD_INPUT
from ..parsing import parse_choice
from .options import Parser, file_name


def add_recorded(parser: Parser) -> None:
    formats = "text, CSV, JSON or a workbook, or - for standard input"
    parser.add("--recorded", _file, "FILE", f"play recorded results instead of dealing: {formats}")
    parser.add(
        "--columns",
        _columns,
        "ROLE=NAME,...",
        "name the recording's columns, by heading or number: winner=final,shoe=2",
    )
    parser.add(
        "--words", _words, "ROLE=WORD,...", "give the recording's words for banker, player, tie or end"
    )
    parser.add_switch("--all-sheets", "play every sheet of a workbook, or every list in a JSON file")
    parser.add_switch("--skip-bad", "skip the recording's rows that fail a check")
    parser.add("--encoding", _encoding, "NAME", "the recording's encoding, such as gbk or big5")


def _file(text: str) -> Path:
    return STANDARD_INPUT if text == "-" else file_name(text)


def _columns(text: str) -> dict[str, list[str]]:
    from ..recorded.names import CARDS, RESULT_ROLES, ROLES, SHOES, TOTALS

    columns: dict[str, list[str]] = {}
    for role, name in _pairs(text, {role: role for role in ROLES}):
        columns.setdefault(role, []).append(name)
    most_columns = dict.fromkeys(CARDS, 3) | dict.fromkeys(TOTALS, 1)
    for role, most in most_columns.items():
        if len(columns.get(role, ())) > most:
            raise InputError(f"{role} has too many columns.")
    for player, banker in (CARDS, TOTALS):
        if (player in columns) != (banker in columns):
            raise InputError(f"give both {player} and {banker}, or neither.")
    if columns.keys().isdisjoint(RESULT_ROLES):
        raise InputError("other columns are ignored, so name the winner too, or the cards or totals.")
    if SHOES in columns and len(columns) > 1:
        raise InputError(
            f"{SHOES} names columns that are whole shoes, so it cannot be used with another role."
        )
    return columns


def _words(text: str) -> dict[str, str]:
    from ..recorded.flags import LETTERS

    words: dict[str, str] = {}
    meanings: dict[str, str] = {}
    for letter, word in _pairs(text, LETTERS):
        if meanings.setdefault(word.lower(), letter) != letter:
            raise InputError(f'"{shortened(word)}" cannot mean two things.')
        words[word] = letter
    return words


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise InputError(f'"{shortened(name)}" is not an encoding, such as gbk, big5 or cp1251.') from None
    return name


def _pairs(text: str, roles: Mapping[str, str]) -> list[tuple[str, str]]:
    """Reads `a=x+y,b=z` as (a, x), (a, y) and (b, z)."""
    pairs = []
    for pair in re.split("[,，]", text):
        role, _, joined = pair.partition("=")
        names = [name.strip() for name in re.split(r"(?<=\w)\+(?=\w)", joined)]
        if not all(names):
            raise InputError(f'"{shortened(pair)}" is not a pair such as {next(iter(roles))}=NAME.')
        meaning = parse_choice(role.replace("_", "-"), roles)
        pairs += [(meaning, name) for name in names]
    return pairs
