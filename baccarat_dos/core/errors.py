class InputError(ValueError):
    """Something was asked that the game cannot do. The message names the cause, fit to show a player."""


def reason(error: OSError) -> str:
    """The system's own words for a fault, without its number or file name."""
    return error.strerror or str(error)
