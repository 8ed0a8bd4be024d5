"""The flags that say how to read a file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .words import END_OF_SHOE

STANDARD_INPUT = Path("/dev/stdin")  # which is what --recorded - means, on Windows too
LETTERS = {"banker": "b", "player": "p", "tie": "t", "end": END_OF_SHOE}
_NEEDS_NO_QUOTES = re.compile(r"[\w=,+./-]+")

Headings = Mapping[str, Sequence[str]]  # by role: the names of columns, or their numbers from 1


@dataclass(frozen=True)
class Flags:
    columns: Headings = field(default_factory=dict)
    words: Mapping[str, str] = field(default_factory=dict)  # each with its letter
    skip_bad: bool = False
    encoding: str | None = None
    all_sheets: bool = False

    def typed(self) -> str:
        """As they would stand on a command line."""
        flags = []
        if self.encoding:
            flags.append(f"--encoding {self.encoding}")
        if self.all_sheets:
            flags.append("--all-sheets")
        if self.columns:
            pairs = [f"{role}={'+'.join(names)}" for role, names in self.columns.items()]
            flags.append(f"--columns {_quoted(','.join(pairs))}")
        if self.words:
            roles = {letter: role for role, letter in LETTERS.items()}
            pairs = [f"{roles[letter]}={word}" for word, letter in self.words.items()]
            flags.append(f"--words {_quoted(','.join(pairs))}")
        if self.skip_bad:
            flags.append("--skip-bad")
        return " ".join(flags)


def easy_to_type(name: str) -> str:
    """A name that means the same in a flag, and needs no quotation marks."""
    return re.sub(r"[^\w.]+", "_", name).strip("_.")


def _quoted(text: str) -> str:
    return text if _NEEDS_NO_QUOTES.fullmatch(text) else f'"{text}"'
