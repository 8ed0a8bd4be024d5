"""Tables that JSON holds in other ways than as a list of rows: the layouts of pandas' `to_json`."""

import re
from collections.abc import Iterable
from typing import Any

from .. import names

_Records = list[Any]
_INDEX = "index"


def as_records(value: Any) -> _Records | None:
    """The rows of a list or of a table, or None if it is neither."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict) or not value:
        return None
    for layout in (_table, _split, _by_column, _by_row):
        if (records := layout(value)) is not None:
            return records
    return None


def columns_as_records(holder: dict[str, Any]) -> tuple[_Records, list[str]]:
    """Plain lists that are all of one length are a table's columns. Returns its rows, and their keys."""
    lists = {key: value for key, value in holder.items() if isinstance(value, list) and value}
    lengths = set(map(len, lists.values()))
    are_plain = all(dict not in map(type, value) for value in lists.values())
    are_all_nested = all(isinstance(value[0], list) for value in lists.values())
    if len(lists) < 2 or len(lengths) > 1 or not are_plain or are_all_nested:
        return [], []
    records = [dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)]
    return records, list(lists)


def _table(frame: dict[str, Any]) -> _Records | None:
    """{"schema": {...}, "data": [{"winner": "B"}, ...]}"""
    if frame.keys() == {"schema", "data"} and isinstance(frame["data"], list):
        return frame["data"]
    return None


def _split(frame: dict[str, Any]) -> _Records | None:
    """{"columns": ["shoe", "winner"], "index": [0, ...], "data": [[1, "B"], ...]}, or one column's "name"."""
    data = frame.get("data", frame.get("rows"))
    if not isinstance(data, list) or not frame.keys() <= {"columns", "name", _INDEX, "data", "rows"}:
        return None
    columns = frame.get("columns")
    if isinstance(columns, list) and all(isinstance(row, list) and len(row) == len(columns) for row in data):
        headings = [_heading(name, place, columns) for place, name in enumerate(columns)]
        records = [dict(zip(headings, row, strict=True)) for row in data]
    elif "name" in frame and _INDEX in frame and columns is None:
        if not frame["name"]:
            return data
        records = [{str(frame["name"]): cell} for cell in data]
    else:
        return None
    labels = frame.get(_INDEX)
    if isinstance(labels, list) and len(labels) == len(records):
        return [_labelled(label, record) for label, record in zip(labels, records, strict=True)]
    return records


def _heading(name: Any, place: int, columns: list[Any]) -> str:
    """A column's name, kept apart from any earlier one that is the same."""
    text = ".".join(map(str, name)) if isinstance(name, list) else str(name)
    return text + " " * place if name in columns[:place] else text


def _by_column(frame: dict[str, Any]) -> _Records | None:
    """{"shoe": {"0": 1, "1": 1}, "winner": {"0": "B", "1": "P"}}, which is pandas' default."""
    columns = list(frame.values())
    if not all(isinstance(column, dict) and column.keys() == columns[0].keys() for column in columns):
        return None
    if _are_labels(columns[0]) and _are_labels(frame):
        is_by_column = _are_of_one_kind_each(columns) or all(map(names.NUMBERED_SHOE.fullmatch, frame))
    elif _are_labels(columns[0]):
        is_by_column = True
    else:
        is_by_column = _names_a_winner(frame) and not _names_a_winner(columns[0]) and len(columns[0]) > 1
    if not is_by_column:
        return None
    rows = {label: {key: column[label] for key, column in frame.items()} for label in columns[0]}
    return [_labelled(label, rows[label]) for label in _in_order(rows)]


def _by_row(frame: dict[str, Any]) -> _Records | None:
    """{"0": {"winner": "B"}, "1": {"winner": "P"}}, or one column alone: {"0": "B", "1": "P"}."""
    are_alike = all(isinstance(row, dict) and _names_a_winner(row) for row in frame.values())
    are_hands = len(frame) > 1 and are_alike and not any(map(names.is_known, frame))
    if not are_hands and not _are_labels(frame):
        return None
    if names.is_beside_the_hand(next(iter(frame))):
        return None
    return [_labelled(label, frame[label]) for label in _in_order(frame)]


def _are_labels(keys: Iterable[str]) -> bool:
    """Whether they number rows, and so differ only in their figures."""
    forms = {re.sub(r"-?[0-9]+", "0", key) for key in keys}
    return len(forms) == 1 and "0" in forms.pop()


def _names_a_winner(keys: Iterable[str]) -> bool:
    return any(names.has_role(key, names.WINNER) for key in keys)


def _are_of_one_kind_each(columns: list[dict[str, Any]]) -> bool:
    """Whether some hold only numbers, and the others none."""
    kinds = [{str(cell).isdigit() for cell in column.values() if cell is not None} for column in columns]
    return all(len(kind) == 1 for kind in kinds) and ({True} in kinds or len(columns) == 1)


def _in_order(labels: Iterable[str]) -> list[str]:
    """As they come, unless a program has sorted them as text, which puts 10 before 2."""
    found = list(labels)
    if _are_labels(found) and found == sorted(found):
        found.sort(key=lambda label: [(len(figure), figure) for figure in re.findall("[0-9]+", label)])
    return found


def _labelled(label: Any, record: Any) -> Any:
    """The record after its label, whose parts may number shoes and hands. A list needs no label."""
    if not isinstance(record, dict):
        return record if isinstance(record, list) else [label, record]
    if isinstance(label, str) and label.startswith("(") and label.endswith(")"):
        label = label[1:-1].split(", ")
    if isinstance(label, list):
        return {f"{_INDEX}{place}": part for place, part in enumerate(label, 1)} | record
    return {_INDEX: label} | record
