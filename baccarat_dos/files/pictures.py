"""Puts PNG data on disk without losing anything that is there."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from ..core import InputError
from ..core.messages import reason
from .writing import replace_file

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def save_numbered(png: bytes, folder: Path) -> Path:
    """Saves it under the first free name of baccarat-001.png, baccarat-002.png and so on."""
    numbers = count(1)
    while True:
        path = folder / f"baccarat-{next(numbers):03}.png"
        with suppress(FileExistsError):
            _create(path, png)
            return path


def check_target(path: Path) -> None:
    """Refuses a path that cannot take a picture. One may replace an earlier picture, but no other file."""
    try:
        if not path.parent.is_dir():
            raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
        if path.exists() and not (path.is_file() and _PNG_SIGNATURE.startswith(_signature(path))):
            raise InputError(f"{path} already exists and is not a PNG, so it will not be overwritten.")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {reason(error)}.") from error


def save_as(png: bytes, path: Path) -> None:
    check_target(path)
    try:
        replace_file(path, png)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {reason(error)}.") from error


def _signature(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(len(_PNG_SIGNATURE))


def _create(path: Path, png: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(png)
    except OSError:
        path.unlink()
        raise
