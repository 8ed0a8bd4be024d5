"""Writes files so that a kill or a full disk leaves nothing half done."""

import glob
import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import suppress
from io import FileIO
from itertools import count
from pathlib import Path

from ..core import InputError
from ..core.messages import FileError, reason
from .paths import fault_in_folders

_ABANDONED_SECONDS = 60
_LONGEST_STEM = 100  # so that a draft's name is never too long
_TOKEN_BYTES = 4
_ANY_TOKEN = "[0-9a-f][0-9a-f]" * _TOKEN_BYTES
_PERMISSION_BITS = 0o777


def replace_file(path: Path, data: bytes, *, locked: bool = False) -> None:
    """Replaces a file in one step, so that it is always either the old one or the new.

    It clears away the drafts that kills have left: all of them if the caller has the file `locked`.
    """
    path = Path(os.path.realpath(path))  # a link stays a link
    stem = f".{path.name[:_LONGEST_STEM]}."
    draft = path.with_name(f"{stem}{secrets.token_hex(_TOKEN_BYTES)}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        for other in path.parent.glob(f"{glob.escape(stem)}{_ANY_TOKEN}.part"):
            with suppress(OSError):
                age = draft.stat().st_mtime - other.stat().st_mtime
                if other != draft and (locked or age > _ABANDONED_SECONDS):
                    other.unlink()
        with suppress(OSError):
            old = path.stat()
            set_access(draft, old.st_mode, old.st_gid)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def check_its_kind(path: Path, signature: bytes, kind: str) -> None:
    """Refuses a path that cannot be written, or that holds a file which does not start with `signature`."""
    try:
        if not path.parent.is_dir():
            raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
        if path.is_file():
            with path.open("rb") as file:
                if signature.startswith(file.read(len(signature))):
                    return
        if path.exists():
            raise InputError(f"{path} already exists and is not {kind}, so it will not be overwritten.")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {reason(error)}.") from error


def save_over_its_kind(path: Path, data: bytes, signature: bytes, kind: str) -> None:
    """Writes a file that is new, or replaces one that starts with `signature`. It refuses any other."""
    check_its_kind(path, signature, kind)
    try:
        replace_file(path, data)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {reason(error)}.") from error


def numbered_names(path: Path) -> Iterator[Path]:
    """visits.csv, visits-2.csv, visits-3.csv and so on."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def free_name(path: Path) -> Path:
    """The first of its numbered names that is not taken."""
    return next(each for each in numbered_names(path) if not os.path.lexists(each))


def set_access(path: Path, mode: int, group: int) -> None:
    """Gives a file those permissions, and that group if this user may."""
    path.chmod(mode & _PERMISSION_BITS)
    if sys.platform != "win32":
        with suppress(OSError):  # this user is not in that group
            os.chown(path, -1, group)


def append_rows(file: FileIO, rows: bytes) -> tuple[int, str]:
    """Writes rows, and leaves no part of one. Returns how many it wrote, and the cause if that is not all."""
    written = 0
    try:
        while written < len(rows):
            written += file.write(rows[written:])
    except OSError as error:
        end_of_whole_rows = rows.rfind(b"\n", 0, written) + 1
        torn = written - end_of_whole_rows
        with suppress(OSError):
            file.truncate(file.tell() - torn)
        return rows.count(b"\n", 0, written), reason(error)
    return rows.count(b"\n"), ""


class LogFile:
    """A new file of rows. `fault` says why it can take no more."""

    def __init__(self, path: Path, what: str = "log") -> None:
        self.name = str(path)
        self.fault = ""
        self._path = path
        try:
            self._file = path.open("xb", buffering=0)
        except OSError as error:
            cause = fault_in_folders(path) or reason(error)
            message = f"Cannot create the {what} {path}: {cause}."
            if isinstance(error, FileExistsError):
                message = f"{path} already exists, and a {what} never overwrites a file."
            raise FileError(cause, message) from error

    def append(self, rows: bytes) -> int:
        """Writes rows, and returns how many of them the file took."""
        taken, fault = append_rows(self._file, rows)
        self.fault = self.fault or fault
        return taken

    def close(self) -> None:
        try:
            self._file.close()
        except OSError as error:  # a network disk may own up only now
            self.fault = self.fault or reason(error)

    def discard(self) -> None:
        """Closes the file and deletes it."""
        self.close()
        with suppress(OSError):
            self._path.unlink()
