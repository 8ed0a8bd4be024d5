"""The score file, which any number of games may share."""

import os
from collections.abc import Callable
from pathlib import Path

from ..core import InputError
from ..core.errors import reason
from ..core.highscores import Score, ScoreFault
from .atomic import replace_file
from .scoreformat import format_scores, parse_scores
from .textfile import read_text
from .versioned import UnreadableError

_LOCK_SECONDS = 1.0


class ScoreFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> list[Score]:
        if not os.path.exists(self.path):  # noqa: PTH110 (Path.exists raises for a folder that cannot be read)
            return []
        if not os.path.isfile(self.path):  # noqa: PTH113
            raise ScoreFault(
                "the file is unreadable", f"{self.path} is not a file, so it can hold no scores."
            )
        try:
            return parse_scores(read_text(self.path))
        except InputError as error:
            raise ScoreFault("the file is unreadable", f"{error} No scores are saved in it.") from error
        except UnreadableError as error:
            message = (
                f"The score file {self.path} is {error}. It is left as it is, and no scores are saved in it."
            )
            raise ScoreFault(f"the file is {error}", message) from error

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
            raise ScoreFault(cause, f"Cannot save the scores in {self.path}: {cause}.") from error
        return scores
