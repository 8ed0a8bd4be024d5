"""Puts PNG data on disk without losing anything that is there."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from .writing import check_its_kind, save_over_its_kind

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
    """Refuses a path that `save_as` would refuse."""
    check_its_kind(path, _PNG_SIGNATURE, "a PNG")


def save_as(png: bytes, path: Path) -> None:
    """Saves it under that name, which must be new or another PNG's."""
    save_over_its_kind(path, png, _PNG_SIGNATURE, "a PNG")


def _create(path: Path, png: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(png)
    except OSError:
        path.unlink()
        raise
