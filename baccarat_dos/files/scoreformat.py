"""High scores as text, in a file or in a browser's storage."""

import re

from ..core.highscores import Score, top_ten
from .versioned import DAMAGED, UnreadableError, format_versioned, parse_versioned

VERSION = 1
_INITIALS = re.compile(r"[ -~]{1,3}")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_MOST_CENTS = 9_999_99


def parse_scores(text: str) -> list[Score]:
    if not text.strip():
        return []
    entries = parse_versioned(text, VERSION).get("scores")
    if not isinstance(entries, list):
        raise UnreadableError(DAMAGED)
    return top_ten(map(_score, entries))


def format_scores(scores: list[Score]) -> str:
    return format_versioned(VERSION, scores=[score._asdict() for score in scores])


def _score(entry: object) -> Score:
    match entry:
        case {"initials": str(initials), "cents": int(cents), "date": str(date)} if (
            _INITIALS.fullmatch(initials)
            and type(cents) is int
            and 0 <= cents <= _MOST_CENTS
            and _DATE.fullmatch(date)
        ):
            return Score(initials, cents, date)
    raise UnreadableError(DAMAGED)
