"""What a line of many results holds, and what the first few such lines show of the rest."""

import re
from collections.abc import Sequence
from itertools import pairwise

from .. import names
from ..formats.sheet import Row
from ..refusal import BadRowError, unknown_words
from ..words import END_OF_FILE, TIE_OR_END, SpelledLine
from .layout import Layout

_AS_SIDES = bytes.maketrans(b"bpt", b"\0\1\2")
_RUN = re.compile(r"([bpt])([0-9]*)")
_SHORTEST_REAL_SHOE = 30
_LONGEST_USUAL_RUN = 4  # on average. Real runs average under 2, and winning totals over 6.


def line_of(row: Row, layout: Layout, *, has_names: bool = False) -> SpelledLine:
    """A row with no header as a line, less its shoe's name."""
    cells = row.cells[1:] if has_names else row.cells
    return layout.words.line(" ".join(filter(None, cells)))


def have_names(layout: Layout) -> bool:
    """Whether every row starts with a name of its own, as in `Reno,P,B,T`."""
    first = [row.cells[0] for row in layout.body if len(row.filled) > 1]
    strange = {cell for cell in first if layout.words.line(cell).strange and not names.is_advice(cell)}
    strange = {cell for cell in strange if not layout.words.may_be_results(cell) and len(cell) > 1}
    return len(strange) == len(layout.body) > 1 and not layout.sheet.is_split_at_spaces


def are_runs(lines: Sequence[str]) -> bool:
    """Whether B2 is two Banker wins, rather than a tally or a winning total."""
    lines = [line for line in lines if line and not are_too_long_for_runs(line)]
    runs = [_RUN.findall(line) for line in lines]
    sides = ["".join(side for side, _ in line) for line in runs]
    lengths = [int(length or 1) for line in runs for _, length in line]
    if not any(re.search("[0-9]", line) for line in lines) or max(map(len, sides)) < 3:
        return False
    if any(re.search(r"(.)\1", line) for line in sides) or are_tallies(lines):
        return False
    return sum(lengths) <= _LONGEST_USUAL_RUN * len(lengths)


def are_tallies(lines: Sequence[str]) -> bool:
    """Whether every line counts Banker's and Player's wins, and perhaps the ties, in the same order."""
    if not lines or not all(re.fullmatch(r"([bpt][0-9]+){2,3}", line) for line in lines):
        return False
    orders = {re.sub("[0-9t]", "", line) for line in lines}
    return orders in ({"bp"}, {"pb"}) and all(line.count("t") <= 1 for line in lines)


def are_growing(lines: Sequence[str]) -> bool:
    """Whether most lines repeat the line before and add a hand, as a scoreboard's history does."""
    growing = sum(bool(old) and old in (new[:-1], new[1:]) for old, new in pairwise(lines))
    return growing >= 2 and 2 * growing >= len(lines)


def are_too_long_for_runs(line: str) -> bool:
    """True of a tally such as B38 P35 T7."""
    lengths = [int(length) for side, length in _RUN.findall(line) if length and side != "t"]
    return are_tallies([line]) and min(lengths) > 5 and sum(lengths) > 15


def written_out(runs: str) -> str | None:
    """The letters of runs such as b2p1, or None if they cannot be runs."""
    if re.search(r"([bpt])[0-9]*\1", runs) or are_too_long_for_runs(runs):
        return None
    return _RUN.sub(lambda run: run[1] * int(run[2] or 1), runs)


def have_end_marks(lines: Sequence[str]) -> bool:
    """E is no tie if it comes with END or T, or only after whole shoes, or only to end lines."""
    text = "\n".join(filter(None, lines))
    if TIE_OR_END not in text or (2 * TIE_OR_END in text and END_OF_FILE not in text):
        return False
    *shoes, _ = text.split(TIE_OR_END)
    follows_whole_shoes = all(len(shoe) >= _SHORTEST_REAL_SHOE for shoe in shoes)
    ends_each_line = re.fullmatch("([^e]+e(\n|$))+", text)
    return END_OF_FILE in text or "t" in text or follows_whole_shoes or bool(ends_each_line)


def as_winners(letters: str) -> bytes:
    return letters.encode().translate(_AS_SIDES)


def unknown(words: Sequence[str]) -> BadRowError:
    """In a long string of results, it is the first odd letter that is unknown."""
    marks = [word.strip("bptBPT")[:1] if re.search("(?i)[bpt]{6}", word) else word for word in words]
    return BadRowError(unknown_words(marks), strange=marks)
