"""The errors that are shown to the user, and helpers for wording messages."""

from collections.abc import Sequence

_LONGEST_QUOTE = 24


class InputError(ValueError):
    """Bad input. Its message gives the cause, in words that can be shown to the user."""


class FileError(InputError):
    """A file could not be used. `cause` is for the screen, and leaves out the file's path."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause


class DetailedError(InputError):
    """An InputError with extra lines of `details` to print below the message."""

    def __init__(self, message: str, details: list[str]) -> None:
        super().__init__("\n  ".join([message, *details]))
        self.message = message
        self.details = details


class BusyError(FileError):
    """Another process is using the file, so it is worth trying again."""


def reason(error: OSError) -> str:
    """Returns the operating system's description of an error, without its number or file name."""
    return error.strerror or str(error)


def counted(count: int, noun: str = "hand") -> str:
    """Such as `1 hand` or `1,000 hands`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(things: Sequence[str]) -> str:
    """Such as `Flat, Oscar and Paroli`."""
    return f"{', '.join(things[:-1])} and {things[-1]}" if len(things) > 1 else "".join(things)


def shortened(text: str, most: int = _LONGEST_QUOTE) -> str:
    """Truncates the user's text so that it fits in a message."""
    return text if len(text) <= most else text[:most] + "..."
