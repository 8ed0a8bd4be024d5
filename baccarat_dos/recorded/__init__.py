"""Reads other people's recorded results, by three rules.

1. Nothing vanishes, and nothing is invented. `formats` makes rows, and `recording` accounts for each.
2. A shape is recognised by what it must have. `shapes` lists them, and `reading` compares their readings.
3. A flag is tried before it is offered, in `offers`.
"""

from collections.abc import Mapping
from pathlib import Path

from .flags import Flags, Headings
from .recording import Recording


def read_recorded(
    path: Path,
    columns: Headings | None = None,
    words: Mapping[str, str] | None = None,
    skip_bad: bool = False,
    encoding: str | None = None,
    all_sheets: bool = False,
) -> Recording:
    """The arguments are named after their flags. A refusal is an InputError."""
    from .file import read_file  # the reader is slow to import, and most commands never need it

    return read_file(path, Flags(columns or {}, words or {}, skip_bad, encoding, all_sheets))
