"""Reads other people's recorded results, in three steps: rows, then columns and words, then checks."""

import csv
import warnings
from pathlib import Path

from ...core import InputError
from ..textfile import open_text
from .cells import ADVICE, Words
from .checks import CARDS, TOTALS, read_hand_rows, read_shoe_lines
from .columns import Given, Layout, keys_of, layout_of
from .recording import Recording, RowError
from .rows import DEEPEST, MOST_BYTES, Sheet, sheets_of, workbook


def read_recorded(path: Path, given: Given, words: Words, skip_bad: bool, encoding: str | None) -> Recording:
    unit = "line"
    try:
        with open_text(path, MOST_BYTES, encoding=encoding) as file, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl's, about a workbook's styles
            is_zipped = file.buffer.peek().startswith(b"PK\3\4")
            layout = _choose(workbook(file.buffer) if is_zipped else sheets_of(file), given, words)
            unit = f"{layout.sheet.name} {layout.sheet.unit}".strip()
            return _read(layout, Recording(layout.sheet.unit, skip_bad))
    except RowError as error:
        line, why = error.args
        raise InputError(f"{path}, {unit} {line}: {why}" if line else f"{path}: {why}") from None
    except RecursionError:
        raise InputError(f"{path}: the limit for JSON is {DEEPEST} levels of nesting.") from None
    except (UnicodeError, csv.Error) as error:
        raise InputError(f"{path} cannot be read as {encoding or 'CSV'}: {error}.") from None


def _choose(sheets: list[Sheet], given: Given, words: Words) -> Layout:
    """The one sheet that holds results, or else the one whose fault will tell the most."""
    wanted = keys_of(given["winner"][0])[0] if list(given) == ["winner"] else None
    if named := [sheet for sheet in sheets if sheet.name and wanted in keys_of(sheet.name)]:
        sheets, given = named, {}
    layouts = [layout_of(sheet, words, given) for sheet in sheets or [Sheet("", "row", [])]]
    found = [each for each in layouts if each.choices or not each.fault]
    for each in [] if given or named else found[:]:
        listed = sorted(words.spell(cell) for at in each.results for cell in each.filled[at])
        is_a_key = listed == ["b", "p", "t"] and any(other.body[5:] for other in layouts)
        if is_a_key or (ADVICE.search(each.sheet.name) and not each.header):
            each.fault = f"it seems to hold advice. If it holds results, give {each.flag}"
            found.remove(each)
        elif any(each.columns[role] for role in ("hand", *CARDS, *TOTALS)) and each.sheet.is_json:
            inside = f"{each.sheet.name}.".lstrip(".")  # a hand's own lists are not the record
            found = [other for other in found if other is each or not other.sheet.name.startswith(inside)]
    if found[1:]:
        flags = [flag for each in found for flag in each.choices or [each.flag]]
        raise RowError(0, f"{len(found)} lists could be the results. Give {' or '.join(flags[:6])}")
    return max(found or layouts, key=lambda each: len(each.body))


def _read(layout: Layout, recording: Recording) -> Recording:
    sheet, winners = layout.sheet, layout.columns["winner"]
    if layout.fault:
        raise RowError(0, f"in {sheet.name}, " * bool(sheet.name) + layout.fault)
    for row in layout.above:
        recording.leave_out(row.line, sheet.unit, "of heading")
    start = max((row.line for row in (*layout.above, layout.header) if row), default=0)
    sheet.rows, sheet.names = (row for row in sheet.rows if not 0 < row.line <= start), layout.names
    if not any(layout.columns.values()) or (winners and layout.words.fill_shoes(layout.filled[winners[0]])):
        read_shoe_lines(recording, sheet, winners[:1], layout.words)
    else:
        read_hand_rows(recording, sheet, layout.columns, layout.words)
        source = "the cards or totals" if layout.names else "Player's three cards and then Banker's"
        recording.how = f"a hand a row, by {f'column {layout.name_of(winners[0])}' if winners else source}"
    recording.how += f", from {sheet.name}" * bool(sheet.name)
    if not recording.hands:
        raise RowError(0, "it has no results" + " that pass the checks" * bool(recording.left_out) + ".")
    return recording
