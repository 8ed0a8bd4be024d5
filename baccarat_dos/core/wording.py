"""Small turns of phrase that every layer's messages share."""

_LONGEST_QUOTE = 24


def counted(count: int, noun: str = "hand") -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shortened(text: str, most: int = _LONGEST_QUOTE) -> str:
    """What someone typed, cut down to fit in a message."""
    return text if len(text) <= most else text[:most] + "..."
