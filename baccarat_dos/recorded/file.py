"""Reads a whole file, or words its refusal."""

import csv
from functools import cache
from pathlib import Path

from ..core import InputError
from ..core.messages import ChoicesError
from ..files.textfile import is_in_a_code_page
from . import formats
from .flags import Flags
from .formats.jsonsheets import DEEPEST
from .formats.sheet import Sheet
from .meanings import could_be_a_word
from .offers import offers_for
from .recording import Recording
from .refusal import RefusalError
from .sheets import read_sheets

ROWS_TRIED = 50_000  # with each flag that may be offered, or as many as reach the fault
_ROWS_PAST_THE_FAULT = 1000


def read_file(path: Path, flags: Flags) -> Recording:
    try:
        with formats.as_a_file(path) as file:
            return _read_or_offer(_File(file), flags, str(path))
    except MemoryError:
        pass  # what filled the memory is freed as this block ends
    raise InputError(f"There is not enough memory to read {path}. CSV and JSON Lines need the least.")


class _File:
    """Can be read again with other flags, and is parsed only once for each encoding."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._sheets_in = cache(self._parse)

    def _parse(self, encoding: str | None) -> list[Sheet]:
        return formats.sheets_of(self.path, encoding)

    def read(self, flags: Flags, most_rows: int | None = None) -> Recording:
        try:
            return read_sheets(self._sheets_in(flags.encoding), flags, most_rows)
        except RecursionError:
            raise RefusalError(f"the limit for JSON is {DEEPEST} levels of nesting.") from None
        except (UnicodeError, csv.Error) as error:
            raise RefusalError(f"it cannot be read as {flags.encoding or 'CSV'}: {error}.") from None


def _read_or_offer(file: _File, flags: Flags, name: str) -> Recording:
    try:
        return file.read(flags)
    except RefusalError as refusal:
        most_rows = max(ROWS_TRIED, refusal.line + _ROWS_PAST_THE_FAULT)
        offers = offers_for(
            refusal,
            flags,
            lambda others: file.read(others, most_rows),
            may_be_garbled=formats.is_text(file.path) and is_in_a_code_page(file.path),
        )
        place = refusal.place or (f"line {refusal.line}" if refusal.line else "")
        message = f"{name}, {place}: {refusal.why}" if place else f"{name}: {refusal.why}"
        is_settled = any(not offer.recording.skipped for offer in offers)
        if not is_settled and any(map(could_be_a_word, refusal.strange)):
            message += " Other words for the results can be named with --words."
        if not offers:
            raise InputError(message) from None
        give = "If they are results after all, give" if offers[0].attempt.is_advice else "Give"
        which = "one of these" if offers[1:] else "this"
        raise ChoicesError(f"{message} {give} {which}:", list(map(str, offers))) from None
