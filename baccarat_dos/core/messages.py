"""The errors that a player is shown, and the turns of phrase that all messages share."""

from collections.abc import Sequence

_LONGEST_QUOTE = 24


class InputError(ValueError):
    """Something was asked that the game cannot do. The message names the cause, fit to show a player."""


class FileError(InputError):
    """A file could not be used. `cause` is for the screen, and leaves out the file's path."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause


class DetailedError(InputError):
    """A refusal, with `details` that are each shown on a line below it."""

    def __init__(self, message: str, details: list[str]) -> None:
        super().__init__("\n  ".join([message, *details]))
        self.message = message
        self.details = details


class BusyError(FileError):
    """Someone else has the file for now, so it is worth trying again."""


def reason(error: OSError) -> str:
    """The system's own words for a fault, without its number or file name."""
    return error.strerror or str(error)


def counted(count: int, noun: str = "hand") -> str:
    """Such as `1 hand` or `1,000 hands`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(things: Sequence[str]) -> str:
    """Such as `Flat, Oscar and Paroli`."""
    return f"{', '.join(things[:-1])} and {things[-1]}" if len(things) > 1 else "".join(things)


def shortened(text: str, most: int = _LONGEST_QUOTE) -> str:
    """What someone typed, cut down to fit in a message."""
    return text if len(text) <= most else text[:most] + "..."
