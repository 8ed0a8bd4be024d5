"""Why a file cannot be read as it stands, and what might be tried."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..core.messages import shortened
from .flags import Headings

UNSAVED_FORMULAS = "it has formulas with no saved values. Open it in a spreadsheet, and save it."


class Idea(NamedTuple):
    """Other columns or sheets to read. It is only offered once it has been tried."""

    columns: Headings
    all_sheets: bool = False
    is_advice: bool = False
    may_join_shoes: bool = False  # it ignores a column that tells shoes apart


@dataclass(eq=False)
class RefusalError(Exception):
    why: str
    line: int = 0  # of the row to blame, if there is one
    place: str = ""  # that row or its sheet, in words
    ideas: Sequence[Idea] = ()
    strange: Counter[str] = field(default_factory=Counter)  # unknown words that may be results
    can_skip: bool = False  # whether --skip-bad gets past it
    has_results: bool = True  # false of a sheet of notes or totals


@dataclass(eq=False)
class BadRowError(Exception):
    """A row fails a check."""

    why: str
    passes_without: Sequence[Sequence[str]] = ()  # each is some roles that it might pass without
    passes_if_named: bool = False  # by --columns, since the fault is in some other column
    is_a_contradiction: bool = False  # between cells that are each whole and lawful
    strange: Sequence[str] = ()
    can_skip: bool = True


def unknown_words(words: Sequence[str]) -> str:
    shown = [f'"{shortened(word)}"' for word in dict.fromkeys(words)]
    return f"these words are not known: {', '.join(shown[:6])}."
