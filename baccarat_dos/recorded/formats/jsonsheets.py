"""Parsed JSON as sheets. The lists at one place make a sheet, their items its rows, and keys its columns."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import count, islice
from typing import Any, NamedTuple

from ..cells import tidy
from ..names import SIDES
from .frames import as_records, columns_as_records
from .sheet import MOST_COLUMNS, Row, Rows, Sheet

DEEPEST = 50
_BARE_VALUE = "item"  # the column of an item that is no object, among others that are


class Broken(NamedTuple):
    """Stands for a document that cannot be parsed."""

    why: str


class Item(NamedTuple):
    line: int  # or its number among the items
    value: Any
    starts_a_list: bool = False


_Items = Callable[[], Iterator[Item]]  # starts again from the first each time


def sheets_of_document(document: Any, name: str = "") -> list[Sheet]:
    """A sheet for each list that it holds, however deep, and one row for the values around them."""
    if (records := as_records(document)) is not None:
        return sheets_of_items(name, "item", lambda: _numbered([records]))
    lists: dict[str, Any] = {}
    rest = _without_lists(document, "", lists, depth=1)
    sheets = [sheet for path, found in lists.items() for sheet in sheets_of_document(found, path)]
    around = sheets_of_items("", "item", lambda: iter([Item(1, rest)]))
    for sheet in sheets:
        sheet.parent = sheet.parent or around[0]
    return around + sheets


def _without_lists(holder: dict[str, Any], path: str, lists: dict[str, Any], depth: int) -> dict[str, Any]:
    """The object without its lists, which go in `lists` by their dotted names. A side's cards stay."""
    _check_depth(depth)
    plain = {key: value for key, value in holder.items() if not _is_a_sides_cards(f"{path}.{key}", value)}
    records, columns = columns_as_records(plain)
    if records:
        lists[path] = records
    rest = {}
    for key, value in holder.items():
        name = f"{path}.{key}".lstrip(".")
        if key in columns:
            continue
        if key in plain and as_records(value) is not None:
            lists[name] = value
        elif isinstance(value, dict):
            rest[key] = _without_lists(value, name, lists, depth + 1)
        else:
            rest[key] = value
    return rest


def _is_a_sides_cards(name: str, value: Any) -> bool:
    return isinstance(value, list) and len(value) <= 3 and bool(re.search("|".join(SIDES), name.lower()))


def _check_depth(depth: int) -> None:
    if depth > DEEPEST:
        raise RecursionError


def sheets_of_items(name: str, unit: str, items: _Items) -> list[Sheet]:
    """Their sheet, and then those of the lists within them."""
    survey = _Survey(depth=1)
    for item in items():
        survey.take(item.value)
    return list(_sheets(name, unit, items, survey, None))


class _Survey:
    """Every key that any item has, so that one which first comes late in a file is not missed."""

    def __init__(self, depth: int) -> None:
        _check_depth(depth)
        self.keys: dict[str, None] = {}
        self.within: dict[str, _Survey] = {}  # by the key of the lists, or "" where an item is itself one
        self.has_bare_values = False
        self.with_plain_values: set[str] = set()  # the keys that are ever text, or a list of it
        self._depth = depth

    def take(self, item: Any) -> None:
        fields = _fields(item)
        if isinstance(item, dict):
            if len(self.keys) < MOST_COLUMNS and not fields.keys() <= self.keys.keys():
                self.keys |= dict.fromkeys(islice(fields, MOST_COLUMNS))
        elif not isinstance(item, Broken) and not _holds_items(item):
            self.has_bare_values = True
        for key, value in fields.items():
            if type(value) is list and _holds_items(value):
                if key not in self.within:
                    self.within[key] = _Survey(self._depth + 1)
                for each in value:
                    self.within[key].take(each)
            elif value:
                self.with_plain_values.add(key)


def _sheets(name: str, unit: str, items: _Items, survey: _Survey, parent: Sheet | None) -> Iterator[Sheet]:
    keys = [key for key in survey.keys if key not in survey.within]

    def rows() -> Rows:
        for item in items():
            row = _row(item, keys)
            if any(row.cells) or row.damage:
                yield row

    sheet = Sheet(name, unit, rows, parent=parent, is_json=True)
    sheet.keys = list(map(tidy, keys))
    if keys and survey.has_bare_values:
        sheet.keys.append(_BARE_VALUE)
    if survey.within:
        sheet.lines_with_no_list = [item.line for item in items() if _has_none_of(survey.within, item.value)]
    yield sheet
    for key, inner in survey.within.items():
        inner.has_bare_values |= key in survey.with_plain_values
        yield from _sheets(f"{name}.{key}".strip("."), "item", _items_within(items, key), inner, sheet)


def _has_none_of(keys: Iterable[str], value: Any) -> bool:
    return bool(value) and not isinstance(value, Broken) and _fields(value).keys().isdisjoint(keys)


def _row(item: Item, keys: list[str]) -> Row:
    value = item.value
    if isinstance(value, Broken):
        return Row(item.line, [""], damage=value.why)
    if isinstance(value, dict):
        fields = _fields(value)
        cells = [_cell(fields[key]) if key in fields else "" for key in keys]
    elif _holds_items(value):
        cells = []
    elif keys:
        cells = [""] * len(keys) + [_cell(value)]
    elif isinstance(value, list):
        cells = ["" if each is None else _cell(each) for each in value]
    else:
        cells = [_cell(value)]
    return Row(item.line, cells, starts_a_list=item.starts_a_list)


def _items_within(items: _Items, key: str) -> _Items:
    def lists() -> Iterator[list[Any]]:
        for item in items():
            value = _fields(item.value).get(key)
            if isinstance(item.value, Broken):
                yield [item.value]
            elif isinstance(value, list):
                yield value
            elif isinstance(value, str):
                yield [value]

    return lambda: _numbered(lists())


def _numbered(lists: Iterable[list[Any]]) -> Iterator[Item]:
    numbers = count(1)
    for values in lists:
        for place, value in enumerate(values):
            yield Item(next(numbers), value, starts_a_list=place == 0)


def _fields(value: Any, depth: int = 1) -> dict[str, Any]:
    """An object's values by their dotted names. Anything else is one value with no name."""
    if type(value) is not dict or _is_a_card(value):
        return {"": value}
    if dict not in map(type, value.values()):
        return value
    _check_depth(depth)
    fields = {}
    for key, inner in value.items():
        for name, each in _fields(inner, depth + 1).items():
            fields[f"{key}.{name}" if name else key] = each
    return fields


def _is_a_card(value: dict[str, Any]) -> bool:
    return "suit" in value and ("rank" in value or "value" in value)


def _holds_items(value: Any) -> bool:
    """Whether it is a list of objects or of lists, rather than of cells."""
    if not isinstance(value, list):
        return False
    kinds = set(map(type, value))
    if dict in kinds:
        return not all(_is_a_card(each) for each in value if isinstance(each, dict))
    return list in kinds and kinds <= {list, type(None)}


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return tidy(value)
    if isinstance(value, list):
        return ",".join(map(_cell, value))
    if isinstance(value, dict):
        return _cell(value.get("rank", value.get("value", "{}")))
    return "null" if value is None else str(value).lower()
