"""What one cell may hold, other than a result: cards, a total, a number or a time."""

import re
import unicodedata
from functools import lru_cache

from ..core import Card
from ..core.cards import RANKS
from ..files.textfile import INVISIBLE

_NOTHING = {"", "x", "na", "n/a", "#n/a", "nan", "none", "null", "-", "--", "-1"}
_PADDING = " ,;\t\r\n\"'“”‘’"
_SPREADSHEET_ERROR = re.compile(r"#[a-z/0]+[!?]|#n/a|err:[0-9]+", re.IGNORECASE)
_FIGURE = re.compile(r"[-+(]?[$€£]?[0-9][0-9,.]* ?%?\)?")

_SUIT = "[shdc♠♥♦♣♤♡♢♧]"
_CARD = re.compile(rf"(?P<rank>1[0-3]|[0-9atjqk])(?:\.0+|{_SUIT})?", re.IGNORECASE)
_CARD_IN_A_LIST = re.compile(r"[^\s,;/|+\[\]()'\"-]+")
_VALUE_OF_RANK = {rank.lower(): Card(rank, "S").value for rank in RANKS} | {"1": 1}

_YEAR_FIRST = re.compile(r"\d{4}-\d\d-\d\d[ T:.\d]*Z?|\d\d:[:\d]+|\d+")
_YEAR_LAST = re.compile(r"\b(\d\d?)[-/.](\d\d?)[-/.](\d+)")


def tidy(text: str) -> str:
    """A cell without its padding, invisible marks or full-width forms."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", INVISIBLE.sub("", text))
    return text.strip(_PADDING)


def tidy_all(cells: list[str]) -> list[str]:
    """Those cells, tidied. Most text is ASCII, and this is quicker for it."""
    text = "".join(cells)
    if text.isascii():
        return cells if text.isalnum() else [cell.strip(_PADDING) for cell in cells]
    return list(map(tidy, cells))


def is_nothing(cell: str) -> bool:
    """Whether it is empty, or says that it is."""
    return cell.lower() in _NOTHING


def is_error(cell: str) -> bool:
    """Whether it is a spreadsheet's error, such as #REF!."""
    return bool(_SPREADSHEET_ERROR.fullmatch(cell))


@lru_cache(1024)
def is_figure(cell: str) -> bool:
    """Whether it is a count, a share or an amount."""
    return bool(_FIGURE.fullmatch(cell))


@lru_cache(1024)
def number(cell: str) -> int | None:
    """The whole number that it holds, if it holds one."""
    found = re.fullmatch(r"#?([0-9]{1,18})(\.0*)?", cell.replace(",", ""))
    return int(found[1]) if found else None


@lru_cache(64)
def total(cell: str) -> int | None:
    """The hand's total that it holds, if it holds one."""
    found = re.fullmatch(r"0?([0-9])(\.0+)?", cell)
    return int(found[1]) if found else None


@lru_cache(1024)
def card(cell: str) -> int | None:
    """The value of the card that it holds, if it holds one."""
    found = _CARD.fullmatch(cell)
    if not found:
        return None
    return _VALUE_OF_RANK.get(found["rank"].lower(), 0)  # T and 10 to 13 are worth nothing


def listed_cards(cell: str) -> list[str]:
    """The parts of a cell such as `9S KS` or `2-A-6`."""
    return _CARD_IN_A_LIST.findall(cell)


def form_of(cell: str) -> str:
    """The cell with each of its numbers as 0, so that s9 and s10 have one form."""
    return re.sub("[0-9]+", "0", cell)


def step(old: str, new: str) -> int | None:
    """1 if the time or number `new` is surely the later, -1 if surely the earlier, and 0 if the same."""
    if len(old) == len(new) and _YEAR_FIRST.fullmatch(new) and _YEAR_FIRST.fullmatch(old):
        return (new > old) - (new < old)
    if _letters_of(old) != _letters_of(new):
        return None  # across noon, or a month with a name, the figures say nothing
    if "ago" in new:
        old, new = new, old
    month_first = _step_of_figures(old, new, r"\3 \1 \2")
    day_first = _step_of_figures(old, new, r"\3 \2 \1")
    return month_first if month_first == day_first else None


def _letters_of(cell: str) -> str:
    return re.sub(r"[\d\W]", "", cell)


def _step_of_figures(old: str, new: str, date_order: str) -> int | None:
    first = _figures_of(old, date_order)
    second = _figures_of(new, date_order)
    if len(first) != len(second):
        return None
    return (second > first) - (second < first)


def _figures_of(cell: str, date_order: str) -> list[float]:
    year_first = _YEAR_LAST.sub(date_order, cell)
    return [float(figure) for figure in re.findall(r"\d+(?:\.\d+)?", year_first)]
