"""Why a file, or one of its rows, cannot be read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..core.messages import shortened


@dataclass(eq=False)
class RefusalError(Exception):
    why: str
    line: int = 0  # of the row to blame, if there is one
    place: str = ""  # that row or its sheet, in words
    strange: Counter[str] = field(default_factory=Counter)  # unknown words where results should be
    can_skip: bool = False  # whether --skip-bad applies
    can_name_columns: bool = False  # whether --columns does
    has_results: bool = True  # false of a sheet of notes or totals
    details: Sequence[str] = ()  # the lines that are shown below the cause


@dataclass(eq=False)
class BadRowError(Exception):
    """A row fails a check."""

    why: str
    is_a_contradiction: bool = False  # between cells that are each whole and lawful
    strange: Sequence[str] = ()
    can_skip: bool = True


def unknown_words(words: Sequence[str]) -> str:
    shown = [f'"{shortened(word)}"' for word in dict.fromkeys(words)]
    return f"these words are not known: {', '.join(shown[:6])}."
