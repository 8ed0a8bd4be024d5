"""High scores as text, and the score file, which any number of games may share."""

import os
import re
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..core import InputError
from ..core.messages import BusyError, FileError, reason
from ..ui.contests.challenge.scores import Score, best_first, top_ten
from .paths import fault_in_folders
from .textfile import read_text
from .versioned import DAMAGED, UnreadableError, format_versioned, parse_versioned
from .writing import free_name, replace_file, set_access

VERSION = 2
_INITIALS = re.compile(r"[ -~]{1,3}")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_TIME = re.compile(r"([0-9]{2}:[0-9]{2})?")
_CLAIM = re.compile(r"[0-9]{0,4}")
_MOST_CENTS = 9_999_99

_LOCK_SECONDS = 0.5
_RETRY_SECONDS = 0.01
_IN_USE = "the file is in use or protected"


def parse_scores(text: str) -> list[Score]:
    """The top ten and those in reserve, in order. The reserve, times and claims are optional."""
    if not text.strip():
        return []
    document = parse_versioned(text, VERSION)
    entries, reserve = document.get("scores"), document.get("reserve", [])
    if not isinstance(entries, list) or not isinstance(reserve, list):
        raise UnreadableError(DAMAGED)
    return best_first(map(_score, entries + reserve))


def format_scores(scores: list[Score]) -> str:
    on_the_table = top_ten(scores)
    reserve = list(scores)
    for score in on_the_table:
        reserve.remove(score)
    return format_versioned(
        VERSION,
        scores=[score._asdict() for score in on_the_table],
        reserve=[score._asdict() for score in reserve],
    )


def _score(entry: object) -> Score:
    match entry:
        case {"initials": str(initials), "cents": int(cents), "date": str(date), **rest}:
            time_of_day, claim = rest.get("time", ""), rest.get("claim", "")
            texts = ((_INITIALS, initials), (_DATE, date), (_TIME, time_of_day), (_CLAIM, claim))
            is_an_amount = not isinstance(cents, bool) and 0 <= cents <= _MOST_CENTS
            if is_an_amount and all(isinstance(text, str) and form.fullmatch(text) for form, text in texts):
                return Score(initials, cents, date, str(time_of_day), str(claim))
    raise UnreadableError(DAMAGED)


class ScoreFile:
    """A `ScoreStore` on disk. It is changed under a lock, and replaced in one step."""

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
            if _is_open_elsewhere(error.__cause__):
                raise self._busy(_IN_USE) from error
            raise FileError("the file is unreadable", f"{error} No scores are saved in it.") from error
        except UnreadableError as error:
            message = (
                f"The score file {self.path} is {error}. It is left as it is, and no scores are saved in it."
            )
            raise FileError(f"the file is {error}", message) from error

    def update(self, change: Callable[[list[Score]], list[Score]], *, wait: bool = True) -> list[Score]:
        """Passes the stored scores through `change`, and saves and returns the result.

        It raises BusyError if someone else has the file: at once, or with `wait`, after a moment.
        """
        with suppress(BusyError):
            self.read()  # so that nothing is put beside a file that is not ours
        return self._save(lambda: change(self.read()), wait=wait)

    def start_afresh(self, stamp: str) -> str:
        """Moves the file, whatever it holds, to one that is named after `stamp`, and returns that name."""
        kept = self.path.with_name(f"{self.path.stem}-{stamp}{self.path.suffix}")

        def put_away() -> list[Score]:
            nonlocal kept
            kept = free_name(kept)
            replace_file(kept, self.path.read_bytes())
            return []

        if not os.path.isfile(self.path):  # noqa: PTH113
            raise FileError("there is no file to put away", "")
        self._save(put_away, wait=True)
        return kept.name

    def _save(self, new_scores: Callable[[], list[Score]], *, wait: bool) -> list[Score]:
        deadline = time.monotonic() + _LOCK_SECONDS
        while wait and time.monotonic() < deadline:
            with suppress(BusyError):
                return self._save_under_the_lock(new_scores)
            time.sleep(_RETRY_SECONDS)
        return self._save_under_the_lock(new_scores)

    def _save_under_the_lock(self, new_scores: Callable[[], list[Score]]) -> list[Score]:
        from filelock import FileLock, Timeout  # late, since most games never save a score

        try:
            path = Path(os.path.realpath(self.path))
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = path.with_name(f".{path.name}.lock")
            with FileLock(lock, timeout=0, mode=0o666):  # who may save is up to the folder
                is_new = not path.exists()
                folder = path.parent.stat()
                scores = new_scores()
                replace_file(path, format_scores(scores).encode(), locked=True)
                # A group that shares the folder can read the file, whatever this user's umask and group.
                if is_new and folder.st_mode & stat.S_IWGRP:
                    with suppress(OSError):
                        set_access(path, path.stat().st_mode | stat.S_IRGRP, folder.st_gid)
        except Timeout as error:
            raise self._busy("another game holds the file") from error
        except OSError as error:
            if _is_open_elsewhere(error) and error.filename2:  # only the renaming names two files
                raise self._busy(_IN_USE) from error
            cause = fault_in_folders(self.path) or reason(error)
            raise FileError(cause, f"Cannot save the scores in {self.path}: {cause}.") from error
        return scores

    def _busy(self, cause: str) -> BusyError:
        return BusyError(cause, f"Cannot save the scores in {self.path}: {cause}.")


def _is_open_elsewhere(error: BaseException | None) -> bool:
    """Whether Windows may have refused to replace a file that is being read, or the other way round."""
    return sys.platform == "win32" and isinstance(error, PermissionError)
