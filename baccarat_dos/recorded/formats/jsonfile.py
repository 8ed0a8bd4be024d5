"""JSON, JSON Lines, and objects one after another: parses them as documents."""

import json
import re
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from typing import Any

from ..refusal import RefusalError
from .jsonsheets import Broken, Item, sheets_of_document, sheets_of_items
from .sheet import Sheet
from .text import TextFile

MOST_BYTES = 250_000_000  # of JSON that is not a line at a time, since it is held in memory
_OPENING = re.compile(r'\s*(\[\s*)*(\{\s*["}]|\[\s*(["\]]|(-?[0-9.]+|null)\s*,)|\[\[\[)')
_SPACE = re.compile(r"[\s,\x1e]*")  # between documents. jq --seq puts that code before each.


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Keeps every value of a key that is given twice, where the library would keep the last."""
    found = dict(pairs)
    if len(found) < len(pairs):
        found = {}
        for place, (key, value) in enumerate(pairs):
            found[key + " " * place if key in found else key] = value
    return found


_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, object_pairs_hook=_object)


def is_json(opening: str) -> bool:
    return bool(_OPENING.match(opening.lstrip("\x1e")))


def sheets_of(file: TextFile) -> list[Sheet]:
    if _is_json_lines(file):
        return sheets_of_items("", "line", partial(_lines, file))
    if file.path.stat().st_size > MOST_BYTES:
        raise RefusalError(f"the limit for JSON is {MOST_BYTES // 10**6} MB. Save it as JSON Lines or CSV.")
    with file.open() as opened:
        documents = list(_documents(opened.read().lstrip("\ufeff").rstrip("\x1a\0"), 1))
    last = documents[-1]
    if isinstance(last.value, Broken):
        raise RefusalError(last.value.why, last.line)
    if len(documents) == 1:
        return sheets_of_document(last.value)
    return sheets_of_items("", "line", lambda: iter(documents))


def _is_json_lines(file: TextFile) -> bool:
    """Whether it has several lines, of which the first is a whole document."""
    try:
        with closing(file.lines()) as lines:
            first = list(islice(filter(str.strip, lines), 2))
    except RefusalError:  # the line is too long to be one of many
        return False
    return len(first) == 2 and not any(isinstance(item.value, Broken) for item in _documents(first[0], 1))


def _lines(file: TextFile) -> Iterator[Item]:
    for number, line in enumerate(file.lines(), 1):
        yield from _documents(line.removesuffix("\n"), number)


def _documents(source: str, line: int) -> Iterator[Item]:
    """Each document with the line that it starts on, up to the first that is broken."""
    counted_to = 0
    start = _past_space(source, 0)
    while start < len(source):
        line += source.count("\n", counted_to, start)
        counted_to = start
        try:
            value, end = _DECODER.raw_decode(source, start)
        except json.JSONDecodeError as error:
            why = f"it cannot be read as JSON: {error.msg.removesuffix(' starting at').removesuffix(' at')}."
            yield Item(line + source.count("\n", start, error.pos), Broken(why))
            return
        yield Item(line, value)
        start = _past_space(source, end)


def _past_space(source: str, start: int) -> int:
    space = _SPACE.match(source, start)
    return space.end() if space else start
