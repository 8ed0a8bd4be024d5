"""The flags that say how to read a file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from .words import END_OF_SHOE

LETTERS = {"banker": "b", "player": "p", "tie": "t", "end": END_OF_SHOE}

Headings = Mapping[str, Sequence[str]]  # by role: the names of columns, or their numbers from 1


@dataclass(frozen=True)
class Flags:
    columns: Headings = field(default_factory=dict)
    words: Mapping[str, str] = field(default_factory=dict)  # each with its letter
    skip_bad: bool = False
    encoding: str | None = None
    all_sheets: bool = False
