"""Reads a whole file, or words its refusal."""

from pathlib import Path

from ..core import InputError
from ..core.messages import DetailedError
from . import formats
from .flags import Flags
from .formats.jsonsheets import DEEPEST
from .recording import Recording
from .refusal import RefusalError
from .sheets import read_sheets


def read_file(path: Path, flags: Flags) -> Recording:
    """A refusal is an InputError."""
    try:
        with formats.as_a_file(path) as file:
            return _read(file, flags, str(path))
    except MemoryError:
        pass  # what filled the memory is freed as this block ends
    raise InputError(f"There is not enough memory to read {path}. CSV and JSON Lines need the least.")


def _read(file: Path, flags: Flags, name: str) -> Recording:
    try:
        return read_sheets(formats.sheets_of(file, flags.encoding), flags)
    except RecursionError:
        raise InputError(f"{name}: the limit for JSON is {DEEPEST} levels of nesting.") from None
    except UnicodeError as error:
        raise InputError(f"{name}: it cannot be read as {flags.encoding}: {error}.") from None
    except RefusalError as refusal:
        place = refusal.place or (f"line {refusal.line}" if refusal.line else "")
        message = f"{name}, {place}: {refusal.why}" if place else f"{name}: {refusal.why}"
        details = list(refusal.details)
        if not flags.encoding and formats.is_in_a_code_page(file):
            details.append(
                "It was read as Windows-1252. --encoding NAME reads another code page, such as gbk."
            )
        raise DetailedError(message, details) from None
