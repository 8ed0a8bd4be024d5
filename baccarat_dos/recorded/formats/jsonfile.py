"""JSON, JSON Lines, and objects one after another: parses them as documents."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

from ...files.textfile import open_text
from ..names import is_advice
from ..refusal import RefusalError
from . import text
from .jsonsheets import Broken, Item, sheets_of_document, sheets_of_items
from .sheet import ZERO_BYTES, Sheet

MOST_BYTES = 250_000_000  # of JSON that is not a line at a time, since it is held in memory
_OPENING = re.compile(r'\s*(\[\s*)*(\{\s*["}]|\[\s*(["\]]|(-?[0-9.]+|null)\s*,)|\[\[\[)')
_FIRST_LIST = re.compile(r"[^[]{0,1000}\[(?=\s*\{)")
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


def sheets_of(path: Path, encoding: str | None) -> list[Sheet]:
    if _is_json_lines(path, encoding):
        return sheets_of_items("", "line", _lines(path, encoding))
    if path.stat().st_size > MOST_BYTES:
        raise RefusalError(f"the limit for JSON is {MOST_BYTES // 10**6} MB. Save it as JSON Lines or CSV.")
    with open_text(path, encoding=encoding) as file:
        source = file.read().lstrip("\ufeff").rstrip("\x1a\0")
    documents = list(_documents(source, 1))
    last = documents[-1]
    if isinstance(last.value, Broken) and not (last.value.is_cut and documents[1:]):
        if last.value.is_cut and (items := _items_before_the_cut(source)):
            return sheets_of_items("", "line", lambda: iter(items))
        raise RefusalError(last.value.why, last.line, f"line {last.line}")
    if len(documents) == 1:
        return sheets_of_document(last.value)
    return sheets_of_items("", "line", lambda: iter(documents))


def _items_before_the_cut(source: str) -> list[Item]:
    """The whole objects of the list that the file ends in, and then a broken one for --skip-bad."""
    opening = _FIRST_LIST.match(source)
    if not opening or is_advice(opening[0]):
        return []
    *items, last = _documents(source[opening.end() :], 1 + opening[0].count("\n"))
    if isinstance(last.value, Broken) and not last.value.is_cut:
        return []
    if not isinstance(last.value, Broken):
        items.append(last)
    return [*items, Item(last.line, Broken("the file is cut short here.", is_cut=False))] if items else []


def _is_json_lines(path: Path, encoding: str | None) -> bool:
    """Whether it has several lines, of which the first is a whole document."""
    try:
        with closing(text.lines_of(path, encoding)) as lines:
            first = list(islice((line for _, line in lines if line.strip()), 2))
    except RefusalError:  # the line is too long to be one of many
        return False
    return len(first) == 2 and not any(isinstance(item.value, Broken) for item in _documents(first[0], 1))


def _lines(path: Path, encoding: str | None) -> Callable[[], Iterator[Item]]:
    def items() -> Iterator[Item]:
        for number, line in text.lines_of(path, encoding):
            if line == "\0":
                yield Item(number, Broken(ZERO_BYTES, is_cut=False))
                continue
            for item in _documents(line.removesuffix("\n"), number):
                if isinstance(item.value, Broken):
                    yield Item(number, item.value._replace(is_cut=not line.endswith("\n")))
                else:
                    yield item

    return items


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
            is_cut = source[start] in "[{" and "\n" not in source[error.pos :].rstrip()
            why = f"it cannot be read as JSON: {error.msg.removesuffix(' starting at').removesuffix(' at')}."
            yield Item(line + source.count("\n", start, error.pos), Broken(why, is_cut))
            return
        yield Item(line, value)
        start = _past_space(source, end)


def _past_space(source: str, start: int) -> int:
    space = _SPACE.match(source, start)
    return space.end() if space else start
