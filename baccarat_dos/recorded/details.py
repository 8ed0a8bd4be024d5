"""What a refusal shows below its cause: what is in the file, and the syntax of the flags that apply.

It never says which column or word is the right one. The person knows that, and we do not.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from ..core.messages import counted, shortened
from .names import ROLES
from .refusal import RefusalError
from .shapes.layout import Layout

_MOST_LISTED = 20
_MOST_WORDS = 10
_FIRST_VALUES = 5


def of_a_refusal(refusal: RefusalError, layouts: Sequence[Layout], *, has_other_sheets: bool) -> list[str]:
    lines = []
    if refusal.strange:
        lines += _words(refusal.strange)
    has_known_results = any(layout.result_columns or layout.shoe_columns for layout in layouts)
    if refusal.strange or (refusal.can_name_columns and not (has_known_results or refusal.has_results)):
        lines.append("--words banker=WORD,player=WORD,tie=WORD,end=WORD gives other words for the results.")
    if refusal.can_name_columns:
        lines += _columns(layouts, has_other_sheets=has_other_sheets)
    # A word that recurs stands for something, and leaving it out would bias the results.
    if refusal.can_skip and max(refusal.strange.values(), default=1) == 1:
        lines.append("--skip-bad leaves out each row that fails, with any hands in it.")
    return lines


def of_sheets(layouts: Sequence[Layout]) -> list[str]:
    noun = layouts[0].sheet.noun
    rows = []
    for layout in layouts:
        first_rows = [row.text for row in layout.body[:_FIRST_VALUES]]
        rows.append((layout.sheet.name or "(the outer one)", _first_of(first_rows)))
    return [
        *_aligned(rows),
        f"--columns winner={noun.upper()} plays one {noun}, and --all-sheets plays each in turn.",
    ]


def _words(strange: Counter[str]) -> list[str]:
    rows = [(f'"{shortened(word)}"', counted(times, "time")) for word, times in strange.most_common()]
    return ["The unknown words are:", *_aligned(rows, _MOST_WORDS)]


def _columns(layouts: Sequence[Layout], *, has_other_sheets: bool) -> list[str]:
    rows = []
    for layout in layouts:
        prefix = f"{layout.sheet.name}." if has_other_sheets and layout.sheet.name else ""
        for at in layout.places:
            if layout.filled(at) or layout.name_at(at):
                rows.append((prefix + layout.to_type(at), _first_of(layout.filled(at)) or "(empty)"))
    return [
        "The columns are:",
        *_aligned(rows),
        "--columns ROLE=COLUMN,ROLE=COLUMN says what each holds. Columns that you do not name are ignored.",
        f"The roles are {', '.join(ROLES)}.",
    ]


def _first_of(values: Iterable[str]) -> str:
    return shortened(", ".join(islice(values, _FIRST_VALUES)), 60)


def _aligned(rows: Sequence[tuple[str, str]], most: int = _MOST_LISTED) -> list[str]:
    width = max((len(name) for name, _ in rows[:most]), default=0)
    lines = [f"  {name:<{width}}  {values}" for name, values in rows[:most]]
    if rows[most:]:
        lines.append(f"  and {len(rows) - most:,} more")
    return lines
