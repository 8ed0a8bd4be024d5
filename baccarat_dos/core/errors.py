class InputError(ValueError):
    """Something was asked that the game cannot do. The message names the cause, fit to show a player."""
