"""High scores as text, and the score file, which any number of games may share."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from ..core import InputError
from ..core.messages import FileError, reason
from ..ui.challenge.scores import Score, top_ten
from .textfile import read_text
from .versioned import DAMAGED, UnreadableError, format_versioned, parse_versioned
from .writing import replace_file

VERSION = 1
_INITIALS = re.compile(r"[ -~]{1,3}")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_MOST_CENTS = 9_999_99

_LOCK_SECONDS = 1.0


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


class ScoreFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> list[Score]:
        if not os.path.exists(self.path):  # noqa: PTH110 (Path.exists raises for a folder that cannot be read)
            return []
        if not os.path.isfile(self.path):  # noqa: PTH113
            raise FileError("the file is unreadable", f"{self.path} is not a file, so it can hold no scores.")
        try:
            return parse_scores(read_text(self.path))
        except InputError as error:
            raise FileError("the file is unreadable", f"{error} No scores are saved in it.") from error
        except UnreadableError as error:
            message = (
                f"The score file {self.path} is {error}. It is left as it is, and no scores are saved in it."
            )
            raise FileError(f"the file is {error}", message) from error

    def update(self, change: Callable[[list[Score]], list[Score]]) -> list[Score]:
        from filelock import FileLock, Timeout  # late, since most games never save a score

        self.read()  # so that nothing is put beside a file that is not ours
        try:
            path = Path(os.path.realpath(self.path))
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(path.with_name(f".{path.name}.lock"), timeout=_LOCK_SECONDS, poll_interval=0.01):
                scores = change(self.read())
                replace_file(path, format_scores(scores).encode())
        except OSError as error:
            cause = "another game holds the file" if isinstance(error, Timeout) else reason(error)
            raise FileError(cause, f"Cannot save the scores in {self.path}: {cause}.") from error
        return scores
